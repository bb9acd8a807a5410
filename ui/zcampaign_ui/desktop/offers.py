"""Offers as buttons, menu items and forms. A screen that draws its offers with these needs no line for a new one."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Self

from PySide6.QtWidgets import QWidget

from zcampaign.service import Field, Group, Offer, Offers
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form, field
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number, line_edit, note_edit, tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, Part, add, row, set_visible
from zcampaign_ui.desktop.widgets.menu import Menu, key_action, native
from zcampaign_ui.desktop.widgets.text import Text

# By a rule's id: what opens its form, where that has a custom field.
Editors = Mapping[str, Callable[[Offer], object]]


def choose(parent: QWidget, client: Client, offer: Offer, editors: Editors | None = None) -> None:
    """What a click on an offer does: it is taken, or its form opens."""
    if offer.form and editors and offer.id in editors:
        editors[offer.id](offer)
    elif offer.form:
        client.attempt(partial(show_form, parent, client, offer))  # what it is about may have gone meanwhile
    else:
        client.take(offer)


class OfferButton(Button):
    """It is kept and rewritten as its offer changes, which is quicker than making it anew and keeps the focus."""

    def __init__(self, client: Client, editors: Editors | None = None, *, small: bool = False) -> None:
        super().__init__("", self._choose, small=small)
        self._client, self._editors = client, editors
        self.offer: Offer | Group | None = None
        self._bound = ""

    def present(self, offer: Offer | Group) -> Self:
        """A group opens as a menu."""
        if offer == self.offer:
            return self
        self.offer = offer
        self.say(offer.label)
        self.show_icon(offer.icon)
        self.show_arrow(isinstance(offer, Group))
        if isinstance(offer, Group):
            self.dress("plain")
            return self.lit(False).unless("" if offer.offers else "There is nothing to choose from.")
        self.dress("primary" if offer.primary else "plain")
        self.lit(bool(offer.ticked)).setEnabled(not offer.why_not)
        return self.tip(offer.why_not or offer.detail)

    def bind(self, key: str) -> None:
        """The key presses it while it is showing, and is written on it."""
        if key != self._bound:
            self._bound = key
            for action in self.actions():
                self.removeAction(action)
            if key:
                key_action(self, "", self.click, key)
            self.show_key(native(key))

    def _choose(self) -> None:
        if isinstance(offer := self.offer, Group):
            self.open_menu(lambda menu: fill_menu(self.window(), self._client, menu, offer.offers, self._editors))
        elif offer:
            choose(self, self._client, offer, self._editors)


def offer_button(client: Client, offer: Offer, editors: Editors | None = None, *, small: bool = False) -> OfferButton:
    return OfferButton(client, editors, small=small).present(offer)


class OfferRow:
    """A button for each offer, in `layout`. `keys` gives a rule's id the key that presses its button."""

    def __init__(
        self,
        client: Client,
        editors: Editors | None = None,
        *,
        small: bool = False,
        gap: int = 8,
        keys: Mapping[str, str] | None = None,
    ) -> None:
        self.layout = row(gap=gap)
        self._make = partial(OfferButton, client, editors, small=small)
        self._keys = keys or {}
        self._buttons: list[OfferButton] = []

    def present(self, offers: Sequence[Offer | Group], whose: str = "") -> None:
        """`whose` tells screen readers one row's buttons from another's."""
        shown = list(_side_by_side(offers))
        while len(self._buttons) < len(shown):
            self._buttons.append(self._make())
            add(self.layout, self._buttons[-1].squeezable())
        for button, offer in zip(self._buttons, shown, strict=False):
            key, detail = (self._keys.get(offer.id, ""), offer.detail) if isinstance(offer, Offer) else ("", "")
            button.present(offer).bind(key)
            if whose:
                button.named(f"{detail or offer.label}, {whose}")
        for at, button in enumerate(self._buttons):
            set_visible(button, at < len(shown))


def _side_by_side(offers: Sequence[Offer | Group]) -> Iterator[Offer | Group]:
    """A group with no label is only a section of a menu, so its offers stand with the rest."""
    for each in offers:
        if isinstance(each, Group) and not each.label:
            yield from _side_by_side(each.offers)
        else:
            yield each


def fill_menu(parent: QWidget, client: Client, menu: Menu, offers: Offers, editors: Editors | None = None) -> None:
    for each in offers:
        if isinstance(each, Offer):
            menu.item(
                each.label,
                partial(choose, parent, client, each, editors),
                each.why_not,
                ticked=each.ticked,
                icon=each.icon,
            )
        elif each.label:
            submenu = menu.sub(each.label, each.icon)
            submenu.setEnabled(bool(each.offers))
            fill_menu(parent, client, submenu, each.offers, editors)
        else:
            menu.addSeparator()
            fill_menu(parent, client, menu, each.offers, editors)
            menu.addSeparator()


def show_form(parent: QWidget, client: Client, offer: Offer) -> None:
    opened = client.service.open_form(offer)
    form = opened.form
    dialog, inputs = Form(parent, form.title), {each.name: Input(each, form.title) for each in form.fields}

    def save() -> None:
        client.seat.take(offer, **opened.merged({name: each.value() for name, each in inputs.items()}))

    parts = [each.part for each in inputs.values()]
    dialog.ask(Text(form.text) if form.text else None, *parts, buttons=[dialog.button(form.verb, save, primary=True)])
    if inputs:
        next(iter(inputs.values())).widget.setFocus()


class Input:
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
