"""A form stays open while another window changes the same thing."""

import pytest
from msgspec.structs import replace

from tests.companions.dza.party import Band
from tests.play.rules.test_scenario_games import DEPOT
from zcampaign.play.gangs import founding, stores, vehicles
from zcampaign.play.rules import scenarios
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.play.upkeep import days
from zcampaign.reports.rules.scenarios import story_of, undrawn_facts
from zcampaign.reports.table import game


@pytest.fixture
def both(launch):
    """Two windows on one campaign, each with the same form open."""

    def both(club, open_form):
        players = launch(club.path), launch(club.path)
        for player in players:
            open_form(player)
        return players

    return both


def save(player, fields, button="Save"):
    for name, value in fields.items():
        player.fill(name, value)
    player.press(button)


def test_a_member_keeps_both_edits(convoy, both):
    ours, theirs = both(convoy, lambda player: player.menu("More for Walt", "Edit…"))
    theirs.press("Lucky Scavenger")
    save(theirs, {"Experience": 4})
    ours.press("Strong")
    save(ours, {"Notes": "Limps"})
    walt = convoy.view(convoy.bin_men).members[1].details
    assert (walt.experience, walt.notes, walt.skills) == (4, "Limps", ("teacher", "lucky"))


def test_a_clash_shows_the_other_value_and_keeps_both_until_the_player_decides(convoy, launch):
    player = launch(convoy.path)
    player.menu("Gang", "Name, player and notes…")
    convoy.run(founding.edit_gang, convoy.bin_men, "Bin Men", "Sam", "Owe us fuel")
    save(player, {"Notes": "Painted"})
    assert "Another window has changed “Notes” to “Owe us fuel”." in player.text()
    assert player.find("Notes").toPlainText() == "Painted" and convoy.view(convoy.bin_men).notes == "Owe us fuel"
    save(player, {"Notes": "Painted. Owe us fuel"})
    gang = convoy.view(convoy.bin_men)
    assert (gang.player, gang.notes) == ("Sam", "Painted. Owe us fuel")


def test_a_vehicle_keeps_both_edits(convoy, launch):
    convoy.run(vehicles.add_vehicle, convoy.bin_men, "van", "Doris")
    player = launch(convoy.path)
    player.menu("More for Doris", "Edit…")
    convoy.run(vehicles.edit_vehicle, convoy.view(convoy.bin_men).vehicles[-1].id, "Doris", "van", True)
    save(player, {"Name": "Mabel"})
    van = convoy.view(convoy.bin_men).vehicles[-1]
    assert (van.name, van.flamethrower) == ("Mabel", True)


def test_the_campaign_is_not_renamed_blind(convoy, launch):
    player = launch(convoy.path)
    player.menu_bar("Campaign", "Rename…")
    convoy.run(days.rename_campaign, "North")
    save(player, {"Name": "South"})
    assert "Another window has changed “Name” to “North”." in player.text()


def test_a_stock_that_has_changed_is_not_set_blind(convoy, launch):
    player = launch(convoy.path)
    player.press("Ammo")
    convoy.run(stores.set_stock, convoy.bin_men, {"pistol-ammo": 9, "grenade": 5})
    save(player, {"Pistol ammo": 4}, "Set")
    assert "“Pistol ammo” to “9”" in player.text()
    player.press("Set")
    assert (convoy.stores(convoy.bin_men)["pistol-ammo"], convoy.stores(convoy.bin_men)["grenade"]) == (4, 5)


def test_a_sound_that_is_left_alone_keeps_the_other_windows_noise(convoy, night, launch):
    night.menu("More for Bin Men", "Set sound…")
    launch(convoy.path).press("Burst, Bin Men")
    night.press("OK")
    assert convoy.sound(convoy.bin_men) == 3


def test_a_table_of_the_rules_keeps_both_edits(club, both):
    def edit(player):
        player.press("Rules")
        player.pick_row("Tables", "Garage finds")
        player.press("Edit this table")

    ours, theirs = both(club, edit)
    save(theirs, {"Row 2, thing 1: how many": "7"})
    save(ours, {"Row 4, thing 1: how many": "8"})
    (garage,) = [each for each in ours.window.client.rules.tables.values() if each.name == "garage finds"]
    assert [row.gives[0].count for row in (garage.rows[1], garage.rows[3])] == ["7", "8"]


def test_a_profile_being_typed_outlasts_the_other_windows_and_keeps_it(club, both):
    ours, theirs = both(club, lambda player: player.press("Rules", "Profiles"))
    ours.find("Green AP").setFocus()
    ours.keys("5")
    theirs.fill("Veteran AP", "7")
    ours.window.client.service.catch_up()
    ours.keys("Return")
    profiles = ours.window.client.rules.house.profiles
    assert [list(profiles[quality].values()) for quality in ("green", "veteran")] == [[5], [7]]


def test_a_scenario_keeps_both_edits(convoy, launch):
    convoy.run(scenarios.write_scenario, depot := replace(DEPOT, facts=("One", "Two")))
    player = launch(convoy.path)
    player.press("Rules", "Scenarios", "Edit Depot")
    player.fill("Name", "Yard")
    player.press("Secret facts", "I am not playing*", "Show them", "Add a fact")
    convoy.run(scenarios.write_scenario, replace(depot, brief="Go north", facts=("Two",)), 1)
    save(player, {"Fact 3": "Three"})
    (draft,) = convoy.read(story_of, 1)
    assert (draft.name, draft.brief, convoy.read(undrawn_facts, 1)) == ("Yard", "Go north", ("Two", "Three"))


def test_a_scenario_that_was_removed_meanwhile_is_saved_anew(convoy, launch):
    convoy.run(scenarios.write_scenario, DEPOT)
    player = launch(convoy.path)
    player.press("Rules", "Scenarios", "Edit Depot")
    convoy.run(scenarios.remove_scenario, 1)
    save(player, {"Name": "Yard"})
    assert player.front is player.window and player.find("Edit Yard")


def test_the_wrap_up_keeps_the_other_windows_notes(convoy, night, launch):
    night.press("End game")
    theirs = launch(convoy.path)
    theirs.menu("More for Walt", "Edit…")
    night.window._watch.stop()  # so that it has not yet seen the change
    save(theirs, {"Notes": "Limps"})
    night.plus("Experience of Walt")
    walt = convoy.view(convoy.bin_men).members[1].details
    assert (walt.experience, walt.notes) == (1, "Limps")


def test_the_partys_plan_keeps_both_edits(club, both):
    band = Band(club, ("Ann",))
    ours, theirs = both(club, lambda player: player.press("Characters", "The party", "Plan…"))
    save(theirs, {"Pace": "Slow, 10 miles"})
    save(ours, {"Destination": "The coast", "Days to go": "3"})
    assert (band.record.destination, band.record.plan.pace) == ("The coast", "slow")


def test_a_survivors_sheet_keeps_both_edits(club, both):
    def edit(player):
        player.press("Characters")
        player.menu("More for this survivor", "Edit the sheet…")

    Band(club, ("Ann",))
    ours, theirs = both(club, edit)
    save(theirs, {"Afflictions": "Fearful"})
    save(ours, {"Notes": "Tall"})
    edit(ours)
    assert (ours.find("Afflictions").text(), ours.find("Notes").toPlainText()) == ("Fearful", "Tall")


def test_a_z_dayz_sheet_keeps_both_edits(convoy, launch, both):
    convoy.run(switch_companion, "z-dayz", True)
    convoy.run(founding.set_dice, False)
    launch(convoy.path).press("Characters", "Roll a random one")
    ours, theirs = both(convoy, lambda player: player.press("Characters", "Edit*"))
    save(theirs, {"Kit": "A spoon"})
    save(ours, {"Description": "Tall"})
    ours.press("Edit*")
    assert (ours.find("Kit").toPlainText(), ours.find("Description").toPlainText()) == ("A spoon", "Tall")


def test_a_building_keeps_both_edits(convoy, night, both):
    ours, theirs = both(convoy, lambda player: player.menu("More for building 1", "Set by hand…"))
    save(theirs, {"Type": "Garage", "Searches so far": 2}, "Set")
    ours.press("Secured", "Set")
    building = convoy.read(game.building_views, None)[0]
    assert (building.type, len(building.history), building.secured) == ("garage", 2, True)


def test_with_the_locals_picked_a_building_asks_whose_searches_they_are(convoy, launch):
    convoy.switch("searches-per-gang")
    convoy.run(scenarios.write_scenario, replace(DEPOT, locals="Farmers", buildings=()))
    convoy.run(scenarios.choose_scenario, 1)
    convoy.start()
    player = launch(convoy.path)
    player.pick_gang("Farmers")
    player.menu("More for building 1", "Set by hand…")
    save(player, {"Type": "Garage", "Searches so far": 2}, "Set")
    assert "Choose the gang that went in or searched." in player.text()
    save(player, {"Any new entry or search is by": "Night Shift"}, "Set")
    searches = [convoy.read(game.building_views, gang)[0].searches for gang in (convoy.bin_men, convoy.night_shift)]
    assert searches == [0, 2]
