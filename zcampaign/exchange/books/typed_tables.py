"""Text that is typed to be looked at: Markdown, boxes drawn in characters, lined-up columns, and plain messages."""

import re
from bisect import bisect_right
from itertools import groupby, islice

from zcampaign.exchange.books.building import SheetBuilder
from zcampaign.exchange.books.cells import MOST_COLUMNS

GAP = re.compile(r"(?<=[^\s,;|]) {2,}+(?=[^\s,;|])")  # between lined-up columns, and not the padding of a separator
_WORDS = re.compile(r"\S++(?:\s\S++)*+")
_BARS = re.compile("[│┃║]")
_RULE = re.compile(r"(?=.*(?:-{3}|={3}|[\u2500-\u257f]|:-|-:))[-=+|: \u2500-\u257f]+")
_SHORT_RULE = re.compile(r"\|? *+-++ *+(?:\| *+-++ *+)*+\|?")  # “|-|-|”, which further down a table is a row of dashes
_BAR = re.compile(r"(?<!\\)\|")
_EMPHASIS = re.compile(r"(\*{1,3}|_{1,2}|`)([^*_`]+)\1")
_STRUCK = re.compile(r"~~([^~]+)~~")
_ESCAPED = re.compile(r"\\([|*_~`#+.\[\]()-])")
_LABELLED = re.compile(r"[-*• ]*+(\w[\w /]{0,24}+)\**+:\**+ ++([^\t|]++)")
_NEXT_LABEL = re.compile(r", \w+: ")  # “Name: Ada, Age: 34” is a whole person, and no line of a card
_MARKUP = re.compile(r"^(?:[-*•·>]|#++) ++|\*\*|\[/?(?:[biu*]|list|color|size|center|quote)(?:=[^][]{0,40})?]", re.I)
_TYPED = re.compile(r"[-*•·>\[]|\d{1,2}[.)] |[^,;]*?(?:: | [-–—/] | \(| is an? )")  # as no row of a CSV file starts
_TIGHT = re.compile(r'[,;](?:[^ \d]|\d+[,;])|\D[,;]\d|^"|^name *[,;]', re.IGNORECASE)
# What a chat program puts before a message that is copied: the time, and who sent it.
_CLOCK = r"\d\d?:\d\d[\d/.:, ]{0,16}(?:[ap]m)?"
STAMP = re.compile(rf"(?:\[[\d/., ]{{0,14}}{_CLOCK}]|[\d/., ]{{0,14}}{_CLOCK} -) ?(?P<sender>[^:]{{1,40}}):", re.I)
_BREAK = re.compile(r"<br */?>", re.IGNORECASE)


def with_plain_bars(text: str) -> str:
    return _BARS.sub("|", text)


def is_drawn(text: str) -> bool:
    """Whether the bars draw a table, and are not just the separators of a CSV file."""
    lines = [line.strip() for line in text.split("\n")]
    barred = [line for line in lines if "|" in line]
    return (
        not barred
        or all(line.startswith("|") and line.endswith("|") for line in barred)
        or (len(barred) > 1 and bool(_SHORT_RULE.fullmatch(barred[1])))
        or any(_is_rule(line) or _BARS.match(line) for line in lines)
    )


def read_drawn(text: str, builder: SheetBuilder) -> None:
    """Rules and outer bars give no cells, and each row keeps the number of its line."""
    framed, depth = False, 0  # whether this table has outer bars, and how many of its lines have gone by
    for row, line in enumerate(map(str.strip, with_plain_bars(text).split("\n"))):
        builder.budget.spend(4 + 2 * line.count("|"))
        if _is_rule(line) or (depth == 1 and _SHORT_RULE.fullmatch(line)):
            depth = depth + 1 if depth else 0
            continue
        depth = depth + 1 if "|" in line else 0
        if depth <= 1:
            framed = line.startswith("|")
        cells = _BAR.split(line.removeprefix("|") if framed else line) if depth else [_MARKUP.sub("", line)]
        for column, cell in enumerate(cells):
            words = _unemphasised(cell.strip())
            struck = _STRUCK.fullmatch(words)
            words = _unemphasised(struck[1]) if struck else words
            builder.put(row, column, _ESCAPED.sub(r"\1", _BREAK.sub("\n", words)), struck=bool(struck))


def read_lined_up(text: str, builder: SheetBuilder) -> None:
    """In each paragraph, the first of the fullest lines says where the columns are."""
    for _, paragraph in groupby(enumerate(text.split("\n")), key=lambda line: bool(line[1].strip())):
        rows = {}
        for row, line in paragraph:
            builder.budget.spend(4 + len(line) // 16)
            if not _is_rule(line):
                rows[row] = list(islice(_WORDS.finditer(line), MOST_COLUMNS + 1))
                builder.budget.spend(len(rows[row]))
        starts = [word.start() for word in max(rows.values(), key=len, default=[])]
        for row, words in rows.items():
            column = -1
            for at, word in enumerate(words):
                # A cell may start a little early, and must leave a column for each of those after it.
                under = bisect_right(starts, word.start() + 1) - 1
                column = min(max(under, column + 1), len(starts) - len(words) + at)
                builder.put(row, column, word[0])


def is_labelled_lines(text: str) -> bool:
    """Whether nearly every line is like “Kit: rifle, scope”, as on a forum."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    labelled = sum(bool(_LABELLED.fullmatch(line)) and not _NEXT_LABEL.search(line) for line in lines)
    return labelled > 2 and labelled >= 0.8 * len(lines)


def read_labelled_lines(text: str, builder: SheetBuilder) -> None:
    for row, line in enumerate(map(str.strip, text.split("\n"))):
        builder.budget.spend(4)
        labelled = _LABELLED.fullmatch(line)
        for column, cell in enumerate(labelled.groups() if labelled else [_unemphasised(_MARKUP.sub("", line))]):
            builder.put(row, column, cell)


def is_message(text: str) -> bool:
    """Whether its commas are those of sentences and lists, and divide no cells."""
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    divided = [line for line in lines if "," in line or ";" in line]
    if any(map(_TIGHT.search, divided[:1])) or sum(bool(_TIGHT.search(line)) for line in divided) * 3 > len(divided):
        return False
    typed = [line for line in lines if _TYPED.match(line) or STAMP.match(line)]
    is_typed = len(typed) > len(divided) * 1.5 or len(set(typed) & set(divided)) * 2 > len(divided)
    return is_typed and not any(line.startswith('"') and line.endswith('"') for line in lines)


def read_message(text: str, builder: SheetBuilder) -> None:
    """Each line is one cell, without its bullet or emphasis. The stamp of a chat has a cell of its own."""
    for row, line in enumerate(map(str.strip, text.split("\n"))):
        builder.budget.spend(4)
        stamp = STAMP.match(line)
        words = _unemphasised(_MARKUP.sub("", line[stamp.end() :].strip() if stamp else line).strip())
        struck = _STRUCK.fullmatch(words)
        if not _is_rule(words):
            builder.put(row, 0, struck[1] if struck else words, struck=bool(struck))
        if stamp:
            builder.put(row, 1, stamp[0])


def _is_rule(line: str) -> bool:
    return bool(_RULE.fullmatch(line))


def _unemphasised(text: str) -> str:
    whole = _EMPHASIS.fullmatch(text)
    return whole[2] if whole else text
