"""A day's gazette, laid out as on paper. Photos can be dropped anywhere on it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from zcampaign.art.badges import Badge
from zcampaign.art.portraits import Portrait
from zcampaign.reports.gazette.desk import Desk, PhotoPiece, Piece
from zcampaign.reports.gazette.views import Award, GangStory, Memorial, Notice, Quote, RoadStop
from zcampaign.service import Offer
from zcampaign_ui.desktop.gangs.photos import PhotoCard
from zcampaign_ui.desktop.gazette.editing import Editable, Editing, bring_into_view
from zcampaign_ui.desktop.gazette.figures import RoadLine, Rule, Standings, next_choice
from zcampaign_ui.desktop.gazette.pieces import (
    AwardPiece,
    GangPiece,
    GangShown,
    MemorialPiece,
    NoticePiece,
    Paragraphs,
    PhotoWithCaption,
)
from zcampaign_ui.desktop.portraits import PortraitLabel
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.holders import Grid, Slot
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row, set_visible
from zcampaign_ui.desktop.widgets.text import Line, Text

_PORTRAIT = 150


class FrontPage(PhotoCard):
    takes_several = True

    def __init__(self, editing: Editing) -> None:
        super().__init__(editing.client)
        self._desk: Desk
        self._campaign, self._dateline = Line(style="small").filling(), Line(style="small").right()
        self._name = Line(style="figure", size=1.4)
        masthead = row(STRETCH, BadgeView(Badge("truck"), 44), self._name, STRETCH, gap=12)
        self._title = Editable(editing, box(masthead))
        self._headline, self._lead = Paragraphs(editing, "figure"), Paragraphs(editing, size=1.1)
        self._picture, self._quote = Slot(self._lead_picture), Slot(_quotation)
        self._awards: Grid[tuple[Award, Piece]] = Grid(partial(AwardPiece, editing), _key, narrowest=220)
        self._notices: Grid[tuple[Notice, Piece]] = Grid(partial(NoticePiece, editing), _key)
        self._fallen: Grid[tuple[Memorial, Piece]] = Grid(partial(MemorialPiece, editing), _key, narrowest=360)
        self._gangs: Grid[GangShown] = Grid(
            partial(GangPiece, editing), lambda each: each.story.gang_id, narrowest=340, gap=16
        )
        self._photos: Grid[PhotoPiece] = Grid(partial(PhotoWithCaption, editing), lambda each: each.id, narrowest=340)
        self._standings, self._next = Standings(), Slot(next_choice)
        self._road: Slot[tuple[RoadStop, ...]] = Slot(lambda stops: RoadLine(stops) if stops else None)
        grids: tuple[QWidget, ...] = (self._awards, self._notices, self._gangs, self._photos)
        self._sections = {grid: box(column(Rule(), grid, gap=10)) for grid in grids}
        awards, notices, gangs, photos = self._sections.values()
        lead = row(column(self._picture, STRETCH), (column(self._lead, self._quote, STRETCH), 1), gap=16)
        head = column(row((self._campaign, 1), self._dateline), Rule(5), self._title, Rule(), gap=4)
        rest = self._standings, self._fallen, notices, gangs, photos, self._next, self._road
        self.setLayout(column(head, self._headline, lead, awards, *rest, STRETCH, gap=10, pad=20))

    def present(self, desk: Desk, gangs: Sequence[GangStory]) -> None:
        """`gangs` are those on this page of a long list."""
        self._desk, paper, pieces = desk, desk.gazette, desk.pieces
        self._campaign.say(paper.campaign)
        self._dateline.say(paper.dateline)
        self._name.say(paper.title.upper())
        self._title.present(pieces["title"])
        self._headline.present(pieces[paper.headline.key])
        self._lead.present(pieces[paper.lead.key])
        self._picture.present((paper.portrait, paper.badge, paper.caption))
        emblems = {each.gang_id: each.emblem for each in paper.gangs}
        self._quote.present((paper.quote, emblems[paper.quote.gang_id]) if paper.quote else None)
        self._awards.present([(each, pieces[each.words.key]) for each in paper.awards])
        self._notices.present([(each, pieces[each.words.key]) for each in paper.notices])
        self._fallen.present([(each, pieces[each.epitaph.key]) for each in paper.fallen])
        self._gangs.present([GangShown(each, pieces[each.words.key], desk.writing[each.gang_id]) for each in gangs])
        self._photos.present(desk.photos)
        shown = {each.gang_id for each in gangs}
        self._standings.present(paper.score_title, [each for each in paper.standings if each.gang_id in shown])
        self._next.present((paper.next_title, paper.next_stops))
        self._road.present(paper.road)
        set_visible(self._fallen, bool(paper.fallen))
        for grid, section in self._sections.items():
            assert isinstance(grid, Grid)
            set_visible(section, bool(grid.widgets()))

    def photo_offers(self) -> tuple[Offer, ...]:
        return (self._desk.add_photo,)

    def write_for(self, gang_id: int) -> None:
        for each in self._gangs.widgets():
            if isinstance(each, GangPiece) and each.story.gang_id == gang_id:
                each.writing.edit()

    def show_newest_photo(self) -> None:
        for newest in self._photos.widgets()[-1:]:
            bring_into_view(newest)

    def _lead_picture(self, shown: tuple[Portrait | None, Badge, str]) -> QWidget:
        portrait, badge, words = shown
        if badge.shape == "bare":
            badge = Badge(badge.icon, "accent", "tile")
        picture = PortraitLabel(self.client, _PORTRAIT, portrait, words) if portrait else BadgeView(badge, _PORTRAIT)
        return box(column(picture, Text(words, "small", "muted") if words else None, gap=4), _PORTRAIT)


def _key(shown: tuple[object, Piece]) -> str:
    return shown[1].key


def _quotation(shown: tuple[Quote, Badge] | None) -> QWidget | None:
    if not shown:
        return None
    quote, emblem = shown
    words = column(Text(f"“{quote.text}”", size=1.1), Text(quote.source, "small", "muted"), gap=0)
    words.setContentsMargins(px(16), px(4), 0, px(4))
    return Card(words, QColor(emblem.colour)).dress("card", "card")
