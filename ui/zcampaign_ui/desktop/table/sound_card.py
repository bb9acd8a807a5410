"""One side's card: its sound track, and on the laptop the buttons that make noise."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign import words
from zcampaign.reports.table.game import NoiseOffer, SideView
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.table.actions import TableActions
from zcampaign_ui.desktop.table.meter import Meter
from zcampaign_ui.desktop.table.volleys import Volleys
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button, more_button
from zcampaign_ui.desktop.widgets.layout import Card, add, box, column, row, set_visible
from zcampaign_ui.desktop.widgets.scaling import scale_of, scale_to_fill, set_scale
from zcampaign_ui.desktop.widgets.text import Line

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
    """The name and the meter, which is all that the TV shows."""

    def __init__(self, side: SideView, name_size: float, *, compact: bool) -> None:
        tint = theme.gang_colour(side.colour)
        super().__init__(stripe=tint, on_top=True)
        self.side, self.meter = side, Meter(tint, compact=compact)
        self._name = Line(side.name, "name", size=name_size).filling()
        self._head = row((self._name, 1), gap=4)
        self._body = column(self._head, self.meter, gap=2 if compact else 6)
        self._body.setContentsMargins(*map(px, (9, 7, 9, 4) if compact else (13, 11, 13, 9)))
        self.setLayout(self._body)
        self.setAccessibleName(side.name)
        self.meter.notify(side.arrives)

    def present(self, side: SideView) -> None:
        self.side = side
        self._name.say(side.name)
        self.meter.notify(side.arrives)


class NoiseCard(SoundCard):
    """A sound card with buttons. Clicking it, or pressing its digit, picks its side."""

    def __init__(
        self, side: SideView, digit: int, shape: Shape, actions: TableActions, pick: Callable[[int], object], top: int
    ) -> None:
        """`top` is the highest level that its track can show."""
        compact = shape.compact
        super().__init__(side, 0.95 if compact or shape.narrow else 1.25, compact=compact)
        self._actions, self._pick = actions, pick
        self._why_waiting = ""
        self._let_in: Button | None = None
        self.volley = Button("+N", kind="quiet", small=True).named(f"Volley, {side.name}").tip(_VOLLEY_TIP)
        self.volley.opening(lambda menu: actions.fill_volley_menu(self.side, menu), arrow=False).setFixedHeight(px(22))
        self._tips = {self.volley: _VOLLEY_TIP}  # of each button that makes noise
        self._head.insertWidget(0, Line(str(digit), "small", "muted").whole())
        self._head.addWidget(self.volley)
        self._head.addWidget(more_button(f"More for {side.name}", lambda menu: actions.fill_side_menu(self.side, menu)))
        self._volleys = None if compact else Volleys(side.name, lambda shots: actions.fire_volley(self.side, shots))
        if self._volleys:
            self.meter.put_in_corner(self._volleys, len(str(top)))
        buttons = [self._noise_button(noise, compact=compact) for noise in side.noises]
        in_a_row = len(buttons) if compact else 2
        rows = []
        for at in range(0, len(buttons), in_a_row):
            shares = [(each, each.sizeHint().width() if compact else 1) for each in buttons[at : at + in_a_row]]
            rows.append(row(*shares, gap=4 if compact else 6))
        self._carrying = Line(style="small" if compact else "body", tone="muted").filling()
        self._warning = Line(style="small")
        self._foot = row((self._carrying, 1), self._warning)
        self._body.addSpacing(2)
        # In a box, since `addLayout` on a widget's layout leaves PySide with layout items that go stale.
        self._body.addWidget(box(column(*rows, self._foot, gap=2 if compact else 6)))
        self.present(side)

    def present(self, side: SideView) -> None:
        super().present(side)
        if side.why_waiting != self._why_waiting:
            self._show_waiting(side)
        self._carrying.say(side.carrying)
        tone = side.warnings[0].tone if side.warnings else "plain"
        self._warning.say(words.dotted(*(each.text for each in side.warnings)), tone)

    def set_picked(self, picked: bool) -> None:
        self.dress(border="plain" if picked else "line", width=2.5 if picked else 1)
        self.setAccessibleDescription("picked" if picked else "")

    def rescale(self) -> None:
        for line in (self._carrying, self._warning):
            set_scale(line, min(1, _LARGEST_FOOT / scale_of(self)))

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
            self._let_in.setFixedHeight(round(self._carrying.sizeHint().height() / scale_of(self)) + px(5))
            add(self._foot, self._let_in)
        if self._let_in:
            set_visible(self._let_in.tip(why), bool(why))
        for part in filter(None, (self._volleys, self._carrying, self._warning)):
            set_visible(part, not why)

    def _take_let_in(self) -> None:
        if self.side.let_in:
            self._actions.take(self.side.let_in)

    def _noise_button(self, noise: NoiseOffer, *, compact: bool) -> Button:
        name, points = noise.offer.label, f"+{noise.points}"
        first_word = name.split()[0]

        def make_noise() -> None:
            self._actions.make_noise(self.side, noise.id)

        if compact:
            button = Button(first_word, make_noise, small=True).squeezable(points)
        else:
            button = Button(f"{first_word} {points}", make_noise, key=noise.key).squeezable(first_word)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._tips[button] = tip = f"{name} {points} ({noise.key})"
        return button.repeating().named(f"{name}, {self.side.name}").tip(tip)
