"""A gang's road so far: how it began, and the most notable of its recent days, in the gazette's plainest words."""

from zcampaign.art.badges import Badge
from zcampaign.campaign.state import State
from zcampaign.play.wrap_up.gazette_line import gazette_lines
from zcampaign.reports.gazette.facts import Fact
from zcampaign.reports.gazette.gathering.days import gather
from zcampaign.reports.gazette.gathering.roll import Roll
from zcampaign.reports.gazette.phrases import fill, kinds
from zcampaign.reports.gazette.telling import worth_a_line
from zcampaign.reports.views import View

_RECENT_DAYS, _MOST = 14, 5
_SET_OUT = "Took to the road."  # without the founders' names
_FOUNDING = ("founded", "founded-late", "founded-empty")
# The kinds of fact that can be a milestone, the most notable first.
_NOTABLE = (
    (_FOUNDING, Badge("flag-variant", "sky")),
    (("retired", "came-back"), Badge("flag-checkered", "muted")),
    (("killed", "died", "left", "left-hungry"), Badge("grave-stone", "bad")),
    (("joined", "joined-several"), Badge("account-plus", "good")),
    (("life-saved",), Badge("medical-bag", "good")),
    (("objective", "objective-by", "objectives-by"), Badge("bullseye-arrow", "good")),
    (("lesson",), Badge("school", "violet")),
    (("parley", "locals-trade", "locals-fight"), Badge("account-cowboy-hat", "amber")),
    (("borrowed", "repaid", "written-off"), Badge("handshake", "teal")),
    (("own-line",), Badge("newspaper-variant-outline", "sky")),
    (("haul", "first-haul"), Badge("sack", "amber")),
)
_RANKS = {kind: rank for rank, (group, _) in enumerate(_NOTABLE) for kind in group}


class Milestone(View, frozen=True):
    day: int
    badge: Badge
    text: str
    whole_day: str


def road_so_far(state: State, gang_id: int) -> tuple[Milestone, ...]:
    """In the order of the days. Of two that are as notable, the later is kept."""
    roll, joined = Roll(state), state.gang(gang_id).joined_day
    first = max(joined, state.day - _RECENT_DAYS)
    ranked = []
    for start, end in [(first, state.day)] if first == joined else [(joined, joined), (first, state.day)]:
        lines = gazette_lines(state, start, end)
        for number, day in gather(roll, start, end, {}, only=gang_id).items():
            facts = worth_a_line(each for each in day.facts if each.gang_id == gang_id and each.kind in _RANKS)
            told = [(fact.kind, _plainly(roll, fact)) for fact in facts]
            told += [("own-line", f"“{lines[number, gang_id]}”")] if (number, gang_id) in lines else []
            if told:
                kind, text = min(told, key=lambda each: _RANKS[each[0]])
                whole = " ".join(text for _, text in told)
                milestone = Milestone(number, _NOTABLE[_RANKS[kind]][1], _SET_OUT if kind in _FOUNDING else text, whole)
                ranked.append((_RANKS[kind], -number, milestone))
    return tuple(sorted((each for _, _, each in sorted(ranked)[:_MOST]), key=lambda each: each.day))


def _plainly(roll: Roll, fact: Fact) -> str:
    return fill(kinds()[fact.kind].line[0], roll.blanks(fact))
