"""A widget for each view that holds no other. It is made once, and `present` rewrites it for the next view like it."""

from functools import partial
from typing import Protocol, cast

from msgspec import structs
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from zcampaign.companions.characters.reports import views
from zcampaign.service import Offer
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.button import Button, Kind, OptionButton
from zcampaign_ui.desktop.widgets.form import field
from zcampaign_ui.desktop.widgets.icons import paint_icon
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number, line_edit, note_edit, tick_box
from zcampaign_ui.desktop.widgets.layout import column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.scaling import scaled, scaled_font
from zcampaign_ui.desktop.widgets.text import Line, Text, one_line

_KINDS: dict[views.Look, Kind] = {"primary": "primary", "waiting": "waiting", "quiet": "quiet"}


class Host(Protocol):
    """The sheet or the form that a control is in."""

    client: Client

    def act(self, action: views.Action) -> None: ...

    def fill(self, menu: Menu, opened: views.Menu) -> None: ...

    def enter(self, changed: views.Input | views.ScorePlacing, value: object) -> None: ...


class Paragraph(Text):
    def __init__(self, host: Host, view: views.Text) -> None:
        super().__init__(style=view.style)
        self.setMinimumHeight(view.least_lines * self.fontMetrics().lineSpacing())
        if view.least_lines > 2:
            self.setAlignment(Qt.AlignmentFlag.AlignTop)

    def present(self, view: views.Text) -> None:
        self.say(view.text, view.tone)


class OneLine(Line):
    def __init__(self, host: Host, view: views.Text) -> None:
        super().__init__(style=view.style)
        if view.width:
            self.setFixedWidth(px(view.width))
        elif view.fit == "whole":
            self.whole()
        else:
            self.filling()

    def present(self, view: views.Text) -> None:
        self.say(view.text, view.tone)


class Spacer(QWidget):
    def __init__(self, host: Host, view: views.Gap) -> None:
        super().__init__()

    def present(self, view: views.Gap) -> None:
        pass


class ActionButton(Button):
    def __init__(self, host: Host, view: views.Action) -> None:
        self._view, more = view, view.look == "more"
        kind = "quiet" if more else _KINDS.get(view.look, "plain")
        act = None if isinstance(view.does, views.Menu) else lambda: host.act(self._view)
        super().__init__("•••" if more else "", act, kind, small=view.look not in ("large", "primary"))
        if not act:
            self.opening(lambda menu: host.fill(menu, cast(views.Menu, self._view.does)), arrow=not more)
        if view.repeats:
            self.repeating()
        if more:
            self.setFixedSize(px(30), px(22))
        elif view.width:
            self.squeezable().setFixedWidth(px(view.width))
        elif view.look == "listed":
            self.squeezable(left=True)

    def present(self, view: views.Action) -> None:
        self._view = view
        self.say(view.label or "•••")
        self.setEnabled(not view.why_not)
        self.named(view.name or view.label).lit(view.marked).tip(view.why_not or view.tip)


class ActionTick(QWidget):
    """An offer that is a switch."""

    def __init__(self, host: Host, view: views.Action) -> None:
        super().__init__()
        self._host, self._view = host, view
        self._tick = tick_box(view.label, changed=self._clicked)
        self.setLayout(row(self._tick))

    def present(self, view: views.Action) -> None:
        self._view = view
        self._tick.setChecked(bool(cast(Offer, view.does).ticked))

    def _clicked(self, _: bool) -> None:
        self._host.act(self._view)
        self.present(self._view)  # in case it was refused


class FigureButton(Button):
    """A figure or a score, under its title and with a remark beside it."""

    def __init__(self, host: Host, view: views.Figure) -> None:
        super().__init__("")
        self.figure = view
        self.opening(lambda menu: host.fill(menu, cast(views.Menu, self.figure.menu)))
        self.squeezable().setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def present(self, view: views.Figure) -> None:
        was, self.figure = self.figure, view
        if not self.text() or structs.replace(was, menu=view.menu) != view:
            self.say(view.title)
            self.tip(f"{view.text} {view.remark}".strip()).update()

    def sizeHint(self) -> QSize:
        return QSize(scaled(self, 100), scaled(self, 54))

    def paint_face(self, painter: QPainter) -> None:
        def write(text: str, left: int, baseline: int, tone: str) -> int:
            metrics = painter.fontMetrics()
            painter.setPen(colour(tone))
            painter.drawText(left, baseline, metrics.elidedText(text, Qt.TextElideMode.ElideRight, self.width() - left))
            return left + metrics.horizontalAdvance(text)

        size = partial(scaled, self)
        if self.figure.icon and self.width() >= size(130):
            paint_icon(painter, self.figure.icon, self.width() - size(30), size(6), size(22), colour("amber"))
        painter.setFont(scaled_font(self, "caption"))
        write(self.figure.title, size(11), size(18), "muted")
        painter.setFont(scaled_font(self, "title"))
        end = write(self.figure.text, size(11), size(44), "plain")
        painter.setFont(scaled_font(self, "body", 0.93))
        write(self.figure.remark, end + size(6), size(44), self.figure.tone)


class TileButton(OptionButton):
    """A name over a line of detail, which can be rewritten."""

    def write(self, name: str, detail: str) -> None:
        if (self.accessibleName(), self._detail) != (name, one_line(detail)):
            self._detail = one_line(detail)
            self.say(name)
            self.tip(f"{name}: {detail}" if detail else name).update()


class MenuTile(TileButton):
    def __init__(self, host: Host, view: views.Tile) -> None:
        super().__init__("", "", None)
        self._view = view
        self.opening(lambda menu: host.fill(menu, self._view.menu))

    def present(self, view: views.Tile) -> None:
        self._view = view
        self.show_icon(view.icon)
        self.write(view.title, view.detail)


class MeterBar(QWidget):
    """A bar with a notch at each threshold."""

    def __init__(self, host: Host, view: views.Meter) -> None:
        super().__init__()
        self._view = view
        self.setFixedHeight(px(10))

    def present(self, view: views.Meter) -> None:
        self._view = view
        self.setAccessibleName(f"{view.name}: {view.value} of {view.most}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        view = self._view
        step = (self.width() - 2) / max(1, view.most)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colour("line"))
            painter.drawRoundedRect(QRectF(0.5, 1.5, self.width() - 1, self.height() - 3), 3, 3)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("bad" if view.alarming else "accent"))
            painter.drawRoundedRect(QRectF(0, 1, step * view.value, self.height() - 2), 3, 3)
            for at in view.marks:
                painter.fillRect(QRectF(step * at, 0, 2, self.height()), colour("plain"))


class TrackBar(QWidget):
    """A track's name, stage and meter, with a figure to step or type."""

    def __init__(self, host: Host, view: views.TrackView) -> None:
        super().__init__()
        self._host, self._view = host, view
        self._name, self._remark = Line(style="strong").whole(), Line(style="small", tone="muted").filling()
        self._meter, self._number = MeterBar(host, view.meter), Number("", 0, 0, changed=self._set)
        self.setLayout(row((column(row(self._name, (self._remark, 1)), self._meter, gap=2), 1), self._number))

    def present(self, view: views.TrackView) -> None:
        self._view = view
        self._name.say(view.meter.name)
        self._remark.say(view.remark)
        self._meter.present(view.meter)
        self._number.setAccessibleName(view.meter.name)
        self._number.present(view.meter.value, view.meter.most)

    def _set(self, value: int) -> None:
        self._host.client.take(self._view.set, value=value)
        # A change that was refused, or that waits for dice, has not happened.
        self._number.present(self._view.meter.value)


class InputField(QWidget):
    def __init__(self, host: Host, view: views.Input) -> None:
        super().__init__()
        enter = partial(host.enter, view)
        self._control: QWidget
        match view.kind:
            case "number":
                self._control = Number(view.label, view.value, view.most, view.least, enter)
            case "choice":
                self._control = chooser = Chooser(view.label, changed=lambda: enter(chooser.value()))
                chooser.setMinimumContentsLength(12)
            case "tick":
                self._control = tick_box(view.label, changed=enter)
            case "notes":
                self._control = notes = note_edit(view.label, view.value, view.hint, view.height or 64)
                notes.textChanged.connect(lambda: enter(notes.toPlainText()))
            case _:
                self._control = line = line_edit(view.label, view.value, view.hint)
                line.textChanged.connect(enter)
        layout = field(view.caption, self._control) if view.caption else column(self._control)
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def present(self, view: views.Input) -> None:
        """Text is left as it is, since the player may be in the middle of typing it."""
        control = self._control
        if isinstance(control, Number):
            control.present(view.value, view.most)
        elif isinstance(control, Chooser):
            control.offer(view.options, view.value)
        elif isinstance(control, QCheckBox):
            control.setChecked(view.value)


class ScorePlacer(QWidget):
    """Picking a value that is taken swaps the two, so the placing is always legal."""

    def __init__(self, host: Host, view: views.ScorePlacing) -> None:
        super().__init__()
        self._host, self._view = host, view
        self._choosers = [Chooser(name, changed=partial(self._swap, at)) for at, name in enumerate(view.abilities)]
        for chooser in self._choosers:
            chooser.setMinimumContentsLength(4)
        self.setLayout(row(*((field(each.accessibleName(), each), 1) for each in self._choosers)))

    def present(self, view: views.ScorePlacing) -> None:
        self._view = view
        self.setEnabled(view.enabled)
        for chooser, place in zip(self._choosers, view.places, strict=True):
            chooser.offer(enumerate(view.values), place)

    def _swap(self, at: int) -> None:
        places, wanted = list(self._view.places), self._choosers[at].value()
        other = places.index(wanted)
        places[other], places[at] = places[at], wanted
        self._host.enter(self._view, tuple(places))
