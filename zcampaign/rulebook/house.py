"""House rules: a club's changes, laid over a rules pack by id."""

from typing import Any, Literal

from msgspec import structs

from zcampaign import limits
from zcampaign.errors import Refusal
from zcampaign.rulebook.files.shapes import read_entries, shaped
from zcampaign.rulebook.pack import Entry, Numbers, RulesPack, Signed, Stat
from zcampaign.rulebook.parts import is_part

# The sections whose entries a table can give. They share one set of ids.
GIVABLE = (
    "items",
    "choices",
    "ages",
    "genders",
    "qualities",
    "backgrounds",
    "skills",
    "wounds",
    "advances",
    "buildings",
    "tables",
)
CHANGEABLE = ("numbers", *GIVABLE, "noises", "reminders")
Grid = Literal["gangers", "weapons"]  # of profiles


class HouseRules(Entry, frozen=True):
    switched_on: tuple[str, ...] = ()
    profiles: dict[str, dict[Stat, Signed]] = {}  # each Quality's stats, and what each armour adds to them
    changes: dict[str, dict[str, Any]] = {}  # by section of the pack, then by id; each replaces or adds a whole entry
    columns: dict[Grid, tuple[str, ...]] = {}  # the club's own headings in each grid of profiles
    figures: dict[str, dict[str, str]] = {}  # what is typed under them, by id and then by heading


def section_of(pack: RulesPack, section: str) -> dict[str, Any]:
    """Its entries by id. Each of the numbers is an entry of its own."""
    return structs.asdict(pack.numbers) if section == "numbers" else getattr(pack, section)


def with_tables(house: HouseRules, tables: dict[str, Any]) -> HouseRules:
    """With these as all its changes to tables."""
    changes = {section: entries for section, entries in (house.changes | {"tables": tables}).items() if entries}
    return structs.replace(house, changes=changes)


def with_switches(pack: RulesPack, switched_on: tuple[str, ...]) -> RulesPack:
    tables = dict(pack.tables)
    for switch in switched_on:
        if switch not in pack.switches:
            raise Refusal(f"There is no house-rule switch called “{switch}”.")
        for table, rows in pack.switches[switch].rows.items():
            if table not in tables:
                raise Refusal(f"switches.{switch}: there is no table called “{table}”.")
            swapped = {row.on: row for row in rows}
            kept = tuple(swapped.get(row.on, row) for row in tables[table].rows)
            tables[table] = structs.replace(tables[table], rows=kept)
    return structs.replace(pack, tables=tables)


def with_changes(pack: RulesPack, changes: dict[str, dict[str, Any]]) -> RulesPack:
    limits.check_number(sum(map(len, changes.values())), "The number of changed entries", limits.HOUSE_RULES)
    sections: dict[str, Any] = {}
    for section, entries in changes.items():
        if is_part(section):
            continue  # `Rules.section` lays these over the plug-in's data
        if section not in CHANGEABLE:
            raise Refusal(f"House rules cannot change “{section}”. They can change: {', '.join(CHANGEABLE)}.")
        if section == "numbers":
            sections[section] = shaped(section_of(pack, section) | entries, Numbers, section)
        else:
            sections[section] = section_of(pack, section) | read_entries(section, entries)
    return structs.replace(pack, **sections)
