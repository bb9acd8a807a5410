"""What the season adds to each day's facts: where the convoy was, renown, clues, wounds, advances and the ending."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from zcampaign import words
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine.events import Event, happened
from zcampaign.play.careers.deeds import by_day
from zcampaign.play.table.objectives.events import ObjectiveMet
from zcampaign.play.wrap_up.events import Injured
from zcampaign.reports.gazette.facts import Correspondent, Fact, Supplement
from zcampaign.reports.gazette.gathering.people import wound_in_words
from zcampaign.reports.gazette.gathering.roll import Roll
from zcampaign.reports.gazette.phrases import clauses, nths, number, possessive, some_of, spelt
from zcampaign.rulebook.rules import Rules
from zcampaign.season.growth.events import Advanced, LaidToRest, MarkEdited, Nursed, Rose, Wounded, WoundHealed
from zcampaign.season.record import Season, season_of
from zcampaign.season.renown.ledger import PAGES, totals_by_cause
from zcampaign.season.reports.gazette.columns import Journey, columns
from zcampaign.season.road import drafts
from zcampaign.season.road.figures import HOME
from zcampaign.season.road.record import ROAD, Stop
from zcampaign.season.seats.events import BaseTowed, SatOut
from zcampaign.season.story.terms import FINALE

_KINDS: tuple[type[Event], ...] = (
    *(Wounded, WoundHealed, Nursed, MarkEdited, Advanced, Rose, LaidToRest, BaseTowed, SatOut, ObjectiveMet),
    Injured,
)


def correspondent(state: State) -> Correspondent | None:
    if not (season := season_of(state)):
        return None
    road = ROAD.get(state)
    return Correspondent(season.first_day, road.seed if road else 0, partial(_supplements, season))


def _supplements(season: Season, roll: Roll, first: int, last: int) -> dict[int, Supplement]:
    state, first = roll.state, max(first, season.first_day)
    if first > last:
        return {}
    journey, renown = Journey(state, season, first, last), _renown(state, first, last)
    events = by_day(happened(state, *_KINDS, first_day=first, last_day=last))
    supplements = {}
    for day in range(first, last + 1):
        stop, wounds = journey.stop_on(day), _wounds(events[day])
        extra = supplements[day] = Supplement(
            facts=[*_wounded(roll, day, wounds, events[day]), *_people(roll, day, events[day])],
            wounds={id: state.rules.name(each.wound) for id, each in wounds.items() if not _is_scar(state, each)},
            convalescing={each.member_id for each in events[day] if isinstance(each, WoundHealed)} - set(wounds),
            is_last=day == journey.ended_on,
            columns=partial(columns, journey, day),
        )
        if stop or (day > season.last_day and any(renown[day].values())):
            extra.renown, extra.renown_before = renown[day], renown[day - 1]
        if stop:
            extra.place, extra.where = drafts.name_of(state, stop), _where(journey, stop)
            extra.day_text = f"Day {day} of {season.last_day}"
        extra.facts += _story(journey, day, stop, events[day])
    return supplements


def _renown(state: State, first: int, last: int) -> dict[int, Counter[int]]:
    """As each day ended, from the day before the first. It is worked back from today's totals."""
    points = Counter({id: sum(causes.values()) for id, causes in totals_by_cause(state).items()})
    pages, days = PAGES.among(state, list(range(first, state.day + 1))), {}
    for day in range(state.day, first - 2, -1):
        if day <= last:
            days[day] = points.copy()
        for line in pages[day].lines if day in pages else ():
            points[line.gang_id] -= line.points
    return days


def _where(journey: Journey, stop: Stop) -> str:
    """The organiser's own scenario may not be named after a place, and home has no name."""
    if stop.scenario_id or stop.kind == HOME:
        return ""
    if stop.story_id in ("", FINALE):
        return stop.name
    name = journey.story.clue(stop.story_id).scenario.name
    return f"t{name[1:]}" if name.startswith("The ") and name[4:5].islower() else name


def _story(journey: Journey, day: int, stop: Stop | None, events: Sequence[Event]) -> Iterator[Fact]:
    state, progress = journey.state, journey.progress
    for count, (id, found) in enumerate(sorted(progress.found.items(), key=lambda each: each[1].day), 1):
        if found.day != day:
            continue
        clue = journey.story.clue(id)
        ticks = [each for each in events if isinstance(each, ObjectiveMet) and each.gang_id == found.gang_id]
        finder = {each.objective: each.member_id for each in ticks}.get(clue.scenario.objectives[0].id)
        kind = "clue-by" if finder else "clue" if found.gang_id else "clue-given"
        yield Fact(kind, found.gang_id, {"clue": clue.name, "text": clue.text, **nths(count)}, finder)
    is_over = day < state.day or bool(state.game and state.game.over)
    if stop and stop.story_id not in ("", FINALE) and is_over and not stop.scenario_id:
        its_clue = progress.found.get(stop.story_id)
        if not its_clue or its_clue.day > day:
            yield Fact("clue-missed", None)
    if day == journey.ended_on and (ending := journey.ending):
        blanks = {"ending": ending.name, "destination": journey.story.about.destination}
        blanks["clues"] = f"{number(len(progress.found))} of the {spelt(len(journey.story.clues), 'clue')}"
        blanks["clues"] = blanks["clues"] if progress.found else "none of the clues"
        blanks["through"] = spelt(journey.came_through, "person", "people")
        yield Fact("story-won" if ending.won else "story-lost", None, blanks)
        staying: dict[int, list[str]] = defaultdict(list)
        for member in map(partial(state.get, Member), progress.stayed):
            staying[member.gang_id].append(member.name)
        for gang_id, names in staying.items():
            yield Fact("stayed", gang_id, {"people": words.listed(names)})


def _wounds(events: Sequence[Event]) -> dict[int, Wounded]:
    """Each member's last of the day, unless the organiser took it away."""
    wounds: dict[int, Wounded] = {}
    for event in events:
        if isinstance(event, Wounded):
            wounds[event.member_id] = event
        elif isinstance(event, MarkEdited) and not event.added:
            wounds = {id: each for id, each in wounds.items() if (id, each.wound) != (event.member_id, event.mark)}
    return wounds


def _is_scar(state: State, event: Wounded) -> bool:
    return state.rules.pack.wounds[event.wound].scar


def _wounded(roll: Roll, day: int, wounds: dict[int, Wounded], events: Sequence[Event]) -> Iterator[Fact]:
    """A wound that keeps someone out is told with their injury."""
    kept_out = {each.member_id for each in events if isinstance(each, Injured)}
    for id, event in wounds.items():
        wound = roll.state.rules.pack.wounds[event.wound]
        if not event.lasting or roll.is_lost_by(id, day):
            continue
        if wound.scar:
            yield Fact("scar", event.gang_id, {"scar": wound.name}, id)
        elif id not in kept_out:
            yield Fact("lasting-wound", event.gang_id, {"wound": wound_in_words(wound.name)}, id)


def _people(roll: Roll, day: int, events: Sequence[Event]) -> Iterator[Fact]:
    state, name = roll.state, roll.name
    removed = {(each.member_id, each.mark) for each in events if isinstance(each, MarkEdited) and not each.added}
    at_rest = {each.dead_id: each for each in events if isinstance(each, LaidToRest)}
    advances: dict[int, dict[int, list[Advanced]]] = defaultdict(lambda: defaultdict(list))
    no_seat: dict[int, tuple[int, ...]] = {}
    for event in events:
        match event:
            case Advanced(member_id=id) if (id, event.advance) not in removed and not roll.is_lost_by(id, day):
                advances[event.gang_id][id].append(event)
            case WoundHealed():
                blanks = {"medic": name(event.medic_id), "wound": wound_in_words(state.rules.name(event.wound))}
                yield Fact("operation", event.gang_id, blanks, event.member_id)
            case Nursed():
                blanks = {"medic": name(event.medic_id), "days": spelt(event.days, "day")}
                yield Fact("nursed", event.gang_id, blanks, event.member_id)
            case Rose() if (dead := roll.members[event.member_id]).fate == "dead":
                blanks = {"died": f"day {dead.fate_day}"}
                if rest := at_rest.get(dead.id):
                    blanks["by"] = name(rest.member_id) if rest.member_id else roll.gang_name(rest.gang_id)
                yield Fact("laid-to-rest" if rest else "rose", event.gang_id, blanks, dead.id)
            case BaseTowed():
                yield Fact("towed", event.gang_id, {"other": roll.gang_name(event.towed_gang_id)})
                tower = roll.gang_name(event.gang_id)
                yield Fact("was-towed", event.towed_gang_id, {"other": tower, "others": possessive(tower)})
            case SatOut():
                no_seat[event.gang_id] = event.member_ids
    for gang_id, ids in no_seat.items():
        if ids:
            yield Fact("no-seat", gang_id, {"people": some_of([name(id) for id in ids], "others")})
    for gang_id, by_member in advances.items():
        yield _advances(roll, gang_id, by_member)


def _advances(roll: Roll, gang_id: int, by_member: dict[int, list[Advanced]]) -> Fact:
    """People who gained the same are named together."""
    gains = {id: _gained(roll.state.rules, events) for id, events in by_member.items()}
    if len(gains) == 1:
        ((id, gained),) = gains.items()
        return Fact("advance", gang_id, {"gained": gained}, id)
    alike: dict[str, list[str]] = defaultdict(list)
    for id, gained in gains.items():
        alike[gained].append(roll.name(id))
    told = clauses([f"{some_of(names, 'others')} {gained}" for gained, names in alike.items()])
    return Fact("advances", gang_id, {"gains": told, "count": number(len(gains))})


def _gained(rules: Rules, events: Sequence[Advanced]) -> str:
    """“rose to Veteran and gained Steady”."""
    qualities = [f"rose to {rules.name(each.quality)}" for each in events if each.quality]
    others = dict.fromkeys(rules.name(each.advance) for each in events if not each.quality)
    return " and ".join([*qualities[-1:], *([f"gained {words.listed(others)}"] if others else [])])
