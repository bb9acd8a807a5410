"""What the window and the paper show of a sheet in any system."""

from collections.abc import Callable
from typing import TypeVar

from zcampaign import words
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.characters.scores import ABILITIES, Scores, modifier
from zcampaign.companions.characters.store import SheetStore
from zcampaign.reports.parts import Tone, View

S = TypeVar("S")


class FigureView(View, frozen=True):
    key: str  # for the system to know it by
    title: str
    text: str
    remark: str = ""
    tone: Tone = "muted"


class Ganger(View, frozen=True):
    id: int
    name: str
    fallen: bool
    summary: str | None  # None without a sheet


def gangers(state: State, gang_id: int, sheets: SheetStore[S], summary: Callable[[State, S], str]) -> list[Ganger]:
    """The living, and after them the fallen who have a sheet."""
    held = {member.id: summary(state, sheet) for member, sheet in sheets.in_gang(state, gang_id, fallen_too=True)}
    members = [member for member in state.gang(gang_id).members if not member.fate or member.id in held]
    return sorted((Ganger(m.id, m.name, bool(m.fate), held.get(m.id)) for m in members), key=lambda each: each.fallen)


def gang_of(state: State, member_id: int) -> int | None:
    member = state.session.get(Member, member_id)
    return member.gang_id if member else None


def score_views(scores: Scores) -> tuple[FigureView, ...]:
    """Each has its ability for a key."""
    return tuple(
        FigureView(ability, name, str(scores[ability]), words.signed(modifier(scores[ability])), "plain")
        for ability, name in ABILITIES.items()
    )


def hit_point_view(hp: HitPoints) -> FigureView:
    remark = f"of {hp.most}" + f", +{hp.temporary}" * bool(hp.temporary)
    return FigureView("hp.now", "Hit points", str(hp.now), remark, "bad" if hp.bloodied else "muted")
