"""What the controls of a sheet do: take offers, turn pages, and open menus and forms."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import cast

from zcampaign.companions.characters.reports import views
from zcampaign.companions.characters.reports.forms import LaidOutForm, form_view
from zcampaign.merging import OpenEdit
from zcampaign.service import Group, Offer
from zcampaign_ui.desktop import offers
from zcampaign_ui.desktop.companions.characters.containers import ColumnBox
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form, tell
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.tabbing import tab_stops


class Controller:
    """Acts for all the sheets of a screen, and keeps what the player has chosen on them."""

    def __init__(self, screen: Screen, turn_to: Callable[[str], object]) -> None:
        self.screen, self.client, self.turn_to = screen, screen.client, turn_to
        self.entered: dict[str, object] = {}  # the values of inputs, by name
        self.remembered: dict[str, object] = {}  # the same, for inputs that keep them between sheets and forms

    def act(self, action: views.Action) -> None:
        if action.turns_to:
            self.turn_to(action.turns_to)
        if isinstance(action.does, views.Link):
            self.client.screen_wanted.emit(action.does.screen)
        elif isinstance(action.does, Offer):
            self.choose(action.does)

    def enter(self, changed: views.Input | views.ScorePlacing, value: object) -> None:
        remembered = isinstance(changed, views.Input) and changed.remembered
        (self.remembered if remembered else self.entered)[changed.name] = value
        self.client.attempt(self.screen.reread)

    def choose(self, offer: Offer) -> None:
        self.client.attempt(partial(self._choose, offer))

    def fill(self, menu: Menu, opened: views.Menu) -> None:
        for item in self.client.read(opened.report, *opened.arguments):
            if isinstance(item, views.Notice):
                menu.item(item.label, partial(tell, self.screen, item.title, item.text)).setEnabled(bool(item.title))
            else:
                offers.fill_menu(self.screen, self.client, menu, (item,), dict.fromkeys(_ids([item]), self.choose))

    def _choose(self, offer: Offer) -> None:
        if offer.form and isinstance(form := self.client.read(form_view, offer, {}), LaidOutForm):
            _LaidOutDialog(self, offer, form)
        else:
            offers.choose(self.screen, self.client, offer)


class _LaidOutDialog(Form):
    """It reads its form again whenever a choice, a tick or a number changes. Text is read only on saving."""

    def __init__(self, controller: Controller, offer: Offer, form: LaidOutForm) -> None:
        super().__init__(controller.screen, form.title, form.width)
        self._controller, self._offer = controller, offer
        self.client, self.act, self.fill = controller.client, controller.act, controller.fill
        self._picked, self._typed = dict(controller.remembered), dict[str, object]()
        labels = {each.name: each.label for each in _inputs(form.body)}
        self._edit = OpenEdit(form.values, labels=labels)
        self._body = ColumnBox(self, views.Column(()), gap=10)
        self._show()
        main = self.button(form.verb, self._save, primary=not any(each.primary for each in form.others))
        others = [
            self.button(each.label, partial(self._take_other, at), primary=each.primary)
            for at, each in enumerate(form.others)
        ]
        self.ask(self._body, buttons=sorted([*others, main], key=Button.isDefault))
        tab_stops(self._body)[0].setFocus()

    def enter(self, changed: views.Input | views.ScorePlacing, value: object) -> None:
        if isinstance(changed, views.Input) and changed.kind in ("text", "notes"):
            self._typed[changed.name] = value
            return
        self._picked[changed.name] = value
        if isinstance(changed, views.Input) and changed.remembered:
            self._controller.remembered[changed.name] = value
        self.client.attempt(self._show)

    def _read(self, entered: views.Entered) -> LaidOutForm:
        return cast(LaidOutForm, self.client.read(form_view, self._offer, entered))

    def _show(self) -> None:
        self._body.present(views.Column(self._read(self._picked).body))

    def _save(self) -> None:
        values = self._edit.merged(self._read(self._picked | self._typed).values, self._read({}).values)
        self.client.seat.take(self._offer, **values)

    def _take_other(self, at: int) -> None:
        other = self._read(self._picked | self._typed).others[at]
        if other.form:
            self._controller.choose(other)
        else:
            self.client.seat.take(other)


def _ids(items: Iterable[Offer | Group]) -> Iterator[str]:
    for item in items:
        yield from _ids(item.offers) if isinstance(item, Group) else [item.id]


def _inputs(parts: Iterable[views.Part]) -> Iterator[views.Input]:
    for part in parts:
        yield from [part] if isinstance(part, views.Input) else _inputs(getattr(part, "parts", ()))
