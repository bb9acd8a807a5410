"""Keeps text from being taken for a formula: an apostrophe goes in front of it, and comes off again on import."""

import re

# What a spreadsheet shows for a formula that it cannot work out.
ERRORS = ("#NAME?", "#REF!", "#VALUE!", "#DIV/0!", "#N/A", "#NUM!", "#NULL!", "#ERROR!")
_RISKY = re.compile(rf"'*(?:[=+\-@＝＋－＠]|(?:{'|'.join(map(re.escape, ERRORS))})$)")


def guarded(text: str) -> str:
    return f"'{text}" if _RISKY.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _RISKY.match(text) else text
