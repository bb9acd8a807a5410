"""A Darkest Zombie Apocalypse survivor in the window, with real dice."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from tests.companions.dza.survivors import Tested
from tests.sheets.paper import Paper
from zcampaign.campaign.models import Member
from zcampaign.play.gangs.founding import set_dice
from zcampaign.play.rules.companion_switch import switch_companion


@pytest.fixture
def player(convoy, launch):
    convoy.run(switch_companion, "dza", True)
    player = launch(convoy.path)
    player.press("Characters")
    return player


def figure(player, name):
    return player.find(name, QAbstractButton).toolTip().removeprefix("<qt>").removesuffix("</qt>")


def test_from_creation_through_a_fight_and_a_day_to_the_printed_sheet(player, file_dialog, tmp_path, qtbot):
    player.press("Make a character…")
    player.fill("Background", "Criminal")
    player.fill("Archetype", "Fighter")
    player.fill("Dexterity", "13 (+1)")
    assert "Alert: +5 initiative" in player.text()
    player.press("Choose skills and talents", "Constitution", "Athletics", "Perception", "Survival")
    player.press("Clobber", "Lookout", "Rage", "Slam", "Hatchet", "Hunting knife")
    assert [figure(player, name) for name in ("Hit points", "AC", "Initiative")] == ["8 of 8", "12", "+5"]

    player.press("Spend trade points")
    player.fill("Kind", "Simple armour")
    player.press("Buy", "Finish shopping")
    player.menu("Leather jacket", "In use")
    assert figure(player, "AC") == "13"

    player.press("Fight")
    with player.within(1):
        player.press("Attack with Revolver")
    player.roll(11, 3, 4, 2)
    assert "for 9 piercing. It is heard 100 feet away." in player.text()
    player.menu("More for Revolver", "Reload")
    player.press("Take damage…")
    player.fill("Damage", 9)
    player.fill("Type", "Slashing")
    player.press("Take it")
    player.roll(2)
    assert "makes them stable. Wounds: leg (open)." in player.text()
    player.press("Death save")
    player.roll(20)
    player.press("Talents", "Use Second Wind")
    player.roll(4)
    assert figure(player, "Hit points") == "6 of 8"

    player.press("Condition")
    for time in ("Dawn*", "Noon*", "Dusk*"):
        player.menu("Time passes", time)
    assert figure(player, "Exhaustion") == "2 of 6"
    player.press("Eat (20 left)", "Drink (5 left)")
    player.menu("Rest", "A long rest, sleeping well")
    player.roll(17, 16)
    assert (figure(player, "Exhaustion"), figure(player, "Hit points")) == ("0 of 6", "8 of 8")
    player.keys("Ctrl+Z")
    assert figure(player, "Hit points") == "6 of 8"

    player.menu("Sheets", "Print this gang’s")
    file_dialog(path := tmp_path / "priya.pdf")
    qtbot.waitUntil(lambda: player.find("Save PDF…").isEnabled())
    player.press("Save PDF…")
    qtbot.waitUntil(path.exists)
    assert all(map(Paper(path.read_bytes()).holds, ("Priya", "Criminal, Fighter 1", "Hit points 6 of 8", "Meals 19")))


def test_a_random_survivor_is_one_click_and_every_page_fits(player):
    with player.within(1):
        player.press("Roll a random one")
    for page in ("Fight", "Condition", "Kit", "Talents", "Skills"):
        player.press(page)
        bars = [(area.verticalScrollBar(), area.horizontalScrollBar()) for area in player.all(QScrollArea)]
        assert not any(bar.maximum() for pair in bars for bar in pair), page
        assert all(button.accessibleName() for button in player.all(QAbstractButton))
        assert all(button.isEnabled() or button.toolTip() for button in player.all(QAbstractButton))


def test_the_forms(club, launch):
    ida = Tested(club, gear=["medical-kit"], proficiencies=["Sewing kit"])
    player = launch(club.path)
    player.press("Characters", "Kit")
    player.menu("Medical kit", "Edit…")
    player.fill("Slots", "a few")
    player.press("Save")
    assert "Slots: “a few” is not a number." in player.text()
    player.fill("Slots", "2")
    player.fill("Notches", "1")
    player.press("Save")
    player.menu("Medical kit", "Repair a notch…")
    player.press("Roll", "Add kit…")
    player.fill("Kind", "Ammunition")
    player.fill("Loose rounds or uses", 6)
    player.press("Add as found")
    assert "gains: Light bullets d6" in player.text()
    player.press("Add kit…", "Something else…")
    player.fill("Name", "Banjo")
    player.press("Save", "Condition", "Weather…")
    player.fill("Baseline", "Noticeable")
    player.press("Set the temperature", "Stress…", "Gain it")
    player.plus("Hunger")
    player.menu("Wisdom", "Save*")
    player.press("Roll", "Skills", "Stealth +0", "Roll")
    assert "the Stealth check" in player.text()
    player.menu("AC", "Set AC…")
    player.fill("AC", 14)
    player.press("OK")
    player.menu("More for this survivor", "Edit the sheet…")
    player.fill("Afflictions", "Stalwart, Homesick")
    player.press("Rage", "Save")
    player.menu("More for this survivor", "Award experience…")
    player.fill("Experience", 300)
    player.press("Award", "Level up", "Take 5")
    sheet = ida.sheet
    assert (ida.figures.ac, ida.figures.load, sheet.items[-1].name, sheet.talents) == (16, 3, "Banjo", ["rage"])
    assert list(sheet.tracks.values()) == [3, 2, 2, 4, 1]
    assert player.question.why == "Ida: another saving throw"


def test_a_death_reaches_the_roster(club, launch):
    ida = Tested(club, hp=0, failed_saves=2, gear=["club"])
    Tested(club, "Walt")
    player = launch(club.path)
    player.press("Characters")
    assert not player.find("Attack with Club").isEnabled()
    player.press("Take damage…", "Take it")
    assert club.read(lambda state: state.get(Member, ida.id).fate) == "dead"
    player.press("Lay them to rest")
    assert ("Mark them dead" in player.text(), ida.sheet.fate) == (False, "at rest")


def test_a_bite_is_piercing_and_a_check_can_pass_at_a_cost(club, launch):
    ida = Tested(club, gear=["stab-proof-vest"])
    club.run(set_dice, True)
    player = launch(club.path)
    player.press("Characters", "Take damage…")
    player.fill("Damage", 5)
    player.fill("Type", "A zombie’s bite")
    player.press("Take it")
    player.roll(12)
    assert (ida.sheet.hp.now, ida.sheet.rot) == (17, True)
    player.press("Skills", "Stealth +0", "By degrees*", "Roll")
    player.roll(9)
    player.press("Succeed at a cost")
    player.roll(6)
    assert "success at a cost · The enemy notices you" in player.text()


def test_a_talent_in_force_shows_on_every_page_and_moves_no_button(club, launch):
    Tested(club, talents=["rage"], talent_slots=1)
    player = launch(club.path)
    player.press("Characters")
    place = player.find("Take damage…").pos()
    player.press("Talents", "Use Rage", "Fight")
    assert player.find("Take damage…").pos() == place
    player.press("End Rage")
    assert "Ida: Rage ends" in player.text()


def test_a_wide_window_shows_every_page_at_once(club, launch):
    ida, walt = Tested(club, gear=["compass"]), Tested(club, "Walt")
    player = launch(club.path)
    player.press("Characters")
    player.window.resize(1920, 1080)
    assert all(player.find(name) for name in ("Attack with Unarmed", "Hunger", "Stealth +0", "Talent figures"))
    player.menu("Compass", "Give it to a friend")
    assert (ida.sheet.items, walt.sheet.items[0].name) == ([], "Compass")
    player.window.resize(1280, 650)
    assert player.find("Condition")
    assert not player.all(name="Hunger")


def test_an_empty_gun_offers_to_reload_in_place_of_attacking(club, launch):
    ida = Tested(club, gear=["revolver", "light-bullets d8"])
    player = launch(club.path)
    player.press("Characters", "Reload Revolver")
    assert player.find("Attack with Revolver").isEnabled()
    assert [(item.die, item.loose) for item in ida.sheet.items] == [("d6", 0), ("d4", 9 - 5 - 2)]


def test_an_ac_that_is_still_being_typed_counts_and_only_it_is_kept_for_the_next_survivor(club, launch):
    Tested(club), Tested(club, "Walt")
    club.run(set_dice, True)
    player = launch(club.path)
    player.press("Characters", "Braced")
    player.find("Target’s AC").setFocus()
    player.keys("1", "7")
    player.press("Attack with Unarmed")
    player.roll(2)
    assert "needing 17" in player.text()
    player.press("Walt")
    assert (player.find("Target’s AC").value(), player.find("Braced").isChecked()) == (17, False)


def test_a_form_is_filled_in_from_the_keyboard_and_the_dc_is_remembered(club, launch):
    ida = Tested(club)
    player = launch(club.path)
    player.press("Characters", "Take damage…")
    player.keys("7", "Return")
    assert ida.sheet.hp.now == 13
    player.press("Skills", "Stealth +0")
    player.keys("1", "8", "Return")
    player.menu("Wisdom", "Save*")
    assert player.find("DC").value() == 18


def test_both_systems_share_the_screen(club, launch):
    Tested(club, gear=["compass"])
    club.run(switch_companion, "z-dayz", True)
    player = launch(club.path)
    player.press("Characters", "Z-Dayz", "Roll a random one")
    assert player.find("Calories") and not player.all(name="Initiative")
    player.press("The Darkest Zombie Apocalypse", "Kit")
    player.menu("Compass", "What it does")
    assert player.front.windowTitle() == "Compass"
