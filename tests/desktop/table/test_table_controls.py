"""Table's controls as Qt and a screen reader know them, and how little a noise costs."""

import re

from PySide6.QtWidgets import QApplication, QListView
from sqlalchemy import event

from tests.desktop.test_window import open_tv
from zcampaign.play.wrap_up import ending


def log_lines(player):
    model = player.find("Latest", QListView).model()
    return [model.index(row).data() for row in range(model.rowCount())]


def test_a_volley_can_be_fired_from_the_keyboard(night):
    night.find("2 shots, Bin Men").setFocus()
    night.keys("Tab", "Return")
    assert night.sound("Bin Men") == 3


def test_a_narrow_card_keeps_the_smallest_volleys_whole(club, launch):
    for number in range(5):
        club.gang(f"Gang {number}")
    club.start()
    player = launch(club.path)
    row = player.find("Shots, Gang 0")
    shown = [button for shots in range(2, 7) for button in player.all(name=f"{shots} shots, Gang 0")]
    assert 0 < len(shown) < 5 and shown[0].text() == "2"
    assert all(row.rect().contains(button.geometry()) for button in shown)


def test_the_log_is_a_list_that_says_what_was_undone(night):
    night.keys("S", "B", "Ctrl+Z")
    assert log_lines(night)[:2] == ["Bin Men: burst, 1 → 4 · undone", "Bin Men: shot, 0 → 1"]


def test_the_noise_keys_work_while_the_log_has_the_focus(night):
    night.find("Latest").setFocus()
    night.keys("Down", "S")
    assert night.sound("Bin Men") == 1


def test_a_noise_reads_only_the_sound_and_the_journal_and_makes_no_widget(night):
    tv = open_tv(night)
    night.keys("S")
    read = set()

    def note_tables(_connection, _cursor, statement, *_):
        read.update(re.findall(r'FROM "?(\w+)', statement))

    widgets = set(QApplication.allWidgets())
    with night.window.client.service.file.reading() as state:
        event.listen(state.session.connection().engine, "before_cursor_execute", note_tables)
    night.keys("S")
    assert (night.sound("Bin Men"), tv.sound("Bin Men")) == (2, 2)
    assert read == {"campaign", "track", "noise", "line", "action"}
    assert set(QApplication.allWidgets()) <= widgets


def test_a_key_says_why_its_button_cannot_act(night):
    night.keys("P")
    assert "No noise has been made in this game." in night.text()


def test_a_form_for_a_game_that_has_just_ended_elsewhere_says_so(convoy, night):
    night.press("More")
    convoy.run(ending.end_game)
    night._pick(QApplication.activePopupWidget(), ["Set the turn…"])
    assert night.front is night.window and "No game is under way." in night.text()
