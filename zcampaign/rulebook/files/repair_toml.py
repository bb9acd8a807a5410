"""Parses a hand-typed rules pack, and corrects the spelling of its sections and ids."""

import re
import tomllib
from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec import structs

from zcampaign.errors import Refusal
from zcampaign.rulebook import parts
from zcampaign.rulebook.files.repair_text import quoted_line
from zcampaign.rulebook.files.repair_values import IdFinder, coerced, folded, known_word, plain_signs, rekeyed, type_of
from zcampaign.rulebook.files.shapes import entry_types, shaped
from zcampaign.rulebook.house import Grid
from zcampaign.rulebook.pack import FORMAT, Entry, RulesPack, Signed, Stat, Text

HEAD = "house-rules"


class Head(Entry, frozen=True):
    name: Text = ""
    format: int = FORMAT
    switched_on: tuple[str, ...] = ()


PROFILE_SECTIONS: dict[str, Any] = {
    "profiles": dict[str, dict[Stat, Signed]],
    "columns": dict[Grid, tuple[str, ...]],
    "figures": dict[str, dict[str, str]],
}
_SECTIONS = {HEAD: Head} | PROFILE_SECTIONS | {field.name: field.type for field in structs.fields(RulesPack)}

# By the start of tomllib's message.
_FIXES = {
    ("Cannot overwrite", "Cannot declare", "Duplicate"): "This is given twice. Keep one.",
    ("Illegal character", "Unterminated"): "Text must end with a quote, on the line where it starts.",
    ("Unescaped", "Invalid hex"): "Inside quotes, write a backslash twice.",
    ("Invalid value", "Expected newline"): 'Text and dice go in quotes, as in die = "D6". A quote inside them is \\".',
    ("Unclosed", "Invalid initial"): "Put text in quotes and commas between the parts, and keep each { } on one line.",
    ("Expected ']",): "A heading is [section.id], with hyphens for spaces.",
}
_USUAL_FIX = "A line is a [heading] or key = value, with no space in the key. Put # before any other words."


def parse_toml(text: str, name: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        at = re.search(r"at line (\d+), column \d+\)$", str(error))
        line = int(at[1]) if at else text.rstrip().count("\n") + 1
        fix = next((fix for starts, fix in _FIXES.items() if str(error).startswith(starts)), _USUAL_FIX)
        fix = fix if at else "The file ends too soon: a quote or a bracket is still open, or a value is missing."
        raise Refusal(f"{name} is not valid TOML at line {line}, {quoted_line(text, line)}. {fix}") from None
    except (RecursionError, ValueError):
        raise Refusal(f"{name} is not valid TOML: it has too many brackets, or too long a number.") from None


def with_keys_respelt(typed: dict[str, Any]) -> dict[str, Any]:
    """Corrects all that can be corrected without knowing the rules."""
    sections = {}
    for section, entries in rekeyed(_with_parts(typed), lambda key: known_word(key, _SECTIONS)).items():
        if parts.is_part(section):
            shape = parts.shape_of(section)
            entries = coerced(entries, type_of(shape if parts.holds_figures(section) else dict[str, shape]))  # type: ignore[valid-type]
        if section in entry_types() and isinstance(entries, dict):
            entries = rekeyed(_dotted(entries, entry_types()[section].__struct_fields__))
        sections[section] = coerced(entries, type_of(_SECTIONS[section])) if section in _SECTIONS else entries
    if isinstance(numbers := sections.get("numbers"), dict):
        sections["numbers"] = {id: plain_signs(each) if isinstance(each, str) else each for id, each in numbers.items()}
    return sections


def with_ids_respelt(typed: dict[str, Any], shipped: RulesPack) -> dict[str, Any]:
    sections, shipped_ids = dict(typed), IdFinder(shipped)
    listings = [section for section in entry_types() if isinstance(typed.get(section), dict)]
    for section in listings:
        sections[section] = _under_shipped_ids(typed[section], section, shipped, shipped_ids)
    for section in filter(parts.is_part, typed):
        entries, known = shaped(typed[section], dict[str, Any], section), parts.entries_of_part(shipped, section, {})
        sections[section] = rekeyed(entries.items(), partial(_id_in_part, entries, known))
    ids = IdFinder(shipped, sections)
    for section in listings:
        sections[section] = {id: ids.resolved(entry) for id, entry in sections[section].items()}
    if HEAD in typed:
        sections[HEAD] = ids.resolved(typed[HEAD])
    for section in ("profiles", "figures"):
        if isinstance(typed.get(section), dict):
            sections[section] = rekeyed(typed[section].items(), lambda id: ids.find(id, "qualities", "items"))
    return sections


def _with_parts(typed: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """TOML reads the section [plug-in.part] as a table inside the plug-in's."""
    for key, entries in typed.items():
        plug_in = known_word(key, parts.plug_ins())
        if plug_in in parts.plug_ins():
            for part, each in shaped(entries, dict[str, Any], plug_in).items():
                yield known_word(f"{plug_in}.{part}", parts.declared(plug_in, "shapes")), each
        else:
            yield key, entries


def _id_in_part(entries: dict[str, Any], known: dict[str, Any], id: str) -> str:
    """An entry that has a name of its own keeps its id as typed."""
    return id if id in known or (isinstance(entries[id], dict) and "name" in entries[id]) else known_word(id, known)


def _dotted(entries: dict[str, Any], fields: tuple[str, ...], depth: int = 3) -> Iterator[tuple[str, Any]]:
    """Without quotes round its id, TOML reads [tables.find.garage] as a garage inside a table called find."""
    for id, entry in entries.items():
        parts = entry.items() if isinstance(entry, dict) and depth else ()
        if parts and all(isinstance(part, dict) and known_word(key, fields) not in fields for key, part in parts):
            yield from _dotted({f"{id}.{key}": part for key, part in parts}, fields, depth - 1)
        else:
            yield id, entry


def _under_shipped_ids(entries: dict[str, Any], section: str, shipped: RulesPack, ids: IdFinder) -> dict[str, Any]:
    """[items.Car] changes the car, unless it has a name of its own or stands beside [items.car]."""

    def meant(id: str) -> str:
        name = entries[id].get("name") if isinstance(entries[id], dict) else None
        if not isinstance(name, str):
            return ids.find(id, section)
        for known, entry in getattr(shipped, section).items():
            if known not in entries and folded(known) == folded(id) and folded(entry.name) == folded(name):
                return str(known)
        return id

    return rekeyed(entries.items(), meant)
