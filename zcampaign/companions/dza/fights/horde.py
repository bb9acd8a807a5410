"""A horde, which is run as a trap: Horror on one count of initiative, and its attack on another."""

from zcampaign import words
from zcampaign.companions.characters.checks import Edge
from zcampaign.companions.characters.fights.record import Mark, Turn
from zcampaign.companions.dza.fights import enemy
from zcampaign.companions.dza.survivor import checks, life
from zcampaign.companions.dza.survivor.fighting import creatures, harm
from zcampaign.companions.dza.survivor.fighting.bestiary import bestiary_of
from zcampaign.companions.dza.survivor.fighting.creatures import APART, CLEAR, HIDDEN, HOLDING_OFF, MADDENED, Foe
from zcampaign.companions.dza.survivor.record import Who
from zcampaign.engine.calls import Play

_ROUNDS_A_MINUTE = 10


def check_horror(who: Who, dc: int) -> int:
    """Returns the minutes of madness, which are none if they pass."""
    figures = bestiary_of(who.state.rules)
    result = checks.save(who, figures.horror_save, dc, "Horror check", kind="horror")
    if checks.note_result(who, "the Horror check", result):
        return 0
    minutes = who.ask.roll(f"madness:{who.id}", figures.madness, f"{who.name}: minutes of madness")
    who.remind(f"{who.name} has a short-term madness for {words.counted(minutes, 'minute')}. The referee rolls which.")
    return minutes


def is_horror_turn(horde: Foe) -> bool:
    return horde.fight.turn == Turn(horde.key, horde.beast.counts[0])


def act(play: Play, horde: Foe, target: int) -> None:
    """It reaches everyone who is surrounded, whoever the target is."""
    fight = horde.fight
    ids = [who.id for who in enemy.survivors_with(play, horde, target) if not fight.has(who.id, CLEAR)]
    if not is_horror_turn(horde):
        _attack(play, horde, ids)
        return
    play.note("The horde closes in: Horror checks")
    for id in ids:
        with life.survivor(play, id) as who:
            if minutes := check_horror(who, bestiary_of(play.rules).horror_dc):
                ends = [mark.not_before_round for mark in fight.marks.get(id, ()) if mark.name == MADDENED]
                last = max([fight.round + minutes * _ROUNDS_A_MINUTE, *ends])
                fight.mark(id, Mark(MADDENED, until_turn_of=horde.key, not_before_round=last))


def _attack(play: Play, horde: Foe, ids: list[int]) -> None:
    fight, (strike,) = horde.fight, horde.beast.attacks.values()
    covered = any(fight.has(id, HOLDING_OFF) and not fight.has(id, APART) for id in ids)
    damage = 0

    def rolled() -> int:
        """Only once, and only if someone is caught."""
        nonlocal damage
        damage = damage or play.ask.roll("horde-damage", strike.damage, "The horde: damage")
        return damage

    play.note("The horde attacks")
    for id in ids:
        helped = fight.has(id, HOLDING_OFF) or (covered and not fight.has(id, APART))
        edge: Edge = "advantage" if helped else "normal"
        with life.survivor(play, id) as who:
            if fight.has(id, HIDDEN):
                who.note(f"{who.name} stays hidden from the horde")
            elif not enemy.gets_clear(horde, who, strike.area_dc, edge):
                enemy.hurt(horde, who, harm.Blow(rolled(), strike.type))
    for foe in creatures.foes_in(play, fight):
        if not (foe.beast.undead or fight.has(foe.key, CLEAR) or fight.has(foe.key, HIDDEN)):
            result = creatures.save(play, foe, "dex", strike.area_dc)
            play.note(f"{foe.name} {'passes' if result.passed else 'fails'} the Dexterity save: {result}")
            if not result.passed:
                creatures.wound(play, foe, rolled(), strike.type)
