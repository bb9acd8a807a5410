"""What the cards of the live sheet and the party panel have in common."""

from collections.abc import Callable
from functools import partial
from typing import Concatenate

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from zcampaign.campaign.state import State
from zcampaign.companions.z_dayz import editing, infection
from zcampaign.companions.z_dayz.lists import Lists, lists_of
from zcampaign.companions.z_dayz.reports import CharacterView, character_view
from zcampaign.engine.calls import P, Play
from zcampaign.reports.journal.lines import latest_lines
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.characters.widgets import offer_figures
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import ask_number
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, Part, box, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

_WAITS = (1, 5, 10, 30, 60)
_JOURNAL_LINES = 40  # to look through, since some may have been undone


def submitting(client: Client, rule: Callable[..., str], *first: object) -> Callable[..., None]:
    """For a form, which gives the rule's last arguments."""
    return lambda *rest: client.submit(rule, *first, *rest)


class Acting:
    """Starts rules for whoever is showing when the button is pressed, so that buttons can be kept."""

    view: CharacterView

    def __init__(self, parent: QWidget, client: Client) -> None:
        self.parent, self.client = parent, client

    @property
    def lists(self) -> Lists:
        return lists_of(self.client.rules)

    def doing(
        self, rule: Callable[Concatenate[Play, int, P], str], *args: P.args, **kwargs: P.kwargs
    ) -> Callable[[], bool]:
        return lambda: self.client.run(rule, self.view.id, *args, **kwargs)

    def ask(self, title: str, most: int, rule: Callable[[Play, int, int], str]) -> None:
        ask_number(self.parent, title, 1, 1, most, submitting(self.client, rule, self.view.id))

    def offer(self, menu: Menu, *paths: str) -> None:
        """Items that set these figures by hand."""
        view = self.view
        menu.addSeparator()
        submit = submitting(self.client, editing.z_dayz_set_figure, view.id)
        figures = {path: view.settable[path] for path in paths}
        offer_figures(menu, self.parent, figures, lambda: self.client.read(character_view, view.id).sheet, submit)


class SheetCard(Card):
    def __init__(self, acting: Acting) -> None:
        super().__init__()
        self.acting = acting


class Latest(Card):
    """The journal's newest lines. A fight or a day writes several at once, and the window's strip has room for one."""

    def __init__(self, client: Client, lines: int) -> None:
        self._lines = [Line(style="body" if at else "strong", zoom=0.95).filling() for at in range(lines)]
        super().__init__(row(column(caption("Latest"), STRETCH), (column(*self._lines, gap=2), 1), gap=14, pad=10))
        self._client = client
        client.changed.connect(self._reread)  # a miss changes no sheet, so the screen is not read again

    def showEvent(self, event: QShowEvent) -> None:
        self._client.read(self._refresh)

    def _reread(self) -> None:
        self._client.read(self._refresh)

    def _refresh(self, state: State) -> None:
        if self.isVisible():
            standing = (line.text for line in latest_lines(state, _JOURNAL_LINES) if not line.struck)
            for line in self._lines:
                line.say(next(standing, ""))


def entry_row(name: str, text: str, *buttons: Part, tone: str = "muted") -> QWidget:
    """A name with a line under it, and its buttons."""
    about = column(Line(name, "strong").filling(), Text(text, "small", tone), gap=0)
    return box(row((about, 1), *buttons, gap=4))


def time_button(client: Client, gang_id: Callable[[], int], *, small: bool) -> Button:
    def fill(menu: Menu) -> None:
        for minutes in _WAITS:
            menu.item(infection.duration(minutes), client.doing(infection.z_dayz_time_passes, gang_id(), minutes))
        wait = submitting(client, infection.z_dayz_time_passes, gang_id())
        menu.item("Another time…", partial(ask_number, button, "Minutes that pass", 120, 1, infection.DAY, wait))

    button = Button("Time passes", small=small).opening(fill)
    return button
