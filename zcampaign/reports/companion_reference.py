"""The articles and rulings of companions, to be searched or printed."""

from collections.abc import Iterable

from zcampaign import words
from zcampaign.reports.parts import View
from zcampaign.rulebook.pack import Companion
from zcampaign.rulebook.rules import Rules

RULINGS = "Rulings"


class ArticleView(View, frozen=True):
    companion: str  # its name
    section: str
    name: str
    figures: tuple[tuple[str, str], ...]
    text: str
    ruling: bool = False  # the app's own reading, and not the author's rule


def articles_of(companion: Companion) -> list[ArticleView]:
    """Its rulings come last."""
    title = companion.about.name
    articles = [
        ArticleView(title, each.section, words.capital(each.name), (*each.figures.items(),), each.text)
        for each in companion.articles.values()
    ]
    return articles + [
        ArticleView(title, RULINGS, words.capital(each.name), (), each.text, ruling=True)
        for each in companion.rulings.values()
    ]


def all_articles(rules: Rules) -> list[ArticleView]:
    return [article for companion in rules.pack.companions.values() for article in articles_of(companion)]


def in_a_line(figures: Iterable[tuple[str, str]]) -> str:
    """“AC 8 · Kind: undead”."""
    return words.dotted(*(f"{name}{':' * value[0].isalpha()} {value}" for name, value in figures if value))


def searched(articles: Iterable[ArticleView], query: str) -> list[ArticleView]:
    """Those that hold every word. The one of that very name is first, and then those with the words in their names."""
    wanted = _plain(query).split()

    def holds(text: str) -> bool:
        plain = _plain(text)
        return all(word in plain for word in wanted)

    found = [each for each in articles if holds(f"{each.name} {each.section} {in_a_line(each.figures)} {each.text}")]
    return sorted(found, key=lambda each: (_plain(each.name).split() != wanted, not holds(each.name)))


def _plain(text: str) -> str:
    """As it would be typed."""
    return text.casefold().replace("’", "'").replace("−", "-").replace("–", "-").replace("×", "x")
