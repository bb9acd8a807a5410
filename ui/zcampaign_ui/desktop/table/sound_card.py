"""One side's sound track."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign import words
from zcampaign.reports.parts import Remark
from zcampaign.reports.table.game import SideView, SoundView
from zcampaign.rulebook.pack import Noise
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.screen import zoom_for
from zcampaign_ui.desktop.table.volleys import Volleys
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.button import Button, more_button
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, set_visible
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line

_VOLLEY_TIP = "A volley, or any amount (V)"


class Shape(NamedTuple):
    compact: bool
    zoom: float
    narrow: bool = False  # five cards in a row


def across(sides: int) -> int:
    return max(sides, 2) if sides <= 5 else -(-sides // 2)


def shape_for(window: QWidget, sides: int) -> Shape:
    zoom, rows = zoom_for(window), -(-sides // across(sides))
    return Shape(rows * 232 + 400 > window.height() / (px(100) / 100) / zoom, zoom, across(sides) > 4)


class Controls(NamedTuple):
    """What a card can do. The TV's cards have none."""

    noises: dict[str, Noise]
    spawn_at: int
    make_noise: Callable[[SideView, str, int], object]
    pick: Callable[[int], object]
    fill_volley: Callable[[SideView, Menu], object]
    fill_menu: Callable[[SideView, Menu], object]
    let_in: Callable[[SideView], object]


class Meter(QWidget):
    """The figure, its warning and its bar, in one widget so that a noise repaints only this."""

    def __init__(self, tint: QColor, shape: Shape) -> None:
        super().__init__()
        self._tint, self._shape = tint, shape
        self.sound = SoundView(0, 1, Remark(""))
        self._notice = ""
        self.setFixedHeight(px((31 if shape.compact else 88) * shape.zoom))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def hold(self, volleys: Volleys, digits: int) -> None:
        """Above the warning, and clear of the figure."""
        layout = column(volleys, STRETCH, gap=0)
        layout.setContentsMargins(px(46 * digits * self._shape.zoom), 0, 0, 0)
        self.setLayout(layout)

    def present(self, sound: SoundView) -> None:
        if sound != self.sound:
            self.sound = sound
            self._show()

    def notify(self, notice: str) -> None:
        """It takes the place of the warning, until it is empty again."""
        if notice != self._notice:
            self._notice = notice
            self._show()

    def _show(self) -> None:
        sound = self.sound
        self.setAccessibleName(f"Sound {sound.level} of {sound.spawn_at}. {self._notice or sound.hint.text}")
        self.update(QRegion(self.rect()).subtracted(self.childrenRegion()))

    def paintEvent(self, event: QPaintEvent) -> None:
        sound, (compact, zoom, _) = self.sound, self._shape
        danger = sound.hint.tone == "bad"
        thick = px((11 if compact else 15) * zoom)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font("figure" if compact else "huge", zoom * (1.15 if compact else 1)))
            painter.setPen(colour("bad" if danger else "plain"))
            base = self.height() - (px(3 * zoom) if compact else thick + px(11 * zoom))
            painter.drawText(0, base, str(sound.level))
            after = painter.fontMetrics().horizontalAdvance("0" * len(str(sound.level))) + px(9 * zoom)
            left = after if compact else 0
            painter.setPen(colour("muted"))
            painter.setFont(theme.font("small" if compact else "body", zoom * (1 if compact else 1.35)))
            line = self.height() - thick - px(5 * zoom) if compact else base
            painter.drawText(after, line, limit := f"/ {sound.spawn_at}")
            beside = after + painter.fontMetrics().horizontalAdvance(limit) + 6
            above = painter.fontMetrics().height()
            painter.setPen(colour("bad" if self._notice else sound.hint.tone))
            painter.setFont(theme.font("small" if compact else "body", zoom if compact else max(1, zoom * 0.75)))
            metrics = painter.fontMetrics()
            hint = self._notice or sound.hint.text
            if not compact and metrics.horizontalAdvance(hint) > self.width() - beside:
                beside, line = after, line - above
            if compact or self.layout():  # there is no room for a second line
                room = self.width() - beside - 2
                hint = hint.removeprefix("next ") if metrics.horizontalAdvance(hint) > room else hint
                hint = metrics.elidedText(hint, Qt.TextElideMode.ElideRight, room)
            place = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap
            painter.drawText(QRectF(beside, 0, self.width() - beside, line + metrics.descent()), int(place), hint)
            painter.setPen(Qt.PenStyle.NoPen)
            cells = min(sound.spawn_at, 30)
            step = (self.width() - left + 3) / cells
            for at in range(cells):
                lit = at * sound.spawn_at < sound.level * cells
                painter.setBrush((colour("bad") if danger else self._tint) if lit else colour("hover"))
                painter.drawRoundedRect(QRectF(left + at * step, self.height() - thick, step - 3, thick), 2, 2)


class SoundCard(Card):
    def __init__(
        self, side: SideView, key: int | None, shape: Shape, controls: Controls | None, late_turn: int
    ) -> None:
        tint = theme.gang_colour(side.colour)
        super().__init__(stripe=tint, on_top=True)
        self.side, self._controls, self._late_turn, self._zoom = side, controls, late_turn, shape.zoom
        self._why_waiting = ""
        self._noise_tips: dict[Button, str] = {}
        self._volleys: Volleys | None = None
        self._let_in: Button | None = None
        compact, zoom, narrow = shape
        self.meter = Meter(tint, shape)
        self.setAccessibleName(side.name)
        name_zoom = zoom * (0.95 if compact or narrow else 1.25)
        if not controls and not compact:
            name_zoom = max(zoom * 0.85, min(1.4, zoom * 1.3))
        self._name = Line(style="name", zoom=name_zoom).filling()
        self._carrying = Line(style="small" if compact else "body", tone="muted", zoom=min(zoom, 1.3)).filling()
        self._warning = Line(style="small", zoom=min(zoom, 1.3))
        head = row((self._name, 1), gap=4)
        layout = column(head, self.meter, gap=(2 if compact else 6) * zoom)
        layout.setContentsMargins(*(px(size * zoom) for size in ((9, 7, 9, 4) if compact else (13, 11, 13, 9))))
        if controls:
            self.volley = Button("+N", kind="quiet", small=True, zoom=zoom).named(f"Volley, {side.name}")
            self.volley.tip(_VOLLEY_TIP).setFixedHeight(px(22 * zoom))
            self.volley.opening(lambda menu: controls.fill_volley(self.side, menu), arrow=False)
            self.more = more_button(f"More for {side.name}", lambda menu: controls.fill_menu(self.side, menu), zoom)
            head.insertWidget(0, Line(str(key or ""), "small", "muted", zoom).whole())
            head.addWidget(self.volley)
            head.addWidget(self.more)
            if not compact:
                self._volleys = Volleys(
                    f"Shots, {side.name}", zoom, lambda n: controls.make_noise(self.side, "shot", n)
                )
                self.meter.hold(self._volleys, len(str(controls.spawn_at - 1)))
            buttons = [self._noise_button(id, noise, shape, controls) for id, noise in controls.noises.items()]
            in_a_row = len(buttons) if compact else 2
            layout.addSpacing(2)
            for at in range(0, len(buttons), in_a_row):
                shares = [(each, each.sizeHint().width() if compact else 1) for each in buttons[at : at + in_a_row]]
                layout.addLayout(row(*shares, gap=4 if compact else 6))
            self._foot = row((self._carrying, 1), self._warning)
            layout.addLayout(self._foot)
        self.setLayout(layout)
        self.present(side)

    def present(self, side: SideView) -> None:
        self.side = side
        self._name.say(side.name)
        self.meter.notify(f"arrives on turn {self._late_turn}" if side.why_waiting else "")
        if self._controls and side.why_waiting != self._why_waiting:
            self._show_waiting(side.why_waiting, self._controls)
        if self._controls:
            self._carrying.say(side.carrying)
            warnings = side.warnings
            self._warning.say(
                words.dotted(*(each.text for each in warnings)), warnings[0].tone if warnings else "plain"
            )

    def set_picked(self, picked: bool) -> None:
        self.dress(border="plain" if picked else "line", width=2.5 if picked else 1)
        self.setAccessibleDescription("picked" if picked else "")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._controls:
            self._controls.pick(self.side.track_id)

    def _show_waiting(self, why: str, controls: Controls) -> None:
        """A gang that has yet to arrive makes no noise and carries nothing, so its foot offers to let it in."""
        self._why_waiting = why
        for button, tip in [*self._noise_tips.items(), (self.volley, _VOLLEY_TIP)]:
            button.unless(why).tip(why or tip)
        if not self._let_in:
            self._let_in = Button(
                "Let them in", lambda: controls.let_in(self.side), "waiting", small=True, zoom=self._zoom
            )
            self._let_in.setFixedHeight(self._carrying.sizeHint().height() + px(5 * self._zoom))
            self._foot.addWidget(self._let_in)
        set_visible(self._let_in.named(f"Let them in, {self.side.name}").tip(why), bool(why))
        for part in filter(None, (self._volleys, self._carrying, self._warning)):
            set_visible(part, not why)

    def _noise_button(self, id: str, noise: Noise, shape: Shape, controls: Controls) -> Button:
        full = f"{words.capital(noise.name)} +{noise.points}"
        first_word = words.capital(noise.name.split()[0])

        def callback() -> None:
            controls.make_noise(self.side, id, 1)

        if shape.compact:
            button = Button(first_word, callback, small=True, zoom=shape.zoom).squeezable(f"+{noise.points}")
        else:
            text = full if " " not in noise.name else f"{first_word} +{noise.points}"
            button = Button(text, callback, key=noise.key, zoom=shape.zoom).squeezable(first_word)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._noise_tips[button] = tip = f"{full} ({noise.key})"
        return button.repeating().named(f"{words.capital(noise.name)}, {self.side.name}").tip(tip)
