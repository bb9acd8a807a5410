"""What a player can say about a file, to settle a question or to overrule how it was read."""

from msgspec import Struct

IGNORE = "Ignore"  # for a column or a word that is not to be read
OWN_ITEM = "own"  # for a word that is to be kept as the club's own item


class Choices(Struct, frozen=True, omit_defaults=True):
    """Sheets, rows and columns are counted from 0, as the file has them, even on a sheet that is turned."""

    columns: dict[str, str] = {}  # by a column's key: one of its `Column.options`
    words: dict[str, str] = {}  # by a word's key: the id of one of its `Word.options`
    letters: dict[
        str, str
    ] = {}  # the field of a column in every table, by its letter; on a turned sheet, a row's number
    turned: dict[int, bool] = {}  # by sheet: whether the people run across it
    blocks_left_out: frozenset[str] = frozenset()  # their keys
    # In these three False leaves it out, and True reads it though it is hidden or looks like no person.
    sheets: dict[int, bool] = {}
    rows: dict[tuple[int, int], bool] = {}  # by sheet and row
    turned_rows: dict[tuple[int, int], bool] = {}  # by sheet and column, where each column is a person
