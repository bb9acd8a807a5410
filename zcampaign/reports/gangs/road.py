"""A gang's road so far: how it began, and the most notable of its recent days in the chronicle."""

from collections import defaultdict

from zcampaign.art.badges import Badge
from zcampaign.campaign.state import State
from zcampaign.reports.journal.chronicle_wording import About, Sentence, sentences
from zcampaign.reports.views import View

_RECENT_DAYS, _MOST = 14, 5
_SET_OUT = "Took to the road."  # without the founders' names
# The most notable come first.
_BADGES: dict[About, Badge] = {
    "founding": Badge("flag-variant", "sky"),
    "retiring": Badge("flag-checkered", "muted"),
    "loss": Badge("grave-stone", "bad"),
    "joining": Badge("account-plus", "good"),
    "objective": Badge("bullseye-arrow", "good"),
    "lesson": Badge("school", "violet"),
    "locals": Badge("account-cowboy-hat", "amber"),
    "loan": Badge("handshake", "teal"),
    "gazette": Badge("newspaper-variant-outline", "sky"),
    "haul": Badge("sack", "amber"),
}


class Milestone(View, frozen=True):
    day: int
    badge: Badge
    text: str
    whole_day: str


def road_so_far(state: State, gang_id: int) -> tuple[Milestone, ...]:
    """In the order of the days. Of two that are as notable, the later is kept."""
    joined = state.gang(gang_id).joined_day
    first = max(joined, state.day - _RECENT_DAYS)
    days: dict[int, list[Sentence]] = defaultdict(list)
    for start, end in [(first, state.day)] if first == joined else [(joined, joined), (first, state.day)]:
        for sentence in sentences(state, start, end, gang_id):
            days[sentence.day].append(sentence)
    best = sorted((min(told, key=_rank) for told in days.values()), key=_rank)[:_MOST]
    return tuple(
        Milestone(
            day, _BADGES[about], _SET_OUT if about == "founding" else text, " ".join(each.text for each in days[day])
        )
        for day, _, text, about in sorted(best)
    )


def _rank(sentence: Sentence) -> tuple[int, int]:
    return list(_BADGES).index(sentence.about), -sentence.day
