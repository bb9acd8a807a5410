"""What each effect does. Each says what it really changed, since a gang can be short, or have nothing to lose."""

from collections.abc import Iterable, Iterator, Sequence

from zcampaign import limits
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Member, Vehicle
from zcampaign.campaign.state import State
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Call, Play, rule
from zcampaign.play.gangs import abilities, gains, vehicle_state, vehicles
from zcampaign.play.gangs.kit import new_kit
from zcampaign.play.gangs.survivors import roll_survivor
from zcampaign.play.upkeep import breakdowns, fuel
from zcampaign.play.wrap_up.events import Injured
from zcampaign.rulebook.rolling import Found
from zcampaign.rulebook.rules import FUEL
from zcampaign.season.renown.ledger import earn
from zcampaign.season.road.scouting import scout
from zcampaign.season.road.threat import change_threat
from zcampaign.season.road_events.casting import Casting, ammo_pools, held, unhurt
from zcampaign.season.road_events.record import Cast, Change, Role
from zcampaign.season.road_events.shapes import AMMO, Effect

RENOWN_CAUSE = "road"
_SHUFFLES = tuple(map(str, range(120)))  # it divides evenly among most numbers of gangs


def draw_shuffle(play: Play) -> int:
    return int(play.ask.draw("road-event-shuffle", _SHUFFLES))


def next_game_day(state: State) -> int:
    return state.day + 1 if state.game else state.day


def apply(
    play: Play, effects: Sequence[Effect], cause: str, cast: Cast | None = None, shuffle: int | None = None
) -> tuple[Change, ...]:
    """`cause` goes in the ledgers. With no cast, the gang that has had the fewest parts is the subject."""
    effects = [effect for effect in effects if not effect.is_void(play.rules)]
    if not effects:
        return ()
    casting = Casting(play, draw_shuffle(play) if shuffle is None else shuffle)
    if not cast and (role := casting.find(())):
        cast = Cast(role, role)
    return tuple(change for effect in effects for change in _apply(play, effect, cause, casting, cast))


def _apply(play: Play, effect: Effect, cause: str, casting: Casting, cast: Cast | None) -> Iterator[Change]:
    if effect.kind == "threat":
        change_threat(play, effect.amount)
        yield Change("threat", amount=effect.amount, day=next_game_day(play))
    elif effect.kind == "scout":
        if found := sum(bool(scout(play, None)) for _ in range(effect.amount)):
            yield Change("scouted", amount=found)
    elif cast:
        for role in _roles(effect, casting, cast):
            yield from _apply_to(play, effect, cause, role)


def _roles(effect: Effect, casting: Casting, cast: Cast) -> list[Role]:
    if effect.who in ("subject", "helper"):
        return [cast.subject if effect.who == "subject" else cast.helper]
    spared = cast.subject.gang_id if effect.who == "others" else 0
    return [casting.anyone_in(gang) for gang in sorted(casting.gangs, key=lambda gang: gang.id) if gang.id != spared]


def _apply_to(play: Play, effect: Effect, cause: str, role: Role) -> Iterable[Change]:
    gang = play.gang(role.gang_id)
    match effect.kind:
        case "gain":
            return _gain(play, gang, effect.item, effect.amount, cause)
        case "pay":
            short = held(play, gang, effect.item) < effect.amount
            paid = _pay(play, gang, effect.item, effect.amount, cause)
            if short and effect.otherwise:
                return [*paid, *_apply_to(play, Effect(effect.otherwise), cause, role)]
            return paid
        case "swap" if held(play, gang, effect.item) >= effect.amount:
            paid = _pay(play, gang, effect.item, effect.amount, cause)
            return [*paid, *_gain(play, gang, effect.for_item, effect.for_amount, cause)]
        case "survivor":
            return [_owe_traveller(play, gang, effect) for _ in range(effect.amount)]
        case "hurt":
            return _hurt(play, play.get(Member, role.member_id), effect.amount)
        case "lose-vehicle" if vehicle := _vehicle_of(gang, role):
            lost = Change("lost-vehicle", gang.id, vehicle.item, name=vehicle.name, day=vehicle.next_fuel)
            vehicles.abandon_vehicle(play, vehicle.id)
            return [lost]
        case "break" if vehicle := _vehicle_of(gang, role):
            return _break(play, vehicle, cause)
        case "renown":
            earn(play, gang, RENOWN_CAUSE, cause, effect.amount, key=cause)
            return [Change("renown", gang.id, amount=effect.amount)]
        case "later":
            return [Change("later", gang.id, effect.event, effect.amount, role.member_id)]
    return ()


def _gain(play: Play, gang: Gang, item: str, amount: int, cause: str) -> list[Change]:
    item = _pool_most_needed(play, gang) if item == AMMO else item
    entry = play.rules.item(item)
    if entry.is_stock:
        amount = min(amount, limits.STOCK - ledger.stock(gang, item))
        return [Change("stores", gang.id, item, amount)] if ledger.enter(play, gang, item, amount, cause) else []
    if entry.is_kit:
        return [Change("kit", gang.id, item, 1, new_kit(play, gang, None, Found(item)).id) for _ in range(amount)]
    found = [vehicles.new_vehicle(play, gang, item, next_game_day(play) + 1, origin="found") for _ in range(amount)]
    return [Change("vehicle", gang.id, item, 1, vehicle.id, vehicle.name) for vehicle in found]


def _pool_most_needed(state: State, gang: Gang) -> str:
    ammo = state.rules.catalogue("ammo")
    pools = [pool for pool in abilities.pools_needed(state.rules, abilities.kit_owned(gang)) if pool in ammo]
    return min(pools, key=lambda pool: ledger.stock(gang, pool) / pools.count(pool), default=ammo[0])


def _pay(play: Play, gang: Gang, item: str, amount: int, cause: str) -> list[Change]:
    """As much of it as the gang has."""
    changes = []
    for each in ammo_pools(play, gang) if item == AMMO else [item]:
        if paid := min(amount, ledger.stock(gang, each)):
            ledger.enter(play, gang, each, -paid, cause)
            changes.append(Change("stores", gang.id, each, -paid))
            amount -= paid
    return changes


def _hurt(play: Play, member: Member, games: int) -> list[Change]:
    """A gang's last fit member is spared, so that an event never keeps a player from the table."""
    until = next_game_day(play) + games - 1
    if member.injured_until >= until or not set(unhurt(play, member.gang)) - {member}:
        return []
    member.injured_until = until
    play.record(Injured(member.gang_id, member.id, games, until, False))
    return [Change("hurt", member.gang_id, amount=games, row_id=member.id)]


def _vehicle_of(gang: Gang, role: Role) -> Vehicle | None:
    return next((vehicle for vehicle in gang.vehicles if vehicle.id == role.vehicle_id), None)


def _break(play: Play, vehicle: Vehicle, cause: str) -> list[Change]:
    """It burns the day's fuel like any that breaks down, so it is all one whether upkeep came first."""
    gang, day = vehicle.gang, next_game_day(play)
    unfuelled = vehicle in fuel.unfuelled(play, gang) or (day > play.day and not vehicle_state.is_parked(vehicle))
    burnt = _pay(play, gang, FUEL, play.rules.items[vehicle.item].cost, cause) if unfuelled else []
    vehicle.condition, vehicle.condition_day, vehicle.next_fuel = "broken", day, max(vehicle.next_fuel, day + 1)
    if to_settle.owed(play, gang, "breakdown"):
        breakdowns.owe_next_step(play, gang)
    return [Change("broken", gang.id, vehicle.item, int(not unfuelled), vehicle.id, vehicle.name), *burnt]


def _owe_traveller(play: Play, gang: Gang, effect: Effect) -> Change:
    call = Call(meet_traveller, gang.id, play.day, effect.age, effect.gender, effect.background)
    row = to_settle.owe(play, "survivor", "Meet the survivor from the road", call, gang)
    return Change("survivor", gang.id, amount=1, row_id=play.id_of(row))


@rule("meet_traveller")
def meet_traveller(play: Play, gang_id: int, found_day: int, age: str, gender: str, background: str) -> str:
    """A survivor of whom the story has already said something. The rest is rolled."""
    gang = play.gang(gang_id)
    survivor = roll_survivor(play, play.ask_of(gang), gang, "Survivor", age=age, gender=gender, background=background)
    return f"{'taking in' if gains.ask_to_join(play, gang, survivor, found_day) else 'declining'} {survivor.name}"
