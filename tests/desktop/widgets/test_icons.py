from PySide6.QtGui import QImage, QPainter, QRawFont, Qt, QTransform

from zcampaign.art import icons
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.icons import Chips, icon_path


def drawn(path, transform):
    image = QImage(64, 64, QImage.Format.Format_Grayscale8)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillPath(transform.map(path), Qt.GlobalColor.black)
    return bytes(image.constBits())


def test_outlines_are_those_that_qt_reads_from_the_font(qapp):
    from fonticon_mdi7 import MDI7

    font = QRawFont(str(icons.font_file()), 512)
    for name in (*icons.EMBLEMS, "weather-hurricane-outline", "ab-testing"):
        (glyph,) = font.glyphIndexesForString(getattr(MDI7, name.replace("-", "_")).split(".")[-1])
        theirs = drawn(font.pathForGlyph(glyph), QTransform().scale(1 / 8, 1 / 8).translate(0, 448))
        ours = drawn(icon_path(name), QTransform().scale(64, 64))
        assert max(abs(one - other) for one, other in zip(ours, theirs, strict=True)) < 80, name


def test_chips_are_read_out_and_what_does_not_fit_is_in_the_tooltip(qtbot):
    theme.apply()
    rules = survival_rules()
    chips = Chips([rules.chip("food", 4), rules.chip("med-pack", 2)])
    qtbot.addWidget(chips)
    assert chips.accessibleName() == "4 food, 2 med-packs"
    chips.resize(chips.sizeHint())
    image = chips.grab().toImage()
    assert image.pixelColor(10, 2) == theme.colour("green")
    assert not chips.toolTip()
    chips.resize(130, chips.height())
    chips.grab()
    assert "4 food, 2 med-packs" in chips.toolTip()


def test_a_squeezed_button_drops_its_icon_before_its_words(qtbot):
    theme.apply()
    plain, pictured = Button("Search"), Button("Search", icon="magnify").squeezable()
    for button in (plain, pictured):
        qtbot.addWidget(button)
        button.setFixedSize(plain.sizeHint().width() - 14, 36)
    assert pictured.sizeHint().width() > plain.sizeHint().width()
    assert pictured.grab().toImage() == plain.grab().toImage()
