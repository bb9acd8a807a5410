"""From a word as somebody typed it to the entry of the rules that it means."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches

import msgspec

from zcampaign import words
from zcampaign.errors import Refusal
from zcampaign.exchange.rosters.choices import IGNORE, OWN_ITEM
from zcampaign.exchange.rosters.reading import Word
from zcampaign.exchange.rosters.text.lists import at_joints
from zcampaign.exchange.rosters.text.plain import folded, key, quoted, some, unquoted
from zcampaign.exchange.rosters.text.spellings import is_nothing, spellings
from zcampaign.rulebook.pack import Item, Trait
from zcampaign.rulebook.rules import Rules

_NOT_PLAIN = re.compile(r"[,;|/&()•\[\]]| [-–] |\+.|\D\+|\b(?:and|with)\b|^\d|\d$", re.IGNORECASE)
_COMPARED = 60  # letters, in looking for the nearest word
_NEAR = 0.65
_NO_BACKGROUND = "no-background"


class Unclear(Refusal):
    """A word that the rules do not have, or that has several meanings."""

    def __init__(self, message: str, word: str, text: str) -> None:
        super().__init__(message)
        self.word, self.text = word, text  # its key, and as it was typed


class Vocabulary:
    """The words for one section of the rules. `said` is what a player has said that unclear words mean."""

    def __init__(self, rules: Rules, section: str, what: str, said: Mapping[str, str] = {}) -> None:
        self._what, self._said = what, said
        self.unclear: dict[str, Word] = {}  # those met so far, by key
        self._meanings: dict[str, list[str]] = {}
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
        if text not in self._meanings:
            self._meanings[text] = self._look_up(unquoted(text))
        return self._meanings[text]

    def _look_up(self, text: str) -> list[str]:
        # “rifle + scope” is two things, even to a club that has a “rifle scope”.
        loose = self._loose.get(key(text))
        spelt = self._exact.get(folded(text)) or (loose if loose and len(at_joints(text)) == 1 else None)
        ids = spelt or self._other.get(key(text)) or []
        if text in ids:
            return [text]
        return [id for id in ids if not self.entries[id].retired] or ids

    def find(self, text: str) -> str | None:
        """The one entry that it means, if any. A word with several meanings must have been settled."""
        ids = self.meanings(text)
        return self.need(text) if len(ids) > 1 else ids[0] if ids else None

    def need(self, text: str) -> str:
        """The entry that it means, or IGNORE if a player has said so."""
        ids = self.meanings(text)
        if len(ids) == 1:
            return ids[0]
        word = self.note_use(text)
        if word.meaning:
            return word.meaning
        if ids:
            cause = f"could be {words.listed(dict.fromkeys(map(self.written, ids)), 'or')}. Say which."
            raise Unclear(f"{quoted(text)} {cause}", word.key, text)
        raise Unclear(f"there is no {self._what} called {quoted(text)}. {self._advice(text)}", word.key, text)

    def note_use(self, text: str, *, can_be_own: bool = False) -> Word:
        """Counts one more use of an unclear word."""
        word_key = f"{self._what}:{folded(text)}"
        word = self.unclear.get(word_key) or self._new_word(word_key, text, can_be_own)
        self.unclear[word_key] = msgspec.structs.replace(word, uses=word.uses + 1)
        return word

    def nearest(self, text: str, likeness: float) -> str:
        """The id of the entry that is spelt most like it, if any is near enough."""
        known = self._other | self._loose
        close = get_close_matches(key(text)[:_COMPARED], known, n=1, cutoff=likeness)
        return known[close[0]][0] if close else ""

    def _new_word(self, word_key: str, text: str, can_be_own: bool) -> Word:
        ids = self.meanings(text) or dict.fromkeys(filter(None, [self.nearest(text, _NEAR), *self.entries]))
        options = {OWN_ITEM: "The club’s own item"} if can_be_own else {}
        options |= {id: words.capital(self.entries[id].name) for id in ids} | {IGNORE: "Nothing: leave it out"}
        said = self._said.get(word_key) or self._said.get(folded(text), "")
        if said not in options:  # the command line gives a name, not an id
            said = next(iter(self.meanings(said)), "") if said else ""
        meaning = said or (OWN_ITEM if can_be_own else "")
        return Word(word_key, text, self._what, 0, tuple(options.items()), meaning, is_chosen=bool(said))

    def _advice(self, text: str) -> str:
        """Never “No trade”, which would lose what the player wrote."""
        offered = [id for id, entry in self.entries.items() if not entry.retired and id != _NO_BACKGROUND]
        if (near := self.nearest(text, _NEAR)) in offered:
            return f"The nearest is “{self.entries[near].name}”."
        return f"The rules have {some([self.entries[id].name for id in offered], 12)}."

    def written(self, id: str) -> str:
        """Its name, or its id where the name would be read as another entry's."""
        name = words.capital(" ".join(self.entries[id].name.split()))
        return name if self.meanings(name) == [id] and not {"“", "”"} & set(name) else id

    def listed(self, id: str) -> str:
        """As written, and in quotes if it would not be read as one thing in a list."""
        name = self.written(id)
        return f"“{name}”" if _NOT_PLAIN.search(name) or is_nothing(name) else name


def _enter(index: dict[str, list[str]], keys: Iterable[str], id: str) -> None:
    for each in filter(None, keys):
        if id not in index.setdefault(each, []):
            index[each].append(id)
