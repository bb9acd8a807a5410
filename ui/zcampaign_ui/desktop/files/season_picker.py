"""Choosing a season: its story, its length and its parts. It is loaded only when a season may be wanted."""

from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from zcampaign import limits
from zcampaign.art.badges import Badge
from zcampaign.errors import Refusal
from zcampaign.rulebook.rules import Rules
from zcampaign.service import seasons
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form, file_to_open
from zcampaign_ui.desktop.widgets.holders import discard
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.inputs import Number, tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, CardLook, column, paint_card, row
from zcampaign_ui.desktop.widgets.text import Line, Text, caption, set_tip


class StoryCard(QAbstractButton):
    """One of a set, like a radio button."""

    def __init__(self, story: str | seasons.Story) -> None:
        super().__init__()
        self.story = story
        about = seasons.shipped_about(story) if isinstance(story, str) else story.about
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setAccessibleName(about.name)
        self.setAccessibleDescription(about.blurb)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._tick = BadgeView(Badge("check-circle", "amber"), 20)
        head = row(BadgeView(Badge(about.icon, "amber"), 36), STRETCH, column(self._tick, STRETCH))
        finale = Text(about.plays_as, "strong", size=0.87)
        self.setLayout(
            column(head, Text(about.name, "name"), Text(about.blurb, "small", "muted"), STRETCH, finale, gap=5, pad=12)
        )
        self._tick.hide()
        self.toggled.connect(self._tick.setVisible)

    def sizeHint(self) -> QSize:
        return QWidget.sizeHint(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        border = "plain" if self.hasFocus() else "accent" if self.isChecked() else "line"
        look = CardLook("hover" if self.isChecked() else "card", border, 2 if self.isChecked() else 1)
        with QPainter(self) as painter:
            paint_card(painter, self.rect().toRectF(), look, None)


class SeasonPicker(QWidget):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self._cards = [StoryCard(id) for id in seasons.SHIPPED]
        self._row = row(*((card, 1) for card in self._cards))
        self._days = Number("Days", seasons.USUAL_DAYS, limits.SEASON_DAYS, limits.FEWEST_SEASON_DAYS)
        self._parts = {part: tick_box(name, True) for part, (name, _) in seasons.PART_WORDS.items()}
        for part, tick in self._parts.items():
            set_tip(tick, seasons.PART_WORDS[part][1])
        self._about_file = Text(style="small")
        own = Button("A story file…", self._open_file, icon="file-document-outline", small=True)
        head = row(caption("A season: a road, a story and an ending").whole(), STRETCH, own)
        choices = row(Line("Days").whole(), self._days, STRETCH, *self._parts.values(), gap=14)
        self.setLayout(column(head, (self._row, 1), self._about_file, choices))
        self._about_file.hide()
        self._cards[0].setChecked(True)

    def propose(self, story: str, days: int, parts: tuple[seasons.Part, ...]) -> None:
        self._cards[seasons.SHIPPED.index(story)].setChecked(True)
        self._days.setValue(days)
        for part, tick in self._parts.items():
            tick.setChecked(part in parts)

    def values(self) -> dict[str, Any]:
        """The arguments for starting it."""
        parts = tuple(part for part, tick in self._parts.items() if tick.isChecked())
        story = next(card.story for card in self._cards if card.isChecked())
        return {"days": self._days.value(), "parts": parts, "story": story}

    def _open_file(self) -> None:
        if not (path := file_to_open(self, "Open a story", "Stories (*.toml);;All files (*)")):
            return
        try:
            story, remark = seasons.load_story_file(path, self._rules)
        except Refusal as refusal:
            self._about_file.say_or_hide(str(refusal), "bad")
            return
        self._about_file.say_or_hide(remark, "muted")
        if len(self._cards) > len(seasons.SHIPPED):
            discard(self._cards.pop())
        self._cards.append(card := StoryCard(story))
        self._row.addWidget(card, 1)
        card.setChecked(True)


def ask_to_start_season(window: QWidget, client: Client) -> None:
    """For a campaign that is already running."""
    form, picker = Form(window, "Start a season", 700), SeasonPicker(client.rules)

    def start() -> None:
        client.seat.take(client.read(seasons.start_offer), **picker.values())
        if client.overview.journey:
            client.screen_wanted.emit("Road")

    now = client.overview
    when = "tomorrow, since today has had its game" if now.game_over or now.finished else "today"
    note = Text(f"It starts {when}. The gangs keep all that they have, and Undo takes it back.", "small", "muted")
    form.ask(picker, note, buttons=[form.button("Start the season", start, primary=True)])
