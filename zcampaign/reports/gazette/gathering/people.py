"""Who joined, who was hurt, saved or taught, and who was lost."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from zcampaign import words
from zcampaign.engine.events import Dated, Event
from zcampaign.play.gangs.events import MemberJoined, SurvivorDeclined
from zcampaign.play.table.events import MedPackUsed
from zcampaign.play.upkeep import wording
from zcampaign.play.upkeep.events import LeftHungry, LessonGiven
from zcampaign.play.wrap_up.events import (
    FindsCredited,
    FoundFit,
    Injured,
    LeftTable,
    LifeSaved,
    MemberLost,
    PlayedOnPaper,
)
from zcampaign.reports.gazette.facts import Day, Fact, Supplement
from zcampaign.reports.gazette.gathering.roll import Roll
from zcampaign.reports.gazette.phrases import number, some_of, spelt

KINDS: tuple[type[Event], ...] = (
    *(MemberJoined, SurvivorDeclined, MedPackUsed, LifeSaved, LessonGiven, LeftHungry),
    *(Injured, FoundFit, MemberLost, FindsCredited),
)
# The shipped backgrounds and wounds whose names do not read as they stand in a sentence.
_TRADES = {"No trade": "", "IT": "an IT expert", "Gang or police": "", "Military": "a soldier"}
_WOUNDS = {"Bad knee": "a bad knee", "Stiff arm": "a stiff arm"}
_BUILDINGS = {"residential": "a house", "medical": "a surgery"}


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' or noun.startswith('SMG') else 'a'} {noun}"


def trade_of(roll: Roll, member_id: int) -> str:
    """“a mechanic”, or nothing."""
    name = roll.state.rules.name(roll.members[member_id].background)
    return _TRADES.get(name, with_article(name.lower()))


def wound_in_words(name: str) -> str:
    return _WOUNDS.get(name, name.lower())


def facts(roll: Roll, day: Day, dated: Sequence[Dated[Event]], extra: Supplement) -> Iterator[Fact]:
    events = [each.event for each in dated]
    yield from _arrivals(roll, day, events)
    yield from _injuries(roll, day, events, extra)
    yield from _help(roll, day, events)
    yield from _losses(roll, day, dated)


def _arrivals(roll: Roll, day: Day, events: Sequence[Event]) -> Iterator[Fact]:
    founders: dict[int, list[str]] = {id: [] for id in day.gangs if roll.gangs[id].joined_day == day.number}
    joined: dict[int, list[MemberJoined]] = defaultdict(list)
    declined: dict[int, int] = defaultdict(int)
    under_way: set[int] = set()  # format 1 did not say how anyone came, so a founder is one who came before the game
    for event in events:
        match event:
            case LeftTable() | PlayedOnPaper() | FindsCredited():
                under_way.add(event.gang_id)
            case MemberJoined(gang_id=id) if id in founders and id not in under_way and event.origin != "survivor":
                founders[id].append(roll.name(event.member_id))
            case MemberJoined():
                joined[event.gang_id].append(event)
            case SurvivorDeclined():
                declined[event.gang_id] += 1
    for id, names in founders.items():
        kind = ("founded" if day.number == 1 else "founded-late") if names else "founded-empty"
        yield Fact(kind, id, {"people": words.listed(names), "count": spelt(len(names), "person", "people")})
    for id, newcomers in joined.items():
        if id in day.gangs and any(each.origin == "survivor" for each in newcomers):
            day.gangs[id].found_more = True
        yield _joining(roll, id, newcomers)
    for id, count in declined.items():
        if id in day.gangs:
            day.gangs[id].found_more = True
        yield Fact("declined", id, {"survivors": "a survivor" if count == 1 else spelt(count, "survivor")})


def _joining(roll: Roll, gang_id: int, newcomers: Sequence[MemberJoined]) -> Fact:
    first = newcomers[0]
    if len(newcomers) > 1:
        names = words.listed(roll.name(each.member_id) for each in newcomers)
        return Fact("joined-several", gang_id, {"people": names, "count": number(len(newcomers))}, first.member_id)
    found_in = roll.state.rules.name(first.rolled.found_in) if first.rolled and first.rolled.found_in else ""
    building = found_in and _BUILDINGS.get(found_in, with_article(found_in))
    return Fact("joined", gang_id, {"building": building, "trade": trade_of(roll, first.member_id)}, first.member_id)


def _injuries(roll: Roll, day: Day, events: Sequence[Event], extra: Supplement) -> Iterator[Fact]:
    outcomes = {each.member_id: each for each in events if isinstance(each, Injured | FoundFit | MemberLost)}
    hurt: dict[int, list[Injured]] = defaultdict(list)
    for id, last in outcomes.items():
        if isinstance(last, Injured) and id not in extra.convalescing and not roll.is_lost_by(id, day.number):
            hurt[last.gang_id].append(last)
    for gang_id, injuries in hurt.items():
        told = [
            {
                "wound": wound_in_words(extra.wounds.get(each.member_id, "")),
                "days": "" if each.longer_stands else spelt(each.days, "day"),
            }
            for each in injuries
        ]
        if len(injuries) == 1:
            yield Fact("hurt-with" if all(told[0].values()) else "hurt", gang_id, told[0], injuries[0].member_id)
            continue
        names = [roll.name(each.member_id) for each in injuries]
        details = [", ".join(filter(None, each.values())) for each in told]
        cases = words.listed(f"{name} ({text})" if text else name for name, text in zip(names, details, strict=True))
        blanks = {"cases": cases, "people": some_of(names, "others"), "count": number(len(names))}
        yield Fact("hurt-several", gang_id, blanks, injuries[0].member_id, 6 * len(names))


def _help(roll: Roll, day: Day, events: Sequence[Event]) -> Iterator[Fact]:
    rescues: dict[tuple[int, int], MedPackUsed | LifeSaved] = {}
    for event in events:
        match event:
            case LifeSaved() | MedPackUsed(got_up=True) if event.patient_id != event.member_id:
                rescues[event.member_id, event.patient_id] = event
            case LessonGiven(learnt=True):
                subject = wording.subject_name(roll.state.rules, event.skill)
                teacher = roll.name(event.giver_id)
                if event.giver_gang_id != event.gang_id:
                    teacher += f" of {roll.gang_name(event.giver_gang_id)}"
                yield Fact("lesson", event.gang_id, {"subject": subject, "teacher": teacher}, event.learner_id)
    for (medic, patient), rescue in rescues.items():
        if not roll.is_lost_by(patient, day.number):
            theirs = roll.gang_of(patient, day.number)
            whom = roll.name(patient) + ("" if theirs == rescue.gang_id else f" of {roll.gang_name(theirs)}")
            kind = "life-saved" if isinstance(rescue, LifeSaved) else "got-up"
            yield Fact(kind, rescue.gang_id, {"patient": whom}, medic, 0 if theirs == rescue.gang_id else 8)


def _losses(roll: Roll, day: Day, dated: Sequence[Dated[Event]]) -> Iterator[Fact]:
    """The roster says who was lost and when, so a reversed or redated loss needs no more care."""
    hungry = {event.member_id: event.hungry_days for _, _, event in dated if isinstance(event, LeftHungry)}
    in_game = {event.member_id for _, turn, event in dated if isinstance(event, MemberLost) and turn is not None}
    for id in day.lost:
        member, since = roll.members[id], roll.with_gang_since(id)
        gang_id = roll.gang_of(id, day.number)
        blanks = {
            "trade": trade_of(roll, id),
            "since": "" if since == day.number else "the first day" if since == 1 else f"day {since}",
        }
        if member.fate == "dead":
            yield Fact("killed" if id in in_game or member.down_day == day.number else "died", gang_id, blanks, id)
        elif id in hungry:
            yield Fact("left-hungry", gang_id, blanks | {"days": spelt(hungry[id], "day")}, id)
        else:
            yield Fact("left", gang_id, blanks, id)
