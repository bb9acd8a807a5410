"""A line for each survivor, and one for each door or window. Each is kept and rewritten."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from zcampaign.companions.dza.party.reports import OpeningView, TravellerView
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line


class _Row(QWidget):
    def __init__(self, *buttons: Button) -> None:
        super().__init__()
        self._name, self._state = Line(style="strong").filling(), Line(style="small").filling()
        for button in buttons:
            button.squeezable().setFixedWidth(px(100))
        self.setLayout(row((column(self._name, self._state, gap=0), 1), *buttons, gap=5))

    def _write(self, view: TravellerView | OpeningView) -> None:
        self._name.say(view.name)
        self._state.say(view.state.text, view.state.tone)


class TravellerRow(_Row):
    def __init__(
        self,
        fill_roles: Callable[[TravellerView, Menu], object],
        fill_deeds: Callable[[TravellerView, Menu], object],
        view: TravellerView,
    ) -> None:
        role = Button("", small=True).opening(lambda menu: fill_roles(self._view, menu))
        deeds = Button("", small=True).opening(lambda menu: fill_deeds(self._view, menu))
        super().__init__(role, deeds)
        self._role, self._deeds = role, deeds
        self.present(view)

    def present(self, view: TravellerView) -> None:
        self._view = view
        self._write(view)
        why_not = "" if view.able else f"{view.name} cannot act."
        self._role.say((view.role or "no role").capitalize())
        self._role.named(f"Role of {view.name}: {view.role or 'none'}").unless(why_not)
        self._deeds.say("✓ Activity" if view.activity else "Activity")
        self._deeds.named(f"Activity of {view.name}").unless(why_not).tip(why_not or view.activity)


class OpeningRow(_Row):
    def __init__(self, fill: Callable[[OpeningView, Menu], object], view: OpeningView) -> None:
        button = Button("Fortify", small=True).opening(lambda menu: fill(self._view, menu))
        super().__init__(button)
        self._button = button
        self.present(view)

    def present(self, view: OpeningView) -> None:
        self._view = view
        self._write(view)
        self._button.named(f"Fortify {view.name}")
