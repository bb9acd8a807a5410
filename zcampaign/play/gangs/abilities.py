"""Who is in a gang today, and what each of them can do."""

from collections import Counter
from collections.abc import Iterable

from sqlalchemy import func, select

from zcampaign import limits, words
from zcampaign.campaign.models import Gang, Kit, Loot, Member
from zcampaign.campaign.state import State
from zcampaign.dice.questions import Option
from zcampaign.engine import sockets
from zcampaign.play.gangs import names
from zcampaign.rulebook.pack import Effect, Stat, Trait
from zcampaign.rulebook.rules import Rules

_SIZES = select(Member.gang_id, func.count()).where(Member.fate.is_(None)).group_by(Member.gang_id)


def living(gang: Gang) -> list[Member]:
    return [member for member in gang.members if member.fate is None]


def full_gang_ids(state: State) -> set[int]:
    """The gangs with no room for another member, found without reading every member."""
    return {id for id, size in state.session.execute(_SIZES) if size >= limits.MEMBERS}


def check_room(gang: Gang, joining: int = 1) -> None:
    limits.check_number(len(living(gang)) + joining, "A gang’s members", limits.MEMBERS)


def is_injured(state: State, member: Member) -> bool:
    return member.injured_until + state.days_frozen >= state.day


def in_lesson(state: State, member: Member) -> bool:
    return member.lesson_day == state.day


def unhurt(state: State, gang: Gang) -> list[Member]:
    return [member for member in living(gang) if not is_injured(state, member)]


def sitting_out(state: State, gang: Gang) -> list[Member]:
    """Those whom a plug-in keeps out of today's game. It saves who they are as the game starts."""
    if state.game or gang.played_day == state.day:
        return [member for member in gang.members if member.sat_out_day == state.day]
    return sockets.sitting_out(state, gang)


def misses_game(state: State, member: Member) -> bool:
    return bool(member.fate) or is_injured(state, member) or member in sitting_out(state, member.gang)


def fit(state: State, gang: Gang) -> list[Member]:
    """Those who go into today's game."""
    left_behind = sitting_out(state, gang)
    return [member for member in unhurt(state, gang) if member not in left_behind]


def standing(state: State, gang: Gang) -> list[Member]:
    """Those who can act on the table."""
    return [member for member in fit(state, gang) if not member.down]


def kit_of(gang: Gang, member: Member | None) -> list[Kit]:
    """What a member holds. With no member, the gang's spare kit."""
    return [kit for kit in gang.kit if kit.member is member]


def is_lost(kit: Kit) -> bool:
    """Whether it went with someone who is dead or gone."""
    return bool(kit.member and kit.member.fate)


def kit_owned(gang: Gang) -> list[Kit]:
    return [kit for kit in gang.kit if not is_lost(kit)]


def has_skill(rules: Rules, member: Member, effect: Effect) -> bool:
    """Whether they know a skill with this effect, even if they cannot use it today."""
    return any(effect in rules.pack.skills[skill].effects for skill in member.skills)


def skills_in_use(state: State, member: Member) -> list[str]:
    if in_lesson(state, member):
        return [skill for skill in member.skills if "coward" in state.rules.pack.skills[skill].effects]
    return member.skills


def background_in_use(state: State, member: Member) -> bool:
    return not (in_lesson(state, member) and state.rules.switched_on("lessons-take-backgrounds"))


def traits_in_use(state: State, member: Member) -> list[Trait]:
    pack = state.rules.pack
    traits = [pack.ages[member.age], pack.qualities[member.quality]]
    if background_in_use(state, member):
        traits.append(pack.backgrounds[member.background])
    return traits + [pack.skills[skill] for skill in skills_in_use(state, member)]


def can(state: State, member: Member, effect: Effect) -> bool:
    """Whether a skill, background or other trait gives them this effect today."""
    if member.fate or is_injured(state, member):
        return False
    return any(effect in trait.effects for trait in traits_in_use(state, member))


def pools_needed(rules: Rules, weapons: Iterable[Kit | Loot]) -> list[str]:
    """The ammo pool of each ranged weapon. A bow needs none if its holder makes arrows."""
    pools = []
    for weapon in weapons:
        item = rules.items.get(weapon.item)
        if item and item.ammo and not (item.bow and weapon.member and _makes_arrows(rules, weapon.member)):
            pools.append(item.ammo)
    return pools


def _makes_arrows(rules: Rules, member: Member) -> bool:
    """Even if they cannot today."""
    background = rules.pack.backgrounds[member.background]
    return "makes-arrows" in background.effects or has_skill(rules, member, "makes-arrows")


def who_can(state: State, members: Iterable[Member], effect: Effect) -> list[Member]:
    return [member for member in members if can(state, member, effect)]


def died_today(state: State, member: Member) -> bool:
    return member.fate == "dead" and member.fate_day == state.day


def deaths_seen(state: State, member: Member) -> list[Member]:
    """The leaders whom they saw die in the game under way."""
    leaders = [state.get(Member, id) for id in member.saw_die or ()] if state.game_under_way else []
    return [leader for leader in leaders if died_today(state, leader)]


def profile(state: State, member: Member) -> tuple[dict[Stat, int], dict[Stat, int]]:
    """A member's stats: totals where the club has typed a base profile, and only the modifiers for the rest."""
    traits = traits_in_use(state, member)
    base = dict(state.rules.house.profiles.get(member.quality, {}))
    modifiers: Counter[Stat] = Counter()
    for trait in traits:
        modifiers.update(trait.modifiers)
        if trait.move:
            base["move"] = trait.move
    for milestone in sockets.milestones(state, member):
        modifiers.update(milestone.modifiers)
    modifiers.update(_armour(state.rules, member))
    if member.hungry_days and state.rules.switched_on("hard-times"):
        modifiers["ap"] += state.rules.numbers.hungry_ap
    modifiers["morale"] += state.rules.numbers.leader_death_morale * len(deaths_seen(state, member))
    totals = {stat: figure + modifiers[stat] for stat, figure in base.items()}
    return totals, {stat: change for stat, change in modifiers.items() if change and stat not in base}


def _armour(rules: Rules, member: Member) -> dict[Stat, int]:
    """Armours never add up: of those that they hold, the largest change to each stat counts."""
    typed = rules.house.profiles
    changes = [each for kit in kit_of(member.gang, member) for each in typed.get(kit.item, {}).items()] if typed else []
    return dict(sorted(changes, key=lambda change: (abs(change[1]), change[1])))


def as_options(state: State, members: Iterable[Member], *effects: Effect) -> list[tuple[Member, Option]]:
    """Members to choose from, each marked with the skills that have one of these effects."""
    skills = state.rules.pack.skills

    def marks(member: Member) -> str:
        useful = (skills[id].name for id in skills_in_use(state, member) if set(skills[id].effects) & set(effects))
        return words.dotted(*useful)

    return [(member, as_option(member, marks(member))) for member in members]


def as_option(member: Member, detail: str = "") -> Option:
    return Option(str(member.id), names.told_apart(member), detail, member_id=member.id)
