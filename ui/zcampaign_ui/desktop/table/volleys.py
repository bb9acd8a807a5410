"""A row of buttons on a sound card: one click records a volley of so many shots."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import STRETCH, row
from zcampaign_ui.desktop.widgets.scaling import scaled
from zcampaign_ui.desktop.widgets.text import Line

_SHOTS = range(2, 7)
_WIDTH, _HEIGHT, _GAP = 23, 24, 3  # of a button


class Volleys(QWidget):
    """It shows as many buttons as there is room for."""

    def __init__(self, side_name: str, fire: Callable[[int], object]) -> None:
        super().__init__()
        self._label = Line("Shots", "small", "muted", 1.08).whole()
        self._buttons = [
            Button(str(shots), partial(fire, shots), small=True).named(f"{shots} shots, {side_name}").repeating()
            for shots in _SHOTS
        ]
        for button in self._buttons:
            button.setFixedSize(px(_WIDTH), px(_HEIGHT))
        self.setLayout(row(STRETCH, self._label, *self._buttons, gap=_GAP))
        self.setFixedHeight(px(_HEIGHT))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(f"Shots, {side_name}")

    def resizeEvent(self, event: QResizeEvent) -> None:
        fitting = (self.width() - self._label.sizeHint().width()) // (scaled(self, _WIDTH) + scaled(self, _GAP))
        self._label.setHidden(fitting < 1)
        for at, button in enumerate(self._buttons):
            button.setHidden(at >= fitting)
