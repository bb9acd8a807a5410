"""An entry of the rules while it is being edited: what is wrong with it so far, and a table's odds."""

from collections.abc import Iterator
from copy import deepcopy
from fractions import Fraction
from typing import Any

from msgspec import structs

from zcampaign import words
from zcampaign.dice.notation import parse
from zcampaign.dice.odds import ways
from zcampaign.errors import Refusal
from zcampaign.reports.rules.in_force import means
from zcampaign.reports.views import View
from zcampaign.rulebook.checking.checks import problems, refuse
from zcampaign.rulebook.checking.problem import bad_dice
from zcampaign.rulebook.editing import changes
from zcampaign.rulebook.editing import edits as editing
from zcampaign.rulebook.editing.edits import Edit
from zcampaign.rulebook.editing.fields import Kind
from zcampaign.rulebook.files.shapes import WrongShape, plain, shaped
from zcampaign.rulebook.parts import holds_figures, shape_of
from zcampaign.rulebook.rules import Rules, span

Draft = dict[str, Any]


class Fault(View, frozen=True):
    text: str
    field: str = ""  # none when it lies in another entry
    row: int | None = None


class DraftView(View, frozen=True):
    edits: tuple[Edit, ...]
    differs: bool  # from the rules in force
    faults: tuple[Fault, ...]
    chances: tuple[Fraction | None, ...]  # of each row
    advice: str  # a line under the form


def draft_of(rules: Rules, kind: Kind, id: str | None) -> Draft:
    """An entry, or a blank one, as plain data. It includes fields that no form shows, so editing loses none."""
    if id and holds_figures(kind.section):
        return {id: rules.entry(kind.section, id)}
    if id:
        return dict(plain(structs.asdict(rules.entry(kind.section, id))))
    shape = shape_of(kind.section)
    needed = {field.name: "" for field in structs.fields(shape) if field.required}
    blank = shaped(needed | {"name": kind.one} | (kind.blank or {}), shape, "")
    return dict(plain(structs.asdict(blank)), name="")


def entry_as_saved(kind: Kind, draft: Draft) -> Draft:
    """A draft without the defaults that its editor has filled in, which are no changes of the player's."""
    if holds_figures(kind.section):
        return draft
    return dict(plain(structs.asdict(shaped(draft, shape_of(kind.section), kind.one))))


def draft_view(rules: Rules, kind: Kind, id: str | None, draft: Draft, *, saving: bool = False) -> DraftView:
    """With `saving`, a missing name is a fault too, and any fault raises a Refusal."""
    entry = _entry(kind, id, draft)
    edits = editing.edits_for(rules, kind.section, id, entry)
    faults = list(_name_faults(rules, kind, id, draft, saving))
    after, advice = rules, kind.advice
    try:
        after = rules.with_house(editing.edited(rules, edits))
        faults += _faults(rules, after, edits[0])
    except WrongShape as wrong:
        faults.append(_shape_fault(kind, edits[0], wrong))
    except Refusal as refusal:
        faults.append(Fault(str(refusal)))
    if saving:
        refuse([fault.text for fault in faults])
    if holds_figures(kind.section):
        advice = f"As shipped: {changes.summary(rules.as_shipped, kind.section, edits[0].id)}"
    elif kind.section == "tables" and not faults and (mean := means(after, edits[0].id)):
        advice = f"On average: {mean}"
    chances = tuple(_chance(draft["die"], row["on"]) for row in draft["rows"]) if kind.section == "tables" else ()
    differs = any(after.entry(each.section, each.id) != rules.entry(each.section, each.id) for each in edits)
    return DraftView(edits, differs, tuple(faults), chances, advice)


def _entry(kind: Kind, id: str | None, draft: Draft) -> Any:
    if id and holds_figures(kind.section):
        return draft[id]
    entry: Draft = deepcopy(draft) | {"name": draft["name"] or f"this {kind.one}"}
    for key in (field.key for field in kind.fields if field.shape in ("stats", "weights")):
        entry[key] = {id: figure for id, figure in entry[key].items() if figure}
    return entry


def _name_faults(rules: Rules, kind: Kind, id: str | None, draft: Draft, saving: bool) -> Iterator[Fault]:
    if holds_figures(kind.section) or (id and draft["name"] == rules.entry(kind.section, id).name):
        return
    if not draft["name"] and (saving or id):
        yield Fault("It needs a name.", "name")
    for other, entry in rules.section(kind.section).items():
        if other != id and entry.name.casefold() == draft["name"].casefold():
            retired = " It is retired: edit it to bring it back." if getattr(entry, "retired", False) else ""
            yield Fault(f"There is already something called “{entry.name}”.{retired}", "name")


def _faults(rules: Rules, after: Rules, edit: Edit) -> list[Fault]:
    """The entry's own faults. If it has none, those that it causes in other entries."""
    found = problems(after)
    own = [
        Fault(words.capital(changes.cause_in_words(problem, after, rules)), problem.field, problem.row)
        for problem in found
        if (problem.section, problem.id) == (edit.section, edit.id)
    ]
    return own or [Fault(changes.problem_in_words(problem, after, rules)) for problem in found]


def _shape_fault(kind: Kind, edit: Edit, wrong: WrongShape) -> Fault:
    is_own = wrong.where in (edit.section, f"{edit.section}.{edit.id}")
    label = next((f"{field.label}: " for field in kind.fields if is_own and field.key == wrong.field), "")
    if not label and any(field.fields and wrong.field.startswith(field.key) for field in kind.fields):
        label = f"{wrong.field}: "
    return Fault(words.capital(label + wrong.cause), wrong.field if is_own else "")


def _chance(die: str, on: str) -> Fraction | None:
    """The chance of rolling one of the row's totals, whatever gaps or overlaps the table has for the moment."""
    try:
        low, high = span(on)
    except Refusal:
        return None
    if any(bad_dice(die, counted=True)):
        return None
    counts = ways(parse(die))
    return Fraction(sum(count for total, count in counts.items() if low <= total <= high), sum(counts.values()))
