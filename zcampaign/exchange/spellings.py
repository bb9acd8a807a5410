"""From a word as somebody typed it to the entry of the rules that it means."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache

import msgspec

from zcampaign import words
from zcampaign.errors import Refusal
from zcampaign.rulebook.loading import DATA
from zcampaign.rulebook.pack import Item, Trait
from zcampaign.rulebook.rules import Rules

_NOISE = re.compile(r"[^\w<>]|_")
# Brackets and quotes keep what is inside them together.
_WHOLE = r"\([^()]*\)|“[^“”]*”"
_COMMAS = re.compile(rf"{_WHOLE}|([,;|\n])")
_JOINTS = re.compile(rf"{_WHOLE}|([/+&]|(?<!\S)and(?!\S))", re.IGNORECASE)
_NOT_PLAIN = re.compile(r"[,;|/&()]|\+.|\D\+|\b(?:and|with)\b|^\d|\d$", re.IGNORECASE)
_SHOWN = 60


class Spellings(msgspec.Struct, frozen=True):
    nothing: list[str]
    usual: dict[str, str]
    years: dict[str, int]
    columns: dict[str, list[str]]
    words: dict[str, list[str]]


@cache
def spellings() -> Spellings:
    return msgspec.toml.decode((DATA / "spellings.toml").read_bytes(), type=Spellings)


def folded(text: str) -> str:
    """Whatever its case and spacing."""
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def key(text: str) -> str:
    """Whatever its punctuation too."""
    return _NOISE.sub("", unicodedata.normalize("NFKC", text).casefold())


def quoted(text: str) -> str:
    """For a message, which must stay one short line."""
    text = "".join(letter if letter.isprintable() else " " for letter in text[: _SHOWN + 1])
    return f"“{text[:_SHOWN]}…”" if len(text) > _SHOWN else f"“{text}”"


def is_nothing(text: str) -> bool:
    return not text.strip("-–—−.?/ ") or folded(text) in spellings().nothing


def at_commas(text: str) -> list[str]:
    return _split(text, _COMMAS)


def at_joints(text: str) -> list[str]:
    """At “and” and the signs for it, which may also stand inside a name."""
    return _split(text, _JOINTS)


def _split(text: str, pattern: re.Pattern[str]) -> list[str]:
    marked = pattern.sub(lambda found: "\0" if found[1] else found[0], text)
    return [" ".join(piece.split()) for piece in marked.split("\0") if not is_nothing(piece)]


class Vocabulary:
    """The words for one section of the rules."""

    def __init__(self, rules: Rules, section: str, what: str) -> None:
        self._what = what
        entries: Mapping[str, Item | Trait] = getattr(rules.pack, section)
        self.entries = {
            id: entry for id, entry in entries.items() if getattr(entry, "kind", "") not in ("survivor", "zombie")
        }
        shipped: Mapping[str, Item | Trait] = getattr(rules.shipped, section)
        others = spellings().words
        self._exact: dict[str, list[str]] = {}
        self._loose: dict[str, list[str]] = {}
        self._other: dict[str, list[str]] = {}
        for id, entry in self.entries.items():
            _enter(self._exact, [folded(entry.name)], id)
            _enter(self._loose, map(key, (entry.name, getattr(entry, "plural", ""))), id)
            _enter(self._other, map(key, (id, shipped.get(id, entry).name, *others.get(id, ()))), id)
        for choice in rules.pack.choices:
            for option in rules.options(choice):
                if option.id in self.entries:
                    _enter(self._other, map(key, (choice, rules.name(choice), *others.get(choice, ()))), option.id)

    def meanings(self, text: str) -> list[str]:
        text = unquoted(text)
        # “rifle + scope” is two things, even to a club that has a “rifle scope”.
        spelt = self._exact.get(folded(text)) or (len(at_joints(text)) == 1 and self._loose.get(key(text)))
        ids = spelt or self._other.get(key(text)) or []
        if text in ids:
            return [text]
        return [id for id in ids if not self.entries[id].retired] or ids

    def find(self, text: str) -> str | None:
        ids = self.meanings(text)
        if len(ids) > 1:
            names = words.listed(dict.fromkeys(self.written(id) for id in ids), "or")
            raise Refusal(f"{quoted(text)} could be {names}. Write which.")
        return ids[0] if ids else None

    def need(self, text: str) -> str:
        if id := self.find(text):
            return id
        raise Refusal(f"there is no {self._what} called {quoted(text)}. The nearest is “{self.nearest(text, 0)}”.")

    def nearest(self, text: str, likeness: float) -> str:
        known = self._other | self._loose
        close = get_close_matches(key(text)[:_SHOWN], known, n=1, cutoff=likeness)
        return self.entries[known[close[0]][0]].name if close else ""

    def written(self, id: str) -> str:
        """Its name, or its id where the name would be read as another entry's."""
        name = words.capital(" ".join(self.entries[id].name.split()))
        return name if self.meanings(name) == [id] and not {"“", "”"} & set(name) else id

    def listed(self, id: str) -> str:
        """As written, and in quotes if it would not be read as one thing in a list."""
        name = self.written(id)
        return f"“{name}”" if _NOT_PLAIN.search(name) or is_nothing(name) else name


def unquoted(text: str) -> str:
    return text[1:-1] if re.fullmatch("“[^“”]+”", text) else text


def _enter(index: dict[str, list[str]], keys: Iterable[str], id: str) -> None:
    for each in filter(None, keys):
        if id not in index.setdefault(each, []):
            index[each].append(id)
