"""Keeps text from being taken for a formula: an apostrophe goes in front of it, and comes off again on import."""

import re

# What a spreadsheet shows for a formula that it cannot work out.
ERRORS = ("#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#N/A", "#NUM!", "#NULL!", "#ERROR!")

# Excel splits a CSV file on its locale's separator. If that is not the comma, our quotes fall in the middle of its
# cells and count for nothing, so a cell can also start after any other separator or line break in the text.
_CELL_START = r"(?:\A|(?<=[;|\t\r\n]))"
_FORMULA = r"""(?:['"]|[^\S\t\r\n])*+[=+\-@＝＋－＠]"""
_ERROR = rf"'*+(?:{'|'.join(map(re.escape, ERRORS))})\Z"
_NEEDS_GUARD = re.compile(rf"{_CELL_START}(?={_FORMULA})|\A(?={_ERROR})")
_GUARD = re.compile(rf"{_CELL_START}'(?={_FORMULA})|\A'(?={_ERROR})")


def guarded(text: str) -> str:
    return _NEEDS_GUARD.sub("'", text)


def unguarded(text: str) -> str:
    return _GUARD.sub("", text)
