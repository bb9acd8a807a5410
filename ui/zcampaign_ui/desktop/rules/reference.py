"""The articles and rulings of the companions that are on."""

from zcampaign import limits, words
from zcampaign.art.badges import Badge
from zcampaign.reports.rules.companion_reference import ArticleView, all_articles, in_a_line, searched
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.holders import Grid, Pager
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.inputs import SideList, line_edit
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row, scrolling
from zcampaign_ui.desktop.widgets.text import Text

_A_PAGE = 12


class ReferencePage(Screen):
    grows_from = 760

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._listed: object = None
        self._articles: list[ArticleView] = []
        self._places: list[tuple[str, ...]] = []  # for each line of the list: nothing, a companion, or its section too
        self._list = SideList("Sections", self._from_the_top)
        self._list.setFixedWidth(px(262))  # for the longest companion’s name
        self._search = line_edit("Search the reference", hint="Search creatures, weapons, gear and rulings")
        self._search.setMaxLength(limits.NAME)
        self._search.textChanged.connect(self._from_the_top)
        self._pager = Pager("entries", _A_PAGE, self._show)
        self._cards: Grid[tuple[int, ArticleView]] = Grid(ArticleCard, lambda placed: placed[0], gap=6)
        self._nothing = Text(tone="muted")
        self._area = scrolling(column(self._nothing, self._cards, STRETCH))
        self.setLayout(row(self._list, (column(row((self._search, 1), self._pager), (self._area, 1)), 1), gap=10))

    def refresh(self, changes: Changes) -> None:
        if self._listed is not self.client.rules:
            self._listed, self._articles = self.client.rules, all_articles(self.client.rules)
            self._fill_list()
            self._show()

    def _fill_list(self) -> None:
        was = self._places[self._list.currentRow()] if self._places else ()
        places = (place for each in self._articles for place in ((each.companion,), (each.companion, each.section)))
        self._places = [(), *dict.fromkeys(places)]
        self._list.blockSignals(True)
        self._list.clear()
        badges: dict[tuple[str, ...], Badge] = {(each.companion, each.section): each.badge for each in self._articles}
        for place in self._places:
            self._list.add(place[-1] if place else "Everything", badges.get(place), bold=len(place) < 2)
        self._list.setCurrentRow(self._places.index(was) if was in self._places else 0)
        self._list.blockSignals(False)

    def _from_the_top(self) -> None:
        self._pager.first = 0
        self._show()

    def _show(self) -> None:
        place, query = self._places[self._list.currentRow()], self._search.text()
        found = searched(
            (each for each in self._articles if (each.companion, each.section)[: len(place)] == place), query
        )
        self._cards.present(list(enumerate(self._pager.page_of(found))))
        hint = f" under {place[-1]}. Pick Everything to look further." if place else ". Try fewer words."
        self._nothing.say_or_hide("" if found else f"Nothing matches “{query.strip()}”{hint}")
        self._area.verticalScrollBar().setValue(0)


class ArticleCard(Card):
    """A card is reused for whichever article is in its position, so that searching makes no new widgets."""

    def __init__(self, placed: tuple[int, ArticleView]) -> None:
        super().__init__()
        self._name, self._source = Text(style="name"), Text(style="small")
        self._figures, self._text = Text(style="strong", size=0.92), Text(size=0.95)
        self._picture = BadgeView(placed[1].badge, 36)
        side = box(column(self._name, self._source, STRETCH, gap=2), 220)
        self.setLayout(
            row(
                column(self._picture, STRETCH),
                side,
                (column(self._figures, self._text, STRETCH, gap=3), 1),
                gap=14,
                pad=10,
            )
        )
        self.present(placed)

    def present(self, placed: tuple[int, ArticleView]) -> None:
        _, article = placed
        self._picture.present(article.badge)
        self._name.say(article.name)
        section, tone = ("The app’s ruling", "good") if article.ruling else (article.section, "muted")
        self._source.say(words.dotted(section, article.companion), tone)
        self._figures.say_or_hide(in_a_line(article.figures))
        self._text.say_or_hide(article.text)
