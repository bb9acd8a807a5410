"""The targets and the weapons, and the DC of a shot."""

from msgspec import Struct

from zcampaign import words
from zcampaign.companions.entries import entry
from zcampaign.rulebook.companions import data_of
from zcampaign.rulebook.pack import Entry, Named, Positive, Signed
from zcampaign.rulebook.rules import Rules

ID = "shooting-at-zombies"


class Target(Named, frozen=True):
    dc: Signed


class Weapon(Named, frozen=True):
    capacity: Positive
    range_dc: tuple[Signed, Signed, Signed]
    damage: str  # a table
    items: tuple[str, ...]
    further_shot: Signed | None = None  # None for a weapon that fires once a turn


class Shooting(Entry, frozen=True):
    ranges: tuple[str, str, str]
    inactive: Signed
    friend_in_the_way: Signed
    reload_dc: Signed
    targets: dict[str, Target]
    weapons: dict[str, Weapon]


class Aim(Struct, frozen=True):
    """All that the player picks for a shot."""

    member_id: int
    weapon: str
    target: str
    range: str
    inactive: bool = False
    friend_in_the_way: bool = False
    from_cover: bool = True  # matters only to a quiet weapon


def shooting(rules: Rules) -> Shooting:
    return data_of(rules, ID, "shooting", Shooting)


def weapon_named(rules: Rules, weapon: str) -> Weapon:
    return entry(shooting(rules).weapons, weapon, "weapon")


def difficulty(rules: Rules, aim: Aim, earlier_shots: int) -> tuple[int, str]:
    """The DC, and its parts in words."""
    chart, weapon = shooting(rules), weapon_named(rules, aim.weapon)
    target = entry(chart.targets, aim.target, "target")
    changes = {
        f"{aim.range} range": entry(dict(zip(chart.ranges, weapon.range_dc, strict=True)), aim.range, "range"),
        "inactive": chart.inactive * aim.inactive,
        "friend in the way": chart.friend_in_the_way * aim.friend_in_the_way,
        words.counted(earlier_shots, "earlier shot"): (weapon.further_shot or 0) * earlier_shots,
    }
    parts = [f"{why} {words.signed(change)}" for why, change in changes.items() if change]
    return target.dc + sum(changes.values()), words.dotted(f"{target.name} {target.dc}", *parts)
