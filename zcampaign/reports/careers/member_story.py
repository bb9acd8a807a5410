"""A ganger's days, in words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import structs

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine import sockets
from zcampaign.engine.events import Event, happened
from zcampaign.play.careers import deeds
from zcampaign.play.gangs.events import MemberChangedGang, MemberJoined
from zcampaign.play.table.events import BuildingSearched, HotWired, LootDropped, MedPackUsed
from zcampaign.play.table.facts.events import StashFound
from zcampaign.play.table.objectives.events import ObjectiveMet, ObjectiveUnticked
from zcampaign.play.upkeep import wording
from zcampaign.play.upkeep.events import FoodEaten, LeftHungry, LessonGiven
from zcampaign.play.wrap_up.events import FoundFit, GotUp, Injured, LeftTable, MemberLost, PaperPartyNamed, WentDown
from zcampaign.reports.careers.cards import found_in, with_article
from zcampaign.reports.careers.extras import Moment
from zcampaign.reports.careers.page import Story, days_of_page, game_titles, told

BADGES = {
    "games": Badge("dice-multiple", "sky"),
    "zombies": Badge("skull", "good"),
    "finds": Badge("sack", "amber"),
    "objectives": Badge("bullseye-arrow", "violet"),
    "lives_saved": Badge("heart-pulse", "good"),
    "doors": Badge("door-open", "teal"),
    "stripped": Badge("wrench", "teal"),
    "lessons_given": Badge("human-male-board", "violet"),
    "lessons_taken": Badge("school", "sky"),
    "injuries": Badge("bandage", "bad"),
}
TRADED = Badge("swap-horizontal", "sky")
JOINED, _HUNGRY = Badge("account-plus", "good"), Badge("food-drumstick-off", "bad")
_DOWN, _SAT_OUT, _CAR = Badge("account-alert", "bad"), Badge("seat", "muted"), Badge("car-key", "teal")
ENDS = {"dead": Badge("grave-stone", "bad"), "gone": Badge("walk", "muted")}
KINDS: tuple[type[Event], ...] = (*deeds.KINDS, MemberChangedGang, FoodEaten, HotWired)
_Line = tuple[Badge, str]


def story_of(state: State, member: Member, page: int) -> Story:
    """It stops on the day that they were lost, but for what a plug-in tells of them afterwards."""
    blank = days_of_page(member.joined_day, member.fate_day or state.day, page)
    first, last = blank.first_day, blank.last_day
    moments = [Moment(first, JOINED, beginning_of(state, member))] if first == member.joined_day else []
    for day, events in deeds.by_day(happened(state, *KINDS, first_day=first, last_day=last)).items():
        moments += moments_of_day(state, member, day, events, deeds.deeds_of_day(events).get(member.id, deeds.Deeds()))
    moments += sockets.career_moments(state, member, first, last)
    if member.fate and last == member.fate_day:
        moments.append(Moment(last, ENDS[member.fate], end_of(state, member, dated=False)))
        if last < state.day and (later := sockets.career_moments(state, member, last + 1, state.day)):
            moments += later
            blank = structs.replace(blank, last_day=max(moment.day for moment in later))
    return told(state, blank, moments)


def moments_of_day(state: State, member: Member, day: int, events: Sequence[Event], done: deeds.Deeds) -> list[Moment]:
    lines = (*_in_camp(state, member, events), *_in_game(state, member, events, done))
    return [Moment(day, badge, text) for badge, text in lines]


def beginning_of(state: State, member: Member) -> str:
    that_day = happened(state, MemberJoined, first_day=member.joined_day, last_day=member.joined_day)
    joined = next((event for _, _, event in that_day if event.member_id == member.id), None)
    return how_they_joined(state, member, joined)


def how_they_joined(state: State, member: Member, joined: MemberJoined | None) -> str:
    if not joined:
        return "Joined the convoy"
    gang = joined.gang_name(state)
    if joined.origin == "survivor":
        return f"Found{found_in(state, joined)} and taken in by {gang}"
    if joined.origin == "veteran":
        return f"Came to {gang} from an earlier season"
    if joined.origin == "recruit":
        return f"Recruited by {gang}"
    founder = joined.origin == "founder" or member.joined_day == state.gang(joined.gang_id).joined_day
    return f"Set out with {gang}" if founder and joined.origin != "unknown" else f"Joined {gang}"


def end_of(state: State, member: Member, *, dated: bool = True) -> str:
    """“Died on day 4, at The depot, carrying 6 fuel”. The place is told only of someone who went down there."""
    day = member.fate_day or state.day
    end = ("Died" if member.fate == "dead" else "Left") + (f" on day {day}" if dated else "")
    kinds: tuple[type[LeftHungry | LootDropped | WentDown | GotUp | MemberLost], ...] = (
        *(LeftHungry, LootDropped, WentDown, GotUp, MemberLost),
    )
    fell, carrying = member.down_day == day, dict[str, int]()
    for _, turn, event in happened(state, *kinds, first_day=day, last_day=day):
        if event.member_id != member.id:
            continue
        if isinstance(event, LeftHungry) and member.fate == "gone":
            return f"{end}, after {words.counted(event.hungry_days, 'day')} without food"
        if isinstance(event, LootDropped | GotUp):
            carrying = event.things if isinstance(event, LootDropped) else {}
        fell = fell or (isinstance(event, MemberLost) and turn is not None)
    if not fell:
        return end
    title = game_titles(state, day, day).get(day)
    load = f", carrying {state.rules.amounts(carrying)}" if carrying else ""
    place = "in that day’s game" if title is None else f"at “{title}”" if title else "out scavenging"
    return f"{end}, {place}{load}"


def _in_camp(state: State, member: Member, events: Sequence[Event]) -> Iterator[_Line]:
    for event in events:
        match event:
            case MemberChangedGang() if event.member_id == member.id:
                yield TRADED, f"Went from {state.gang(event.from_gang_id).name} to {event.gang_name(state)}"
            case FoodEaten() if member.id in event.hungry_ids:
                yield _HUNGRY, "Went hungry"
            case LessonGiven() if event.learner_id == member.id:
                subject, giver = wording.subject_name(state.rules, event.skill), _name(state, event.giver_id)
                did = "Learnt" if event.learnt else "Tried to learn"
                yield BADGES["lessons_taken"], f"{did} {subject} from {giver}"
            case LessonGiven() if event.giver_id == member.id:
                subject, learner = wording.subject_name(state.rules, event.skill), _name(state, event.learner_id)
                yield BADGES["lessons_given"], f"{'Taught' if event.learnt else 'Tried to teach'} {learner} {subject}"


def _in_game(state: State, member: Member, events: Sequence[Event], done: deeds.Deeds) -> list[_Line]:
    lines = list(_deeds(state, member, events, done))
    if done.games and not lines:
        return [(BADGES["games"], "Played")]
    if not done.games and _sat_out(member, events):
        return [(_SAT_OUT, "Sat the game out"), *lines]
    return lines


def _deeds(state: State, member: Member, events: Sequence[Event], done: deeds.Deeds) -> Iterator[_Line]:
    if done.finds:
        yield BADGES["finds"], _finds(state, member, events, done.finds)
    if done.zombies:
        yield BADGES["zombies"], f"Put down {words.counted(done.zombies, 'zombie')}"
    if done.doors:
        yield BADGES["doors"], f"Opened {words.counted(done.doors, 'shut door')}"
    if done.stripped:
        yield BADGES["stripped"], f"Stripped {words.counted(done.stripped, 'vehicle')}"
    met: dict[tuple[int, str], str] = {}
    outcome: Event | None = None
    for event in events:
        match event:
            case ObjectiveMet() if event.member_id == member.id:
                met[event.gang_id, event.objective] = event.text
            case ObjectiveUnticked():
                met.pop((event.gang_id, event.objective), None)
            case HotWired() if event.member_id == member.id:
                yield _CAR, f"Hot-wired {with_article(state.rules.name(event.item))}"
            case WentDown() if event.member_id == member.id:
                yield _DOWN, "Went down"
            case MedPackUsed(got_up=True) if event.member_id == member.id != event.patient_id:
                yield BADGES["lives_saved"], f"Saved {_name(state, event.patient_id)}"
            case MedPackUsed(got_up=True) if event.patient_id == member.id != event.member_id:
                yield BADGES["lives_saved"], f"Was saved by {event.member_name(state)}"
            case Injured() | FoundFit() | MemberLost() if event.member_id == member.id:
                outcome = event
    for text in met.values():
        yield BADGES["objectives"], f"Met the objective “{text.rstrip('.')}”"
    if isinstance(outcome, Injured):
        yield BADGES["injuries"], f"Injured, and out for {words.counted(outcome.days, 'day')}"


def _sat_out(member: Member, events: Sequence[Event]) -> bool:
    """For someone who did not play: whether their gang did."""
    left = (event for event in events if isinstance(event, LeftTable | PaperPartyNamed))
    return any(member.id in event.sat_out_ids + event.member_ids for event in left)


def _finds(state: State, member: Member, events: Sequence[Event], finds: int) -> str:
    """What was found is named only while it accounts for the whole figure."""
    searches = [
        event.found
        for event in events
        if isinstance(event, BuildingSearched | StashFound) and event.member_id == member.id and event.found
    ]
    things: Counter[str] = Counter()
    for thing in (each for found in searches for each in found):
        things[thing.id] += thing.count
    made = f"Made {words.counted(finds, 'find')}"
    return f"{made}: {state.rules.amounts(things)}" if len(searches) == finds else made


def _name(state: State, member_id: int) -> str:
    return state.get(Member, member_id).name
