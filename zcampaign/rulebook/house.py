"""House rules: a club's changes, laid over a pack by id."""

from typing import Any

import msgspec

from zcampaign.errors import Refusal
from zcampaign.rulebook.pack import Entry, Pack, Signed, Stat


class HouseRules(Entry, frozen=True):
    switched_on: tuple[str, ...] = ()
    profiles: dict[str, dict[Stat, Signed]] = {}  # the base game's figures for each Quality
    changes: dict[str, dict[str, Any]] = {}  # by section of the pack, then by id; each replaces or adds a whole entry


def overlay(pack: Pack, house: HouseRules) -> Pack:
    """The pack with the switches' rows put in, and then the club's own changes."""
    tables = dict(pack.tables)
    for switch in house.switched_on:
        if switch not in pack.switches:
            raise Refusal(f"There is no house-rule switch called “{switch}”.")
        for table, rows in pack.switches[switch].rows.items():
            if table not in tables:
                raise Refusal(f"switches.{switch}: there is no table called “{table}”.")
            swapped = {row.on: row for row in rows}
            kept = tuple(swapped.get(row.on, row) for row in tables[table].rows)
            tables[table] = msgspec.structs.replace(tables[table], rows=kept)
    pack = msgspec.structs.replace(pack, tables=tables)
    if not house.changes:
        return pack
    sections = msgspec.to_builtins(pack)
    for section, entries in house.changes.items():
        sections[section] = sections.get(section, {}) | entries
    return read_pack(sections)


def read_pack(sections: dict[str, Any]) -> Pack:
    """A pack from plain data. msgspec's errors do not give a dictionary's key, so the entry is looked for."""
    try:
        return msgspec.convert(sections, Pack)
    except msgspec.ValidationError as error:
        for field in msgspec.structs.fields(Pack):
            entries = sections.get(field.name)
            if isinstance(entries, dict) and hasattr(field.type, "__args__"):
                for id, entry in entries.items():
                    try:
                        msgspec.convert(entry, field.type.__args__[1])
                    except msgspec.ValidationError as inner:
                        raise Refusal(f"{field.name}.{id}: {inner}") from None
        raise Refusal(str(error)) from None
