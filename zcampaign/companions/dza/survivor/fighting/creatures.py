"""The creatures in the fight, and what a survivor's attacks and talents can do to them."""

from dataclasses import dataclass

from zcampaign.campaign.state import State
from zcampaign.companions.characters.checks import Check, Edge, edge_of, roll_check
from zcampaign.companions.characters.fights.events import CreatureKilled
from zcampaign.companions.characters.fights.record import Fight, FightStore, creature_name
from zcampaign.companions.characters.hit_points import HitPoints
from zcampaign.companions.characters.scores import ABILITIES, Ability
from zcampaign.companions.dza.survivor.fighting.bestiary import Beast, beast_of, bestiary_of
from zcampaign.companions.dza.survivor.lists import DZA, lists_of
from zcampaign.companions.dza.survivor.record import Who
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play

FIGHTS = FightStore("dza.fight", Fight)

# The marks that rules act on. Any other is only shown.
PRONE, RESTRAINED, STUNNED, FRIGHTENED, SURPRISED = "Prone", "Restrained", "Stunned", "Frightened", "Surprised"
DODGING, HIDDEN, LEADING = "Dodging", "Hidden", "Leading"
HOLDING_OFF, MADDENED, HAS_LED = "Holding off the horde", "Maddened", "Leadership used"
IN_MELEE, APART, CLEAR = "In close combat", "Over 5 feet from friends", "Clear of the horde"
MOCKED, DISCOURAGED, GOADED, LAUGHING, ASLEEP = "Mocked", "Discouraged", "Goaded", "Laughing", "Asleep"
QUARRY = "Quarry"
HELPLESS = (STUNNED, LAUGHING, ASLEEP)  # each costs its turns
BY_HAND = (PRONE, RESTRAINED, STUNNED, FRIGHTENED, SURPRISED, HIDDEN, IN_MELEE, APART, CLEAR)


@dataclass(frozen=True)
class Foe:
    """A creature with its figures. Changing its hit points changes the fight that it was read from."""

    fight: Fight
    key: int
    kind: str
    beast: Beast
    hp: HitPoints

    @property
    def name(self) -> str:
        return creature_name(self.beast, self.key)

    @property
    def is_horde(self) -> bool:
        return not self.beast.hit_points

    @property
    def gone(self) -> bool:
        return self.key not in self.fight.creatures


def foe_of(state: State, fight: Fight, key: int) -> Foe:
    creature = fight.creature(key)
    return Foe(fight, key, creature.kind, beast_of(state.rules, creature), creature.hp)


def foes_in(state: State, fight: Fight) -> list[Foe]:
    return [foe_of(state, fight, key) for key in fight.creatures]


def as_options(foes: list[Foe]) -> list[tuple[Foe, Option]]:
    return [(foe, Option(str(foe.key), foe.name, str(foe.hp))) for foe in foes]


def edges_between(fight: Fight, attacker: int, target: int, *, ranged: bool) -> tuple[Edge, ...]:
    """What the marks on the two of them do to an attack roll."""
    prone = fight.has(target, PRONE)
    helped = fight.has(attacker, HIDDEN) or any(fight.has(target, mark) for mark in (RESTRAINED, STUNNED, ASLEEP))
    hindered = any(fight.has(attacker, mark) for mark in (PRONE, RESTRAINED, FRIGHTENED, MOCKED))
    hindered |= fight.has(attacker, GOADED) and not fight.has(attacker, GOADED, target)
    evades = fight.has(target, HIDDEN) or is_dodging(fight, target)
    return (
        "advantage" if helped or (prone and not ranged) else "normal",
        "disadvantage" if hindered or evades or (prone and ranged) else "normal",
    )


def is_dodging(fight: Fight, key: int) -> bool:
    """Nobody can dodge while they cannot move."""
    return fight.has(key, DODGING) and not fight.holders_of(key) and not fight.has(key, RESTRAINED)


def roll_bonus(play: Play, foe: Foe) -> int:
    """What is rolled and added to one of its attacks or saves."""
    bonus = _leadership_bonus(play, foe)
    if foe.fight.has(foe.key, DISCOURAGED):
        die = lists_of(play.rules).upkeep.discouraged
        bonus -= play.ask.roll(f"discouraged:{foe.key}", die, f"{foe.name}: discouraged")
    return bonus


def _leadership_bonus(play: Play, foe: Foe) -> int:
    """What a leader's shout adds to one roll of another human."""
    fight = foe.fight
    for leader in foes_in(play, fight) if foe.beast.human else ():
        if leader.key != foe.key and fight.has(leader.key, LEADING) and not fight.has(leader.key, STUNNED):
            return play.ask.roll(f"leadership:{foe.key}", leader.beast.leadership, f"{foe.name}: Leadership")
    return 0


def save(play: Play, foe: Foe, ability: Ability, dc: int, why: str = "", edge: Edge = "normal") -> Check:
    """The caller writes the journal line."""
    tied = ability == "dex" and foe.fight.has(foe.key, RESTRAINED)
    edge = edge_of(edge, "disadvantage" if tied else "normal")
    bonus = foe.beast.save(ability) + roll_bonus(play, foe)
    why = f"{foe.name}: {why or f'{ABILITIES[ability]} save'}"
    return roll_check(play.ask, f"creature-save:{foe.key}", why, bonus, dc, edge)


def wound(
    play: Play, foe: Foe, damage: int, damage_type: str = "", *, critical: bool = False, by: Who | None = None
) -> None:
    """Damage and all that follows from it. At 0 hit points the creature leaves the fight."""
    gang = by.member.gang if by else None
    if foe.is_horde or (foe.beast.undead and damage_type == "poison"):
        play.note(f"{foe.name} takes no harm from that", gang)
        return
    foe.hp.hurt(damage)
    foe.fight.unmark(foe.key, ASLEEP)
    if not foe.hp.now and foe.beast.undead and not critical:
        result = save(play, foe, "con", bestiary_of(play.rules).fortitude_dc + damage, "save to keep going")
        if result.passed:
            foe.hp.now = 1
            play.remind(f"{foe.name} takes {damage}, and keeps going on 1 HP ({result}).", gang)
            return
    if not foe.hp.now:
        foe.fight.defeat(foe.key, foe.beast.xp)
        play.remind(f"{foe.name} takes {damage}, and is {'destroyed' if foe.beast.undead else 'down'}.", gang)
        if by:
            play.record(CreatureKilled(by.member.gang_id, by.id, DZA, foe.kind))
        return
    play.note(f"{foe.name} takes {damage}: {foe.hp}", gang)
    if 2 * damage >= foe.hp.most:
        result = save(play, foe, "con", lists_of(play.rules).upkeep.massive_dc, "save against massive damage")
        if result.passed:
            play.note(f"{foe.name} passes the save against massive damage: {result}", gang)
        else:
            play.remind(f"{foe.name} suffers system shock ({result}). The referee rolls its effect.", gang)
