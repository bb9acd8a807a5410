"""Each kind of entry and its fields, in the players' words. The editor and the list of changes are driven by this."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from msgspec import NODEFAULT, structs

from zcampaign import words
from zcampaign.art.colours import COUNTERS
from zcampaign.rulebook import parts
from zcampaign.rulebook.checking.checks import NOISE_KEYS
from zcampaign.rulebook.files.companion_packs import owner_of
from zcampaign.rulebook.files.shapes import plain
from zcampaign.rulebook.house import section_of
from zcampaign.rulebook.pack import Effect
from zcampaign.rulebook.rules import Rules

Shape = Literal[
    "words",
    "note",
    "number",
    "dice",
    "tick",
    "one",
    "some",
    "stats",
    "gains",
    "rows",
    "icon",
    "weights",
    "list",
    "group",
]
Options = Callable[[Rules], dict[Any, str]]  # the name of each value that a field can take

NEW_POOL = "+"  # stands for the ammo pool that is to be made along with a weapon; no id has this character


class Field(NamedTuple):
    key: str
    label: str
    shape: Shape
    options: Options = lambda rules: {}
    hint: str = ""
    # A "list" has elements with fields of their own, and a "group" has one such element or none.
    fields: tuple["Field", ...] = ()
    blank: dict[str, Any] = {}  # what a new element starts as
    kinds: tuple[str, ...] = ()  # of the elements that have this field, if only some do

    def is_for(self, kind: str) -> bool:
        return not self.kinds or kind in self.kinds


class Kind(NamedTuple):
    one: str
    many: str
    section: str
    fields: tuple[Field, ...]
    blank: dict[str, Any] | None  # what a new one starts as; None where none can be added
    advice: str = ""
    # The rest are for a part of a plug-in's data.
    icon: str = ""
    in_brief: tuple[str, ...] = ()  # the fields that sum an entry up, if not all
    spoilers: str = ""  # a warning before its entries are shown; lists of changes then give only their names


NUMBERS = {
    "gang_size": "Members of a new gang",
    "skill_rolls": "Skill rolls of a survivor",
    "weapon_ammo": "Ammo that comes with a weapon",
    "fed_by_cook": "Mouths that a ration feeds, with a cook",
    "lesson_die": "Lesson roll",
    "lesson_needs": "A lesson succeeds on",
    "breakdown_die": "Breakdown roll",
    "breakdown_needs": "A vehicle runs on",
    "mech_worth": "Each MECH adds",
    "mech_worth_with_mechanic": "Each MECH adds, with a mechanic",
    "it_die": "IT roll",
    "it_needs": "IT succeeds on",
    "it_worth": "Each IT adds",
    "it_worth_with_expert": "Each IT adds, with an IT person",
    "it_search_bonus": "Most that IT adds to a search",
    "strip_ap": "AP to strip a vehicle",
    "strip_mech": "MECH from a stripped vehicle",
    "flamethrower_mech": "MECH to build a flamethrower",
    "flamethrower_fuel": "Fuel to fire a flamethrower",
    "flamethrower_sound": "Sound of a flamethrower",
    "search_ap": "AP to search",
    "secure_ap": "AP to secure a building",
    "second_search": "Modifier of a second search",
    "later_searches": "Further modifier of each later search",
    "spawn_at": "Sound that brings a spawn",
    "silence": "Sound lost in a silent turn",
    "spawn_distance": "Distance of a sound spawn, in cm",
    "hungry_ap": "Hard times: AP when Hungry",
    "hungry_days_to_leave": "Hard times: hungry days before leaving",
    "late_turn": "Hard times: turn on which a stranded gang arrives",
    "facts": "Secret facts in a scenario",
    "parley_die": "Parley roll (ours)",
    "parley_needs": "A parley succeeds on (ours)",
    "parley_leader": "Parley: a Charismatic Leader adds (ours)",
    "parley_gift": "Parley: a gift adds (ours)",
    "parley_gift_size": "Parley: supplies in a gift (ours)",
    "parley_angry": "Parley: modifier when the locals are angry (ours)",
    "parley_each_loss": "Parley: modifier for each local put down (ours)",
    "stealth_die": "Stealthy roll",
    "leader_death_morale": "Morale of those who saw a leader die",
    "door_die": "Doors (ours): roll",
    "door_ap": "Doors (ours): AP for a try",
    "crack_needs": "Doors (ours): a code is cracked on",
    "force_needs": "Doors (ours): a bar is forced on",
    "force_strong": "Doors (ours): Strong adds",
    "force_sound": "Doors (ours): sound of a try at a bar",
    "break_in_ap": "Doors (ours): AP to break in",
    "break_in_sound": "Doors (ours): sound of breaking in",
}
_SECOND_ROLL: dict[Effect, str] = {"second-quality-roll": "rolls Quality twice"}
_TRADES: dict[Effect, str] = {
    "it": "counts as an IT person",
    "mechanic": "counts as a mechanic",
    "hot-wire": "hot-wires vehicles",
    "makes-arrows": "makes own arrows",
    "medic": "uses med-packs",
    "cook": "counts as a cook",
}
_TALENTS: dict[Effect, str] = {
    "clever": "learns as Clever",
    "leader": "counts as a leader",
    "teacher": "teaches",
    "lucky": "rolls searches twice",
    "stealthy": "drops a spawn die",
    "strong": "forces doors",
    "coward": "counts as a Coward",
    "brave": "counts as Brave",
}


def fixed(options: dict[Any, str]) -> Options:
    return lambda rules: options


def names_in(section: str, wanted: Callable[[Rules, str], bool] = lambda rules, id: True, none: str = "") -> Options:
    def options(rules: Rules) -> dict[str, str]:
        names = {id: entry.name for id, entry in section_of(rules.pack, section).items() if wanted(rules, id)}
        return {"": none} | names if none else names

    return options


def nested(key: str, label: str, shape: Any, fields: tuple[Field, ...], /, **needed: object) -> Field:
    """A list of structs of that shape. `label` names one of them, and `needed` fills the fields with no default."""
    defaults = {each.name: each.default for each in structs.fields(shape) if each.default is not NODEFAULT}
    return Field(key, label, "list", fields=fields, blank=plain(defaults | needed))


def _choices_of(*, stock: bool) -> Options:
    """The choices that an item can be added to: stock only to a choice of ammo, and nothing to one of choices."""

    def fits(rules: Rules, id: str) -> bool:
        nested = any(option.id in rules.pack.choices for option in rules.pack.choices[id].options)
        return not nested and rules.is_ammo_choice(id) == stock

    return names_in("choices", fits)


def _pools(rules: Rules) -> dict[str, str]:
    pools = names_in("items", lambda rules, id: rules.items[id].is_stock)
    return {NEW_POOL: "a new pool of its own", "": "none"} | pools(rules)


_COLOURS = {"" if colour == "white" else colour: colour for colour in COUNTERS}
WEAPONS = names_in("items", lambda rules, id: rules.items[id].kind == "weapon")

NAME = Field("name", "Name", "words", hint="as it stands inside a sentence")
ICON = Field("icon", "Icon", "icon")
_PLURAL = Field("plural", "Plural", "words", hint="if it differs")
_SHORT = Field("short", "Short name", "words", hint="after “Choose”, if it differs")
_COLOUR = Field("colour", "Counter colour", "one", fixed(_COLOURS))
_AMONG = Field("among", "Offered as", "some", _choices_of(stock=False))
_AMONG_STOCK = _AMONG._replace(options=_choices_of(stock=True))
_QUIET = Field("quiet", "Silent from cover", "tick")
_TEXT = Field("text", "On the card", "words", hint="what it does; {+ap} or {+move} gives its modifier")
_LASTING = _TEXT._replace(hint="any rule besides its modifiers")
_FATES = {"": "recovery", "dead": "death, kit kept", "left-behind": "death, left behind", "gone": "leaving, kit kept"}
_NOTE = Field("note", "Note", "words")
_STATS = Field("modifiers", "Modifiers", "stats")
_MOVE = Field("move", "Moves instead, in cm", "number")
THEN = Field("then", "After any row", "gains")
RETIRED = Field("retired", "Retired: whoever has it keeps it, but it is no longer offered", "tick")


def _item(kind: str, one: str, many: str, *fields: Field, **blank: object) -> Kind:
    return Kind(one, many, "items", (NAME, _PLURAL, ICON, *fields, RETIRED), {"kind": kind, **blank})


def _trait(section: str, one: str, *fields: Field) -> Kind:
    advice = f"Give it a row of the {one} table if it is to be rolled. It can be picked by hand at once."
    return Kind(one, words.capital(section), section, (NAME, _TEXT, ICON, *fields, RETIRED), {}, advice)


def _does(effects: dict[Effect, str]) -> Field:
    return Field("effects", "Does", "some", fixed(effects))


KINDS = {
    "numbers": Kind("figure", "Costs and thresholds", "numbers", (), None),
    "weapon": _item(
        "weapon",
        "weapon",
        "Weapons",
        Field("ammo", "Ammo", "one", _pools),
        Field("cost", "Ammo a game", "number"),
        _QUIET,
        Field("bow", "Free for those who make arrows", "tick"),
        _AMONG,
        ammo=NEW_POOL,
        cost=1,
    ),
    "ammo": _item("ammo", "ammo pool", "Ammo", _COLOUR, _AMONG_STOCK, colour="yellow"),
    "explosive": _item(
        "explosive",
        "explosive",
        "Explosives",
        Field("noise", "Sounds like", "one", names_in("noises", none="nothing")),
        _COLOUR,
        Field("fired_from", "Fired from", "some", WEAPONS),
        _AMONG_STOCK,
        colour="yellow",
    ),
    "enhancement": _item("enhancement", "enhancement", "Enhancements", _QUIET, _AMONG),
    "armour": _item("armour", "armour", "Armour", _AMONG),
    "vehicle": _item(
        "vehicle",
        "vehicle",
        "Vehicles",
        Field("cost", "Fuel a day", "number"),
        Field("base", "Can be a gang’s base", "tick"),
        cost=2,
    ),
    "supply": _item("supply", "supply", "Supplies", _COLOUR),
    "figures": Kind("figure", "Survivors and zombies", "items", (NAME, _PLURAL, ICON), None),
    "backgrounds": _trait("backgrounds", "background", _does(_TRADES), _STATS, Field("gives", "Starts with", "gains")),
    "skills": _trait(
        "skills",
        "skill",
        Field("taught", "Can be taught", "tick"),
        _does(_TALENTS),
        Field("overlooked_on", "Stealthy roll needed", "number"),
        _STATS,
    ),
    "ages": _trait("ages", "age", _MOVE, _does(_SECOND_ROLL), _STATS),
    "genders": _trait("genders", "gender"),
    "qualities": _trait("qualities", "Quality", _STATS),
    "wounds": Kind(
        "wound",
        "Wounds",
        "wounds",
        (
            NAME,
            ICON,
            Field("days", "Days out", "dice"),
            Field("fate", "Ends in", "one", fixed(_FATES)),
            _LASTING,
            Field("note", "In the journal", "words", hint="what happened to them"),
            _STATS,
            Field("scar", "A scar that helps", "tick"),
            RETIRED,
        ),
        {},
        "Give it a row of a season’s wounds table. With modifiers or words on the card, it lasts.",
    ),
    "advances": Kind(
        "advance",
        "Advances",
        "advances",
        (
            NAME,
            ICON,
            _LASTING,
            Field("most", "Most times for one ganger (0 for any)", "number"),
            _STATS,
            Field("quality", "A step of Quality", "tick"),
            RETIRED,
        ),
        {},
        "Give it a row of a season’s advances table. A row can also give a skill, or a roll for one.",
    ),
    "buildings": Kind(
        "building type",
        "Building types",
        "buildings",
        (
            NAME,
            ICON,
            Field("finds", "Searched on", "one", names_in("tables", Rules.is_loot)),
            Field("fits", "Survivors may shift to", "some", names_in("backgrounds")),
            RETIRED,
        ),
        {},
        "Give it a row of the building type table if it is to be rolled.",
    ),
    "choices": Kind(
        "choice",
        "Choices",
        "choices",
        (NAME, _SHORT, _NOTE, ICON, _COLOUR, Field("options", "Options", "gains"), RETIRED),
        {},
        "Besides these options it offers every item that is “offered as” this choice.",
    ),
    "noises": Kind(
        "noise",
        "Noises",
        "noises",
        (
            NAME,
            ICON,
            Field("points", "Sound", "number"),
            Field("key", "Key", "one", fixed({"": "none"} | {key: key for key in NOISE_KEYS})),
        ),
        {"points": 1},
    ),
    "reminders": Kind(
        "reminder",
        "Reminders",
        "reminders",
        (NAME, ICON, Field("text", "Text", "note")),
        {},
        "It prints on the reference.",
    ),
    "tables": Kind(
        "table",
        "Tables",
        "tables",
        (
            NAME,
            Field("die", "Dice", "dice"),
            Field("section", "Listed under", "words"),
            _NOTE,
            Field("rows", "Rows", "rows"),
            THEN,
            RETIRED,
        ),
        {"die": "D6", "section": "Our own", "rows": [{"on": "1-3"}, {"on": "4-6"}]},
    ),
}


def kinds_of(plug_in: str) -> dict[str, Kind]:
    """The parts of its data, by section."""
    return parts.declared(plug_in, "kinds")


def kind_of(section: str, entry: Any = None) -> Kind:
    if parts.is_part(section):
        return kinds_of(owner_of(section))[section]
    return KINDS.get(entry.kind, KINDS["figures"]) if section == "items" else KINDS[section]


def figure_field(rules: Rules, section: str, id: str) -> Field:
    """One that has been given no label goes by its id."""
    if parts.is_part(section):
        unlabelled = Field(id, words.capital(id.replace("_", " ")), "number")
        return next((field for field in kind_of(section).fields if field.key == id), unlabelled)
    return Field(id, NUMBERS.get(id, id), "dice" if isinstance(rules.entry("numbers", id), str) else "number")


def gain_options(rules: Rules, table: str = "") -> dict[str, dict[str, str]]:
    """The name of all that a row of the table can give, under the name of its kind. With no table, all loot."""
    options: dict[str, dict[str, str]] = {}
    for kind in KINDS.values():
        for id in entries_of(rules, kind) if kind.section in rules.sections else ():
            if rules.can_give(table, id) and not rules.is_retired(id) and id not in rules.stand_ins:
                options.setdefault(kind.many, {})[id] = rules.name(id)
    return options


def is_in_play(rules: Rules, kind: Kind) -> bool:
    """Wounds and advances come with a plug-in."""
    return kind.section not in ("wounds", "advances") or bool(section_of(rules.pack, kind.section))


def entries_of(rules: Rules, kind: Kind) -> list[str]:
    return [id for id, entry in rules.section(kind.section).items() if kind_of(kind.section, entry) is kind]
