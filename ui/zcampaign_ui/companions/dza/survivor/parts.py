"""What the pages of the live sheet have in common."""

from collections.abc import Callable
from functools import partial
from typing import Concatenate

from PySide6.QtWidgets import QWidget

from zcampaign.companions.characters.by_hand import figure_at
from zcampaign.companions.dza.survivor import by_hand
from zcampaign.companions.dza.survivor.figures import Figures
from zcampaign.play.acting import P, Play
from zcampaign_ui.desk import Desk
from zcampaign_ui.widgets.form import ask_number
from zcampaign_ui.widgets.inputs import Chooser
from zcampaign_ui.widgets.layout import Card
from zcampaign_ui.widgets.menu import Deed, Menu

Rule = Callable[Concatenate[Play, int, P], str]


class Showing:
    """The survivor on the screen. Buttons are kept, and act for whoever that is when they are pressed."""

    id: int
    figures: Figures

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        self.parent, self.desk = parent, desk
        self.dc = 10  # the last one typed

    def doing(self, rule: Rule[P], *args: P.args, **kwargs: P.kwargs) -> Deed:
        return lambda: self.desk.run(rule, self.id, *args, **kwargs)

    def submit(self, rule: Rule[P], *args: P.args, **kwargs: P.kwargs) -> None:
        self.desk.submit(rule, self.id, *args, **kwargs)

    def offer(self, menu: Menu, *paths: str) -> None:
        """Items that set these figures by hand."""
        kept = by_hand.kept_figures(self.figures)
        for path in paths:
            name, most, least = kept.get(path) or by_hand.WORKED_OUT[path]
            now = int(figure_at(self.figures.sheet if path in kept else self.figures, path))
            submit = partial(self._set, path)
            menu.item(f"Set by hand: {name}…", partial(ask_number, self.parent, name, now, least, most, submit))

    def _set(self, path: str, value: int) -> None:
        self.submit(by_hand.set_survivor_figure, path, value)


class Page(Card):
    def __init__(self, showing: Showing) -> None:
        super().__init__()
        self.showing = showing

    def present(self, figures: Figures) -> None:
        """Shows its part of the sheet."""


def edge_chooser() -> Chooser:
    edges = [("normal", "One die"), ("advantage", "Advantage"), ("disadvantage", "Disadvantage")]
    return Chooser("Advantage or disadvantage", edges)
