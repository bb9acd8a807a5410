"""Labels that stand alone, such as “Stores”, or with a value, in one cell or two: “Player: Kim”, “Food | 12”."""

import re
from functools import cache, lru_cache

from zcampaign import limits
from zcampaign.exchange.rosters.text.counts import whole_number
from zcampaign.exchange.rosters.text.headings import SKILLS, TRAITS, bare, field_of, is_a, stem
from zcampaign.exchange.rosters.text.spellings import is_nothing, spellings

FATES = ("dead", "gone", "injured")
BELONGINGS = ("stores", "ammo", "vehicles")
LISTS = (*BELONGINGS, "other")  # of anything but people

_ARTICLE = re.compile(r"^\W*(?:the|our|gang|current) ", re.I)
_GENERIC = re.compile(r"(?:(?:copy of|blank|new|my|our|the) )*(\D*?)[ _(-]*\d*\)?", re.I)
_IN_ONE_CELL = re.compile(
    r"([^:=]{1,40}?) *[:=] *+(?![*_]+$)(\S.*)|(?:my |our |the )?"
    r"(played by|run by|(?:gang|crew|team|player)(?: name)?(?= [-–]| (?:is|are) called)|(?:gang|crew|team) name(?= is))"
    r" (?:[-–] |is |are )?(?:called )?(?:(?-i:the) )?(.+)",
    re.I | re.S,
)
_UNIT = re.compile(r" (?:days?|cans?|tins?|boxes|left)$", re.I)
_WITH_DASH = re.compile(r"(.{1,30}?) [-–—] (.+)")
_DASHED = (*TRAITS, SKILLS)
_WITH_PLAYER = re.compile(r"(.+?)\s*[(,–—-]?\s*\b(?:played by|run by|player:)\s*([^()]+)\)?", re.I)
_WITH_NAME = re.compile(r"([^()]+?)(?: \(([^\W\d]+(?: [^\W\d]+\.?)?)\)| [-–—] ([^\W\d]+))")  # “Dockers (Kim)”
_WITH_ASIDE = re.compile(r"(.+?)(?: [-–—] | \()(.+)")
_OF_A_ROSTER = re.compile(r"\W+(?:gang |crew )?(?:roster|list|sheet)\b.*", re.I)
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
    if len(title) > limits.NAME:
        return title, ""
    if found := _WITH_PLAYER.fullmatch(title):
        return found[1], found[2]
    found = _WITH_NAME.fullmatch(title)
    player = found[2] or found[3] if found else ""
    is_name = player[:1].isupper() and not label_of(player) and could_name_gang(player)
    return (found[1], player) if found and is_name else (title, "")


def without_roster(title: str) -> str:
    """“Dockers roster” and “Dockers - after game 2” are “Dockers”."""
    name = _OF_A_ROSTER.sub("", title[: limits.NAME])
    if (found := _WITH_ASIDE.fullmatch(name)) and _is_occasion(found[2]) and not gang_and_player(name)[1]:
        name = found[1]
    return name if could_name_gang(name) and not is_generic(name) else title


def could_name_gang(title: str) -> bool:
    """It is no sentence, and is not about the league or the sheet itself."""
    return not _is_occasion(title) and not is_sentence(title)


def _is_occasion(text: str) -> bool:
    return any(is_a("occasions", word) or re.fullmatch(r"20\d\d", word) for word in re.findall(r"\w+", text))


def is_sentence(text: str) -> bool:
    parts = text.split()
    small = sum(part.islower() and not is_a("name_particles", part) for part in parts[1:])
    has_figure = any(part[0].isdigit() for part in parts)
    return ": " in text or text[:1] in "*(" or len(parts) > 5 or (len(parts) > 2 and (small > 1 or has_figure))


def split_label(text: str) -> tuple[str, str] | None:
    if found := _IN_ONE_CELL.fullmatch(text):
        return found[1] or found[3], found[2] or found[4]
    # Names have dashes after them too, so there the label must be known.
    pair = split_at_dash(text)
    return pair if pair and (label_of(pair[0]) in LISTS or field_of(pair[0]) in _DASHED) else None


def split_at_dash(text: str) -> tuple[str, str] | None:
    found = _WITH_DASH.fullmatch(text)
    return (found[1], found[2]) if found else None


def label_and_value(texts: list[str]) -> tuple[str, str]:
    """From the first cell, or the first two."""
    first, second, *_ = [*texts, "", ""]
    return split_label(first) or (first, second)


def amount_in(text: str) -> int | None:
    return 0 if is_nothing(text) else whole_number(_UNIT.sub("", text))


@cache
def _labels() -> dict[str, str]:
    return {stem(word): kind for kind, words in spellings().labels.items() for word in words}


@cache
def _groups() -> set[str]:
    return set(map(bare, spellings().labels["people"]))
