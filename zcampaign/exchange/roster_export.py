"""Rosters in the columns that import reads: the living members of the gangs that have not retired."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from zcampaign.campaign.state import State
from zcampaign.engine import sockets
from zcampaign.exchange.formulas import guarded
from zcampaign.exchange.rosters.text.headings import COLUMNS, EARNED, MARKS, SKILLS, TRAITS
from zcampaign.exchange.rosters.text.kit import LOOSE
from zcampaign.exchange.rosters.text.marks import MarkWords
from zcampaign.exchange.rosters.text.traits import vocabularies
from zcampaign.exchange.rosters.text.vocabulary import Vocabulary
from zcampaign.progress import Progress
from zcampaign.reports.gangs.gang import GangView, gang_view
from zcampaign.reports.gangs.members import KitView, MemberView
from zcampaign.rulebook.rules import Rules

Row = Sequence[str | int]


def gang_views(state: State, progress: Progress, *, retired_too: bool = False) -> list[GangView]:
    """The retired come last."""
    gangs = sorted(state.gangs(retired_too=retired_too, whole=True), key=lambda gang: gang.retired_day is not None)
    views = []
    for at, gang in enumerate(gangs):
        progress(at / len(gangs))
        views.append(gang_view(state, gang.id))
    return views


def roster_csv(state: State, progress: Progress) -> bytes:
    """Excel reads UTF-8 only after a byte-order mark."""
    writer = csv.writer(text := io.StringIO())
    gangs = gang_views(state, progress)
    table = RosterTable(state, gangs)
    writer.writerow(table.columns)
    for row in table.living(gangs):
        writer.writerow(guarded(str(cell)) for cell in row)
    return text.getvalue().encode("utf-8-sig")


class RosterTable:
    """Rows for any of these gangs' members. A season adds two columns."""

    def __init__(self, state: State, gangs: Sequence[GangView]) -> None:
        self._rules = state.rules
        members = [member for gang in gangs for member in state.gang(gang.id).members]
        self._earned = sockets.earned_experience(state, members)
        has_grown = any(member.marks or self._earned.get(member.id) for member in members)
        self.columns = (*COLUMNS, EARNED, MARKS) if has_grown else COLUMNS

    def living(self, gangs: Sequence[GangView]) -> Iterator[Row]:
        return self.rows((gang, member) for gang in gangs for member in gang.members)

    def rows(self, members: Iterable[tuple[GangView, MemberView]]) -> Iterator[Row]:
        rules = self._rules
        known, catalogue, marks = vocabularies(rules), Vocabulary(rules, "items", "item"), MarkWords(rules)
        for gang, member in members:
            details = member.details
            ids = details.age, details.gender, details.quality, details.background
            traits = [known[column].written(id) for column, id in zip(TRAITS, ids, strict=True)]
            skills = ", ".join(map(known[SKILLS].listed, details.skills))
            kit = kit_cell(rules, catalogue, member.kit)
            row: Row = (gang.name, gang.player, details.name, *traits, skills, kit, details.notes, details.experience)
            if MARKS in self.columns:
                row = (*row, self._earned.get(member.id, 0), marks.written(member.marks))
            yield row


def kit_cell(rules: Rules, catalogue: Vocabulary, kit: Iterable[KitView]) -> str:
    return ", ".join(_piece(rules, catalogue, piece) for piece in kit)


def _piece(rules: Rules, catalogue: Vocabulary, piece: KitView) -> str:
    name = catalogue.listed(piece.item)
    if rules.items[piece.item].kind == "enhancement":
        return f"{name} ({LOOSE})"
    return f"{name} ({', '.join(map(catalogue.listed, piece.fitted))})" if piece.fitted else name
