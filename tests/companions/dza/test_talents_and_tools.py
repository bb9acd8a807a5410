"""Talents, fittings and tools in the rolls that they name. The figures are those of the published rules."""

import pytest

from tests.companions.dza.survivors import Tested
from zcampaign.companions.dza.survivor import boons, checks
from zcampaign.companions.dza.survivor.by_hand import set_survivor_figure
from zcampaign.companions.dza.survivor.fighting.attacks import UNARMED, Aim, Weapon, attack_as_survivor
from zcampaign.companions.dza.survivor.fighting.harm import Blow, hurt_survivor, roll_survivor_death_save
from zcampaign.companions.dza.survivor.fighting.talents import use_survivor_talent
from zcampaign.companions.dza.survivor.health.rests import rest_survivor
from zcampaign.companions.dza.survivor.kit import guns, wear
from zcampaign.errors import Refusal

CLUB, KNIFE, PISTOL = 1, 2, 3


def using(club, talent, dice=(), **fields):
    gear = ["club", "hunting-knife", "semi-auto-pistol d10"]
    ida = Tested(club, gear=gear, talents=[talent, "rage"], talent_slots=2, **fields)
    ida.do(use_survivor_talent, talent, dice=dice)
    return ida


@pytest.mark.parametrize(
    ("talent", "level", "weapon", "dice", "damage"),
    [
        ("clobber", 1, UNARMED, [10, 8], "8 bludgeoning"),
        ("clobber", 5, UNARMED, [10, 8, 7], "15 bludgeoning"),
        ("forceful-kick", 1, UNARMED, [10, 6, 5], "12 bludgeoning"),
        ("fierce-strike", 1, CLUB, [10, 4, 6, 5], "15 bludgeoning"),
        ("fierce-strike", 1, CLUB, [20, 1, 1, 6, 6, 6, 6], "26 bludgeoning"),
        ("slam", 1, KNIFE, [10, 10, 9, 8], "27 bludgeoning"),
        ("crush-the-dead", 1, CLUB, [10, "yes", 1, "no", "no", 8], "9 bludgeoning"),
        ("crush-the-dead", 5, CLUB, [10, "yes", 1, "no", "yes", 12, 11], "24 bludgeoning"),
        ("crush-the-dead", 1, CLUB, [10, "yes", 1, "yes"], "1 bludgeoning"),
        ("sneak-attack", 3, KNIFE, [10, "yes", 4, 6, 6], "16 piercing"),
        ("rapid-fire", 4, PISTOL, [10, 1, 1, "yes", 10, 9, 5], "11 piercing"),
    ],
)
def test_a_talent_that_strikes_goes_with_one_attack(club, talent, level, weapon, dice, damage):
    ida = using(club, talent, level=level)
    assert f"for {damage}" in ida.do(attack_as_survivor, weapon, Aim(8), dice=dice)
    assert ida.sheet.active == []


def test_a_talent_waits_for_a_weapon_that_suits_it_and_sneak_attack_for_an_opening(club):
    ida = using(club, "sneak-attack")
    assert "for 4 " in ida.do(attack_as_survivor, CLUB, Aim(8, "advantage"), dice=[10, 10, 4])
    assert "for 4 " in ida.do(attack_as_survivor, KNIFE, Aim(8, "disadvantage"), dice=[10, 10, 4])
    assert "for 10 " in ida.do(attack_as_survivor, KNIFE, Aim(8, "advantage"), dice=[10, 10, 4, 6])


def test_hunters_mark_adds_a_d6_to_every_weapon_hit_and_helps_to_track_until_a_rage(club):
    ida = using(club, "hunters-mark", level=6)
    for _ in range(2):
        assert "for 10 " in ida.do(attack_as_survivor, CLUB, Aim(8), dice=[10, "yes", 4, 6])
    assert "for 1 " in ida.do(attack_as_survivor, UNARMED, Aim(8), dice=[10])
    ida.do(rest_survivor, "short")  # it lasts 8 hours from use level 3
    tracking = "wis", "Survival", 15, "normal", False, "hunters-mark.0"
    assert "passes" in ida.do(checks.roll_survivor_check, *tracking, dice=[2, 15])
    ida.do(use_survivor_talent, "rage")
    assert ida.sheet.active == ["rage"]


def test_restrain_adds_the_talent_save_dc(club):
    ida = Tested(club, talents=["restrain"], talent_slots=1)
    ida.do(set_survivor_figure, "talent_dc", 12)
    assert "come to 20" in ida.do(use_survivor_talent, "restrain", dice=[8])


def test_leadership_adds_a_d4_to_the_attacks_and_saves_of_three(club):
    walt, bo, cy = Tested(club, "Walt"), Tested(club, "Bo", hp=0), Tested(club, "Cy")
    using(club, "leadership", dice=[(str(walt.id), str(bo.id))])
    assert "a hit" in walt.do(attack_as_survivor, UNARMED, Aim(12), dice=[6, 4])
    assert "passes" in walt.do(checks.roll_survivor_save, "wis", 10, "normal", dice=[6, 4])
    assert "fails" in walt.do(checks.roll_survivor_check, "wis", "", 10, "normal", dice=[9])
    assert "holds on" in bo.do(roll_survivor_death_save, dice=[7, 3])
    with pytest.raises(Refusal, match="1 to 3 people"):
        using(club, "leadership", dice=[tuple(map(str, (walt.id, bo.id, cy.id, 4)))])


@pytest.mark.parametrize(("talent", "sides"), [("encouragement", 4), ("lookout", 4), ("inspiring-word", 6)])
def test_a_lent_die_is_offered_when_it_can_help_and_spent_once(club, talent, sides):
    walt = Tested(club, "Walt")
    using(club, talent, [] if talent == "inspiring-word" else [str(walt.id)], archetype="leader", level=3)
    roll = (checks.roll_survivor_save, "wis") if talent == "lookout" else (checks.roll_survivor_check, "wis", "")
    assert "fails" in walt.do(*roll, 12, "normal", dice=[11 - sides])
    assert "fails" in walt.do(*roll, 12, "normal", dice=[11, "keep"])
    assert "passes" in walt.do(*roll, 12, "normal", dice=[12 - sides, "add", sides])
    assert walt.sheet.active == []


def test_sweet_talk_and_empathy_give_advantage(club):
    ida = using(club, "sweet-talk", archetype="leader", level=7)
    assert "passes" in ida.do(checks.roll_survivor_check, "cha", "", 15, "normal", dice=[2, 15])
    assert ida.figures.edge("save", "cha") == "normal"
    ida.do(use_survivor_talent, "empathy", dice=[3, "lost"])
    assert ida.figures.edge("attack") == "normal"
    ida.do(use_survivor_talent, "empathy", dice=[15, "won"])
    assert ida.figures.edge("attack") == "advantage"


def test_duck_and_cover_halves_only_attacks(club):
    ida = using(club, "duck-and-cover")
    assert "takes 2 " in ida.do(hurt_survivor, Blow(4, "bludgeoning"))
    assert "takes 4 " in ida.do(hurt_survivor, Blow(4, "bludgeoning", attack=False))


@pytest.mark.parametrize(
    ("scope", "value", "feet"),
    [("scope-thermal", 17.5, 120), ("scope-thermal-4", 22.5, 160), ("scope-thermal-8", 30, 240)],
)
def test_a_thermal_scope_has_a_zoom_and_a_battery(club, scope, value, feet):
    ida = Tested(club, gear=["carbine d12", scope, "battery"])
    ida.do(guns.fit_survivor_accessory, 2)
    assert (Weapon(ida.figures, 1).range, ida.figures.lists.gear[scope].value) == ((feet, 320), value)
    assert "flat battery" in ida.do(attack_as_survivor, 1, Aim(20), dice=[2, 1, 5])
    ida.do(guns.change_survivor_battery, 2)
    assert [item.flat for item in ida.sheet.items] == [False, False]


def test_a_calibre_kit_trades_ammo_for_damage(club):
    """The rules' own example is the assault rifle."""
    ida = Tested(club, gear=["assault-rifle d20", "calibre-change-kit", "calibre-change-kit-down"])
    ida.do(guns.fit_survivor_accessory, 2)
    rifle, pile = Weapon(ida.figures, 1), ida.sheet.items[-1]
    assert (rifle.gear.damage, rifle.gear.magazine, rifle.item.die) == ("2d10", "d12", "d12")
    assert (pile.name, pile.die, pile.loose) == ("Medium bullets", "d8", 1)  # 30 rounds, less 20
    ida.do(guns.fit_survivor_accessory, 2)
    ida.do(guns.fit_survivor_accessory, 3)
    rifle = Weapon(ida.figures, 1)
    assert (rifle.gear.damage, rifle.gear.magazine, rifle.gear.ammo, rifle.item.die) == (
        "2d6",
        "2d20",
        "Light bullets",
        "",
    )


@pytest.mark.parametrize(
    ("gear", "ability", "skill", "dice", "said"),
    [
        ("sledgehammer", "str", "Athletics", [10], "10 +5 = 15, needing 15 Sledgehammer is heard 45 feet"),
        ("metal-detector", "int", "Investigation", [2, 15], "passes"),
        ("pocket-knife", "dex", "Sleight of Hand", [2, 15], "passes"),
        ("holster-concealed", "dex", "Sleight of Hand", [2, 15], "passes"),
    ],
)
def test_kit_helps_with_its_own_checks(club, gear, ability, skill, dice, said):
    ida = Tested(club, gear=[gear])
    assert said in ida.do(checks.roll_survivor_check, ability, skill, 15, "normal", False, "1.0", dice=dice)
    with pytest.raises(Refusal, match="no help"):
        ida.do(checks.roll_survivor_check, "cha", "Deception", 15, "normal", False, "1.0")


def test_earplugs_and_a_notched_tool(club):
    ida = Tested(club, gear=["earplugs", "bolt-cutter"])
    assert "passes" in ida.do(checks.roll_survivor_save, "wis", 15, "normal", "1.0", dice=[2, 15])
    ida.do(wear.notch_survivor_item, 2)
    assert "fails" in ida.do(checks.roll_survivor_check, "str", "", 10, "normal", False, "2.0", dice=[10])


def test_boons_and_costs_change_the_sheet_once_agreed(club):
    ida = Tested(club, hit_dice=0)

    def check(*dice):
        ida.do(checks.roll_survivor_check, "str", "", 10, "normal", True, dice=dice)
        return ida.sheet.pending

    ida.do(boons.settle_survivor_boon, *check(20, 1, 1))
    assert (ida.sheet.hit_dice, ida.sheet.pending) == (1, [])
    ida.do(boons.settle_survivor_boon, *check(20, 8, 7))
    ida.do(boons.settle_survivor_boon, *check(2, 9, "cost", 1))  # with the boon's advantage
    assert (ida.figures.exhaustion, ida.sheet.active) == (1, [])
    with pytest.raises(Refusal, match="no talent slot"):
        ida.do(boons.settle_survivor_boon, *check(9, 9, "cost", 3))
    assert check(2, 2, 8, 4) == []  # falling prone is no figure
