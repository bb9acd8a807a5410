"""The gangs that a reading has found so far."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec import structs

from zcampaign import limits
from zcampaign.exchange.rosters.contents.faults import PastLimit
from zcampaign.exchange.rosters.text.plain import folded, quoted
from zcampaign.exchange.rosters.text.status import FIT, Status
from zcampaign.play.gangs.importing import NewGang, NewMember, NewVehicle
from zcampaign.rulebook.rolling import Found

MOST_PIECES = 50_000
_MOST_VEHICLES = 100


@dataclass(eq=False)
class Gang:
    name: str
    player: str = ""
    members: list[NewMember] = field(default_factory=list)
    stores: Counter[str] = field(default_factory=Counter)
    spare_kit: list[Found] = field(default_factory=list)
    vehicles: list[NewVehicle] = field(default_factory=list)
    base_stated: bool = False
    emblem: str = ""
    motto: str | None = None
    colour: int | None = None
    _living: int = 0
    _fit: dict[str, list[int]] = field(default_factory=dict)  # by name, their places among the members

    @property
    def is_empty(self) -> bool:
        return not (self.members or +self.stores or self.spare_kit or self.vehicles)

    def set_player(self, name: str) -> str:
        """Gives a remark if it has another already."""
        name = limits.check_name(name, "a player’s name", needed=False)
        self.player = self.player or name
        differs = name and folded(name) != folded(self.player)
        return f"{self.name} are played by {self.player}, so {quoted(name)} is not kept." if differs else ""

    def add_stock(self, item: str, amount: int) -> None:
        self.stores[item] = limits.check_number(self.stores[item] + amount, "a stock", limits.STOCK)

    def add_vehicle(self, vehicle: NewVehicle) -> None:
        limits.check_number(len(self.vehicles) + 1, "a gang’s vehicles", _MOST_VEHICLES)
        name = limits.check_name(vehicle.name, "a vehicle’s name", needed=False)
        self.vehicles.append(structs.replace(vehicle, name=name, notes=limits.check_note(vehicle.notes)))

    def add_member(self, member: NewMember) -> None:
        if not member.fate and self._living >= limits.MEMBERS:
            raise PastLimit(f"a gang can have {limits.MEMBERS} members at most.")
        if Status(member.fate, member.injured_days) == FIT:
            self._fit.setdefault(folded(member.details.name), []).append(len(self.members))
        if not member.fate:
            self._living += 1
        self.members.append(member)

    def has_fit(self, name: str) -> bool:
        return bool(self._fit.get(folded(name)))

    def set_status(self, name: str, status: Status) -> None:
        """Of the first fit member with that name."""
        at = self._fit[folded(name)].pop(0)
        self.members[at] = structs.replace(self.members[at], fate=status.fate, injured_days=status.injured_days)
        if status.fate:
            self._living -= 1

    def give(self, name: str, kit: Sequence[Found]) -> None:
        """To the first fit member with that name."""
        member = self.members[at := self._fit[folded(name)][0]]
        pieces = sum(thing.count for thing in (*member.kit, *kit))
        limits.check_number(pieces, "the pieces of one member’s kit", limits.PIECES)
        self.members[at] = structs.replace(member, kit=(*member.kit, *kit))

    def finished(self) -> NewGang:
        belongings = dict(+self.stores), tuple(self.spare_kit), tuple(self.vehicles), self.base_stated
        return NewGang(self.name, self.player, tuple(self.members), *belongings, self.emblem, self.motto, self.colour)


class Gangs:
    def __init__(self) -> None:
        self.by_name: dict[str, Gang] = {}
        self._pieces = 0

    def named(self, name: str) -> Gang:
        """It is founded if it is new."""
        name = limits.check_name(name, "a gang’s name")
        if folded(name) not in self.by_name and len(self.by_name) >= limits.GANGS:
            raise PastLimit(f"a campaign can have {limits.GANGS} gangs at most.")
        return self.by_name.setdefault(folded(name), Gang(name))

    def find(self, name: str) -> Gang | None:
        return self.by_name.get(folded(name))

    def with_fit(self, name: str) -> Gang | None:
        """If just one gang has a fit member of that name."""
        gangs = [gang for gang in self.by_name.values() if gang.has_fit(name)]
        return gangs[0] if len(gangs) == 1 else None

    def only(self) -> Gang | None:
        with_members = [gang for gang in self.by_name.values() if gang.members]
        return with_members[0] if len(with_members) == 1 else None

    def count_pieces(self, pieces: int) -> None:
        self._pieces += pieces
        if self._pieces > MOST_PIECES:
            raise PastLimit(f"a roster can have {MOST_PIECES:,} pieces of kit at most.")
