"""One side's card: its sound track, and on the laptop the buttons that make noise."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign import words
from zcampaign.reports.table.game import NoiseOffer, SideView
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.frame.help import TABLE_KEYS
from zcampaign_ui.desktop.table.actions import TableActions
from zcampaign_ui.desktop.table.meter import Meter
from zcampaign_ui.desktop.table.volleys import Volleys
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.button import Button, more_button
from zcampaign_ui.desktop.widgets.icons import BadgeView, Chips
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, add, box, column, row, set_visible
from zcampaign_ui.desktop.widgets.scaling import scale_of, scale_to_fill, scaled_font, set_scale
from zcampaign_ui.desktop.widgets.text import Line, as_tip

_VOLLEY_TIP = "A volley, or any amount (V)"
_ROW_HEIGHT, _REST_OF_PAGE = 232, 400  # with cards of full size
_LARGEST_FOOT = 1.3  # a card's last line is scaled no further than this


class Shape(NamedTuple):
    compact: bool
    narrow: bool = False  # five cards in a row


def cards_across(sides: int) -> int:
    """Up to five make one row, and more make two."""
    return max(sides, 2) if sides <= 5 else ceil(sides / 2)


def shape_for(window: QWidget, sides: int) -> Shape:
    rows = ceil(sides / cards_across(sides))
    needed = px(rows * _ROW_HEIGHT + _REST_OF_PAGE) * scale_to_fill(window)
    return Shape(compact=needed > window.height(), narrow=cards_across(sides) > 4)


class SoundCard(Card):
    """The emblem, the name and the meter, which is all that the TV shows."""

    def __init__(self, side: SideView, name_size: float, *, compact: bool) -> None:
        tint = theme.gang_colour(side.colour)
        super().__init__(stripe=tint, on_top=True)
        self.side, self.meter = side, Meter(tint, compact=compact)
        self._name = Line(side.name, "name", size=name_size).filling()
        self._emblem = BadgeView(side.emblem, 20 if compact else 26)
        self._head = row(self._emblem, (self._name, 1), gap=5)
        self._gauge = row((self.meter, 1), gap=6)
        self._body = column(self._head, self._gauge, gap=2 if compact else 4)
        self._body.setContentsMargins(*map(px, (8, 7, 8, 4) if compact else (11, 11, 11, 6)))
        self.setLayout(self._body)
        self.setAccessibleName(side.name)
        self.meter.notify(side.arrives)

    def present(self, side: SideView) -> None:
        self.side = side
        self._name.say(side.name)
        self._emblem.present(side.emblem)
        self.meter.notify(side.arrives)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The gang's colour fades out above the meter, so that a noise does not paint it again."""
        super().paintEvent(event)
        if event.rect().top() < (bottom := self.meter.y()):
            wash, shade = QLinearGradient(0, 0, 0, bottom), QColor(self.side.emblem.colour)
            for place, alpha in ((0, 90), (1, 0)):
                shade.setAlpha(alpha)
                wash.setColorAt(place, shade)
            with QPainter(self) as painter:
                painter.fillRect(1, 5, self.width() - 2, bottom - 5, wash)


class DigitKey(QWidget):
    """The key that picks a side. It is blank while digits do something else, and keeps its room."""

    def __init__(self, digit: int, side_name: str) -> None:
        super().__init__()
        self._digit, self._says = str(digit), f"Key {digit} picks {side_name}"
        self.setFixedSize(px(18), px(19))

    def present(self, picks: bool) -> None:
        if picks != bool(self.accessibleName()):
            self.setAccessibleName(self._says if picks else "")
            self.setToolTip(as_tip(self.accessibleName()))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.accessibleName():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour("plain"))
                painter.drawRoundedRect(QRectF(self.rect()), 4, 4)
                painter.setPen(colour("card"))
                painter.setFont(scaled_font(self, "strong"))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self._digit)


class NoiseCard(SoundCard):
    """A sound card with buttons. Clicking it, or pressing its digit, picks its side."""

    def __init__(
        self, side: SideView, digit: int, shape: Shape, actions: TableActions, pick: Callable[[int], object], top: int
    ) -> None:
        """`top` is the highest level that its track can show."""
        compact = shape.compact
        super().__init__(side, 0.88 if shape.narrow else 0.95 if compact else 1.15, compact=compact)
        if shape.narrow and not compact:
            self._body.setContentsMargins(px(7), px(11), px(7), px(6))
            self._head.setSpacing(px(3))
            self._emblem.setFixedSize(px(22), px(22))
        self._actions, self._pick = actions, pick
        self._why_waiting = ""
        self._let_in: Button | None = None
        self.volley = Button("Volley", small=True).named(f"Volley, {side.name}").tip(_VOLLEY_TIP)
        self.volley.opening(lambda menu: actions.fill_volley_menu(self.side, menu), arrow=False).setFixedHeight(px(24))
        self._tips = {self.volley: _VOLLEY_TIP}  # of each button that makes noise
        self.digit = DigitKey(digit, side.name)
        self._head.addWidget(self.digit)
        self._head.addWidget(more_button(f"More for {side.name}", lambda menu: actions.fill_side_menu(self.side, menu)))
        self._volleys = None if compact else Volleys(side.name, lambda shots: actions.fire_volley(self.side, shots))
        if self._volleys:
            self.meter.put_in_corner(box(row(STRETCH, self.volley, self._volleys, gap=3)), len(str(top)))
        else:
            self._gauge.addWidget(self.volley)
        buttons = [self._noise_button(noise, shape) for noise in side.noises]
        in_a_row = len(buttons) if compact else 2
        # A column is as wide as its longest label needs, less some of the padding, which a button can do without.
        widths = [
            max(each.sizeHint().width() for each in buttons[at::in_a_row]) - px(6)
            for at in range(min(in_a_row, len(buttons)))
        ]
        rows = [
            row(*zip(buttons[at : at + in_a_row], widths, strict=False), gap=3 if compact else 5)
            for at in range(0, len(buttons), in_a_row)
        ]
        self._counters = Chips(style="small", side=15 if compact else 20, empty="No loot yet").filling()
        self._gangers = self._gangers_button(shape) if side.gang_id else None
        self._foot = row((self._counters, 1), self._gangers, gap=4)
        self._body.addSpacing(1 if compact else 3)
        # In a box, since `addLayout` on a widget's layout leaves PySide with layout items that go stale.
        self._body.addWidget(box(column(*rows, self._foot, gap=1 if compact else 5)))
        self.present(side)

    def present(self, side: SideView) -> None:
        super().present(side)
        if side.why_waiting != self._why_waiting:
            self._show_waiting(side)
        self._counters.present(side.warnings + side.loot)
        if self._gangers:
            self._gangers.say("" if side.loot else "Gangers")  # the counters need the room
            self._gangers.named(f"Gangers, {side.name}")
        self._counters.setAccessibleName(words.dotted(*(each.text for each in side.warnings), side.carrying))

    def set_picked(self, picked: bool) -> None:
        self.dress(border="plain" if picked else "line", width=2.5 if picked else 1)
        self.setAccessibleDescription("picked" if picked else "")

    def rescale(self) -> None:
        set_scale(self._counters, min(1, _LARGEST_FOOT / scale_of(self)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pick(self.side.track_id)

    def _show_waiting(self, side: SideView) -> None:
        """A gang that has yet to arrive makes no noise and carries nothing, so its last line offers to let it in."""
        self._why_waiting = why = side.why_waiting
        for button, tip in self._tips.items():
            button.unless(why).tip(why or tip)
        if side.let_in and not self._let_in:
            self._let_in = Button(side.let_in.label, self._take_let_in, "waiting", small=True)
            self._let_in.named(f"{side.let_in.label}, {side.name}")
            self._let_in.setFixedHeight(round(self._counters.sizeHint().height() / scale_of(self._counters)))
            add(self._foot, self._let_in)
        if self._let_in:
            set_visible(self._let_in.tip(why), bool(why))
        for part in filter(None, (self._volleys, self._counters, self._gangers)):
            set_visible(part, not why)

    def _take_let_in(self) -> None:
        if self.side.let_in:
            self._actions.take(self.side.let_in)

    def _gangers_button(self, shape: Shape) -> Button:
        key = TABLE_KEYS["gangers"][0]
        size = 0.85 if shape.compact else 0.95
        button = Button(
            "Gangers",
            lambda: self._actions.show_gangers(self.side.track_id),
            icon="account-group",
            small=True,
            size=size,
        )
        button.setFixedHeight(self._counters.sizeHint().height())
        return button.tip(f"Gangers: how each is, and what each can do ({key})")

    def _noise_button(self, noise: NoiseOffer, shape: Shape) -> Button:
        name, points = noise.offer.label, f"+{noise.points}"
        first_word = name.split()[0]

        def make_noise() -> None:
            self._actions.make_noise(self.side, noise.id)

        if shape.compact:
            icon = "" if shape.narrow else noise.icon
            button = Button(first_word, make_noise, icon=icon, small=True, size=0.92).squeezable(points)
        else:
            size = 0.92 if shape.narrow else 1.05
            button = Button(f"{first_word} {points}", make_noise, icon=noise.icon, key=noise.key, small=True, size=size)
            button.squeezable(first_word).setFixedHeight(px(33))
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._tips[button] = tip = f"{name} {points} ({noise.key})"
        return button.repeating().named(f"{name}, {self.side.name}").tip(tip)
