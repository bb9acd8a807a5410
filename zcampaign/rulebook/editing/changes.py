"""How one set of rules differs from another, in words: for the journal, the preview of a file, the window and paper."""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec import Struct, structs

from zcampaign import words
from zcampaign.dice.notation import parse
from zcampaign.rulebook import profiles
from zcampaign.rulebook.checking.problem import Problem
from zcampaign.rulebook.companions import about_of, is_companion, owner_of
from zcampaign.rulebook.editing.fields import Field, figure_field, kind_of
from zcampaign.rulebook.house import CHANGEABLE
from zcampaign.rulebook.pack import STAT_NAMES, Row, Stat
from zcampaign.rulebook.parts import holds_figures, is_part
from zcampaign.rulebook.rules import Rules, row_label

How = Literal["changed", "added", "retired", "removed", "on", "off"]
_LONGEST = 600


class Change(Struct, frozen=True):
    section: str  # of the rules pack, or "switches" or "profiles"
    id: str
    how: How
    title: str
    text: str

    def __str__(self) -> str:
        return f"{self.title}: {self.text}"


def in_force(rules: Rules) -> list[Change]:
    """Every house rule. A switch is listed once, without the table rows that it changes."""
    return [*_switches_and_profiles(rules.as_shipped, rules), *_entries(rules.unchanged, rules)]


def house_rules(rules: Rules) -> list[Change]:
    """Those in force without the profiles, which are the base game's own."""
    return [change for change in in_force(rules) if change.section != "profiles"]


def between(old: Rules, new: Rules) -> list[Change]:
    return [*_switches_and_profiles(old, new), *_entries(old, new)]


def kept_for_later(inactive: dict[str, dict[str, Any]]) -> list[Change]:
    """Changes to the tables of companions that are off."""
    return [
        Change(
            "tables",
            id,
            "changed",
            words.capital(str(table.get("name", id))),
            _kept_until(companion),
        )
        for companion, tables in inactive.items()
        for id, table in tables.items()
    ]


def _kept_until(plug_in: str) -> str:
    if is_companion(plug_in):
        return f"kept for when {about_of(plug_in).name} is switched on, under Rules, Companions"
    return f"kept for when {about_of(plug_in).name.lower()} starts"


def title(rules: Rules, section: str, id: str) -> str:
    if holds_figures(section):
        return figure_field(rules, section, id).label
    if section in ("profiles", "figures"):
        return f"{rules.title(id) if id in rules.entries else id} profile"
    entry = rules.entry(section, id)
    return words.capital(entry.name if entry else id)


def summary(rules: Rules, section: str, id: str) -> str:
    """An entry in one line, without its name or its empty fields."""
    entry = rules.section(section)[id]
    if holds_figures(section):
        return _figure(entry)
    kind = kind_of(section, entry)
    return _cut(_in_words(rules, [each for each in kind.fields if each.key in (kind.in_brief or [each.key])], entry))


def _in_words(rules: Rules, fields: Iterable[Field], entry: Any) -> str:
    parts = []
    for field in fields:
        value = getattr(entry, field.key) if field.is_for(getattr(entry, "kind", "")) else None
        if value and value != "0" and field.key not in ("name", "plural", "icon", "section", "retired"):
            said = field.label if field.shape == "tick" else _value_in_words(rules, field, value)
            bare = field.shape in ("tick", "words", "note", "rows", "stats") or field.key in ("effects", "die")
            parts.append(said if bare else f"{field.label}: {said}")
    return words.dotted(*parts)


def cause_in_words(problem: Problem, *rules: Rules) -> str:
    """With the name of any entry that it mentions, from the first of these rules that has the entry."""
    names = {
        id: entry.name
        for each in reversed(rules)
        for entries in (each.pack.switches, each.pack.noises, each.entries)
        for id, entry in entries.items()
    }
    return problem.worded(lambda id: names.get(id, id))


def problem_in_words(problem: Problem, *rules: Rules) -> str:
    return f"{title(rules[0], problem.section, problem.id)}: {cause_in_words(problem, *rules)}"


def _switches_and_profiles(old: Rules, new: Rules) -> list[Change]:
    changes = []
    for id, switch in new.pack.switches.items():
        if (on := new.switched_on(id)) != old.switched_on(id):
            text = switch.text if on else switch.otherwise
            changes.append(Change("switches", id, "on" if on else "off", switch.name, text))
    for id in dict.fromkeys([*profiles.typed_ids(old.house), *profiles.typed_ids(new.house)]):
        if (now := profiles.line(new, id)) != profiles.line(old, id):
            name = title(new if id in new.entries else old, "profiles", id)
            text = words.dotted(*map(" ".join, now.items()))
            changes.append(Change("profiles", id, "changed" if now else "removed", name, text or "none"))
    return changes


def _entries(old: Rules, new: Rules) -> list[Change]:
    changed = [each for each in dict.fromkeys([*old.changed, *new.changed]) if old.entry(*each) != new.entry(*each)]
    of_pack = sorted((each for each in changed if not is_part(each[0])), key=lambda each: CHANGEABLE.index(each[0]))
    return [
        *(_change(old, new, *each) for each in of_pack),
        *(_change_of_part(old, new, *each) for each in changed if is_part(each[0])),
    ]


def _change_of_part(old: Rules, new: Rules, section: str, id: str) -> Change:
    change, kind, plug_in = _change(old, new, section, id), kind_of(section), owner_of(section)
    name, text = change.title if holds_figures(section) else f"{change.title} ({kind.one})", change.text
    if change.how == "retired":
        text = "retired"
    elif kind.spoilers and change.how != "removed":
        text = f"{'new' if change.how == 'added' else 'changed'}; the details would spoil it"
    waits = plug_in not in new.pack.companions and new.is_changed(section, id)
    return structs.replace(change, title=name, text=words.dotted(text, _kept_until(plug_in) if waits else ""))


def _change(old: Rules, new: Rules, section: str, id: str) -> Change:
    was, now = old.entry(section, id), new.entry(section, id)
    if now is None:
        return Change(section, id, "removed", title(old, section, id), "removed")
    name = title(new, section, id)
    if holds_figures(section):
        return Change(section, id, "changed", name, f"{_figure(now)} (was {_figure(was)})")
    if getattr(now, "retired", False) and not getattr(was, "retired", False):
        return Change(section, id, "retired", name, "retired; whoever has it keeps it")
    kind = kind_of(section, now)
    if was is None or kind is not kind_of(section, was):
        text = words.dotted(f"{'now a' if was else 'new'} {kind.one}", summary(new, section, id))
        return Change(section, id, "changed" if was else "added", name, text)
    described = {field.key: field for field in kind.fields}
    before, after = (structs.asdict(rules.section(section)[id]) for rules in (old, new))
    parts = [
        _difference(old, new, described[key], before[key], after[key]) if key in described else f"{key} changed"
        for key in after
        if getattr(was, key) != getattr(now, key) and (key != "icon" or now.icon)  # with none it keeps the shipped one
    ]
    return Change(section, id, "changed", name, _cut(words.dotted(*parts)))


def _difference(old: Rules, new: Rules, field: Field, was: Any, now: Any) -> str:
    if field.key == "retired":
        return "back in play"
    if field.shape == "group" and was and now:
        return _difference_inside(old, new, field, field.label, was, now)
    if field.shape == "list" and len(was) == len(now):
        pairs = [(f"{field.label} {at}", *pair) for at, pair in enumerate(zip(was, now, strict=True), 1)]
        return words.dotted(*(_difference_inside(old, new, field, *each) for each in pairs if each[1] != each[2]))
    if field.shape != "rows":
        return f"{field.label}: {_value_in_words(new, field, now)} (was {_value_in_words(old, field, was)})"
    earlier, kept = {row_label(row): old.describe_row(row) for row in was}, set(was)
    parts = [
        _row(new, row) + (f" (was {earlier[row_label(row)]})" if row_label(row) in earlier else "")
        for row in now
        if row not in kept
    ]
    return words.dotted(*parts) or "fewer rows"


def _difference_inside(old: Rules, new: Rules, field: Field, name: str, was: Any, now: Any) -> str:
    parts = [
        _difference(old, new, each, getattr(was, each.key), getattr(now, each.key))
        for each in field.fields
        if each.is_for(getattr(now, "kind", "")) and getattr(was, each.key) != getattr(now, each.key)
    ]
    return f"{name}, {words.dotted(*parts) or 'changed'}"


def _value_in_words(rules: Rules, field: Field, value: Any) -> str:
    match field.shape:
        case "tick":
            return "yes" if value else "no"
        case "number" | "dice":
            return _figure(value)
        case "one" | "some":
            names = field.options(rules)
            ids = [value] if field.shape == "one" else value
            text = ", ".join(names.get(id) or (rules.name(id) if id in rules.entries else id) for id in ids)
        case "stats":
            stats: dict[Stat, int] = value
            text = ", ".join(f"{words.signed(figure)} {STAT_NAMES[stat]}" for stat, figure in stats.items())
        case "weights":
            text = ", ".join(f"{field.options(rules).get(id, id)} {weight}" for id, weight in value.items())
        case "list" | "group":
            elements = value if field.shape == "list" else [value] if value else []
            said = ((getattr(each, "name", ""), _in_words(rules, field.fields, each)) for each in elements)
            text = "; ".join(words.dotted(*each) for each in said)
        case "gains":
            text = ", ".join(map(rules.describe, value))
        case "rows":
            text = words.dotted(*(_row(rules, row) for row in value))
        case _:
            text = value
    return text or "none"


def _row(rules: Rules, row: Row) -> str:
    worth = ", ".join(rules.describe(gain) for thing in row.things for gain in thing.worth)
    extras = (f", worth {worth}" if worth else "") + (f", marked as {row.mark}" if row.mark else "")
    return f"on {row_label(row)}, {rules.describe_row(row)}{extras}"


def _figure(value: int | str) -> str:
    return str(parse(str(value))).replace("-", "−")


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…"
