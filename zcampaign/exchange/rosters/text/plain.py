"""Text made plain enough to compare, or short enough to quote."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from zcampaign import words

_NOISE = re.compile(r"[^\w<>♂♀]|_")
_SHOWN = 60


def folded(text: str) -> str:
    """Whatever its case and spacing."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


@lru_cache(maxsize=20_000)
def key(text: str) -> str:
    """Whatever its punctuation too."""
    return _NOISE.sub("", unicodedata.normalize("NFKC", text).casefold())


def quoted(text: str) -> str:
    """For a message, which must stay one short line."""
    text = "".join(letter if letter.isprintable() else " " for letter in text[: _SHOWN + 1])
    return f"“{text[:_SHOWN]}…”" if len(text) > _SHOWN else f"“{text}”"


def some(texts: Sequence[str], most: int = 5) -> str:
    """The first few, in a sentence."""
    return words.listed([*texts[:most], f"{len(texts) - most:,} more"] if len(texts) > most else texts)


def unquoted(text: str) -> str:
    return text[1:-1] if re.fullmatch("“[^“”]+”", text) else text
