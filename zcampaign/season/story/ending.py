"""Giving up a seat, and telling the ending."""

from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import abilities
from zcampaign.season.story.events import SeatGivenUp, StoryEnded
from zcampaign.season.story.outcome import outcome_of
from zcampaign.season.story.record import PROGRESS, progress_of, story_of, story_season


def why_not_played(state: State) -> str:
    last_day = story_season(state).last_day
    if state.day < last_day:
        return f"The finale is on day {last_day}."
    if state.day > last_day:
        return ""
    if state.game_under_way:
        return "End the finale’s game first."
    is_played = state.game or any(gang.played_day == last_day for gang in state.gangs())
    return "" if is_played else "The finale has yet to be played."


def why_no_giving_up(state: State, member_id: int) -> str:
    if reason := why_not_played(state):
        return reason
    member, progress = state.get(Member, member_id), progress_of(state)
    if progress.ending:
        return "The ending has been told."
    unseated = outcome_of(state, story_of(state), progress).unseated.get(member.gang_id, [])
    if not unseated:
        return f"{member.gang.name} have a seat for everyone."
    return f"{member.name} has no seat to give up." if member.fate or member in unseated else ""


@rule("give_up_seat", why_not=why_no_giving_up)
def give_up_seat(play: Play, member_id: int) -> str:
    """To someone of the same gang who had none."""
    member, progress = play.get(Member, member_id), progress_of(play)
    others = [id for id in progress.staying.get(member.gang_id, []) if id != member.id]
    progress.staying[member.gang_id] = [*others, member.id]
    PROGRESS.put(play, 0, progress)
    play.record(SeatGivenUp(member.gang_id, member.id))
    return f"{member.name} giving up a seat"


def why_no_telling(state: State) -> str:
    return why_not_played(state) or ("The ending has been told." if progress_of(state).ending else "")


@rule("tell_ending", why_not=why_no_telling)
def tell_ending(play: Play) -> str:
    _tell(play, "")
    return "telling the ending"


def why_no_overruling(state: State, ending: str = "") -> str:
    if reason := why_not_played(state):
        return reason
    return "" if ending in ("", *(each.id for each in story_of(state).endings)) else "The story has no such ending."


@rule("overrule_ending", why_not=why_no_overruling)
def overrule_ending(play: Play, ending: str = "") -> str:
    """With none named, it is worked out again from the records as they now stand."""
    _tell(play, ending)
    return "overruling the ending"


def _tell(play: Play, wanted: str) -> None:
    story, progress = story_of(play), progress_of(play)
    outcome = outcome_of(play, story, progress)
    ending = next((each for each in story.endings if each.id == wanted), outcome.ending)
    leaves_some = ending.won and not ending.all_seated
    progress.ending, progress.overruled = ending.id, ending.id != outcome.ending.id
    progress.stayed = [member.id for members in outcome.unseated.values() for member in members if leaves_some]
    PROGRESS.put(play, 0, progress)
    living = (member.id for gang in play.gangs() for member in abilities.living(gang))
    through = tuple(id for id in living if id not in progress.stayed)
    play.record(StoryEnded(None, ending.id, ending.won, progress.overruled, through))
