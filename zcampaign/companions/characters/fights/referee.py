"""What the referee does by hand: bringing creatures on, changing them, and marking anyone."""

from collections.abc import Sequence

from msgspec import structs

from zcampaign import limits, words
from zcampaign.campaign.state import State
from zcampaign.companions.characters import hit_points
from zcampaign.companions.characters.fights.record import Creature, HandMade, Mark
from zcampaign.companions.characters.fights.system import FightRules, rules_of
from zcampaign.companions.characters.fights.turns import take_place
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.entries import entry
from zcampaign.dice.notation import parse
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal

MOST_AC, MOST_TO_HIT, MOST_XP = 40, 20, 20_000


def why_no_room(state: State, system: str, count: int = 1) -> str:
    rules = rules_of(state, system)
    full = len(rules.fights.of(state).creatures) + count > rules.most_creatures
    return f"A fight can have {rules.most_creatures} creatures at most." if full else ""


def why_no_more(state: State, system: str, kind: str, count: int = 1) -> str:
    rules = rules_of(state, system)
    found = entry(rules.kinds(state), kind, "creature")
    if found.counts and count + sum(each.kind == kind for each in rules.fights.of(state).creatures.values()) > 1:
        return f"A fight can have only one {found.name.lower()}."
    return why_no_room(state, system, count)


@rule("add_creatures", why_not=why_no_more)
def add_creatures(play: Play, system: str, kind: str, count: int = 1) -> str:
    rules = rules_of(play, system)
    most = rules.kinds(play)[kind].hit_points
    return _bring_on(play, rules, [Creature(kind, HitPoints(most, most)) for _ in _each_of(rules, count)])


@rule("add_hand_made_creatures", why_not=why_no_room)
def add_hand_made_creatures(play: Play, system: str, made: HandMade, count: int = 1) -> str:
    rules = rules_of(play, system)
    made = structs.replace(made, name=limits.check_name(made.name, "Its name"), damage=str(parse(made.damage)))
    limits.check_number(made.ac, "AC", MOST_AC, 1)
    limits.check_number(made.to_hit, "To hit", MOST_TO_HIT, -MOST_TO_HIT)
    limits.check_number(made.xp, "Experience", MOST_XP)
    if made.damage_type not in ("", *rules.damage_types):
        raise Refusal(f"There is no kind of damage called “{made.damage_type}”.")
    most = limits.check_number(made.hit_points, "Hit points", hit_points.MOST, 1)
    return _bring_on(play, rules, [Creature("", HitPoints(most, most), made) for _ in _each_of(rules, count)])


def _each_of(rules: FightRules, count: int) -> range:
    return range(limits.check_number(count, "The number of creatures", rules.most_creatures, 1))


def _bring_on(play: Play, rules: FightRules, creatures: Sequence[Creature]) -> str:
    with rules.fights.open(play) as fight:
        keys = [fight.add(each) for each in creatures]
        for key in keys if fight.round else ():
            take_place(play, rules, fight, key)
        names = [rules.name(play, fight, key) for key in keys]
    who = words.listed(names) if len(names) < 3 else f"{names[0]} to {names[-1]}"
    play.note(f"{who} {'appears' if len(names) == 1 else 'appear'}")
    return f"adding {who}"


def why_no_creature(state: State, system: str, key: int) -> str:
    rules_of(state, system).fights.of(state).creature(key)
    return ""


def why_no_hit_points(state: State, system: str, key: int) -> str:
    return "" if rules_of(state, system).fights.of(state).creature(key).hp.most else "It has no hit points."


@rule("hurt_creature", why_not=why_no_hit_points)
def hurt_creature(play: Play, system: str, key: int, amount: int) -> str:
    rules = rules_of(play, system)
    name = rules.name(play, rules.fights.of(play), key)
    rules.wound(play, key, limits.check_number(amount, "Damage", hit_points.MOST, 1))
    return f"damage to {name}"


@rule("set_creature_hit_points", why_not=why_no_hit_points)
def set_creature_hit_points(play: Play, system: str, key: int, hp: int) -> str:
    """At 0 it is defeated, with no save. More than its maximum raises that."""
    limits.check_number(hp, "Hit points", hit_points.MOST)
    rules = rules_of(play, system)
    with rules.fights.open(play) as fight:
        creature, name = fight.creature(key), rules.name(play, fight, key)
        play.note(f"{name}, by hand: " + (f"{creature.hp.now} → {hp} HP" if hp else "defeated"))
        creature.hp.now, creature.hp.most = hp, max(hp, creature.hp.most)
        if not hp:
            fight.defeat(key, rules.kind_of(play, creature).xp)
    return f"changing {name}"


@rule("remove_creature", why_not=why_no_creature)
def remove_creature(play: Play, system: str, key: int) -> str:
    """It is not defeated, so it is worth no experience."""
    rules = rules_of(play, system)
    with rules.fights.open(play) as fight:
        play.note(f"{(name := rules.name(play, fight, key))} leaves the fight")
        fight.remove(key)
    return f"removing {name}"


def why_no_mark(state: State, system: str, key: int, mark: str, on: bool) -> str:
    rules = rules_of(state, system)
    if key > 0:
        rules.sheets.read(state, key)
    else:
        rules.fights.of(state).creature(key)
    return f"There is no mark called “{mark}”." if on and mark not in rules.marks else ""


@rule("mark_fighter", why_not=why_no_mark)
def mark_fighter(play: Play, system: str, key: int, mark: str, on: bool) -> str:
    rules = rules_of(play, system)
    with rules.fights.open(play) as fight:
        fight.unmark(key, mark)
        if on:
            fight.mark(key, Mark(mark))
        play.note(f"{(name := rules.name(play, fight, key))}, by hand: “{mark}” {'marked' if on else 'rubbed out'}")
    return f"marking {name}"


def why_no_hold(state: State, system: str, key: int) -> str:
    return "" if key in rules_of(state, system).fights.of(state).holds else "They have no hold on anyone."


@rule("end_hold", why_not=why_no_hold)
def end_hold(play: Play, system: str, key: int) -> str:
    rules = rules_of(play, system)
    with rules.fights.open(play) as fight:
        victim = rules.name(play, fight, fight.holds.pop(key).victim)
        play.note(f"{(name := rules.name(play, fight, key))} lets go of {victim}")
    return f"{name} letting go"
