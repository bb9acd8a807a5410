"""From a new campaign to a printed roster, with typed dice alone. Every figure is worked out from the rules."""

import pdfplumber

from zcampaign.reports.gangs.gang import gang_view


def test_two_days_with_real_dice(qtbot, launch, file_dialog, tmp_path):
    player = launch()
    player.press("New campaign")
    player.fill("Name", "Route 66")
    player.fill("Folder", str(tmp_path))
    player.press("Create")
    player.menu_bar("Campaign", "Real dice for everyone")

    def gang():
        return player.window.client.read(gang_view, 1)

    def stores():
        return {stock.item: stock.amount for stock in gang().stocks if stock.amount}

    player.press("Roll die by die…")
    player.fill("Name", "Bin Men")
    player.press("Start rolling")
    player.roll(1)  # four members
    # An Average cook with a pistol and 2 ammo; one skill, Lucky Scavenger; equipment 15 or 9.
    player.roll(3, 2, 5, 10, 6, 2, 4, 8, 15, 9)
    # 41+, Veteran on the second roll; a mechanic with a hand weapon; 3 food, 3 fuel, 3 ammo of choice.
    player.roll(8, 1, 2, 8, 5, 3, 1, 4)
    # Under 16, IT, unarmed; Stealthy 4+; a motorbike, 1 food, 2 fuel.
    player.roll(1, 2, 1, 4, 1, 4, 9, 1, 18)
    # Military: an assault rifle with 1 ammo, flak; 4 food, 4 med-packs.
    player.roll(4, 1, 3, 7, 1, 1, 3, 2, 11)
    player.press("Pick Lucky equipment*", "3 food, 5 fuel", "Choose 3 ammo*", "Pistol ammo")
    cook, mechanic, kid, soldier = (member.name for member in gang().members)
    assert stores() == {"food": 11, "fuel": 10, "med-pack": 4, "pistol-ammo": 5, "assault-rifle-ammo": 1}

    # Day 1. Four mouths and a cook eat 2; the truck and the bike burn 4; the mechanic's +1 saves the truck.
    player.press("Upkeep for day 1", "Pay, Bin Men")
    player.roll(5, 2)
    player.press("Confirm repairs, Bin Men", "Try IT, Bin Men", "Spend no IT")
    player.roll(10)  # + 1 for the IT person
    player.press("Load, Bin Men", "Set up the table", "Start the game")
    assert [vehicle.status.text for vehicle in gang().vehicles] == ["Running", "Broken down"]
    assert stores() == {"food": 9, "fuel": 6, "med-pack": 4, "pistol-ammo": 4}

    player.press("Enter 1", kid, "Garage", "4", "Remove the D6", "3")
    assert "3 zombies" in player.text()
    player.press("Placed", "Search 1", cook, "2", "3", "D4 MECH", "3")  # 3 + 4 of the IT bonus is row 7
    player.press("Search 1", mechanic, "8", "Secure 1")  # 8 − 4 is 1 fuel
    player.press(*["Burst, Bin Men"] * 3, "Mine or missile, Bin Men")
    player.roll(1, 2, "4 o’clock", 2, 3, 3)
    assert "2 zombies, 4 o’clock, 80 cm" in player.text() and player.sound("Bin Men") == 9
    player.press("Placed", "End turn", "End turn")
    player.roll(2, 5, "Hit", 1)  # the first of the unsecured buildings
    assert "5 zombies, In building 2" in player.text() and player.sound("Bin Men") == 7
    player.press("Placed", "End game")
    assert stores() == {"food": 9, "fuel": 7, "mech": 3, "med-pack": 4, "pistol-ammo": 4}

    # Day 2. The truck's 3 takes the mechanic and 1 MECH, doubled. There is no ammo for the assault rifle.
    player.press("Start day 2", "Pay, Bin Men", "3", "6", "Confirm repairs, Bin Men", "Load, Bin Men")
    player.press("Set up the table", "Start the game", "Enter 2", mechanic, "6", "1", "1", "Placed")
    player.press("Search 2", soldier, "10", "5", "Meet the survivor*")  # a survivor and 5 food
    player.roll(3, 1, 1, 9, "Shift to Cook", 1, 3, 7)  # unarmed, with 1 food and 4 fuel
    player.press("Join Bin Men", "Search 2", mechanic, "10")  # 10 − 4 is 3 food
    player.press("Ganger down", soldier, "Down", "End game")  # the 5 food is left lying
    player.menu(f"Outcome for {soldier}", "Dead, kit kept")
    final = {"food": 9 - 2 + 1 + 3, "fuel": 7 - 4 + 4, "mech": 2, "med-pack": 4, "pistol-ammo": 3}
    assert stores() == final

    file_dialog(tmp_path / "roster.pdf")
    player.press("Start day 3", "Gangs", "Print roster", "Save PDF…")
    qtbot.waitUntil((tmp_path / "roster.pdf").exists)
    with pdfplumber.open(tmp_path / "roster.pdf") as pdf:
        [page] = pdf.pages
        text = page.extract_text()
    assert all(words in text for words in ("Bin Men", "Day 3", cook, mechanic, kid, gang().members[3].name))
    for line in ("Food 11", "Fuel 7", "MECH 2", "Med-packs 4", "Pistol ammo 3", "2 food (4 mouths, cook), 4 fuel"):
        assert line in text
