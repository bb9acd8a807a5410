"""The page of one ganger or vehicle. It takes the gang's place on the Gangs screen."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.art.portraits import Portrait
from zcampaign.errors import Refusal
from zcampaign.reports.careers.extras import Section
from zcampaign.reports.careers.members import member_career
from zcampaign.reports.careers.page import CareerPage, Story, StoryDay, Tally, VehicleLook
from zcampaign.reports.careers.vehicles import vehicle_career
from zcampaign_ui.desktop.careers.extras import ExtraView, OfferStack, Subject
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.scene import Scene
from zcampaign_ui.desktop.gangs.vehicle_card import VehiclePicture
from zcampaign_ui.desktop.pictured import PicturedList
from zcampaign_ui.desktop.portraits import PortraitLabel
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.icons import BadgeView, Chips
from zcampaign_ui.desktop.widgets.layout import (
    STRETCH,
    Card,
    box,
    column,
    lay_out,
    row,
    scrolling,
    set_visible,
    side_column,
)
from zcampaign_ui.desktop.widgets.listing import titled_card
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.scaling import scale_of, scale_to_fill, set_scale
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

_PICTURE, _TALLIES_ACROSS = 250, 5


class CareerView(QWidget):
    def __init__(self, client: Client, close: Callback) -> None:
        super().__init__()
        self._client, self._subject, self._page = client, Subject(0), 0
        self._others: Sequence[Subject] = ()
        self._name, self._traits = Line(style="title", size=1.2).filling(), Chips(side=18, lines=2).filling()
        self._back = Button("Back", close, icon="arrow-left", key="Esc").named("Back to the gang")
        self._turning = [
            Button("", partial(self._next, -1), icon="chevron-left").named("The career before").tip("The one before"),
            Button("", partial(self._next, 1), icon="chevron-right").named("The next career").tip("The next one"),
        ]
        self._portrait, self._vehicle = PortraitLabel(client, _PICTURE), VehiclePicture(client, _PICTURE)
        self._beginning, self._status = Text(style="strong"), Text(style="strong")
        self._extra = ExtraView(client)
        self._epitaph, self._offers = Text(style="name"), OfferStack(client)
        self._stone = Card(column(self._epitaph, self._offers, pad=10))
        self._tallies: Grid[Tally] = Grid(_Tally, lambda each: each.title, gap=6)
        self._gaps = Text(style="small", tone="muted")
        self._sections: Grid[Section] = Grid(partial(_Section, client), lambda each: each.title, narrowest=260, gap=6)
        self._days: Grid[tuple[int, StoryDay]] = Grid(partial(_Day, client), lambda each: each[0], narrowest=330, gap=6)
        self._span = caption("")
        self._later = Button("Later days", partial(self._turn, -1), small=True)
        self._earlier = Button("Earlier days", partial(self._turn, 1), small=True)
        self._nothing = Text("Nothing to tell of these days.", tone="muted")
        who = self._portrait, self._vehicle, self._stone, self._extra, self._beginning, self._status
        story = row((self._span, 1), self._later, self._earlier), self._days, self._nothing
        self._body = scrolling(column(self._tallies, self._gaps, self._sections, *story, (Scene(), 1)))
        head = row(
            (column(self._name, self._traits, gap=0), 1), *(each.repeating() for each in self._turning), self._back
        )
        self.setLayout(column(head, (row(side_column(_PICTURE, *who), (self._body, 1), gap=4), 1), gap=10))

    def open(self, subject: Subject, others: Sequence[Subject]) -> None:
        """`others` are those that its arrows go through."""
        self._subject, self._others, self._page = subject, others, 0
        self._body.verticalScrollBar().setValue(0)
        for button in self._turning:
            set_visible(button, len(others) > 1 and subject in others)

    def refresh(self) -> bool:
        """Whether its subject is still in the campaign, as after an undo they may not be."""
        report = vehicle_career if self._subject.is_vehicle else member_career
        try:
            self._present(self._client.read(report, self._subject.id, self._page))
        except Refusal:
            return False
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        """It holds less than a gang does, so it grows sooner than its screen."""
        if screen := self.parentWidget():
            set_scale(self, scale_to_fill(self.window()) / scale_of(screen))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc is no shortcut, so that an open question gets it first."""
        if event.key() == Qt.Key.Key_Escape:
            self._back.click()
        else:
            super().keyPressEvent(event)

    def _present(self, page: CareerPage) -> None:
        self._name.say(page.name)
        self._traits.present(page.traits)
        if isinstance(page.picture, Portrait):
            self._portrait.present(page.picture, page.name)
        else:
            self._vehicle.present(page.picture, page.name)
        set_visible(self._portrait, isinstance(page.picture, Portrait))
        set_visible(self._vehicle, isinstance(page.picture, VehicleLook))
        self._beginning.say(f"{page.beginning}.")
        self._status.say_or_hide(page.status.text and f"{page.status.text}.", page.status.tone)
        self._extra.present(page.extra, page.name)
        self._epitaph.say(f"“{page.epitaph}”")
        self._offers.present(page.offers)
        set_visible(self._stone, bool(page.epitaph))
        self._tallies.present(page.tallies, _TALLIES_ACROSS)
        self._gaps.say_or_hide(page.gaps)
        self._sections.present(page.sections)
        set_visible(self._sections, bool(page.sections))
        self._present_story(page.story)

    def _present_story(self, story: Story) -> None:
        self._page = story.page
        self._span.say(words.dotted("Day by day", f"{story.first_day} to {story.last_day}" if story.pages > 1 else ""))
        self._days.present(list(enumerate(story.days)))
        set_visible(self._nothing, not story.days)
        for button, more in ((self._later, story.page > 0), (self._earlier, story.page + 1 < story.pages)):
            button.setEnabled(more)
            set_visible(button, story.pages > 1)

    def _turn(self, by: int) -> None:
        self._page += by
        self._show_again()

    def _next(self, by: int) -> None:
        self.open(self._others[(self._others.index(self._subject) + by) % len(self._others)], self._others)
        self._show_again()

    def _show_again(self) -> None:
        with self._client.reading():
            self.refresh()
        lay_out()


class _Tally(Card):
    def __init__(self, tally: Tally) -> None:
        super().__init__()
        self._badge, self._figure = BadgeView(tally.badge, 28), Line(style="figure", size=0.9)
        self._title, self._aside = caption(tally.title).filling(), Line("", "small", "muted").filling()
        self.setLayout(column(self._title, row(self._badge, self._figure, (self._aside, 1), gap=6), gap=1, pad=8))
        self.present(tally)

    def present(self, tally: Tally) -> None:
        figure = "" if tally.count is None else f"{tally.count:,}"
        self._badge.present(tally.badge if tally.count else tally.badge._replace(colour="line"))
        self._figure.say_or_hide(figure, "plain" if tally.count else "muted")
        self._aside.say(tally.aside)
        self.setAccessibleName(f"{tally.title}: {' '.join(filter(None, (figure, tally.aside)))}")


class _Section(Card):
    def __init__(self, client: Client, section: Section) -> None:
        super().__init__()
        self._lines, self._offers = PicturedList(client), OfferStack(client)
        titled_card(self, section.title, self._lines, self._offers, STRETCH)
        self.present(section)

    def present(self, section: Section) -> None:
        self._lines.present(section.lines)
        self._offers.present(section.offers)


class _Day(Card):
    def __init__(self, client: Client, placed: tuple[int, StoryDay]) -> None:
        super().__init__()
        self._day, self._title, self._lines = Line(style="title"), Text(style="strong"), PicturedList(client)
        date = box(column(caption("Day"), self._day, STRETCH, gap=0), 48)
        self.setLayout(row(date, (column(self._title, self._lines, STRETCH, gap=2), 1), gap=4, pad=8))
        self.present(placed)

    def present(self, placed: tuple[int, StoryDay]) -> None:
        _, day = placed
        self._day.say(str(day.day), "amber")
        self._title.say_or_hide(day.title)
        self._lines.present(day.lines)
