"""Works out the house rules that follow from an edit, a revert, a switch or a loaded file."""

import re
import zlib
from collections.abc import Callable, Iterable
from itertools import count
from typing import Any

from msgspec import Struct, structs

from zcampaign.errors import Refusal
from zcampaign.rulebook import profiles
from zcampaign.rulebook.editing.fields import NEW_POOL
from zcampaign.rulebook.files.shapes import plain, strings
from zcampaign.rulebook.house import GIVABLE, HouseRules
from zcampaign.rulebook.parts import is_part
from zcampaign.rulebook.rules import Rules, span


class Edit(Struct, frozen=True):
    section: str
    id: str
    entry: Any  # the whole of it, as plain data


def new_id(rules: Rules, name: str) -> str:
    """Made from the name, so that two campaigns which add the same thing agree on what it is."""
    name = name.strip().casefold()
    slug = "-".join(re.findall(r"[a-z0-9]+", name))[:50]
    if not name.isascii() or not slug:
        slug = f"{slug}-{zlib.crc32(name.encode(errors='replace')):x}".lstrip("-")
    ids = (f"club-{slug}-{number}" if number > 1 else f"club-{slug}" for number in count(1))
    taken = {id for _, id in rules.changed} | rules.entries.keys()
    return next(id for id in ids if id not in taken)


def edits_for(rules: Rules, section: str, id: str | None, entry: Any) -> tuple[Edit, ...]:
    """The edit of this entry, followed by one for a weapon's new ammo pool if it asks for one."""
    id = id or new_id(rules, entry["name"])
    if section != "items" or entry.get("ammo") != NEW_POOL:
        return (Edit(section, id, entry),)
    choices = ("any-ammo",) if "heavy-weapon" in entry.get("among", ()) else ("standard-ammo", "any-ammo")
    among = [each for each in choices if each in rules.pack.choices]
    pool = {"name": f"{entry['name']} ammo", "kind": "ammo", "colour": "yellow", "among": among}
    pool_id = new_id(rules, f"{id.removeprefix('club-')} ammo")
    return Edit(section, id, entry | {"ammo": pool_id}), Edit(section, pool_id, pool)


def next_row(above: list[dict[str, Any]]) -> dict[str, Any]:
    """A blank row for the next total after these rows."""
    try:
        return {"on": str(span(above[-1]["on"])[1] + 1) if above else "1"}
    except Refusal:
        return {"on": ""}


def edited(rules: Rules, edits: Iterable[Edit]) -> HouseRules:
    """An entry that is put back to how it shipped is no longer a change."""
    changes = {section: dict(entries) for section, entries in rules.house.changes.items()}
    for edit in edits:
        changes.setdefault(edit.section, {})[edit.id] = edit.entry
    after = rules.with_house(structs.replace(rules.house, changes=changes))
    kept = [each for each in after.changed if after.entry(*each) != after.unchanged.entry(*each)]
    return _with(rules.house, {each: after.entry(*each) for each in kept})


def reverted(rules: Rules, section: str, id: str) -> HouseRules:
    house = rules.house
    if section == "switches" and rules.switched_on(id):
        return switched(rules, id, on=False)
    if not rules.is_changed(section, id):
        raise Refusal("That is not a house rule, so there is nothing to revert.")
    return _with(house, {each: rules.entry(*each) for each in rules.changed if each != (section, id)})


def all_reverted(rules: Rules) -> HouseRules:
    """The profiles stay, since they are the base game's and took time to type."""
    return structs.replace(rules.house, switched_on=(), changes={})


def switched(rules: Rules, switch: str, *, on: bool) -> HouseRules:
    switches, now = rules.pack.switches, set(rules.house.switched_on)
    if switch not in switches:
        raise Refusal(f"There is no house-rule switch called “{switch}”.")
    wanted = (now | {switch}) - set(switches[switch].excludes) if on else now - {switch}
    return structs.replace(rules.house, switched_on=tuple(id for id in switches if id in wanted))


def merged(rules: Rules, loaded: HouseRules, *, replacing: bool) -> HouseRules:
    """Loaded house rules added to the club's, or in their place. Where both change an entry, the loaded one wins."""
    rules = rules.with_house(all_reverted(rules)) if replacing else rules
    for switch in loaded.switched_on:
        rules = rules.with_house(switched(rules, switch, on=True))
    house = edited(
        rules, [Edit(section, *each) for section in loaded.changes for each in loaded.changes[section].items()]
    )
    return profiles.with_loaded(rules.with_house(house), loaded)


def retiring_those_in_use(old: Rules, house: HouseRules, in_use: Callable[[set[str]], set[str]]) -> HouseRules:
    """These house rules, with each entry that they drop put back as retired if it is in use or is referred to."""
    new = old.with_house(house)
    gone = {id: section for section, id in old.changed if section in GIVABLE and new.entry(section, id) is None}
    entries = {each: new.entry(*each) for each in new.changed} | _parts_in_use(old, new, in_use)
    wanted = in_use(set(gone)) | (gone.keys() & set(strings(_with(house, entries).changes))) if gone else set()
    while wanted:
        id = min(wanted)
        entry = structs.replace(old.entry(gone[id], id), retired=True)
        if gone[id] == "choices":
            # The items may stop naming it, and whoever has yet to choose must still have their options.
            entry = structs.replace(entry, options=tuple(old.options(id)))
        elif gone[id] == "items" and entry.noise not in new.pack.noises:
            entry = structs.replace(entry, noise="")
        entries[gone.pop(id), id] = entry
        wanted = gone.keys() & {*wanted, *strings(plain(entry))}
    recast = [id for id in profiles.typed_ids(house) if id in new.entries and id in old.entries]
    recast = [id for id in recast if profiles.grid_of(old, id) not in (None, profiles.grid_of(new, id))]
    return _with(profiles.without(house, [*gone, *recast]), entries)


def _parts_in_use(old: Rules, new: Rules, in_use: Callable[[set[str]], set[str]]) -> dict[tuple[str, str], Any]:
    """The dropped entries of plug-ins' data that must stay, retired. They stay together if they name one another."""
    gone = [each for each in old.changed if is_part(each[0]) and new.entry(*each) is None]
    named = in_use({id for _, id in gone}) | set(strings(new.house.changes)) if gone else set()
    kept: dict[tuple[str, str], Any] = {}
    while more := [each for each in gone if each[1] in named and each not in kept]:
        kept |= {each: structs.replace(old.entry(*each), retired=True) for each in more}
        # "event.option" names the event.
        named |= {id for text in strings(plain(list(kept.values()))) for id in (text, text.rpartition(".")[0])}
    return kept


def shareable(rules: Rules) -> HouseRules:
    """The house rules without the club's own retired entries, which no other campaign needs."""
    past = [each for each in rules.changed if rules.is_added(*each) and getattr(rules.entry(*each), "retired", False)]
    live = _with(rules.house, {each: rules.entry(*each) for each in rules.changed if each not in past})
    return retiring_those_in_use(rules, live, lambda ids: set())


def _with(house: HouseRules, entries: dict[tuple[str, str], Any]) -> HouseRules:
    changes: dict[str, dict[str, Any]] = {}
    for (section, id), entry in entries.items():
        changes.setdefault(section, {})[id] = entry
    try:
        return structs.replace(house, changes=plain(changes))
    except UnicodeEncodeError:
        raise Refusal("That holds a character that is not text.") from None
