"""A companion's reference sheet: its tables as the club plays them, then its profiles and rulings."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, zip_longest
from math import ceil

from zcampaign import words
from zcampaign.art.badges import counter
from zcampaign.reports.rules.companion_reference import (
    LEADS_TO,
    RULINGS,
    ArticleView,
    articles_of,
    in_a_line,
    tables_of,
)
from zcampaign.reports.rules.in_force import TableView
from zcampaign.rulebook.companions import available, with_companion
from zcampaign.rulebook.rules import Rules
from zcampaign.sheets.catalogue import Sheet
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts import dice_tables
from zcampaign.sheets.parts.marks import Block, gap, height_of, kept
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.tables import TALLEST, Column, Table, together
from zcampaign.sheets.parts.text import BOLD, SMALL, Content, Span, bold, lines, quiet, unbroken
from zcampaign.sheets.parts.typefaces import width_of

_PADDING = 10.0  # of a cell, around its text
_ROLL_WIDTH = 42.0
_MOST_COLUMNS = 4
_WIDEST_NAME, _WIDEST_FIGURE, _NARROWEST_NOTES = 112.0, 84.0, 150.0


def reference_sheet(id: str, short_title: str = "") -> Sheet:
    """`short_title` is for a companion whose name is too long for the list of sheets."""
    about = available()[id]
    badge = counter(about.icon or "puzzle", "yellow")
    return Sheet(short_title or about.name, "Its tables, profiles and rulings", partial(_read, id), badge)


def _read(id: str, source: Source) -> list[Section]:
    rules = source.rules
    if id not in rules.pack.companions:
        rules = Rules(with_companion(rules.shipped, id), rules.house)
    return [Section(rules.pack.companions[id].about.name, partial(_flow, rules, id))]


def _flow(rules: Rules, id: str, room: Room) -> Iterator[Block]:
    companion = rules.pack.companions[id]
    tables = tables_of(rules, id)
    leading = any(LEADS_TO in row.text for table in tables for row in table.rows)
    key = f"{LEADS_TO} names the table to roll on next." if leading else ""
    yield from (gap(3), *lines([quiet(companion.about.credit), quiet(key)], room.width))
    for table in tables:
        yield from _whole_within(TALLEST, _dice_table(table, room.width))
    sections: dict[str, list[ArticleView]] = {}
    for article in articles_of(companion):
        sections.setdefault(article.section, []).append(article)
    for title, articles in sections.items():
        yield from _whole_within(TALLEST / 2, _articles(title, articles, room.width))


def _whole_within(height: float, blocks: list[Block]) -> list[Block]:
    """Keeps the blocks on one page, unless they are taller than that."""
    return together(blocks) if height_of(blocks) <= height else blocks


def _dice_table(view: TableView, width: float) -> list[Block]:
    blocks = min((_in_columns(view, count, width) for count in range(1, _MOST_COLUMNS + 1)), key=height_of)
    changed = f"{dice_tables.HOUSE_RULED} A house rule." if any(row.house_ruled for row in view.rows) else ""
    if notes := lines(quiet(f"{view.note} {changed}".strip()), width):
        return [*blocks[:-1], *kept(blocks[-1:]), gap(2), *notes]
    return blocks


def _in_columns(view: TableView, count: int, width: float) -> list[Block]:
    """The table with its rows split into that many columns, which read down and then across."""
    cells: list[list[Content]] = [
        [bold(row.on), Span(dice_tables.marked(row), BOLD if row.house_ruled else SMALL)] for row in view.rows
    ]
    if len(cells) == 1:  # nothing to roll for
        return Table(width, [Column("", 1)], view.title, padding=2).filled([cells[0][1:]])
    depth = ceil(len(cells) / count)
    runs = [cells[first : first + depth] for first in range(0, len(cells), depth)]
    columns = [Column(view.die, _ROLL_WIDTH, "centre"), Column("Result", width / len(runs) - _ROLL_WIDTH)] * len(runs)
    blank: list[Content] = ["", ""]
    rows = [[cell for pair in line for cell in pair] for line in zip_longest(*runs, fillvalue=blank)]
    return Table(width, columns, view.title, padding=2).filled(rows)


def _articles(title: str, articles: Sequence[ArticleView], width: float) -> list[Block]:
    """A short figure that most articles have gets a column. The notes go beside or under, whichever is shorter."""
    name = min(_WIDEST_NAME, max(width_of(each.name, BOLD) for each in articles)) + _PADDING
    figures = _figure_columns(articles, width - name)
    titles = [column.title for column in figures]
    notes = [_notes(each, titles) for each in articles]
    rows: list[list[Content]] = [
        [bold(each.name), *(Span(dict(each.figures).get(title, ""), SMALL) for title in titles)] for each in articles
    ]
    columns = [Column("Name" if figures else "", name), *figures]
    left = width - sum(column.share for column in columns)
    remark = "The app’s own readings, not the author’s rules." if title == RULINGS else ""
    layouts = []
    if any(notes) and left >= _NARROWEST_NOTES:
        table = Table(width, [*columns, Column("Notes" if figures else "", left)], title, remark, padding=2)
        layouts.append(table.filled([*cells, note] for cells, note in zip(rows, notes, strict=True)))
    if figures or not layouts:
        table = Table(width, columns, title, remark, padding=2)
        under = [table.row(cells, note=note) for cells, note in zip(rows, notes, strict=True)]
        layouts.append([*table.head, *chain(*under)])
    return min(layouts, key=height_of)


def _figure_columns(articles: Sequence[ArticleView], room: float) -> list[Column]:
    values: dict[str, list[str]] = {}
    for article in articles:
        for name, value in article.figures:
            values.setdefault(name, []).append(value)
    columns = []
    for name, each in values.items():
        wide = max(
            *(width_of(word, BOLD) for word in f"{name} ".split(" ")), *(width_of(value, SMALL) for value in each)
        )
        if len(each) > max(1, len(articles) / 2) and wide <= _WIDEST_FIGURE and wide + _PADDING <= room:
            columns.append(Column(name, wide + _PADDING, "centre"))
            room -= wide + _PADDING
    return columns


def _notes(article: ArticleView, in_columns: Sequence[str]) -> Content:
    others = in_a_line(figure for figure in article.figures if figure[0] not in in_columns)
    figures = [unbroken(words.capital(others))] if others else []
    text = [Span(article.text, SMALL)] if article.text else []
    return [*figures, *text]
