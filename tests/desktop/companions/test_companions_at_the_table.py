"""The shot panel, the kinds of zombie, the exposure clock and the reference; and no trace of them while off."""

import subprocess
import sys

import pytest
from PySide6.QtWidgets import QAbstractButton

from tests.desktop.player import settle
from tests.desktop.test_fit import (
    assert_fits,
    crowd,  # noqa: F401
)
from tests.desktop.test_window import open_tv
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Call
from zcampaign.play.gangs import founding, kit, vehicles
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.play.table import game
from zcampaign.play.table.zombie_packs.regrouping import add_zombie_pack
from zcampaign.play.upkeep import paying
from zcampaign.play.wrap_up import casualties, ending
from zcampaign.rulebook.companions import available
from zcampaign.service import Offer

AT_THE_TABLE = ("shooting-at-zombies", "night-of-the-dead")


def run(player, rule, *args, **kwargs):
    """In the window's own seat, without going through a screen."""
    player.window.client.seat.take(Offer("", Call(rule, *args, **kwargs)))


def switch(player, ids, on=True):
    for id in ids:
        run(player, switch_companion, id, on)
    settle()


def chosen(player):
    return {button.accessibleName() for button in player.all(QAbstractButton) if button.isChecked()} - {"Table"}


@pytest.fixture
def armed(night):
    switch(night, AT_THE_TABLE)
    return night


def test_the_dc_follows_the_picks_and_a_shot_is_one_undo_step(armed):
    with armed.within(5):
        armed.press("Shoot", "Twitcher", "Medium", "Friend in the way")
        assert "DC 9\nTwitcher 3 · medium range +2 · friend in the way +4\nSound +1" in armed.text()
        assert "Type the result" in armed.find("Fire").toolTip()
        armed.keys("1", "0", "Return")
        armed.roll(5)
    assert "Priya hits: Critical" in armed.text() and "DC 10" in armed.text()
    assert (armed.sound("Bin Men"), armed.find("Rounds left").value()) == (1, 5)
    armed.keys("Ctrl+Z")
    assert (armed.sound("Bin Men"), armed.find("Rounds left").value()) == (0, 6)


def test_a_kill_comes_off_the_picked_pack_and_the_unarmed_cannot_fire(armed):
    for count in (3, 5):
        run(armed, add_zombie_pack, count)
    armed.press("Shoot", "B · 5")
    armed.keys("9", "Return")
    armed.roll(6)
    assert "B · 4" in chosen(armed) and armed.find("A · 3")
    armed.press("Dee")
    assert "Dee carries no pistol" in armed.find("Fire").toolTip()


def test_a_pack_shows_its_kinds_and_their_profiles_and_they_can_be_changed(armed):
    run(armed, add_zombie_pack, 12)
    armed.press("Pack A: 12 zombies · 1 Bushwhacker*", "Profiles")
    assert all(text in armed.text() for text in ("Biter × 11", "Bushwhacker × 1", "Power\n19", "Power\n40"))
    armed.press("Close", "Pack A: *")
    armed.menu("More for this pack", "Change the kinds", "One Bushwhacker fewer")
    assert armed.find("Pack A: 12 zombies · 12 Biters*")


def test_a_second_shot_is_two_keys_and_noise_keys_still_work(armed):
    armed.keys("R", "3", "Return", "6", "0", "Return", "X")
    assert "Priya misses" in armed.text() and armed.sound("Bin Men") == 4
    armed.keys("Return")
    assert "Type the result" in armed.text() and armed.find("Rounds left").value() == 4
    armed.keys("Escape")
    assert armed.find("Enter 1") and not armed.all(name="Fire")


def test_the_panel_follows_the_picked_gang_and_remembers_each_ones_last_shot(armed):
    armed.press("Shoot", "Thinker", "Long", "Long")
    armed.keys("0", "Return")
    armed.pick_gang("Night Shift")
    assert {"Tomás", "Sloucher", "Quietly, from cover"} <= chosen(armed) and "No sound" in armed.text()
    armed.press("Quietly, from cover")
    armed.keys("0", "Return")
    assert armed.sound("Night Shift") == 1
    armed.pick_gang("Bin Men")
    assert chosen(armed) == {"Long", "Pistol", "Priya", "Thinker"}


def test_a_ganger_brings_their_weapon_and_return_reloads_an_empty_one(armed):
    run(armed, kit.add_kit, 1, 2, "rifle")
    armed.press("Shoot", "Walt")
    assert "Hunting rifle" in chosen(armed)
    armed.fill("Rounds left", 0)
    assert "is empty" in armed.find("Fire").toolTip()
    armed.keys("1", "Return")
    assert "Walt reloads the hunting rifle" in armed.text() and "reloaded this turn" in armed.find("Fire").toolTip()


def test_a_large_gang_has_a_menu_and_one_with_nobody_standing_says_so(convoy, armed):
    for number in range(6):
        convoy.member(convoy.bin_men, f"Extra {number}")
    for member in (5, 6):
        convoy.run(casualties.record_outcome, member, casualties.Outcome("gone"))
    armed.window.client.service.catch_up()
    armed.press("Shoot")
    armed.menu("Others", "Extra 5")
    assert "Extra 5" in chosen(armed)
    armed.pick_gang("Night Shift")
    assert "nobody standing" in armed.text()


def test_a_gang_on_foot_can_fire_as_soon_as_it_is_let_in(convoy, launch):
    convoy.run(switch_companion, "shooting-at-zombies", True)
    convoy.switch("hard-times")
    convoy.run(paying.pay_upkeep, convoy.bin_men, answers=[9])
    convoy.run(vehicles.mark_vehicle, convoy.view(convoy.bin_men).vehicles[0].id, False)
    convoy.start()
    player = launch(convoy.path)
    player.pick_gang("Bin Men")
    player.keys("R", "5")
    assert "Bin Men are on foot" in player.find("Fire").toolTip()
    run(player, game.let_in, convoy.bin_men)
    assert player.find("Fire").isEnabled()


def test_a_panel_left_open_does_not_hide_the_next_games_buildings(convoy, armed):
    armed.press("Shoot")
    convoy.run(ending.end_game)
    convoy.next_day()
    convoy.start()
    armed.window.client.service.catch_up()
    assert armed.find("Enter 1")


def test_the_clock_draws_a_pack_that_is_broken_down_and_placed(armed):
    run(armed, casualties.record_outcome, 2, casualties.Outcome("dead"))
    armed.press("Exposure", "Suburban", "Careful, cut by ¼")
    assert "52.5% chance of D3 × 5 zombies" in armed.text()
    armed.press("Let 15 minutes pass")
    armed.fill("D100 result", 52)
    armed.press("That’s it", "3", "9 o’clock")
    assert "14 Biters · 1 Bushwhacker" in armed.text() and "2D6 more zombies" in armed.text()
    armed.menu("Change the kinds of zombie", "Risen from Bin Men", "Walt")
    assert "13 Biters · 1 Bushwhacker · 1 Genius" in armed.text()
    armed.keys("Space")
    armed.press("Start again")
    assert "Biters" not in armed.text() and "Nothing drawn yet" in armed.text()


def test_the_tv_shows_the_kinds_while_night_of_the_dead_is_on_and_still_has_no_controls(armed):
    armed.keys("H", "Return")
    armed.fill("D100 result", 1)
    armed.press("That’s it", "2", "9 o’clock")
    tv = open_tv(armed)
    assert "18 Biters · 2 Bushwhackers" in tv.text() and not tv.all(QAbstractButton)
    switch(armed, AT_THE_TABLE, on=False)
    assert "20 zombies" in tv.text() and "Biters" not in tv.text()


def test_a_panel_grows_with_the_table(armed):
    armed.keys("R")
    before = armed.find("Fire").height(), armed.find("Twitcher").height()
    armed.window.resize(1920, 1080)
    settle()
    assert armed.find("Fire").height() > before[0] and armed.find("Twitcher").height() > before[1]


def test_table_still_holds_eight_gangs_and_twelve_buildings(crowd):  # noqa: F811
    switch(crowd, available())
    client = crowd.window.client
    crowd.press("Enter 1", "P0 *", "Search 1", "P0 *", "Mine or missile, Gang1*")
    run(crowd, founding.roll_gang, by_hand=True)
    crowd.roll(4)
    crowd.press("Later")
    assert len(client.read(to_settle.owed)) > 3
    for key in ("Escape", "R", "H"):
        crowd.keys(key)
        assert_fits(crowd, scrolling=False)
    crowd.keys("R", "0", "Return")
    crowd.press("Long", "Inactive", "Friend in the way")
    assert_fits(crowd, scrolling=False)


def test_the_reference_is_searched_and_paged_and_marks_rulings(armed):
    switch(armed, ["dza"])
    armed.press("Rules", "Reference", "More entries")
    assert "Entries 13–24 of" in armed.text()
    armed.fill("Search the reference", "d10 TYRANNO")
    assert ".577 Tyrannosaur" in armed.text() and "Entries" not in armed.text()
    armed.fill("Search the reference", "range stacks")
    assert "The app’s ruling" in armed.text()
    armed.pick_row("Sections", "Calibres")
    assert "Nothing matches “range stacks” under Calibres" in armed.text()
    armed.fill("Search the reference", "")
    assert "Entries 1–12 of 43" in armed.text()
    assert_fits(armed, scrolling=True)
    switch(armed, ["dza", *AT_THE_TABLE], on=False)
    assert not armed.all(name="Reference") and armed.find("Night of the Dead")


def test_switched_off_they_leave_no_trace(night):
    def everything():
        seen = []
        for screen in ("Gangs", "Print", "Rules", "Table"):
            night.press(screen)
            names = (each.accessibleName() for each in night.all(QAbstractButton))
            seen += sorted(name for name in names if not name.startswith(("Undo", "Redo")))
        night.menu_bar("Help", "Keyboard shortcuts")
        seen += night.text().splitlines()
        night.keys("Escape")
        return seen

    before = everything()
    switch(night, available())
    added = set(everything()) - set(before)
    assert {"Shoot", "Exposure", "Resolve a shot, or reload", "Shooting tables"} <= added
    night.keys("R")
    switch(night, available(), on=False)
    night.keys("R", "H")
    assert everything() == before and night.find("Enter 1") and "kinds" not in night.text()


LAUNCH = """
import sys
from pathlib import Path
sys.addaudithook(lambda event, args: event == "open" and "zcampaign_data/companions" in Path(str(args[0])).as_posix()
                 and print(args[0]))
from PySide6.QtWidgets import QApplication
from zcampaign_ui.desktop import awake, theme
from zcampaign_ui.desktop.window import Window
awake._hold = lambda release: None
app = QApplication([])
theme.apply()
window = Window()
window.open_campaign(Path(sys.argv[1]))
window.show()
app.processEvents()
print(window.workspace.showing, *(name for name in sys.modules if ".companions." in name))
window.close()
"""


def test_with_all_off_launch_loads_no_companion_and_reads_no_rules_pack(convoy):
    convoy.start()
    ran = subprocess.run([sys.executable, "-c", LAUNCH, convoy.path], capture_output=True, text=True, check=True)
    assert ran.stdout.split() == ["Table"]
