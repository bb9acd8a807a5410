"""What a player can say about a file, to settle a question or to overrule how it was read."""

from msgspec import Struct

IGNORE = "Ignore"  # for a column or a word that is not to be read
OWN_ITEM = "own"  # for a word that is to be kept as the club's own item


class Choices(Struct, frozen=True, omit_defaults=True):
    """Sheets are counted from 0. Rows and places are as the file has them, even on a sheet that is turned."""

    columns: dict[str, str] = {}  # by a column's key: one of its `Column.options`
    words: dict[str, str] = {}  # by a word's key: the id of one of its `Word.options`
    rows: dict[tuple[int, int], bool] = {}  # by sheet and row: False leaves it out, True reads it though it is hidden
    blocks_left_out: frozenset[str] = frozenset()  # their keys
    turned: dict[int, bool] = {}  # by sheet: whether the people run across it
