"""What the pages of the live sheet have in common."""

from collections.abc import Callable
from typing import Concatenate

from PySide6.QtWidgets import QWidget

from zcampaign.companions.dza.survivor import by_hand, rests, view
from zcampaign.companions.dza.survivor.figures import Figures
from zcampaign.engine.calls import P, Play
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.characters.widgets import offer_figures
from zcampaign_ui.desktop.widgets.inputs import Chooser
from zcampaign_ui.desktop.widgets.layout import Card
from zcampaign_ui.desktop.widgets.menu import Callback, Menu

Rule = Callable[Concatenate[Play, int, P], str]


class Showing:
    """The survivor on the screen. Buttons are kept, and act for whoever that is when they are pressed."""

    id: int
    figures: Figures

    def __init__(self, parent: QWidget, client: Client) -> None:
        self.parent, self.client = parent, client
        self.dc, self.by_degrees = 10, False  # as at the last roll
        self.section = "Survival gear"  # where kit was last looked for

    def doing(self, rule: Rule[P], *args: P.args, **kwargs: P.kwargs) -> Callback:
        return lambda: self.client.run(rule, self.id, *args, **kwargs)

    def submit(self, rule: Rule[P], *args: P.args, **kwargs: P.kwargs) -> None:
        self.client.submit(rule, self.id, *args, **kwargs)

    def saved(self) -> Figures:
        """As they are in the file now, which another window may have changed."""
        return self.client.read(view.figures_for, self.id)

    def offer(self, menu: Menu, *paths: str) -> None:
        """Items that set these figures by hand."""
        kept = by_hand.kept_figures(self.figures)
        for path in paths:
            listed, holder = (kept, lambda: self.saved().sheet) if path in kept else (by_hand.WORKED_OUT, self.saved)
            offer_figures(menu, self.parent, {path: listed[path]}, holder, self._set)

    def offer_rests(self, menu: Menu) -> None:
        for way, text in rests.WAYS.items():
            menu.item(text, self.doing(rests.rest_survivor, way))

    def _set(self, path: str, value: int) -> None:
        self.submit(by_hand.set_survivor_figure, path, value)


class Page(Card):
    def __init__(self, showing: Showing) -> None:
        super().__init__()
        self.showing = showing

    def present(self, figures: Figures) -> None:
        """Shows its part of the sheet."""


def edge_chooser() -> Chooser:
    edges = [("normal", "Normal roll"), ("advantage", "Advantage"), ("disadvantage", "Disadvantage")]
    return Chooser("Advantage", edges)
