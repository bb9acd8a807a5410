"""Nothing is clipped or off the screen at 1280×650, with eight gangs, twelve buildings and 60-character names."""

from fnmatch import fnmatch
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QComboBox, QLabel, QScrollArea, QTableView

from tests.desktop.importing import preview
from tests.desktop.player import settle
from zcampaign.play.gangs import vehicles
from zcampaign.play.table import game
from zcampaign.play.upkeep import days, lessons
from zcampaign_ui.desktop import settings, theme
from zcampaign_ui.desktop.frame.workspace import SCREENS
from zcampaign_ui.desktop.to_settle import SettleButton
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.scaling import scale_of
from zcampaign_ui.desktop.widgets.text import Line


def long_name(start):
    return f"{start} ".ljust(60, "W")


@pytest.fixture
def crowd(club, launch):
    club.run(days.rename_campaign, long_name("Campaign"))
    for number in range(1, 9):
        gang = club.gang(long_name(f"Gang{number}"), food=3, fuel=4, pistol_ammo=1, it=2)
        club.run(vehicles.add_vehicle, gang, "car", long_name("Car"))
        for member in range(7):
            club.member(
                gang, long_name(f"P{member}"), "mechanic", ["teacher", "lucky", "leader"][: member % 4], ["pistol"]
            )
    club.run(game.start_game, 12, long_name("Edge"))
    return launch(club.path)


def place(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def assert_fits(player, *, scrolling):
    front = player.front
    assert front.width() <= 1280 and front.height() <= 650
    for area in player.all(QScrollArea):
        assert area.horizontalScrollBar().maximum() == 0
        assert scrolling or area.verticalScrollBar().maximum() == 0
    controls = [each for kind in (QAbstractButton, QAbstractSpinBox, QComboBox) for each in player.all(kind)]
    for each in controls + player.all(QLabel):
        assert each.parentWidget().rect().contains(each.geometry()), each.accessibleName() or each.text()
    for each in controls:
        assert each.width() >= min(28, each.sizeHint().width()) and each.height() >= 16, each.accessibleName()
    for label in player.all(QLabel):
        if label.text() and label.wordWrap():
            assert label.height() >= label.heightForWidth(label.width()), label.text()
        elif isinstance(label, Line):
            assert label.height() >= label.fontMetrics().height(), label.text()
    seen = [place(each) for each in controls if not each.visibleRegion().isEmpty() and not scrolling]
    assert not any(one.intersects(other) for one, other in combinations(seen, 2))


def test_table_holds_eight_gangs_and_twelve_buildings_without_scrolling(crowd):
    assert len(crowd.all(name="Shot, *")) == 8 and len(crowd.all(name="Enter *")) == 12
    assert_fits(crowd, scrolling=False)
    for number in range(1, 13):
        crowd.press(f"Enter {number}", "P0 *")
        for _ in range(2):
            crowd.press(f"Search {number}", "P0 *")
    crowd.press("Ganger down", "P0 *", "Down", "Mine or missile, Gang1*")
    assert_fits(crowd, scrolling=False)
    crowd.press("Search 1")
    assert_fits(crowd, scrolling=False)


def test_every_screen_fits(crowd):
    for screen in SCREENS:
        crowd.press(screen)
        assert_fits(crowd, scrolling=True)
    crowd.press("Upkeep", "Choose who goes without, Gang1*")
    assert_fits(crowd, scrolling=True)
    crowd.press("Cancel", "Table", "End game")
    assert_fits(crowd, scrolling=True)


def test_every_form_fits(crowd):
    crowd.press("Gangs")
    for opening in (
        lambda: crowd.menu("Trade", "Gang2*"),
        lambda: crowd.menu("Recruit", "Type one in…"),
        lambda: crowd.press("Ammo"),
        lambda: crowd.menu_bar("Help", "Keyboard shortcuts"),
        lambda: crowd.menu_bar("File", "New campaign…"),
    ):
        opening()
        assert crowd.front is not crowd.window
        assert_fits(crowd, scrolling=True)
        crowd.keys("Escape")


def test_table_grows_as_one_with_the_window_and_shrinks_again(night):
    def heights():
        return [night.find(name).height() for name in ("Shot, Bin Men", "End turn", "Ganger down")]

    small = heights()
    night.window.resize(1920, 1080)
    assert heights() == [pytest.approx(1.5 * each, abs=2) for each in small]
    night.window.resize(1280, 650)
    assert heights() == small


def test_a_question_under_a_screen_brings_no_second_scroll_bar(night):
    night.press("Ganger down", "Upkeep")
    assert night.all(QScrollArea)[0].verticalScrollBar().maximum() == 0


def test_twelve_buildings_fit_under_full_sized_sound_cards(convoy, launch):
    convoy.run(game.start_game, 12)
    assert_fits(launch(convoy.path), scrolling=False)


def test_a_find_and_three_things_to_settle_fit_beside_the_buildings(convoy, launch):
    convoy.run(game.start_game, 8)
    player = launch(convoy.path)
    for number in (1, 2, 3):
        player.press(f"Enter {number}", "Walt")
        player.roll(1, 1, 1)
        player.press(f"Search {number}", "Walt")
        player.roll(9)  # 2 food, and a survivor who waits to be met
    assert len(convoy.owed(convoy.bin_men)) == 3
    assert player.all(SettleButton)[0].small_lines() == ["Meet the survivor from the residential building", "Bin Men"]
    assert_fits(player, scrolling=False)
    player.press("Convoy")
    assert player.all(SettleButton)[0].small_lines() == ["Meet the survivor from the residential", "building: Bin Men"]


@pytest.fixture
def four_gangs(club):
    """Each has a lesson to repeat and three kinds of ammo to load."""
    for name in ("The Lodgers", "The Stragglers", "Bin Men", "Closing Down Sale"):
        gang = club.gang(name, food=1, fuel=9, pistol_ammo=5, shotgun_ammo=5, rifle_ammo=5)
        teacher = club.member(gang, "Walt Kowalczyk", skills=["teacher", "lucky"], kit=["pistol", "rifle"])
        learner = club.member(gang, "Idris Lindqvist", kit=["shotgun"])
        club.run(lessons.give_lesson, teacher, learner, "lucky", answers=[1])
    club.next_day("let-off")
    return club


def test_upkeep_holds_four_gangs_with_nothing_cut_short(four_gangs, launch):
    player = launch(four_gangs.path)
    player.press("Upkeep")
    assert_fits(player, scrolling=False)
    wide = [*player.all(name="Again: *"), *(each for each in player.all(Line) if each.text() == "Closing Down Sale")]
    assert len(wide) == 5 and all(each.width() >= each.sizeHint().width() for each in wide)


def test_large_text_leaves_a_gang_its_name_on_upkeep(four_gangs, launch):
    settings.put("text size", "150")
    theme.apply()
    player = launch(four_gangs.path)
    player.press("Upkeep")
    (name,) = [each for each in player.all(Line) if each.text() == "Closing Down Sale"]
    assert name.width() >= name.sizeHint().width()


def test_upkeep_keeps_its_headings_in_sight_and_starts_a_day_at_the_top(crowd):
    crowd.press("End game", "Upkeep")
    bar = crowd.all(QScrollArea)[1].verticalScrollBar()
    bar.setValue(bar.maximum())
    (heading,) = [each for each in crowd.all(Line) if each.text() == "Breakdowns"]
    assert bar.value() and not heading.visibleRegion().isEmpty()
    crowd.press("Start day 2", "Let them off")
    assert bar.value() == 0


@pytest.mark.parametrize(
    ("way", "last"),
    [
        (["Upkeep"], "Pay, Closing Down Sale"),
        (["Convoy", "Where to look"], "Zombies waiting inside"),
        (["Table"], "Attendance and upkeep"),
        (["Rules", "House rules"], "When off: *"),
        (["Rules", "Profiles"], "Paste a table of weapons"),
    ],
)
def test_a_page_grows_into_a_large_window_and_shrinks_again(four_gangs, launch, way, last):
    player = launch(four_gangs.path)
    player.press(*way)
    *_, part = [
        each
        for each in [*player.all(QAbstractButton), *player.all(QLabel)]
        if fnmatch(each.accessibleName() or each.text(), last)
    ]
    small = part.font().pixelSize()
    player.window.resize(1920, 1080)
    settle()
    assert part.font().pixelSize() > 1.3 * small and place(part).bottom() > 650
    player.window.resize(1280, 650)
    settle()
    assert part.font().pixelSize() == small
    assert_fits(player, scrolling=True)


@pytest.mark.parametrize(("way", "name"), [(["Convoy", "Standings"], "Standings"), (["Rules"], "Rows")])
def test_a_table_grows_into_a_large_window_and_shrinks_again(four_gangs, launch, way, name):
    player = launch(four_gangs.path)
    player.press(*way)
    table = player.find(name, QTableView)
    small = table.sizeHint().height()  # that of its text
    player.window.resize(1920, 1080)
    settle()
    assert table.sizeHint().height() > 1.3 * small and place(table).bottom() > 650
    player.window.resize(1280, 650)
    settle()
    assert table.sizeHint().height() == small
    assert_fits(player, scrolling=False)


@pytest.mark.parametrize("way", [["Scenarios", "Take The military base"], ["Edit this table"]])
def test_a_form_with_room_to_add_things_has_its_height_as_it_opens(night, monkeypatch, way):
    """The desktop places a form by the size that it opens with."""
    heights = []
    monkeypatch.setattr(Form, "showEvent", lambda form, _: heights.append(form.height()))
    night.press("Rules", *way)
    assert heights == [night.front.height()] and heights[0] >= 520


def test_the_strip_counts_the_lines_that_it_leaves_out(four_gangs, launch):
    four_gangs.run(game.start_game, 4)
    player = launch(four_gangs.path)
    player.window.resize(1920, 1080)
    player.press("End game")
    assert "Bin Men bank nothing · 2 more in the journal" in player.text()  # the fourth gang, and the game’s end


@pytest.mark.parametrize("size", ["100", "150"])
def test_the_import_preview_fits_and_grows_with_the_window(convoy, launch, file_dialog, tmp_path, size):
    settings.put("text size", size)
    theme.apply()
    rows = [f"{long_name('Gang')},{long_name(f'P{at}')},Stealthy,{long_name(f'Thing{at}')}" for at in range(20)]
    (path := tmp_path / f"{long_name('Roster')}.csv").write_text(
        "\n".join([f"Gang,Name,Skills,Kit,{long_name('Heading')}", "Bin Men,Olu", *rows])
    )
    player = launch(convoy.path)
    preview(player, file_dialog, path)
    assert_fits(player, scrolling=True)
    small = player.find("Sheet").size()
    player.press("Cancel")
    player.window.resize(1920, 1080)
    preview(player, file_dialog, path)
    assert player.find("Sheet").height() > small.height() + 400 and player.find("Sheet").width() > small.width() + 300


def test_what_appears_in_a_large_window_is_as_large_as_what_is_round_it(night):
    night.window.resize(1920, 1080)
    for step in ("Enter 1", "Walt", "Upkeep", "Table", "Cancel", "Ganger down", "Priya", "Down", "Rules", "Catalogue"):
        night.press(step)
        left_behind = [
            each
            for each in [*night.all(QAbstractButton), *night.all(QLabel)]
            if scale_of(each) == 1 and any(scale_of(around) > 1 for around in ancestors(each))
        ]
        assert not left_behind, step


def ancestors(widget):
    while widget := widget.parentWidget():
        yield widget
