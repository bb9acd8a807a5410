"""The plug-ins' rules packs as they ship, a folder of TOML each. Most are companions; the others are the app's own."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from zcampaign.errors import Refusal
from zcampaign.rulebook.files.shapes import read_entries, shaped
from zcampaign.rulebook.files.shipped_data import DATA, naming_file, read_toml
from zcampaign.rulebook.pack import About, Companion, Row, Table

_FOLDER = DATA / "companions"
_NEWS = "news.toml"


@cache
def _folders() -> dict[str, Path]:
    """Of every plug-in, by its id."""
    return {path.parent.name: path.parent for home in (DATA, _FOLDER) for path in sorted(home.glob("*/about.toml"))}


@cache
def is_companion(id: str) -> bool:
    return _folders()[id].parent == _FOLDER


def package_of(id: str) -> str:
    """Where its code is, in the library and in each front end."""
    name = id.replace("-", "_")
    return f"{_FOLDER.name}.{name}" if is_companion(id) else name


@cache
def about_of(id: str) -> About:
    """Only its about.toml is read."""
    return shaped(read_toml(_folders()[id] / "about.toml")["about"], About, id)


def available() -> dict[str, About]:
    """Each companion by its id."""
    return {id: about_of(id) for id in _folders() if is_companion(id)}


def owns(companion: str, entry: str) -> bool:
    return entry.startswith(f"{companion}.")


@cache
def shipped(id: str) -> tuple[Companion, dict[str, Table]]:
    """A companion and its tables, from all the TOML files of its folder but its news."""
    if id not in _folders():
        raise Refusal(f"There is no companion called “{id}”.")
    sections: dict[str, dict[str, Any]] = {}
    for path in sorted(path for path in _folders()[id].glob("*.toml") if path.name != _NEWS):
        for section, entries in read_toml(path).items():
            so_far = sections.setdefault(section, {})
            # One part of its data can be spread over several files.
            so_far.update({key: so_far[key] | each if key in so_far else each for key, each in entries.items()})
    with naming_file(_folders()[id]):
        tables = read_entries("tables", sections.pop("tables", {}))
        if strays := [table for table in tables if not owns(id, table)]:
            raise Refusal(f"tables.{strays[0]}: its id must start with “{id}.”.")
        return shaped(sections, Companion, ""), tables


def owner_of(entry: str) -> str:
    """The id of the companion that an entry belongs to, or nothing."""
    companion, dot, _ = entry.partition(".")
    return companion if dot and companion in shipped_ids() else ""


def shipped_ids() -> tuple[str, ...]:
    """The plug-ins' ids, without reading any file."""
    return tuple(_folders())


@cache
def news(id: str) -> dict[int, str]:
    """What each version of its rules pack changed."""
    if id not in shipped_ids() or not (path := _folders()[id] / _NEWS).exists():
        return {}
    return {int(version): text for version, text in read_toml(path).items()}


def stand_ins(ids: Iterable[str]) -> dict[str, Table]:
    """Tables that give nothing and say why, for those of these ids that name a companion's table."""
    tables = {}
    for id in ids:
        if (owner := owner_of(id)) and (table := shipped(owner)[1].get(id)):
            why = f"Nothing from “{table.name}”, as {about_of(owner).name} is switched off"
            tables[id] = Table(f"{table.name[:100]} (switched off)", "1", (Row("1", text=why),))
    return tables
