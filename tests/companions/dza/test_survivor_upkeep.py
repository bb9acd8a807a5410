"""Damage, dying, rests, conditions and stress."""

from itertools import groupby

import pytest

from tests.companions.dza.survivors import SIMPLE, Tested
from zcampaign.companions.dza.reports import survivor
from zcampaign.companions.dza.survivor import checks, life
from zcampaign.companions.dza.survivor.by_hand import set_survivor_figure
from zcampaign.companions.dza.survivor.fighting import talents
from zcampaign.companions.dza.survivor.fighting.harm import Blow, hurt_survivor, roll_survivor_death_save
from zcampaign.companions.dza.survivor.health import care, conditions, stress
from zcampaign.companions.dza.survivor.health.rests import rest_survivor
from zcampaign.companions.dza.survivor.kit import carrying
from zcampaign.companions.dza.survivor.making import levels
from zcampaign.companions.dza.survivor.record import Wound
from zcampaign.errors import Refusal
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.rulebook.rules import row_at


def test_armour_reduces_damage_to_a_floor_for_those_who_are_proficient(club):
    trained = [*SIMPLE, "Complex armour", "Shields"]
    for gear, proficiencies, blow, left in (
        (["soft-ballistic-vest"], SIMPLE, Blow(8, "piercing"), 15),
        (["soft-ballistic-vest"], SIMPLE, Blow(3, "piercing"), 18),
        (["soft-ballistic-vest"], SIMPLE, Blow(1, "piercing"), 19),
        (["soft-ballistic-vest"], SIMPLE, Blow(8, "fire"), 12),
        (["riot-gear", "riot-shield"], trained, Blow(8, "slashing"), 15),
        (["riot-gear"], trained, Blow(2, "bludgeoning"), 19),
        (["riot-shield"], SIMPLE, Blow(8, "slashing"), 12),
    ):
        ida = Tested(club, gear=gear, proficiencies=proficiencies)
        ida.do(hurt_survivor, blow)
        assert ida.sheet.hp.now == left, (gear, blow)


def test_sacrificed_armour_takes_three_dice(club):
    ida = Tested(club, gear=["leather-jacket"])
    ida.do(hurt_survivor, Blow(9, "piercing", sacrifice=True), dice=[1, 2, 3])
    assert (ida.sheet.hp.now, ida.figures.ac) == (17, 10)


def test_half_the_maximum_at_once_is_massive_damage(club):
    assert "system shock" in Tested(club).do(hurt_survivor, Blow(10), dice=[14])
    assert "system shock" not in Tested(club).do(hurt_survivor, Blow(10), dice=[15])


def test_a_critical_hit_notches_armour_and_reopens_wounds(club):
    wounds = [Wound("Arm", True), Wound("Leg", True), Wound("Head", True), Wound("Hand")]
    ida = Tested(club, gear=["stab-proof-vest"], wounds=wounds, level=2, hit_dice=2)
    ida.do(hurt_survivor, Blow(1, critical=True), dice=[1, 8, 9])
    assert [wound.treated for wound in ida.sheet.wounds] == [False, False, True, False]
    assert (ida.sheet.hit_dice, ida.figures.ac, ida.figures.exhaustion) == (0, 12, 3)


def test_falling_dying_and_rising(club):
    ida = Tested(club)
    assert "open wound: stomach" in ida.do(hurt_survivor, Blow(25), dice=[5])
    assert (ida.sheet.dying, ida.sheet.tracks["fatigue"], ida.figures.exhaustion) == (True, 3, 1)
    for face, failed in ((10, 0), (9, 1), (20, 1)):
        ida.do(roll_survivor_death_save, dice=[face])
        assert ida.sheet.failed_saves == failed
    ida.do(hurt_survivor, Blow(1), dice=[1])
    assert "rises in 3 hours" in ida.do(roll_survivor_death_save, dice=[1, 3])
    with pytest.raises(Refusal, match="Ida is dead"):
        ida.do(life.heal_survivor, 5)
    assert "rises as a zombie" in ida.do(conditions.pass_survivor_time, "noon")


def test_a_hit_fails_one_save_of_the_dying_and_sets_the_stable_dying_again(club):
    ida, walt = Tested(club, hp=0), Tested(club, "Walt", talents=["cpr"])
    ida.do(hurt_survivor, Blow(3, critical=True))
    walt.do(talents.use_survivor_talent, "cpr")
    assert ida.sheet.stable
    ida.do(hurt_survivor, Blow(3))
    assert (ida.sheet.dying, ida.sheet.failed_saves) == (True, 1)


def test_zombie_rot_stops_healing_and_kills_by_the_day(club):
    ida = Tested(club)
    ida.do(hurt_survivor, Blow(3, bite=True), dice=[13])
    assert "has zombie rot" in ida.do(hurt_survivor, Blow(3, bite=True), dice=[12])
    assert "regains nothing" in ida.do(life.heal_survivor, 5)
    ida.do(conditions.pass_survivor_time, "dawn", dice=[6, 5])
    assert str(ida.sheet.hp) == "9 of 9 HP"
    assert "dies of zombie rot, and rises in 2 hours" in ida.do(conditions.pass_survivor_time, "dawn", dice=[4, 5, 2])


def test_a_new_level_heals_nobody_who_has_zombie_rot(club):
    ida = Tested(club, hp=7, rot=True)
    ida.do(levels.level_up_survivor, dice=["take", "str", "cpr", "quick-fix", "sprint", "polyglot"])
    assert str(ida.sheet.hp) == "7 of 25 HP"


def test_each_level_of_exhaustion(club):
    ida, seen = Tested(club), []
    for level in range(1, 6):
        ida.do(set_survivor_figure, "exhaustion", level)
        figures = ida.figures
        seen.append((figures.edge("check")[0], figures.speed, figures.edge("attack")[0], figures.sheet.hp.most))
    assert seen == [("d", 30, "n", 20), ("d", 15, "n", 20), ("d", 15, "d", 20), ("d", 15, "d", 10), ("d", 0, "d", 10)]
    assert "dies of exhaustion" in ida.do(set_survivor_figure, "exhaustion", 6, dice=[1])


def test_a_day_adds_two_of_each_and_twice_that_when_encumbered(club):
    ida = Tested(club, food=1)
    for time in ("dawn", "noon", "dusk"):
        ida.do(conditions.pass_survivor_time, time)
    assert list(ida.sheet.tracks.values()) == [4, 4, 4, 2, 0]
    ida.do(conditions.feed_survivor, False)
    ida.do(rest_survivor, "sound")
    ida.do(carrying.write_survivor_item, None, carrying.Typed("Anvil", 1, 99))
    ida.do(conditions.pass_survivor_time, "dusk")
    assert list(ida.sheet.tracks.values()) == [5, 6, 3, 2, 0]


def test_a_condition_stops_exhausting_at_stage_4_or_lower_after_a_rest(club):
    ida = Tested(club)
    for stage, before, after in ((6, 1, 1), (5, 1, 1), (4, 1, 0)):
        ida.do(set_survivor_figure, "hunger", stage)
        assert ida.figures.exhaustion == before
        ida.do(rest_survivor, "short")
        assert ida.figures.exhaustion == after
    for condition in ("hunger", "thirst", "fatigue"):
        ida.do(set_survivor_figure, condition, 5)
    ida.do(conditions.set_survivor_weather, 3, "cold", "night")
    assert (ida.sheet.tracks["temperature"], ida.figures.exhaustion) == (5, 3)
    assert Tested(club, exhaustion=2, tracks={"thirst": 0}).figures.exhaustion == 1


def test_stamina_is_checked_against_the_best_condition(club):
    ida = Tested(club, tracks={"hunger": 4, "thirst": 3, "fatigue": 4})
    assert "needing 15" in ida.do(conditions.check_survivor_stamina, dice=[14, 4])
    assert ida.sheet.tracks["thirst"] == 4


def test_a_short_rest_needs_one_use_of_anyones_kit_for_hit_dice(club):
    ida = Tested(club, background="labourer", hp=5, scores={"con": 14}, level=3, hit_dice=3)
    assert "Nobody has a kit" in ida.do(rest_survivor, "short")
    doc = Tested(club, "Doc", gear=["trauma-kit"])
    ida.do(rest_survivor, "short", dice=[f"{doc.id}.1", 2, 5, 1, "spend", 6, "keep"])
    assert (str(ida.sheet.hp), ida.sheet.hit_dice, doc.sheet.item(1).die) == ("17 of 26 HP and 7 temporary", 1, "d4")


@pytest.mark.parametrize(("way", "fatigue", "stress", "hit_dice"), [("sound", 1, 6, 1), ("broken", 3, 12, 0)])
def test_a_long_rest_is_a_nights_sleep(club, way, fatigue, stress, hit_dice):
    ida = Tested(club, hit_dice=0, tracks={"fatigue": 4, "stress": 10})
    ida.do(rest_survivor, way)
    assert (ida.sheet.tracks["fatigue"], ida.sheet.tracks["stress"], ida.sheet.hit_dice) == (fatigue, stress, hit_dice)


def test_a_short_rest_gives_back_only_what_does_not_wait_for_a_long_one(club):
    used = {"weapons-familiarity": 1, "second-wind": 1}
    ida = Tested(club, used=used, active=["defensive-instinct", "rage"])
    for way, left in (("short", (["weapons-familiarity"], ["defensive-instinct"])), ("sound", ([], []))):
        ida.do(rest_survivor, way)
        assert (list(ida.sheet.used), ida.sheet.active) == left


def test_a_long_rest(club):
    ida = Tested(club, hp=3, failed_saves=2, wounds=[Wound("Arm", True), Wound("Leg", True)], tracks={"stress": 9})
    ida.do(rest_survivor, "sanctuary", dice=[14, 15, "keep"])
    sheet = ida.sheet
    assert (sheet.hp.now, sheet.failed_saves, sheet.wounds) == (13, 1, [Wound("Arm", True)])
    assert (sheet.talent_slots, sheet.tracks["stress"]) == (1, 0)


def test_a_medic_and_their_kits(club):
    ida = Tested(club, hp=0, wounds=[Wound("Arm"), Wound("Leg")], level=3, hit_dice=3)
    doc = Tested(club, "Doc", background="medic", gear=["medical-kit", "trauma-kit"], proficiencies=["Medicine"])
    doc.do(care.treat_with_survivor_kit, 1, "stabilise", dice=[9])
    doc.do(care.treat_with_survivor_kit, 1, "medicine", dice=[9])
    doc.do(care.treat_with_survivor_kit, 1, "hit-die", dice=[5, 9])
    doc.do(care.treat_with_survivor_kit, 2, "hit-die", dice=[5, 6])
    assert str(ida.sheet.hp) == "9 of 20 HP and 2 temporary"
    doc.do(care.treat_with_survivor_kit, 1, "first-aid", dice=["0", 8, 9])
    doc.do(care.treat_with_survivor_kit, 2, "surgery", dice=[13, "1", 6])
    assert (ida.sheet.wounds, ida.sheet.hit_dice, ida.figures.exhaustion) == ([Wound("Arm", True)], 0, 0)


def test_healing_by_talent_feature_and_pill(club):
    known = {"talents": ["first-aid"], "talent_slots": 1, "archetype": "fighter", "level": 3}
    ida = Tested(club, background="acolyte", hp=1, gear=["medical-kit", "painkillers-regular"], **known)
    assert "regains 5" in ida.do(talents.use_survivor_talent, "first-aid", dice=[2])
    assert "regains 6" in ida.do(talents.use_survivor_talent, "second-wind", dice=[1, 2])
    assert "regains 3" in ida.do(care.take_survivor_painkiller, 2, True, dice=[1, 2, 8])
    with pytest.raises(Refusal, match="must rest"):
        ida.do(care.take_survivor_painkiller, 2, False)
    Tested(club, "Walt", archetype="leader", scores={"cha": 14}).do(talents.use_survivor_talent, "inspire")
    assert ida.sheet.hp.temporary == 3


def test_will_to_live_rolls_a_failed_save_again_once(club):
    ida = Tested(club, level=3)
    assert "passes" in ida.do(checks.roll_survivor_save, "wis", 12, "normal", dice=[3, "will-to-live", 12])
    assert "fails" in ida.do(checks.roll_survivor_save, "wis", 12, "normal", dice=[3])


@pytest.mark.parametrize(
    ("dc", "answers", "ending"),
    [
        (10, (20, 1, 1), "critical success · Gain a hit die"),
        (10, (19,), "): success"),
        (10, (10,), "): success"),
        (10, (9, "fail"), "minor failure"),
        (10, (8, "cost", 4), "success at a cost · A notch on an item"),
        (10, (7, 8, 4), "): failure · Fall prone"),  # by more than the proficiency bonus, but under 5
        (10, (1, 8, 4), "): failure · Fall prone"),
        (11, (1, 8, 4, 5, 1), "critical failure · Fall prone · Your light fails"),
    ],
)
def test_degrees_of_success(club, dc, answers, ending):
    assert Tested(club).do(checks.roll_survivor_check, "str", "", dc, "normal", True, dice=answers).endswith(ending)


def test_the_affliction_table(club):
    Tested(club)
    table = club.read(lambda state: state.rules.tables["dza.affliction"])
    runs = [(name, len(list(run))) for name, run in groupby(row_at(table, face).text for face in range(1, 101))]
    bad = "Fearful Lethargic Reckless Irrational Paranoid Selfish Panic Hopelessness Mania Anxiety Hypochondria"
    good = {"Powerful": 5, "Focused": 5, "Stalwart": 5, "Acute": 4, "Perceptive": 5, "Courageous": 4}
    assert runs == [*((name, 6) for name in (*bad.split(), "Narcissistic")), *good.items()]


def test_stress_snaps_once_at_each_threshold_and_kills_at_40(club):
    ida = Tested(club, tracks={"stress": 19})
    ida.do(stress.stress_survivor, "minor", False, dice=[61])
    ida.do(stress.stress_survivor, "major", True)
    ida.do(stress.stress_survivor, "monstrous", False)
    assert (ida.sheet.afflictions, ida.sheet.hp.most) == (["Hypochondria"], 10)
    assert "breaking point" in ida.do(set_survivor_figure, "stress", 40, dice=[66, 83, 25])
    assert (ida.figures.ac, ida.figures.speed) == (12, 15)
    assert "heart attack" in ida.do(hurt_survivor, Blow(1), dice=[1])


def test_cures_breakdown_and_recovery(club):
    ida = Tested(club, afflictions=["Panic", "Mania", "Acute"], level=4, tracks={"stress": 5})
    said = ida.do(stress.cure_survivor_affliction, dice=["Panic", 1, 1])
    assert all(part in said for part in ("worth 12", "Fearful", "breakdown"))
    with pytest.raises(Refusal, match="30 days to wait"):
        ida.do(stress.cure_survivor_affliction)
    for dice, left in ((["Panic", 20, 10], 3), (["Mania", 20, 20], 0), ([], 0)):
        ida.do(set_survivor_figure, "cure_wait", 0)
        ida.do(stress.cure_survivor_affliction, dice=dice)
        assert len(ida.sheet.afflictions) == left
    ida.do(rest_survivor, "sanctuary")
    assert (ida.sheet.fate, ida.sheet.tracks["stress"]) == ("alive", 10)


def test_figures_set_by_hand_still_follow_the_sheet_and_the_referee_decides_the_talent_dc(club):
    ida = Tested(club, afflictions=["Hypochondria"])
    assert "DC" not in survivor.talent_figures(ida.figures)
    for path, value in (("ac", 15), ("talent_dc", 13), ("most_hp", 17), ("scores.dex", 14)):
        ida.do(set_survivor_figure, path, value)
    assert (ida.figures.ac, ida.sheet.hp.most) == (17, 17)
    assert "save DC 13" in survivor.talent_figures(ida.figures)
    with pytest.raises(Refusal, match="from 0 to 17"):
        ida.do(set_survivor_figure, "hp.now", 18)


def test_switching_off_loses_nothing(club):
    ida = Tested(club, hp=7)
    club.run(switch_companion, "dza", False)
    with pytest.raises(Refusal, match="switched off"):
        ida.do(life.heal_survivor, 1)
    club.run(switch_companion, "dza", True)
    assert ida.sheet.hp.now == 7
