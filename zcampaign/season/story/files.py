"""Story files: the three that ship, and a club's own."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from zcampaign import limits, words
from zcampaign.errors import Refusal
from zcampaign.reading import check_size
from zcampaign.rulebook.files.repair_text import read_repaired
from zcampaign.rulebook.files.repair_toml import parse_toml
from zcampaign.rulebook.files.repair_values import IdFinder, coerced, known_word, type_of
from zcampaign.rulebook.files.shapes import shaped
from zcampaign.rulebook.files.shipped_data import DATA, naming_file, read_toml
from zcampaign.rulebook.rules import Rules
from zcampaign.season.story.checks import check_story
from zcampaign.season.story.shape import FORMAT, About, Story

SHIPPED = ("batch-nine", "last-ferry", "open-all-year")
# The keys whose values name things in the rules. Any other id is the story's own.
_OF_THE_RULES = ("loot", "cache", "reward", "gains", "cost", "give", "get", "type", "noise")


@cache
def shipped_story(id: str) -> Story:
    if id not in SHIPPED:
        raise Refusal(f"There is no story called “{id[:40]}”. Name {words.listed(SHIPPED, 'or')}, or a story file.")
    return shaped(read_toml(DATA / "stories" / f"{id}.toml"), Story, id)


@cache
def shipped_about(id: str) -> About:
    """Only the head of its file is parsed, so that the New dialog opens at once."""
    head = (DATA / "stories" / f"{id}.toml").read_text("utf-8").partition("\n[opening]")[0]
    return shaped(parse_toml(head, id)["story"], About, id)


def is_story_file(text: str) -> bool:
    """As opposed to a rules pack, which is TOML too."""
    return re.search(r"""^\s*\[+\s*["']?(story|opening|acts|clues|finale)\b""", text, re.I | re.M) is not None


def find_story(name: str, rules: Rules) -> Story:
    """A story that ships, or else a file."""
    id = known_word(name, SHIPPED)
    is_path = id not in SHIPPED and (re.search(r"[./\\]", name) or name in map(str, Path().iterdir()))
    return load_story_file(Path(name), rules)[0] if is_path else shipped_story(id)


def load_story_file(path: Path, rules: Rules) -> tuple[Story, str]:
    """The story, and what the user should know of how the file was read, if anything."""
    text, remark = read_repaired(path, "a story file")
    check_size(path, len(text), limits.STORY_BYTES)
    typed = parse_toml(text, path.name)
    with naming_file(path):
        data = coerced(typed, type_of(Story))
        if not isinstance(head := data.get("story"), dict):
            raise Refusal("it is not a story file. One starts with [story].")
        if isinstance(head.get("format"), int) and head["format"] > FORMAT:
            raise Refusal("it was made for a newer zcampaign. Update the app to use it.")
        story = shaped(_with_ids(data, IdFinder(rules.pack)), Story, "")
        check_story(rules, story)
    return story, remark


def _with_ids(data: Any, ids: IdFinder, key: str = "", depth: int = 12) -> Any:
    """Things can be named as the rules screen names them: “Med-packs” for med-pack."""
    if key in _OF_THE_RULES:
        return ids.resolved(data, key)
    if key == "icon" and isinstance(data, str):
        return "-".join(data.lower().split())
    if key in ("item", "weapon") and isinstance(data, str):
        return ids.find(data, "items")
    if isinstance(data, list) and depth:
        return [_with_ids(each, ids, key, depth - 1) for each in data]
    if isinstance(data, dict) and depth:
        return {name: _with_ids(each, ids, name, depth - 1) for name, each in data.items()}
    return data
