"""Kills as totals: adding up what has been credited, and correcting a night's figures."""

from collections import Counter

from sqlalchemy import bindparam, func, select

from zcampaign import limits
from zcampaign.campaign.history import STRUCK, Action, SavedEvent
from zcampaign.campaign.models import Member, Tally
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.engine.events import tag_of
from zcampaign.play.table.zombie_packs.events import ZombiesPutDown
from zcampaign.play.table.zombie_packs.kills import credit_kills
from zcampaign.play.wrap_up.haul_corrections import check_has_played

Credit = tuple[int, int | None]  # a gang's id, and a member's unless nobody was named

_GANG, _MEMBER, _COUNT = (
    func.json_extract(SavedEvent.facts, f"$.{name}") for name in ("gang_id", "member_id", "count")
)
# SQLite adds them up, which is several times quicker than decoding each event.
_CREDITED = (
    select(_GANG.label("gang"), _MEMBER.label("member"), func.sum(_COUNT))
    .join(Action)
    .where(SavedEvent.kind == tag_of(ZombiesPutDown), SavedEvent.day.between(bindparam("first"), bindparam("last")))
    .where(Action.standing.not_in(STRUCK))
    .group_by("gang", "member")
)
_TALLY = select(Tally).filter_by(day=bindparam("day"), gang_id=bindparam("gang"))


def credited(state: State, first_day: int, last_day: int) -> Counter[Credit]:
    rows = state.session.connection().execute(_CREDITED, {"first": first_day, "last": last_day})
    return Counter({(gang_id, member_id): count for gang_id, member_id, count in rows if count})


def why_no_total(state: State, gang_id: int, member_id: int | None) -> str:
    check_has_played(state, gang_id)
    if member_id is None or (member := state.get(Member, member_id)).gang_id == gang_id:
        return ""
    return f"{member.name} is not one of {state.gang(gang_id).name}."


@rule("set_kills", why_not=why_no_total)
def set_kills(play: Play, gang_id: int, member_id: int | None, kills: int) -> str:
    """Tonight's total for a ganger, or for nobody by name. Only its difference from what was credited is recorded."""
    gang, member = play.gang(gang_id), play.get(Member, member_id) if member_id else None
    tonight = credited(play, play.day, play.day)
    more = limits.check_number(kills, "A night’s kills", limits.KILLS) - tonight[gang_id, member_id]
    if more:
        credit_kills(play, gang, member, more)
        note_correction(play, gang_id)
    return f"kills, {(member or gang).name}"


def note_correction(play: Play, gang_id: int) -> None:
    """A correction to a deed is only an event. This makes it a change to the gang too, which undo can take back."""
    if not play.has_readers:  # a simulation has no undo
        return
    tally = play.find(_TALLY, day=play.day, gang=gang_id) or Tally(gang_id=gang_id, day=play.day, correction=0)
    tally.correction += 1
    play.session.add(tally)
