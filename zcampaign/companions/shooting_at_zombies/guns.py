"""What a ganger holds, how many rounds are left in it, and what they may still do with it this turn."""

from msgspec import Struct

from zcampaign.campaign.models import Kit, Loot, Member
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.companions.shooting_at_zombies import ID
from zcampaign.companions.shooting_at_zombies.difficulty import shooting, weapon_named
from zcampaign.play.gangs import abilities
from zcampaign.play.table import items, loot
from zcampaign.play.upkeep import loadout


class Guns(Struct, frozen=True):
    """One ganger's guns, as they stood on a turn of a day's game."""

    day: int
    turn: int
    spent: dict[str, int] = {}  # the rounds gone from each weapon
    fired: str = ""  # the weapon that they have used this turn
    shots: int = 0  # this turn
    reloaded: tuple[str, ...] = ()  # this turn


GUNS = RecordStore(f"{ID}.guns", Guns)  # by member


def guns_of(state: State, member: Member) -> Guns:
    """What was saved in an earlier turn or game is left out here, so that ending one has nothing to reset."""
    turn, kept = state.game.turn if state.game else 0, GUNS.get(state, member.id)
    if not kept or kept.day != state.day:
        return Guns(state.day, turn)
    return kept if kept.turn == turn else Guns(state.day, turn, kept.spent)


def rounds_left(state: State, guns: Guns, weapon: str) -> int:
    return weapon_named(state.rules, weapon).capacity - guns.spent.get(weapon, 0)


def why_not_carried(state: State, member: Member, weapon: str) -> str:
    name = weapon_named(state.rules, weapon).name
    return "" if piece_for(state, member, weapon) else f"{member.name} carries no {name}."


def why_not_fire(state: State, guns: Guns, weapon: str) -> str:
    gun = weapon_named(state.rules, weapon)
    if guns.fired not in ("", weapon):
        return f"One weapon a turn: the {weapon_named(state.rules, guns.fired).name} has been fired."
    if weapon in guns.reloaded:
        return f"The {gun.name} was reloaded this turn."
    if rounds_left(state, guns, weapon) < 1:
        return f"The {gun.name} is empty."
    return f"The {gun.name} fires once a turn." if guns.shots and gun.further_shot is None else ""


def why_not_reload(state: State, guns: Guns, weapon: str) -> str:
    name = weapon_named(state.rules, weapon).name
    if not guns.spent.get(weapon):
        return f"The {name} is full."
    return f"The {name} was fired this turn." if guns.fired == weapon else ""


def ranged_weapons(state: State, member: Member) -> list[Kit | Loot]:
    """Their own, and those that they have found in this game. Any whose ammo is paid for come first."""
    found = [find for find in loot.carried(state, member.gang) if find.member is member]
    things: list[Kit | Loot] = [*abilities.kit_of(member.gang, member), *found]
    ranged = [thing for thing in things if thing.item in state.rules.items and state.rules.items[thing.item].ammo]
    return sorted(ranged, key=lambda thing: not loadout.is_loaded(state, thing))


def shoots_as(state: State, piece: Kit | Loot) -> str:
    """The companion's weapon that it counts as, or nothing if it counts as none of them."""
    return next((id for id, weapon in shooting(state.rules).weapons.items() if piece.item in weapon.items), "")


def piece_for(state: State, member: Member, weapon: str) -> Kit | Loot | None:
    """What they fire as this weapon: a quiet one of its kind, any of its kind, or else one that is of no kind."""
    held = ranged_weapons(state, member)
    own = [piece for piece in held if shoots_as(state, piece) == weapon]
    quiet = [piece for piece in own if items.is_quiet(state, piece)]
    return next(iter(quiet or own or [piece for piece in held if not shoots_as(state, piece)]), None)
