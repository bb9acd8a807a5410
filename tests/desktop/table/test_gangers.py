"""The gangers' panel on Table, and doors, through the window."""

from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign_ui.desktop.table.gangers import GangerCard


def card(player, name):
    return player.find(f"{name} ·*", GangerCard)


def test_a_ganger_searches_falls_and_is_treated_from_their_card(convoy, night):
    with night.within(1):
        night.press("Gangers, Bin Men")
    night.click(card(night, "Walt"))
    night.menu("Enter, Walt", "Building 2")
    night.roll(6, 1, 1)  # a supermarket, with a D4 of zombies
    night.menu("Search, Walt", "Building 2 · Supermarket")
    night.roll(6)
    night.keys("Space")
    night.menu("Kills, Walt", "Pack A, 1 zombie", "The last one")
    assert "1 kill · 3 food" in card(night, "Walt").accessibleName()
    night.press("Down, Walt")
    assert "Down" in card(night, "Walt").accessibleName() and "food" not in card(night, "Walt").accessibleName()
    night.press("Treat with a med-pack, Walt", "Back up")
    assert "Down" not in card(night, "Walt").accessibleName()
    assert convoy.stores(convoy.bin_men)["med-pack"] == 1
    night.press("Gangers, Night Shift")
    assert "Hungry" in night.text() and "Crossbow" in card(night, "Tomás").accessibleName()
    night.press("Gangers, Night Shift")
    assert not night.all(GangerCard)


def test_the_keyboard_rolls_for_stealth_and_names_who_saw_a_leader_die(convoy, night):
    night.keys("0", "Right", "Right", "S")
    assert night.sound("Bin Men") == 1
    night.keys("Return", "Down", "Down", "Return", "4")  # Enter, then Stealthy
    assert convoy.journal()[-1].text == "Dee is overlooked (needed 4+)"
    night.keys("Right")
    night.menu("More, Amara", "Dead, kit kept")
    assert night.question is None
    night.press("Who saw Amara die?", "Walt*")
    night.keys("Return")
    assert "Morale −1" in card(night, "Walt").accessibleName()
    assert "Morale" not in card(night, "Priya").accessibleName()
    night.keys("Esc")
    assert not night.all(GangerCard)


def test_a_door_is_put_on_a_building_and_cracked(night):
    night.menu("More for building 1", "Door", "Coded")
    assert "coded door" in night.text()
    night.press("Open 1", "Dee", "Crack the code")
    night.roll(3)
    assert night.find("Enter 1") and night.sound("Bin Men") == 0


def test_a_ganger_loads_and_opens_a_companions_shot_as_its_shooter(convoy, launch):
    convoy.run(switch_companion, "shooting-at-zombies", True)
    convoy.member(convoy.bin_men, "Gus", kit=["pistol"])
    convoy.start()
    player = launch(convoy.path)
    player.keys("0")
    assert "Pistol: not loaded" in card(player, "Gus").accessibleName()
    player.click(card(player, "Gus"))
    player.press("Load, Gus")
    assert ["not loaded" in card(player, name).accessibleName() for name in ("Priya", "Gus")] == [True, False]
    player.press("Shoot, the picked ganger")
    assert player.find("Gus").isChecked()
