"""Which event the convoy meets: a follow-up that is due, or else one that it has not met and that suits it."""

from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play
from zcampaign.rulebook import companions
from zcampaign.season.record import Season, season_with
from zcampaign.season.road.events import Arrived
from zcampaign.season.road_events.casting import Casting, held
from zcampaign.season.road_events.effects import draw_shuffle
from zcampaign.season.road_events.events import RoadEventMet
from zcampaign.season.road_events.record import MEETINGS, MEMORY, Meeting, Memory, Role, memory_of
from zcampaign.season.road_events.shapes import RoadEvent, event_numbers, road_events


def season_with_events(state: State) -> Season | None:
    """There is one road: a companion's encounters take the place of the season's events."""
    packs = state.rules.pack.companions
    replaced = any("road" in packs[id].data for id in companions.available() if id in packs)
    return None if replaced else season_with(state, "road")


def meet_on_arrival(play: Play, arrived: Arrived) -> None:
    season = season_with_events(play)
    if season and arrived.day > season.first_day and not MEETINGS.get(play, play.day):
        meet(play, season)


def meet(play: Play, season: Season) -> bool:
    """Draws today's event. False if there is none left that suits."""
    memory, shuffle = memory_of(play), draw_shuffle(play)
    casting = Casting(play, shuffle, memory)
    drawn = _follow_up(play, memory, casting) or _fresh(play, season, memory, casting)
    if drawn:
        start(play, memory, *drawn, shuffle)
    return bool(drawn)


def start(play: Play, memory: Memory, event_id: str, subject: Role, shuffle: int) -> None:
    memory.seen.append(event_id)
    memory.follow_ups = [each for each in memory.follow_ups if each.event != event_id]
    MEMORY.put(play, 0, memory)
    MEETINGS.put(play, play.day, Meeting(event_id, subject, shuffle))
    play.record(RoadEventMet(None, event_id, subject))


def _follow_up(state: State, memory: Memory, casting: Casting) -> tuple[str, Role] | None:
    """The one that has waited longest. One whose ganger is dead or gone never comes."""
    events = road_events(state.rules)
    for due in sorted(memory.follow_ups, key=lambda each: each.day):
        if due.day > state.day or due.event in memory.seen or due.event not in events or events[due.event].retired:
            continue
        if subject := casting.role_of(state.get(Member, due.member_id), events[due.event].needs):
            return due.event, subject
    return None


def _fresh(play: Play, season: Season, memory: Memory, casting: Casting) -> tuple[str, Role] | None:
    events, numbers = road_events(play.rules), event_numbers(play.rules)
    act, has_time = season.act_on(play.day), season.last_day - play.day >= numbers.days_to_look_ahead
    suited = {
        id: event
        for id, event in unmet(play, memory).items()
        if act in event.acts and (has_time or not _looks_ahead(event))
    }
    short = {
        item
        for item in {event.offers for event in suited.values()} - {""}
        if sum(held(play, gang, item) for gang in casting.gangs) < numbers.short_below * len(casting.gangs)
    }
    hat = [
        id
        for id, event in suited.items()
        for _ in range(event.weight * (numbers.weight_when_short if event.offers in short else 1))
    ]
    # Needs are tried only for the event that is drawn, which is quicker than trying them all.
    while hat and casting.gangs:
        id = play.ask.draw("road-event", hat)
        if subject := casting.find(events[id].needs):
            return id, subject
        hat = [each for each in hat if each != id]
    return None


def unmet(state: State, memory: Memory) -> dict[str, RoadEvent]:
    seen = set(memory.seen)
    return {
        id: each for id, each in road_events(state.rules).items() if not (id in seen or each.follow_up or each.retired)
    }


def _looks_ahead(event: RoadEvent) -> bool:
    return any(effect.kind in ("later", "scout") for option in event.options for effect in option.all_effects)
