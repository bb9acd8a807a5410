"""Emblems, mottoes, portraits and photos on the Gangs screen."""

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea

from tests.campaign.failures import edit
from tests.desktop.player import LEFT, settle
from tests.desktop.test_fit import assert_fits
from zcampaign.play.gangs import looks, vehicles
from zcampaign.play.wrap_up.casualties import Outcome, record_outcome
from zcampaign_ui.desktop import settings, theme
from zcampaign_ui.desktop.gangs.cards import MemberCard
from zcampaign_ui.desktop.gangs.story import RoadCard
from zcampaign_ui.desktop.gangs.vehicle_card import VehicleCard
from zcampaign_ui.desktop.widgets.text import Line


@pytest.fixture
def tall(tmp_path):
    """Its head, the top third, is red, and the rest is blue."""
    photo = Image.new("RGB", (400, 1500), "blue")
    photo.paste("red", (0, 0, 400, 500))
    photo.save(tmp_path / "tall.png")
    return tmp_path / "tall.png"


def seen(player, name):
    picture = player.find(name)
    pixel = picture.grab().toImage().pixelColor(picture.rect().center())
    return "red" if pixel.red() > 200 > pixel.blue() else "blue" if pixel.blue() > 200 > pixel.red() else "grey"


def drop(widget, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPoint(5, 5), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(widget, event)
    settle()


def test_a_gang_rolled_with_one_click_shows_a_motto_and_can_be_changed(club, launch):
    player = launch(club.path)
    with player.within(1):
        player.press("Roll a gang")
    assert f"“{club.view(1).motto}” · no player yet" in player.text()
    player.press("Change the name*")
    player.fill("Played by", "Kim")
    player.fill("Motto", "<b>Onward</b>")
    player.pick_row("Emblem", "Owl")
    player.pick_row("Colour", "Red")
    player.press("Save")
    assert "“<b>Onward</b>” · played by Kim" in player.text()
    assert club.view(1).emblem[:2] == ("owl", "#d14757")


def test_a_new_gang_is_offered_free_colours_and_its_emblem_s_motto(convoy, launch):
    player = launch(convoy.path)
    player.menu("Other ways", "Type one in…")
    colours = player.find("Colour")
    assert (colours.count(), colours.currentItem().text()) == (8, "Violet")
    player.pick_row("Emblem", "Door")
    player.press("On to its members")
    assert (convoy.view(3).emblem.icon, convoy.view(3).motto) == ("door", "Last in, first out")


def test_a_portrait_is_redrawn_from_a_click_on_it_and_undone(convoy, launch):
    player = launch(convoy.path)
    was = player.find("Portrait of Walt").grab().toImage()
    player.click(player.find("Portrait of Walt"))
    player._pick(QApplication.activePopupWidget(), ["Draw another portrait"])
    assert player.find("Portrait of Walt").grab().toImage() != was
    player.keys("Ctrl+Z")
    assert player.find("Portrait of Walt").grab().toImage() == was


def test_a_dropped_photo_keeps_its_head_until_it_is_framed(convoy, launch, tall):
    player = launch(convoy.path)
    drop(player.find("Walt", MemberCard), tall)
    assert seen(player, "Photo of Walt") == "red"
    player.menu("More for Walt", "Frame the photo…")
    framer = player.find("Frame")
    QTest.mousePress(framer, LEFT, pos=QPoint(200, 20))
    QTest.mouseMove(framer, QPoint(200, 370))
    QTest.mouseRelease(framer, LEFT, pos=QPoint(200, 370))
    player.keys("Up")
    player.fill("Zoom", 200)
    player.press("Save")
    assert seen(player, "Photo of Walt") == "blue"
    assert convoy.view(convoy.bin_men).members[1].portrait.frame == (50, 95, 200)


def test_a_roster_dropped_on_a_card_is_still_imported(convoy, launch, tmp_path, qtbot):
    (tmp_path / "owls.csv").write_text("Gang,Name\nOwls,Olu")
    player = launch(convoy.path)
    drop(player.find("Walt", MemberCard), tmp_path / "owls.csv")
    qtbot.waitUntil(lambda: bool(player.all(name="Sheet")))


def test_a_photo_is_pasted_on_the_card_that_has_the_focus(convoy, launch):
    player = launch(convoy.path)
    QGuiApplication.clipboard().setText("words")
    player.menu("More for Dee", "Paste a photo")
    assert "There is no picture on the clipboard." in player.text()
    image = QImage(2000, 3000, QImage.Format.Format_RGB32)
    image.fill("red")
    QGuiApplication.clipboard().setImage(image)
    player.find("More for Dee").setFocus()
    player.keys("Ctrl+V")
    QGuiApplication.clipboard().clear()
    assert seen(player, "Photo of Dee") == "red"


def test_the_fallen_are_grey_and_on_the_road(convoy, launch, tall):
    convoy.next_day("let-off")
    player = launch(convoy.path)
    drop(player.find("Priya", MemberCard), tall)
    player.run(record_outcome, 1, Outcome("gone"))
    assert seen(player, "Photo of Priya") == "grey"
    assert "Day 1\nTook to the road.\nDay 2\nPriya left." in player.text()
    player.press("Night Shift")
    assert "Day 2\nPriya left." not in player.text()


def test_a_road_below_the_fold_is_read_when_it_is_scrolled_to(convoy, launch):
    for number in range(12):
        convoy.member(1, f"Walker {number}")
    convoy.next_day("let-off")
    player = launch(convoy.path)
    [road] = player.all(RoadCard)
    *_, area = (area for area in player.all(QScrollArea) if area.isAncestorOf(road))
    player.run(record_outcome, 1, Outcome("gone"))
    assert "Priya left." not in player.text()
    area.ensureWidgetVisible(road)
    settle()
    assert "Day 2\nPriya left." in player.text()


def test_a_vehicle_takes_notes_and_a_photo(convoy, launch, tall):
    convoy.run(vehicles.edit_vehicle, 1, "Doris", "van", False)
    player = launch(convoy.path)
    assert player.all(name="Drawing of Doris")
    player.click(player.find("Doris", VehicleCard))
    player._pick(QApplication.activePopupWidget(), ["Edit…"])
    player.fill("Notes", "Snowplough blade")
    player.press("Save")
    drop(player.find("Doris", VehicleCard), tall)
    assert "Snowplough blade" in player.text() and seen(player, "Photo of Doris") == "blue"
    player.menu("More for Doris", "Frame the photo…")
    player.keys(*["Up"] * 10)
    player.press("Save")
    assert seen(player, "Photo of Doris") == "red"


def test_a_ganger_takes_shape_die_by_die(convoy, launch):
    player = launch(convoy.path)
    player.menu("Recruit", "Roll die by die")
    player.roll(3, 2)
    name = player.question.subject.name
    assert "16–40, Female" in player.text() and player.all(name=f"Portrait of {name}")
    seed = player.find(f"Portrait of {name}").portrait.stencil.seed
    player.press("Roll the rest")
    joined = convoy.view(convoy.bin_men).members[-1]
    assert (joined.name, joined.portrait.stencil.seed) == (name, seed)


def test_all_the_stores_are_set_in_one_grid(convoy, launch):
    player = launch(convoy.path)
    player.press("Night Shift", "Food")
    for title, amount in {"Food": 9, "MECH": 4, "Bow ammo": 7, "Grenades": 1}.items():
        player.fill(title, amount)
    player.press("Set")
    assert convoy.stores(convoy.night_shift) == {"food": 9, "fuel": 5, "mech": 4, "bow-ammo": 7, "grenade": 1}


def test_namesakes_are_told_apart(convoy, launch):
    second = convoy.member(convoy.bin_men, "Walt")
    player = launch(convoy.path)
    player.menu("More for Priya", "Pistol", "Hand to Walt (2)")
    assert len(convoy.kit(second)) == 1 and player.all(MemberCard, "Walt (2)")


def test_large_text_leaves_a_gang_its_name_and_its_forms_in_the_window(convoy, launch):
    settings.put("text size", "150")
    theme.apply()
    player = launch(convoy.path)
    (name,) = [each for each in player.all(Line) if each.text() == "Bin Men"]
    assert name.width() >= name.sizeHint().width()
    assert_fits(player, scrolling=True)
    for opener in ("Change the name*", "Food"):
        player.press(opener)
        assert_fits(player, scrolling=True)
        player.press("Cancel")


def test_a_damaged_photo_is_a_grey_picture_and_no_crash(convoy, launch):
    convoy.run(looks.set_photo, 1, b"no picture")
    convoy.run(looks.set_photo, 2, b"to be damaged")
    edit(convoy.path, "UPDATE keepsake SET data = x'00' WHERE data = CAST('to be damaged' AS BLOB)")
    player = launch(convoy.path)
    corners = {player.find(f"Photo of {name}").grab().toImage().pixelColor(9, 9).name() for name in ("Priya", "Walt")}
    assert corners == {"#8a94a0"}
