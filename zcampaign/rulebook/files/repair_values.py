"""Corrects the spelling of hand-typed keys and values. What makes no sense is left for the checks to refuse."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

from msgspec import inspect

from zcampaign import words
from zcampaign.errors import Refusal
from zcampaign.rulebook.files.repair_text import DASHES, INVISIBLE
from zcampaign.rulebook.house import GIVABLE
from zcampaign.rulebook.pack import RulesPack

_SIGNS = str.maketrans(dict.fromkeys(DASHES, "-") | dict.fromkeys(INVISIBLE, ""))
_AMERICAN = {"color": "colour", "armor": "armour", "gray": "grey"}
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_DICE = ("on", "count", "times", "ammo", "die")
_NESTED = (inspect.StructType, inspect.VarTupleType)
# The fields that hold ids, and the sections that those come from.
_REFERS_TO = {
    "id": GIVABLE,
    "ammo": ("items",),
    "fitted": ("items",),
    "fired_from": ("items",),
    "among": ("choices",),
    "noise": ("noises",),
    "finds": ("tables",),
    "family": ("tables",),
    "fits": ("backgrounds",),
    "type": ("buildings",),
    "switched_on": ("switches",),
}

type_of = cache(inspect.type_info)


def folded(text: str) -> str:
    """The text without its case, spacing or punctuation, for comparing."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def known_word(text: str, known: Iterable[str]) -> str:
    """The known word that the text stands for, or else the text itself."""
    key = folded(text)
    return next((word for word in known if word and folded(word) == _AMERICAN.get(key, key)), text)


def plain_signs(text: str) -> str:
    """For dice and numbers, in which any dash is a minus."""
    return " ".join(text.translate(_SIGNS).split())


def rekeyed(pairs: Iterable[tuple[str, Any]], respell: Callable[[str], str] = str) -> dict[str, Any]:
    """A dict with each key respelt. It refuses two keys that come out the same."""
    table: dict[str, Any] = {}
    for typed, value in pairs:
        if (key := respell(typed)) in table:
            raise Refusal(f"“{key}” is given twice in one place, the second time as “{typed}”. Keep one.")
        table[key] = value
    return table


def coerced(value: Any, shape: inspect.Type, field: str = "") -> Any:
    """The value as the type expects it: "yes" for true, one thing for a list of one, and so on."""
    match shape, value:
        case inspect.StructType(), dict():
            shapes = {each.encode_name: each.type for each in shape.fields}
            fields = rekeyed(value.items(), lambda key: key if key in shapes else known_word(key, shapes))
            return {key: coerced(each, shapes[key], key) if key in shapes else each for key, each in fields.items()}
        case inspect.DictType(), dict():
            entries = rekeyed(value.items(), lambda key: coerced(key, shape.key_type))
            return {key: coerced(each, shape.value_type) for key, each in entries.items()}
        case inspect.VarTupleType() | inspect.ListType(), list():
            return [coerced(each, shape.item_type) for each in value]
        case inspect.VarTupleType() | inspect.ListType(), str() | dict() if value:
            return [coerced(value, shape.item_type)]
        case inspect.UnionType(), dict() | list():
            return coerced(value, next((each for each in shape.types if isinstance(each, _NESTED)), inspect.AnyType()))
        case inspect.LiteralType(), str():
            return known_word(value, map(str, shape.values))
        case inspect.BoolType(), str():
            return _TRUTHS.get(folded(value), value)
        case inspect.IntType(), str() if number := re.fullmatch(r"([+-]?) ?(\d{1,18})", plain_signs(value)):
            return int(number[1] + number[2])
        case inspect.StrType(), int() if not isinstance(value, bool):
            return str(value)
        case inspect.StrType(), str() if field == "colour":
            return known_word(value.strip().lower(), ["grey"])
        case inspect.StrType(), str() if field in _DICE:
            return plain_signs(value)
    return value


class IdFinder:
    """Finds an entry by its id however spelt, or else by its name. `added` holds the file's own entries, by section."""

    def __init__(self, pack: RulesPack, added: Mapping[str, Any] | None = None) -> None:
        self._exact: set[tuple[str, str]] = set()
        self._by_id: dict[tuple[str, str], set[str]] = {}
        self._by_name: dict[tuple[str, str], set[str]] = {}
        for section in (*GIVABLE, "noises", "reminders", "switches"):
            for id, entry in getattr(pack, section).items():
                self._enter(section, id, entry.name, getattr(entry, "plural", ""))
            entries = (added or {}).get(section)
            for id, entry in entries.items() if isinstance(entries, dict) else ():
                if isinstance(entry, dict):
                    self._enter(section, id, entry.get("name"), entry.get("plural"))

    def _enter(self, section: str, id: str, *names: object) -> None:
        self._exact.add((section, id))
        self._by_id.setdefault((section, folded(id)), set()).add(id)
        for name in names:
            if isinstance(name, str):
                self._by_name.setdefault((section, folded(name)), set()).add(id)

    def find(self, text: str, *sections: str) -> str:
        """The id that it stands for, or else the text itself."""
        if not (key := folded(text)) or any((section, text) in self._exact for section in sections):
            return text
        for index in (self._by_id, self._by_name):
            ids = sorted({id for section in sections for id in index.get((section, key), ())})
            if len(ids) > 1:
                choices = words.listed((f"“{id}”" for id in ids), "or")
                raise Refusal(f"“{text}” could be {choices}. Write which.")
            if ids:
                return ids[0]
        return text

    def resolved(self, data: Any, field: str = "", depth: int = 10) -> Any:
        """An entry with ids in all its references. No valid entry goes deeper than `depth`."""
        if isinstance(data, str) and field in _REFERS_TO:
            return self.find(data, *_REFERS_TO[field])
        if isinstance(data, list) and depth:
            return [self.resolved(each, field, depth - 1) for each in data]
        if isinstance(data, dict) and depth:
            # A weapon's ammo is an id, but a gain's is dice.
            return {
                key: each if key == "ammo" and "id" in data else self.resolved(each, key, depth - 1)
                for key, each in data.items()
            }
        return data
