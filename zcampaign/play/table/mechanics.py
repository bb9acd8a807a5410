"""What mechanics do besides repairs: hot-wiring, stripping, and building a flamethrower."""

from zcampaign import limits, words
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Loot, Member, Vehicle
from zcampaign.campaign.state import State
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import abilities, gains, names, vehicles
from zcampaign.play.table import events, loot, taking_part
from zcampaign.play.table.sides import track_of
from zcampaign.rulebook.pack import Effect
from zcampaign.rulebook.rolling import Found
from zcampaign.rulebook.rules import MECH

_NUMBERS_OFFERED = 6


def why_no_strip(state: State, vehicle_id: int) -> str:
    vehicle = state.get(Vehicle, vehicle_id)
    if vehicle.wreck:
        return f"{vehicle.name} has already been stripped."
    return "" if _able(state, vehicle.gang, "mechanic") else "Only a mechanic can strip a vehicle."


def why_no_flamethrower(state: State, vehicle_id: int) -> str:
    vehicle = state.get(Vehicle, vehicle_id)
    cost = state.rules.numbers.flamethrower_mech
    if vehicle.wreck or vehicle.flamethrower:
        return f"{vehicle.name} {'is a wreck' if vehicle.wreck else 'already has one'}."
    if not _able(state, vehicle.gang, "mechanic"):
        return "Only a mechanic can build a flamethrower."
    have = ledger.stock(vehicle.gang, MECH)
    return "" if have >= cost else f"A flamethrower takes {cost} MECH, and {vehicle.gang.name} have {have}."


@rule("build_flamethrower", why_not=why_no_flamethrower)
def build_flamethrower(play: Play, vehicle_id: int) -> str:
    vehicle = play.get(Vehicle, vehicle_id)
    ledger.enter(play, vehicle.gang, MECH, -play.rules.numbers.flamethrower_mech, f"Flamethrower on {vehicle.name}")
    vehicle.flamethrower = True
    play.record(events.FlamethrowerBuilt(vehicle.gang_id, vehicle.id, play.rules.numbers.flamethrower_mech))
    return f"flamethrower on {vehicle.name}"


@rule("strip_own_vehicle", why_not=why_no_strip)
def strip_own_vehicle(play: Play, vehicle_id: int) -> str:
    vehicle = play.get(Vehicle, vehicle_id)
    mechanic = _able(play, vehicle.gang, "mechanic")[0]  # first, since they may lose their seat with the vehicle
    vehicles.make_wreck(play, vehicle)
    return _strip(play, mechanic, events.AnyVehicle(vehicle.id))


def why_no_strip_at_table(state: State, gang_id: int) -> str:
    gang = taking_part.gang_able_to_act(state, gang_id)
    return "" if _able(state, gang, "mechanic") else f"{gang.name} have no mechanic standing to strip a vehicle."


@rule("strip_vehicle", why_not=why_no_strip_at_table)
def strip_vehicle(play: Play, gang_id: int) -> str:
    """At the table: a vehicle of the scenery, one found in this game, or one of the gang's own."""
    gang = taking_part.acting_gang(play, gang_id)
    mechanic = _choose_able(play, gang, "mechanic")
    rules = play.rules
    found = [find for find in loot.carried(play, gang) if find.item in rules.catalogue("vehicle")]
    options: list[tuple[int | Loot | Vehicle, Option]] = [
        *_scenery(play),
        *((find, Option(f"found-{find.id}", f"The {rules.name(find.item)} found")) for find in found),
        *(
            (own, Option(f"own-{own.id}", names.vehicle_told_apart(own), "their own"))
            for own in gang.vehicles
            if not own.wreck
        ),
    ]
    detail = f"{rules.numbers.strip_ap} AP for {rules.numbers.strip_mech} MECH, once a vehicle. It is then a wreck."
    target = play.ask.choose("strip-which", f"{mechanic.name} strips which vehicle?", options, detail)
    if isinstance(target, Vehicle):
        vehicles.make_wreck(play, target)
        return _strip(play, mechanic, events.AnyVehicle(target.id))
    if isinstance(target, Loot):
        play.table().loot.remove(target)
        return _strip(play, mechanic, events.AnyVehicle(item=target.item))
    play.table().spent_vehicles = [*play.table().spent_vehicles, target]
    return _strip(play, mechanic, events.AnyVehicle(number=target))


def why_no_hot_wire(state: State, gang_id: int) -> str:
    gang = taking_part.gang_able_to_act(state, gang_id)
    if not _able(state, gang, "hot-wire"):
        return f"{gang.name} have nobody standing who can hot-wire."
    return "" if state.rules.catalogue("vehicle") else "The catalogue has no vehicle."


@rule("hot_wire", why_not=why_no_hot_wire)
def hot_wire(play: Play, gang_id: int) -> str:
    gang = taking_part.acting_gang(play, gang_id)
    driver = _choose_able(play, gang, "hot-wire")
    number = play.ask.choose("hot-wire-which", f"{driver.name} hot-wires which vehicle?", _scenery(play))
    kinds = [
        (id, Option(id, play.rules.title(id), f"{play.rules.items[id].cost} fuel a day"))
        for id in play.rules.catalogue("vehicle")
    ]
    kind = play.ask.choose(f"vehicle-kind:{number}", f"What is vehicle {number}?", kinds)
    play.table().spent_vehicles = [*play.table().spent_vehicles, number]
    gains.carry(play, driver, [Found(kind)])
    play.record(events.HotWired(gang.id, driver.id, number, kind))
    return f"hot-wiring, {driver.name}"


def _strip(play: Play, mechanic: Member, vehicle: events.AnyVehicle) -> str:
    gang, what = mechanic.gang, vehicle.name(play)
    parts = max(
        0, play.ask_of(gang).roll("stripped-mech", play.rules.numbers.strip_mech, f"{mechanic.name}: MECH from {what}")
    )
    if parts and track_of(play, gang):
        gains.carry(play, mechanic, [Found(MECH, parts)])
        play.table().last_find = {"who": mechanic.name, "building": None, "things": {MECH: parts}}
    else:
        ledger.enter(play, gang, MECH, min(parts, limits.STOCK - ledger.stock(gang, MECH)), f"Stripping {what}")
    play.record(events.VehicleStripped(gang.id, mechanic.id, vehicle, parts))
    return f"stripping {what}"


def _scenery(play: Play) -> list[tuple[int, Option]]:
    """The players number the vehicles on the table as they do the buildings."""
    spent = play.table().spent_vehicles
    free = [number for number in range(1, len(spent) + _NUMBERS_OFFERED + 1) if number not in spent]
    return [(number, Option(str(number), f"Vehicle {number}", "on the table")) for number in free]


def _able(state: State, gang: Gang, effect: Effect) -> list[Member]:
    return abilities.who_can(state, abilities.standing(state, gang), effect)


def _choose_able(play: Play, gang: Gang, effect: Effect) -> Member:
    members = _able(play, gang, effect)
    return play.ask.choose(
        f"who:{effect}",
        f"{gang.name}: {words.listed((m.name for m in members), 'or')}?",
        abilities.as_options(play, members),
    )
