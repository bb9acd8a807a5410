"""Companion packs. Switching one on copies it into the campaign's own pack, where the club can house-rule it."""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

from msgspec import structs

from zcampaign.errors import Refusal
from zcampaign.rulebook.files.loading import DATA, naming, read_toml
from zcampaign.rulebook.files.shapes import read_entries, shaped
from zcampaign.rulebook.house import HouseRules, with_tables
from zcampaign.rulebook.pack import About, Companion, Row, RulesPack, Table
from zcampaign.rulebook.rules import Rules

T = TypeVar("T")
_FOLDER = DATA / "companions"
_NEWS = "news.toml"


@cache
def available() -> dict[str, About]:
    """Reads only each pack's about.toml."""
    return {
        path.parent.name: shaped(read_toml(path)["about"], About, path.parent.name)
        for path in sorted(_FOLDER.glob("*/about.toml"))
    }


def owns(companion: str, entry: str) -> bool:
    return entry.startswith(f"{companion}.")


@cache
def shipped(id: str) -> tuple[Companion, dict[str, Table]]:
    """A pack is all the TOML files of its folder together, but for its news."""
    if id not in available():
        raise Refusal(f"There is no companion called “{id}”.")
    sections: dict[str, dict[str, Any]] = {}
    for path in sorted(path for path in (_FOLDER / id).glob("*.toml") if path.name != _NEWS):
        for section, entries in read_toml(path).items():
            sections.setdefault(section, {}).update(entries)
    with naming(_FOLDER / id):
        tables = read_entries("tables", sections.pop("tables", {}))
        if strays := [table for table in tables if not owns(id, table)]:
            raise Refusal(f"tables.{strays[0]}: its id must start with “{id}.”.")
        return shaped(sections, Companion, ""), tables


def with_companion(pack: RulesPack, id: str) -> RulesPack:
    companion, tables = shipped(id)
    return structs.replace(pack, tables=pack.tables | tables, companions=pack.companions | {id: companion})


def without_companion(pack: RulesPack, id: str) -> RulesPack:
    tables = {each: table for each, table in pack.tables.items() if not owns(id, each)}
    return structs.replace(
        pack, tables=tables, companions={each: c for each, c in pack.companions.items() if each != id}
    )


def check_on(rules: Rules, id: str) -> None:
    if id not in rules.pack.companions:
        raise Refusal(f"{available()[id].name} is switched off. Switch it on under Rules, Companions.")


def owner_of(entry: str) -> str:
    """Empty for an entry that is no companion's."""
    companion, dot, _ = entry.partition(".")
    return companion if dot and companion in shipped_ids() else ""


@cache
def shipped_ids() -> tuple[str, ...]:
    """Without reading any pack."""
    return tuple(sorted(path.parent.name for path in _FOLDER.glob("*/about.toml")))


@cache
def news(id: str) -> dict[int, str]:
    """What each version of its pack changed."""
    if id not in shipped_ids() or not (path := _FOLDER / id / _NEWS).exists():
        return {}
    return {int(version): text for version, text in read_toml(path).items()}


def with_companions(rules: Rules, ids: Iterable[str]) -> Rules:
    pack = rules.shipped
    for id in ids:
        pack = pack if id in pack.companions else with_companion(pack, id)
    return Rules(pack, rules.house)


def stand_ins(ids: Iterable[str]) -> dict[str, Table]:
    """Tables that give nothing and say why, for those of these ids that name a companion's table."""
    tables = {}
    for id in ids:
        if (owner := owner_of(id)) and (table := shipped(owner)[1].get(id)):
            why = f"Nothing from “{table.name}”, as {available()[owner].name} is switched off"
            tables[id] = Table(f"{table.name[:100]} (switched off)", "1", (Row("1", text=why),))
    return tables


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
    """One part of a companion's own data, in the shape that its code gives it. Refused when the companion is off."""
    check_on(rules, id)
    if (id, part) not in rules.companion_data:
        rules.companion_data[id, part] = shaped(rules.pack.companions[id].data.get(part), shape, f"{id}, {part}")
    data: T = rules.companion_data[id, part]
    return data
