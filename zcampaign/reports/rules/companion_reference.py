"""The articles, rulings and tables of companions, to be searched or printed."""

from collections.abc import Iterable

from msgspec import structs

from zcampaign import words
from zcampaign.art.badges import Badge, counter
from zcampaign.reports.rules.in_force import TableView, table_view
from zcampaign.reports.views import View
from zcampaign.rulebook.companions import owns, section_icon
from zcampaign.rulebook.pack import Companion, Row
from zcampaign.rulebook.rules import Rules

RULINGS = "Rulings"
LEADS_TO = "→"


class ArticleView(View, frozen=True):
    companion: str  # its name
    section: str
    name: str
    figures: tuple[tuple[str, str], ...]
    text: str
    badge: Badge
    ruling: bool = False  # the app's own reading, and not the author's rule


def articles_of(companion: Companion) -> list[ArticleView]:
    """Its rulings come last."""
    title = companion.about.name

    def badge(section: str) -> Badge:
        return counter(section_icon(companion.about.id, section), "orange")

    articles = [
        ArticleView(
            title, each.section, words.capital(each.name), (*each.figures.items(),), each.text, badge(each.section)
        )
        for each in companion.articles.values()
    ]
    return articles + [
        ArticleView(title, RULINGS, words.capital(each.name), (), each.text, counter("gavel", "yellow"), ruling=True)
        for each in companion.rulings.values()
    ]


def all_articles(rules: Rules) -> list[ArticleView]:
    return [article for companion in rules.pack.companions.values() for article in articles_of(companion)]


def in_a_line(figures: Iterable[tuple[str, str]]) -> str:
    """“AC 8 · Kind: undead”."""
    return words.dotted(*(f"{name}{':' if value[0].isalpha() else ''} {value}" for name, value in figures if value))


def searched(articles: Iterable[ArticleView], query: str) -> list[ArticleView]:
    """Those that hold every word. An exact match of the name comes first, then those with the words in their names."""
    wanted = _as_typed(query).split()

    def holds(text: str) -> bool:
        plain = _as_typed(text)
        return all(word in plain for word in wanted)

    found = [each for each in articles if holds(f"{each.name} {each.section} {in_a_line(each.figures)} {each.text}")]
    return sorted(found, key=lambda each: (_as_typed(each.name).split() != wanted, not holds(each.name)))


def tables_of(rules: Rules, companion: str) -> list[TableView]:
    """A companion's tables for paper: those that start an encounter, then those that they lead to, then the rest."""
    tables = {id: table for id, table in rules.tables.items() if owns(companion, id) and not table.retired}
    leads = {
        id: {gain.id for gains in (table.then, *(row.gives for row in table.rows)) for gain in gains} & tables.keys()
        for id, table in tables.items()
    }
    led_to = {id for ids in leads.values() for id in ids}
    views = []
    for id in sorted(tables, key=lambda id: 1 if id in led_to else 0 if leads[id] else 2):
        view = table_view(rules, id)
        rows = zip(view.rows, tables[id].rows, strict=True)
        views.append(structs.replace(view, rows=tuple(structs.replace(a, text=_followed(rules, b)) for a, b in rows)))
    return views


def _followed(rules: Rules, row: Row) -> str:
    """“Police → police orders”."""
    onward = [gain for gain in row.gives if gain.id in rules.tables]
    here = structs.replace(row, gives=tuple(gain for gain in row.gives if gain not in onward))
    if not onward:
        return words.capital(rules.describe_row(row))
    said = rules.describe_row(here) if here.gives or rules.row_words(here) else ""
    return f"{words.capital(said)} {LEADS_TO} {', '.join(map(rules.describe, onward))}".strip()


def _as_typed(text: str) -> str:
    """In lower case, and with the signs that a keyboard has."""
    return text.casefold().replace("’", "'").replace("−", "-").replace("–", "-").replace("×", "x")
