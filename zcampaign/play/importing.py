"""Adding the gangs of a roster that was kept elsewhere."""

from typing import Literal

from msgspec import Struct, structs

from zcampaign import words
from zcampaign.errors import Refusal
from zcampaign.play import gangs, house_rules, members
from zcampaign.play.acting import Play, rule
from zcampaign.play.members import Details
from zcampaign.rulebook.pack import Item
from zcampaign.rulebook.rolling import Found


class NewMember(Struct, frozen=True):
    details: Details
    kit: tuple[Found, ...] = ()
    fate: Literal["dead", "gone"] | None = None
    injured_days: int | None = None  # still to miss after today; None when fit


class NewVehicle(Struct, frozen=True):
    item: str
    name: str = ""  # one is suggested if it has none
    base: bool = False
    flamethrower: bool = False
    parked: bool = False
    wreck: bool = False


class NewGang(Struct, frozen=True):
    name: str
    player: str
    members: tuple[NewMember, ...]
    stores: dict[str, int] = {}
    spare_kit: tuple[Found, ...] = ()
    vehicles: tuple[NewVehicle, ...] = ()  # with none at all, it gets the usual base
    notes: str = ""


@rule("import_gangs")
def import_gangs(play: Play, source: str, arrivals: tuple[NewGang, ...], own_kit: dict[str, Item]) -> str:
    """`own_kit` is what they carry that the catalogue lacks, by the ids that it is to have."""
    if not arrivals:
        raise Refusal(f"There is no gang to add from {source}.")
    if own_kit:
        _add_to_catalogue(play, own_kit)
    for arrival in arrivals:
        gang = gangs.found_gang(play, arrival.name, arrival.player, "")
        with play.adding_later():
            for member in arrival.members:
                members.new_member(play, gang, member.details, member.kit)
        size = words.counted(len(arrival.members), "member")
        play.note(f"{gang.name} join the convoy with {size}, imported from {source}", gang)
    return f"importing {source}"


def _add_to_catalogue(play: Play, own_kit: dict[str, Item]) -> None:
    if not own_kit.keys().isdisjoint(play.rules.entries):
        raise Refusal("The catalogue has changed since the roster was read. Import it again.")
    house = play.rules.house
    items = house.changes.get("items", {}) | own_kit
    house_rules.adopt(play, structs.replace(house, changes=house.changes | {"items": items}))
    play.note(f"House rule: the catalogue gains {words.listed(item.name for item in own_kit.values())}")
