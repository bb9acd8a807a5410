"""The road's part in the rest of the evening: headings, the next step, and the vote in a gang's wrap-up."""

from msgspec.structs import replace

from zcampaign import words
from zcampaign.art.badges import Badge, Chip
from zcampaign.campaign.state import State
from zcampaign.reports.careers.extras import VOTE, Step, StepRow
from zcampaign.reports.journey import Journey
from zcampaign.reports.upkeep.next_night import next_night
from zcampaign.season.record import Season, season_with
from zcampaign.season.reports.road_views import StopCard
from zcampaign.season.road.record import day_of
from zcampaign.season.road.threat import threat_of


def journey(state: State) -> Journey | None:
    if not (season := season_with(state, "road")):
        return None
    if not season.first_day <= state.day <= season.last_day:
        return Journey(f"Day {state.day}", "", "", "", "")
    known, onward = day_of(state, state.day), ""
    if next_night(state):
        onward = "Where next?" if state.day < season.last_day else "The ending"
    return Journey(
        day=f"Day {state.day} of {season.last_day}",
        stop=known.stop.name if known.stop else "",
        threat=f"Threat {threat_of(known, known.stop)}" if known.stop else "",
        waiting=_waiting(state, season),
        onward=onward,
    )


def _waiting(state: State, season: Season) -> str:
    """The opening counts as read once any gang has begun its upkeep."""
    if state.game_under_way:
        return ""
    from zcampaign.season.reports.road_events import is_event_waiting  # not needed for a launch to Table

    if is_event_waiting(state):
        return "On the way here…"
    if state.day != season.first_day or state.game:
        return ""
    return "" if any(state.day in (gang.paid_day, gang.played_day) for gang in state.gangs()) else "How it begins…"


def vote_step(state: State, gang_id: int) -> Step | None:
    from zcampaign.season.reports import road  # the cards are not needed at launch

    if not (ballot := road.ballot_of(state, gang_id)):
        return None
    rows = tuple(
        StepRow(
            card.lane,
            Badge(card.icon, "amber"),
            card.name,
            words.dotted(card.summary, describe_votes(card)),
            (replace(vote, label="Take the vote back" if vote.ticked else "Vote", detail=f"Vote for {card.name}"),),
            (threat_chip(card), *card.expect),
            picked=bool(vote.ticked),
        )
        for card, vote in zip(road.next_stops(state), ballot.offers, strict=True)
    )
    text = "Where next? Each gang has one vote, and the least renown breaks a tie."
    return Step(VOTE, "Vote", Badge("vote", "amber"), text, rows, waiting=ballot.lane is None)


def threat_chip(card: StopCard) -> Chip:
    return Chip(Badge("skull", "bad"), f"threat {card.threat}")


def describe_votes(card: StopCard) -> str:
    return words.counted(len(card.voters), "vote") if card.voters else "no votes"
