"""Labels that stand alone, such as “Stores”, or with a value, in one cell or two: “Player: Kim”, “Food | 12”."""

import re
from functools import cache, lru_cache

from zcampaign import limits
from zcampaign.exchange.rosters.text.counts import whole_number
from zcampaign.exchange.rosters.text.headings import bare, is_a, stem
from zcampaign.exchange.rosters.text.spellings import is_nothing, spellings

FATES = ("dead", "gone", "injured")
BELONGINGS = ("stores", "ammo", "vehicles")
LISTS = (*BELONGINGS, "other")  # of anything but people

_ARTICLE = re.compile(r"^\W*(?:the|our|gang|current) ", re.I)
_GENERIC = re.compile(r"(?:(?:copy of|blank|new|my|our|the) )*(\D*?)[ _(-]*\d*\)?", re.I)
_IN_ONE_CELL = re.compile(
    r"([^:=]{1,40}?) *[:=] *+(?![*_]+$)(\S.*)|(played by|(?:gang|crew|team|player)(?: name)?(?= [-–])) (?:[-–] )?(.+)",
    re.I | re.S,
)
_WITH_PLAYER = re.compile(r"(.+?)\s*[(,–—-]?\s*\b(?:played by|run by|player:)\s*([^()]+)\)?", re.I)
_DECORATION = re.compile(r"^[-–—=*#_~>]{2,}\s*|^#\s+|\s*[-–—=*#_~<]{2,}$|\s*:$")


@lru_cache(maxsize=20_000)
def label_of(text: str) -> str:
    """What a label such as “Stores” or “The fallen” introduces: a key of [labels] in spellings.toml, or nothing."""
    for each in (_ARTICLE.sub("", text), text):
        label = _labels().get(stem(each), "")
        # A group is named as the list has it: “Scouts” is a label, and “Scout” is somebody.
        if label and (label != "people" or bare(each) in _groups()):
            return label
    return ""


def is_generic(name: str) -> bool:
    """Whether the name of a file or a sheet says nothing of whose it is: “Book1”, “My roster”."""
    found = _GENERIC.fullmatch(name)
    return found is not None and is_a("untitled", found[1] or "sheet")


def undecorated(text: str) -> str:
    """“--- Dockers ---” is “Dockers”."""
    return _DECORATION.sub("", text) or text


def gang_and_player(title: str) -> tuple[str, str]:
    """“Dockers (played by Kim)”. The player is empty if it names none."""
    found = _WITH_PLAYER.fullmatch(title) if len(title) <= limits.NAME else None
    return (found[1], found[2]) if found else (title, "")


def split_label(text: str) -> tuple[str, str] | None:
    found = _IN_ONE_CELL.fullmatch(text)
    return (found[1] or found[3], found[2] or found[4]) if found else None


def label_and_value(texts: list[str]) -> tuple[str, str]:
    """From the first cell, or the first two."""
    first, second, *_ = [*texts, "", ""]
    return split_label(first) or (first, second)


def amount_in(text: str) -> int | None:
    return 0 if is_nothing(text) else whole_number(text)


@cache
def _labels() -> dict[str, str]:
    return {stem(word): kind for kind, words in spellings().labels.items() for word in words}


@cache
def _groups() -> set[str]:
    return set(map(bare, spellings().labels["people"]))
