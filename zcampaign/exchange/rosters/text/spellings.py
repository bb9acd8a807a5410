"""The other ways of writing things that spellings.toml lists, and the signs for nothing, yes and ditto."""

from functools import cache, lru_cache

import msgspec

from zcampaign.exchange.rosters.text.plain import folded
from zcampaign.rulebook.files.loading import DATA


class Spellings(msgspec.Struct, frozen=True):
    signs: dict[str, frozenset[str]]
    labels: dict[str, list[str]]
    fates: dict[str, frozenset[str]]
    usual: dict[str, str]
    years: dict[str, int]
    columns: dict[str, list[str]]
    headings: dict[str, list[str]]
    words: dict[str, list[str]]


@cache
def spellings() -> Spellings:
    return msgspec.toml.decode((DATA / "spellings.toml").read_bytes(), type=Spellings)


@lru_cache(maxsize=20_000)
def is_nothing(text: str) -> bool:
    word = folded(text).strip("()<>[]-–—.! ").replace(".", "")
    return not text.strip("-–—−_.?/*~ ") or word in spellings().signs["nothing"]


def is_yes(text: str) -> bool:
    return folded(text) in spellings().signs["yes"]


def is_ditto(text: str) -> bool:
    return folded(text) in spellings().signs["ditto"]
