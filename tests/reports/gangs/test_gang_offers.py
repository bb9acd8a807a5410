"""What is offered for gangs, members, kit, loans and the steps of upkeep."""

import pytest

from zcampaign import limits
from zcampaign.dice.sources import AppDice
from zcampaign.engine.calls import Call
from zcampaign.play.gangs import founding, kit, stores, trade
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.upkeep import breakdowns, days, lessons, loadout, paying, roll_call
from zcampaign.reports.gangs.gang_offers import founding_offers, gang_offers
from zcampaign.reports.gangs.kit_offers import kit_offers
from zcampaign.reports.gangs.member_offers import recruit_offers
from zcampaign.reports.gangs.stock_offers import stock_offers
from zcampaign.reports.gangs.trade_offers import loan_offers, trade_offers
from zcampaign.reports.upkeep.steps import lesson_offer, upkeep_view, upkeep_views
from zcampaign.service import Offer, Service


def reasons(offers):
    """Each label, with why it cannot be taken."""
    found = {}
    for each in offers:
        found |= {each.label: each.why_not} if isinstance(each, Offer) else reasons(each.offers)
    return found


def test_a_full_convoy_has_no_room_for_a_new_gang_or_a_retired_one(club, gang, other, monkeypatch):
    club.run(founding.retire_gang, other)
    monkeypatch.setattr(limits, "GANGS", 1)
    full = "A campaign can have 1 gangs at most. Retire one to make room."
    assert set(reasons(club.read(founding_offers)).values()) == {full}
    assert reasons(club.read(gang_offers, other))["Bring back"] == full


def test_a_full_gang_cannot_recruit(club, gang, walt, monkeypatch):
    assert not any(reasons(club.read(recruit_offers, gang)).values())
    monkeypatch.setattr(limits, "MEMBERS", 1)
    assert set(reasons(club.read(recruit_offers, gang)).values()) == {"A gang’s members must be from 0 to 1, not 2."}


def test_a_gang_is_typed_in_with_the_forms_own_values(club):
    service = Service(club.file)
    form = service.open_form(club.read(founding_offers)[2])
    service.laptop.take(form.offer, **form.merged({"name": "Crows"}))
    assert (club.view(1).name, club.view(1).vehicles[0].item) == ("Crows", "truck")


def test_kit_is_offered_to_gang_mates_and_to_the_weapons_that_it_fits(club, gang, june):
    club.member(gang, "Priya", kit=["pistol", "hand-weapon", "silencer"])
    club.member(gang, "Dee")
    handing = ["Put with the spare kit", "Hand to Dee"]
    assert list(reasons(club.read(kit_offers, 3))) == [*handing, "Fit to Priya’s pistol", "Remove"]
    club.run(kit.fit_enhancement, 3, 1)
    assert list(reasons(club.read(kit_offers, 1))) == [*handing, "Take off the silencer", "Remove"]


def test_a_trade_is_offered_with_each_other_gang_on_the_road(club, gang, other):
    assert reasons(club.read(trade_offers, gang)) == {"Crows": ""}
    club.run(founding.retire_gang, other)
    assert reasons(club.read(trade_offers, gang)) == {"Nobody to trade with": "A trade takes two gangs."}


def test_a_loan_that_has_been_spent_can_only_be_written_off(club, gang, other):
    club.run(stores.set_stock, gang, {"food": 2})
    club.run(trade.trade, gang, other, Goods({"food": 2}), Goods(), True)
    assert reasons(club.read(loan_offers, 1)) == {"Repay": "", "Write off": ""}
    club.run(stores.set_stock, other, {"food": 1})
    assert reasons(club.read(loan_offers, 1)) == {"Repay": "That takes 2 food, and Crows have 1.", "Write off": ""}


def test_an_entry_that_has_been_spent_says_why_it_cannot_be_reversed(club):
    gang = club.gang(food=2)
    club.run(stores.set_stock, gang, {"food": 1})
    assert club.read(Call(stores.reverse_entry, 1).why_not) == "That takes 2 food, and Bin Men have 1."
    assert club.read(Call(stores.reverse_entry, 2).why_not) == ""


def test_one_form_sets_supplies_pools_and_explosives(club):
    gang = club.gang(food=2, grenade=1)
    amounts = Service(club.file).open_form(club.read(stock_offers, gang).set).form.values["amounts"]
    assert (amounts["food"], amounts["grenade"], amounts["pistol-ammo"], "pistol" in amounts) == (2, 1, 0, False)


@pytest.mark.parametrize(("food", "labels"), [(2, ["Pay"]), (1, ["Pay", "Choose…"]), (0, ["Pay"])])
def test_who_goes_hungry_is_a_choice_only_when_some_can_eat(club, gang, walt, food, labels):
    club.member(gang, "Dee")
    club.run(stores.set_stock, gang, {"food": food})
    assert list(reasons(club.read(upkeep_view, gang).supplies.offers)) == labels


def test_breakdowns_offer_the_dice_and_then_the_repairs(club):
    gang = club.gang(fuel=3, mech=1)
    club.run(founding.set_dice, True)
    service = Service(club.file)
    service.laptop.take(club.read(upkeep_view, gang).supplies.offers[0])
    service.laptop.leave(service.laptop.question.id)
    assert reasons(club.read(upkeep_view, gang).breakdowns.offers) == {"Roll": ""}
    club.run(breakdowns.roll_breakdowns, gang, answers=[5])
    assert reasons(club.read(upkeep_view, gang).breakdowns.offers) == {"Confirm": "", "Change…": ""}


def test_one_more_weapon_can_be_loaded_once_its_ammo_is_found(club, gang):
    priya = club.member(gang, "Priya", kit=["pistol"])
    club.run(loadout.load_out, gang)
    club.start()
    club.search(gang, priya, "gun-shop", 5, 1)
    before = club.read(upkeep_view, gang)
    assert reasons(before.loadout.offers) == {"Load more…": "Bin Men have no ammo for Priya’s pistol."}
    assert before.is_affected_by(club.settle(gang, "pistol-ammo").changes)
    assert reasons(club.read(upkeep_view, gang).loadout.offers) == {"Load more…": ""}


def test_a_gang_on_foot_stops_being_late_when_the_last_driver_stays_away(club, gang, other):
    club.switch("hard-times")
    club.run(paying.pay_upkeep, gang)
    before = club.read(upkeep_view, gang)
    assert [each.text for each in before.remarks] == ["Arrives on turn 3, on foot"]
    assert before.is_affected_by(club.run(roll_call.set_attendance, other, "absent").changes)
    assert club.read(upkeep_view, gang).remarks == ()


def test_a_gang_on_foot_becomes_late_when_a_new_gang_drives(club, gang):
    club.switch("hard-times")
    club.run(paying.pay_upkeep, gang)
    before = club.read(upkeep_view, gang)
    assert before.remarks == ()
    changes = club.run(founding.add_gang, "Crows", base="truck").changes
    [after] = club.read(upkeep_views, [gang], [before], changes)
    assert [each.text for each in after.remarks] == ["Arrives on turn 3, on foot"]


def test_a_row_follows_its_teachers_gang_but_not_that_gangs_stores(club, gang, other, walt):
    tess = club.member(other, "Tess", skills=["teacher", "strong"])
    club.run(lessons.give_lesson, tess, walt, "strong", answers=[1])
    club.run(days.start_day, 2, answers=["let-off"])
    before = club.read(upkeep_view, gang)
    assert len(before.lessons_again) == 1
    assert not before.is_affected_by(club.run(stores.set_stock, other, {"food": 1}).changes)
    changes = club.run(roll_call.set_attendance, other, "absent").changes
    [after] = club.read(upkeep_views, [gang], [before], changes)
    assert after.lessons_again == () and after == club.read(upkeep_view, gang)


def test_a_lesson_is_offered_once_any_gang_has_a_teacher_for_it(club, gang, other, walt):
    assert club.read(lesson_offer, gang).why_not.startswith("No lesson is possible for Bin Men")
    club.member(other, "Tess", skills=["teacher", "strong"])
    assert club.read(lesson_offer, gang).why_not == ""


def test_a_founder_owed_to_a_full_gang_can_be_struck_off_instead(club, monkeypatch):
    laptop = Service(club.file, AppDice(1)).laptop
    laptop.take(Offer("", Call(founding.roll_gang, "Crows", by_hand=True)))
    monkeypatch.setattr(limits, "MEMBERS", 1)
    laptop.answer(laptop.question.id, 3)
    while laptop.question:  # the first founder fills the gang, so the second is not asked for
        laptop.roll_for_me(laptop.question.id, the_rest=True)
    offer = next(each.offer for each in club.view(1).to_settle if "Roll member 2" in each.name)
    assert offer.label.startswith("Strike off “Roll member 2 of")
    assert (offer.why_not, offer.detail) == ("", "A gang’s members must be from 0 to 1, not 2.")
    laptop.take(offer)
    assert not any("Roll member 2" in name for name in club.owed(1))


def test_a_gangs_view_is_read_again_when_a_gang_that_it_owes_is_renamed(club, gang):
    lender, stranger = club.gang("Owls", food=2), club.gang("Wasps")
    club.run(trade.trade, lender, gang, Goods({"food": 2}), Goods(), True)
    view = club.view(gang)
    assert not view.is_affected_by(club.run(founding.edit_gang, stranger, "Hornets", "", "").changes)
    assert view.is_affected_by(club.run(founding.edit_gang, lender, "Rooks", "", "").changes)
