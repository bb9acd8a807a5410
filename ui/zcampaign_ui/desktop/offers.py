"""Offers as buttons, menu items and forms. A screen that draws its offers with these needs no line for a new one."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from zcampaign.service import Field, Offer, Offers
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.widgets.button import Button, Kind
from zcampaign_ui.desktop.widgets.form import Form, field
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number, line_edit, note_edit, tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, Part, box, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Text

# By a rule's id: what opens its form, where that has a custom field.
Editors = Mapping[str, Callable[[Offer], object]]


def choose(parent: QWidget, client: Client, offer: Offer, editors: Editors | None = None) -> None:
    """What a click on an offer does: it is taken, or its form opens."""
    if editors and offer.id in editors:
        editors[offer.id](offer)
    elif offer.form:
        show_form(parent, client, offer)
    else:
        client.take(offer)


def offer_button(client: Client, offer: Offer, editors: Editors | None = None, *, small: bool = False) -> Button:
    kind: Kind = "primary" if offer.primary else "plain"
    button: Button = Button(offer.label, lambda: choose(button, client, offer, editors), kind, small=small)
    return button.unless(offer.why_not).tip(offer.why_not or offer.detail)


def offer_row(client: Client, editors: Editors | None = None, *, small: bool = False) -> Slot[Sequence[Offer]]:
    """A button for each of the offers that it is given to present."""

    def make(offers: Sequence[Offer]) -> QWidget | None:
        return box(row(*(offer_button(client, offer, editors, small=small) for offer in offers))) if offers else None

    return Slot(make)


def fill_menu(parent: QWidget, client: Client, menu: Menu, offers: Offers, editors: Editors | None = None) -> None:
    for each in offers:
        if isinstance(each, Offer):
            menu.item(each.label, partial(choose, parent, client, each, editors), each.why_not, ticked=each.ticked)
        elif each.label:
            submenu = menu.sub(each.label)
            submenu.setEnabled(bool(each.offers))
            fill_menu(parent, client, submenu, each.offers, editors)
        else:
            menu.addSeparator()
            fill_menu(parent, client, menu, each.offers, editors)
            menu.addSeparator()


def show_form(parent: QWidget, client: Client, offer: Offer) -> None:
    opened = client.service.open_form(offer)
    form = opened.form
    dialog, inputs = Form(parent, form.title), {each.name: _Input(each, form.title) for each in form.fields}

    def save() -> None:
        client.seat.take(offer, **opened.merged({name: each.value() for name, each in inputs.items()}))

    parts = [each.part for each in inputs.values()]
    dialog.ask(Text(form.text) if form.text else None, *parts, buttons=[dialog.button(form.verb, save, primary=True)])
    if inputs:
        next(iter(inputs.values())).widget.setFocus()


class _Input:
    """The widget for one field."""

    widget: QWidget
    value: Callable[[], Any]

    def __init__(self, wanted: Field, title: str) -> None:
        match wanted.kind:
            case "text":
                self.widget = line = line_edit(wanted.label, wanted.value, wanted.hint)
                self.value = line.text
            case "notes":
                self.widget = notes = note_edit(wanted.label, wanted.value, wanted.hint)
                self.value = notes.toPlainText
            case "number":
                self.widget = number = Number(wanted.label, wanted.value, wanted.most, wanted.least)
                self.value = number.value
            case "choice":
                self.widget = chooser = Chooser(wanted.label, wanted.options, wanted.value)
                self.value = chooser.value
            case "tick":
                self.widget = tick = tick_box(wanted.label, wanted.value)
                self.value = tick.isChecked
            case "custom":
                raise AssertionError(f"{wanted.name} needs an editor")
        shown = row(self.widget, STRETCH) if wanted.kind == "number" else self.widget
        self.part: Part = shown if wanted.kind == "tick" or wanted.label == title else field(wanted.label, shown)
