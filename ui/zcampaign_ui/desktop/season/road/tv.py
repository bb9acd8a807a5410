"""What the TV shows of the road between games: the map, with tonight's stop or the vote, and the gangs' renown."""

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.art.badges import Chip
from zcampaign.reports.rules.scenarios import Outline
from zcampaign.season.reports.renown import standings
from zcampaign.season.reports.road import road_view, stop_outline
from zcampaign.season.reports.road_evening import describe_votes
from zcampaign.season.reports.road_picture import map_view
from zcampaign.season.reports.road_views import StopCard
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.season.road.picture import MapPicture
from zcampaign_ui.desktop.season.road.stop_parts import objective_list, stop_head
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.icons import Chips
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row, set_visible
from zcampaign_ui.desktop.widgets.scaling import set_scale
from zcampaign_ui.desktop.widgets.text import Line, caption

_Shown = tuple[StopCard, Outline | None]  # tonight's has an outline
_MOST_OBJECTIVES = 4  # that fit beside the map


class RoadBoard(Screen):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._title = Line(style="title", size=1.7)
        self._remark = Line(tone="muted", size=1.45).filling()
        self._day = Line(style="caption", tone="amber", size=2).whole()
        self._map = MapPicture()
        self._cards: Grid[_Shown] = Grid(_card, lambda shown: (shown[0].day, shown[0].lane), gap=6)
        self._side = box(column(self._cards, STRETCH), 310)
        self._renown = Chips(style="strong", side=20).filling()
        foot = box(row(caption("Renown").whole(), (self._renown, 1), gap=12))
        for part, scale in ((self._map, 1.25), (self._side, 1.3), (foot, 1.45)):
            set_scale(part, scale)
        head = row(self._title, (self._remark, 1), self._day, gap=18)
        self.setLayout(column(head, (row((self._map, 1), self._side, gap=10), 1), foot, gap=8, pad=16))

    def refresh(self, changes: Changes) -> None:
        client, journey = self.client, self.client.overview.journey
        if not changes.affect(road_view) or not journey:
            return
        view, picture = client.read(road_view, with_map=False), client.read(map_view)
        assert view and picture
        self._title.say(view.heading)
        self._remark.say(view.remark)
        self._day.say(journey.day)
        self._map.show_route(picture.route)
        cards: list[_Shown] = [(card, None) for card in view.next]
        if not cards and view.here and not journey.onward:
            cards = [(view.here, client.read(stop_outline, view.here.day, view.here.lane))]
        self._cards.present(cards)
        set_visible(self._side, bool(cards))
        self._renown.present([Chip(each.emblem, f"{each.name} {each.points}") for each in client.read(standings)])


def _card(shown: _Shown) -> QWidget:
    card, outline = shown
    if outline:
        objectives = objective_list(outline) if len(outline.objectives) <= _MOST_OBJECTIVES else None
        return Card(column(caption("Tonight"), stop_head(card), objectives, gap=7, pad=12))
    tally = "Chosen" if card.chosen else words.capital(describe_votes(card))
    count = Line(tally, "strong", "amber" if card.leading else "muted").whole()
    voters = Chips(card.voters, "small", side=18).filling()
    made = Card(column(stop_head(card), row(count, (voters, 1)) if card.go else None, gap=2, pad=9))
    return made.dress(border="accent", width=3) if card.leading else made
