"""Who has put down how many zombies, on one day or in the whole campaign."""

from collections import Counter

from zcampaign.campaign.state import State, read_once
from zcampaign.play.wrap_up.kills import Credit, credited
from zcampaign.reports.views import View


class KillTotals(View, frozen=True):
    """Each gives 0 for anyone with no kills. A traded member keeps their kills, and so does the gang that they left."""

    by_member: Counter[int]
    by_gang: Counter[int]  # named or not
    by_credit: Counter[Credit]  # a member's while in that gang, or with None the gang's unnamed


@read_once
def kill_totals(state: State, day: int | None = None) -> KillTotals:
    """With no day, for all time."""
    credits = credited(state, day or 1, day or state.day)
    by_member: Counter[int] = Counter()
    by_gang: Counter[int] = Counter()
    for (gang_id, member_id), count in credits.items():
        by_gang[gang_id] += count
        if member_id:
            by_member[member_id] += count
    return KillTotals(by_member, by_gang, credits)
