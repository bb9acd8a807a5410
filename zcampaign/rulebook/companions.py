"""Companions in the rules. Switching one on copies it into the campaign's rules pack, where it can be house-ruled."""

from collections.abc import Iterable
from typing import Any, TypeVar

from msgspec import structs

from zcampaign.errors import Refusal
from zcampaign.rulebook.files.companion_packs import about_of as about_of
from zcampaign.rulebook.files.companion_packs import available as available
from zcampaign.rulebook.files.companion_packs import is_companion as is_companion
from zcampaign.rulebook.files.companion_packs import news as news
from zcampaign.rulebook.files.companion_packs import owner_of as owner_of
from zcampaign.rulebook.files.companion_packs import owns as owns
from zcampaign.rulebook.files.companion_packs import package_of as package_of
from zcampaign.rulebook.files.companion_packs import shipped as shipped
from zcampaign.rulebook.files.companion_packs import shipped_ids as shipped_ids
from zcampaign.rulebook.files.shapes import shaped
from zcampaign.rulebook.house import HouseRules, with_tables
from zcampaign.rulebook.pack import RulesPack
from zcampaign.rulebook.rules import Rules

T = TypeVar("T")


def with_companion(pack: RulesPack, id: str) -> RulesPack:
    companion, tables = shipped(id)
    wounds, advances = pack.wounds | companion.wounds, pack.advances | companion.advances
    companions = pack.companions | {id: structs.replace(companion, wounds={}, advances={})}
    return structs.replace(pack, tables=pack.tables | tables, wounds=wounds, advances=advances, companions=companions)


def without_companion(pack: RulesPack, id: str) -> RulesPack:
    kept = {
        section: {each: entry for each, entry in getattr(pack, section).items() if not owns(id, each)}
        for section in ("tables", "wounds", "advances")
    }
    others = {each: companion for each, companion in pack.companions.items() if each != id}
    return structs.replace(pack, companions=others, **kept)


def section_icon(id: str, section: str) -> str:
    """For an article or an item of that companion. It is read as shipped, since a campaign's copy may be older."""
    about = about_of(id) if id in shipped_ids() else None
    return (about.icons.get(section, about.icon) if about else "") or "puzzle"


def check_on(rules: Rules, id: str) -> None:
    if id not in rules.pack.companions:
        where = " Switch it on under Rules, Companions." if is_companion(id) else ""
        raise Refusal(f"{about_of(id).name} is switched off.{where}")


def with_companions(rules: Rules, ids: Iterable[str]) -> Rules:
    pack = rules.shipped
    for id in ids:
        if id not in pack.companions:
            pack = with_companion(pack, id)
    return Rules(pack, rules.house)


def split_off_inactive(pack: RulesPack, house: HouseRules) -> tuple[HouseRules, dict[str, dict[str, Any]]]:
    """The house rules that can be played with this rules pack, and the changed tables of each companion that is off."""
    active: dict[str, Any] = {}
    inactive: dict[str, dict[str, Any]] = {}
    for id, table in house.changes.get("tables", {}).items():
        if (owner := owner_of(id)) and owner not in pack.companions:
            inactive.setdefault(owner, {})[id] = table
        else:
            active[id] = table
    return with_tables(house, active), inactive


def data_of(rules: Rules, id: str, part: str, shape: type[T]) -> T:
    """One part of a companion's own data, as house-ruled, in the shape that its code gives it. Refused while off."""
    check_on(rules, id)
    if (id, part) not in rules.companion_data:
        written = rules.pack.companions[id].data.get(part)
        if changes := rules.house.changes.get(f"{id}.{part}"):
            written = (written or {}) | changes
        rules.companion_data[id, part] = shaped(written, shape, f"{id}, {part}")
    data: T = rules.companion_data[id, part]
    return data
