"""Tables in HTML, which some programs save as .xls, and in a forum's BBCode."""

import re
from html import escape
from html.parser import HTMLParser

from zcampaign.errors import Refusal
from zcampaign.exchange.books.building import SheetBuilder
from zcampaign.exchange.books.cells import MOST_COLUMNS, MOST_ROWS, Area

_HTML = re.compile(r"\s*<.*?(?<=<)(?:table|tr)[\s>]", re.IGNORECASE | re.DOTALL)
# At the start of a line, where a CSV file's notes are not.
_BBCODE = re.compile(r'^[^,;\t"\n]{0,200}\[tr\]\s*\[t[dh][\] =]', re.IGNORECASE | re.MULTILINE)
_BBCODE_TAG = re.compile(
    r"\[(/?(?:table|tr|td|th|b|i|u|s|strike|del|br|color|size|font|center|left|right|url))(?:[ =][^\[\]]*)?\]",
    re.IGNORECASE,
)
_STRUCK_STYLE = re.compile(r"line-through", re.IGNORECASE)
_HIDDEN_STYLE = re.compile(r"display: *none", re.IGNORECASE)
_CLASS_RULE = re.compile(r"\.([\w-]++)\s*+\{([^{}]*+)\}")
_BLOCKS = {"br", "p", "div", "li", "caption", "h1", "h2", "h3", "h4"}
_NEVER_CLOSED = {"br", "col", "hr", "img", "input", "link", "meta"}


def is_markup(text: str) -> bool:
    return bool(_HTML.match(text) or _BBCODE.search(text[:100_000]))


def read_markup(text: str, builder: SheetBuilder) -> None:
    if not _HTML.match(text):
        text = _BBCODE_TAG.sub(r"<\1>", escape(text)).replace("\n", "<br>")
    parser = _Tables(builder)
    try:
        for start in range(0, len(text), 100_000):
            piece = text[start : start + 100_000]
            builder.budget.spend(10 * piece.count("<") + 8 * len(piece.split()) + piece.count("&") + len(piece) // 8)
            parser.feed(piece)
        parser.feed("<table>")  # which ends the last cell or line
    except AssertionError:  # how HTMLParser reports a broken declaration
        raise Refusal(f"{builder.budget.name} is damaged. Save it again as .xlsx or as CSV.") from None


class _Tables(HTMLParser):
    """Puts the tables one under another, with a row for each line of text between them."""

    def __init__(self, builder: SheetBuilder) -> None:
        super().__init__()
        self._builder = builder
        self._row, self._column, self._declared_columns = -1, 0, 0
        self._in_cell = self._after_table = False
        self._text: list[tuple[str, bool]] = []  # each piece, and whether it is struck through
        self._open: list[tuple[str, bool]] = [("", False)]  # each tag, likewise
        self._taken_to: dict[int, int] = {}  # by column, the last row that a cell covers
        self._classes: dict[str, str] = {}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        classes = given.get("class", "")[:100].split()
        style = given.get("style", "") + "".join(self._classes.get(name, "") for name in classes)
        hidden = "hidden" in given or bool(_HIDDEN_STYLE.search(style))
        self._divide(tag)
        if tag == "table":
            self._declared_columns = 0
            self._taken_to.clear()
        elif tag == "col":
            first, self._declared_columns = self._declared_columns, self._declared_columns + _span(given, "span")
            if hidden:
                self._builder.hide_columns(first, self._declared_columns - 1)
        elif tag == "tr":
            self._next_row()
            if hidden:
                self._builder.hidden_rows.add(self._row)
        elif tag in ("td", "th"):
            self._start_cell(_span(given, "rowspan", MOST_ROWS), _span(given, "colspan"))
        if tag not in _NEVER_CLOSED:
            if tag in ("tr", "td", "th"):  # their end tags may be left out
                self._close(tag)
            struck = self._open[-1][1] or tag in ("s", "strike", "del") or bool(_STRUCK_STYLE.search(style))
            self._open.append((tag, struck))

    def handle_endtag(self, tag: str) -> None:
        self._divide(tag)
        self._close(tag)
        self._after_table |= tag == "table"

    def handle_data(self, data: str) -> None:
        tag, struck = self._open[-1]
        if tag == "style":
            self._classes |= {name: rule[:1_000] for name, rule in _CLASS_RULE.findall(data)}
        elif tag not in ("script", "title"):
            self._text.append((re.sub(r"\s+", " ", data), struck))

    def _close(self, tag: str) -> None:
        for depth in range(len(self._open) - 1, max(len(self._open) - 10, 0), -1):
            if self._open[depth][0] == tag:
                del self._open[depth:]
                return

    def _divide(self, tag: str) -> None:
        if tag in ("table", "tr", "td", "th") or (tag in _BLOCKS and not self._in_cell):
            self._put_text()
        elif tag in _BLOCKS:
            self._text.append(("\n", False))

    def _next_row(self) -> None:
        self._row += 2 if self._after_table else 1
        self._column, self._after_table = 0, False

    def _start_cell(self, rows: int, columns: int) -> None:
        self._row, self._in_cell = max(self._row, 0), True
        first = self._column
        while self._taken_to.get(self._column, -1) >= self._row:
            self._column += 1
        self._builder.budget.spend(self._column - first + columns)
        area = Area(self._row, self._column, self._row + rows - 1, self._column + columns - 1)
        self._taken_to |= dict.fromkeys(range(area.left, area.right + 1), area.bottom)
        if rows * columns > 1:
            self._builder.merged.append(area)

    def _put_text(self) -> None:
        if marks := [struck for piece, struck in self._text if piece.strip()]:
            if not self._in_cell:
                self._next_row()
            lines = "".join(piece for piece, _ in self._text).split("\n")
            self._builder.put(
                self._row, self._column, "\n".join(filter(None, map(str.strip, lines))), struck=all(marks)
            )
        self._text, self._in_cell = [], False


def _span(attributes: dict[str, str], name: str, most: int = MOST_COLUMNS) -> int:
    number = re.match(r"[1-9][0-9]{0,5}", attributes.get(name, ""))
    return min(int(number[0]), most) if number else 1
