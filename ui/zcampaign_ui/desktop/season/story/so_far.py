"""Under the map: the chapter that was told today, and the clues. Both lead to the whole story so far."""

from PySide6.QtWidgets import QWidget

from zcampaign.art.badges import Badge
from zcampaign.season.reports.story.so_far import ChapterView, ClueView, StoryView, story_view
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import fill_menu
from zcampaign_ui.desktop.road.part import RoadWidget
from zcampaign_ui.desktop.theme import colour
from zcampaign_ui.desktop.widgets.button import Button, more_button
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.icons import BadgeView, Chips
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row
from zcampaign_ui.desktop.widgets.text import Line, Text, caption, set_tip

_KEY, _NO_KEY = Badge("key-variant", "amber"), Badge("key-variant", "line")


class ChapterCard(RoadWidget):
    """It stays from the morning on which it is told until that day's game."""

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._slot: Slot[ChapterView] = Slot(chapter_card)
        self.setLayout(column(self._slot))

    def refresh(self, changes: Changes) -> None:
        story = self.client.read(story_view)
        self.wanted = bool(story and story.is_new)
        if story and story.is_new:
            self._slot.present(story.chapters[-1])


def chapter_card(chapter: ChapterView) -> QWidget:
    head = row(Line(chapter.number, "caption", "amber").whole(), Line(chapter.title, "name"), STRETCH, gap=10)
    if chapter.effects:
        head.addWidget(Chips(chapter.effects, "small", side=18))
    paragraphs = (Text(each) for each in chapter.text.split("\n\n"))
    layout = column(head, *paragraphs, gap=6, pad=12)
    layout.setContentsMargins(layout.contentsMargins() + 2)
    return Card(layout, colour("accent"))


class ClueStrip(RoadWidget):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._slot: Slot[StoryView] = Slot(self._strip)
        self.setLayout(column(self._slot))

    def refresh(self, changes: Changes) -> None:
        story = self.client.read(story_view)
        self.wanted = story is not None
        if story:
            self._slot.present(story)

    def _strip(self, story: StoryView) -> QWidget:
        count = column(
            STRETCH,
            caption("Clues").whole(),
            Line(f"{len(story.clues)} / {story.clues_in_all}", "title").whole(),
            STRETCH,
            gap=0,
        )
        hint = Text("Each clue changes the finale. Look for them among the stops.", "small", "muted")
        found = column(STRETCH, *map(_clue_in_brief, story.clues), STRETCH, gap=1) if story.clues else hint
        unfound = row(*(BadgeView(_NO_KEY, 20) for _ in range(story.clues_in_all - len(story.clues))), gap=2)
        read = Button("Story", lambda: show_story(self, story), icon="book-open-page-variant", small=True)
        tools = row(read.named("The story so far"), gap=2)
        if story.rulings:
            tools.addWidget(
                more_button("Overrule a clue", lambda menu: fill_menu(self, self.client, menu, story.rulings))
            )
        return Card(row(count, (found, 1), unfound, tools, gap=12, pad=10))


def _clue_in_brief(clue: ClueView) -> QWidget:
    name = row(BadgeView(_KEY, 16), Line(clue.name, "strong", size=0.93).whole(), gap=6)
    brief = box(row(name, (Text(clue.change, "small", "muted"), 1), gap=6))
    set_tip(brief, clue.text)
    return brief


def clue_card(clue: ClueView) -> QWidget:
    head = row(BadgeView(_KEY, 22), (Line(clue.name, "name").filling(), 1), Line(clue.found, "small", "muted"))
    return Card(column(head, Text(clue.text), Text(f"In the finale: {clue.change}.", "strong", "good"), gap=6, pad=14))


def show_story(parent: QWidget, story: StoryView) -> None:
    """In the order in which it happened. A day's chapter comes before its game."""
    told = [(chapter.day, chapter_card(chapter)) for chapter in story.chapters]
    told += [(clue.day, clue_card(clue)) for clue in story.clues]
    cards = (card for _, card in sorted(told, key=lambda each: each[0]))
    Form(parent, f"{story.name}: the story so far", 720).ask(*cards, buttons=[], closing="Close")
