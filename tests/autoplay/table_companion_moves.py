"""Moves for what Shooting at Zombies and Night of the Dead do at the table."""

from zcampaign.campaign import models
from zcampaign.companions.shooting_at_zombies.difficulty import Aim
from zcampaign.companions.shooting_at_zombies.guns import GUNS

WEAPONS = ["pistol", "shotgun", "rifle"]


def _aim(p, member=None, weapon=None):
    target, band = p.one(["crawler", "thinker"]), p.one(["short", "long"])
    return Aim(member or p.member(), weapon or p.one(WEAPONS), target, band, p.flag(), p.flag(), p.flag())


def _reload(p):
    used = [(member, weapon) for member, guns in GUNS.all(p.state).items() for weapon in guns.spent]
    return _aim(p, *p.one(used or [()])), p.number(0, 3)


def _spawn(p):
    return p.id(models.Spawn, ~models.Spawn.placed)


TABLE_COMPANION_MOVES = {
    "meet_zombie_alone": lambda p: (p.id(models.Spawn, ~models.Spawn.placed, models.Spawn.zombies == 1), p.flag()),
    "name_risen_member": lambda p: (_spawn(p), p.member(), p.flag()),
    "pass_exposed_time": lambda p: (),
    "reload_firearm": _reload,
    "set_exposure_clock": lambda p: (p.one(["urban", "suburban", "rural", "empty"]), p.number(0, 3), p.flag()),
    "set_rounds_left": lambda p: (p.member(), p.one(WEAPONS), p.number(0, 2)),
    "shoot_at_zombie": lambda p: (_aim(p), p.number(0, 9)),
}
