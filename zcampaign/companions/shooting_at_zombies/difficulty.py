"""The targets and the weapons, and the DC of a shot."""

from msgspec import Struct

from zcampaign import words
from zcampaign.companions.entries import entry
from zcampaign.companions.shooting_at_zombies import ID
from zcampaign.rulebook.companions import data_of
from zcampaign.rulebook.pack import Entry, Named, Positive, Signed
from zcampaign.rulebook.rules import Rules


class Target(Named, frozen=True):
    dc: Signed


class Weapon(Named, frozen=True):
    capacity: Positive
    range_dc: tuple[Signed, Signed, Signed]
    damage: str  # a table
    items: tuple[str, ...]  # the weapons of the catalogue that shoot as this one
    further_shot: Signed | None = None  # added to the DC for each earlier shot; None if it fires once a turn


class Shooting(Entry, frozen=True):
    ranges: tuple[str, str, str]
    inactive: Signed
    friend_in_the_way: Signed
    reload_dc: Signed
    targets: dict[str, Target]
    weapons: dict[str, Weapon]
    kill: str = "Critical"  # a campaign whose update is held back by a house rule does not name it


class Aim(Struct, frozen=True):
    """All that the player picks for a shot."""

    member_id: int
    weapon: str
    target: str
    range: str
    inactive: bool = False
    friend_in_the_way: bool = False
    from_cover: bool = True  # matters only to a quiet weapon
    zombie_pack_id: int = 0  # with 0, a kill asks which


def shooting(rules: Rules) -> Shooting:
    return data_of(rules, ID, "shooting", Shooting)


def weapon_named(rules: Rules, weapon: str) -> Weapon:
    return entry(shooting(rules).weapons, weapon, "weapon")


def difficulty(rules: Rules, aim: Aim, earlier_shots: int) -> tuple[int, str]:
    """The DC, and its parts in words. It refuses a weapon, target or range that the rules do not have."""
    chart, weapon = shooting(rules), weapon_named(rules, aim.weapon)
    target = entry(chart.targets, aim.target, "target")
    changes = {
        f"{aim.range} range": entry(dict(zip(chart.ranges, weapon.range_dc, strict=True)), aim.range, "range"),
        "inactive": chart.inactive if aim.inactive else 0,
        "friend in the way": chart.friend_in_the_way if aim.friend_in_the_way else 0,
        words.counted(earlier_shots, "earlier shot"): (weapon.further_shot or 0) * earlier_shots,
    }
    parts = [f"{why} {words.signed(change)}" for why, change in changes.items() if change]
    return target.dc + sum(changes.values()), words.dotted(f"{target.name} {target.dc}", *parts)


def passes(nerve: int, dc: int) -> bool:
    return nerve >= dc
