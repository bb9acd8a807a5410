"""A ganger's deeds on a day. Corrections can be made only on the day itself, so an earlier day's are final."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Self

from msgspec import Struct, structs

from zcampaign.campaign.state import State, read_once
from zcampaign.engine.events import Dated, Event, happened
from zcampaign.play.table.events import BuildingSearched, GameStarted, MedPackUsed, VehicleStripped
from zcampaign.play.table.facts.events import StashFound
from zcampaign.play.table.gangers.events import DoorOpened
from zcampaign.play.table.objectives.events import ObjectiveMet, ObjectiveUnticked
from zcampaign.play.table.zombie_packs.events import ZombiesPutDown
from zcampaign.play.upkeep.events import LessonGiven
from zcampaign.play.wrap_up.events import (
    FindsCredited,
    FoundFit,
    Injured,
    LeftTable,
    LifeSaved,
    MemberLost,
    PaperPartyNamed,
    PartCorrected,
    WentDown,
)

KINDS: tuple[type[Event], ...] = (
    *(LeftTable, PartCorrected, BuildingSearched, StashFound, FindsCredited, ZombiesPutDown, ObjectiveMet),
    *(ObjectiveUnticked, MedPackUsed, DoorOpened, VehicleStripped, LessonGiven, Injured, FoundFit, MemberLost),
    *(GameStarted, WentDown, LifeSaved, PaperPartyNamed),
)


class Counts(Struct, frozen=True, omit_defaults=True):
    """Figures that add up from day to day. They are saved by name."""

    def __add__(self, other: Self) -> Self:
        return type(self)(*(a + b for a, b in zip(structs.astuple(self), structs.astuple(other), strict=True)))

    def __sub__(self, other: Self) -> Self:
        return type(self)(*(a - b for a, b in zip(structs.astuple(self), structs.astuple(other), strict=True)))

    def __bool__(self) -> bool:
        return any(structs.astuple(self))


class Deeds(Counts, frozen=True):
    games: int = 0  # each counts once the gang has left the table
    finds: int = 0  # searches and stashes that gave something
    zombies: int = 0
    objectives: int = 0
    lives_saved: int = 0
    doors: int = 0
    stripped: int = 0  # vehicles
    lessons_given: int = 0
    lessons_taken: int = 0
    injuries: int = 0


@read_once
def deeds_on(state: State, day: int) -> dict[int, Deeds]:
    """By member's id, for all gangs. Those who did nothing are left out."""
    return deeds_of_day(each.event for each in happened(state, *KINDS, first_day=day, last_day=day))


def deeds_by_day(state: State, first_day: int, last_day: int) -> dict[int, dict[int, Deeds]]:
    days = by_day(happened(state, *KINDS, first_day=first_day, last_day=last_day))
    return {day: deeds_of_day(events) for day, events in days.items()}


def by_day(dated: Iterable[Dated[Event]]) -> dict[int, list[Event]]:
    days: dict[int, list[Event]] = defaultdict(list)
    for day, _, event in dated:
        days[day].append(event)
    return days


def deeds_of_day(events: Iterable[Event]) -> dict[int, Deeds]:
    """From one day's events, oldest first."""
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    met: dict[tuple[int, str], int | None] = {}
    seen: dict[int, set[int]] = defaultdict(set)  # at the table, by gang; they played even if they were later hurt
    lost: set[int] = set()
    lost_before: set[int] = set()  # the game began
    for event in events:
        if isinstance(event, BuildingSearched | ZombiesPutDown | DoorOpened | WentDown) and event.member_id:
            seen[event.gang_id].add(event.member_id)
        match event:
            case GameStarted():
                lost_before = set(lost)
            case LeftTable():
                for member_id in seen[event.gang_id].union(set(event.member_ids) - (lost_before & lost)):
                    counts[member_id]["games"] = 1
            case PaperPartyNamed():
                for member_id in event.member_ids + event.sat_out_ids:
                    counts[member_id]["games"] = int(member_id in event.member_ids)
            case PartCorrected():
                counts[event.member_id]["games"] = int(event.played)
            case BuildingSearched(member_id=member_id) | StashFound(member_id=int(member_id)) if event.found:
                counts[member_id]["finds"] += 1
            case FindsCredited():
                counts[event.member_id]["finds"] += event.count
            case ZombiesPutDown(member_id=int(member_id)):
                counts[member_id]["zombies"] += event.count
            case ObjectiveMet():
                met[event.gang_id, event.objective] = event.member_id
            case ObjectiveUnticked():
                met.pop((event.gang_id, event.objective), None)
            case MedPackUsed(got_up=True) if event.patient_id != event.member_id:
                counts[event.member_id]["lives_saved"] += 1
            case LifeSaved():
                counts[event.member_id]["lives_saved"] += 1
            case DoorOpened(member_id=int(member_id)):
                counts[member_id]["doors"] += 1
            case VehicleStripped():
                counts[event.member_id]["stripped"] += 1
            case LessonGiven():
                counts[event.giver_id]["lessons_given"] += 1
                counts[event.learner_id]["lessons_taken"] += 1
            case Injured() | FoundFit() | MemberLost():
                counts[event.member_id]["injuries"] = int(isinstance(event, Injured))  # the day's last outcome stands
                (lost.add if isinstance(event, MemberLost) else lost.discard)(event.member_id)
    for member_id in filter(None, met.values()):
        counts[member_id]["objectives"] += 1
    return {id: Deeds(**count) for id, count in counts.items() if any(count.values())}
