"""The app's button."""

from collections.abc import Callable
from typing import ClassVar, Literal, Self

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QPushButton, QSizePolicy, QWidget

from zcampaign.art.badges import Badge
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.control_style import ButtonLook, button_style, paint_chevron
from zcampaign_ui.desktop.widgets.icons import paint_badge, paint_icon
from zcampaign_ui.desktop.widgets.menu import Callback, Menu, after_typing
from zcampaign_ui.desktop.widgets.scaling import scale_of
from zcampaign_ui.desktop.widgets.style_sheets import styled
from zcampaign_ui.desktop.widgets.text import fitted, no_mnemonic, one_line, set_tip

Kind = Literal["plain", "primary", "ink", "quiet", "waiting", "filled"]
_LOOKS: dict[Kind, ButtonLook] = {
    "plain": ButtonLook("card", "line", "plain"),
    "primary": ButtonLook("accent", "accent", "ink"),
    "ink": ButtonLook("ink", "ink", "chalk"),
    "quiet": ButtonLook("", "", "muted"),
    "waiting": ButtonLook("card", "accent", "plain"),
    "filled": ButtonLook("hover", "line", "plain"),  # for a wide one, which in white would pass for a text field
}
_CENTRED = int(Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextSingleLine)


class Button(QPushButton):
    """It takes the focus from the keyboard only, so a click never changes what Space does.

    A double click acts once, unless the button is `repeating`.
    """

    _last_press: ClassVar[tuple[str, int, int]] = ("", 0, 0)  # of any button: its name, its id, and when

    def __init__(
        self,
        text: str,
        callback: Callback | None = None,
        kind: Kind = "plain",
        *,
        icon: str | Badge = "",
        key: str = "",
        small: bool = False,
        size: float = 1,
    ) -> None:
        super().__init__()
        self._kind, self._key, self._small, self._usual_size = kind, key, small, size
        self._icon = icon
        self._label = self._short = self._ending = ""
        self.underline: QColor | None = None
        self._left = self._pictured = self._opens = self._repeats = False
        self.setStyle(button_style())
        self.rescale()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        self.setAutoDefault(False)
        self.say(text)
        if callback:
            self.clicked.connect(lambda: after_typing(callback))

    def say(self, text: str, whose: str = "") -> None:
        """`whose` is a name to follow the text. It stays in sight when the text has to be shortened."""
        self._ending = f": {one_line(whose)}" if whose else ""
        text += self._ending
        if one_line(text) != self._label:
            self._label = one_line(text)
            self.setText(no_mnemonic(text))
            self.setAccessibleName(self._label)

    def rescale(self) -> None:
        self._size = size = self._usual_size * scale_of(self)
        self._pad = px((7 if self._small else 12) * size)
        bold = self._kind == "primary" or self.underline
        self.setFont(theme.font("strong" if bold else "body", size * (0.93 if self._small else 1)))
        self.update()

    def dress(self, kind: Kind) -> None:
        if kind != self._kind:
            self._kind = kind
            self.rescale()

    def show_key(self, key: str) -> None:
        if key != self._key:
            self._key = key
            self.updateGeometry()
            self.update()

    def show_icon(self, icon: str | Badge) -> None:
        """A name is drawn in the colour of the text, and a badge in its own."""
        if icon != self._icon:
            self._icon = icon
            self.updateGeometry()
            self.update()

    def show_arrow(self, shown: bool) -> None:
        if shown != self._opens:
            self._opens = shown
            self.updateGeometry()
            self.update()

    def named(self, name: str) -> Self:
        """For screen readers, where the text alone does not say whose button it is."""
        self.setAccessibleName(name)
        return self

    def tip(self, text: str) -> Self:
        set_tip(self, text)
        return self

    def unless(self, why_not: str) -> Self:
        """Disables it if there is a reason, and gives that as its tooltip."""
        self.setEnabled(not why_not)
        return self.tip(why_not)

    def repeating(self) -> Self:
        """For what players do several times running, such as a shot: two quick clicks are two."""
        self._repeats = True
        return self

    def squeezable(self, short: str = "", *, left: bool = False, pictured: bool = False) -> Self:
        """Can be narrower than its text, and then shows the short form or an ellipsis. `pictured` keeps its icon."""
        self._short, self._left, self._pictured = short, left, pictured
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(px(30))
        return self

    def lit(self, on: bool, tint: QColor | None = None) -> Self:
        """Underlines it as the chosen one of a row, or takes the line away."""
        was, self.underline = self.underline, (tint or colour("accent")) if on else None
        if was != self.underline:
            self.rescale()
        self.setAccessibleDescription("chosen" if on else "")
        return self

    def opening(self, fill: Callable[[Menu], object], *, arrow: bool = True) -> Self:
        """Opens a menu, which is filled afresh each time."""
        self.show_arrow(arrow)
        self.clicked.connect(lambda: after_typing(lambda: self.open_menu(fill)))
        return self

    def sizeHint(self) -> QSize:
        width = fitted(self._label, self.font())[1] + self._icon_room() + self._extras() + 2 * self._pad + 2
        return QSize(width, px((27 if self._small else 36) * self._size))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        Button._last_press = self.accessibleName(), id(self), event.timestamp()
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The first click may have been on something else, which this button then replaced. It was on this button
        # if the name matches (a die's faces are made anew for each die) or the widget does (Undo changes its name).
        name, button, when = Button._last_press
        same = name == self.accessibleName() or button == id(self)
        again = same and event.timestamp() - when <= QApplication.doubleClickInterval()
        if self._repeats and again:
            self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def face(self) -> object:
        """All that `paint_face` depends on, so that its picture can be kept. None for a face of a subclass's own."""
        if type(self).paint_face is not Button.paint_face:
            return None
        words = self._label, self._short, self._ending, self._key, self._opens
        return words, self._icon, self._pictured, self._left, self._pad, self._size, self.font().key()

    def paint_face(self, painter: QPainter) -> None:
        """What is written on it. The style calls this once it has drawn the frame."""
        (text, width, extras), height = self.fitted_label(), self.height()
        # The words come first: a button that is squeezed goes without its icon.
        indent = self._icon_room() if self._pictured or width + extras + self._icon_room() <= self._room() else 0
        left = (self._pad if self._left else (self.width() - width - extras - indent) / 2) + indent
        if indent:
            self.paint_picture(painter, left - indent, self._icon_side())
        painter.setPen(self.text_colour())
        painter.drawText(QRectF(left, 0, width + 2, height), _CENTRED, text)
        if not extras:
            return
        after = left + width + px(6)
        painter.setOpacity(painter.opacity() * 0.72)
        if self._key:
            painter.setFont(self._key_font())
            painter.drawText(QRectF(after, 1, extras, height), _CENTRED, self._key)
        else:
            paint_chevron(painter, after, height / 2, self.text_colour())

    def fitted_label(self) -> tuple[str, int, int]:
        """The text that there is room for, its width, and the width of the key or the arrow if that is shown too."""
        room, extras = self._room() - (self._icon_room() if self._pictured else 0), self._extras()
        text, width = fitted(self._label, self.font())
        if width + extras <= room:
            return text, width, extras
        if self._short:
            return *fitted(self._short, self.font(), room + 2), 0
        ending, kept = fitted(self._ending, self.font())
        if kept >= (room - extras) * 0.6:  # a long name would leave nothing of the text
            ending, kept = "", 0
        text, width = fitted(text[: len(text) - len(ending)], self.font(), room - extras - kept + 2)
        return text + ending, width + kept, extras

    def text_colour(self) -> QColor:
        return colour(self.look().text)

    def look(self) -> ButtonLook:
        if self._kind == "primary" and not self.isEnabled():  # dark text on a faded accent could not be read
            return _LOOKS["plain"]
        return _LOOKS["primary" if self.isChecked() else self._kind]

    def _room(self) -> int:
        return self.width() - (2 * self._pad if self._left else 8)

    def _icon_side(self) -> int:
        return px((16 if self._small else 19) * self._size)

    def _icon_room(self) -> int:
        return self._icon_side() + px(5 * self._size) if self._icon else 0

    def paint_picture(self, painter: QPainter, left: float, side: int) -> None:
        top = (self.height() - side) / 2
        if isinstance(self._icon, Badge):
            paint_badge(painter, self._icon, left, top, side)
        else:
            paint_icon(painter, self._icon, left, top, side, self.text_colour())

    def _key_font(self) -> QFont:
        return theme.font("small", self._size * 0.92)

    def _extras(self) -> int:
        """The width of the key or the arrow after the text."""
        if self._key:
            return px(6) + fitted(self._key, self._key_font())[1]
        return px(6) + 8 if self._opens else 0

    def open_menu(self, fill: Callable[[Menu], object], under: QWidget | None = None) -> None:
        # The window owns the menu, since choosing from it may replace this button.
        menu = styled(Menu(self.window()))
        menu.aboutToHide.connect(menu.deleteLater)
        # The menu takes the pointer, so Qt never says that it has left the button.
        self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
        self.update()
        fill(menu)
        under = under or self
        menu.popup(under.mapToGlobal(under.rect().bottomLeft()))


def more_button(name: str, fill: Callable[[Menu], object]) -> Button:
    """The “•••” in a card's corner."""
    button = Button("•••", kind="quiet", small=True).named(name).tip(name).opening(fill, arrow=False)
    button.setFixedSize(px(30), px(22))
    return button


class OptionButton(Button):
    """A label with a line of detail under it."""

    def __init__(
        self, text: str, detail: str, callback: Callback | None, key: str = "", icon: str | Badge = ""
    ) -> None:
        super().__init__(text, callback, key=key, icon=icon)
        self._detail = one_line(detail)
        self._picture: Callable[[QPainter, QRect], object] | None = None
        self.squeezable().tip(f"{text}: {detail}" if detail else text)

    def show_picture(self, paint: Callable[[QPainter, QRect], object]) -> None:
        """For a portrait, which is as high as the button allows."""
        self._picture = paint

    def sizeHint(self) -> QSize:
        return QSize(px(150 * self._size), px((52 if self._picture else 48) * self._size))

    def paint_face(self, painter: QPainter) -> None:
        box = QRectF(self.rect()).adjusted(px(10), px(5), -px(8), -px(5))
        needed = fitted(self._label, theme.font("strong", self._size))[1] + px((48 if self._key else 34) * self._size)
        if self._picture:
            height = self.height() - 2 * px(4)
            self._picture(painter, area := QRect(px(4), px(4), height * 5 // 6, height))
            box.adjust(area.width() + px(2), px(2), 0, -px(2))
        elif self._icon and (self._pictured or needed <= box.width()):
            self.paint_picture(painter, box.left(), px(26 * self._size))
            box.setLeft(box.left() + px(34 * self._size))
        quiet = self.text_colour() if self.isChecked() else colour("muted")
        mark = ("✓" if self.isChecked() else "") if self.isCheckable() else self._key
        painter.setFont(theme.font("small", self._size))
        painter.setPen(quiet)
        painter.drawText(box, int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter), mark)
        if mark or self.isCheckable():
            box.setRight(box.right() - px(14 * self._size))
        if self._detail:
            self._write(painter, box.adjusted(0, box.height() / 2 + 1, 0, 0), self._detail)
            box.setBottom(box.center().y() + 1)
        painter.setFont(theme.font("strong", self._size))
        painter.setPen(self.text_colour())
        self._write(painter, box, self._label)

    def _write(self, painter: QPainter, box: QRectF, text: str) -> None:
        painter.drawText(box, _CENTRED, fitted(text, painter.font(), int(box.width()))[0])
