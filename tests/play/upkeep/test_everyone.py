"""The whole convoy's upkeep in one action. `club.run` fails if a rule asks for more or less than it is given."""

import pytest

from zcampaign.campaign.changes import EVERYTHING
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs import founding, kit
from zcampaign.play.upkeep import forecast, intelligence, lessons, loadout, paying, roll_call
from zcampaign.play.upkeep.everyone import pay_all_upkeep
from zcampaign.play.wrap_up import ending
from zcampaign.reports.upkeep.everyone import bill_view


def statuses(club, gang):
    return [vehicle.status.text for vehicle in club.view(gang).vehicles]


def loaded(club, member):
    return [piece.loaded for piece in club.card(member).kit]


def test_each_gang_pays_what_its_attendance_costs_and_the_preview_says_so(club):
    gangs = [club.gang(name, food=9, fuel=9, pistol_ammo=9) for name in ("Playing", "Resting", "Absent")]
    for gang in gangs:
        for background in ("cook", "medic", "hunter"):
            club.member(gang, background, background, kit=["pistol"])
        club.run(roll_call.set_attendance, gang, club.view(gang).name.lower())
    club.vehicle(gangs[0], "car")
    bill = club.read(bill_view)
    assert bill.pay.label == "Pay for 2 gangs"
    assert [chip.text for step in bill.totals for chip in step] == [
        "4 food",
        "8 fuel",
        "3 to test",
        "Nothing due",
        "3 ammo",
    ]
    club.run(pay_all_upkeep, 1, answers=[6, 5, 10])
    assert [list(club.stores(gang).values()) for gang in gangs] == [[7, 4, 6], [7, 6, 9], [9, 9, 9]]
    assert [statuses(club, gang) for gang in gangs] == [["Running", "Broken down"], ["Running"], ["Not yet tested"]]
    assert club.read(bill_view).pay is None
    with pytest.raises(Refusal, match="upkeep is done"):
        club.run(pay_all_upkeep, 1)


def test_yesterdays_offer_does_not_pay_for_today(club, gang):
    club.next_day("let-off")
    with pytest.raises(Refusal, match="it is day 2"):
        club.run(pay_all_upkeep, 1)


def test_shortages_are_asked_about_before_any_die(club):
    club.gang("Plenty", fuel=3)
    gang = club.gang(food=1, fuel=3, pistol_ammo=1)
    walt, dee = (club.member(gang, name, kit=["pistol"]) for name in ("Walt", "Dee"))
    car = club.vehicle(gang, "car")
    assert club.read(bill_view).remark.text == "Bin Men are short, and will choose what goes without."
    club.run(pay_all_upkeep, 1, answers=[(str(walt),), (str(car),), ("kit-2",), 6, 6])
    assert (club.stores(gang), statuses(club, gang)) == ({"fuel": 1}, ["Stranded", "Running"])
    assert [(club.card(each).hungry, *loaded(club, each)) for each in (walt, dee)] == [(True, False), (False, True)]


def test_a_shortage_that_leaves_no_choice_is_previewed_and_asks_nothing(club):
    gang = club.gang(assault_rifle_ammo=1)
    walt = club.member(gang, "Walt", kit=["isw", "assault-rifle", "pistol"])
    assert club.read(bill_view).remark.text == "Bin Men are short."
    club.run(pay_all_upkeep, 1)
    assert (club.card(walt).hungry, statuses(club, gang)) == (True, ["Stranded"])
    assert loaded(club, walt) == [False, True, False]


@pytest.mark.parametrize(
    ("mech", "answers", "left", "car"),
    [
        (9, [3, 4], 7, "Running"),  # 3 + 1 + 2 and 4 + 2
        (1, [3, 1], 0, "Broken down"),  # nothing could save the car
    ],
)
def test_repairs_that_save_all_that_can_be_saved_are_made_without_asking(club, mech, answers, left, car):
    gang = club.gang(food=1, fuel=5, mech=mech)
    club.member(gang, "Gus", "mechanic")
    club.vehicle(gang, "car")
    club.run(pay_all_upkeep, 1, answers=answers)
    assert (club.stores(gang).get("mech", 0), statuses(club, gang), club.owed(gang)) == (left, ["Running", car], [])


def test_the_player_picks_which_of_two_vehicles_gets_the_only_mech(club):
    gang = club.gang(fuel=5, mech=1)
    club.vehicle(gang, "car")
    club.run(pay_all_upkeep, 1, answers=[5, 5, "broken", "0+1"])
    assert (club.stores(gang), statuses(club, gang)) == ({}, ["Broken down", "Running"])


def test_a_resting_gang_is_asked_before_its_mech_is_spent(club):
    gang = club.gang(fuel=3, mech=1)
    club.run(roll_call.set_attendance, gang, "resting")
    club.run(pay_all_upkeep, 1, answers=[5, "broken"])
    assert club.stores(gang) == {"mech": 1}


def test_it_finishes_what_a_gang_began_with_its_own_buttons(club):
    gang = club.gang(fuel=9)
    club.run(founding.set_dice, True)
    club.leave_questions(paying.pay_upkeep, gang)
    club.run(pay_all_upkeep, 1, answers=[6])
    assert (club.stores(gang), statuses(club, gang), club.owed(gang)) == ({"fuel": 6}, ["Running"], [])


def test_a_lesson_and_an_it_roll_can_still_follow(club):
    gang = club.gang(food=2, it=2)
    walt, dee = club.member(gang, "Walt", skills=["teacher", "strong"]), club.member(gang, "Dee")
    club.run(pay_all_upkeep, 1)
    assert club.read(bill_view).remark.text == "Bin Men can still try IT."
    club.run(lessons.give_lesson, walt, dee, "strong", answers=[6])
    assert club.run(intelligence.attempt_it, gang, answers=["2", 9]).lines[0].endswith("success")
    assert club.card(dee).details.skills == ("strong",)


def test_after_the_game_a_gang_does_not_load_what_it_found(club, gang, walt):
    club.start()
    club.search(gang, walt, "residential", 7, 2)
    club.run(ending.end_game)
    club.run(pay_all_upkeep, 1)
    assert club.stores(gang) == {"pistol-ammo": 2}


def test_the_preview_follows_a_change_to_one_gang(club, gang, other):
    before = club.read(bill_view)
    changes = Runner(club.file).run(roll_call.set_attendance, other, "absent").changes
    assert (before.pay.label, club.read(bill_view, before, changes).pay.label) == (
        "Pay for all 2 gangs",
        "Pay for 1 gang",
    )
    assert club.read(bill_view, before, changes) == club.read(bill_view, before, EVERYTHING)


def test_one_gun_of_a_kind_is_proposed_and_forecast_for_each_ganger(club):
    gang = club.gang(pistol_ammo=6, rifle_ammo=6)
    walt = club.member(gang, "Walt", kit=["pistol", "pistol", "rifle", "rifle", "scope"])
    club.member(gang, "Dee", kit=["pistol"])
    club.run(kit.fit_enhancement, 5, 4)
    stocks = club.read(lambda state: forecast.outlooks(state, state.gang(gang)))
    assert (stocks["pistol-ammo"].days, stocks["rifle-ammo"].days) == (3, 6)
    club.run(loadout.load_out, gang)
    assert (club.stores(gang), loaded(club, walt)) == ({"pistol-ammo": 4, "rifle-ammo": 5}, [True, False, False, True])


@pytest.mark.parametrize(
    ("chosen", "next_game"), [((), [False, False]), (("kit-2",), [False, True]), (("kit-1", "kit-2"), [True, False])]
)
def test_a_choice_between_two_of_a_kind_is_remembered_but_never_as_both(club, chosen, next_game):
    gang = club.gang(pistol_ammo=9)
    walt = club.member(gang, "Walt", kit=["pistol", "pistol"])
    club.run(loadout.load_out, gang, True, answers=[chosen])
    assert club.stores(gang) == {"pistol-ammo": 9 - len(chosen)}
    club.next_day("let-off")
    club.run(loadout.load_out, gang)
    assert loaded(club, walt) == next_game
