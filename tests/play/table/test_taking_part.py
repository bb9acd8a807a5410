"""Late gangs, and what it means that a gang has acted: no more lessons, and its ammo is owed."""

import pytest
from sqlalchemy import delete

from zcampaign.campaign.history import SavedEvent
from zcampaign.errors import Refusal
from zcampaign.play.gangs import stores
from zcampaign.play.table import buildings, game, items, noise_corrections, noises
from zcampaign.play.upkeep import lessons, loadout, paying, roll_call
from zcampaign.play.wrap_up import casualties, ending
from zcampaign.reports.table import game as table


@pytest.fixture
def late(club, gang, other, walt, june):
    """Under Hard times the Bin Men are Stranded, and the Crows drive."""
    club.switch("hard-times")
    club.run(stores.set_stock, gang, {"grenade": 1})
    club.run(stores.set_stock, other, {"fuel": 3})
    club.run(paying.pay_upkeep, gang)
    club.run(paying.pay_upkeep, other, answers=[6])
    club.start()


def shoot(club, gang):
    club.run(noises.make_noise, club.track(gang), "shot")


def end_turn(club):
    club.run(game.end_turn, answers=[1, 1, 1])


ACTS = {
    "noise": shoot,
    "entering": lambda club, gang: club.run(buildings.enter_building, gang, 1, answers=["1", 1, 1, 1]),
    "an item": lambda club, gang: club.run(items.use_item, gang, answers=["grenade"]),
    "a casualty": lambda club, gang: club.run(casualties.ganger_down, gang, answers=["1", "down"]),
}


@pytest.mark.parametrize("act", ACTS.values(), ids=ACTS)
def test_a_late_gang_waits_until_turn_three(club, gang, late, act):
    for _ in range(2):
        with pytest.raises(Refusal, match="Bin Men are on foot, and arrive on turn 3"):
            act(club, gang)
        end_turn(club)
    act(club, gang)
    assert club.read(table.sides)[0].why_waiting == ""


def test_the_organiser_can_let_a_late_gang_in(club, gang, other, late):
    club.run(game.let_in, gang)
    shoot(club, gang)
    assert club.sound(gang) == 1
    with pytest.raises(Refusal, match="Crows are not waiting"):
        club.run(game.let_in, other)


def test_if_all_gangs_are_late_none_is(club, gang, other):
    club.switch("hard-times")
    for each in (gang, other):
        club.run(paying.pay_upkeep, each)
    club.start()
    shoot(club, gang)
    assert [side.warnings for side in club.read(table.sides)] == [(), ()]


def test_a_gang_that_is_already_playing_is_not_sent_off_by_paying_its_upkeep_late(club, gang, other):
    club.switch("hard-times")
    club.start()
    shoot(club, gang)
    club.run(paying.pay_upkeep, gang)
    shoot(club, gang)
    assert club.sound(gang) == 2


def test_a_late_gang_can_go_home(club, gang, late):
    club.run(ending.leave_early, gang)
    assert [side.name for side in club.read(table.sides)] == ["Crows"]


@pytest.fixture
def teacher(club, gang, walt):
    club.run(stores.set_stock, gang, {"grenade": 1})
    return club.member(gang, "Tess", skills=["teacher", "fast"])


@pytest.mark.parametrize("act", ACTS.values(), ids=ACTS)
def test_no_lesson_once_the_gang_has_acted(club, gang, teacher, act):
    learner = club.member(gang, "Dee")
    club.start()
    act(club, gang)
    for rule, *arguments in ((lessons.give_lesson, teacher, learner, "fast"), (lessons.arrange_lesson, gang)):
        with pytest.raises(Refusal, match="Bin Men have already acted"):
            club.run(rule, *arguments)


def test_a_gang_that_has_yet_to_act_can_have_its_lesson_but_not_from_one_that_has(
    club, gang, other, walt, teacher, june
):
    club.start()
    shoot(club, other)
    with pytest.raises(Refusal, match="Crows have already acted"):
        club.run(lessons.give_lesson, teacher, june, "fast")
    club.run(lessons.give_lesson, teacher, walt, "fast", answers=[6])
    assert club.card(walt).details.skills == ("fast",)


def test_a_noise_that_is_put_right_counts_as_the_right_gangs_act(club, gang, other, walt, teacher):
    club.start()
    shoot(club, other)
    club.run(noise_corrections.put_noise_right, answers=["1", str(club.track(gang))])
    with pytest.raises(Refusal, match="already acted"):
        club.run(lessons.give_lesson, teacher, walt, "fast")


@pytest.mark.parametrize("belongs_to_other", [True, False])
def test_a_gang_whose_only_noise_is_put_right_has_not_acted(club, gang, other, walt, teacher, belongs_to_other):
    club.start()
    shoot(club, gang)
    club.run(noise_corrections.put_noise_right, answers=["1", str(club.track(other)) if belongs_to_other else "nobody"])
    club.run(lessons.give_lesson, teacher, walt, "fast", answers=[6])
    assert club.card(walt).details.skills == ("fast",)


@pytest.mark.parametrize("act", ACTS.values(), ids=ACTS)
def test_a_gang_that_did_something_else_too_has_still_acted(club, gang, teacher, act):
    learner = club.member(gang, "Dee")
    club.start()
    shoot(club, gang)
    act(club, gang)
    club.run(noise_corrections.put_noise_right, answers=["1", "nobody"])
    with pytest.raises(Refusal, match="already acted"):
        club.run(lessons.give_lesson, teacher, learner, "fast")


def test_in_a_game_begun_before_events_were_kept_the_gang_stays_marked(club, gang, walt, teacher):
    club.start()
    ACTS["entering"](club, gang)
    with club.file.writing() as session:
        session.execute(delete(SavedEvent))
    shoot(club, gang)
    club.run(noise_corrections.put_noise_right, answers=["1", "nobody"])
    with pytest.raises(Refusal, match="already acted"):
        club.run(lessons.give_lesson, teacher, walt, "fast")


@pytest.fixture
def armed(club):
    """A gang that has paid for food and fuel, and goes in with two pistols and a dry rifle without loading."""
    gang = club.gang(food=9, fuel=9, pistol_ammo=5)
    club.member(gang, "Walt", kit=["pistol", "rifle"])
    club.member(gang, "Dee", kit=["pistol"])
    club.run(paying.pay_upkeep, gang, answers=[6])
    club.start()
    return gang


@pytest.mark.parametrize(("answer", "left"), [("charge", 3), ("let-off", 5)])
def test_the_next_day_offers_to_charge_unpaid_ammo(club, armed, answer, left):
    club.run(ending.end_game)
    club.next_day(answer)
    assert club.stores(armed)["pistol-ammo"] == left


def test_the_unpaid_ammo_is_for_what_went_into_the_game(club, armed):
    club.search(armed, 1, "residential", 7, 4)  # a third pistol, with 4 ammo
    club.search(armed, 1, "gun-shop", 4, 2, number=2)
    club.settle(armed, "rifle-ammo")
    club.run(casualties.ganger_down, armed, answers=["2", "dead-0-0"])
    club.run(ending.end_game)
    club.next_day("charge")
    assert (club.stores(armed)["pistol-ammo"], club.stores(armed)["rifle-ammo"]) == (5 + 4 - 2, 2)


def test_a_noise_that_never_happened_fixes_no_ammo_bill(club, armed):
    shoot(club, armed)
    club.run(noise_corrections.put_noise_right, answers=["1", "nobody"])
    club.member(armed, "Ivy", kit=["pistol"])
    club.run(loadout.load_out, armed)
    assert club.stores(armed)["pistol-ammo"] == 5 - 3


def test_ammo_that_is_paid_late_is_not_asked_for_again(club, armed):
    shoot(club, armed)
    club.run(loadout.load_out, armed)
    club.run(ending.end_game)
    club.next_day()
    assert club.stores(armed)["pistol-ammo"] == 3


def test_a_gang_that_did_not_play_after_all_owes_no_ammo(club, armed):
    club.run(roll_call.set_attendance, armed, "resting")
    club.run(ending.end_game)
    club.next_day()
    assert club.stores(armed)["pistol-ammo"] == 5
