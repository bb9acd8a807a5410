"""What the TV shows between games: the gangs in the order of the standings, and the fallen."""

from functools import partial

from PySide6.QtCore import QPauseAnimation, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.reports.table import tv
from zcampaign.service import EVERYTHING, Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.scene import Scene
from zcampaign_ui.desktop.pictured import Faces
from zcampaign_ui.desktop.portraits import PortraitLabel
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.icons import BadgeView, Chips
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row, set_visible
from zcampaign_ui.desktop.widgets.scaling import set_scale
from zcampaign_ui.desktop.widgets.text import Line

_PAGE_TIME = 10_000  # milliseconds


class LineUpBoard(QWidget):
    """Lists that do not fit turn their own pages."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client, self._page = client, 0
        self._title = Line(style="title", size=1.7).filling()
        self._gangs_title = Line(style="caption", tone="amber", size=2).whole()
        self._fallen_title = Line(style="caption", tone="muted", size=1.8)
        self._gangs: Grid[tv.RankedGang] = Grid(
            partial(_gang_card, client), lambda gang: gang.standing.id, tallest=160, gap=8
        )
        self._fallen: Grid[tv.Fallen] = Grid(partial(_fallen_card, client), lambda each: each.id, gap=8)
        self._memorial = box(column(self._fallen_title, self._fallen, gap=4))
        head = row((self._title, 1), self._gangs_title, gap=18)
        self.setLayout(column(head, (self._gangs, 1000), (Scene(), 1), self._memorial, gap=6, pad=16))
        self.clock = QPauseAnimation(_PAGE_TIME, self)
        self.clock.finished.connect(self._turn_page)

    def refresh(self, changes: Changes) -> None:
        if not changes.affect(tv.line_up):
            return
        now, view = self._client.overview, self._client.read(tv.line_up, self._page)
        self._title.say(f"{now.name} · Day {now.day}")
        self._gangs_title.say(view.gangs_title if view.gangs else "")
        self._fallen_title.say(view.fallen_title)
        self._gangs.present(view.gangs)
        self._fallen.present(view.fallen, tv.FALLEN_A_PAGE)
        set_visible(self._gangs, bool(view.gangs))
        set_visible(self._memorial, bool(view.fallen))
        if view.pages > 1:
            self.clock.start()  # which does nothing if it is running

    def _turn_page(self) -> None:
        self._page += 1
        with self._client.reading():
            self.refresh(EVERYTHING)


def _gang_card(client: Client, gang: tv.RankedGang) -> QWidget:
    standing = gang.standing
    leads = standing.place == 1 and gang.figures[0][1] > 0
    who = words.dotted(f"Played by {gang.player}" if gang.player else "", "Retired" if standing.retired else "")
    names = column(
        STRETCH,
        Line(standing.name, "title", size=1.3),
        Line(f"“{standing.motto}”", size=1.35) if standing.motto else None,
        Line(who, tone="muted", size=1.35) if who else None,
        STRETCH,
        gap=0,
    )
    faces = Faces(client)
    faces.present(gang.faces)
    faces.setMaximumHeight(px(80))
    set_scale(faces, 1.2)
    place = box(column(_centred(Line(str(standing.place), "figure", "amber" if leads else "muted", 1.5))), 56)
    figures = [_figure(title, count, ranks=at == 0) for at, (title, count) in enumerate(gang.figures)]
    layout = row(place, BadgeView(standing.emblem, 80), box(names, 310), (faces, 1), *figures, gap=10, pad=8)
    card = Card(layout, QColor(standing.emblem.colour))
    card.setAccessibleName(f"{standing.place}. {standing.name}")
    return card.dress(border="accent", width=3) if leads else card


def _figure(title: str, count: int, *, ranks: bool) -> QWidget:
    tone = "plain" if ranks else "muted"
    number, word = Line(f"{count:,}", "figure", tone, 1.4), Line(title, tone=tone, size=1.15)
    return box(column(STRETCH, _centred(number.whole()), _centred(word.whole()), STRETCH, gap=0), 7 * len(title) + 36)


def _fallen_card(client: Client, fallen: tv.Fallen) -> QWidget:
    gang = Chips([fallen.gang], side=18).filling()
    set_scale(gang, 1.25)
    text = column(Line(fallen.name, "name", size=1.35).filling(), gang, Line(fallen.when, "body", "muted", 1.25), gap=0)
    return Card(row(PortraitLabel(client, 68, fallen.portrait, fallen.name), (text, 1), gap=10, pad=8))


def _centred(line: Line) -> Line:
    line.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return line
