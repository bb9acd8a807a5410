"""Rosters in the columns that import reads: the living members of the gangs that have not retired."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from zcampaign.campaign.state import State
from zcampaign.exchange.formulas import guarded
from zcampaign.exchange.rosters.text.headings import COLUMNS, SKILLS, TRAITS
from zcampaign.exchange.rosters.text.kit import LOOSE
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
    writer.writerow(COLUMNS)
    for row in roster_rows(state.rules, gang_views(state, progress)):
        writer.writerow(guarded(str(cell)) for cell in row)
    return text.getvalue().encode("utf-8-sig")


def roster_rows(rules: Rules, gangs: Sequence[GangView]) -> Iterator[Row]:
    return member_rows(rules, ((gang, member) for gang in gangs for member in gang.members))


def member_rows(rules: Rules, members: Iterable[tuple[GangView, MemberView]]) -> Iterator[Row]:
    known, catalogue = vocabularies(rules), Vocabulary(rules, "items", "item")
    for gang, member in members:
        details = member.details
        ids = details.age, details.gender, details.quality, details.background
        traits = [known[column].written(id) for column, id in zip(TRAITS, ids, strict=True)]
        skills = ", ".join(map(known[SKILLS].listed, details.skills))
        kit = kit_cell(rules, catalogue, member.kit)
        yield gang.name, gang.player, details.name, *traits, skills, kit, details.notes, details.experience


def kit_cell(rules: Rules, catalogue: Vocabulary, kit: Iterable[KitView]) -> str:
    return ", ".join(_piece(rules, catalogue, piece) for piece in kit)


def _piece(rules: Rules, catalogue: Vocabulary, piece: KitView) -> str:
    name = catalogue.listed(piece.item)
    if rules.items[piece.item].kind == "enhancement":
        return f"{name} ({LOOSE})"
    return f"{name} ({', '.join(map(catalogue.listed, piece.fitted))})" if piece.fitted else name
