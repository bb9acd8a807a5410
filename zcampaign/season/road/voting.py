"""Choosing tomorrow's stop: the gangs' votes, and the organiser's last word."""

from collections import Counter
from typing import NamedTuple

from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.upkeep.paying import gang_in_convoy
from zcampaign.season.renown.ledger import last_gang
from zcampaign.season.road.drafts import name_of
from zcampaign.season.road.events import StopChosen, Voted, Way
from zcampaign.season.road.record import DAYS, Day, day_of
from zcampaign.season.road.revealing import season_ahead


class Verdict(NamedTuple):
    lane: int
    way: Way
    gang_id: int | None = None  # who broke the tie


def standing_votes(state: State, known: Day) -> dict[int, int]:
    """A gang that has retired no longer has a say."""
    gangs = state.gangs() if known.votes else ()
    return {gang.id: known.votes[gang.id] for gang in gangs if gang.id in known.votes}


def verdict_of(state: State, known: Day) -> Verdict | None:
    """Where the convoy goes as things stand; None while nobody has said."""
    if known.ordered is not None:
        return Verdict(known.ordered, "organiser")
    if not (votes := standing_votes(state, known)):
        return None
    counts = Counter(votes.values())
    ahead = [lane for lane, count in counts.items() if count == max(counts.values())]
    if len(ahead) == 1:
        return Verdict(ahead[0], "vote")
    gang_id = last_gang(state, [id for id, lane in votes.items() if lane in ahead])
    assert gang_id
    return Verdict(votes[gang_id], "tie", gang_id)


def choice_on(state: State, day: int, lane: int | None) -> Day:
    """Tomorrow's part of the road, or a Refusal if that stop cannot be chosen."""
    if state.campaign.ended:
        raise Refusal("The campaign has ended.")
    if not season_ahead(state):
        raise Refusal("The road goes no further.")
    if day != state.day + 1:
        raise Refusal(f"It is day {state.day}, so the convoy is choosing for day {state.day + 1}.")
    known = day_of(state, day)
    if lane is not None and lane not in known.offered:
        raise Refusal("The convoy cannot reach that stop from here.")
    return known


def why_no_vote(state: State, day: int, gang_id: int, lane: int) -> str:
    gang_in_convoy(state, gang_id)
    return "There is only one way to go." if len(choice_on(state, day, lane).offered) == 1 else ""


@rule("vote_for_stop", why_not=why_no_vote)
def vote_for_stop(play: Play, day: int, gang_id: int, lane: int, voting: bool = True) -> str:
    """It replaces the gang's earlier vote. With `voting` off, the vote is taken back."""
    known = day_of(play, day)
    if voting:
        known.votes[gang_id] = lane
    else:
        known.votes.pop(gang_id, None)
    DAYS.put(play, day, known)
    play.record(Voted(gang_id, day, lane if voting else None, name_of(play, known.stops[lane])))
    return f"vote, {play.gang(gang_id).name}"


def why_no_order(state: State, day: int, lane: int | None) -> str:
    known = choice_on(state, day, lane)
    if len(known.offered) == 1:
        return "There is only one way to go."
    return "The choice is already left to the vote." if lane is None and known.ordered is None else ""


@rule("choose_stop", why_not=why_no_order)
def choose_stop(play: Play, day: int, lane: int | None) -> str:
    """The organiser overrules the vote. With no lane, the vote counts again."""
    known = day_of(play, day)
    known.ordered = lane
    DAYS.put(play, day, known)
    if lane is None:
        play.note("The next stop is left to the vote")
    else:
        play.record(StopChosen(None, day, lane, name_of(play, known.stops[lane]), "organiser"))
    return "choice of the next stop"
