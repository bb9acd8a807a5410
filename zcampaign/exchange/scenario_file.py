"""A scenario and the chapters that follow it, as one file to hand over."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from zcampaign import limits
from zcampaign.campaign.state import State
from zcampaign.errors import Refusal
from zcampaign.play import scenarios
from zcampaign.reading import check_size, read_file
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario import Draft, checked
from zcampaign.writing import write_file

SUFFIX = ".zscenario"
FORMAT = 1


class _Head(Struct):
    zcampaign_scenario: int  # the format


class _Chapter(Struct, forbid_unknown_fields=True):
    scenario: Draft
    sealed_facts: bytes  # JSON writes bytes as Base64, which nobody reads by accident


class _File(_Head, forbid_unknown_fields=True):
    chapters: list[_Chapter]


def story_of(state: State, scenario_id: int) -> tuple[Draft, ...]:
    """With all their facts, so it is for saving and never for showing."""
    story = scenarios.story_from(state, scenario_id)
    for scenario in story:
        scenarios.check_all_showing(state, scenario)
    return tuple(scenarios.as_draft(state, scenario, with_facts=True) for scenario in story)


def save_story(path: Path, chapters: Sequence[Draft]) -> None:
    _check_length(chapters)
    sealed = [_Chapter(replace(draft, facts=None), msgspec.json.encode(draft.facts or ())) for draft in chapters]
    written = msgspec.json.format(msgspec.json.encode(_File(FORMAT, sealed)), indent=2) + b"\n"
    check_size(path, len(written))
    write_file(path, written)


def load_story(path: Path, rules: Rules) -> tuple[Draft, ...]:
    chapters = _read(path)
    try:
        _check_length(chapters)
        return tuple(checked(rules, replace(each.scenario, facts=_unseal(each))) for each in chapters)
    except Refusal as refusal:
        raise Refusal(f"{path.name} cannot be used. {refusal}") from None


def _read(path: Path) -> list[_Chapter]:
    written = read_file(path)
    if b'"zcampaign_scenario"' not in written:
        raise Refusal(f"{path.name} is not a scenario file. Those end in {SUFFIX}, and are saved by zcampaign.")
    try:
        text = written.decode("utf-8-sig")
        if msgspec.json.decode(text, type=_Head).zcampaign_scenario > FORMAT:
            raise Refusal(f"{path.name} was made by a newer zcampaign. Update the app to load it.")
        return msgspec.json.decode(text, type=_File).chapters
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal(f"{path.name} is damaged ({str(error)[: limits.NAME]}). Ask its author for another.") from None


def _unseal(chapter: _Chapter) -> tuple[str, ...]:
    try:
        return msgspec.json.decode(chapter.sealed_facts, type=tuple[str, ...])
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise Refusal("Its sealed facts are damaged. Ask its author for another.") from None


def _check_length(chapters: Sequence[object]) -> None:
    limits.check_number(len(chapters), "The number of chapters in a file", limits.CHAPTERS, 1)
