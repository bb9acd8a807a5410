"""A party's day on the road."""

import pytest

from tests.companions.dza.party import Band, item
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.dza.party import journey, planning
from zcampaign.companions.road.record import ENCOUNTERS
from zcampaign.errors import Refusal
from zcampaign.play.rules.companion_switch import switch_companion


@pytest.fixture
def band(club):
    return Band(club)


def test_a_quiet_day_costs_two_rations_of_each_and_a_good_sleep_undoes_its_fatigue(band):
    band.run(journey.pass_party_time, "dawn", True, answers=[15, 15, 10, 10, 10, 15, *[5, 1] * 3])
    assert (band.each("food"), band.each("water")) == ([8] * 3, [8] * 3)
    assert (band.track("hunger"), band.track("fatigue")) == ([2] * 3, [1] * 3)
    assert band.track("stress") == [10 + 1 - 4] * 3  # no lookout, and then sleep
    assert (band.record.today.step, band.page.headline[0].text) == ("dawn", "2")


@pytest.mark.parametrize(("way", "needs"), [("foot", 16), ("base", 18)])
def test_a_day_stops_at_an_encounter_which_waits_on_the_road(band, way, needs):
    band.plan(way=way, terrain="urban")
    band.run(journey.pass_party_time, "dawn", True, answers=[needs - 1, needs, 2, 3])
    assert (band.record.today.step, band.record.today.met, band.record.log[-1]) == (
        "dusk",
        True,
        "Afternoon: 14 days of rations.",
    )
    assert [each.has_finds for each in band.club.read(ENCOUNTERS.all).values()] == [True]


@pytest.mark.parametrize(
    ("pace", "dice", "left"),
    [("slow", (1, 10), 24), ("medium", (10,), 20), ("fast", (10, 20), 16), ("fast", (9, 20), 35), ("medium", (9,), 35)],
)
def test_the_guide_takes_off_the_days_progress_or_adds_half_a_day(band, pace, dice, left):
    band.plan(3, pace=pace)
    band.roles(Ann="guide")
    band.camp()
    band.step(*dice)
    assert band.record.tenths_left == left


def test_with_no_guide_the_party_is_lost(band):
    band.plan(3)
    assert "No guide, forager or lookout: those checks fail" in band.shown
    band.camp()
    band.step()
    assert band.record.tenths_left == 35


def test_the_best_leads_one_helper_gives_advantage_and_the_next_adds_one(band):
    band.plan(1)
    band.write("Bo", proficiencies=["Survival"])
    band.roles(Ann="guide", Bo="guide", Cy="guide")
    band.camp()
    assert band.step(1, 7).reminders == ("The party reaches The coast (Bo: 7 +3 = 10, needing 10).",)


@pytest.mark.parametrize(
    ("pace", "answers", "food", "water"),
    [("slow", (15, 3, 4, "2"), 2, 5), ("slow", (14,), 0, 0), ("medium", (20, 14), 0, 0), ("fast", (), 0, 0)],
)
def test_a_forager_finds_2d4_rations_to_split(band, pace, answers, food, water):
    band.plan(pace=pace)
    band.roles(Ann="forager")
    band.camp()
    band.step(*answers)
    assert (sum(band.each("food")), sum(band.each("water"))) == (27 + food, 27 + water)


def test_driving_burns_a_gallon_an_hour(band):
    band.roles(Ann="guide")
    band.plan(20, way="mid-size-sedan", hours=3)
    with pytest.raises(Refusal, match="That takes 3 gallons, and the party has none"):
        band.step()
    band.run(planning.supply_party, 1, 4, 0)
    assert (band.club.stores(band.gang), sum(band.each("food"))) == ({"food": 4, "fuel": 1}, 32)
    band.camp()
    band.step(10)
    assert (band.record.gallons, band.record.tenths_left) == (1, 100)  # 150 miles are ten days' walk


@pytest.mark.parametrize(("way", "left"), [("dirt-bike", 6), ("mountain-bike", 10)])
def test_each_engine_that_the_party_needs_burns_its_own(band, way, left):
    band.run(planning.set_party_fuel, 10)
    band.plan(way=way, hours=2)
    band.step()
    assert band.record.gallons == left


def test_a_complex_vehicle_needs_training(band):
    band.run(planning.set_party_fuel, 10)
    band.plan(way="prop-plane")
    with pytest.raises(Refusal, match=r"Vehicles \(air\)"):
        band.step()
    band.write("Cy", proficiencies=["Vehicles (air)"])
    band.step()


def test_a_tank_needs_its_crew_of_four(band):
    band.write("Cy", proficiencies=["Vehicles (land)"])
    band.plan(way="tracked-tank")
    with pytest.raises(Refusal, match="a crew of 4"):
        band.step()


def test_a_bike_does_ten_miles_an_hour_only_with_no_passenger(band):
    band.plan(way="single-speed-bike", hours=2)
    assert "Single-speed bike × 3 for 2 hours, 20 miles · Rural" in band.shown


def test_at_noon_a_friends_kit_lets_the_hurt_spend_a_hit_die(band):
    band.write("Ann", hp=HitPoints(2, 8))
    band.write("Cy", items=[item("medical-kit", die="d6")])
    band.step()
    band.step(1)
    band.step(f"{band.ids['Cy']}.1", 2, 5)
    assert (band.sheet("Ann").hp.now, band.sheet("Ann").hit_dice, band.sheet("Cy").items[0].die) == (7, 0, "d4")


def test_short_rations_go_to_the_worst_off(band):
    band.write("Ann", food=2)
    band.write("Bo", food=0, hunger=4)
    band.write("Cy", food=0)
    assert "Not enough food for Ann, Bo and Cy." in band.step().reminders
    assert band.track("hunger") == [3, 3, 3]


def test_what_cannot_be_is_refused(band):
    band.roles(Ann="guide")
    band.step()
    with pytest.raises(Refusal, match="next step is morning"):
        band.run(journey.pass_party_time, "dawn")
    with pytest.raises(Refusal, match="can change at dawn"):
        band.plan(pace="slow")
    with pytest.raises(Refusal, match="can change at dawn"):
        band.roles(Ann="lookout")
    with pytest.raises(Refusal, match="no terrain called “moon”"):
        band.plan(terrain="moon")
    with pytest.raises(Refusal, match="Bin Men have 5"):
        band.run(planning.supply_party, 6, 0, 0)
    band.write("Bo", hp=HitPoints(0, 8))
    with pytest.raises(Refusal, match="Bo must be stabilised"):
        band.step(1)


def test_switching_off_loses_nothing_of_the_day(band):
    band.camp()
    before = band.page
    band.club.run(switch_companion, "dza", False)
    with pytest.raises(Refusal, match="switched off"):
        band.run(journey.pass_party_time, "evening")
    band.club.run(switch_companion, "dza", True)
    assert band.page == before
