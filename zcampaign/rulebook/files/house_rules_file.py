"""House rules as a TOML file, to be taken to another campaign."""

from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from zcampaign import limits
from zcampaign.errors import Refusal
from zcampaign.rulebook import parts, profiles
from zcampaign.rulebook.checking.checks import check
from zcampaign.rulebook.companions import owner_of, with_companions
from zcampaign.rulebook.editing.edits import shareable
from zcampaign.rulebook.files.loading import check_format, whole_rules_pack
from zcampaign.rulebook.files.repair_text import read_repaired
from zcampaign.rulebook.files.repair_toml import (
    HEAD,
    PROFILE_SECTIONS,
    Head,
    parse_toml,
    with_ids_respelt,
    with_keys_respelt,
)
from zcampaign.rulebook.files.shapes import plain, shaped
from zcampaign.rulebook.files.shipped_data import naming_file
from zcampaign.rulebook.house import CHANGEABLE, Grid, HouseRules, section_of
from zcampaign.rulebook.pack import FORMAT, Signed, Stat
from zcampaign.rulebook.rules import Rules
from zcampaign.writing import write_file


class HouseRulesFile(Struct, frozen=True):
    name: str
    house: HouseRules
    whole: bool = False  # the file was a whole set of rules, and these are its differences from the shipped ones
    remark: str = ""  # on how the file was read, for the user to see


def load_house_rules_file(path: Path, rules: Rules) -> HouseRulesFile:
    """The file is checked against the shipped rules, without the club's own changes.

    Any companion whose tables it changes counts as switched on for that check.
    """
    text, remark = read_repaired(path, "a rules pack")
    sections = parse_toml(text, path.name)
    with naming_file(path):
        sections = with_keys_respelt(sections)
        listings = (sections.get(section) for section in ("tables", "wounds", "advances"))
        owners = [owner_of(id.lower()) for entries in listings if isinstance(entries, dict) for id in entries]
        rules = with_companions(rules, filter(None, owners))
        sections = with_ids_respelt(sections, rules.shipped)
        if "about" in sections:
            loaded = _differences(sections, rules)
        else:
            loaded = _read(sections, rules, path.stem.removesuffix(".toml"))
            check(alone := rules.with_house(loaded.house))
            profiles.with_loaded(alone, loaded.house)  # refuses headings and figures that could not be typed
    return structs.replace(loaded, remark=remark)


def save_house_rules_file(path: Path, rules: Rules, name: str) -> None:
    import tomlkit

    rules = rules.with_house(shareable(rules))
    if rules.house == HouseRules():
        raise Refusal("There are no house rules to save.")
    head = {"name": name, "format": FORMAT, "switched_on": list(rules.house.switched_on)}
    document: dict[str, Any] = {HEAD: head}
    document |= {section: typed for section, typed in plain(rules.house).items() if section in PROFILE_SECTIONS}
    if rules.house.figures:
        document["columns"] = {grid: profiles.own_columns(rules, grid) for grid in profiles.GRIDS}
    for section, id in rules.changed:
        table = document
        for key in section.split("."):
            table = table.setdefault(key, {})
        table[id] = _written(rules, section, id)
    write_file(path, tomlkit.dumps(document).encode())


def _read(sections: dict[str, Any], rules: Rules, file_name: str) -> HouseRulesFile:
    head = sections.pop(HEAD, {})
    # Before anything else, since a newer file may hold what this version would call a mistake.
    check_format(head)
    head = shaped(head, Head, HEAD)
    stats = _by_id(sections, "profiles", dict[Stat, Signed])
    figures = _by_id(sections, "figures", dict[str, str])
    columns = shaped(sections.pop("columns", {}), dict[Grid, tuple[str, ...]], "columns")
    changes = {}
    for section, entries in sections.items():
        if section not in CHANGEABLE and not parts.is_part(section):
            known = ", ".join(f"[{each}]" for each in (HEAD, *PROFILE_SECTIONS, *CHANGEABLE, *parts.plug_ins()))
            raise Refusal(f"“{section}” is not a section of a pack, nor inside one. The sections are {known}.")
        shipped = _as_shipped(rules, section)
        entries = shaped(entries, dict[str, Any], section)
        changes[section] = {id: _completed(entry, shipped.get(id)) for id, entry in entries.items()}
    changes = {section: each for section, each in changes.items() if each}
    house = HouseRules(head.switched_on, stats, changes, columns, figures)
    if house == HouseRules():
        raise Refusal("it holds no house rules.")
    return HouseRulesFile(limits.check_name(head.name.strip() or file_name[: limits.NAME], "its name"), house)


def _by_id(sections: dict[str, Any], section: str, shape: Any) -> dict[str, Any]:
    """Takes a section out, and reads each entry apart so that a fault names it."""
    entries = shaped(sections.pop(section, {}), dict[str, Any], section)
    return {id: shaped(entry, shape, f"{section}.{id}") for id, entry in entries.items()}


def _differences(sections: dict[str, Any], rules: Rules) -> HouseRulesFile:
    pack = whole_rules_pack(sections)
    changes = {}
    for section in CHANGEABLE:
        shipped = section_of(rules.shipped, section)
        if other := {id: entry for id, entry in section_of(pack, section).items() if entry != shipped.get(id)}:
            changes[section] = plain(other)
    return HouseRulesFile(pack.about.name, HouseRules(changes=changes), whole=True)


def _as_shipped(rules: Rules, section: str) -> dict[str, Any]:
    return rules.as_shipped.section(section) if parts.is_part(section) else section_of(rules.shipped, section)


def _completed(entry: Any, shipped: Any) -> Any:
    """A shipped entry keeps the fields that the file does not mention. TOML has no word for none, so {} stands in."""
    if not (isinstance(entry, dict) and isinstance(shipped, Struct)):
        return entry
    emptied = [field.name for field in structs.fields(shipped) if field.default is None and entry.get(field.name) == {}]
    return plain(shipped) | entry | dict.fromkeys(emptied)


def _written(rules: Rules, section: str, id: str) -> Any:
    """A field that has gone back to its default is spelt out, or the shipped value would return on loading."""
    import tomlkit

    entry, shipped = rules.entry(section, id), _as_shipped(rules, section).get(id)
    if parts.holds_figures(section):
        return entry
    keys = [*plain(entry), *(plain(shipped) if shipped else ())]
    table = tomlkit.table()
    for key, value in plain(structs.asdict(entry)).items():
        if key in keys:
            is_long = isinstance(value, list) and len(value) > 1 and isinstance(value[0], dict)
            table[key] = _inline(value).multiline(True) if is_long else _inline({} if value is None else value)
    return table


def _inline(value: Any) -> Any:
    """Writes each table row on one line, as the shipped rules pack does."""
    import tomlkit

    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _inline(each) for key, each in value.items()})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    return value
