"""The form for a new gang, or for changing one: its names, and its emblem and colour to pick by eye."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem, QWidget

from zcampaign.art import badges
from zcampaign.art.badges import Badge
from zcampaign.reports.gangs.gang_offers import motto_for
from zcampaign.service import Field, Offer
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import Input
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.form import Form, field
from zcampaign_ui.desktop.widgets.icons import qt_icon
from zcampaign_ui.desktop.widgets.inputs import line_edit
from zcampaign_ui.desktop.widgets.layout import STRETCH, column, row
from zcampaign_ui.desktop.widgets.style_sheets import styled

_COLUMNS, _CELL_WIDTH, _CELL_HEIGHT, _SIDE = 10, 86, 54, 28


class BadgePicker(QListWidget):
    """A choice among badges, each over its word."""

    def __init__(self, wanted: Field) -> None:
        super().__init__()
        self._values = [value for value, _ in wanted.options]
        styled(self).setAccessibleName(wanted.label)
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setFont(theme.font("small"))
        self.setIconSize(QSize(px(_SIDE), px(_SIDE)))
        self.setFixedHeight(px(_CELL_HEIGHT) * -(-len(self._values) // _COLUMNS) + 12)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for _, word in wanted.options:
            QListWidgetItem(word, self).setSizeHint(QSize(px(_CELL_WIDTH), px(_CELL_HEIGHT)))
        self.setCurrentRow(self._values.index(wanted.value))

    def value(self) -> Any:
        return self._values[self.currentRow()]

    def show_badges(self, badge_of: Callable[[Any], Badge]) -> None:
        for at, value in enumerate(self._values):
            icon = qt_icon(badge_of(value), _SIDE)
            icon.addPixmap(icon.pixmap(self.iconSize()), QIcon.Mode.Selected)  # or Qt would tint it
            self.item(at).setIcon(icon)


def edit_gang(parent: QWidget, client: Client, offer: Offer, saved: Callable[[], object] | None = None) -> None:
    opened = client.service.open_form(offer)
    *plain, motto_field, emblem_field, colour_field = opened.form.fields
    form = Form(parent, opened.form.title, _COLUMNS * _CELL_WIDTH + 40)
    name, player, last = inputs = [Input(each, opened.form.title) for each in plain]
    motto = line_edit(motto_field.label, motto_field.value, motto_for(emblem_field.value))
    emblems, colours = BadgePicker(emblem_field), BadgePicker(colour_field)

    def show_choice() -> None:
        """A motto that is only the suggestion follows the emblem."""
        emblems.show_badges(lambda emblem: badges.emblem(emblem, colours.value()))
        colours.show_badges(lambda colour: badges.emblem(emblems.value(), colour))
        if motto.text() == motto.placeholderText():
            motto.setText(motto_for(emblems.value()))
        motto.setPlaceholderText(motto_for(emblems.value()))

    def save() -> None:
        typed = {wanted.name: each.value() for wanted, each in zip(plain, inputs, strict=True)}
        looks = {"motto": motto.text(), "emblem": emblems.value(), "colour": colours.value()}
        client.seat.take(offer, **opened.merged(typed | looks))
        if saved:
            saved()

    show_choice()
    emblems.currentRowChanged.connect(show_choice)
    colours.currentRowChanged.connect(show_choice)
    words = column(row(name.part, player.part), field(motto_field.label, motto), gap=10)
    form.ask(
        row((words, 3), (column(last.part, STRETCH), 2), gap=10),
        field(emblem_field.label, emblems),
        field(colour_field.label, colours),
        buttons=[form.button(opened.form.verb, save, primary=True)],
    )
    name.widget.setFocus()
