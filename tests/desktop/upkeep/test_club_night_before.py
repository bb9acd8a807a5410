"""What happens before the game, each within the clicks that it may cost. Real dice cost a click a die besides."""

from zcampaign.play.gangs import founding, stores, vehicles
from zcampaign.play.rules.scenarios import Draft, write_scenario
from zcampaign.play.upkeep import days, paying
from zcampaign.reports.journal import lines as journal


def test_a_gang_takes_one_click(club, launch):
    player = launch(club.path)
    with player.within(1):
        player.press("Roll a gang")
    gang = club.view(1)
    assert 4 <= len(gang.members) <= 7
    assert gang.name in player.text() and all(member.name in player.text() for member in gang.members)
    assert player.question is None


def test_a_gang_on_paper_is_typed_in(club, launch):
    player = launch(club.path)
    player.press("Type one in…")
    player.fill("Name", "R&D <b>")
    player.fill("Base vehicle", "Bus")
    player.press("On to its members")
    player.fill("Name", "Walt")
    player.fill("Age", "41+")
    player.fill("Background", "Mechanic")
    player.fill("Kit 1", "Shotgun")
    player.press("Fast", "Add, and type another")
    player.fill("Name", "Dee")
    player.press("Add")
    gang = club.view(1)
    assert (gang.name, gang.vehicles[0].kind) == ("R&D <b>", "bus")
    assert [member.name for member in gang.members] == ["Walt", "Dee"]
    assert "Move 6 cm" in player.text() and "Shotgun" in player.text()
    assert club.stores(1) == {}


def test_a_choice_waits_under_to_settle(convoy, launch):
    player = launch(convoy.path)
    player.menu("Recruit", "Roll die by die")
    player.roll(3, 1, 1, 1, 1, 1, 2)  # an unarmed, unskilled recruit with 2 food, 2 fuel and 2 ammo of choice
    assert player.question is None
    player.press("Choose 2 ammo*", "Rifle ammo")
    assert convoy.stores(convoy.bin_men)["rifle-ammo"] == 2


def test_something_settled_on_paper_is_struck_off(convoy, launch):
    player = launch(convoy.path)
    player.menu("Recruit", "Roll die by die")
    player.roll(3, 1, 1, 1, 1, 1, 2)
    player.press("Choose 2 ammo*", "Skip for good")
    assert player.question is None and not convoy.view(convoy.bin_men).to_settle


def test_attendance_takes_one_click(convoy, morning):
    with morning.within(1):
        morning.press("Absent, Night Shift")
    assert convoy.view(convoy.night_shift).upkeep == "absent"
    assert not morning.all(name="Pay, Night Shift")


def test_a_late_arrival_pays_alone_and_gets_a_track(convoy, morning):
    morning.press("Absent, Night Shift", "Pay, Bin Men")
    morning.roll(9)
    morning.press("Set up the table", "Start the game", "Shot, Bin Men", "Upkeep")
    with morning.within(1):
        morning.press("Playing, Night Shift")
    morning.press("Pay, Night Shift")
    morning.roll(9)
    morning.press("Back to the table")
    assert (morning.sound("Bin Men"), morning.sound("Night Shift")) == (1, 0)
    assert convoy.stores(convoy.bin_men)["food"] == 8 - 2
    assert convoy.stores(convoy.night_shift) == {"fuel": 5 - 3}


def test_a_new_player_on_day_nine_has_no_arrears(club, launch):
    for day in range(2, 10):
        club.run(days.start_day, day)
    gang = club.gang(food=5, fuel=5)
    club.member(gang, "Dee")
    player = launch(club.path)
    player.press("Upkeep", "Pay, Bin Men")
    assert club.stores(gang) == {"food": 4, "fuel": 2}


def test_a_lesson_takes_three_clicks_and_a_repeat_one(convoy, morning):
    with morning.within(3):
        morning.press("Lesson, Bin Men", "Zoë")
        assert "Zoë loses Clever" in morning.text()
        assert "33%" in morning.find("Strong, from Walt").toolTip()
        assert "Walt loses Teacher and Strong" in morning.find("Strong, from Walt").toolTip()
        morning.press("Strong, from Walt")
    morning.roll(4)  # + 1 for Clever
    assert all(f"In a lesson, so no skills today: {name}" in morning.text() for name in ("Walt", "Zoë"))
    morning.press("Gangs")
    assert "Teacher (suspended) and Strong (suspended)" in morning.text()
    morning.menu_bar("Campaign", "Start day 2")
    morning.press("Let them off", "Upkeep")
    with morning.within(1):
        morning.press("Again: Zoë, Strong, 50%")
    morning.roll(4)  # + 1 + 1
    assert convoy.view(convoy.night_shift).members[1].details.skills == ("clever", "strong")


def test_food_and_fuel_show_their_arithmetic_and_take_one_click(convoy, morning):
    assert "4 mouths, cook: 2 food, of 8" in morning.text() and "Truck: 3 fuel, of 6" in morning.text()
    with morning.within(1):
        morning.press("Pay, Bin Men")
    assert (convoy.stores(convoy.bin_men)["food"], convoy.stores(convoy.bin_men)["fuel"]) == (6, 3)


def test_a_double_click_pays_once(convoy, morning):
    morning.double_click("Pay, Bin Men")
    assert convoy.stores(convoy.bin_men)["food"] == 6
    assert "already" not in morning.text() and "nothing to pay" not in morning.text()


def test_when_short_the_player_picks_who_goes_hungry_and_what_runs(convoy, launch):
    convoy.run(vehicles.add_vehicle, convoy.night_shift, "van", "Doris")
    player = launch(convoy.path)
    player.press("Upkeep")
    assert "Hungry: Zoë" in player.text() and "Stranded: Doris" in player.text()
    truck = convoy.view(convoy.night_shift).vehicles[0].name
    player.press("Choose who goes without, Night Shift", "Zoë", "Confirm")
    assert "so 1 must go Hungry" in player.text()
    player.press("Tomás", "Confirm", truck, "Doris", "Confirm")
    player.roll(6)
    gang = convoy.view(convoy.night_shift)
    assert [member.hungry for member in gang.members] == [True, False]
    assert [vehicle.status.text for vehicle in gang.vehicles] == ["Stranded", "Running"]


def test_a_trade_in_the_middle_of_upkeep_brings_a_fresh_bill(convoy, morning):
    morning.press("Choose who goes without, Night Shift")
    with morning.within(5):
        morning.menu("Trade, Night Shift", "Bin Men")
        morning.plus("Food from Bin Men")
        morning.press("Trade")
    assert morning.question is None
    assert "2 mouths: 2 food, of 2" in morning.text() and "Hungry" not in morning.text()


def test_the_cheapest_repair_is_proposed_and_takes_one_click(convoy, morning):
    morning.press("Pay, Bin Men")
    morning.roll(3)
    assert "3 + 1 + 2 = 6, runs with 1 mechanic and 1 MECH" in morning.text()
    with morning.within(1):
        morning.press("Confirm repairs, Bin Men")
    assert convoy.stores(convoy.bin_men)["mech"] == 2
    assert convoy.view(convoy.bin_men).vehicles[0].status.text == "Running"


def test_the_proposed_repair_can_be_changed(convoy, morning):
    morning.press("Pay, Bin Men")
    morning.roll(3)
    morning.press("Change the repairs, Bin Men", "Leave it broken down")
    assert convoy.stores(convoy.bin_men)["mech"] == 3
    assert convoy.view(convoy.bin_men).vehicles[0].status.text == "Broken down"


def test_it_shows_its_chance_and_hides_the_fact_until_others_look_away(convoy, launch):
    convoy.run(write_scenario, Draft("Fuel dump", facts=("The code is 1961",)))
    player = launch(convoy.path)
    player.press("Upkeep")
    player.menu("Today’s game", "Fuel dump")
    with player.within(3 + 1):
        player.press("Try IT, Bin Men")
        assert "50% chance" in player.find("Spend 2 IT").toolTip()
        player.press("Spend 2 IT")
        player.roll(6)
        assert "1961" not in player.text()
        player.press("Others look away, Bin Men")
    assert "The code is 1961" in player.text()
    assert "it" not in convoy.stores(convoy.bin_men)
    assert not convoy.read(journal.lines, journal.JournalFilter("1961"))


def test_loadout_shows_its_bill_takes_one_click_and_is_remembered(convoy, launch):
    convoy.member(convoy.bin_men, "Gus", kit=["pistol"])
    player = launch(convoy.path)
    player.press("Upkeep")
    assert "2 pistol ammo, of 3" in player.text()
    player.press("Choose weapons, Bin Men", "Gus’s pistol", "Confirm")
    player.menu_bar("Campaign", "Start day 2")
    player.press("Let them off")
    assert "1 pistol ammo, of 2" in player.text()
    with player.within(1):
        player.press("Load, Bin Men")
    assert convoy.stores(convoy.bin_men)["pistol-ammo"] == 1


def test_set_up_takes_two_clicks_and_buildings_can_be_added(morning):
    with morning.within(2):
        morning.press("Set up the table", "Start the game")
    assert len(morning.all(name="Enter *")) == 8
    morning.press("Add building")
    assert morning.all(name="Enter 9")


def test_i_had_five_fuel(convoy, launch):
    convoy.run(paying.pay_upkeep, convoy.bin_men, answers=[9])
    player = launch(convoy.path)
    with player.within(3):
        player.press("Fuel")
        assert "−3" in player.text() and "Upkeep" in player.text()
        player.fill("Fuel", 5)
        player.press("Set")
    assert convoy.stores(convoy.bin_men)["fuel"] == 5
    assert convoy.read(journal.lines)[0].text == "Bin Men, set by hand: fuel 3 → 5"


def test_an_older_entry_is_reversed_without_undoing_what_followed(convoy, launch):
    convoy.run(stores.set_stock, convoy.bin_men, {"food": 18})
    convoy.run(paying.pay_upkeep, convoy.bin_men, answers=[9])
    player = launch(convoy.path)
    player.press("Journal")
    player.fill("Resource", "Ledger: food")
    assert not player.find("Reverse this entry").isEnabled()
    lines = player.all(name="Journal")[-1]
    player.click(lines.viewport(), lines.visualRect(lines.model().index(1)).center())
    player.press("Reverse this entry")
    assert convoy.stores(convoy.bin_men)["food"] == 8 - 2


def test_a_loan_of_people_and_vehicles_shows_until_it_is_repaid(convoy, launch):
    player = launch(convoy.path)
    truck = convoy.view(convoy.bin_men).vehicles[0].name
    with player.within(5):
        player.menu("Trade", "Night Shift")
        player.press("Priya", f"{truck}, truck", "Lend")
    borrowed = convoy.view(convoy.night_shift)
    assert [piece.name for piece in borrowed.members[0].kit] == ["pistol"] and len(borrowed.vehicles) == 2
    assert f"Night Shift owe Bin Men Priya and {truck}" in player.text()
    player.menu("More for the loan*", "Repay")
    assert "owe" not in player.text() and len(convoy.view(convoy.bin_men).members) == 4


def test_a_cancelled_trade_leaves_nothing_behind(convoy, launch):
    before = convoy.read(journal.lines), convoy.stores(convoy.bin_men)
    player = launch(convoy.path)
    player.menu("Trade", "Night Shift")
    player.plus("Food from Bin Men")
    player.press("Cancel")
    assert (convoy.read(journal.lines), convoy.stores(convoy.bin_men)) == before


def test_a_gang_is_retired_never_deleted_and_its_player_rolls_another(convoy, launch):
    convoy.run(founding.set_dice, False)
    player = launch(convoy.path)
    with player.within(3):
        player.menu("Gang", "Retire")
        player.press("+ Roll a gang")
    assert convoy.view(convoy.bin_men).retired and len(convoy.view(convoy.bin_men).members) == 4
    player.press("Upkeep")
    assert len(player.all(name="Playing, *")) == 2 and not player.all(name="Playing, Bin Men")


def test_the_campaign_ends_and_can_be_reopened(morning):
    with morning.within(3):
        morning.menu_bar("Campaign", "End the campaign…")
        morning.press("End it")
    assert "Ended on day 1" in morning.text() and "ended" in morning.find("Start day 2").toolTip()
    morning.menu_bar("Campaign", "Reopen the campaign")
    assert morning.all(name="Set up the table")


def test_a_copy_for_next_week_holds_the_house_rules(morning, launch, file_dialog, tmp_path):
    morning.press("Rules", "House rules", "Garage fuel")
    file_dialog(tmp_path / "stick")
    with morning.within(2):
        morning.menu_bar("File", "Save a copy…")
    other = launch(tmp_path / "stick.zcampaign")
    assert "Priya" in other.text()
    other.press("Rules", "House rules")
    assert other.find("Garage fuel").isChecked()


def test_a_gang_is_not_ready_until_its_breakdowns_are_settled(morning):
    morning.press("Pay, Night Shift", "Later", "Set up the table")
    assert "Night Shift: breakdowns not yet settled" in morning.text()


def test_a_second_click_on_set_up_the_table_does_not_skip_the_day(morning):
    button = morning.find("Set up the table")
    at = button.mapTo(morning.window, button.rect().center())
    morning.click(button)
    assert morning.window.childAt(at).accessibleName() == "Type in results"
