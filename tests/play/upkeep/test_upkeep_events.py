"""What is recorded of upkeep, for careers and the chronicle."""

from tests.play.gangs.test_gang_events import recorded
from zcampaign.play.upkeep import breakdowns, events, intelligence, lessons, loadout, paying


def test_a_meal_names_the_hungry_and_a_fill_up_the_stranded(club):
    gang = club.gang(food=1, fuel=3)
    club.member(gang, "Walt")
    dee, car = club.member(gang, "Dee"), club.vehicle(gang, "car", "Ka")
    outcome = club.run(paying.pay_upkeep, gang, answers=[10])
    assert recorded(club, events.FoodEaten, events.FuelBurnt) == [
        events.FoodEaten(gang, food=1, mouths=2, cook=False, hungry_ids=(dee,)),
        events.FuelBurnt(gang, fuel=3, fuelled_ids=(1,), stranded_ids=(car,), shares=(3,)),
    ]
    assert outcome.lines[0] == "Bin Men eat 1 food (2 mouths); Hungry: Dee"
    assert outcome.lines[1] == "Bin Men burn 3 fuel; Stranded: Ka"


def test_a_repair_names_its_mechanic(club):
    gang = club.gang(food=1, fuel=3, mech=1)
    walt = club.member(gang, "Walt", "mechanic")
    club.run(paying.pay_upkeep, gang, answers=[3])
    outcome = club.run(breakdowns.repair_vehicles, gang)
    assert recorded(club, events.VehicleTested, events.VehicleRepaired) == [
        events.VehicleTested(gang, 1, roll=3, short_by=3),
        events.VehicleRepaired(gang, 1, roll=3, mechanic_ids=(walt,), mech=1, mech_bonus=2),
    ]
    assert outcome.lines[0].endswith(" runs with 1 mechanic and 1 MECH: 3 + 1 + 2 = 6")


def test_a_vehicle_that_nobody_repairs_has_broken_down_by_the_next_day(club):
    gang = club.gang(fuel=3)
    club.run(paying.pay_upkeep, gang, answers=[1])
    club.next_day()
    assert recorded(club, events.VehicleBrokeDown, events.DayStarted) == [
        events.VehicleBrokeDown(gang, 1, unattended=True),
        events.DayStarted(None, 2),
    ]


def test_a_lesson_is_recorded_whether_or_not_it_is_learnt(club, gang, other, june):
    tess = club.member(gang, "Tess", skills=["teacher", "strong"])
    for face in (4, 5):
        club.run(lessons.give_lesson, tess, june, "strong", answers=[face])
        club.next_day("let-off")
    assert recorded(club, events.LessonGiven) == [
        events.LessonGiven(other, june, tess, gang, "strong", learnt=False, roll=4, bonuses=()),
        events.LessonGiven(other, june, tess, gang, "strong", learnt=True, roll=5, bonuses=(1,)),
    ]


def test_an_it_roll_and_a_loadout_keep_their_figures(club):
    gang = club.gang(it=2, pistol_ammo=1)
    club.member(gang, "Dee", "it-expert", kit=["pistol", "rifle"])
    club.run(intelligence.attempt_it, gang, answers=["2", 6])
    club.run(loadout.load_out, gang)
    assert recorded(club, events.ItRolled, events.LoadoutPaid) == [
        events.ItRolled(gang, spent=2, roll=6, people_bonus=1, spent_bonus=4, won=True),
        events.LoadoutPaid(gang, ammo={"pistol-ammo": 1}, unloaded_kit_ids=(2,)),
    ]
