"""Kit, usage dice, wear and attacks."""

import pytest

from tests.companions.dza.survivors import SIMPLE, Tested
from zcampaign.companions.dza.reports import survivor
from zcampaign.companions.dza.survivor.fighting import talents
from zcampaign.companions.dza.survivor.fighting.attacks import Aim, attack_as_survivor
from zcampaign.companions.dza.survivor.kit import carrying, guns, usage, wear
from zcampaign.companions.dza.survivor.kit.carrying import Typed
from zcampaign.dice.notation import parse
from zcampaign.errors import Refusal


@pytest.fixture
def upkeep(club):
    return Tested(club).figures.upkeep


def test_the_printed_means_of_the_usage_dice_come_out_of_our_own_odds(upkeep):
    printed = {"d4": 2, "d6": 5, "d8": 9, "d10": 14, "d12": 20, "d20": 30, "2d20": 40, "3d20": 50}
    assert {die: usage.mean_rolls(upkeep, die) for die in printed} == printed


def test_loose_bullets_become_the_largest_die_whose_mean_they_reach(club, upkeep):
    dice = {0: "", 1: "1", 2: "d4", 4: "d4", 5: "d6", 13: "d8", 15: "d10", 49: "2d20", 900: "3d20"}
    assert {rounds: usage.die_for(upkeep, rounds) for rounds in dice} == dice
    assert "Light bullets d10" in Tested(club).do(carrying.gain_survivor_kit, "light-bullets", False, 15)
    assert "Trauma kit d6" in Tested(club).do(carrying.gain_survivor_kit, "trauma-kit", False, 15)


def test_a_usage_die_drops_on_1_or_2_and_the_last_piece_can_still_be_used(club):
    ida = Tested(club, gear=["arrows 2d20", "matches d4"])
    for item, faces, left in ((1, [3], "2d20"), (1, [2], "d20"), (2, [1], "1")):
        ida.do(carrying.use_survivor_item, item, dice=faces)
        assert ida.sheet.item(item).die == left
    ida.do(carrying.use_survivor_item, 2)
    assert [item.gear for item in ida.sheet.items] == ["arrows"]


def test_blank_slots_and_prices_stay_blank_and_can_be_typed(club):
    ida = Tested(club, gear=["medical-kit", "flare-gun"])
    assert [item.slots for item in survivor.items(ida.figures)] == ["", "1"]
    assert [wear.worth(ida.figures, item) for item in ida.sheet.items] == [None, None]
    ida.do(carrying.write_survivor_item, 1, Typed("Medical kit", 1, 0.2, 12, "d12"))
    assert (ida.figures.load, wear.worth(ida.figures, ida.sheet.item(1))) == (1.2, 12)
    with pytest.raises(Refusal, match="Slots must be from 0"):
        ida.do(carrying.write_survivor_item, 1, Typed("Medical kit", slots=float("nan")))


def test_bullets_take_slots_by_their_die(club):
    ida = Tested(club, gear=["light-bullets d8", "medium-bullets d10", "heavy-bullets 3d20", "arrows d4"])
    assert [item.slots for item in survivor.items(ida.figures)] == ["1", "3", "6", "2"]


def test_too_much_kit_encumbers(club):
    ida = Tested(club, scores={"str": 14})
    ida.do(carrying.write_survivor_item, None, Typed("Anvil", 1, 29))
    assert (ida.figures.capacity, ida.figures.speed) == (29, 30)
    assert "encumbered: 30 of 29" in ida.do(carrying.gain_survivor_kit, "club")
    assert (ida.figures.speed, ida.figures.edge("attack"), ida.figures.edge("save")) == (15, *["disadvantage"] * 2)


def test_three_items_are_quickdraw(club):
    ida = Tested(club, gear=["club"] * 4)
    for item in (1, 2, 3):
        ida.do(carrying.pick_survivor_quickdraw, item, True)
    with pytest.raises(Refusal, match="3 quickdraw items already"):
        ida.do(carrying.pick_survivor_quickdraw, 4, True)


def test_armour_class(club):
    worn = {
        "leather-jacket": 14,
        "stab-proof-vest": 15,
        "riot-gear": 17,
        "heavy-tactical-armour": 18,
        "riot-shield": 15,
    }
    assert {id: Tested(club, scores={"dex": 16}, gear=[id]).figures.ac for id in worn} == worn
    ida = Tested(club, scores={"dex": 8}, gear=["tonfa", "tonfa", "lightweight-polymer"])
    with pytest.raises(Refusal, match="not proficient with complex armour"):
        ida.do(carrying.wear_survivor_item, 3, True)
    for item, ac in ((1, 9), (2, 10)):
        assert f"AC {ac}" in ida.do(carrying.wear_survivor_item, item, True)


def test_notches_take_damage_dice_down_as_printed(upkeep):
    def steps(dice):
        return " ".join(str(wear.notched(upkeep, parse(dice), notches)) for notches in range(7))

    assert steps("d12") == "D12 D10 D8 D6 D4 1 1"
    assert steps("2d6") == "2D6 D6+D4 2D4 D4+1 2 1 1"


def test_hits_misses_and_criticals(club):
    ida = Tested(club, scores={"str": 14}, gear=["staff"])
    assert "a hit (8 +4 = 12, needing 12) for 5 bludgeoning" in ida.do(attack_as_survivor, 1, Aim(12), dice=[8, 3])
    assert "a miss" in ida.do(attack_as_survivor, 1, Aim(12), dice=[7])
    assert "for 18 bludgeoning" in ida.do(attack_as_survivor, 1, Aim(30, two_hands=True), dice=[20, 8, 8])
    assert "a miss" in ida.do(attack_as_survivor, 1, Aim(2), dice=[1])
    assert survivor.weapons(ida.figures)[0].damage == "D4+2 bludgeoning"
    assert "for 8 bludgeoning" in ida.do(attack_as_survivor, 1, Aim(2, sacrifice=True), dice=[9, 6])
    with pytest.raises(Refusal, match="it is sacrificed"):
        ida.do(attack_as_survivor, 1, Aim(2))


def test_a_burst_ends_when_the_ammo_does_and_reloading_draws_on_the_pile(club):
    ida = Tested(club, gear=["machine-pistol d4", "light-bullets 2d20"])
    said = ida.do(attack_as_survivor, 1, Aim(10, mode="burst"), dice=[19, 2, 1, 15, 12, 1, 2, 3])
    assert all(part in said for part in ("a miss", "for 6 piercing", "heard 100 feet"))
    with pytest.raises(Refusal, match="it is empty"):
        ida.do(attack_as_survivor, 1, Aim(10))
    ida.do(guns.reload_survivor_weapon, 1)
    assert [item.die for item in ida.sheet.items] == ["d20", "d8"]


def test_a_spray_drops_the_die_without_a_roll(club):
    ida = Tested(club, scores={"dex": 12}, gear=["assault-rifle d20"], proficiencies=[*SIMPLE, "Assault rifle"])
    for left in ("d12", "d8", "d4"):
        assert "8 piercing to a 10-foot cube. A Dexterity save (DC 11)" in ida.do(
            attack_as_survivor, 1, Aim(8, mode="spray"), dice=[3, 4]
        )
        assert ida.sheet.item(1).die == left
    with pytest.raises(Refusal, match="needs a d8"):
        ida.do(attack_as_survivor, 1, Aim(8, mode="spray"))


def test_spread_bracing_and_fittings(club):
    ida = Tested(club, gear=["sawed-off-shotgun", "medium-bullets", "hunting-rifle d6", "suppressor", "scope-4"])
    assert "for 9 piercing" in ida.do(attack_as_survivor, 1, Aim(8), dice=[10, 2, 3, 4, 9])
    assert "for 5 piercing" in ida.do(attack_as_survivor, 1, Aim(8, long_range=True), dice=[10, 11, 2, 3, 9])
    ida.do(guns.fit_survivor_accessory, 4)
    ida.do(guns.fit_survivor_accessory, 5)
    assert survivor.weapons(ida.figures)[1].about.startswith("360/540 feet · heard at 30")
    ida.do(carrying.drop_survivor_item, 3)
    assert [item.state for item in survivor.items(ida.figures)] == ["", "d20", "", ""]
    sniper = Tested(club, gear=["sniper-rifle d6"])
    assert "a miss (3," in sniper.do(attack_as_survivor, 1, Aim(8), dice=[18, 3, 6])
    assert "a miss (4," in sniper.do(attack_as_survivor, 1, Aim(8, braced=True), dice=[4, 6])


def test_reloading_loses_no_bullets(club):
    ida = Tested(club, gear=["revolver", "light-bullets d20"])
    for _ in range(30 // 5):
        ida.do(carrying.write_survivor_item, 1, Typed("Revolver"))
        assert "d6" in ida.do(guns.reload_survivor_weapon, 1)
    assert [item.gear for item in ida.sheet.items] == ["revolver"]


@pytest.mark.parametrize(
    ("part", "fits", "does_not"),
    [
        ("scope-2", "pump-action-shotgun", "semi-auto-pistol"),
        ("scope-8", "light-machine-gun", "side-by-side-shotgun"),
        ("bipod", "carbine", "submachine-gun"),
        ("laser-sight", "holdout-pistol", "light-machine-gun"),
        ("suppressor", "side-by-side-shotgun", "semi-auto-shotgun"),
        ("extended-magazine", "hunting-rifle", "revolver"),
        ("bayonet", "revolver", "crossbow"),
    ],
)
def test_a_fitting_goes_only_on_the_firearms_that_it_is_for(club, part, fits, does_not):
    ida = Tested(club, gear=[part, does_not, fits])
    ida.do(guns.fit_survivor_accessory, 1)
    assert ida.sheet.item(1).fitted_to == 3


def test_an_unbraced_heavy_machine_gun_needs_a_dc_15_strength_save(club):
    ida = Tested(club, gear=["heavy-machine-gun"])
    ida.do(carrying.write_survivor_item, 1, Typed("Gun", die="d20"))
    assert "prone" in ida.do(attack_as_survivor, 1, Aim(8), dice=[2, 2, 9, 14])
    assert "prone" not in ida.do(attack_as_survivor, 1, Aim(8), dice=[2, 2, 9, 15])
    assert "recoil" not in ida.do(attack_as_survivor, 1, Aim(8, braced=True), dice=[2, 9])


def test_long_range_does_not_hinder_a_weapon_that_has_no_range(club):
    assert "a hit" in Tested(club, gear=["club"]).do(attack_as_survivor, 1, Aim(8, long_range=True), dice=[6, 1])


def test_kit_is_handed_over_with_its_wear(club):
    ida, walt = Tested(club, gear=["leather-jacket"]), Tested(club, "Walt", gear=["club"])
    ida.do(wear.notch_survivor_item, 1)
    ida.do(carrying.hand_over_survivor_item, 1)
    assert (ida.sheet.items, survivor.items(walt.figures)[1].state) == ([], "1 notch · worn")


def test_only_an_artisans_tools_repair_anything(club):
    ida = Tested(club, gear=["club"], proficiencies=["Musical instrument", "Vehicles (air)", "Stealth"])
    ida.do(wear.notch_survivor_item, 1)
    with pytest.raises(Refusal, match="needs proficiency with tools"):
        ida.do(wear.repair_survivor_item, 1, 10)


def test_the_hunter_adds_ten_once(club):
    ida = Tested(club, background="survivalist", gear=["shortbow", "arrows"])
    assert "for 14 piercing" in ida.do(attack_as_survivor, 1, Aim(8), dice=[11, 4, "yes", 9])
    assert "for 4 piercing" in ida.do(attack_as_survivor, 1, Aim(8), dice=[11, 4, 9])


def test_quality_upgrades_and_repair(club):
    ida = Tested(club, gear=["longsword"], proficiencies=["Sewing kit"])
    assert "costs 20, 3 days" in ida.do(wear.hire_survivor_craftsman, 1, "upgrade")
    ida.do(attack_as_survivor, 1, Aim(8), dice=[1])
    assert "costs 40, 7 days" in ida.do(wear.hire_survivor_craftsman, 1, "upgrade")
    ida.do(attack_as_survivor, 1, Aim(8), dice=[1])
    for _ in range(2):
        ida.do(wear.notch_survivor_item, 1)
    ida.do(wear.repair_survivor_item, 1, 12, dice=[10])
    assert survivor.items(ida.figures)[0].state == "1.75 notches · well-worn · military"
    assert "costs 10.5" in ida.do(wear.hire_survivor_craftsman, 1, "repair")
    assert "(costs 18, a week): military · worn" in ida.do(wear.hire_survivor_craftsman, 1, "restore")


def test_delicate_kit_shatters_at_a_second_notch_and_quick_fix_brings_it_back(club):
    ida = Tested(club, talents=["quick-fix"])
    ida.do(carrying.write_survivor_item, None, Typed("Radio", notches=1, fragility="delicate"))
    assert "shatters" in ida.do(wear.notch_survivor_item, 1)
    ida.do(talents.use_survivor_talent, "quick-fix", dice=["1"])
    assert (ida.sheet.item(1).broken, ida.sheet.item(1).notches) == ("", 1)


def test_talents_that_change_figures(club):
    known = ["defensive-instinct", "sprint", "crack-shot", "slam", "rage"]
    ida = Tested(club, scores={"dex": 14}, gear=["club"], level=4, talents=known, talent_slots=5)
    for talent in known[:3]:
        ida.do(talents.use_survivor_talent, talent)
    assert (ida.figures.ac, ida.figures.speed) == (15, 40)
    assert "a critical hit" in ida.do(attack_as_survivor, 1, Aim(20), dice=[2, 1, 1])
    ida.do(talents.use_survivor_talent, "slam")
    assert "for 10 bludgeoning" in ida.do(attack_as_survivor, 1, Aim(2), dice=[2, 1, 2, 3, 4])
    ida.do(talents.use_survivor_talent, "rage")
    assert "for 3 bludgeoning" in ida.do(attack_as_survivor, 1, Aim(2), dice=[2, 1])
    with pytest.raises(Refusal, match="not while raging"):
        ida.do(talents.use_survivor_talent, "slam")
    ida.do(talents.end_survivor_talent, "sprint")
    assert (ida.figures.exhaustion, ida.figures.speed, ida.sheet.talent_slots) == (1, 30, 0)
