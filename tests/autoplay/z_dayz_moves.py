"""Moves for Z-Dayz."""

from zcampaign.companions.z_dayz.character import SHEETS
from zcampaign.companions.z_dayz.creating import Choices
from zcampaign.companions.z_dayz.scene import scene_of

SCORES = {"str": 15, "dex": 13, "con": 14, "int": 12, "wis": 10, "cha": 8}
PLACES = ["left-leg", "dominant-arm", "body"]


def _who(p, fits=lambda sheet: True):
    return p.one(id for id, sheet in SHEETS.records.all(p.state).items() if fits(sheet))


def _skilled(p, skill):
    return _who(p, lambda sheet: sheet.skill == skill)


def _turned(p):
    return _who(p, lambda sheet: sheet.zed)


def _has(p, part):
    return p.one(
        [(id, each) for id, s in SHEETS.records.all(p.state).items() for each in getattr(s, part)] or [(0, "")]
    )


def _zed(p):
    return p.one(scene_of(p.state).foes) if p.flag(0.8) else _turned(p)


def _choices(p):
    skill = p.one(["medic", "musician", "metalsmith"])
    return Choices(SCORES, p.one(["hobo-dreams", "pack-mule"]), skill, p.one(["axe", "tomahawks"]))


Z_DAYZ_MOVES = {
    f"z_dayz_{name}": move
    for name, move in {
        **dict.fromkeys(["cure", "gather", "tear_up", "turn", "use_supplies"], lambda p: (_who(p),)),
        **dict.fromkeys(["damage", "heal", "sleep"], lambda p: (_who(p), p.number(1, 3))),
        **dict.fromkeys(["eat", "pack_food"], lambda p: (_who(p), p.one(["rice", "raw-fish"]), p.number(1, 5))),
        **dict.fromkeys(["hunt", "turn_back"], lambda p: (_turned(p),)),
        "add_zed": lambda p: (p.one(["zed", "zed", "alpha"]),),
        "amputate": lambda p: _has(p, "bites"),
        "attack": lambda p: (*_has(p, "weapons"), _zed(p), p.flag()),
        "attack_other": lambda p: (*_has(p, "weapons"), 10),
        "bitten": lambda p: (_who(p), p.one(PLACES)),
        "break_free": lambda p: p.one([(h.victim, key) for key, h in scene_of(p.state).holds.items()] or [(0, 0)]),
        "carry": lambda p: (_who(p), "hatchet", p.flag()),
        "check": lambda p: (_who(p), p.one(SCORES), "hard"),
        "create": lambda p: (p.member(), _choices(p)),
        "day_passes": lambda p: (p.gang(), p.number(0, 8), p.one([None, "standing"]), p.flag()),
        "hone": lambda p: (_skilled(p, "metalsmith"), *_has(p, "weapons")),
        "ice": lambda p: (_who(p), p.flag()),
        "mark": lambda p: (_who(p), p.one(["ill", "left-leg", "clarity"]), p.flag()),
        "perform": lambda p: (_skilled(p, "musician"),),
        "prey_on": lambda p: (_turned(p), _zed(p)),
        "recover_weapon": lambda p: _has(p, "weapons"),
        "roll_character": lambda p: (p.member(),),
        "set_figure": lambda p: (_who(p), p.one(["hp.now", "hp.most", "scores.con", "zed.eaten"]), p.number(0, 20)),
        "set_terrain": lambda p: (p.one(["open", "thicket"]),),
        "set_zed": lambda p: (_zed(p), p.number(0, 12)),
        "take_water": lambda p: (_who(p), p.one(["safe", "running"])),
        "time_passes": lambda p: (p.gang(), p.one([5, 5, 180])),
        "tourniquet": lambda p: (*_has(p, "bites"), p.flag()),
        "treat": lambda p: (_skilled(p, "medic"), _who(p)),
        "write": lambda p: (_who(p), "Red hat", ("rope", " ")),
        "zed_attacks": lambda p: (_zed(p), _who(p)),
    }.items()
}
