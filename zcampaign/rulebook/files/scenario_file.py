"""A scenario and the chapters that follow it, as one file to hand over."""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from zcampaign import limits
from zcampaign.errors import Refusal
from zcampaign.reading import check_size
from zcampaign.rulebook.files.repair_text import quoted_line, read_repaired
from zcampaign.rulebook.files.repair_values import IdFinder, coerced, rekeyed, type_of
from zcampaign.rulebook.files.shapes import WrongShape, shaped
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario import Draft, checked
from zcampaign.rulebook.scenario_facts import SecretFact
from zcampaign.rulebook.scenario_gains import at
from zcampaign.writing import write_file

SUFFIX = ".zscenario"
FORMAT = 2
# By the start of json's message.
_FIXES = {
    ("Invalid control",): "Text must end with a quote, on the line where it starts. Write a new line in it as \\n.",
    ("Invalid \\",): "Inside quotes, write a backslash twice.",
    ("Expecting ','",): 'A comma or a bracket is missing before it, or a quote inside text is not written \\".',
    ("Extra data",): "Remove what follows the last }.",
}
_USUAL_FIX = "Names and text go in double quotes, and nothing else can stand in the file."


class _Head(Struct):
    zcampaign_scenario: int  # the format


class _Chapter(Struct, forbid_unknown_fields=True):
    scenario: Draft
    sealed_facts: bytes = b""  # JSON writes bytes as Base64, which nobody reads by accident


class _Sealed(Struct):
    facts: tuple[SecretFact, ...]


class _File(_Head, forbid_unknown_fields=True):
    chapters: list[_Chapter]


def save_story(path: Path, chapters: Sequence[Draft]) -> None:
    _check_length(chapters)
    sealed = [_Chapter(replace(draft, facts=None), msgspec.json.encode(draft.facts or ())) for draft in chapters]
    written = msgspec.json.format(msgspec.json.encode(_File(FORMAT, sealed)), indent=2) + b"\n"
    check_size(path, len(written))
    write_file(path, written)


def load_story(path: Path, rules: Rules, remarked: Callable[[str], object] | None = None) -> tuple[Draft, ...]:
    """`remarked` is given what the user should know of how the file was read, if anything."""
    text, remark = read_repaired(path, "a scenario file")
    chapters = _chapters(text, path.name, rules)
    try:
        _check_length(chapters)
        story = []
        for number, chapter in enumerate(chapters, 1):
            with at(f"Chapter {number}") if len(chapters) > 1 else nullcontext():
                story.append(checked(rules, replace(chapter.scenario, facts=_facts(chapter))))
    except Refusal as refusal:
        raise Refusal(f"{path.name} cannot be used. {refusal}") from None
    if remark and remarked:
        remarked(remark)
    return tuple(story)


def _chapters(text: str, name: str, rules: Rules) -> list[_Chapter]:
    if not re.search("""["']zcampaign.?scenario["']""", text, re.IGNORECASE):
        raise Refusal(f"{name} is not a scenario file. Those end in {SUFFIX}, and are saved by zcampaign.")
    try:
        data = coerced(json.loads(text, object_pairs_hook=_object), type_of(_File))
        # Before anything else, since a newer file may hold what this version would call a mistake.
        if shaped(data, _Head, "").zcampaign_scenario <= FORMAT:
            return shaped(IdFinder(rules.pack).resolved(data), _File, "").chapters
    except json.JSONDecodeError as error:
        raise Refusal(f"{name} is damaged {_where_and_fix(error)}") from None
    except Refusal as refusal:
        raise Refusal(f"{name} is damaged: {refusal} Put that right, or ask its author for another.") from None
    except (RecursionError, ValueError):
        raise Refusal(f"{name} is damaged. Ask its author for another.") from None
    raise Refusal(f"{name} was made by a newer zcampaign. Update the app to load it.")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A key whose value is null counts as left out."""
    return rekeyed((key, value) for key, value in pairs if value is not None)


def _where_and_fix(error: json.JSONDecodeError) -> str:
    if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
        return f"at line {error.lineno}: it ends too soon. Ask its author for the whole file."
    has_open_facts = re.search(r"(?<![\w-])facts\W?\s*:", error.doc, re.IGNORECASE)
    shown = "" if has_open_facts else f", {quoted_line(error.doc, error.lineno)}"
    fix = next((fix for starts, fix in _FIXES.items() if error.msg.startswith(starts)), _USUAL_FIX)
    return f"at line {error.lineno}{shown}. {fix}"


def _facts(chapter: _Chapter) -> tuple[SecretFact, ...]:
    """The sealed ones, and any that were typed into the file."""
    try:
        sealed = shaped({"facts": msgspec.json.decode(chapter.sealed_facts or b"[]")}, _Sealed, "").facts
    except WrongShape as fault:
        raise Refusal(f"Its sealed facts are damaged: {fault} Ask its author for another.") from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise Refusal("Its sealed facts are damaged. Ask its author for another.") from None
    return (*sealed, *(fact for fact in chapter.scenario.facts or () if fact not in sealed))


def _check_length(chapters: Sequence[object]) -> None:
    limits.check_number(len(chapters), "The number of chapters in a file", limits.CHAPTERS, 1)
