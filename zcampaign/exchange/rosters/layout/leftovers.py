"""What is left of a sheet once its tables and labels have been read."""

from zcampaign.exchange.rosters.layout.page import Page
from zcampaign.exchange.rosters.layout.tables import MOST_TABLES, Table
from zcampaign.exchange.rosters.text.lexicon import Lexicon


def leftover_tables(page: Page, lexicon: Lexicon) -> list[Table]:
    """Each run of rows that has not been read, as a table whose columns a player could still name."""
    runs: list[dict[int, dict[int, str]]] = []
    for row in page.rows:
        if cells := page.free(row):
            # A title is kept apart from the wider rows under it.
            if not runs or row - 1 not in runs[-1] or (len(runs[-1]) == 1 == len(runs[-1][row - 1]) and len(cells) > 2):
                runs.append({})
            runs[-1][row] = cells
    return [_as_table(page, lexicon, run) for run in runs[:MOST_TABLES]]


def _as_table(page: Page, lexicon: Lexicon, run: dict[int, dict[int, str]]) -> Table:
    top, first = next(iter(run.items()))
    columns = sorted({column for cells in run.values() for column in cells})
    is_data = any(lexicon.is_value(text) or ": " in text or not any(map(str.isalpha, text)) for text in first.values())
    headed = len(run) > 1 and len(first) > 1 and not is_data
    named = {column: first.get(column, "") if headed else "" for column in columns}
    fields = {column: field for column, text in named.items() if (field := lexicon.field(text))}
    return Table(page, top, top + 1 if headed else top, named, fields, rows=list(run)[1 if headed else 0 :])
