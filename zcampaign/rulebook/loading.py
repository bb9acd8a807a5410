"""Reading packs from TOML."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

import zcampaign_data
from zcampaign.errors import Refusal
from zcampaign.reading import read_file
from zcampaign.rulebook.checks import check
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.pack import FORMAT, Pack
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.shapes import read_pack

DATA = Path(zcampaign_data.__file__).parent
# What a web page or a word processor leaves around an equals sign, where it is hard to see.
_PASTED = re.compile("\u00a0=|= ?[\u00a0“‘]")


@cache
def survival_rules() -> Rules:
    """The survival campaign as it ships, with no house rules."""
    return Rules(load_pack(DATA / "packs" / "survival.toml"), HouseRules())


def load_pack(path: Path) -> Pack:
    sections = read_toml(path)
    with naming(path):
        return whole_pack(sections)


def whole_pack(sections: dict[str, Any]) -> Pack:
    check_format(sections.get("about"))
    pack = read_pack(sections)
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
    try:
        text = read_file(path).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(f"{path.name} is not UTF-8 text. Save it as UTF-8 and try again.") from None
    try:
        return msgspec.toml.decode(text, type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError, ValueError) as error:
        pasted = " Curly quotes and no-break spaces must be typed as plain ones." if _PASTED.search(text) else ""
        raise Refusal(f"{path.name} is not valid TOML: {error}.{pasted}") from None
