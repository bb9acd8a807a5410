"""The finale: a card beside the map from the last act on, and the page on which the convoy prepares for it."""

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.art.badges import Badge, Chip
from zcampaign.season.reports.story.finale import (
    AdvantageView,
    FinaleBrief,
    FinaleView,
    GoalView,
    ShortOfSeats,
    finale_brief,
    finale_view,
)
from zcampaign.service import Changes, Group
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import OfferButton, offer_button
from zcampaign_ui.desktop.road.part import RoadWidget
from zcampaign_ui.desktop.season.story.advantages import AdvantageCard
from zcampaign_ui.desktop.season.story.page import StoryPage
from zcampaign_ui.desktop.theme import colour
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid, Slot
from zcampaign_ui.desktop.widgets.icons import BadgeView, Chips
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, Part, column, row, scrolling
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

_OPENERS = {
    "ahead": "What to save for",
    "preparing": "Prepare for the finale",
    "playing": "The finale",
    "played": "How did it end?",
}
_REMARKS = {
    "ahead": "Stores are committed on day {day}, so start saving",
    "preparing": "Spend what you have saved: there is no day after this",
    "playing": "The game is under way",
    "played": "Finish the wrap-up first: the epilogues tell who came through",
}


class FinaleCard(RoadWidget):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._slot: Slot[FinaleBrief] = Slot(self._card)
        self.setLayout(column(self._slot))

    def refresh(self, changes: Changes) -> None:
        finale = self.client.read(finale_brief)
        self.wanted = finale is not None
        if finale:
            self._slot.present(finale)

    def _card(self, finale: FinaleBrief) -> QWidget:
        is_today = finale.stage in ("preparing", "played")
        button = Button(_OPENERS[finale.stage], lambda: FinalePage.open_from(self), "primary" if is_today else "plain")
        bought = f"{finale.bought} of {finale.advantages} advantages"
        about = column(Line(f"Finale, day {finale.day}", "strong"), Line(bought, "small", "muted"), gap=0)
        return Card(row(BadgeView(Badge(finale.icon, "bad"), 28), (about, 1), button, pad=10))


class FinalePage(StoryPage):
    """It comes up by itself once the finale has been played."""

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._stage = ""
        self._plan: Slot[FinaleView] = Slot(_plan_card)
        self._result: Slot[FinaleView] = Slot(self._result_card)
        self._advantages: Grid[AdvantageView] = Grid(
            lambda each: AdvantageCard(client, each), lambda each: each.id, narrowest=290
        )
        self._terms = Text(style="small", tone="muted")
        spending = row(column(caption("Advantages"), self._terms, gap=1), self.map_button())
        spending.setStretch(0, 1)
        right = column(self._result, spending, self._advantages, STRETCH)
        self.setLayout(column(scrolling(row((column(self._plan, STRETCH), 2), (right, 3), gap=12))))

    def refresh(self, changes: Changes) -> None:
        brief = self.client.read(finale_brief)
        if (stage := brief.stage if brief else "") != self._stage:
            self._stage, self.opened = stage, None
        self.wanted = bool(brief and (stage == "played" if self.opened is None else self.opened))
        self.waiting = stage == "played"
        if not (self.wanted and (finale := self.client.read(finale_view))):
            return
        self.heading = finale.name, _REMARKS[stage].format(day=finale.day)
        plan = replace(finale, advantages=())  # so that giving a share redoes only its own card
        self._plan.present(plan)
        self._result.present(plan)
        self._terms.say(f"An advantage takes as many shares as there are gangs. {finale.renown_for_shares}")
        self._advantages.present(finale.advantages)

    def _result_card(self, finale: FinaleView) -> QWidget | None:
        if finale.stage != "played":
            return None
        met = f"{sum(goal.met for goal in finale.goals)} of {words.counted(len(finale.goals), 'objective')} met"
        buttons = (offer_button(self.client, each) for each in (finale.overrule, finale.tell))
        head = row((column(caption("The finale is over"), Line(met, "name"), gap=0), 1), *buttons)
        short = [self._short_of_seats(each) for each in finale.short_of_seats]
        return Card(column(head, caption("Who stays behind") if short else None, *short, pad=14)).dress(border="accent")

    def _short_of_seats(self, gang: ShortOfSeats) -> Part:
        change = OfferButton(self.client, small=True).present(Group("Someone else", gang.volunteers))
        change.named(f"Someone else stays, {gang.name}")
        return row(BadgeView(gang.emblem, 24), (Text(f"{gang.name}: {gang.staying}"), 1), change)


def _plan_card(finale: FinaleView) -> QWidget:
    parts: list[Part] = [
        row(BadgeView(Badge(finale.icon, "bad"), 34), (Text(finale.plays_as or finale.name, "name"), 1), gap=10),
        Text(" ".join(finale.table_rules), "small", "muted"),
    ]
    if finale.seats:
        tone = "good" if finale.seats >= finale.people else "bad"
        seats = Line(f"{finale.seats} seats", "title", tone).whole()
        parts.append(
            row(BadgeView(Badge("seat-passenger", tone), 28), seats, Line(f"for {finale.people} people"), STRETCH)
        )
    parts += [caption("Objectives"), *map(_goal, finale.goals), caption("Ways to win, best first")]
    parts += [row(_top(Badge("trophy", "amber"), 16), (Text(way, "small"), 1), gap=6) for way in finale.ways_to_win]
    if finale.clues:
        keys = [Chip(Badge("key-variant", "amber"), name) for name in finale.clues]
        parts += [caption("Clues, already applied"), Chips(keys, "small", side=16, lines=3).filling()]
    return Card(column(*parts, gap=7, pad=14), colour("bad"), on_top=True)


def _goal(goal: GoalView) -> Part:
    mark = Badge("check-circle", "good") if goal.met else Badge("checkbox-blank-circle-outline", "muted")
    name = row(
        Line(f"{goal.name}: met" if goal.met else goal.name, "strong"), STRETCH, Line(goal.needs, "small", "muted")
    )
    return row(_top(mark, 20), (column(name, Text(goal.text, "small"), gap=1), 1))


def _top(badge: Badge, side: int) -> Part:
    return column(BadgeView(badge, side), STRETCH, gap=0)
