"""A Z-Dayz night in the window."""

from PySide6.QtWidgets import QLabel

from tests.sheets.paper import printed
from zcampaign.play.rules.companion_switch import switch_companion


def test_from_creation_through_a_fight_and_a_day_to_the_printed_sheet(convoy, launch):
    convoy.run(switch_companion, "z-dayz", True)
    player = launch(convoy.path)
    player.press("Gangs")
    player.menu("More for Walt", "Character sheet")
    player.press("Make a character…")
    player.fill("Constitution", "15 (+2)")
    player.fill("Personal defence", "bAXEter: axe")
    assert "13–18 HP" in player.text()
    player.press("Roll hit points")
    player.roll(3)
    player.press("+ Zed", "Zed 1 grabs")
    player.roll(12, 2)
    player.press("Zed 1 bites")
    player.roll(4)
    assert "30 min to amputate" in player.text() and "Walt takes 4 from Zed 1’s bite" in player.text()
    player.menu("Attack Zed 1", "Axe")
    player.roll(15, 4)
    player.menu("Wisdom", "Hard check, 16+")
    player.roll(2)
    latest = next(label for label in player.all(QLabel) if label.text() == "Latest")
    newest = latest.parent().findChildren(QLabel)[1]
    assert "Walt fails the hard Wisdom check" in newest.text()
    player.keys("Ctrl+Z")
    assert "Zed 1 is destroyed" in newest.text()
    assert "None in sight" in player.text()
    player.press("The party", "A day passes")
    player.roll(10)
    assert "Walt traps 300 calories" in player.text() and "lack of food and water: 9 of 15 HP" in player.text()
    player.menu("Sheets", "Print this gang’s")
    assert player.find("Z-Dayz characters*").isChecked()
    assert printed(player.window.client.service.file, "z-dayz-character").holds("9/15")


def test_a_random_character_eats_turns_and_mutates(convoy, launch):
    convoy.run(switch_companion, "z-dayz", True)
    player = launch(convoy.path)
    player.press("Characters", "Roll a random one")
    player.roll(6)
    player.press("Food…", "Eat it")
    assert player.find("Calories").figure.text == "100"
    player.menu("Hit points", "Set hit points…")
    player.fill("Hit points", 4)
    player.press("OK")
    assert player.find("Hit points").figure.text == "4"
    player.menu("Condition", "Turns into a Zed")
    player.fill("Zeds eaten", 5)
    assert player.find("Hit points").figure.text == "20"
    player.menu("Sheets", "Tear up*")
    assert "has no sheet for Z-Dayz" in player.text()


def test_a_sheet_grows_with_the_window(convoy, launch):
    convoy.run(switch_companion, "z-dayz", True)
    player = launch(convoy.path)
    player.window.resize(1920, 1080)
    player.press("Characters", "Roll a random one")
    player.roll(6)
    large = player.find("Hit points").height()
    player.window.resize(1280, 650)
    assert large == 1.5 * player.find("Hit points").height()
