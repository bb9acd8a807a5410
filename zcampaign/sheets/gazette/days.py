"""Which day's gazette is wanted."""

from zcampaign.campaign.state import State
from zcampaign.errors import Refusal
from zcampaign.reports.gazette.editions import gazette, gazette_days
from zcampaign.reports.gazette.views import Gazette

NONE_YET = "There is no gazette yet. The first comes out after the first night."


def latest_day(state: State) -> int | None:
    return max(gazette_days(state), default=None)


def chosen_gazette(state: State, day: int | None) -> Gazette:
    """None stands for the latest day that has one."""
    days = gazette_days(state)
    if not days:
        raise Refusal(NONE_YET)
    if day is not None and day not in days:
        there_are = f"Only day {days[0]} has one" if len(days) == 1 else f"Days {days[0]} to {days[-1]} have one"
        why = " yet, as no gang has finished its game" if day == state.day else ""
        raise Refusal(f"Day {day} has no gazette{why}. {there_are}.")
    return gazette(state, day or days[-1])
