"""Where the convoy is, where it can go next, and the vote."""

from msgspec.structs import replace

from zcampaign import words
from zcampaign.art import badges
from zcampaign.art.badges import Chip
from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer, offer
from zcampaign.errors import Refusal
from zcampaign.reports.rules.scenarios import Outline, outline
from zcampaign.rulebook.companions import with_companions
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.season import ID
from zcampaign.season.record import Season, season_with
from zcampaign.season.reports.road_cards import amount_of, change_offer, stop_card
from zcampaign.season.reports.road_map import map_of
from zcampaign.season.reports.road_views import Ballot, RoadView, StopCard
from zcampaign.season.road import drafts, overruling, revealing, voting
from zcampaign.season.road.figures import kinds_of
from zcampaign.season.road.record import Day, day_of
from zcampaign.season.road.threat import threat_of
from zcampaign.season.story import stops as story_stops
from zcampaign.season.story.terms import FINALE


def road_view(state: State, *, with_map: bool = True) -> RoadView | None:
    """None with the road off."""
    if not (season := season_with(state, "road")):
        return None
    here, cards = todays_stop(state), next_stops(state)
    look = offer(state, "Look ahead", Call(revealing.look_ahead), icon="binoculars", detail="Show the next stops now")
    return RoadView(
        state.day - season.first_day + 1,
        season.days,
        season.act_on(state.day),
        *_heading(state, season, here, cards),
        _to_go(state, season),
        *(map_of(state, season) if with_map else ((), ())),
        here,
        cards,
        ballots(state),
        None if look.why_not else look,
    )


def todays_stop(state: State) -> StopCard | None:
    season = season_with(state, "road")
    if not season or not (stop := (known := day_of(state, state.day)).stop):
        return None
    why_not = overruling.why_no_change(state, state.day, stop.lane)
    card = stop_card(state, season, state.day, known, stop)
    return replace(card, change=None if why_not else change_offer(state.day, stop.lane))


def todays_threat(state: State) -> int:
    """From 1 to 5; 0 off the road."""
    known = day_of(state, state.day) if season_with(state, "road") else Day()
    return threat_of(known, known.stop) if known.stop else 0


def next_stops(state: State) -> tuple[StopCard, ...]:
    """None until they are revealed."""
    if not (season := revealing.season_ahead(state)):
        return ()
    day, known = state.day + 1, day_of(state, state.day + 1)
    verdict, votes = voting.verdict_of(state, known), voting.standing_votes(state, known)
    only = len(known.offered) == 1
    return tuple(
        replace(
            stop_card(state, season, day, known, known.stops[lane]),
            voters=tuple(_voter(state.gang(id)) for id, choice in votes.items() if choice == lane),
            leading=only or bool(verdict and verdict.lane == lane),
            chosen=known.ordered == lane,
            go=None if only else _go(state, day, lane, known, bool(verdict and verdict.lane == lane)),
            change=None if state.campaign.ended else change_offer(day, lane),
        )
        for lane in known.offered
    )


def coming_stop(state: State) -> StopCard | None:
    """Tomorrow's, as the votes stand."""
    return next((card for card in next_stops(state) if card.leading), None)


def ballots(state: State) -> tuple[Ballot, ...]:
    """One for each gang, while there is a choice."""
    known = _open_choice(state)
    return tuple(_ballot(state, gang, known) for gang in state.gangs()) if known else ()


def ballot_of(state: State, gang_id: int) -> Ballot | None:
    known, gang = _open_choice(state), state.gang(gang_id)
    return _ballot(state, gang, known) if known and gang.retired_day is None else None


def stop_outline(state: State, day: int, lane: int) -> Outline | None:
    """The brief, buildings and objectives of a known stop. None for any other, and for the finale before its day."""
    season, stop = season_with(state, "road"), day_of(state, day).stops.get(lane)
    if not season or not stop or (stop.story_id == FINALE and day > state.day):
        return None
    draft = drafts.draft_of(state, season, day, stop)
    return outline(state.rules, drafts.with_room_for(state.rules, draft, len(state.gangs())))


def relief_ahead(state: State, shortage: str) -> str:
    """Which stop in sight has most of it. Empty once the road has no stop to come."""
    here = None if state.game and state.game.over else todays_stop(state)
    if not (here or revealing.season_ahead(state)):
        return ""
    cards = [card for card in (here, *next_stops(state)) if card]
    best = max(cards, key=lambda card: card.haul.get(shortage, 0), default=None)
    if best and (count := round(best.haul.get(shortage, 0))):
        where = "Today’s stop" if best is here else "One of the next stops" if best.go else "The next stop"
        return f"{where}, {best.name}, has about {amount_of(state.rules, shortage, count)} for each gang."
    if revealing.why_no_looking(state):
        return "No stop in sight has any."
    return "The next stops are drawn after today’s game, and one will answer the worst shortage."


def shipped_stop_kinds() -> dict[str, str]:
    """The name of each kind of stop that the road can offer, by its id."""
    kinds = kinds_of(with_companions(survival_rules(), [ID]))
    return {id: kind.name for id, kind in kinds.items() if kind.gives}


def _open_choice(state: State) -> Day | None:
    try:
        known = voting.choice_on(state, state.day + 1, None)
    except Refusal:
        return None
    return known if len(known.offered) > 1 else None


def _ballot(state: State, gang: Gang, known: Day) -> Ballot:
    """`_open_choice` has made the rule's check once for all of these offers."""
    voted = known.votes.get(gang.id)
    offers = tuple(
        Offer(
            drafts.name_of(state, known.stops[lane]),
            Call(voting.vote_for_stop, state.day + 1, gang.id, lane, lane != voted),
            ticked=lane == voted,
            icon="vote",
        )
        for lane in known.offered
    )
    return Ballot(gang.id, gang.name, badges.emblem(gang.emblem, gang.colour), voted, offers)


def _voter(gang: Gang) -> Chip:
    return Chip(badges.emblem(gang.emblem, gang.colour), gang.name)


def _go(state: State, day: int, lane: int, known: Day, leading: bool) -> Offer:
    if known.ordered == lane:
        return offer(state, "Leave it to the vote", Call(voting.choose_stop, day, None))
    return offer(state, "Go here", Call(voting.choose_stop, day, lane), detail="Overrules the vote", primary=leading)


def _heading(state: State, season: Season, here: StopCard | None, cards: tuple[StopCard, ...]) -> tuple[str, str]:
    if state.day > season.last_day:
        return "The road is behind you", "The season is over. Play on as you like."
    if state.day < season.first_day:
        return "The road starts tomorrow", ""
    if len(cards) == 1:
        return f"Next: {cards[0].name}", "There is only one way left to go."
    if cards:
        return "Where next?", _choice_remark(state, cards)
    return (here.name, here.threat_text) if here else ("On the road", "")


def _choice_remark(state: State, cards: tuple[StopCard, ...]) -> str:
    known = day_of(state, state.day + 1)
    if not (verdict := voting.verdict_of(state, known)):
        short = words.listed(card.answers for card in cards if card.answers)
        return f"The convoy is short of {short}" if short else "Each gang has one vote"
    name = next(card.name for card in cards if card.leading)
    if verdict.gang_id:
        return f"A tie: {state.gang(verdict.gang_id).name} have the least renown, so it is {name}"
    return f"{name} leads the vote" if verdict.way == "vote" else f"The organiser has chosen {name}"


def _to_go(state: State, season: Season) -> str:
    left, name = season.last_day - state.day, story_stops.finale_stop(state).name
    name = f"the {name.removeprefix('The ')}" if name.startswith("The ") else name
    return f"{words.counted(left, 'day')} to {name}" if left > 0 else ""
