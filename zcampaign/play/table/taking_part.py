"""Who can act at the table. A gang that has acted has taken part in the game, so it owes ammo and gets no lesson."""

from zcampaign.campaign.models import Gang, Track
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play
from zcampaign.errors import Refusal
from zcampaign.play.table.sides import track_of
from zcampaign.play.upkeep import attendance, loadout


def track_at_table(state: State, gang: Gang) -> Track:
    state.table()
    if not (track := track_of(state, gang)):
        raise Refusal(f"{gang.name} are not at the table.")
    return track


def why_not_yet(state: State, track: Track) -> str:
    reason = attendance.why_waiting(state, track)
    return f"{reason} The organiser can let them in sooner." if reason else ""


def gang_able_to_act(state: State, gang_id: int) -> Gang:
    """For a check: it raises the reason if the gang is not at the table, or has yet to arrive."""
    gang = state.gang(gang_id)
    if reason := why_not_yet(state, track_at_table(state, gang)):
        raise Refusal(reason)
    return gang


def gang_in_todays_game(state: State, gang_id: int) -> Gang:
    """For a check on what can also be done at the wrap-up, of a game in the app or on paper."""
    gang = state.gang(gang_id)
    if gang.played_day == state.day and not track_of(state, gang):
        return gang
    if not state.game_under_way:
        raise Refusal(f"{gang.name} have not played today.")
    return gang_able_to_act(state, gang_id)


def acting_gang(play: Play, gang_id: int) -> Gang:
    """For a rule: the same, and the gang is marked as having acted."""
    gang = gang_able_to_act(play, gang_id)
    mark_acted(play, track_at_table(play, gang))
    return gang


def mark_acted(play: Play, track: Track) -> None:
    if track.gang and not track.acted:
        loadout.note_unpaid(play, track.gang)
        track.acted = True


def unmark_acted(play: Play, track: Track) -> None:
    """Reverses `mark_acted`. A gang that has left the table still owes its ammo, as it would without acting."""
    track.acted = False
    for weapon in track.gang.kit if track.gang and not track.left else []:
        if weapon.unpaid_day == play.day:
            weapon.unpaid_day = 0
