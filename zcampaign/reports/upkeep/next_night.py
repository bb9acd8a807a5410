"""The campaign as the next night will find it, for sheets that are printed once a night is over."""

from sqlalchemy.orm.attributes import set_committed_value

from zcampaign.campaign.state import State
from zcampaign.play.upkeep import days


def next_night(state: State) -> int | None:
    """The day that will be played next, once today's game is over. None until then, and in an ended campaign."""
    if state.game:
        over = state.game.over
    else:  # it may have been played on paper
        playing = [gang for gang in state.gangs() if gang.attendance == "playing"]
        over = bool(playing) and all(gang.played_day == state.day for gang in playing)
    return state.day + 1 if over and not state.campaign.ended else None


def on_next_night(state: State) -> State:
    """As `days.start_day` would leave it, without charging any bill.

    Nothing is written, so it works on a read-only file. The rows that `state` has read are changed in memory, so
    use `state` for nothing else.
    """
    state.read_parts(gangs := state.gangs(retired_too=True), "members", "vehicles")
    days.pass_the_night(state, gangs, set_committed_value)
    state.tomorrow.gangs(retired_too=True)  # holds the changed rows, which the session would otherwise forget
    return state.tomorrow
