"""The cards beside the map: tonight's stop before the game, and the next stops with their votes after it."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.reports.rules.scenarios import Outline
from zcampaign.season.reports.road import road_view, stop_outline
from zcampaign.season.reports.road_evening import describe_votes
from zcampaign.season.reports.road_views import RoadView, StopCard
from zcampaign.service import Changes, Offer
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import OfferButton, offer_button
from zcampaign_ui.desktop.road.part import RoadWidget
from zcampaign_ui.desktop.season.road.stop_parts import objective_list, stop_head
from zcampaign_ui.desktop.theme import colour
from zcampaign_ui.desktop.widgets.holders import Grid, Slot
from zcampaign_ui.desktop.widgets.icons import paint_badge, paint_icon
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row, set_visible
from zcampaign_ui.desktop.widgets.scaling import scaled
from zcampaign_ui.desktop.widgets.text import Line, Text, caption, set_tip

_VOTES_A_ROW, _VOTES_BESIDE_BUTTON = 8, 5


class _Vote(NamedTuple):
    gang_id: int
    gang: str
    emblem: Badge
    offer: Offer
    elsewhere: bool  # the gang has voted for another stop


class _Choice(NamedTuple):
    card: StopCard
    votes: tuple[_Vote, ...]
    open: bool  # the convoy has yet to make up its mind


class StopCards(RoadWidget):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._tonight: Slot[tuple[StopCard, Outline | None, Offer | None] | None] = Slot(self._tonights_card)
        self._next: Grid[_Choice] = Grid(
            partial(_NextStop, client), lambda each: (each.card.day, each.card.lane), gap=8
        )
        self.setLayout(column(self._tonight, self._next))

    def refresh(self, changes: Changes) -> None:
        if not changes.affect(road_view):
            return
        view, journey = self.client.read(road_view, with_map=False), self.client.overview.journey
        if not view or not journey:
            self.wanted = self.waiting = False
            return
        here = None if journey.onward else view.here
        undecided = any(ballot.lane is None for ballot in view.ballots) and not any(each.chosen for each in view.next)
        self.wanted, self.waiting = bool(here or view.next), undecided and bool(journey.onward)
        self.on_top = bool(journey.onward)  # or the cards would move from under the last voter's hand
        self.heading = view.heading, words.dotted(view.remark, view.to_go)
        outline = self.client.read(stop_outline, here.day, here.lane) if here else None
        self._tonight.present((here, outline, view.look_ahead) if here else None)
        self._next.present([_Choice(card, _votes(view, at), self.waiting) for at, card in enumerate(view.next)])
        set_visible(self._next, bool(view.next))

    def _tonights_card(self, tonight: tuple[StopCard, Outline | None, Offer | None] | None) -> QWidget | None:
        if not tonight:
            return None
        card, outline, look_ahead = tonight
        buttons = [offer_button(self.client, offer, small=True) for offer in (look_ahead, card.change) if offer]
        body = column(
            caption("Tonight"),
            stop_head(card),
            Text(outline.brief) if outline and outline.brief else None,
            objective_list(outline) if outline else None,
            row(*buttons, STRETCH, gap=6) if buttons else None,
            gap=7,
            pad=12,
        )
        return Card(body)


def _votes(view: RoadView, at: int) -> tuple[_Vote, ...]:
    lane = view.next[at].lane
    return tuple(
        _Vote(each.gang_id, each.name, each.emblem, each.offers[at], each.lane not in (None, lane))
        for each in view.ballots
    )


class _NextStop(Card):
    """A vote changes little of it, so it is kept and rewritten."""

    def __init__(self, client: Client, choice: _Choice) -> None:
        super().__init__()
        self._head: Slot[StopCard] = Slot(lambda card: box(stop_head(card)))
        self._votes: Grid[_Vote] = Grid(partial(_VoteButton, client), lambda vote: vote.gang_id, gap=2)
        self._tally = Line(style="small", tone="muted").filling()
        self._go = OfferButton(client, small=True)
        self._ballot = box(row(caption("Vote").whole(), self._votes, STRETCH, gap=6))
        # With few gangs, their votes and the button share a row.
        self._foot = row((self._ballot, 1), self._go, gap=6)
        self._last_row = row((self._tally, 1), gap=6)
        self.setLayout(column(self._head, self._foot, self._last_row, gap=3, pad=10))
        self.present(choice)

    def present(self, choice: _Choice) -> None:
        card, votes, still_open = choice
        self.setAccessibleName(card.name)
        self.dress(border="accent" if card.leading else "line", width=2 if card.leading else 1)
        self._head.present(replace(card, voters=(), leading=False, chosen=False, go=None))
        self._votes.present(votes, max(1, min(len(votes), _VOTES_A_ROW)))
        set_visible(self._ballot, bool(votes))
        if (place := self._foot if len(votes) <= _VOTES_BESIDE_BUTTON else self._last_row).indexOf(self._go) < 0:
            place.addWidget(self._go)
        if card.go:
            self._go.present(card.go).named(f"{card.go.label}: {card.name}")
            self._go.dress("primary" if card.leading and still_open else "plain")
        set_visible(self._go, card.go is not None)
        self._tally.say(_tally(card), "amber" if card.leading else "muted")


def _tally(card: StopCard) -> str:
    standing = "The organiser’s choice" if card.chosen else "The only way" if card.leading and not card.go else ""
    voters = f"{describe_votes(card)}: {', '.join(each.text for each in card.voters)}" if card.voters else ""
    need = f"the convoy is short of {card.answers}" if card.answers else ""
    return words.dotted(standing, voters) or words.dotted("No votes", need)


class _VoteButton(QAbstractButton):
    """A gang's emblem, in colour where its vote is."""

    def __init__(self, client: Client, vote: _Vote) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: client.take(self._vote.offer))
        self.present(vote)

    def present(self, vote: _Vote) -> None:
        self._vote = vote
        self.setChecked(bool(vote.offer.ticked))
        self.setAccessibleName(f"{vote.gang} vote for {vote.offer.label}")
        set_tip(self, f"{vote.gang}: {'take the vote back' if vote.offer.ticked else 'vote for this stop'}")
        self.update()

    def nextCheckState(self) -> None:
        """Only the report ticks it."""

    def sizeHint(self) -> QSize:
        return QSize(scaled(self, 30), scaled(self, 30))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        side, emblem = scaled(self, 26), self._vote.emblem
        left, top = (self.width() - side) / 2, (self.height() - side) / 2
        lit = self.hasFocus() or self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked():
                paint_badge(painter, emblem, left, top, side)
            else:
                painter.setOpacity(0.4 if self._vote.elsewhere and not lit else 1)
                painter.setPen(QPen(QColor(emblem.colour), 1.2, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(QRectF(left + 0.5, top + 0.5, side - 1, side - 1), side / 4, side / 4)
                paint_icon(painter, emblem.icon, left + side * 0.17, top + side * 0.17, side * 2 // 3, colour("muted"))
            if lit:
                painter.setPen(QPen(colour("plain"), 2 if self.hasFocus() else 1))
                painter.drawRoundedRect(QRectF(left - 1, top - 1, side + 2, side + 2), side / 4, side / 4)
