"""What the Table's cards show, and the offer of stock after an explosion."""

from tests.desktop.player import settle
from tests.desktop.table.test_club_night_at_the_table import enter_supermarket
from tests.desktop.test_fit import assert_fits
from zcampaign.play.table import buildings
from zcampaign_ui.desktop.table.building_card import BuildingCard


def test_one_more_key_spends_the_grenade_and_undo_brings_it_back(convoy, night):
    night.keys("X", "S", "Del")
    assert (convoy.stores(convoy.bin_men)["grenade"], night.sound("Bin Men")) == (1, 3)
    assert not night.all(name="Spend *")
    night.keys("Ctrl+Z")
    assert (convoy.stores(convoy.bin_men)["grenade"], night.sound("Bin Men")) == (2, 3)
    night.press("Ganger down", "Spend 1 grenade, Bin Men")
    assert convoy.stores(convoy.bin_men)["grenade"] == 1 and night.question


def test_a_gang_with_no_explosive_is_offered_none(convoy, night):
    night.keys("2", "X")
    assert not night.all(name="Spend *")
    night.keys("Del")
    assert "No explosion or mine of this turn" in night.text() and convoy.stores(convoy.bin_men)["grenade"] == 2


def test_the_offer_fits_beside_a_find_and_a_survivor(night):
    enter_supermarket(night)
    night.press("Search 1", "Walt")
    night.roll(8)
    night.keys("X")
    assert night.all(name="Spend 1 grenade*") and night.all(name="Meet the survivor*")
    assert_fits(night, scrolling=False)


def test_a_card_shows_its_digit_only_while_that_picks_it(night):
    def shown():
        return bool(night.all(name="Key 2 picks Night Shift"))

    assert shown()
    night.press("Ganger down")
    assert not shown()
    night.find("Latest").setFocus()
    assert shown()
    night.keys("2")
    assert "Night Shift" in night.question.why and not shown()
    night.keys("Escape")
    assert shown()


def test_a_building_says_who_found_what_and_forgets_what_is_taken_back(convoy, night):
    def told():
        return night.find("Building 1, Supermarket", BuildingCard).accessibleDescription()

    enter_supermarket(night)
    night.press("Search 1", "Walt")
    night.roll(6)
    night.keys("2")
    night.press("Search 1", "Zoë")
    night.roll(1)
    first = "Walt of Bin Men found 3 food."
    assert told() == f"{first} Zoë of Night Shift found nothing."
    for searches in (1, 2):
        night.run(buildings.set_building, convoy.night_shift, 1, "supermarket", searches, False)
    assert told() == f"{first} Night Shift searched."
    night.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert "Zoë" not in told() and first in told()


def test_a_ganger_is_picked_by_a_portrait_in_the_gangs_colour(night):
    night.press("Ganger down")
    picture = night.find("Walt").grab().toImage()
    colour = night.find("Bin Men").side.emblem.colour
    assert any(picture.pixelColor(x, y).name() == colour for x in range(40) for y in range(picture.height()))


def test_every_volley_comes_back_when_a_large_window_shrinks(night):
    for size in ((1920, 1080), (1280, 650)):
        night.window.resize(*size)
        settle()
    assert night.all(name="6 shots, Bin Men")


def test_the_plan_of_the_table_follows_the_form(morning):
    morning.press("Table")
    morning.fill("Buildings", 5)
    morning.fill("12 o’clock edge", "the bar")
    assert "The table, with 5 buildings. At the top is 12 o’clock: the bar" in morning.text()
    assert "Residential 40%" in morning.text()
