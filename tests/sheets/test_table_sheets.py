"""The sheets that come from the rules and the table: figures are the campaign's own."""

import pytest

from tests.sheets.paper import MM, change_rules, printed
from zcampaign.play.rules import scenarios
from zcampaign.play.table import buildings, noises
from zcampaign.play.table.zombie_packs import regrouping
from zcampaign.sheets.catalogue import SHEETS


def test_the_reference_has_the_published_tables_and_costs(club):
    paper = printed(club.file, "reference", paper="letter")
    assert len(paper.texts) == 1
    for text in (
        "1–4 5 6 7 8 9 10 Residential Office Supermarket Garage Gun shop Medical Restaurant",
        "4 1 food 1 food 1 food 1 fuel D4 standard ammo 1 med-pack 1 food",
        "D4 zombies D6 zombies 2D4 zombies D4+D6 zombies 2D6 zombies 3D6 zombies",
        "roll at 0, −4, −5, −6;",
        "Search 3 AP · secure 6 AP",
        "Shot 1 · explosion 2 · burst 3 · mine or missile 10 · silent turn −2",
        "3D4 × 10 cm",
        "How packs move",
        "Green: food",
        "A reconstruction",
        "Stewart Watt",
    ):
        assert paper.holds(text), text


def test_an_edited_table_appears_on_the_reference(club):
    rows = [{"on": "1-5"}, {"on": "6-10", "gives": [{"id": "fuel", "count": "77"}]}]
    change_rules(club, {"tables": {"find.garage": {"name": "garage finds", "die": "D10", "rows": rows}}})
    text = printed(club.file, "reference").text
    assert text.count("77 fuel*") == 5
    assert "D4 fuel" not in text
    assert "* A house rule." in text


def test_house_rules_in_force_are_printed_and_followed(club):
    club.switch("garage-fuel")
    club.switch("track-returns-to-zero")
    paper = printed(club.file, "reference", "tracker")
    assert paper.holds("Garage fuel A 5 in a garage finds 2 fuel.")
    assert paper.text.count("return the track to 0") == 2
    assert not paper.holds("Hard times")


def test_changed_numbers_reach_every_sheet(club):
    club.gang()
    change_rules(club, {"numbers": {"spawn_at": 12, "search_ap": 4, "breakdown_needs": 7, "weapon_ammo": "D8"}})
    assert printed(club.file, "tracker").holds("0 1 2 3 4 5 6 7 8 9 10 11 12 TURNS")
    assert printed(club.file, "reference").holds("Search 4 AP")
    assert printed(club.file, "roster").holds("needs 7")
    assert printed(club.file, "recruit").holds("with D8 ammo")


def test_a_blank_tracker_has_a_track_for_each_gang_with_circles_that_take_a_counter(club):
    club.gang()
    club.gang("Night Shift")
    paper = printed(club.file, "tracker")
    assert paper.holds("Bin Men 0 1 2 3 4 5 6 7 8 9 10 Night Shift 0 1")
    assert sum(circle["width"] >= 12 * MM for circle in paper.pages[0].curves) == 2 * 11
    assert paper.holds("12 0 −4 −5 −6")


def test_gangs_that_share_a_track_get_one(club):
    club.gang()
    club.gang("Night Shift")
    club.switch("shared-track")
    assert printed(club.file, "tracker").text.count("0 1 2 3 4 5 6 7 8 9 10") == 1


def test_the_tracker_shows_the_game_under_way_unless_asked_not_to(club):
    def shaded(paper):
        """The levels whose circles are grey."""
        picture = paper.picture().convert("L")
        circles = [circle for circle in paper.pages[0].curves if circle["width"] >= 12 * MM]
        return [at for at, each in enumerate(circles) if picture.getpixel((each["x0"] + 7, each["top"] + 16)) < 220]

    gang = club.gang()
    club.member(gang, "Dee")
    club.start()
    club.run(noises.make_noise, club.track(gang), "burst", 2)
    club.run(buildings.set_building, gang, 2, "garage", 1, True)
    filled, blank = printed(club.file, "tracker"), printed(club.file, "tracker", blank_tracker=True)
    assert (shaded(filled), shaded(blank)) == ([6], [])
    assert filled.holds("2 Garage") and filled.holds("turn 1")
    assert not blank.holds("Garage")


def test_the_tracker_has_a_row_for_each_pack_and_for_the_next_letters(club):
    club.gang()
    club.start()
    for count in (5, 37):
        club.run(regrouping.add_zombie_pack, count)
    club.run(regrouping.count_zombie_pack, 1, 0)
    filled, blank = printed(club.file, "tracker"), printed(club.file, "tracker", blank_tracker=True)
    assert all(filled.holds(row) for row in ("A seen heard", "B 37 seen heard", "F seen heard"))
    assert blank.holds("B seen heard") and len(blank.texts) == 1


def test_the_recruit_tables_are_on_one_page_in_the_order_of_rolling(club):
    (text,) = printed(club.file, "recruit", paper="letter").texts
    order = ["AGE, D8", "GENDER, D2", "QUALITY, D8", "BACKGROUND, D10", "SKILL, D10", "EQUIPMENT, D20"]
    assert sorted(order, key=text.index) == order
    for row in ("5–7 Average", "keeps the better", "1–3 assault rifle", "D6−3 times", "11 4 food, 4 med-packs"):
        assert row in text


def test_counters_have_their_words_and_are_the_only_thing_in_colour(played):
    def in_colour(name):
        return printed(played, name, gang_ids=(1,)).picture(0.5).convert("HSV").getextrema()[1][1] > 0

    assert [name for name in SHEETS if in_colour(name)] == ["counters"]
    (text,) = printed(played, "counters", paper="letter").texts
    assert "ABCDEFGHIJKLMNOPQRSTUVWXYZ" in "".join(text.split())
    assert all(word in text for word in ("1 Food", "Fuel", "MECH", "IT", "Med-pack", "Ammo", "12 Building", "Secured"))


@pytest.fixture
def raid(club):
    club.member(club.gang(), "Dee")
    draft = scenarios.Draft("Depot", "Take the tanker.", "Truckers", ("The code is 1961.", "A dog is loose."))
    club.run(scenarios.write_scenario, draft)
    club.run(scenarios.choose_scenario, 1)
    club.run(scenarios.write_scenario, scenarios.Draft("Farm", "Find the barn.", "", ("The well is dry.",)))
    return club.file


def test_undrawn_facts_appear_only_on_the_facts_sheet(raid):
    assert [name for name in SHEETS if "1961" in printed(raid, name).text] == ["facts"]


def test_the_brief_is_of_todays_scenario_unless_another_is_named(raid):
    today = printed(raid, "scenario").text
    assert all(text in today for text in ("Depot", "Take the tanker.", "Truckers", "2 facts"))
    other = printed(raid, "scenario", "facts", scenario_id=2).text
    assert "Find the barn." in other and "The well is dry." in other and "1961" not in other


def test_there_are_ten_slips_of_one_size(raid):
    (page,) = printed(raid, "facts").pages
    _, *slips = page.boxes  # the first is the rule under the title
    assert len(slips) == 10
    assert len({(round(box["width"]), round(box["height"])) for box in slips}) == 1
