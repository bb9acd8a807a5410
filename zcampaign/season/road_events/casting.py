"""Who meets a need, and so who is named in an event. The parts are spread over the gangs."""

from collections.abc import Sequence

from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Member, Vehicle
from zcampaign.campaign.state import State
from zcampaign.play.gangs import abilities
from zcampaign.play.upkeep import paying
from zcampaign.rulebook.rules import Rules
from zcampaign.season.road_events.record import Cast, Memory, Role, memory_of
from zcampaign.season.road_events.shapes import AMMO, Need, RoadEvent

CHILD = "under-16"
OF_A_PERSON = ("background", "skill", "age", "quality")


def travelling(state: State) -> list[Gang]:
    """The gangs that an event can touch. One that is frozen neither pays nor gains."""
    state.read_parts(gangs := state.gangs(), "members", "vehicles", "stores")
    return [gang for gang in gangs if abilities.living(gang) and paying.pays_today(state, gang)]


def unhurt(state: State, gang: Gang) -> list[Member]:
    """With a seat for the game or without."""
    return [member for member in abilities.living(gang) if not abilities.is_injured(state, member)]


def ammo_pools(state: State, gang: Gang) -> list[str]:
    """Those that it has any of, the fullest first."""
    held = [item for item in ledger.stores(state, gang) if state.rules.items[item].kind == "ammo"]
    return sorted(held, key=lambda item: -ledger.stock(gang, item))


def held(state: State, gang: Gang, item: str) -> int:
    return sum(ledger.stock(gang, each) for each in (ammo_pools(state, gang) if item == AMMO else [item]))


def has_skill(rules: Rules, skills: Sequence[str], wanted: str) -> bool:
    """A skill with grades is named by its effect, as "stealthy" is."""
    return any(wanted == skill or wanted in rules.pack.skills[skill].effects for skill in skills)


class Casting:
    """The convoy as it stands, with the gang that has had the fewest parts first."""

    def __init__(self, state: State, shuffle: int = 0, memory: Memory | None = None) -> None:
        self._state, self._shuffle = state, shuffle
        self._memory = memory or memory_of(state)
        gangs = travelling(state)
        turned = gangs[shuffle % len(gangs) :] + gangs[: shuffle % len(gangs)] if gangs else []
        self.gangs = sorted(turned, key=lambda gang: self._memory.parts_played.get(gang.id, 0))

    def find(self, needs: Sequence[Need], *, besides: Role | None = None) -> Role | None:
        return next(filter(None, (self._role_in(gang, needs, besides) for gang in self.gangs)), None)

    def role_of(self, member: Member, needs: Sequence[Need] = ()) -> Role | None:
        """Someone who is remembered, if they are still with the convoy."""
        if member.fate or member.gang not in self.gangs:
            return None
        vehicle = next(iter(_vehicles(member.gang, needs)), None)
        return _role(member, vehicle)

    def anyone_in(self, gang: Gang) -> Role:
        return self._role_in(gang, (), None) or _role(abilities.living(gang)[0], next(iter(_vehicles(gang, ())), None))

    def for_options(self, event: RoadEvent, subject: Role) -> dict[str, Cast | None]:
        """By option id, and None for one that is closed. A gang that has a part goes to the back of the queue."""
        casts: dict[str, Cast | None] = {}
        self._to_the_back(subject)
        for option in event.options:
            helper = self.find(option.needs, besides=subject) if option.needs else subject
            casts[option.id] = Cast(subject, helper) if helper else None
            if helper and option.needs:
                self._to_the_back(helper)
        return casts

    def _to_the_back(self, role: Role) -> None:
        self.gangs.sort(key=lambda gang: gang.id == role.gang_id)

    def _role_in(self, gang: Gang, needs: Sequence[Need], besides: Role | None) -> Role | None:
        if not all(self._gang_meets(gang, need) for need in needs):
            return None
        people = [
            member
            for member in unhurt(self._state, gang)
            if not (besides and member.id == besides.member_id) and all(self._fits(member, need) for need in needs)
        ]
        # A child is given a part that is not written for one only if nobody else can take it.
        people = [member for member in people if member.age != CHILD] or people
        vehicle = next(iter(_vehicles(gang, needs)), None)
        return _role(people[self._shuffle % len(people)], vehicle) if people else None

    def _gang_meets(self, gang: Gang, need: Need) -> bool:
        match need.kind:
            case "stores":
                return held(self._state, gang, need.id) >= need.amount
            case "vehicle" | "spare-vehicle":
                return bool(_vehicles(gang, [need]))
            case "chose":
                return need.id in self._memory.chosen
        return True

    def _fits(self, member: Member, need: Need) -> bool:
        if need.kind == "skill":
            return has_skill(self._state.rules, member.skills, need.id)
        return need.kind not in OF_A_PERSON or getattr(member, need.kind) == need.id


def find_role(state: State, needs: Sequence[Need]) -> Role | None:
    return Casting(state).find(needs)


def _vehicles(gang: Gang, needs: Sequence[Need]) -> list[Vehicle]:
    """Those that meet the needs, the base first."""
    vehicles = sorted((each for each in gang.vehicles if not each.wreck), key=lambda each: not each.base)
    for need in needs:
        if need.kind in ("vehicle", "spare-vehicle"):
            vehicles = [each for each in vehicles if need.id in ("", each.item)]
        if need.kind == "spare-vehicle":
            vehicles = [each for each in vehicles if not each.base and each.id != _first_of(gang)]
    return vehicles


def _first_of(gang: Gang) -> int:
    """A gang with no base cannot spare the vehicle that it travels in."""
    return min((each for each in gang.vehicles if not each.wreck), key=lambda each: (not each.base, each.id)).id


def _role(member: Member, vehicle: Vehicle | None) -> Role:
    return Role(member.gang_id, member.id, vehicle.id, vehicle.name) if vehicle else Role(member.gang_id, member.id)
