"""The Gazette screen: a day's front page, to read, to write in and to send to the club."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QHideEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from zcampaign import limits, words
from zcampaign.reports.gazette.desk import Desk, Unused, desk, plain_text
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.page import Heading, page
from zcampaign_ui.desktop.gangs.photos import choose_photo, paste_photo
from zcampaign_ui.desktop.gazette.editing import Editing
from zcampaign_ui.desktop.gazette.front_page import FrontPage
from zcampaign_ui.desktop.gazette.plain_page import PlainPage
from zcampaign_ui.desktop.gazette.sending import copy_day_picture, copy_day_text, save_day_picture
from zcampaign_ui.desktop.gazette.sharing import show_sharing
from zcampaign_ui.desktop.gazette.side import Leads, side_card, unused_card
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.holders import Pager, Slot, Tabs
from zcampaign_ui.desktop.widgets.inputs import Chooser
from zcampaign_ui.desktop.widgets.layout import row, scrolling, set_visible, side_column
from zcampaign_ui.desktop.widgets.menu import Callback, Menu, key_action
from zcampaign_ui.desktop.widgets.text import Text

_FRONT, _PLAIN = "Front page", "Plain text"
_PHOTOS = f"Or drop or paste photos on the page, up to {limits.GAZETTE_PHOTOS} a day. Click any words to change them."


class GazetteScreen(Screen):
    """Its place is the day that was picked, or None to follow the latest."""

    grows_from = 700

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._desk: Desk | None = None
        self._tab, self._editing = _FRONT, Editing(client)
        self._days = Chooser("Day of the gazette", changed=lambda: self._turn(self._days.value(), self._tab))
        self._earlier = Button("‹", partial(self._step, -1)).named("The day before").repeating()
        self._later = Button("›", partial(self._step, 1)).named("The day after").repeating()
        self._tabs = Tabs(
            (_FRONT, _PLAIN), lambda tab: self._turn(self.place, tab), ("newspaper-variant-outline", "text")
        )
        self._pager = Pager("gangs", 8, self._saving_first(self.reread))
        self._heading = Heading("Gazette", self._pager, self._tabs, row(self._earlier, self._days, self._later, gap=4))
        self._front = FrontPage(self._editing)
        self._paper = scrolling(self._front)
        self._plain = PlainPage(client, self._saving_first(lambda: copy_day_text(client, self._day)))
        self._leads = Leads(self._editing)
        self._unused: Slot[tuple[Unused, ...]] = Slot(partial(unused_card, client))
        side = side_column(264, self._sharing_card(), self._adding_card(), self._unused, self._leads)
        self.setLayout(page(self._heading, (row((self._paper, 1), (self._plain, 1), side, gap=10), 1)))
        key_action(self, "", lambda: paste_photo(client, self._shown.add_photo), QKeySequence.StandardKey.Paste)
        key_action(self, "", partial(self._step, -1), "Alt+Left")
        key_action(self, "", partial(self._step, 1), "Alt+Right")
        key_action(self, "", self._copy.click, QKeySequence.StandardKey.Copy)

    def turn_to(self, day: int | None, as_text: bool) -> None:
        self._turn(day, _PLAIN if as_text else _FRONT)

    def refresh(self, changes: Changes) -> None:
        now, was = self.client.overview, self._desk
        if self._editing.open and was and was.gazette.day != now.last_gazette:
            self.place = was.gazette.day  # a new gazette must not turn the page under someone's words
        if self.place and self.place > now.day:
            self.place = None
        shown = self._desk = self.client.read(desk, self.place)
        day = self._editing.day = shown.gazette.day
        self.window().installEventFilter(self)
        self._days.offer([(each, f"Day {each}") for each in range(now.day, 0, -1)], day)
        self._earlier.unless("" if day > 1 else "This is the first day.")
        self._later.unless("" if day < now.day else "This is today.")
        self._tabs.present(self._tab)
        if self._tab == _FRONT:
            self._front.present(shown, self._pager.page_of(shown.gazette.gangs))
        else:
            self._plain.present(day, self.client.read(plain_text, day))
        set_visible(self._paper, self._tab == _FRONT)
        set_visible(self._plain, self._tab == _PLAIN)
        self._leads.present(shown.leads)
        self._unused.present(shown.unused)
        for button in self._once_out:
            button.unless(shown.why_not_out)
        self._photo.unless(shown.add_photo.why_not)
        self._write.unless("" if shown.writing else "No gang was on the road that day.")
        outdated = shown.outdated and f"The story has changed since you wrote {words.listed(shown.outdated)}."
        self._heading.say("Gazette", outdated or shown.why_not_out)
        if was and was.gazette.day != day:
            self._paper.verticalScrollBar().setValue(0)
        elif was and len(shown.photos) > len(was.photos):
            QTimer.singleShot(0, self, self._front.show_newest_photo)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.client.attempt(self._finish)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The window does not close over words that cannot be saved, unless they are given up."""
        if event.type() != QEvent.Type.Close or self._finish():
            return False
        event.ignore()
        form = Form(self, "Your words for the gazette are not saved")
        discard = form.button("Discard them and close", self._close_without_words, primary=True)
        why = self._editing.refusal if self._editing.open else "The plain text cannot be saved as it is."
        form.ask(Text(why), buttons=[discard], closing="Keep editing")
        form.rejected.connect(lambda: self.client.screen_wanted.emit("Gazette"))
        return True

    def _close_without_words(self) -> None:
        if self._editing.open:
            self._editing.open.close_editor()
        self._plain.discard()
        QTimer.singleShot(0, self, self.window().close)

    @property
    def _shown(self) -> Desk:
        assert self._desk
        return self._desk

    @property
    def _day(self) -> int:
        return self._shown.gazette.day

    def _sharing_card(self) -> QWidget:
        client = self.client

        def button(text: str, icon: str, send: Callable[[], object]) -> Button:
            return Button(text, self._saving_first(send), icon=icon, small=True).squeezable()

        copy = self._saving_first(lambda: copy_day_picture(self, client, self._day))
        self._copy = Button("Copy picture", copy, "primary", icon="image")
        text = button("Copy text", "content-copy", lambda: copy_day_text(client, self._day))
        save = button("Save picture…", "content-save", lambda: save_day_picture(self, client, self._day))
        paper = button("Print…", "printer", lambda: client.gazette_print_wanted.emit(self._day))
        club_page = button("Club’s page…", "web", self._offer_club_page)
        held = Button("What is shared?", lambda: show_sharing(self, client), "quiet", icon="eye", small=True)
        self._once_out = self._copy, save, paper
        pairs = row((text, 1), (save, 1), gap=6), row((paper.named("Print the gazette"), 1), (club_page, 1), gap=6)
        return side_card("Send it to the club", self._copy, *pairs, held)

    def _adding_card(self) -> QWidget:
        def fill(menu: Menu) -> None:
            for at, gang in enumerate(self._shown.gazette.gangs):
                menu.item(
                    gang.name, self._saving_first(partial(self._write_for, gang.gang_id, at)), icon=gang.emblem.icon
                )

        self._write = Button("Write-up", icon="feather", small=True).named("Write for a gang").opening(fill)
        pick = self._saving_first(lambda: choose_photo(self, self.client, self._shown.add_photo))
        self._photo = Button("Photo…", pick, icon="camera-plus", small=True).named("Add a photo")
        return side_card("Add to it", row((self._write, 1), (self._photo, 1), gap=6), Text(_PHOTOS, "small", "muted"))

    def _offer_club_page(self) -> None:
        from zcampaign_ui.desktop.club_page.form import offer_club_page  # the exports are slow to import

        offer_club_page(self, self.client)

    def _write_for(self, gang_id: int, at: int) -> None:
        self._pager.first = at - at % self._pager.size_of_page
        self._turn(self.place, _FRONT)
        self._front.write_for(gang_id)

    def _finish(self) -> bool:
        return self._editing.finish() and self._plain.finish()

    def _saving_first(self, then: Callback) -> Callback:
        return lambda: self._finish() and then()

    def _step(self, by: int) -> None:
        if 1 <= self._day + by <= self.client.overview.day:
            self._turn(self._day + by, self._tab)

    def _turn(self, day: int | None, tab: str) -> None:
        if self._finish():
            self.place, self._tab = None if day == self.client.overview.last_gazette else day, tab
        self.reread()
