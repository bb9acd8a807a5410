"""Splitting a cell that lists several things."""

import re

from zcampaign.exchange.rosters.text.spellings import is_nothing

# Brackets and quotes keep what is inside them together.
_WHOLE = r"\([^()]*\)|“[^“”]*”"
_COMMAS = re.compile(rf"{_WHOLE}|([,;|\n•])")
_STOPS = re.compile(rf"{_WHOLE}|((?<=[\w)+]{{2}})\.(?: |$)|!)")
_JOINTS = re.compile(rf"{_WHOLE}|([/+&]|(?<!\S)and(?!\S))", re.IGNORECASE)


def at_commas(text: str) -> list[str]:
    return _split(text, _COMMAS)


def at_stops(text: str) -> list[str]:
    return _split(text, _STOPS)


def at_joints(text: str) -> list[str]:
    """At “and” and the signs for it, which may also stand inside a name."""
    return _split(text, _JOINTS)


def _split(text: str, pattern: re.Pattern[str]) -> list[str]:
    marked = pattern.sub(lambda found: "\0" if found[1] else found[0], text)
    return [" ".join(piece.split()) for piece in marked.split("\0") if not is_nothing(piece)]


def first_listed(text: str) -> str:
    phrase = next(iter(at_commas(text)), "")
    return next(iter(at_joints(phrase)), "")
