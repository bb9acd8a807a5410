"""The shape of a scenario outside a campaign: as typed, as handed over in a file, or as a raid that ships."""

from functools import cache

import msgspec

from zcampaign.rulebook.loading import DATA
from zcampaign.rulebook.pack import Entry, Gain


class FixedBuilding(Entry, frozen=True):
    type: str
    name: str = ""
    loot: tuple[Gain, ...] = ()  # found by its first search, on top of what is rolled


class Draft(Entry, frozen=True):
    name: str
    brief: str = ""
    locals: str = ""
    facts: tuple[str, ...] | None = None  # None leaves a scenario's own as they are, and unseen
    orders: str = ""  # by which the players run the locals
    buildings: tuple[FixedBuilding, ...] = ()
    other_buildings: int = 8  # their types are rolled as usual


@cache
def raids() -> dict[str, Draft]:
    return msgspec.toml.decode((DATA / "raids.toml").read_bytes(), type=dict[str, Draft])
