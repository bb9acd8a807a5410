"""A party's camp, its night and its base."""

import pytest

from tests.companions.dza.party import Band, item
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.dza.party import activities, base, camp
from zcampaign.errors import Refusal


@pytest.fixture
def band(club):
    return Band(club)


@pytest.fixture
def camped(band):
    """Cy has secured a perfect camp. All are at 9 stress, hunger 3 and thirst 3, with 9 of each ration."""
    band.roles(Cy="lookout")
    band.camp(5)
    return band


def do(band, name, activity, *answers):
    return band.run(activities.do_camp_activity, band.ids[name], activity, answers=answers)


def to_bed(band):
    band.step()
    band.step(1)


@pytest.mark.parametrize(("dice", "dc"), [((10, 10, 10), 5), ((9, 10, 10), 10), ((9, 9, 10), 15), ((9, 9, 9), 15)])
def test_failed_camping_checks_set_the_dc(band, dice, dc):
    band.to_dusk()
    band.step(*dice)
    assert band.page.headline[0].remark == f"camp DC {dc}"


def test_a_tent_shelters_as_many_as_it_holds(band):
    band.write("Ann", items=[item("tent-2-person")])
    band.write("Bo", items=[])
    band.write("Cy", items=[])
    band.to_dusk()
    band.step(10, 10, 20, 9)
    assert band.page.headline[0].remark == "camp DC 10"


def test_alarms_help_the_lookout_and_a_secure_camp_calms_everyone(band):
    band.plan(alarms=True)
    band.roles(Cy="lookout")
    band.camp(1, 5)
    assert band.track("stress") == [9, 9, 9]


def test_a_hot_meal_gives_a_hit_die_once_a_day(camped):
    camped.write("Ann", level=3, hit_dice=0)
    do(camped, "Ann", "hot-meal", 5)
    assert (camped.each("food"), camped.track("hunger"), camped.track("stress")) == ([8] * 3, [1] * 3, [7, 8, 8])
    do(camped, "Bo", "hot-meal", 5)
    assert camped.sheet("Ann").hit_dice == 1


def test_a_balm_serves_two_from_a_ration_and_heals(camped):
    camped.write("Bo", hp=HitPoints(2, 8))
    do(camped, "Ann", "balm", 5, 3)
    assert (sum(camped.each("water")), camped.sheet("Bo").hp.now) == (25, 6)


def test_a_spoiled_dish_wastes_its_rations_and_a_preserve_makes_more(camped):
    do(camped, "Ann", "restorative", 4)
    assert (camped.each("water"), camped.track("thirst"), camped.track("stress")) == ([8] * 3, [3] * 3, [10, 9, 9])
    do(camped, "Bo", "preserve", 5, 4)
    assert sum(camped.each("food")) == 32


def test_a_story_needs_learning_or_a_book_and_inspires_neither_teller_nor_lookout(camped):
    with pytest.raises(Refusal, match="Science, History, Religion or a book"):
        do(camped, "Ann", "story")
    camped.write("Ann", items=[item("book")])
    do(camped, "Ann", "story", 5)
    assert (camped.each("inspiration"), camped.track("stress")) == ([0, 1, 0], [8, 8, 9])


@pytest.mark.parametrize(("bo", "inspired", "stress"), [(13, [0, 1, 0], [8, 7, 9]), (12, [0, 0, 0], [8, 8, 9])])
def test_the_highest_roll_wins_a_game(camped, bo, inspired, stress):
    camped.write("Ann", proficiencies=["Gaming set"])
    do(camped, "Ann", "game", (str(camped.ids["Bo"]),), 10, bo)
    assert (camped.each("inspiration"), camped.track("stress")) == (inspired, stress)
    with pytest.raises(Refusal, match="one activity a night"):
        do(camped, "Bo", "relax")


def test_repairing_and_relaxing_are_not_for_the_lookout(camped):
    camped.write("Ann", proficiencies=["Sewing kit"], items=[item("leather-jacket", notches=2)])
    do(camped, "Ann", "repair", 3)
    do(camped, "Bo", "relax", 5)
    assert (camped.sheet("Ann").items[0].notches, camped.sheet("Bo").inspiration) == (1, 1)
    with pytest.raises(Refusal, match="lookout only eats and sleeps"):
        do(camped, "Cy", "relax")


def test_a_bag_helps_sleep_and_armour_or_the_watch_hinder_it(camped):
    camped.write("Ann", hit_dice=0, hp=HitPoints(1, 8))
    camped.write("Bo", items=[item("leather-jacket", worn=True)])
    camped.plan(armoured=True)
    to_bed(camped)
    camped.step(1, 5, "keep", 20, 4, 4)
    assert (camped.track("fatigue"), camped.track("stress")) == ([1, 3, 3], [5, 11, 11])
    assert (camped.sheet("Ann").hit_dice, camped.sheet("Ann").hp.now) == (1, 5)


def test_a_hit_die_can_be_spent_at_the_end_of_the_night_with_no_kit(camped):
    camped.write("Ann", hp=HitPoints(1, 8))
    to_bed(camped)
    camped.step(5, 5, "spend", 2, 5, 5, 5)
    assert (camped.sheet("Ann").hp.now, camped.sheet("Ann").hit_dice) == (1 + 4 + 2, 0)


def test_an_emergency_blanket_tears_on_a_one(camped):
    camped.write("Ann", items=[item("emergency-blanket")])
    to_bed(camped)
    camped.step(5, 5, 1, 5, 5, 5)
    assert camped.sheet("Ann").items == []


@pytest.mark.parametrize(
    ("intruder", "die", "sleep_dice", "stress"),
    [
        (True, 12, (), [11, 11, 11]),
        (True, 11, (), [11, 11, 13]),
        (False, 11, (), [11] * 3),
        (False, 12, [5] * 5, [5] * 3),
    ],
)
def test_an_intruder_or_a_false_alarm_can_spoil_the_night(camped, intruder, die, sleep_dice, stress):
    to_bed(camped)
    camped.run(camp.watch_party_camp, 12, intruder, answers=[die])
    camped.step(*sleep_dice)
    assert camped.track("stress") == stress


def test_a_badly_secured_camp_is_watched_with_disadvantage(band):
    band.roles(Cy="lookout")
    band.camp(4)
    assert "by surprise" in band.run(camp.watch_party_camp, 10, True, answers=[20, 9]).reminders[0]


@pytest.mark.parametrize(
    ("kind", "ac", "before", "after"),
    [
        ("window", 13, "AC 13, 3 HP, force DC 13", "AC 15, 8 HP, force DC 15"),
        ("bars", 19, "AC 19, 30 HP, force DC 25", "AC 19, 35 HP, force DC 25"),
        ("hollow-door", 12, "AC 12, 10 HP, force DC 13, pick DC 10", "AC 15, 15 HP, force DC 15"),
        ("wood-door", 15, "AC 15, 15 HP, force DC 13, pick DC 10", "AC 15, 20 HP, force DC 15"),
        ("steel-door", 19, "AC 19, 25 HP, force DC 15, pick DC 13", "AC 19, 30 HP, force DC 15"),
        ("deadbolt-door", 19, "AC 19, 25 HP, force DC 19, pick DC 15", "AC 19, 30 HP, force DC 19"),
    ],
)
def test_fortifying_is_a_check_against_ac_for_eight_hours_a_day(band, kind, ac, before, after):
    band.run(base.add_base_opening, kind, "Gargantuan")
    for die, expected in ((ac - 1, before), (ac, after)):
        band.run(base.fortify_base_opening, 1, band.ids["Ann"], answers=[die])
        assert expected in band.shown
    with pytest.raises(Refusal, match="Ann has worked 8 of 8 hours"):
        band.run(base.fortify_base_opening, 1, band.ids["Ann"])


@pytest.mark.parametrize(
    ("kind", "dice", "words"),
    [("window", (14, 14, 1), "not noticed"), ("bars", (14, 13, 1), "holds"), ("window", (14, 13, 1, 2), "200 ft")],
)
def test_a_horde_that_notices_breaks_anything_under_ac_18(band, kind, dice, words):
    band.run(base.add_base_opening, kind, "Large")
    assert words in band.run(base.hide_party_from_horde, answers=dice).reminders[0]
    assert "DC 6 Horror" in band.run(base.wait_out_horde, answers=[2, 20, 20, 20]).reminders[0]
    hour, madness = band.run(base.wait_out_horde, answers=[1, 20, 6, 4, 7]).reminders
    assert "DC 7 Horror" in hour and "Bo has a short-term madness for 4 minutes" in madness
    assert band.record.horde_hours is None
