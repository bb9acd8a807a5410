from PySide6.QtWidgets import QTableView

from tests.desktop.player import settle
from zcampaign.reports.views import Remark
from zcampaign_ui.desktop import settings, theme
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid, Slot
from zcampaign_ui.desktop.widgets.inputs import note_edit
from zcampaign_ui.desktop.widgets.layout import add, box, column, row, scrolling
from zcampaign_ui.desktop.widgets.listing import Entry, ListCard
from zcampaign_ui.desktop.widgets.scaling import scale_of, set_scale
from zcampaign_ui.desktop.widgets.text import Line


def test_fonts_sizes_and_gaps_are_scaled_and_come_back(shown):
    text, button, notes, table = Line("Food"), Button("Pay"), note_edit("Notes", height=60), QTableView()
    line = row(text, button, gap=10, pad=4)
    page = shown(scrolling(column(line, notes, table)))

    def sizes():
        settle()
        fonts = {each.font().pixelSize() for each in (text, button, notes, table)}
        return fonts, button.height(), notes.height(), line.spacing(), line.contentsMargins().left()

    set_scale(page, 1.5)
    assert sizes() == ({21}, 54, 90, 15, 6)
    set_scale(page, 1)
    assert sizes() == ({14}, 36, 60, 10, 4)


def test_what_comes_later_is_scaled_too(shown):
    def make(text):
        return box(row(Line(text, size=1.5), gap=10))

    holders = (
        Slot(make),
        Grid(make, str),
        ListCard("Stock", lambda text: Entry([Remark(text)]), lambda: [Line(size=1.5)]),
    )
    page = shown(*holders, inner := box(column()))
    set_scale(page, 2)
    for holder, value in zip(holders, ("Food", ["Food"], ["Food"]), strict=True):
        holder.present(value)
    add(inner.layout(), added := make("Food"))
    assert [each.font().pixelSize() for each in page.findChildren(Line) if each.text() == "Food"] == [42] * 4
    assert added.layout().spacing() == 20


def test_a_widget_that_is_moved_takes_the_scale_of_its_new_place(shown):
    panel = box(column(text := Line("Food")))
    shown(usual := box(column(panel)), large := box(column()))
    set_scale(large, 2)
    add(large.layout(), panel)
    assert text.font().pixelSize() == 28
    add(usual.layout(), panel)
    assert text.font().pixelSize() == 14


def test_scales_multiply_each_other_and_the_text_size(shown):
    settings.put("text size", "150")
    theme.apply()
    card = box(column(text := Line("Food")))
    set_scale(card, 0.5)
    set_scale(shown(card), 4)
    assert (scale_of(text), text.font().pixelSize()) == (2, 42)
