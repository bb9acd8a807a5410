"""The parts of a live sheet: figures, scores and tracks."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign import words
from zcampaign.companions.characters.by_hand import Figure, figure_at
from zcampaign.companions.characters.reports import FigureView
from zcampaign.companions.characters.scores import ABILITIES, Ability, Scores, modifier
from zcampaign.companions.characters.tracks import Track
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.button import Button, OptionButton
from zcampaign_ui.desktop.widgets.form import edit_number, field
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, Part, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, caption, one_line


def titled(title: str, *parts: Part) -> Card:
    return Card(column(caption(title), *parts, STRETCH, gap=6, pad=11))


class FigureButton(Button):
    """A figure or a score, under its title and with a remark beside it."""

    def __init__(self, figure: FigureView) -> None:
        super().__init__(figure.title)
        self.squeezable().setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.present(figure)

    def present(self, figure: FigureView) -> None:
        self.figure = figure
        self.say(figure.title)
        self.tip(f"{figure.text} {figure.remark}".strip()).update()

    def sizeHint(self) -> QSize:
        return QSize(px(100), px(54))

    def paint_face(self, painter: QPainter) -> None:
        def write(text: str, left: int, baseline: int, tone: str) -> int:
            metrics = painter.fontMetrics()
            painter.setPen(colour(tone))
            painter.drawText(left, baseline, metrics.elidedText(text, Qt.TextElideMode.ElideRight, self.width() - left))
            return left + metrics.horizontalAdvance(text)

        painter.setFont(theme.font("caption"))
        write(self.figure.title, px(11), px(18), "muted")
        painter.setFont(theme.font("title"))
        end = write(self.figure.text, px(11), px(44), "plain")
        painter.setFont(theme.font("body", 0.93))
        write(self.figure.remark, end + px(6), px(44), self.figure.tone)


class Figures(Grid[FigureView]):
    """A row of figures or scores. Each opens a menu, which `fill` is given with the figure's key."""

    def __init__(self, fill: Callable[[str, Menu], object]) -> None:
        super().__init__(
            lambda figure: FigureButton(figure).opening(partial(fill, figure.key)), lambda figure: figure.key, gap=6
        )

    def present(self, values: Sequence[FigureView], columns: int | None = None) -> None:
        super().present(values, columns or len(values))


class Tile(OptionButton):
    """One that is kept and rewritten, which is quicker than making it anew."""

    def write(self, name: str, detail: str) -> None:
        self._detail = one_line(detail)
        self.say(name)
        self.tip(f"{name}: {detail}" if detail else name).update()


class Meter(QWidget):
    """How far along its track a value is, with a notch at each threshold. It turns red at the first one reached."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Track, int] | None = None
        self.setFixedHeight(px(10))

    def present(self, track: Track, value: int) -> None:
        self._shown = track, value
        self.setAccessibleName(f"{track.name}: {value} of {track.most}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._shown:
            return
        track, value = self._shown
        step = (self.width() - 2) / max(1, track.most)
        past = any(each.at for each in track.in_force(value))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colour("line"))
            painter.drawRoundedRect(QRectF(0.5, 1.5, self.width() - 1, self.height() - 3), 3, 3)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("bad" if past else "accent"))
            painter.drawRoundedRect(QRectF(0, 1, step * value, self.height() - 2), 3, 3)
            for each in track.thresholds:
                painter.fillRect(QRectF(step * each.at, 0, 2, self.height()), colour("plain"))


class TrackBar(QWidget):
    """A track's name, stage and meter, with a figure to step or type. `changed` hears the value that is wanted."""

    def __init__(self, changed: Callable[[int], object]) -> None:
        super().__init__()
        self._name, self._stage = Line(style="strong").whole(), Line(style="small", tone="muted").filling()
        self._meter, self._value = Meter(), 0
        self._number = Number("", 0, 0, changed=partial(self._change, changed))
        self.setLayout(row((column(row(self._name, (self._stage, 1)), self._meter, gap=2), 1), self._number))

    def present(self, track: Track, value: int, remark: str = "") -> None:
        self._value = value
        self._name.say(track.name)
        self._stage.say(words.dotted(track.stage(value), remark))
        self._meter.present(track, value)
        self._number.setAccessibleName(track.name)
        self._number.blockSignals(True)
        self._number.setRange(0, track.most)
        self._number.present(value)

    def _change(self, changed: Callable[[int], object], value: int) -> None:
        changed(value)
        # A change that was refused, or that waits for dice, has not happened.
        self._number.present(self._value)


class ScorePlacer(QWidget):
    """Places values on the six abilities. Picking one that is taken swaps the two, so the placing is always legal."""

    def __init__(self, values: Sequence[int], changed: Callable[[], object]) -> None:
        super().__init__()
        self._values, self._changed = sorted(values, reverse=True), changed
        self._options = [(at, f"{each} ({words.modifier(modifier(each))})") for at, each in enumerate(self._values)]
        self._places = {ability: at for at, ability in enumerate(ABILITIES)}
        self._choosers = {
            ability: Chooser(ABILITIES[ability], self._options, at, partial(self._swap, ability))
            for ability, at in self._places.items()
        }
        for chooser in self._choosers.values():
            chooser.setMinimumContentsLength(4)
        self.setLayout(row(*((field(ABILITIES[each], chooser), 1) for each, chooser in self._choosers.items())))

    def scores(self) -> Scores:
        return {ability: self._values[at] for ability, at in self._places.items()}

    def _swap(self, ability: Ability) -> None:
        wanted = self._choosers[ability].value()
        other = next(each for each, at in self._places.items() if at == wanted)
        self._places[other], self._places[ability] = self._places[ability], wanted
        self._choosers[other].offer(self._options, self._places[other])
        self._changed()


def offer_figures(
    menu: Menu,
    parent: QWidget,
    figures: Mapping[str, Figure],
    sheet: Callable[[], object],
    submit: Callable[[str, int], object],
) -> None:
    """An item for setting each figure by hand. `sheet` reads them afresh; `submit` is given a path and its value."""

    def saved(path: str) -> int:
        return figure_at(sheet(), path)

    for path, (name, most, least) in figures.items():
        ask = partial(edit_number, parent, name, partial(saved, path), least, most, partial(submit, path))
        proper = name.isupper() or name in ABILITIES.values()
        menu.item(f"Set {name if proper else name[0].lower() + name[1:]}…", ask)
