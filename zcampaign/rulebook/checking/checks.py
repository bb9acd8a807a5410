"""What can be wrong with a rules pack beyond its shape: gaps, overlaps, loops, unknown references and bad dice."""

import re
from collections import Counter
from collections.abc import Iterator

from zcampaign import limits
from zcampaign.art import icons
from zcampaign.dice.notation import parse
from zcampaign.errors import Refusal
from zcampaign.rulebook import profiles
from zcampaign.rulebook.checking import part_checks, table_checks
from zcampaign.rulebook.checking.problem import Cause, Mention, Problem, bad_dice, unknown
from zcampaign.rulebook.house import GIVABLE, section_of
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.rules import FOOD, FUEL, IT, MECH, MED_PACK, SURVIVOR, ZOMBIE, Rules

# The Table screen and its questions have the other letters, and the digits pick gangs.
NOISE_KEYS = tuple("BFGIJKMNSWXYZ")

_NEEDED_ITEMS = {**dict.fromkeys((FOOD, FUEL, MECH, IT, MED_PACK), "supply"), SURVIVOR: "survivor", ZOMBIE: "zombie"}
_MOST = {
    **dict.fromkeys(("gang_size", "skill_rolls"), limits.MEMBERS),
    **dict.fromkeys(("flamethrower_sound", "force_sound", "break_in_sound"), limits.SOUND),
}
_ID = re.compile(r"[A-Za-z0-9._-]{1,80}")


def check(rules: Rules) -> None:
    refuse([str(problem) for problem in problems(rules)])


def refuse(causes: list[str]) -> None:
    if causes:
        more = [f"…and {len(causes) - 10} more."] if len(causes) > 10 else []
        raise Refusal("\n".join([*causes[:10], *more]))


def problems(rules: Rules) -> list[Problem]:
    checks = (_ids, _texts, _icons, _numbers, table_checks.tables, _items, _wounds, _noises, _references, _switches)
    found = [problem for each in checks for problem in each(rules)]
    # Depth can be measured, and a plug-in can rely on the rules, only once every reference is known to lead somewhere.
    return found or list(table_checks.nesting(rules)) or list(part_checks.changed_parts(rules))


def _ids(rules: Rules) -> Iterator[Problem]:
    uses = Counter(id for section in GIVABLE for id in getattr(rules.pack, section))
    for section in GIVABLE:
        for id in getattr(rules.pack, section):
            if uses[id] > 1:
                yield Problem(section, id, "another entry has the same id.")
    for id, kind in _NEEDED_ITEMS.items():
        if id not in rules.catalogue(kind):
            yield Problem("items", id, f"the rules need this item, as a {kind}.", "retired")
    for id in rules.rolled_by_name:
        if id not in rules.tables or rules.tables[id].retired:
            yield Problem("tables", id, "the rules need this table.", "retired")
    if "shot" not in rules.pack.noises:
        yield Problem("noises", "shot", "the rules need this noise.")
    if "leader-dies" not in rules.pack.reminders:
        yield Problem("reminders", "leader-dies", "the rules need this reminder.")
    if not any(rules.items[id].base for id in rules.catalogue("vehicle")):
        yield Problem("items", "truck", "at least one vehicle must be able to be a gang’s base.", "base")


def _texts(rules: Rules) -> Iterator[Problem]:
    for section, id in rules.changed:
        if not _ID.fullmatch(id):
            yield Problem(
                section, id, "an id is up to 80 of the letters A to Z, digits, dots, hyphens and underscores."
            )
        entry = rules.entry(section, id)
        texts = [getattr(entry, key, "") for key in ("name", "plural", "section", "text", "note")]
        rows = getattr(entry, "rows", ())
        try:
            limits.check_name(getattr(entry, "name", id), "its name")
            for thing in (thing for row in rows for thing in row.things):
                limits.check_name(thing.name, "the name of what it counts")
                limits.check_name(thing.plural, "a plural", needed=False)
            for text in (*texts, *(row.text for row in rows)):
                limits.check_note(text, "its text")
        except Refusal as refusal:
            yield Problem(section, id, str(refusal), "name")


def _icons(rules: Rules) -> Iterator[Problem]:
    for section in (*GIVABLE, "noises", "reminders", "rulings", "switches"):
        for id, entry in section_of(rules.pack, section).items():
            if (icon := getattr(entry, "icon", "")) and icon not in icons.names():
                yield Problem(section, id, f"there is no icon called “{icon}”.", "icon")


def _numbers(rules: Rules) -> Iterator[Problem]:
    for id, value in section_of(rules.pack, "numbers").items():
        causes = list(bad_dice(str(value), _MOST.get(id, limits.STOCK), counted=id.endswith("_die")))
        if not causes and id == "spawn_distance" and parse(value).lowest < 0:
            causes.append("a distance cannot be less than 0.")
        yield from (Problem("numbers", id, cause, id) for cause in causes)


def _items(rules: Rules) -> Iterator[Problem]:
    pack = rules.pack
    pools = {id for id, item in pack.items.items() if item.is_stock}
    for id, item in pack.items.items():
        causes: dict[str, list[Cause]] = {
            "ammo": [*unknown([item.ammo], pools, "ammo"), *table_checks.retired_references(rules, item, [item.ammo])],
            "noise": [*unknown([item.noise], pack.noises, "noise")],
            "fired_from": [*unknown(item.fired_from, pack.items, "item")],
            "among": [*unknown(item.among, pack.choices, "choice")],
        }
        if item.ammo and item.kind != "weapon":
            causes["ammo"].append("only a weapon has ammo.")
        if item.kind == "weapon" and item.cost and not item.ammo:
            causes["ammo"].append("a weapon that costs ammo needs a pool to take it from.")
        if item.kind == "zombie" and item.among:
            causes["among"].append("a zombie cannot be chosen.")
        yield from (Problem("items", id, cause, field) for field in causes for cause in causes[field])


def _wounds(rules: Rules) -> Iterator[Problem]:
    for id, wound in rules.pack.wounds.items():
        yield from (Problem("wounds", id, cause, "days") for cause in bad_dice(wound.days, limits.TURNS))


def _noises(rules: Rules) -> Iterator[Problem]:
    owners: dict[str, str] = {}
    # Unchanged noises come first, so that a clash is reported on the one that the club changed.
    for id, noise in sorted(rules.pack.noises.items(), key=lambda pair: rules.is_changed("noises", pair[0])):
        key = noise.key.upper()
        if key and key not in NOISE_KEYS:
            cause = f"{noise.key} is not free on the Table screen. A noise can have {', '.join(NOISE_KEYS)}."
            yield Problem("noises", id, cause, "key")
        elif key and owners.setdefault(key, id) != id:
            yield Problem("noises", id, Mention(f"{key} is already the key of {{}}.", owners[key]), "key")
        if noise.points > limits.SOUND:
            yield Problem("noises", id, f"a noise can score {limits.SOUND} at most.", "points")
    if len(rules.pack.noises) > limits.NOISES:
        yield Problem("noises", list(rules.pack.noises)[-1], f"the Table screen has room for {limits.NOISES} noises.")


def _references(rules: Rules) -> Iterator[Problem]:
    pack = rules.pack
    for id, choice in pack.choices.items():
        causes = list(table_checks.loot_faults(rules, choice, choice.options))
        offered = Counter(option.id for option in rules.options(id))
        causes += [Mention("it offers {} twice.", each) for each, times in offered.items() if times > 1]
        causes += [] if offered else ["there is nothing to choose from."]
        yield from (Problem("choices", id, cause, "options") for cause in causes)
    for id, background in pack.backgrounds.items():
        causes = list(table_checks.loot_faults(rules, background, background.gives))
        yield from (Problem("backgrounds", id, cause, "gives") for cause in causes)
    spare = pack.tables.keys() - rules.rolled_by_name
    for id, skill in pack.skills.items():
        yield from (Problem("skills", id, cause) for cause in unknown([skill.family], spare, "table of grades"))
    for id, building in pack.buildings.items():
        causes = list(unknown([building.finds or " "], pack.tables, "table"))
        causes = causes or list(table_checks.loot_faults(rules, building, [Gain(building.finds)]))
        yield from (Problem("buildings", id, cause, "finds") for cause in causes)
        causes = list(unknown(building.fits, pack.backgrounds, "background"))
        yield from (Problem("buildings", id, cause, "fits") for cause in causes)
    for id in rules.house.profiles:
        causes = list(unknown([id], profiles.rows(rules, "gangers"), "Quality or armour"))
        yield from (Problem("profiles", id, cause) for cause in causes)
    for id in rules.house.figures:
        if not profiles.grid_of(rules, id):
            yield Problem("figures", id, f"there is no Quality, armour or weapon called “{id}”.")


def _switches(rules: Rules) -> Iterator[Problem]:
    pack = rules.pack
    for id, switch in pack.switches.items():
        causes = [*unknown(switch.rows, pack.tables, "table"), *unknown(switch.excludes, pack.switches, "switch")]
        if rules.switched_on(id):
            clashes = filter(rules.switched_on, switch.excludes)
            causes += [Mention("it cannot be on together with {}.", each) for each in clashes]
        yield from (Problem("switches", id, cause) for cause in causes)
        for table, rows in switch.rows.items():
            # A club's own table overrides the switch's rows too, so they are matched with the shipped table's.
            spans = {row.on for row in rules.shipped.tables[table].rows} if table in rules.shipped.tables else None
            for row in rows:
                for cause in table_checks.row_faults(rules, table, row):
                    yield Problem("switches", id, cause, on=row.on)
                if spans and row.on not in spans:
                    yield Problem("switches", id, Mention(f"{{}} has no row {row.on} to replace.", table))
