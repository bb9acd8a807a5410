"""From text as it is typed to letters as they stand on the page: joined Arabic, and right-to-left order."""

import re
import unicodedata
from functools import cache
from typing import Any

from zcampaign.sheets.parts.typefaces import has_font

_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_ANY_RIGHT_TO_LEFT = re.compile(f"[{_RIGHT_TO_LEFT}]")
_END_OF_NAME = re.compile(f"(?<=[{_RIGHT_TO_LEFT}])(?=[:,;]| ·)")
_JOINED_FORM = re.compile("[\ufb50-\ufdff\ufe70-\ufefc]")
_POINTED = re.compile("(.)([\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670]+)")
_LEFT_TO_RIGHT_MARK = "\u200e"
_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f]")


def shaped(text: str) -> str:
    """With one kind of line break, Arabic in its joined forms, and none of the characters that only steer others."""
    if text.isascii() and text.isprintable():
        return text
    text = "\n".join(text.expandtabs(4).splitlines())
    if _ANY_RIGHT_TO_LEFT.search(text):
        text = _JOINED_FORM.sub(_in_a_font, _reshaper().reshape(text))
    text = _VARIATION_SELECTORS.sub("", text)
    if text.isprintable():
        return text
    kinds = ((letter, unicodedata.category(letter)) for letter in text)
    return "".join(" " if kind == "Zs" else letter for letter, kind in kinds if kind != "Cf")


def reads_leftwards(text: str) -> bool:
    """By nearly all its letters, not the first: the sheets' own sentences and lists often open with a name."""
    leftwards = len(_ANY_RIGHT_TO_LEFT.findall(text))
    return leftwards > 0 and leftwards > 0.7 * sum(map(str.isalpha, text)) and " · " not in text


def as_seen(line: str, leftwards: bool) -> str:
    """One line of a paragraph, from left to right."""
    if not (leftwards or _ANY_RIGHT_TO_LEFT.search(line)):
        return line
    from bidi.algorithm import get_display

    if not leftwards:
        # Without the mark, a figure that follows a name would be taken for part of it and change sides.
        line = _END_OF_NAME.sub(_LEFT_TO_RIGHT_MARK, line)
    # The algorithm refuses characters that Unicode has not assigned; they print as the stand-in in any case.
    line = "".join(letter if unicodedata.bidirectional(letter) else "\ufffd" for letter in line)
    seen = str(get_display(line, base_dir="R" if leftwards else "L")).replace(_LEFT_TO_RIGHT_MARK, "")
    # The font draws these scripts' vowel marks to the right of the pen, so they go down before their letter.
    return _POINTED.sub(r"\2\1", seen)


def _in_a_font(form: re.Match[str]) -> str:
    """The plain letters of a joined form that no font has."""
    return form[0] if has_font(form[0]) else unicodedata.normalize("NFKC", form[0])


@cache
def _reshaper() -> Any:
    from arabic_reshaper import ArabicReshaper

    return ArabicReshaper({"delete_harakat": False, "use_unshaped_instead_of_isolated": True})
