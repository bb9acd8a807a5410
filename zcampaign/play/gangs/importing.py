"""Adding the gangs of a roster that was kept elsewhere."""

import zlib
from typing import Literal

from msgspec import Struct, structs

from zcampaign import limits, words
from zcampaign.campaign.models import Gang
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import founding, gains, looks, members, vehicles
from zcampaign.play.gangs.events import GangFounded
from zcampaign.play.gangs.members import Details
from zcampaign.play.rules import house_rules
from zcampaign.play.wrap_up.events import MemberLost
from zcampaign.rulebook.pack import Item
from zcampaign.rulebook.rolling import Found


class NewMember(Struct, frozen=True):
    details: Details
    kit: tuple[Found, ...] = ()
    fate: Literal["dead", "gone"] | None = None
    injured_days: int | None = None  # still to miss after today; None when fit
    marks: tuple[str, ...] = ()  # the ids of their lasting wounds and advances


class NewVehicle(Struct, frozen=True):
    item: str
    name: str = ""  # one is suggested if it has none
    base: bool = False
    flamethrower: bool = False
    parked: bool = False
    wreck: bool = False
    notes: str = ""


class NewGang(Struct, frozen=True):
    name: str
    player: str
    members: tuple[NewMember, ...]
    stores: dict[str, int] = {}
    spare_kit: tuple[Found, ...] = ()
    vehicles: tuple[NewVehicle, ...] = ()
    base_stated: bool = False  # the roster has a Base column, so a gang with no base in it is not given one
    emblem: str = ""  # these three are suggested if they are not given
    motto: str | None = None
    colour: int | None = None  # a wish, since another gang may have it


class Mapping(Struct, frozen=True):
    """What a player said that a file's columns and words mean."""

    headings: tuple[str, ...]
    columns: dict[str, str]
    words: dict[str, str]


MAPPINGS = RecordStore("import.mappings", Mapping)


def why_no_import(state: State, source: str, arrivals: tuple[NewGang, ...], own_kit: dict[str, Item]) -> str:
    if not arrivals:
        return f"There is no gang to add from {source}."
    if (total := len(state.gangs()) + len(arrivals)) > limits.GANGS:
        return f"A campaign can have {limits.GANGS} gangs at most, and these would make {total}."
    if not own_kit.keys().isdisjoint(state.rules.entries):
        return "The catalogue has changed since the roster was read. Import it again."
    return ""


@rule("import_gangs", why_not=why_no_import)
def import_gangs(
    play: Play, source: str, arrivals: tuple[NewGang, ...], own_kit: dict[str, Item], mapping: Mapping | None = None
) -> str:
    """`own_kit` is what they carry that the catalogue lacks, by the ids that it is to have."""
    if own_kit:
        _add_to_catalogue(play, own_kit)
    for arrival, colour in zip(arrivals, looks.share_colours(play, [each.colour for each in arrivals]), strict=True):
        gang = founding.found_gang(play, arrival.name, arrival.player, "", with_base=not _has_base(play, arrival))
        founding.dress(play, gang, arrival.emblem, arrival.motto, colour)
        with play.adding_later():
            _add_vehicles(play, gang, arrival.vehicles)
            # The dead come first, so that they take no room from the living.
            for member in sorted(arrival.members, key=lambda each: not each.fate):
                _add_member(play, gang, member)
            things = [*(Found(item, amount) for item, amount in arrival.stores.items()), *arrival.spare_kit]
            gains.receive(play, gang, None, things, f"Imported from {source}", play.day)
        play.record(GangFounded(gang.id, sum(not member.fate for member in arrival.members), source))
    if mapping:
        MAPPINGS.put(play, zlib.crc32("|".join(mapping.headings).encode()), mapping)
    return f"importing {source}"


def _has_base(play: Play, arrival: NewGang) -> bool:
    """Every gang starts with a base, so one that lists only a bike is given one."""
    return arrival.base_stated or any(play.rules.item(vehicle.item).base for vehicle in arrival.vehicles)


def _add_vehicles(play: Play, gang: Gang, listed: tuple[NewVehicle, ...]) -> None:
    made = [vehicles.new_vehicle(play, gang, each.item, play.day, each.name) for each in listed]
    chosen = any(each.base for each in listed)
    for vehicle, each in zip(made, listed, strict=True):
        vehicle.flamethrower, vehicle.parked, vehicle.wreck = each.flamethrower, each.parked, each.wreck
        vehicle.notes = limits.check_note(each.notes)
        vehicle.base = each.base if chosen else vehicle.base
    if listed:
        vehicles.find_base(play, gang)


def _add_member(play: Play, gang: Gang, new: NewMember) -> None:
    member = members.new_member(play, gang, new.details, new.kit, "imported")
    if new.marks:
        member.marks = [id for id in new.marks if id in play.rules.entries]
    if new.fate:
        member.fate, member.fate_day = new.fate, play.day
        play.record(MemberLost(gang.id, play.id_of(member), new.fate, play.day))
    elif new.injured_days is not None:
        member.injured_until = play.day + limits.check_number(new.injured_days, "The days missed", limits.TURNS)


def _add_to_catalogue(play: Play, own_kit: dict[str, Item]) -> None:
    house = play.rules.house
    items = house.changes.get("items", {}) | own_kit
    house_rules.adopt(play, structs.replace(house, changes=house.changes | {"items": items}))
    play.note(f"House rule: the catalogue gains {words.listed(item.name for item in own_kit.values())}")
