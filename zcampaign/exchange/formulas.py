"""Keeps text from being taken for a formula: an apostrophe goes in front of it, and comes off again on import."""

import re

_RISKY = re.compile(r"'*[=+\-@＝＋－＠]")


def guarded(text: str) -> str:
    return f"'{text}" if _RISKY.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _RISKY.match(text) else text
