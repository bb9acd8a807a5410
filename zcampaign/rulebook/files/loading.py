"""Loading a whole rules pack, such as the one that ships."""

from functools import cache
from pathlib import Path
from typing import Any

from zcampaign.errors import Refusal
from zcampaign.rulebook.checking.checks import check
from zcampaign.rulebook.files.shapes import read_rules_pack
from zcampaign.rulebook.files.shipped_data import DATA as DATA
from zcampaign.rulebook.files.shipped_data import naming_file, read_toml
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.pack import FORMAT, RulesPack
from zcampaign.rulebook.rules import Rules


@cache
def survival_rules() -> Rules:
    """The survival campaign as it ships, with no house rules."""
    return Rules(load_rules_pack(DATA / "packs" / "survival.toml"), HouseRules())


def load_rules_pack(path: Path) -> RulesPack:
    sections = read_toml(path)
    with naming_file(path):
        return whole_rules_pack(sections)


def whole_rules_pack(sections: dict[str, Any]) -> RulesPack:
    check_format(sections.get("about"))
    pack = read_rules_pack(sections)
    check(Rules(pack, HouseRules()))
    return pack


def check_format(head: object) -> None:
    if isinstance(head, dict) and isinstance(head.get("format"), int) and head["format"] > FORMAT:
        raise Refusal("it was made for a newer zcampaign. Update the app to use it.")
