"""Labels with their values, in one cell or two: “Player: Kim”, “Food | 12”."""

import re

from zcampaign.exchange.rosters import headings
from zcampaign.exchange.rosters.counts import counted, whole_number
from zcampaign.exchange.rosters.headings import GANG, PLAYER
from zcampaign.exchange.rosters.lexicon import Lexicon
from zcampaign.exchange.rosters.vocabulary import at_commas, is_nothing

_IN_ONE_CELL = re.compile(r"([^:=]{1,40}?) *[:=] *(\S.*)|(played by) (.+)", re.I | re.S)
_DECORATION = re.compile(r"^[-–—=*#_~>]{2,}\s*|^#\s+|\s*[-–—=*#_~<]{2,}$|\s*:$")


def undecorated(text: str) -> str:
    """“--- Dockers ---” is “Dockers”."""
    return _DECORATION.sub("", text) or text


def split_label(text: str) -> tuple[str, str] | None:
    found = _IN_ONE_CELL.fullmatch(text)
    return (found[1] or found[3], found[2] or found[4]) if found else None


def label_and_value(texts: list[str]) -> tuple[str, str]:
    """From the first cell, or the first two."""
    first, second, *_ = [*texts, "", ""]
    return split_label(first) or (first, second)


def amount_in(text: str) -> int | None:
    return 0 if is_nothing(text) else whole_number(text)


def is_labelled_value(lexicon: Lexicon, texts: list[str]) -> bool:
    """Whether a row starts with something that is said of a gang."""
    label, value = label_and_value(texts)
    if not value:
        found = counted(next(iter(at_commas(label)), "")) if len(label) < 200 else None
        return bool(found and lexicon.stock(found.thing))
    if lexicon.stock(label):
        return amount_in(value) is not None or lexicon.kit.is_known(value)
    if lexicon.stock(value) and whole_number(label) is not None and len(texts) == 2:
        return True
    is_list = headings.label_of(label) in ("stores", "vehicles", "other")
    return is_list or headings.field_of(label) in (GANG, PLAYER)
