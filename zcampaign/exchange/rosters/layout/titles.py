"""What the rows over a table of people say of whose they are."""

from dataclasses import dataclass, field

from zcampaign import limits
from zcampaign.exchange.books.cells import Place
from zcampaign.exchange.rosters.layout.tables import Table
from zcampaign.exchange.rosters.text.headings import GANG, NAME, PLAYER, field_of
from zcampaign.exchange.rosters.text.labels import (
    FATES,
    could_name_gang,
    gang_and_player,
    label_and_value,
    label_of,
    split_label,
    undecorated,
    without_roster,
)
from zcampaign.exchange.rosters.text.lexicon import Lexicon

_LOOKED_AT = 30  # rows over a table


@dataclass
class Title:
    top: int  # the first row that is about the table's gang
    name: str = ""  # of that gang, if a title or a label gives one
    player: str = ""
    places: list[Place] = field(default_factory=list)  # of the cells that give the name
    is_labelled: bool = False  # “Gang: Dockers”, and not a bare title
    has_player_below: bool = False  # “Player: Kim” under a bare title, which is then no league's
    fate: str = ""  # that a label such as “The fallen” gives them all
    quality: str = ""  # likewise, by “Veterans”


def title_of(table: Table, lexicon: Lexicon, first_row: int, first_column: int) -> Title:
    """Looks upward from its headings, no further than `first_row`, and leftward to `first_column`."""
    page, title = table.page, Title(table.top if first_row else 0)
    last_column = table.right if page.text(table.top, table.right + 1) else table.right + 1
    for row in reversed(range(max(first_row, table.top - _LOOKED_AT), table.top)):
        free = page.free(row, first_column, last_column)
        cells = {column: text for column, text in free.items() if not page.why_left_out((row, column))}
        if not cells:
            continue
        if labelled := _labelled_gang(table, lexicon, row, cells):
            title.name, title.places = labelled
            title.is_labelled, title.top = True, min(title.top, row)
            over = list(page.free(row - 1, first_column, last_column).values())
            if title.top == row > first_row and field_of(label_and_value(over)[0]) == PLAYER:
                title.top -= 1
            break
        texts = list(cells.values())
        quality = lexicon.quality_of_group(texts[0]) if len(cells) == 1 else ""
        label = "people" if quality else label_of(texts[0])
        if len(cells) == 1 and label in (*FATES, "people") and not title.name and not split_label(texts[0]):
            title.fate = title.fate or (label if label in FATES else "")
            title.quality = title.quality or quality
            page.mark(row, cells, "left out", "a label")
        elif lexicon.is_about_gang(texts):
            if field_of(label_and_value(texts)[0]) == PLAYER:
                title.has_player_below = title.has_player_below or not title.name
                title.top = row if row + 1 == title.top else title.top
        elif not label and (not title.name or (not could_name_gang(title.name) and could_name_gang(texts[0]))):
            between_tables = first_row > 0 and row + 1 == table.top and row - 1 not in page.rows
            if _is_title(lexicon, texts, between_tables=between_tables):
                _take_bare_title(title, (row, min(cells)), texts[0])
    return title


def _is_title(lexicon: Lexicon, texts: list[str], *, between_tables: bool) -> bool:
    """Between two tables it may have one more cell beside it, such as a date."""
    if len(texts[0]) > limits.NAME or not any(map(str.isalpha, texts[0])):
        return False
    return len(texts) == 1 or lexicon.is_about_gang(texts[1:]) or (between_tables and len(texts) == 2)


def _take_bare_title(title: Title, place: Place, text: str) -> None:
    title.name, title.player = gang_and_player(without_roster(undecorated(text)))
    title.places, title.top, title.is_labelled = [place], min(title.top, place[0]), bool(title.player)


def _labelled_gang(table: Table, lexicon: Lexicon, row: int, cells: dict[int, str]) -> tuple[str, list[Place]] | None:
    """The name that a label in that row gives, and the places of the two. It is beside the label or under it."""
    columns = list(cells)
    for at, column in enumerate(columns):
        label, value = label_and_value([cells[each] for each in columns[at : at + 2]])
        if field_of(label) != GANG and not (field_of(label) == NAME and ":" in cells[column]):
            continue
        if split_label(cells[column]):
            return value, [(row, column)]
        is_another_label = value.endswith(":") or (lexicon.field(value) and not label.endswith(":"))
        if value and not is_another_label:
            return value, [(row, column), (row, columns[at + 1])]
        below = table.page.free(row + 1, column, column).get(column, "")
        is_name = below and not (field_of(below) or below.endswith(":") or split_label(below))
        if is_name and row + 1 < table.top and GANG not in table.fields.values():
            return below, [(row, column), (row + 1, column)]
    return None
