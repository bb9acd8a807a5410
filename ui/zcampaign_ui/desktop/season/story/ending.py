"""The last page: how the story ended, and what became of each gang."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign import words
from zcampaign.art.badges import Badge, Chip
from zcampaign.season.reports.story.ending import EndingView, EpilogueView, ending_view, story_result
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import OfferButton
from zcampaign_ui.desktop.pictured import Faces
from zcampaign_ui.desktop.road.part import RoadWidget
from zcampaign_ui.desktop.season.renown.honours import Honours
from zcampaign_ui.desktop.season.story.page import StoryPage
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid, Slot
from zcampaign_ui.desktop.widgets.icons import BadgeView, Chips, paint_icon
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, scrolling
from zcampaign_ui.desktop.widgets.scaling import scaled
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

# The sky, from top to bottom, and the sun. They are dark in every theme, so that chalk can be read on them.
_DAWN = ("#14263c", "#3d3450", "#8a4a2c", "#f4b62f")
_DUSK = ("#0b0e13", "#1d1820", "#4a1a18", "#b8352a")
_HILLS = "#080b0f"


class EndingPage(StoryPage):
    waiting = True

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._banner: Slot[EndingView] = Slot(_Banner)
        self._goals = Chips(lines=2).filling()
        self._overrule = OfferButton(client)
        self._epilogues: Grid[EpilogueView] = Grid(
            lambda each: _epilogue(client, each), lambda each: each.gang_id, narrowest=400
        )
        self._honours = Honours(client)
        parts = column(
            self._banner,
            row((self._goals, 1), self._overrule, self.map_button()),
            caption("What became of them"),
            self._epilogues,
            self._honours,
            STRETCH,
            gap=10,
        )
        self.setLayout(column(scrolling(parts)))

    def refresh(self, changes: Changes) -> None:
        ending = self.client.read(ending_view)
        if not ending:
            self.opened = None
        self.wanted = ending is not None and self.opened is not False
        if not (ending and self.wanted):
            return
        self.heading = "The end", ending.story
        self._banner.present(ending)
        met, missed = Badge("check-circle", "good"), Badge("close-circle", "muted")
        self._goals.present(
            [Chip(met, goal.name) if goal.met else Chip(missed, f"{goal.name}: no", "muted") for goal in ending.goals]
        )
        self._overrule.present(ending.overrule)
        self._epilogues.present(ending.epilogues)
        self._honours.refresh()


class EndingButton(RoadWidget):
    """Beside the title, for the way back from the map."""

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.setLayout(row(Button("The ending", lambda: EndingPage.open_from(self), icon="book-open-page-variant")))

    def refresh(self, changes: Changes) -> None:
        result, page = self.client.read(story_result), self.window().findChild(EndingPage)
        self.wanted = bool(result and result.ending and page and page.opened is False)


class _Banner(QWidget):
    """The ending's words on a sky: dawn if the convoy has won, and dusk if it has lost."""

    def __init__(self, ending: EndingView) -> None:
        super().__init__()
        self._icon, self._won = ending.icon, ending.won
        verdict = words.dotted("The convoy wins" if ending.won else "The convoy loses", ending.why)
        paragraphs = (Text(each, tone="chalk", size=1.14) for each in ending.text.split("\n\n"))
        told = column(
            Text(verdict, "caption", "accent"), Text(ending.name, "figure", "chalk", 1.3), *paragraphs, gap=10
        )
        figures = (
            row(Line(figure, "title", "chalk").whole(), Line(label, tone="chalk").whole(), gap=6)
            for figure, label in ending.figures
        )
        self.setLayout(column(row((told, 3), STRETCH), row(*figures, STRETCH, gap=28), gap=26, pad=22))

    def paintEvent(self, event: QPaintEvent) -> None:
        *sky, sun = _DAWN if self._won else _DUSK
        width, height = self.width(), self.height()
        ground, radius = height - scaled(self, 64), min(width / 10, height / 2.6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            frame = QPainterPath()
            frame.addRoundedRect(QRectF(self.rect()), 8, 8)
            shades = QLinearGradient(0, 0, 0, ground)
            for at, shade in zip((0, 0.6, 1), sky, strict=True):
                shades.setColorAt(at, QColor(shade))
            painter.fillPath(frame, shades)
            middle, rise = width * 0.87, radius * (0.75 if self._won else 0.4)
            painter.setBrush(QColor(sun))
            painter.drawEllipse(QRectF(middle - radius, ground - rise - radius, 2 * radius, 2 * radius))
            side = round(radius * 1.1)
            paint_icon(painter, self._icon, middle - side / 2, ground - side * 1.02, side, QColor(_HILLS))
            painter.fillPath(_hills(width, height, ground).intersected(frame), QColor(_HILLS))


def _hills(width: int, height: int, ground: int) -> QPainterPath:
    hills, swell = QPainterPath(), (height - ground) / 4
    hills.moveTo(0, ground)
    hills.cubicTo(width * 0.25, ground - swell, width * 0.5, ground + swell, width * 0.72, ground - swell / 3)
    hills.cubicTo(width * 0.82, ground - swell, width * 0.92, ground - swell, width, ground - swell / 2)
    hills.lineTo(width, height)
    hills.lineTo(0, height)
    return hills


def _epilogue(client: Client, gang: EpilogueView) -> QWidget:
    standing = Line(f"{gang.place} · {gang.renown} renown", "small", "muted").whole()
    faces = Faces(client)
    faces.present((*gang.through, *gang.stayed, *gang.lost))
    faces.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    faces.setFixedHeight(px(80))
    counts = ((gang.through, "came through"), (gang.stayed, "stayed behind"), (gang.lost, "lost"))
    tally = words.dotted(*(f"{len(people)} {fate}" for people, fate in counts if people))
    head = row(BadgeView(gang.emblem, 28), (Line(gang.name, "name").filling(), 1), standing)
    layout = column(head, Text(gang.text), STRETCH, faces, Line(tally, "small", "muted"), gap=6, pad=14)
    return Card(layout, QColor(gang.emblem.colour), on_top=True)
