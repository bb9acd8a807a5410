"""Which gangs play today, and which of them come late."""

from zcampaign.campaign.models import Gang, Track
from zcampaign.campaign.state import State
from zcampaign.play.gangs import vehicle_state


def is_playing(gang: Gang) -> bool:
    """Whether it is marked as playing today, even if its game is over."""
    return gang.attendance == "playing" and gang.retired_day is None


def will_play(state: State, gang: Gang) -> bool:
    return is_playing(gang) and gang.played_day != state.day


def has_acted(state: State, gang: Gang) -> bool:
    """Whether it has done anything in today's game."""
    return any(track.acted for track in state.game.tracks if track.gang_id == gang.id) if state.game else False


def comes_on_foot(state: State, gang: Gang) -> bool:
    """In Hard times, a gang whose base neither runs nor is towed has only what it carries."""
    if not state.rules.switched_on("hard-times") or gang.paid_day != state.day:
        return False
    base = next((vehicle for vehicle in gang.vehicles if vehicle.base), None)
    return base is None or (vehicle_state.is_out(state, base) and vehicle_state.condition_today(state, base) != "towed")


def is_late(state: State, gang: Gang) -> bool:
    """A gang on foot is late only if another drives."""
    if not comes_on_foot(state, gang):
        return False
    return any(will_play(state, other) and not comes_on_foot(state, other) for other in state.gangs())


def gangs_can_be_late(state: State) -> bool:
    """Only in Hard times, and in the first turns of a game."""
    early = state.game is not None and state.game.turn < state.rules.numbers.late_turn
    return early and state.rules.switched_on("hard-times")


def why_waiting(state: State, track: Track) -> str:
    """Why a side cannot act yet; empty once it can."""
    if not track.gang or not gangs_can_be_late(state) or track.acted or track.let_in:
        return ""
    turn = state.rules.numbers.late_turn
    return f"{track.gang.name} are on foot, and arrive on turn {turn}." if is_late(state, track.gang) else ""
