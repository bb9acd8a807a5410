"""House-ruling the season in the window."""

import pytest

from tests.season.trip import set_out
from tests.sheets.paper import printed
from zcampaign.rulebook.pack import Gain
from zcampaign.season.road.figures import kinds_of
from zcampaign.season.road_events.shapes import Effect, Need, Option, road_events
from zcampaign.season.seats import counting


@pytest.fixture
def editor(club, launch):
    set_out(club)
    player = launch(club.path)
    player.press("Rules", "The season")
    return player


def test_a_figure_and_a_stop_are_changed_listed_printed_and_reverted(editor, club):
    client = editor.window.client
    editor.pick_row("Kinds", "Seats and towing")
    assert "Paid by the gang that tows." in editor.text()
    editor.press("Edit Fuel to tow a base")
    editor.fill("Fuel to tow a base", -1)
    assert "a whole number of 0 or more" in editor.text()
    editor.fill("Fuel to tow a base", 17)
    editor.press("Save")
    assert counting.numbers(client.rules).tow_fuel == 17

    editor.pick_row("Kinds", "Stops")
    editor.press("New stop")
    editor.fill("Name", "quarry")
    editor.press("Add building")
    editor.fill("Building 1: Type", "Garage")
    editor.menu("Add to Building 1: Cache, for each gang", "Supplies", "Fuel")
    editor.fill("Building 1: Cache, for each gang, thing 1: how many", "D4")
    editor.press("Save")
    assert kinds_of(client.rules)["club-quarry"].buildings[0].cache == (Gain("fuel", "D4"),)
    paper = " ".join(printed(club.file, "reference").text.split())
    assert "for 17 fuel" in paper and "Quarry (stop)" in paper

    editor.press("House rules")
    assert "17 (was " in editor.text() and "new stop" in editor.text()
    editor.press("Revert Fuel to tow a base", "Remove Quarry (stop)")
    assert not client.rules.changed


def test_events_are_behind_a_warning_and_one_can_be_written(editor):
    editor.pick_row("Kinds", "Events")
    assert "Spoilers ahead" in editor.text() and not editor.all(name="Edit Two witnesses")
    editor.press("New event")
    editor.fill("Name", "Wet feet")
    editor.fill("What the convoy meets", "{name} finds the river high.")
    editor.press("Add option")
    editor.fill("Option 2: Label", "Wade")
    editor.press("Add need to Option 2", "Add effect to Option 2")
    editor.fill("Option 2, need 1: Needs", "Stores")
    editor.fill("Option 2, need 1: Which", "Fuel")
    editor.fill("Option 2, effect 1: What", "Change the threat")
    editor.fill("Option 2, effect 1: By", 0)
    assert "Option 2: A change of threat cannot be 0." in editor.text()
    editor.fill("Option 2, effect 1: By", -1)
    editor.press("Save")
    wade = Option("club-1", "Wade", (Need("stores", "fuel"),), (Effect("threat", amount=-1),))
    assert road_events(editor.window.client.rules)["club-wet-feet"].options[1] == wade

    editor.press("Show them anyway")
    assert "Spoilers ahead" not in editor.text()
    editor.press("House rules")
    assert "Wet feet (event)" in editor.text() and "river" not in editor.text()
    editor.press("Edit Wet feet (event)", "Show it")
    assert editor.find("Option 2: Label").text() == "Wade"
