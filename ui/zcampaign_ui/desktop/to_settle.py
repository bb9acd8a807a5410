"""Buttons for things that are waiting to be settled."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter

from zcampaign.reports.to_settle import Owed
from zcampaign.service import Offer
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.scaling import scaled_font
from zcampaign_ui.desktop.widgets.text import fitted, one_line


def settle_buttons(take: Callable[[Offer], object], things: Sequence[Owed | Offer], most: int) -> list[Button]:
    """A button for each. If there are more than `most`, the last button opens a menu of the rest."""
    shown = things if len(things) <= most else things[: most - 1]
    buttons: list[Button] = [SettleButton(take, thing) for thing in shown]
    if rest := things[len(shown) :]:

        def fill(menu: Menu) -> None:
            for thing in rest:
                text, offer = (thing.name, thing.offer) if isinstance(thing, Owed) else (thing.label, thing)
                menu.item(text, partial(take, offer))

        text = f"{len(rest)} more to settle" if shown else f"{len(rest)} to settle"
        buttons.append(Button(text, kind="waiting", small=True).squeezable(left=True).opening(fill))
    return buttons


class SettleButton(Button):
    """What is too long for one line is written smaller on two, so that the button takes no more room."""

    def __init__(self, take: Callable[[Offer], object], thing: Owed | Offer) -> None:
        offer, whose = (thing.offer, thing.whose) if isinstance(thing, Owed) else (thing, "")
        super().__init__("", partial(take, offer), "waiting", small=True)
        self._job = one_line(offer.label)
        self.say(offer.label, whose)
        self.squeezable(left=True).tip(self.accessibleName())

    def small_lines(self) -> list[str]:
        """None are needed if it all fits at the usual size."""
        if self.fitted_label()[0] == self._label:
            return []
        font, room, first = self._small_font(), self._room(), self._job
        while fitted(first, font)[1] > room and " " in first:
            first = first.rpartition(" ")[0]
        rest = self._label.removeprefix(first).lstrip(": ")
        return [fitted(each, font, room)[0] for each in (first, rest) if each]

    def face(self) -> object:
        return SettleButton, self._job, self._label, self._size

    def paint_face(self, painter: QPainter) -> None:
        if lines := self.small_lines():
            painter.setFont(self._small_font())
            painter.setPen(self.text_colour())
            height = (self.height() - 3) / len(lines)
            flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
            for at, line in enumerate(lines):
                painter.drawText(QRectF(self._pad, 1 + at * height, self._room(), height), flags, line)
        else:
            super().paint_face(painter)

    def _small_font(self) -> QFont:
        return scaled_font(self, "small", 0.92)
