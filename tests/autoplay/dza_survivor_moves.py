"""Moves for the rules of a Darkest Zombie Apocalypse survivor."""

from zcampaign.companions.characters.scores import ABILITIES
from zcampaign.companions.dza.survivor.by_hand import WORKED_OUT, Written
from zcampaign.companions.dza.survivor.fighting.attacks import Aim
from zcampaign.companions.dza.survivor.fighting.harm import Blow
from zcampaign.companions.dza.survivor.fighting.talents import USABLE_FEATURES
from zcampaign.companions.dza.survivor.kit.carrying import Typed
from zcampaign.companions.dza.survivor.record import CONDITIONS, SURVIVORS

EDGES = ("normal", "advantage", "disadvantage")
GEAR = ("auto-carbine", "assault-rifle", "light-bullets", "riot-shield", "stab-proof-vest", "suppressor", "rations")
REMEDIES = ("medical-kit", "trauma-kit", "painkillers-strong")
TALENTS = ("cpr", "quick-fix", "first-aid", "rage", "sprint", "crack-shot", "slam", "defensive-instinct")


def who(p):
    return p.one(SURVIVORS.records.all(p.state))


def having(p, pick):
    """A survivor, and one of the things that `pick` finds on their sheet."""
    sheets = SURVIVORS.records.all(p.state)
    return p.random.choice([(id, each) for id, sheet in sheets.items() for each in pick(sheet)] or [(9999, 0)])


def item(p, wanted=lambda item: True):
    return having(p, lambda sheet: [each.id for each in sheet.items if wanted(each)])


def some_of(p, *gear):
    return item(p, lambda each: each.gear in gear)


def written(p):
    talents, wounds = p.some(TALENTS, 6), (p.some(["Arm"]), p.some(["Leg"]))
    return Written("alive", p.flag(), p.flag(0.2), (), ("Medicine", "Sewing kit"), (), talents, ("Panic",), *wounds, "")


def figure(p):
    paths = [*CONDITIONS, *WORKED_OUT, "hp.now", "scores.con", "exhaustion", "talent_slots", "cure_wait"]
    return ("stress", p.number(15, 40)) if p.flag(0.2) else (p.one(paths), p.number(0, 6))


DZA_SURVIVOR_MOVES = {
    **dict.fromkeys(
        ["check_survivor_stamina", "finish_survivor_shopping", "roll_survivor_death_save", "roll_survivor_initiative"],
        lambda p: (who(p),),
    ),
    **dict.fromkeys(["feed_survivor", "level_up_survivor", "settle_dead_survivor"], lambda p: (who(p), p.flag())),
    **dict.fromkeys(["drop_survivor_item", "hand_over_survivor_item", "notch_survivor_item"], item),
    "attack_as_survivor": lambda p: (
        *item(p, lambda each: each.quickdraw or each.gear in GEAR[:2]),
        Aim(p.number(5, 15), p.one(EDGES), p.one(["single", "burst", "spray"]), *(p.flag(0.2) for _ in range(4))),
    ),
    "award_survivor_xp": lambda p: (who(p), p.number(0, 900)),
    "cure_survivor_affliction": lambda p: (who(p), p.one(EDGES)),
    "end_survivor_talent": lambda p: tuple(each or "rage" for each in having(p, lambda sheet: sheet.active)),
    "fit_survivor_accessory": lambda p: some_of(p, "suppressor"),
    "gain_survivor_kit": lambda p: (who(p), p.one(GEAR + REMEDIES), p.flag(0.2), p.number(0, 20)),
    "heal_survivor": lambda p: (who(p), p.number(0, 9)),
    "hire_survivor_craftsman": lambda p: (*item(p), p.one(["repair", "upgrade", "restore"])),
    "hurt_survivor": lambda p: (
        who(p),
        Blow(p.number(1, 16), p.one(["", "piercing"]), *(p.flag(0.4) for _ in range(4))),
    ),
    "make_survivor": lambda p: (p.member(), p.one(["soldier", "scholar", "medic"]), p.one(["", "leader"]), None),
    "pass_survivor_time": lambda p: (who(p), p.one(["dawn", "noon", "dusk"])),
    "pick_survivor_quickdraw": lambda p: (*item(p), p.flag()),
    "reload_survivor_weapon": lambda p: (*some_of(p, *GEAR[:2], "revolver", "semi-auto-pistol"), p.flag(0.2)),
    "repair_survivor_item": lambda p: (*item(p, lambda each: each.notches), 10),
    "rest_survivor": lambda p: (who(p), p.one(["short", "sound", "broken", "sanctuary"])),
    "roll_survivor": lambda p: (p.member(),),
    "roll_survivor_check": lambda p: (who(p), p.one(ABILITIES), p.one(["", "Stealth"]), 12, p.one(EDGES), p.flag()),
    "roll_survivor_save": lambda p: (who(p), p.one(ABILITIES), 12, p.one(EDGES)),
    "set_survivor_figure": lambda p: (who(p), *figure(p)),
    "set_survivor_weather": lambda p: (who(p), p.number(0, 6), p.one(["hot", "cold"]), "night"),
    "stress_survivor": lambda p: (who(p), p.one(["minor", "monstrous"]), p.flag(0.3), p.flag(), p.one([0, 12])),
    "take_survivor_painkiller": lambda p: (*some_of(p, REMEDIES[2]), p.flag()),
    "tear_up_survivor": lambda p: (who(p),),
    "treat_with_survivor_kit": lambda p: (
        *some_of(p, *REMEDIES[:2]),
        p.one(["hit-die", "first-aid", "stabilise", "surgery", "medicine"]),
    ),
    "use_survivor_item": lambda p: item(p, lambda each: each.die),
    "use_survivor_talent": lambda p: tuple(
        each or "cpr" for each in having(p, lambda sheet: [*sheet.talents, *USABLE_FEATURES])
    ),
    "wear_survivor_item": lambda p: (*some_of(p, *GEAR[3:5]), p.flag(0.8)),
    "write_survivor_item": lambda p: (
        *item(p),
        Typed("Thing", p.number(1, 2), p.one([None, 9]), notches=p.number(0, 11)),
    ),
    "write_survivor_sheet": lambda p: (who(p), written(p)),
}
