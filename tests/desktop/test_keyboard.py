"""A night without the trackpad."""

from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QApplication, QComboBox, QLineEdit

from zcampaign_ui.desktop.frame.workspace import SCREENS


def tab_to(player, name):
    for _ in range(200):
        if (focus := QApplication.focusWidget()) and focus.accessibleName() == name:
            return
        player.keys("Tab")
    raise AssertionError(f"Tab never reaches “{name}”")


def screen_key(name):
    return f"Ctrl+{list(SCREENS).index(name) + 1}"


def test_the_first_gang_starts_picked_and_digits_pick_others(night):
    night.keys("S", "X", "2", "B", "Ctrl+Z", "B", "B")
    assert (night.sound("Bin Men"), night.sound("Night Shift")) == (3, 6)


def test_digits_are_faces_only_in_the_panel_and_noise_letters_work_throughout(night):
    night.keys("Right", "E", "2")  # Walt enters building 1
    night.keys("0", "S")  # a D10's 0 is 10
    assert night.sound("Bin Men") == 1
    night.keys("2", "5")
    assert "Building 1, Restaurant" in night.text() and "5 zombies" in night.text()
    night.keys("2", "S")
    assert night.sound("Night Shift") == 1


def test_an_impossible_face_is_refused(night):
    night.keys("M", "7")
    assert "A D6 cannot show 7." in night.text() and night.question.sides == 6


def test_two_digits_make_one_face(night):
    night.keys("M", "1", "2", "1", "1", "1", "1", "1")
    assert "2 zombies, 11 o’clock, 30 cm" in night.text()
    night.keys("Space", "M", "1", "2", "1", "Return", "4", "4", "4")
    assert "2 zombies, 1 o’clock, 120 cm" in night.text()


def test_undo_first_takes_back_the_last_typed_die(night):
    night.keys("M", "6", "Ctrl+Z", "1")
    assert night.question.sides == 4


def test_a_spawn_left_for_later_is_taken_up_with_space(night):
    night.keys("M", "Escape")
    assert night.question is None and "Spawn!" in night.text()
    night.keys("Space", "R")
    assert night.question


def test_a_whole_night_from_the_keyboard(convoy, launch):
    player = launch(convoy.path)
    player.keys(screen_key("Upkeep"))
    tab_to(player, "Pay, Bin Men")
    player.keys("Return", "9")
    tab_to(player, "Load, Bin Men")
    player.keys("Return", screen_key("Table"), "Ctrl+Return")
    player.keys("Right", "E", "2", "6", "1", "1", "Space")  # Walt enters a supermarket
    player.keys("E", "2", "6", "C")  # finds 3 food, and it is secured
    player.keys("V", "4", "U", "1")  # four shots and a grenade
    assert player.sound("Bin Men") == 6 and "Secured" in player.text()
    player.keys("D", "3", "1", "Ctrl+Return", "Ctrl+Shift+Return")
    assert player.clicks == 0
    assert convoy.stores(convoy.bin_men)["food"] == 8 - 2 + 3 and convoy.view(convoy.bin_men).members[2].down


def test_the_shortcut_sheet_is_under_the_question_mark(night):
    night.keys("?")
    assert "Mine or missile" in night.text() and "Spawn placed, or roll it" in night.text()


def test_every_control_has_an_accessible_name_and_every_disabled_one_says_why(night):
    for screen in SCREENS:
        night.press(screen)
        for kind in (QAbstractButton, QComboBox, QAbstractSpinBox, QLineEdit):
            for control in night.all(kind):
                if not isinstance(control.parent(), QAbstractSpinBox):
                    assert control.accessibleName(), (screen, control)
                    assert control.isEnabled() or control.toolTip(), (screen, control.accessibleName())


def tabbed_through(player, stops):
    names = []
    for _ in range(stops):
        player.keys("Tab")
        names.append(QApplication.focusWidget().accessibleName())
    return names


def test_tab_starts_on_the_screen_and_reaches_a_new_button_in_its_place(morning):
    morning.press("Pay, Bin Men")
    morning.roll(1)
    names = tabbed_through(morning, 24)
    assert names[1] == "Set up the table"
    row = ["Confirm repairs, Bin Men", "Try IT, Bin Men", "Load, Bin Men", "Pay, Night Shift", "Undo*"]
    places = [names.index(morning.find(name).accessibleName()) for name in row]
    assert places == sorted(places)
    morning.keys("Shift+Backtab")
    assert QApplication.focusWidget().accessibleName() == names[-2]


def test_tab_reaches_every_control_of_every_screen_once(night):
    for screen in SCREENS:
        night.press(screen)
        night.window.workspace.setFocus()
        kinds = (QAbstractButton, QAbstractSpinBox, QComboBox)
        controls = {each for kind in kinds for each in night.all(kind) if each.isEnabled()}
        reached = []
        while night.window.workspace.focusNextChild() and QApplication.focusWidget() not in reached:
            reached.append(QApplication.focusWidget())
        assert {each.accessibleName() for each in controls - set(reached)} <= set(SCREENS), screen


def test_a_figure_typed_as_a_form_opens_replaces_the_nought(convoy, launch):
    convoy.member(gang := convoy.gang("Crows", food=15), "Kofi")
    player = launch(convoy.path)
    player.press("Crows")
    player.menu("Trade", "Bin Men")
    player.keys("1", "Return")
    assert convoy.stores(gang)["food"] == 14


def test_the_focus_comes_back_from_a_question_to_the_next_step(morning):
    tab_to(morning, "Pay, Bin Men")
    morning.keys("Return", "4")
    assert QApplication.focusWidget().accessibleName() == "Confirm repairs, Bin Men"
    morning.keys("Return")
    assert QApplication.focusWidget().accessibleName() == "Try IT, Bin Men"


def test_the_question_says_whether_digits_answer_it_or_pick_a_gang(night):
    night.press("Ganger down")
    assert "Digits answer this" in night.text()
    night.window.workspace.setFocus()
    assert "Digits pick a gang" in night.text() and "Digits answer this" not in night.text()
    asked = night.question
    night.keys("1")
    assert night.question == asked
    night.keys("Q")
    assert "Digits answer this" in night.text()
    night.keys("1")
    assert night.question != asked
