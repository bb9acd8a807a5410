"""The shapes of the rules pack's data about survivors."""

from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from msgspec import Meta, structs

from zcampaign.companions.characters.scores import Ability
from zcampaign.companions.characters.tracks import Track
from zcampaign.companions.dza.survivor.gear import Aid, Gear, Property, Talent
from zcampaign.rulebook import companions
from zcampaign.rulebook.files.shapes import shaped
from zcampaign.rulebook.pack import Companion, Entry, Named, Positive, Small
from zcampaign.rulebook.rules import Rules

T = TypeVar("T")

DZA = "dza"
_FIGURES_SINCE = 4  # the first version of the rules pack that lists all the figures and effects that the rules read
Rest = Literal["short", "long"]
RollKind = Literal["check", "save", "attack"]


class Hit(Entry, frozen=True):
    """What a talent does to an attack that hits."""

    weapons: tuple[str, ...]  # any of: "weapon", "melee", "ranged", "unarmed", a property, or a weapon's id
    instead: bool = False  # of the weapon's damage
    damage_type: str = ""  # unless it is the weapon's
    spent_by: Literal["attack", "hit", "nothing"] = "attack"
    against: Literal["anyone", "undead", "quarry"] = "anyone"
    needs_opening: bool = False  # advantage, or else an ally beside the target and no disadvantage
    hurt_die: int = 0  # the sides of its dice if the target is hurt already
    save: Ability | None = None  # by which the target avoids the dice
    save_halves: bool = False
    then: str = ""  # for the referee to apply


class Effect(Named, frozen=True):
    """All that a feature, a talent, an affliction or a state can do to the figures."""

    text: str = ""
    advantage: tuple[str, ...] = ()
    disadvantage: tuple[str, ...] = ()
    ac: int = 0
    attack: int = 0
    damage: int = 0
    strength_damage: int = 0
    initiative: int = 0
    passive: int = 0
    speed: int = 0
    exhaustion: int = 0
    critical: int = 20  # the lowest face that is a critical hit
    unarmed: int = 1  # the sides of a bare hand's damage die
    unarmoured: int = 10
    half_speed: bool = False
    no_speed: bool = False
    half_hit_points: bool = False
    resists: bool = False  # half damage from all that bludgeons, pierces or slashes
    resists_attacks: bool = False  # the same, but not from a fall or the like
    one_attack: bool = False  # it ends with the next attack
    not_in: str = ""  # armour in which it does nothing
    leaves: str = ""  # the effect that follows it
    until: Rest = "short"  # the rest that ends it, or that gives its uses back
    long_from: int = 0  # the use level from which it outlasts a short rest
    one_roll: bool = False  # it ends with the next check, save or attack
    half_proficiency: bool = False  # on skills that they lack
    aids: tuple[Aid, ...] = ()
    hit: Hit | None = None
    die: str = ""  # added to each roll in `adds_to`
    adds_to: tuple[RollKind, ...] = ()
    once: bool = False  # the die is kept until the player spends it
    friends: int = 0  # how many it is given to, if it is not for its user alone
    others_only: bool = False
    more_friends: bool = False  # one more for each use level past 1st
    contest: str = ""  # the skill with which its user must first win a contest
    concentration: bool = False
    stops_talents: bool = False  # none can be used or concentrated on
    narrative: bool = False  # it changes no figure or roll, so the referee judges it


class DegreeEffect(Entry, frozen=True):
    """What a boon, a cost or a consequence does to the sheet, where it names a figure."""

    hit_dice: int = 0
    talent_slots: int = 0
    exhaustion: int = 0
    notches: int = 0
    condition: int = 0
    spends_hit_die: bool = False
    starts: str = ""  # a talent effect
    narrative: bool = False


class Feature(Effect, frozen=True):
    level: int = 0
    archetype: str = ""
    replaces: str = ""
    uses: int = 0
    uses_by: Ability | None = None  # as many more as this modifier
    amount: int = 0  # the one number in its text that its rule needs
    grows_at: tuple[int, ...] = ()


class Picks(Entry, frozen=True):
    count: Small
    among: tuple[str, ...]  # "skill", "tool", "weapon", or one kind of tool


class Rookie(Entry, frozen=True):
    hit_points: Positive
    hit_die: Positive
    proficiencies: tuple[str, ...]
    talents: Small = 0


class StartingItem(Entry, frozen=True):
    gear: str
    die: str = ""  # its usage die, if it is not full


class Background(Named, frozen=True):
    kit: tuple[StartingItem, ...]
    trade_points: Small
    rookie: Rookie
    raises: dict[Ability, int] = {}
    raises_one_of: tuple[Ability, ...] = ()
    proficiencies: tuple[str, ...] = ()
    picks: tuple[Picks, ...] = ()
    expertise: bool = False
    familiar: Small = 0
    feature: str = ""


class Archetype(Named, frozen=True):
    text: str
    saves: tuple[Ability, ...]
    proficiencies: tuple[str, ...] = ()
    picks: tuple[Picks, ...] = ()
    expertise_at: tuple[int, ...] = ()
    saves_at: tuple[int, ...] = ()
    second_save: Ability | None = None
    or_else: tuple[Ability, ...] = ()


class Level(Entry, frozen=True):
    xp: int
    proficiency: Small
    simple_talents: Small = 0
    talents: Small = 0
    slots: Small = 0
    use_level: Small = 0
    saves: Small = 0
    improves: bool = False


class Making(Entry, frozen=True):
    standard_scores: tuple[int, ...]
    score_dice: str
    speed: Small
    slots: Small
    quickdraw: Small
    rookie_xp: int
    hit_die: Positive
    hit_points_a_level: Positive
    highest_by_improvement: Positive
    class_skills: Small
    class_proficiencies: tuple[str, ...]
    pack: tuple[str, ...]
    pack_knives: tuple[str, ...]
    pack_days: Small
    meals_a_day: Positive
    canteen: Small
    levels: Annotated[tuple[Level, ...], Meta(min_length=1)]
    skills: dict[str, Ability]
    tools: dict[str, tuple[str, ...]]


class Quality(Named, frozen=True):
    notches: float  # the most that it has had at one time, from which it has this grade
    resale: Small
    restoring: Small = 0


class Upgrade(Named, frozen=True):
    notch: float
    value: Positive
    cost: Small = 0
    days: Small = 0


class StressAmount(Entry, frozen=True):
    flat: Small
    dice: str = ""


class Upkeep(Entry, frozen=True):
    usage_dice: tuple[str, ...]
    usage_drops_on: Positive
    damage_dice: tuple[int, ...]
    bullets: dict[str, tuple[int, ...]]  # the damage dice that each kind is for
    heard_at: Small
    heard_suppressed_at: Small
    area_dc: Small
    least_damage: dict[str, int]
    sacrifice: dict[str, str]
    fragility: dict[str, int]
    repair_percent: Small
    qualities: tuple[Quality, ...]
    upgrades: tuple[Upgrade, ...]
    discouraged: str  # the die that comes off a creature's attacks and saves
    ration_value: float
    painkillers: dict[str, str]
    massive_dc: Small
    rot_dc: Small
    rot: str
    rising: str
    death_saves: Positive
    death_save_dc: Small
    reopens_under: Small
    first_aid_dc: Small
    wound_dc: Small
    critical_margin: Small
    starting_stage: Small
    most_from_conditions: Small
    stamina_dcs: tuple[int, ...]
    times: dict[str, tuple[str, ...]]
    climates: dict[str, dict[str, int]]
    sleep_relief: Small
    broken_sleep_relief: Small
    stress_amounts: dict[str, StressAmount]
    most_afflictions: Small
    cure_dc: Small
    cure_days: Small
    care_days: Small
    cure_costs: tuple[int, ...]
    stress_after_breakdown: Small
    encumbered: Effect
    exhaustion: tuple[Effect, ...]


class Lists(NamedTuple):
    making: Making
    upkeep: Upkeep
    backgrounds: dict[str, Background]
    archetypes: dict[str, Archetype]
    features: dict[str, Feature]
    talent_effects: dict[str, Effect]
    tracks: dict[str, Track]
    afflictions: dict[str, Effect]  # by name, as the table gives them
    gear: dict[str, Gear]
    talents: dict[str, Talent]
    properties: dict[str, Property]
    degree_effects: dict[str, DegreeEffect]  # by the text of the table's row


def lists_of(rules: Rules) -> Lists:
    companions.check_on(rules, DZA)
    if (DZA, "lists") not in rules.companion_data:
        rules.companion_data[DZA, "lists"] = Lists(
            read_part(rules, "survivor", Making),
            read_part(rules, "upkeep", Upkeep),
            read_part(rules, "backgrounds", dict[str, Background]),
            read_part(rules, "archetypes", dict[str, Archetype]),
            read_part(rules, "features", dict[str, Feature]),
            read_part(rules, "talent-effects", dict[str, Effect]),
            read_part(rules, "tracks", dict[str, Track]),
            {each.name: each for each in read_part(rules, "afflictions", dict[str, Effect]).values()},
            read_listed(rules, "gear", "gear-", Gear),
            read_listed(rules, "talents", "talent-", Talent),
            read_part(rules, "properties", dict[str, Property]),
            read_part(rules, "degree-effects", dict[str, DegreeEffect]),
        )
    lists: Lists = rules.companion_data[DZA, "lists"]
    return lists


def read_listed(rules: Rules, part: str, prefix: str, shape: type[T]) -> dict[str, T]:
    """Joins each entry's figures to the words of its article, whose id is the prefix and the entry's id."""
    articles = _companion(rules).articles
    return {
        id: shaped(structs.asdict(articles[prefix + id]) | figures, shape, f"{DZA}, {part}, {id}")
        for id, figures in read_part(rules, part, dict[str, dict[str, Any]]).items()
    }


def read_part(rules: Rules, part: str, shape: type[T]) -> T:
    return shaped(_companion(rules).data.get(part), shape, f"{DZA}, {part}")


def _companion(rules: Rules) -> Companion:
    """A clash with a house rule can keep a campaign on an older copy. It then uses the app's figures."""
    copy = rules.pack.companions[DZA]
    return copy if copy.about.version >= _FIGURES_SINCE else companions.shipped(DZA)[0]
