"""What happens during and after the game, each within its clicks. Real dice cost a click a die besides."""

import pytest
from PySide6.QtCore import QPoint

from zcampaign.play.gangs import stores
from zcampaign.play.rules.scenarios import Draft, choose_scenario, write_scenario
from zcampaign.reports.journal import lines


def enter_supermarket(player):
    player.press("Enter 1", "Walt")
    player.roll(6, 1, 2)
    player.press("Placed")


def test_noise_takes_one_click_and_no_dialog(night):
    for button, level in (("Shot", 1), ("Explosion", 3), ("Burst", 6)):
        with night.within(1):
            night.press(f"{button}, Night Shift")
        assert night.sound("Night Shift") == level and night.front is night.window and night.question is None
    assert night.sound("Bin Men") == 0


def test_a_volley_is_one_click_one_entry_and_one_undo(night):
    night.press("5 shots, Bin Men")
    assert night.sound("Bin Men") == 5
    night.menu("Volley, Night Shift", "9 shots")
    assert night.sound("Night Shift") == 9
    night.keys("Ctrl+Z")
    night.press("Undo shot × 5, Bin Men")
    assert night.sound("Bin Men") == 0


def test_the_wrong_gangs_noise_is_put_right_four_entries_later(night):
    night.press("Burst, Bin Men", "Shot, Bin Men", "Shot, Night Shift", "Shot, Bin Men", "Explosion, Night Shift")
    night.press("Fix a noise", "Burst", "Night Shift")
    assert (night.sound("Bin Men"), night.sound("Night Shift")) == (2, 6)


def test_a_spawn_costs_no_click_to_see_and_one_to_place(convoy, night, launch):
    night.press("Dice: real", "Mine or missile, Bin Men")
    assert night.question is None and "noise from Bin Men" in night.text()
    with night.within(1):
        night.press("Placed")
    assert not night.all(name="Placed") and night.find("Pack A: *")


def test_spawns_stay_until_placed_and_queue(night):
    night.press("Mine or missile, Bin Men")
    night.roll(5, 3, 4, "4 o’clock", 2, 3, 3)
    night.press("Mine or missile, Night Shift")
    night.roll(1, 1, "12 o’clock", 1, 1, 1)
    assert "7 zombies, 4 o’clock, 80 cm, noise from Bin Men" in night.text() and "1 more" in night.text()
    night.press("Placed")
    assert "1 zombie, 12 o’clock, 30 cm, noise from Night Shift" in night.text()


def test_entering_gives_the_type_and_the_zombies_at_once(night):
    with night.within(3 + 3):
        night.press("Enter 2", "Dee")
        night.roll(7, 4)
        night.press("Remove the D6")
        night.roll(3)
    assert "Building 2, Garage" in night.text() and "3 zombies, In building 2" in night.text()


def test_picking_another_gang_passes_the_question_to_it(night):
    night.press("Enter 1")
    night.pick_gang("Night Shift")
    assert [option.label for option in night.question.options] == ["Tomás", "Zoë"]


def test_a_search_shows_its_modifier_its_odds_and_the_counters(night):
    enter_supermarket(night)
    shown = ("next 70%", "next −4 · 30%", "next −5 · 20%", "next −6 · 10%")
    for odds, finds in zip(shown, ("Walt finds in 1", "3 food", "2 food", "1 food"), strict=True):
        assert odds in night.text()
        with night.within(2 + 1):
            night.press("Search 1", "Walt")
            night.roll(4 if odds == shown[0] else 10)
        assert finds in night.text()
    assert "hopeless" in night.text() and "Carrying 7 food" in night.text()


def test_a_lucky_search_shows_both_cells(night):
    enter_supermarket(night)
    with night.within(3 + 2):
        night.press("Search 1", "Priya")
        night.roll(4, 6)
        assert [option.label for option in night.question.options] == ["1 food", "3 food"]
        night.press("3 food")
    assert "Carrying 3 food" in night.text()


def test_a_survivor_can_wait_and_noise_goes_on_meanwhile(convoy, night):
    enter_supermarket(night)
    night.press("Search 1", "Walt")
    night.roll(8)
    assert night.question is None
    with night.within(3 + 7 + 1):
        night.press("Meet the survivor from the supermarket*")
        night.roll(3, 1, 1, 1)
        night.press("Shot, Night Shift", "Shift to Cook")
        night.roll(1, 1, 15)
        night.press("Pass to Night Shift")
    assert night.sound("Night Shift") == 1
    assert convoy.view(convoy.night_shift).members[-1].background.name == "Cook"


def test_a_survivor_left_for_later_keeps_the_same_dice(convoy, night):
    enter_supermarket(night)
    night.press("Search 1", "Walt")
    night.roll(8)
    night.press("Dice: real", "Meet the survivor*")
    asked = night.question
    night.press("Later")
    assert night.question is None and night.all(name="Search 1")
    night.press("Meet the survivor*")
    assert night.question == asked


@pytest.mark.parametrize(
    ("answers", "item", "left", "sound"), [(["Grenade"], "grenade", 1, 2), (["Med-pack", "Walt"], "med-pack", 1, 0)]
)
def test_an_item_takes_its_stock_and_makes_its_sound(convoy, night, answers, item, left, sound):
    night.press("Use item", *answers)
    assert (convoy.stores(convoy.bin_men)[item], night.sound("Bin Men")) == (left, sound)


def test_a_flamethrower_is_built_and_burns_fuel(convoy, night):
    convoy.run(stores.set_stock, convoy.bin_men, {"mech": 10})
    truck = convoy.view(convoy.bin_men).vehicles[0].name
    night.press("Gangs")
    night.menu(f"More for {truck}", "Build a flamethrower")
    night.press("Table")
    with night.within(2):
        night.press("Use item", "Flamethrower*")
    assert convoy.stores(convoy.bin_men)["fuel"] == 2 and "mech" not in convoy.stores(convoy.bin_men)


def test_a_crossbow_is_heard_only_in_the_open(night):
    night.pick_gang("Night Shift")
    night.press("Use item", "Quiet shot from cover")
    assert night.sound("Night Shift") == 0
    night.press("Use item", "Quiet shot in the open")
    assert night.sound("Night Shift") == 1


def test_undo_takes_back_a_step_that_changed_nothing_and_not_the_one_before(night):
    night.pick_gang("Night Shift")
    night.press("Burst, Night Shift", "Use item", "Quiet shot from cover")
    night.keys("Ctrl+Z")
    assert night.sound("Night Shift") == 3 and night.all(name="Undo burst*")


def test_a_mechanic_strips_one_vehicle_and_hot_wires_another(convoy, night):
    night.menu("More", "Strip a vehicle")
    night.press("Vehicle 1")
    night.roll(4)
    night.menu("More", "Hot-wire a vehicle")
    assert not night.all(name="Vehicle 1")
    night.press("Vehicle 2", "Car", "End game")
    assert convoy.stores(convoy.bin_men)["mech"] == 3 + 4
    assert [vehicle.kind for vehicle in convoy.view(convoy.bin_men).vehicles] == ["truck", "car"]


def test_a_found_pistol_is_loaded_mid_game(convoy, night):
    night.pick_gang("Night Shift")
    night.press("Enter 1", "Zoë")
    night.roll(1, 1, 1)
    night.press("Search 1", "Zoë")
    night.roll(7, 3)
    night.press("Load", "Zoë’s pistol", "End game")
    assert convoy.stores(convoy.night_shift)["pistol-ammo"] == 3 - 1


def test_a_ganger_down_is_not_dead_and_their_loot_is_a_pile(convoy, night):
    enter_supermarket(night)
    night.press("Search 1", "Walt")
    night.roll(6)
    with night.within(3):
        night.press("Ganger down", "Walt", "Down")
    assert convoy.view(convoy.bin_men).members[1].down and "Carrying 3 food" not in night.text()
    night.pick_gang("Night Shift")
    night.press("Pick up 3 food, dropped by Walt", "Zoë", "End game")
    assert (convoy.stores(convoy.bin_men)["food"], convoy.stores(convoy.night_shift)["food"]) == (6, 3)


def test_a_leaders_death_brings_the_morale_reminder(night):
    with night.within(3):
        night.press("Ganger down", "Amara", "Dead, kit kept")
    assert "−1 morale" in night.text()


def test_end_turn_handles_silence_and_the_wandering_pack(night):
    night.press("Burst, Bin Men", "Burst, Night Shift")
    with night.within(1):
        night.press("End turn")
    night.roll(2, 5, "Hit", 3)
    assert "5 zombies, In building 3, a wandering pack" in night.text()
    night.press("Shot, Bin Men", "End turn")
    assert (night.sound("Bin Men"), night.sound("Night Shift")) == (4, 1) and "Turn 3" in night.text()


def test_after_a_dead_battery_the_same_choice_is_open_with_the_same_dice(convoy, night, launch):
    enter_supermarket(night)
    night.press("Burst, Bin Men", "Search 1", "Priya")
    night.roll(5, 6)
    again = launch(convoy.path)  # the first window is never closed, as it would not be
    assert again.clicks == 0 and again.sound("Bin Men") == 3
    assert again.all(name="2 food") and again.all(name="3 food")
    again.press("3 food")
    assert "Carrying 3 food" in again.text()


def test_turns_played_on_paper_are_set_directly(night):
    night.menu("More", "Set the turn…")
    night.fill("Turn", 6)
    night.press("OK")
    night.menu("More for Night Shift", "Set sound…")
    night.fill("Sound of Night Shift", 7)
    night.press("OK")
    night.menu("More for building 3", "Set by hand…")
    night.fill("Type", "Office")
    night.fill("Searches so far", 2)
    night.press("Set")
    assert "Turn 6" in night.text() and night.sound("Night Shift") == 7
    assert "Building 3, Office" in night.text() and "next −5 · 20%" in night.text()


def test_someone_leaves_early_and_the_rest_play_on(convoy, night):
    enter_supermarket(night)
    night.press("Search 1", "Walt")
    night.roll(5)
    with night.within(4):
        night.menu("More for Bin Men", "Leave early")
        assert night.all(name="Outcome for Walt") and not night.all(name="Outcome for Zoë")
        night.press("Back to the game")
    assert convoy.stores(convoy.bin_men)["food"] == 6 + 2
    night.keys("S")
    assert night.sound("Night Shift") == 1 and not night.all(name="Shot, Bin Men")


def test_the_end_takes_one_click_and_two_a_casualty_and_can_be_finished_at_home(convoy, night, launch):
    enter_supermarket(night)
    night.press("Search 1", "Walt")
    night.roll(6)
    with night.within(1):
        night.press("End game")
    assert convoy.stores(convoy.bin_men)["food"] == 6 + 3
    with night.within(2):
        night.menu("Outcome for Dee", "Injured, misses 2 days")
    night.window.close()

    home = launch(convoy.path)
    home.press("Table")
    home.plus("Food found by Bin Men")
    home.menu("Outcome for Priya", "Dead, kit kept")
    home.menu("Quality of Walt", "Average")
    home.plus("Experience of Walt")
    home.press("Notes on Walt")
    home.fill("Notes", "Held the door")
    home.press("Save")
    gang = convoy.view(convoy.bin_men)
    walt, dee, _ = gang.members
    assert convoy.stores(convoy.bin_men)["food"] == 6 + 4
    assert (walt.details.quality, walt.details.experience, walt.details.notes) == ("average", 1, "Held the door")
    assert dee.injured_days == 2 and gang.fallen[0].name == "Priya" and [kit.name for kit in gang.spare] == ["pistol"]
    home.press("Start day 2")
    assert "3 mouths: 3 food, of 10" in home.text()


def test_a_game_played_on_paper_is_typed_in_as_totals(convoy, morning):
    morning.press("Table")
    morning.menu("Type in results", "Bin Men")
    morning.press("Upkeep already paid")
    morning.fill("Food found by Bin Men", 5)
    morning.fill("Food used by Bin Men", 2)
    morning.menu("Another find for Bin Men", "Vehicles", "Car")
    morning.menu("Outcome for Dee", "Gone, kit lost")
    gang = convoy.view(convoy.bin_men)
    assert convoy.stores(convoy.bin_men)["food"] == 8 + 5 - 2 and convoy.stores(convoy.bin_men)["fuel"] == 6
    assert gang.upkeep == "upkeep paid" and len(gang.vehicles) == 2 and len(gang.members) == 3


def test_ammo_that_was_used_on_paper_is_typed_in(convoy, morning):
    morning.press("Table")
    morning.menu("Type in results", "Bin Men")
    morning.press("Upkeep already paid")
    morning.menu("Ammo used by Bin Men", "Pistol ammo, of 3")
    morning.plus("Pistol ammo used by Bin Men")
    assert convoy.stores(convoy.bin_men)["pistol-ammo"] == 3 - 2


def test_more_used_than_there_is_is_refused_and_the_figure_goes_back(convoy, night):
    night.press("End game")
    night.fill("Fuel used by Bin Men", 4)
    assert "That takes 4 fuel, and Bin Men have 3." in night.text()
    assert night.find("Fuel used by Bin Men").value() == 0


def test_a_second_table_is_typed_in_as_the_same_day(convoy, night):
    with night.within(2):
        night.menu("Type in results", "Night Shift")
    night.plus("Fuel found by Night Shift")
    night.press("Back to the game")
    assert convoy.stores(convoy.night_shift)["fuel"] == 2 + 1
    assert {line.day for line in convoy.read(lines.lines)} == {1} and night.all(name="Shot, Bin Men")


def test_the_gang_that_is_being_typed_in_comes_first_whatever_yesterdays_order(convoy, night):
    night.press("End game", "Start day 2", "Table")
    for gang in ("Bin Men", "Night Shift"):
        night.menu("Type in results", gang)
        night.press("Upkeep already paid")
        highest = min(night.all(name="Wrap-up of *"), key=lambda each: each.mapTo(night.window, QPoint()).y())
        assert highest.accessibleName() == f"Wrap-up of {gang}" and night.all(name=f"Another find for {gang}")


def test_a_trade_in_the_middle_of_a_game(convoy, night):
    with night.within(5):
        night.menu("More for Bin Men", "Trade with", "Night Shift")
        night.plus("Grenades from Bin Men")
        night.plus("Fuel from Night Shift")
        night.press("Trade")
    assert convoy.stores(convoy.night_shift) == {"fuel": 1, "grenade": 1}


def test_hostile_locals_have_a_track_of_their_own(convoy, launch):
    convoy.run(write_scenario, Draft("Farm", locals="The Gaffneys"))
    convoy.run(choose_scenario, 1)
    player = launch(convoy.path)
    player.press("Table", "Start the game", "Burst, The Gaffneys")
    assert (player.sound("The Gaffneys"), player.sound("Bin Men")) == (3, 0)


def test_real_dice_are_set_per_gang(night):
    night.menu("More for Night Shift", "Real dice")
    night.press("Mine or missile, Night Shift")
    assert night.question is None
    night.press("Mine or missile, Bin Men")
    assert night.question.sides == 6


def test_undoing_the_start_of_the_game_asks_first(night):
    night.keys("Ctrl+Z")
    night.press("Cancel")
    assert night.all(name="Shot, Bin Men")
    night.keys("Ctrl+Z")
    night.press("Undo it")
    assert night.all(name="Start the game")
