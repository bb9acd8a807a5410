"""Suggesting names, and telling namesakes apart. Names are drawn through `ask`, so a replay suggests the same ones."""

from collections.abc import Collection, Iterable
from functools import cache
from itertools import count

import msgspec
from sqlalchemy import bindparam, select

from zcampaign.campaign.models import Gang, Member, Vehicle
from zcampaign.campaign.state import State
from zcampaign.dice.ask import Ask
from zcampaign.rulebook.files.loading import DATA

_CALLED = select(Member.name).where(Member.name.startswith(bindparam("first")))
_VEHICLES = select(Vehicle.name)


@cache
def _lists() -> dict[str, list[str]]:
    return msgspec.toml.decode((DATA / "names.toml").read_bytes(), type=dict[str, list[str]])


def for_person(state: State, ask: Ask, gang: Gang, gender: str) -> str:
    """One that nobody in the campaign has had. Gang mates get different first names, while there are any left."""
    lists, mates = _lists(), [member.name for member in gang.members]
    given = lists[gender] if gender in ("male", "female") else lists["male"] + lists["female"]
    first = _unused(ask.draw("name:given", given), given, {name.split()[0].casefold() for name in mates})
    drawn = f"{first} {ask.draw('name:family', lists['family'])}"
    taken = [*mates, *state.session.scalars(_CALLED, {"first": first})]
    return _unique(drawn, [f"{first} {family}" for family in lists["family"]], taken)


def for_thing(ask: Ask, kind: str, taken: Iterable[str]) -> str:
    names = _lists()[kind]
    return _unique(ask.draw(f"name:{kind}", names), names, taken)


def for_vehicle(state: State, ask: Ask, gang: Gang) -> str:
    own = [vehicle.name for vehicle in gang.vehicles]  # some may not have been written yet
    return for_thing(ask, "vehicle", [*own, *state.session.scalars(_VEHICLES)])


def familiar(name: str) -> str:
    """The first name alone, if it is known to be one: “Cal” for Cal Frost, but not “Big” for Big Dave."""
    first = name.partition(" ")[0]
    return first if first in _lists()["male"] or first in _lists()["female"] else name


def told_apart(member: Member) -> str:
    """Their name for a list to pick from. A later namesake in the gang has a number: “Walt (2)”."""
    return _numbered(member, member.gang.members)


def vehicle_told_apart(vehicle: Vehicle) -> str:
    return _numbered(vehicle, vehicle.gang.vehicles)


def _numbered(named: Member | Vehicle, among: Iterable[Member | Vehicle]) -> str:
    name = named.name
    namesakes = [each for each in among if each.name == name]
    return name if namesakes[0] is named else f"{name} ({namesakes.index(named) + 1})"


def _unique(drawn: str, names: list[str], taken: Iterable[str]) -> str:
    folded = {name.casefold() for name in taken}
    name = _unused(drawn, names, folded)
    tries = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(name for name in tries if name.casefold() not in folded)


def _unused(drawn: str, names: list[str], folded: Collection[str]) -> str:
    at = names.index(drawn)
    return next((name for name in names[at:] + names[:at] if name.casefold() not in folded), drawn)
