"""The shape of a rules pack. Every entry is known by a permanent id, its key in its section."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from zcampaign import limits

FORMAT = 1

Name = Annotated[str, Meta(min_length=1, max_length=limits.NAME)]
Text = Annotated[str, Meta(max_length=limits.NOTE)]
Small = Annotated[int, Meta(ge=0, le=1000)]
Positive = Annotated[int, Meta(ge=1, le=1000)]
Signed = Annotated[int, Meta(ge=-1000, le=1000)]

Stat = Literal["move", "ap", "toughness", "close-combat", "morale"]
STAT_NAMES: dict[Stat, str] = {
    "move": "Move",
    "ap": "AP",
    "toughness": "Toughness",
    "close-combat": "Close combat",
    "morale": "Morale",
}

# All that a rules pack can make a person do. The code in zcampaign.play gives each its meaning.
Effect = Literal[
    "second-quality-roll",
    "it",
    "mechanic",
    "hot-wire",
    "makes-arrows",
    "medic",
    "cook",
    "clever",
    "leader",
    "teacher",
    "lucky",
    "stealthy",
    "strong",
    "coward",
    "brave",
]

# The first three are counted in a gang's stores; the next three are kit, kept piece by piece.
ItemKind = Literal["supply", "ammo", "explosive", "weapon", "enhancement", "armour", "vehicle", "survivor", "zombie"]

# What a row means on the road: a threat can become a scenario, and people can be recruited.
Mark = Literal["", "threat", "people"]


class Entry(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Named(Entry, frozen=True):
    name: Name  # as it is written inside a sentence


class Gain(Entry, frozen=True):
    """Some of a thing: an item, a choice, a trait, a building type, or rolls on another table."""

    id: str
    count: str = "1"
    ammo: str = ""  # a stated amount, in place of the usual ammo that comes with a weapon
    fitted: tuple[str, ...] = ()  # enhancements on the weapon
    modifier: Signed = 0  # on a table's die
    same_modifier: bool = False  # that die also takes the modifier of the roll that led to it

    def modifier_after(self, earlier: int) -> int:
        return self.modifier + earlier if self.same_modifier else self.modifier


class Thing(Named, frozen=True):
    """Creatures, people or gear: counted, but no part of a campaign's stores."""

    plural: Annotated[str, Meta(max_length=limits.NAME)] = ""  # the name with an s, unless given
    count: str = "1"
    times: str = "1"  # more dice, by which the count is multiplied
    worth: tuple[Gain, ...] = ()  # what the app suggests for each one, in campaign stores

    def amount(self, count: int | str) -> str:
        return f"{count} {self.name if str(count) == '1' else self.plural or self.name + 's'}"


class Row(Entry, frozen=True):
    on: str  # "4" or "1-3"; the first and last rows also take all that falls beyond them
    gives: tuple[Gain, ...] = ()
    text: Text = ""  # what happens, for the players to apply; {D6} in it is rolled
    things: tuple[Thing, ...] = ()
    again: bool = False  # roll on this table once more, but never a third time
    mark: Mark = ""

    @property
    def is_empty(self) -> bool:
        return not (self.gives or self.text or self.things or self.again)


class Table(Named, frozen=True):
    die: str
    rows: Annotated[tuple[Row, ...], Meta(max_length=limits.ROWS)]
    then: tuple[Gain, ...] = ()  # what follows, whichever row came up
    section: Name = "Other"
    note: Text = ""
    retired: bool = False


class Choice(Named, frozen=True):
    options: tuple[Gain, ...] = ()  # besides the items that are `among` this choice
    note: Text = ""
    colour: str = ""
    retired: bool = False
    short: str = ""  # its name after “Choose”, where the whole name would say that twice
    icon: str = ""


class Item(Named, frozen=True):
    kind: ItemKind
    plural: Annotated[str, Meta(max_length=limits.NAME)] = ""
    ammo: str = ""  # a weapon's pool
    cost: Small = 0  # a weapon's ammo, or a vehicle's fuel, for one game
    noise: str = ""  # what using one sounds like
    fired_from: tuple[str, ...] = ()  # the weapons that an explosive needs
    bow: bool = False
    quiet: bool = False  # a weapon, or an enhancement, that makes no sound from cover
    base: bool = False  # a vehicle that a gang can live in
    among: tuple[str, ...] = ()  # the choices that offer it
    colour: str = ""  # of its loot counter
    retired: bool = False
    icon: str = ""  # a name in art/icons.py; `Rules.icon` supplies one that is missing

    @property
    def is_stock(self) -> bool:
        return self.kind in ("supply", "ammo", "explosive")

    @property
    def is_kit(self) -> bool:
        return self.kind in ("weapon", "enhancement", "armour")


class Trait(Named, frozen=True):
    """An age, a gender or a Quality. Backgrounds and skills build on it."""

    text: Text = ""
    effects: tuple[Effect, ...] = ()
    modifiers: dict[Stat, Signed] = {}
    move: Small = 0  # replaces the base move
    retired: bool = False
    icon: str = ""


class Background(Trait, frozen=True):
    gives: tuple[Gain, ...] = ()


class Skill(Trait, frozen=True):
    family: str = ""  # the table that decides between skills of which a person has one at most
    taught: bool = True
    overlooked_on: Small = 0  # the Stealthy roll that it needs


class Milestone(Named, frozen=True):
    """A wound or an advance. One with text or modifiers stays on the ganger's card."""

    text: Text = ""
    modifiers: dict[Stat, Signed] = {}
    retired: bool = False
    icon: str = ""

    @property
    def lasts(self) -> bool:
        return bool(self.text or self.modifiers)


class Wound(Milestone, frozen=True):
    """What can become of someone who is left down."""

    note: Text = ""  # what happened, for the journal
    days: str = "0"  # dice for the days missed
    fate: Literal["", "dead", "left-behind", "gone"] = ""  # the left behind are dead, and their kit is lost
    scar: bool = False  # it helps, so no medic would treat it


class Advance(Milestone, frozen=True):
    quality: bool = False  # a step up the list of Qualities
    most: Small = 0  # times that one person can take it; 0 for no limit


class BuildingType(Named, frozen=True):
    finds: str
    fits: tuple[str, ...] = ()  # the backgrounds that a survivor found here may shift onto
    retired: bool = False
    icon: str = ""


class Noise(Named, frozen=True):
    points: Small
    key: str = ""
    icon: str = ""


class Switch(Named, frozen=True):
    """A house rule that is off until a club switches it on."""

    text: Text
    otherwise: Text
    rows: dict[str, tuple[Row, ...]] = {}  # rows that it puts in place of a table's own
    excludes: tuple[str, ...] = ()
    icon: str = ""


class Ruling(Named, frozen=True):
    text: Text
    icon: str = ""


class Numbers(Entry, frozen=True):
    gang_size: str
    skill_rolls: str
    weapon_ammo: str
    fed_by_cook: Positive
    lesson_die: str
    lesson_needs: Small
    breakdown_die: str
    breakdown_needs: Small
    mech_worth: Positive
    mech_worth_with_mechanic: Positive
    it_die: str
    it_needs: Small
    it_worth: Positive
    it_worth_with_expert: Positive
    it_search_bonus: Small
    strip_ap: Small
    strip_mech: str
    flamethrower_mech: Small
    flamethrower_fuel: Small
    flamethrower_sound: Small
    search_ap: Small
    secure_ap: Small
    second_search: Signed
    later_searches: Signed
    spawn_at: Positive
    silence: Small
    spawn_distance: str
    hungry_ap: Signed
    hungry_days_to_leave: Positive
    late_turn: Positive
    facts: Small
    # A campaign's copy of version 1 has none of these.
    parley_die: str = "D6"
    parley_needs: Small = 5
    parley_leader: Small = 2
    parley_gift: Small = 1
    parley_gift_size: Positive = 2
    parley_angry: Signed = -2
    parley_each_loss: Signed = -1
    # A campaign's copy of the rules can be older than these, so they have defaults.
    stealth_die: str = "D6"
    leader_death_morale: Signed = -1
    door_die: str = "D6"
    door_ap: Small = 3
    crack_needs: Small = 3
    force_needs: Small = 5
    force_strong: Small = 2
    force_sound: Small = 1
    break_in_ap: Small = 6
    break_in_sound: Small = 5


class About(Named, frozen=True):
    id: str
    format: int
    credit: Text
    text: Text = ""  # what a companion adds
    version: int = 1  # of its contents; see files/versions.py
    icon: str = ""
    icons: dict[str, str] = {}  # of a companion's articles, by section


class Article(Named, frozen=True):
    """An entry of a companion's reference: a creature, a weapon, a piece of gear, a rule in brief."""

    section: Name
    text: Text = ""
    figures: dict[str, str] = {}


class Companion(Entry, frozen=True):
    """All of a companion but its tables, which go in the rules pack's `tables`."""

    about: About
    articles: dict[str, Article] = {}
    rulings: dict[str, Ruling] = {}
    wounds: dict[str, Wound] = {}
    advances: dict[str, Advance] = {}
    roles: dict[str, Literal["wounds", "advances"]] = {}  # by id, its tables that give these in place of loot
    data: dict[str, Any] = {}  # each part has the shape that the companion's code gives it


class RulesPack(Entry, frozen=True):
    about: About
    numbers: Numbers
    items: dict[str, Item]
    choices: dict[str, Choice]
    ages: dict[str, Trait]
    genders: dict[str, Trait]
    qualities: dict[str, Trait]  # from worst to best
    backgrounds: dict[str, Background]
    skills: dict[str, Skill]
    buildings: dict[str, BuildingType]
    noises: dict[str, Noise]
    tables: dict[str, Table]
    switches: dict[str, Switch]
    rulings: dict[str, Ruling]
    reminders: dict[str, Ruling]  # rules that the players apply themselves, for the reference sheet
    companions: dict[str, Companion] = {}  # those that are switched on
    # The published rules have none of these. A plug-in brings them.
    wounds: dict[str, Wound] = {}
    advances: dict[str, Advance] = {}
