"""Handing the locals to a guest or to a resting gang's player, and back to the app."""

from zcampaign import limits
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.play.table.locals import events, people
from zcampaign.play.table.locals.side import any_side
from zcampaign.play.upkeep import attendance, paying, roll_call


def why_no_guest(state: State) -> str:
    side = any_side(state)
    return f"{side.name} are gone." if side.presence == "gone" else ""


@rule("guest_runs_locals", why_not=why_no_guest)
def guest_runs_locals(play: Play, guest: str) -> str:
    return _hand_over(play, limits.check_name(guest, "The guest’s name"), None)


def why_no_resting(state: State, gang_id: int) -> str:
    gang = paying.gang_in_convoy(state, gang_id)
    if attendance.has_acted(state, gang):
        return f"{gang.name} have taken part in this game."
    return why_no_guest(state)


@rule("resting_gang_runs_locals", why_not=why_no_resting)
def resting_gang_runs_locals(play: Play, gang_id: int) -> str:
    """A gang that is not yet resting is marked so, and so owes today's food and fuel like any resting gang."""
    if play.gang(gang_id).attendance != "resting":
        roll_call.set_attendance(play, gang_id, "resting")
    return _hand_over(play, "", gang_id)


def why_not_the_app(state: State) -> str:
    return "" if any_side(state).runner else "Nobody has taken them over."


@rule("app_runs_locals", why_not=why_not_the_app)
def app_runs_locals(play: Play) -> str:
    return _hand_over(play, "", None)


def _hand_over(play: Play, guest: str, gang_id: int | None) -> str:
    side = any_side(play)
    side.progress.guest, side.progress.resting_gang_id = guest, gang_id
    play.record(events.LocalsRunnerSet(gang_id, side.name, guest))
    people.break_if_halved(play, side)
    side.save()
    return f"who runs {side.name}"
