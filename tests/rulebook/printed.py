"""The tables, typed out from the written rules and not from the pack: a cell for each face of the die.

A cell is a list of `amount thing`. A list of cells in a cell's place is a D6 that is rolled next.
"""

PISTOL, HAND = "pistol, D4 pistol-ammo", "hand-weapon"
HEAVY_PISTOL = "heavy-pistol, D4 heavy-pistol-ammo"
SHOTGUN, RIFLE = "shotgun, D4 shotgun-ammo", "rifle, D4 rifle-ammo"
MACHINE_PISTOL, SMG = "machine-pistol, D4 machine-pistol-ammo", "smg, D4 smg-ammo"
ASSAULT_RIFLE = "assault-rifle, D4 assault-rifle-ammo"

AS_ON_13 = [PISTOL, PISTOL, HEAVY_PISTOL, SHOTGUN, MACHINE_PISTOL, SMG]
NOTHING = [""] * 3

TABLES = {
    "age": ["under-16"] * 2 + ["16-40"] * 5 + ["over-40"],
    "gender": ["male", "female"],
    "quality": ["green"] * 4 + ["average"] * 3 + ["veteran"],
    "background": ["no-background"] * 3 + ["it-expert", "mechanic", "police", "military", "hunter", "medic", "cook"],
    "skill": [
        *("fast", "fit", "strong", "clever", "leader", "teacher", "loner", "lucky"),
        ["stealthy-4", "stealthy-5"],
        ["coward"] * 3 + ["brave"] * 3,
    ],
    "equipment": [
        "2 food, 1 fuel, 1 any-ammo",
        "2 food, 2 fuel, 2 any-ammo",
        "3 food, 2 fuel, 2 any-ammo",
        "3 food, 3 fuel, 3 any-ammo",
        [f"3 food, 3 fuel, {weapon}" for weapon in (PISTOL, PISTOL, PISTOL, HEAVY_PISTOL, SHOTGUN, RIFLE)],
        [f"3 food, 3 fuel, {weapon}" for weapon in AS_ON_13],
        "1 food, 4 fuel",
        "2 food, 4 fuel",
        "3 food, 5 fuel",
        "3 food, 2 med-pack",
        "4 food, 4 med-pack",
        [HEAVY_PISTOL, HEAVY_PISTOL, SHOTGUN, MACHINE_PISTOL, SMG, "isw, bipod, D4 assault-rifle-ammo"],
        AS_ON_13,
        "D4 grenade",
        "6 food",
        "bow-or-crossbow, D4 explosive-tip",
        "weapon-or-enhancement",
        "motorbike, 1 food, 2 fuel",
        "D4 claymore",
        "agreed-heavy-weapon, D4 ammo",
    ],
    "building": ["residential"] * 4 + ["office", "supermarket", "garage", "gun-shop", "medical", "restaurant"],
    "find.residential": [
        *NOTHING,
        *("1 food", "2 food", "2 food, hand-weapon", PISTOL, "survivor", "survivor, 2 food", "2 survivor"),
    ],
    "find.office": [
        *NOTHING,
        *("1 food", "1 food, 1 it", "2 it", "2 food, 2 it", "survivor", "survivor, 1 it", "survivor, D4 it"),
    ],
    "find.supermarket": [
        *NOTHING,
        *("1 food", "2 food", "3 food", "D6 food", "survivor", "D6 food", "survivor, D6 food"),
    ],
    "find.garage": [*NOTHING, "1 fuel", "", "1 mech", "D4 mech", "survivor", "motorbike, D4 fuel", "car, D4 fuel"],
    "find.gun-shop": [
        *NOTHING,
        "D4 standard-ammo",
        "D4+2 standard-ammo",
        [PISTOL] * 5 + [HEAVY_PISTOL],
        ["pistol, D6 pistol-ammo"] * 5 + ["heavy-pistol, D6 heavy-pistol-ammo"],
        *("survivor", "long-arm", "gun-shop-prize"),
    ],
    "find.medical": [
        *NOTHING,
        *("1 med-pack", "3 med-pack, 1 food", "2 med-pack, 1 food", "1 med-pack, hand-weapon", "survivor"),
        *("survivor, 2 med-pack", "survivor, 2 med-pack"),
    ],
    "find.restaurant": [
        *NOTHING,
        *("1 food", "hand-weapon, 2 food", "D4 food", "D4 food, 1 it", "survivor"),
        *("survivor, 2 food", "survivor, 2 food"),
    ],
    "spawn": ["D4 zombie", "D6 zombie", "D4+D4 zombie", "D4+D6 zombie", "D6+D6 zombie", "D6+D6+D6 zombie"],
}

_CIVILIAN, _WORKER = ["", "", "", HAND, HAND, PISTOL], ["", "", HAND, HAND, HAND, PISTOL]
# The weapon's D6, and then the armour's if there is one.
BACKGROUNDS = {
    "no-background": [_CIVILIAN],
    "it-expert": [_CIVILIAN],
    "mechanic": [_WORKER],
    "police": [
        [HAND, PISTOL, PISTOL, PISTOL, f"{HAND}, {PISTOL}", MACHINE_PISTOL],
        ["", "", "", "padded-armour", "padded-armour", "flak-armour"],
    ],
    "military": [
        [ASSAULT_RIFLE] * 3 + [MACHINE_PISTOL] * 2 + ["heavy-weapon"],
        ["", "", "flak-armour", "flak-armour", "flak-armour", "full-armour"],
    ],
    "hunter": [["bow-or-crossbow, scope"] * 2 + [SHOTGUN] + [f"{RIFLE}, scope"] * 2 + [ASSAULT_RIFLE]],
    "medic": [_CIVILIAN],
    "cook": [_WORKER],
}

BUILDINGS = ["residential", "office", "supermarket", "garage", "gun-shop", "medical", "restaurant"]
ROW_FIVE = {
    "garage-fuel": [
        *("2 food", "1 food, 1 it", "2 food", "2 fuel"),
        *("D4+2 standard-ammo", "3 med-pack, 1 food", "hand-weapon, 2 food"),
    ],
    "seven-cells": [
        *("2 food", "1 food, 1 it", "2 food", "D4+2 standard-ammo"),
        *("3 med-pack", "1 food, hand-weapon", "2 food"),
    ],
}
