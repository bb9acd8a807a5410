"""The convoy and the chronicle, and the reports under them."""

from tests.sheets.paper import printed
from zcampaign.engine.runner import Runner
from zcampaign.play.gangs import founding, trade
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.upkeep import lessons, loadout, paying
from zcampaign.play.wrap_up import casualties, ending
from zcampaign.reports.convoy.summary import convoy_view
from zcampaign.reports.journal.chronicle import chronicle


def days_of(supplies):
    return {supply.item: supply.days for supply in supplies if supply.daily}


def two_gangs(club):
    """Bin Men eat 2 and burn 3 a day, with 2 pistols; Night Shift eat 1 and burn 3."""
    first, second = club.gang(food=7, fuel=2, pistol_ammo=5), club.gang("Night Shift", food=1, fuel=9)
    club.member(first, "Priya", "cook", kit=["pistol"])
    club.member(first, "Walt", kit=["pistol"])
    club.member(first, "Tomás", "hunter", kit=["bow"])
    club.member(second, "June")
    return first, second


def test_days_of_supply_are_whole_bills_for_each_gang_and_for_all(club):
    two_gangs(club)
    view = club.read(convoy_view)
    assert days_of(view.gangs[0].supplies) == {"food": 3, "fuel": 0, "pistol-ammo": 2}
    assert days_of(view.gangs[1].supplies) == {"food": 1, "fuel": 3}
    assert days_of(view.pooled) == {"food": 2, "fuel": 1, "pistol-ammo": 2}
    assert view.worst.item == "fuel"


def test_paying_a_day_takes_a_day_off(club):
    first, _ = two_gangs(club)
    club.run(paying.pay_upkeep, first)
    club.run(loadout.load_out, first)
    assert days_of(club.read(convoy_view).gangs[0].supplies) == {"food": 2, "fuel": 0, "pistol-ammo": 1}


def test_a_retired_gang_is_not_in_the_convoy(club):
    first, _ = two_gangs(club)
    club.run(founding.retire_gang, first)
    assert [gang.name for gang in club.read(convoy_view).gangs] == ["Night Shift"]


def test_the_convoy_sheet_shows_supplies_shortages_and_loans(club):
    first, second = two_gangs(club)
    club.run(trade.trade, first, second, Goods({"food": 1}), Goods(), True)
    paper = printed(club.file, "convoy")
    assert paper.holds(f"Bin Men “{club.view(first).motto}”")
    assert paper.holds("3 survivors 6 3 days uses 2 a day 2 1 short uses 3 a day Pistol 5 (2 days)")
    assert paper.holds("Fuel 11 6 1 day")
    assert paper.holds("Night Shift owe Bin Men 1 food")


def test_the_chronicle_tells_each_day_and_remembers_the_fallen(club):
    gang = club.gang()
    walt, dee = club.member(gang, "Walt", skills=["teacher", "strong"]), club.member(gang, "Dee")
    club.next_day("let-off")
    club.member(gang, "June")
    club.run(lessons.give_lesson, walt, dee, "strong", answers=[6])
    club.start()
    club.search(gang, dee, "supermarket", 6)
    club.run(ending.end_game)
    club.run(casualties.record_outcome, walt, casualties.Outcome("dead"))
    story, memorial = printed(club.file, "chronicle").texts
    assert "Bin Men took to the road: Walt and Dee. Day 2 Walt is the first to fall Scavenging" in story
    assert "Bin Men brought back 3 food. June joined. Dee learnt Strong from Walt. Walt died." in story
    assert "Walt of Bin Men Joined on day 1. Died on day 2." in memorial


def test_what_was_undone_is_not_in_the_chronicle(club):
    club.run(casualties.record_outcome, club.member(club.gang(), "Dee"), casualties.Outcome("gone"))
    assert [fallen.member.name for fallen in club.read(chronicle).fallen] == ["Dee"]
    Runner(club.file).undo()
    assert club.read(chronicle).fallen == ()
    assert "left" not in printed(club.file, "chronicle").text
