"""The gazette's phrasings, and a pen that takes them in turn."""

from collections.abc import Mapping
from functools import cache
from string import Formatter
from typing import Literal
from zlib import crc32

import msgspec

from zcampaign import words
from zcampaign.rulebook.files.shipped_data import DATA

Form = Literal["line", "headline", "lead"]
_SMALL = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_MOST_NAMED = 7


class Kind(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A kind of fact. Its first line is the plainest, and needs only the blanks that such a fact always has."""

    weight: int = 0
    icon: str = "truck"
    line: tuple[str, ...] = ()  # in a gang's paragraph
    headline: tuple[str, ...] = ()
    lead: tuple[str, ...] = ()


@cache
def kinds() -> dict[str, Kind]:
    """In the order in which a gang's paragraph tells them."""
    found: dict[str, Kind] = {}
    for name in ("gangs", "people", "convoy"):
        found |= msgspec.toml.decode((DATA / "gazette" / f"{name}.toml").read_bytes(), type=dict[str, Kind])
    return found


class Pen:
    """Of the phrasings that fit, it takes the one that has waited longest."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._queues: dict[tuple[str, Form], list[str]] = {}

    def copy(self) -> "Pen":
        pen = Pen(self._seed)
        pen._queues = {key: list(queue) for key, queue in self._queues.items()}
        return pen

    def write(self, kind: str, form: Form, blanks: Mapping[str, str]) -> str:
        """If none fits, as when a club's own story leaves a text empty, it uses the plainest."""
        ways: tuple[str, ...] = getattr(kinds()[kind], form)
        if not (queue := self._queues.get((kind, form))):
            start = crc32(f"{self._seed} {kind} {form}".encode()) % len(ways) if self._seed else 0
            queue = self._queues[kind, form] = [*ways[start:], *ways[:start]]
        way = next((way for way in queue if _fits(way, blanks, form)), ways[0])
        queue.remove(way)
        queue.append(way)
        return fill(way, blanks).strip()


def fill(way: str, blanks: Mapping[str, str]) -> str:
    """A blank that is written with a capital gives its value one. What is put in is never read for blanks."""
    return "".join(
        text + ("" if not name else words.capital(blanks[name.lower()]) if name[0].isupper() else blanks[name])
        for text, name in _parts(way)
    )


def _fits(way: str, blanks: Mapping[str, str], form: Form) -> bool:
    """Every blank has a value, and no sentence starts with a numeral."""
    needed, opening = _blanks_in(way)
    if not all(map(blanks.get, needed)):
        return False
    return form == "headline" or not any(blanks[name][0].isdigit() for name in opening)


@cache
def _blanks_in(way: str) -> tuple[list[str], list[str]]:
    """All of them, and those that start a sentence."""
    names = [name for _, name in _parts(way) if name]
    return [name.lower() for name in names], [name.lower() for name in names if name[0].isupper()]


@cache
def _parts(way: str) -> tuple[tuple[str, str | None], ...]:
    return tuple((text, name) for text, name, _, _ in Formatter().parse(way))


def number(count: int) -> str:
    return _SMALL[count] if 0 <= count < len(_SMALL) else str(count)


def spelt(count: int, one: str, many: str = "") -> str:
    """“three zombies”, “14 zombies”."""
    return f"{number(count)} {one if count == 1 else many or one + 's'}"


def nth(count: int) -> str:
    return _ORDINALS[count - 1] if count <= len(_ORDINALS) else words.ordinal(count)


def nths(count: int) -> dict[str, str]:
    """The blanks {nth} and {a_nth}: “eighth” and “an eighth”."""
    word = nth(count)
    return {"nth": word, "a_nth": f"{'an' if word.startswith(('e', '8', '11t', '18t')) else 'a'} {word}"}


def possessive(name: str) -> str:
    return f"{name}’" if name.endswith("s") else f"{name}’s"


def some_of(names: list[str], others: str) -> str:
    """A list that stays short."""
    if len(names) > _MOST_NAMED:
        names = [*names[: _MOST_NAMED - 2], f"{number(len(names) - _MOST_NAMED + 2)} {others}"]
    return words.listed(names)


def clauses(parts: list[str]) -> str:
    """Joined so that a list inside one does not run into the next."""
    *first, last = parts
    mark = "; " if len(parts) > 2 and any(" and " in part for part in parts) else ", "
    return mark.join([*first, f"and {last}"]) if first else last
