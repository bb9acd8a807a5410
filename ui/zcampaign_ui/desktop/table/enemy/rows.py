"""The rows of the list. Each shows fewer words as it is given less room, but keeps all its buttons."""

from collections.abc import Callable
from math import ceil
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.reports.table.enemy import ListLine
from zcampaign.reports.table.zombie_packs import ZombiePackView
from zcampaign.service import Offer
from zcampaign_ui.desktop.frame.help import PACK_KEYS
from zcampaign_ui.desktop.table.enemy.pictures import paint_arrow, paint_marker
from zcampaign_ui.desktop.theme import colour
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.control_style import ButtonLook
from zcampaign_ui.desktop.widgets.icons import paint_badge, paint_icon
from zcampaign_ui.desktop.widgets.menu import Callback, Menu
from zcampaign_ui.desktop.widgets.scaling import scaled, scaled_font
from zcampaign_ui.desktop.widgets.text import fitted, one_line, wrapped

_LEFT = int(Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextSingleLine)
_TWO_LINES, _ROOM_FOR_WORDS, _WIDE_ROW = 32, 150, 130
_OFF = {"seen": "eye-outline", "heard": "ear-hearing"}  # the switches' icons
_MOST_LINES = 5  # of what the locals do


class Hands(Protocol):
    """What the list's buttons do. The TV has none."""

    def take(self, offer: Offer) -> None: ...

    def open_pack(self, pack: ZombiePackView) -> None: ...

    def fill_line_menu(self, line: ListLine, menu: Menu) -> None: ...


class _Face(Button):
    """The marker, the count and what the pack does."""

    def __init__(self, pack: ZombiePackView, callback: Callback) -> None:
        super().__init__("", callback, "quiet")
        self.pack, self.picked = pack, False

    def look(self) -> ButtonLook:
        return ButtonLook("card", "plain", "plain") if self.picked else ButtonLook("", "", "plain")

    def face(self) -> object:
        pack = self.pack
        return pack.letter, pack.count, pack.detail, pack.doing, pack.tone, self.font().key()

    def paint_face(self, painter: QPainter) -> None:
        pack, height, gap = self.pack, self.height(), scaled(self, 2)
        side = min(height - 2 * gap, scaled(self, 26))
        paint_marker(painter, QRectF(gap, (height - side) / 2, side, side), pack.letter)
        wordy = self.width() >= scaled(self, _ROOM_FOR_WORDS)
        area = QRectF(self.rect()).adjusted(side + gap * (4 if wordy else 2), 0, 0, 0)
        strong, small = scaled_font(self, "strong"), scaled_font(self, "small")
        if wordy and height >= scaled(self, _TWO_LINES):
            top, bottom = area.adjusted(0, 1, 0, -height / 2 + 1), area.adjusted(0, height / 2, 0, -1)
            used = _write(painter, top, pack.title, strong, "plain")
            _write(painter, top.adjusted(used + 3 * gap, 1, 0, 0), pack.detail, small, "muted")
            _write(painter, bottom, pack.doing, small, pack.tone)
            return
        count = str(pack.count)
        _write(painter, area, count, strong if fitted(count, strong)[1] <= area.width() else small, "plain")
        if wordy:
            indent = max(scaled(self, 22), fitted(count, strong)[1] + 2 * gap)
            _write(painter, area.adjusted(indent, 0, 0, 0), pack.doing, small, pack.tone)


class _Tap(Button):
    """An arrow or an icon, with no words."""

    def __init__(self, callback: Callback) -> None:
        super().__init__("", callback, "quiet")
        self._picture: tuple[int | None, str, str] = (None, "", "")

    def show_picture(self, hour: int | None, icon: str, tone: str) -> None:
        if self._picture != (hour, icon, tone):
            self._picture = hour, icon, tone
            self.update()

    def face(self) -> object:
        return self._picture

    def paint_face(self, painter: QPainter) -> None:
        (hour, icon, tone), area = self._picture, QRectF(self.rect())
        if hour:
            paint_arrow(painter, area.adjusted(0, 1, 0, -1), hour, colour(tone))
        elif icon:
            side = min(scaled(self, 19), self.width() - 2)
            paint_icon(painter, icon, (area.width() - side) / 2, (area.height() - side) / 2, side, colour(tone))


class PackRow(QWidget):
    """On Table the eye and the ear are switches. The TV shows only the one that is on, in the arrow's place."""

    def __init__(self, pack: ZombiePackView, hands: Hands | None) -> None:
        super().__init__()
        self._hands = hands
        self._face = _Face(pack, lambda: hands.open_pack(self.pack) if hands else None)
        self._arrow = self._tap(lambda: self.pack.reverse)
        self._senses = [self._tap(lambda: self.pack.seen), self._tap(lambda: self.pack.heard)] if hands else []
        for button in (self._face, self._arrow, *self._senses):
            button.setParent(self)
            if not hands:
                _only_to_look_at(button)
        self.present(pack)

    @property
    def pack(self) -> ZombiePackView:
        return self._face.pack

    def present(self, pack: ZombiePackView) -> None:
        self._face.pack, name = pack, f"pack {pack.letter}"
        told = f"Pack {pack.letter}: {words.dotted(pack.title, pack.detail, pack.doing)}"
        self._face.named(told).tip(f"{told}. Click for kills and more ({PACK_KEYS['open'][0]})").update()
        shown_by_switch = bool(self._senses) and pack.icon in (pack.seen.icon, pack.heard.icon)
        self._arrow.show_picture(pack.hour, "run-fast" if shown_by_switch else pack.icon, pack.tone)
        self._label(self._arrow, pack.reverse, name, "reverse")
        for button, offer, key in zip(self._senses, (pack.seen, pack.heard), ("seen", "heard"), strict=False):
            button.show_picture(None, offer.icon if offer.ticked else _OFF[key], "bad" if offer.ticked else "muted")
            self._label(button, offer, name, key)

    def set_picked(self, picked: bool) -> None:
        if picked != self._face.picked:
            self._face.picked = picked
            self._face.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """With no words, the buttons follow the count, so that an arrow is not taken for the next pack's."""
        height, narrow = self.height(), self.width() < scaled(self, _WIDE_ROW)
        side = min(height, scaled(self, 21 if narrow and self._senses else 32))
        sense = min(side, scaled(self, 26))
        left = self.width() - side - sense * len(self._senses)
        if left < scaled(self, _ROOM_FOR_WORDS):
            left = min(left, height + scaled(self, 19))
        self._face.setGeometry(0, 0, left, height)
        self._arrow.setGeometry(left, 0, side, height)
        for at, button in enumerate(self._senses):
            button.setGeometry(left + side + at * sense, 0, sense, height)

    def _tap(self, offer: Callable[[], Offer]) -> _Tap:
        return _Tap(lambda: self._hands.take(offer()) if self._hands else None)

    @staticmethod
    def _label(button: Button, offer: Offer, whose: str, key: str) -> None:
        button.named(f"{offer.label}, {whose}").tip(offer.why_not or f"{offer.label} ({PACK_KEYS[key][0]})")


class LineRow(Button):
    """The locals, or the objectives. A click opens its menu."""

    def __init__(self, line: ListLine, hands: Hands | None) -> None:
        super().__init__("", None, "quiet")
        if hands:
            self.opening(lambda menu: hands.fill_line_menu(self.line, menu), arrow=False)
        else:
            _only_to_look_at(self)
        self.present(line)

    def present(self, line: ListLine) -> None:
        self.line = line
        self.named(f"{line.title}: {line.text}").tip(f"{line.title}: {line.text}").update()

    def height_for(self, width: int, *, brief: bool) -> int:
        """When it is brief, the text is on one line."""
        line = scaled(self, 15)
        needed = wrapped(one_line(self.line.text), scaled_font(self, "small"), width - self._indent()).size().height()
        return scaled(self, 19) + (line if brief else min(ceil(needed), _MOST_LINES * line))

    def paint_face(self, painter: QPainter) -> None:
        line, side, top = self.line, scaled(self, 24), scaled(self, 18)
        paint_badge(painter, line.badge, scaled(self, 3), scaled(self, 5), side)
        area = QRectF(self.rect()).adjusted(self._indent(), 0, 0, 0)
        _write(painter, QRectF(area.left(), 1, area.width(), top), line.title, scaled_font(self, "strong"), "plain")
        small, room = scaled_font(self, "small"), int(area.width())
        lines = max(1, round((self.height() - top) / scaled(self, 15)))
        text = wrapped(one_line(line.text), small, room)
        if text.size().height() > self.height() - top + 2:
            shortened = fitted(one_line(line.text), small, room * lines - scaled(self, 40) * (lines - 1))[0]
            text = wrapped(shortened, small, room + 2)
        painter.setFont(small)
        painter.drawStaticText(QPointF(area.left(), top), text)

    def _indent(self) -> int:
        return scaled(self, 34)


def _write(painter: QPainter, area: QRectF, text: str, font: QFont, tone: str) -> int:
    """Returns the width that it took."""
    shown, width = fitted(one_line(text), font, max(0, int(area.width())))
    painter.setFont(font)
    painter.setPen(colour(tone))
    painter.drawText(area.adjusted(0, 0, 2, 0), _LEFT, shown)
    return width


def _only_to_look_at(button: Button) -> None:
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    button.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
