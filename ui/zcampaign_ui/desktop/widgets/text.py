"""Labels. A user's text is always plain text, and no length of it can push a layout out of shape."""

import html
import re
from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, QStaticText, QTextOption
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from zcampaign.reports.views import Remark
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.theme import Style
from zcampaign_ui.desktop.widgets.layout import set_visible
from zcampaign_ui.desktop.widgets.scaling import scaled_font

_LONG_RUN = re.compile(r"\S{18,}")
_BREAK = "\u200b"
_SINGLE_LINE = Qt.TextFlag.TextSingleLine.value


def as_tip(text: str) -> str:
    """Qt reads a tooltip as markup."""
    return f"<qt>{html.escape(text)}</qt>" if text else ""


def set_tip(widget: QWidget, text: str) -> None:
    widget.setToolTip(as_tip(text))
    widget.setAccessibleDescription(text)


def no_mnemonic(text: str) -> str:
    """For buttons and menus, which eat an ampersand and take a tab as the start of a shortcut."""
    return one_line(text).replace("&", "&&")


def one_line(text: str) -> str:
    return " ".join(text.split())


@lru_cache(maxsize=4096)
def fitted(text: str, font: QFont, room: int = 100_000) -> tuple[str, int]:
    """As much of the text as there is room for, and its width. Cached, as measuring costs as much as drawing."""
    metrics = QFontMetrics(font)
    shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
    return shown, metrics.horizontalAdvance(shown)


def wrapped(text: str, font: QFont, room: int) -> QStaticText:
    """Ready to measure and to draw. A text that fits on one line is laid out once, however much room there is."""
    return _laid_out(text, font, max(1, min(room, fitted(text, font)[1] + 2)))


@lru_cache(maxsize=1024)
def _laid_out(text: str, font: QFont, width: int) -> QStaticText:
    laid_out, option = QStaticText(text.replace("\n", "\N{LINE SEPARATOR}")), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    laid_out.setTextFormat(Qt.TextFormat.PlainText)
    laid_out.setTextOption(option)
    laid_out.setTextWidth(width)
    laid_out.prepare(font=font)
    return laid_out


class Text(QLabel):
    """Wraps onto as many lines as it needs. `size` is relative to the style's own."""

    def __init__(self, text: str = "", style: Style = "body", tone: str = "plain", size: float = 1) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self._style, self._size = style, size
        self.setFont(theme.font(style, self._size))
        self.setMinimumWidth(1)
        self._tone = ""
        self._shape()
        self.say(text, tone)

    def rescale(self) -> None:
        self.setFont(scaled_font(self, self._style, self._size))

    def say(self, text: str, tone: str = "") -> None:
        if tone and tone != self._tone:
            self._tone = tone
            self.setPalette(theme.ink(tone))
        self._write(text)

    def say_or_hide(self, text: str, tone: str = "") -> None:
        self.say(text, tone)
        set_visible(self, bool(text))

    def _shape(self) -> None:
        self.setWordWrap(True)

    def _write(self, text: str) -> None:
        self.setText(_LONG_RUN.sub(lambda run: _BREAK.join(run[0]), text))


class Line(Text):
    """Keeps to one line, and ends in an ellipsis when there is no room; the tooltip then has it all."""

    def _shape(self) -> None:
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def _write(self, text: str) -> None:
        self.setText(one_line(text))

    def filling(self) -> "Line":
        """Takes the room that is left, whatever its text."""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return self

    def whole(self) -> "Line":
        """Is never cut short. Only for the app's own text, whose length is known."""
        self.setMinimumWidth(0)
        return self

    def right(self) -> "Line":
        self.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        return self

    def paintEvent(self, event: QPaintEvent) -> None:
        room, text = self.contentsRect(), self.text()
        shown, _ = fitted(text, self.font(), room.width() + 1)
        if shown != text or self.toolTip():
            set_tip(self, text if shown != text else "")
        with QPainter(self) as painter:
            painter.drawText(room, self.alignment().value | _SINGLE_LINE, shown)


def caption(text: str) -> Line:
    return Line(text, "caption", "muted")


def remark(said: Remark, style: Style = "body") -> Text:
    return Text(said.text, style, said.tone)
