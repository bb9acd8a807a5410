"""Fills blanks such as {spawn_at} in a rules pack's text, so that the text follows the house rules."""

import re
from collections.abc import Container
from functools import cache
from typing import TypeVar

from msgspec import structs

from zcampaign import limits, words
from zcampaign.rulebook.house import GIVABLE
from zcampaign.rulebook.pack import STAT_NAMES, Gain, RulesPack, Ruling, Skill, Switch, Trait

E = TypeVar("E", bound=Trait | Ruling)

_BLANK = re.compile(r"\{(\+?)([\w.-]+)\}")
_MOST_BLANKS = 20
_SECTIONS = ("ages", "genders", "qualities", "backgrounds", "skills", "reminders", "rulings")


def with_blanks_filled(pack: RulesPack, edited_tables: Container[str]) -> RulesPack:
    """A blank that names nothing is left as it is, since the rules pack may not have been checked yet."""

    def name_of(id: str) -> str:
        return next((entries[id].name for section in GIVABLE if id in (entries := getattr(pack, section))), id)

    def gains(gains: tuple[Gain, ...]) -> str:
        return ", ".join(name_of(gain.id) for gain in gains) or "nothing"

    @cache
    def meaning(key: str) -> int | str | None:
        if key in pack.choices:
            return words.listed(item.name for item in pack.items.values() if key in item.among and not item.retired)
        if table := pack.tables.get(key):
            return f"{table.die}: " + "; ".join(f"{row.on.replace('-', '–')} {gains(row.gives)}" for row in table.rows)
        return getattr(pack.numbers, key) if key in pack.numbers.__struct_fields__ else None

    def filled(text: str, entry: object = None) -> str:
        def fill(blank: re.Match[str]) -> str:
            sign, key = blank.groups()
            value = entry.modifiers.get(key, 0) if isinstance(entry, Trait) and key in STAT_NAMES else meaning(key)
            if isinstance(entry, Skill) and key == "overlooked_on":
                value = entry.overlooked_on
            if isinstance(value, int) and (sign or value < 0):
                return words.signed(value)
            return blank[0] if value is None else str(value)[: limits.NAME]

        return _BLANK.sub(fill, text, _MOST_BLANKS)

    def entry(entry: E) -> E:
        return structs.replace(entry, text=filled(entry.text, entry)) if "{" in entry.text else entry

    def switch(switch: Switch) -> Switch:
        # An edited table replaces the switch's rows, so what the switch says of them no longer holds.
        if own := [name_of(id) for id in switch.rows if id in edited_tables]:
            rest = words.listed(name_of(id) for id in switch.rows if id not in edited_tables)
            stands = f"The club’s own {words.listed(own)} stand as edited."
            return structs.replace(switch, text=f"It changes {rest or 'nothing'}. {stands}", otherwise=stands)
        return structs.replace(switch, text=filled(switch.text), otherwise=filled(switch.otherwise))

    sections = {section: {id: entry(each) for id, each in getattr(pack, section).items()} for section in _SECTIONS}
    return structs.replace(pack, switches={id: switch(each) for id, each in pack.switches.items()}, **sections)
