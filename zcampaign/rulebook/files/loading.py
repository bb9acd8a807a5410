"""Reading packs from TOML."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

import zcampaign_data
from zcampaign.errors import Refusal
from zcampaign.reading import read_file
from zcampaign.rulebook.checking.checks import check
from zcampaign.rulebook.files.shapes import read_rules_pack
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.pack import FORMAT, RulesPack
from zcampaign.rulebook.rules import Rules

DATA = Path(zcampaign_data.__file__).parent


@cache
def survival_rules() -> Rules:
    """The survival campaign as it ships, with no house rules."""
    return Rules(load_rules_pack(DATA / "packs" / "survival.toml"), HouseRules())


def load_rules_pack(path: Path) -> RulesPack:
    sections = read_toml(path)
    with naming(path):
        return whole_rules_pack(sections)


def whole_rules_pack(sections: dict[str, Any]) -> RulesPack:
    check_format(sections.get("about"))
    pack = read_rules_pack(sections)
    check(Rules(pack, HouseRules()))
    return pack


def check_format(head: object) -> None:
    if isinstance(head, dict) and isinstance(head.get("format"), int) and head["format"] > FORMAT:
        raise Refusal("it was made for a newer zcampaign. Update the app to use it.")


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Puts the file's name before any refusal."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{path.name}: {refusal}") from None


def read_toml(path: Path) -> dict[str, Any]:
    """For the files that ship with the app. A club's own are read by house_rules_file.py."""
    try:
        return msgspec.toml.decode(read_file(path), type=dict[str, Any])
    except (msgspec.DecodeError, ValueError) as error:
        raise Refusal(f"{path.name} is not valid TOML: {error}.") from None
