"""The sheets about one gang: its roster, its cards and its after-action form."""

from io import BytesIO

import pytest
from PIL import Image

from tests.sheets.paper import MM, printed, type_profiles
from zcampaign.play.gangs import founding, looks, members, recruiting, stores, trade
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.rules import house_rules
from zcampaign.play.upkeep import lessons, loadout, paying
from zcampaign.play.wrap_up import casualties
from zcampaign.reports.journal import lines
from zcampaign.rulebook.profiles import Cell
from zcampaign.rulebook.rolling import Found

SUPPLIES = {"food": "Food", "fuel": "Fuel", "mech": "MECH", "it": "IT", "med-pack": "Med-packs"}


@pytest.mark.parametrize("gang", [1, 2, 3])
def test_the_stores_equal_the_sum_of_the_ledger(played, gang):
    with played.reading() as state:
        entries = lines.entries(state, lines.JournalFilter(gang_id=gang))
    text = printed(played, "roster", gang_ids=(gang,)).text
    for title in {entry.title for entry in entries}:
        total = sum(entry.amount for entry in entries if entry.title == title)
        assert f" {title} {total} " in text or (total == 0 and title not in SUPPLIES.values())


@pytest.mark.parametrize("typed", [False, True], ids=["no profiles", "profiles"])
@pytest.mark.parametrize("size", ["a4", "letter"])
def test_a_seasoned_gang_of_seven_fits_on_one_page_with_a_recruit_row(club, size, typed):
    if typed:
        type_profiles(club)
    gang = club.gang(food=9, fuel=9, grenade=3, claymore=2, smg_ammo=2, bow_ammo=3, crossbow_ammo=1, rifle_ammo=1)
    club.vehicle(gang, "car")
    club.vehicle(gang, "motorbike")
    for number, weapon in enumerate(["pistol", "shotgun", "isw", "pistol", "rifle", "machine-pistol", "heavy-pistol"]):
        skills = ("stealthy-4", "strong", "teacher")[: 1 + number % 3]
        details = members.Details(f"Ganger {number}", "under-16", "male", "green", "mechanic", skills, "red hat")
        club.run(members.add_member, gang, details, (Found(weapon), Found("flak-armour")))
    paper = printed(club.file, "roster", paper=size)
    assert (len(paper.pages), paper.faults()) == (1, [])
    assert "Recruit" in paper.text and paper.holds("Teacher teaches or learns skills between games")


@pytest.mark.parametrize("sheet", ["roster", "cards"])
def test_a_member_has_their_abilities_profile_and_ammo_cost(club, sheet):
    club.member(club.gang(), "Dee", "medic", ["fast"], ["isw"], age="under-16")
    paper = printed(club.file, sheet)
    for text in ("Medic can use med-packs", "Fast +2 cm on every move", "ISW 2 assault rifle ammo"):
        assert paper.holds(text)
    assert paper.holds("Move +2 cm · AP +1 · Toughness −1" if sheet == "roster" else "+2 cm Move +1 AP −1 Toughness")


def test_a_base_profile_turns_modifiers_into_totals(club):
    club.member(club.gang(), "Dee", skills=["fit"], age="under-16")
    club.run(house_rules.set_profiles, (Cell("green", "AP", "6"), Cell("green", "Toughness", "4")))
    assert printed(club.file, "roster").holds("AP 8 · Toughness 3")


def test_a_lesson_suspends_skills_and_its_progress_is_shown(club):
    gang = club.gang()
    walt, dee = club.member(gang, "Walt", skills=["teacher", "strong"]), club.member(gang, "Dee")
    club.run(lessons.give_lesson, walt, dee, "strong", answers=[1])
    paper = printed(club.file, "roster")
    assert paper.holds("Strong (suspended today)")
    assert not paper.holds("Close combat +2")
    assert paper.holds("Dee: Strong from Walt, 1 lesson, next 33%")


def test_the_injured_are_marked_and_the_dead_are_left_out(club):
    gang = club.gang()
    club.run(casualties.record_outcome, club.member(gang, "Dee"), casualties.Outcome("injured", 2))
    club.run(casualties.record_outcome, club.member(gang, "Walt"), casualties.Outcome("dead"))
    paper = printed(club.file, "roster", "cards", "after-action")
    assert paper.text.count("Injured, back on day 4") == 3
    assert "Walt" not in paper.text


def test_gang_pages_say_whether_upkeep_is_paid(club):
    gang = club.gang(food=5, fuel=5)
    club.member(gang, "Dee")
    sheets = ("roster", "after-action", "cards")
    assert all("upkeep not yet paid" in text for text in printed(club.file, *sheets).texts[:3])
    club.run(paying.pay_upkeep, gang, answers=[10])
    assert all("upkeep paid" in text for text in printed(club.file, *sheets).texts[:3])


def test_a_loaded_weapon_is_crossed_off(club):
    def crosses():
        return sum(rule["width"] > 1 < rule["height"] for rule in printed(club.file, "roster").pages[0].rules) / 2

    gang = club.gang(pistol_ammo=1)
    club.member(gang, "Dee", kit=["pistol"])
    assert crosses() == 0
    club.run(loadout.load_out, gang)
    assert crosses() == 1


def test_vehicles_costs_loans_and_notes_are_on_the_roster(club):
    gang, other = club.gang(), club.gang("Night Shift")
    club.member(gang, "Priya", "cook")
    club.member(gang, "Dee")
    club.vehicle(gang, "car", "Wasp")
    club.run(stores.set_stock, other, {"fuel": 2})
    club.run(trade.trade, other, gang, Goods({"fuel": 2}), Goods(), True)
    club.run(founding.edit_gang, gang, "Bin Men", "Ann", "Never go north.")
    paper = printed(club.file, "roster", gang_ids=(gang,))
    for text in ("Wasp car · 2 fuel", "needs 6", "1 food (2 mouths, cook), 5 fuel", "owe Night Shift 2 fuel"):
        assert paper.holds(text)
    assert paper.holds("Ann") and paper.holds("Never go north.")


def test_kit_that_is_still_to_be_chosen_is_on_the_roster(club):
    gang = club.gang()
    club.run(recruiting.recruit, gang, True, answers=[3, 1, 1, 1, 1, 1, 4])  # equipment 4: 3 ammo of choice
    assert printed(club.file, "roster").holds(f"TO SETTLE Choose 3 ammo: {club.view(gang).members[0].name}")


def test_the_after_action_form_follows_the_wrap_up(club):
    club.member(club.gang(food=4), "Dee", quality="veteran")
    text = printed(club.file, "after-action").text
    order = ["UPKEEP", "Found Used", "Food 4", "SURVIVORS FOUND", "Outcome Quality Experience Notes", "Dee", "Veteran"]
    assert sorted(order, key=text.index) == order
    assert all(outcome in text for outcome in ("unhurt", "injured", "dead", "gone", "kept", "lost"))


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_cut_marks_make_eight_cards_of_63_by_88_mm(club, size):
    club.member(club.gang(), "Dee")
    paper = printed(club.file, "cards", paper=size)
    marks = [rule for rule in paper.pages[0].rules if 5 < rule["width"] + rule["height"] < 8]
    xs = sorted({rule["x0"] for rule in marks if not rule["width"]})
    ys = sorted({rule["top"] for rule in marks if not rule["height"]})
    assert [(x - xs[0]) / MM for x in xs] == pytest.approx([0, 63, 126, 189, 252], abs=0.05)
    assert [(y - ys[0]) / MM for y in ys] == pytest.approx([0, 88, 176], abs=0.05)


def test_blank_cards_fill_the_last_page_and_have_a_page_only_if_asked(club):
    def blanks(**options):
        texts = printed(club.file, "cards", **options).texts
        return [(text.count("Quality and age"), text.count("Kind and fuel")) for text in texts]

    club.member(club.gang(), "Dee")
    assert blanks() == [(4, 2)]  # after Dee and the truck
    assert blanks(blank_cards=True) == [(4, 2), (6, 2)]


def test_a_photo_goes_on_the_card_and_then_in_the_memorial(club):
    jpeg = BytesIO()
    Image.new("RGB", (600, 800), "red").save(jpeg, "JPEG")
    dee = club.member(club.gang(), "Dee")
    club.run(looks.set_photo, dee, jpeg.getvalue())
    cards = printed(club.file, "cards")
    (photo,) = cards.pages[0].images
    assert photo["width"] / photo["height"] == pytest.approx(5 / 6, abs=0.01)
    club.run(casualties.record_outcome, dee, casualties.Outcome("dead"))
    memorial = printed(club.file, "chronicle")
    assert len(memorial.pages[-1].images) == 1
    assert cards.faults() == memorial.faults() == []
