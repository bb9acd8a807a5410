"""A row of buttons on a sound card: one click records a volley of so many shots."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import row
from zcampaign_ui.desktop.widgets.scaling import scaled

_SHOTS = range(2, 7)
_WIDTH, _HEIGHT, _GAP = 23, 24, 3  # of a button


class Volleys(QWidget):
    """It shows as many buttons as there is room for."""

    def __init__(self, side_name: str, fire: Callable[[int], object]) -> None:
        super().__init__()
        self._buttons = [
            Button(str(shots), partial(fire, shots), small=True).named(f"{shots} shots, {side_name}").repeating()
            for shots in _SHOTS
        ]
        for button in self._buttons:
            button.setFixedSize(px(_WIDTH), px(_HEIGHT))
        self.setLayout(row(*self._buttons, gap=_GAP))
        self.setFixedHeight(px(_HEIGHT))
        self.setMinimumWidth(1)
        self.setAccessibleName(f"Shots, {side_name}")

    def sizeHint(self) -> QSize:
        return QSize(len(_SHOTS) * self._step() - scaled(self, _GAP), scaled(self, _HEIGHT))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()

    def rescale(self) -> None:
        fitting = (self.width() + scaled(self, _GAP)) // self._step()
        for at, button in enumerate(self._buttons):
            button.setHidden(at >= fitting)

    def _step(self) -> int:
        return scaled(self, _WIDTH) + scaled(self, _GAP)
