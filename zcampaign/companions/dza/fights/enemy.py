"""A creature's attacks on survivors."""

from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.companions.characters.checks import Edge, edge_of, roll_check
from zcampaign.companions.characters.fights.record import Hold, Mark
from zcampaign.companions.dza.survivor import checks, life
from zcampaign.companions.dza.survivor.fighting import creatures, harm
from zcampaign.companions.dza.survivor.fighting.bestiary import Attack, bestiary_of
from zcampaign.companions.dza.survivor.fighting.creatures import FIGHTS, Foe, foe_of
from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.record import SURVIVORS, SavedWho, Who, check_alive
from zcampaign.companions.entries import entry
from zcampaign.dice.notation import Dice, parse
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs.names import told_apart

MULTIATTACK = "multiattack"


def holds(foe: Foe, target: int) -> bool:
    return foe.key in foe.fight.holders_of(target)


def usual_attack(foe: Foe, target: int) -> str:
    """A bite if it can. One with a gun fires it until it has been marked as in close combat."""
    attacks = foe.beast.attacks
    for id, attack in attacks.items():
        fires = attack.ranged and not attack.area_dc and not foe.fight.has(foe.key, creatures.IN_MELEE)
        if fires or (attack.bite and holds(foe, target)):
            return id
    return MULTIATTACK if foe.beast.multiattack else next(iter(attacks))


def _strikes(foe: Foe, id: str) -> list[Attack]:
    ids = foe.beast.multiattack if id == MULTIATTACK and foe.beast.multiattack else (id,)
    return [entry(foe.beast.attacks, each, "attack") for each in ids]


def why_no_attack(state: State, foe: Foe, target: int, id: str) -> str:
    check_alive(who := SURVIVORS.read(state, target))
    if id and any(each.bite for each in _strikes(foe, id)) and not holds(foe, target):
        return f"{foe.name} must grapple {who.name} before it can bite."
    return ""


def attack(play: Play, foe: Foe, target: int, id: str) -> None:
    fight = foe.fight
    fight.targets[foe.key] = target
    for strike in _strikes(foe, id or usual_attack(foe, target)):
        if strike.area_dc:
            _spray(play, foe, target, strike)
        else:
            with life.survivor(play, target) as who:
                if who.sheet.alive:
                    _strike(foe, who, strike)
        fight.unmark(foe.key, creatures.HIDDEN)


def _edge(foe: Foe, who: Who, strike: Attack) -> Edge:
    fight = foe.fight
    allies = [key for key, target in fight.targets.items() if target == who.id and key != foe.key]
    in_pack = foe.beast.pack_tactics and any(not fight.has(key, creatures.STUNNED) for key in allies)
    return edge_of(
        *creatures.edges_between(fight, foe.key, who.id, ranged=strike.ranged),
        "advantage" if in_pack or who.sheet.dying else "normal",
        figures_of(who).edge("attacked"),
    )


def _strike(foe: Foe, who: Who, strike: Attack) -> None:
    play, why = who.play, f"{foe.name}: {strike.name.lower()} at {who.name}"
    if "alert" in figures_of(who).features:  # an unseen attacker gains nothing
        foe.fight.unmark(foe.key, creatures.HIDDEN)
    bonus = strike.to_hit + creatures.roll_bonus(play, foe)
    result = roll_check(play.ask, f"creature-attack:{foe.key}", why, bonus, figures_of(who).ac, _edge(foe, who, strike))
    foe.fight.unmark(foe.key, creatures.MOCKED)
    critical, blow = result.natural == 20, f"{foe.name}’s {strike.name.lower()}"
    if not critical and not (result.passed and result.natural > 1):
        who.note(f"{blow} misses {who.name} ({result})")
        return
    dice = parse(strike.damage)
    dice = Dice(dice.sides * (2 if critical else 1), dice.plus, dice.times)
    damage = play.ask.roll(f"creature-damage:{foe.key}", dice, f"{why}, damage")
    who.note(f"{blow} hits {who.name}{', critically' if critical else ''} ({result})")
    hurt(foe, who, harm.Blow(min(max(1, damage), harm.MOST_DAMAGE), strike.type, critical=critical, bite=strike.bite))
    if who.sheet.alive and strike.escape_dc and not holds(foe, who.id):
        foe.fight.holds[foe.key] = Hold(who.id)
        who.note(f"{foe.name} grapples {who.name}, and can bite on its next turn")
    if who.sheet.hp.now and strike.prone_dc and not foe.fight.has(who.id, creatures.PRONE):
        stands = checks.save(who, "str", strike.prone_dc, "save to stay standing")
        if not checks.note_result(who, "the save to stay standing", stands):
            foe.fight.mark(who.id, Mark(creatures.PRONE))
            who.remind(f"{who.name} is knocked prone.")


def hurt(foe: Foe, who: Who, blow: harm.Blow) -> None:
    """Whoever drops stops dodging and holding anything off, and nothing keeps hold of the dead."""
    harm.take_blow(who, blow)
    life.apply_consequences(who)
    if not who.sheet.alive:
        foe.fight.remove(who.id)
    elif not who.sheet.hp.now:
        foe.fight.unmark(who.id, creatures.DODGING)
        foe.fight.unmark(who.id, creatures.HOLDING_OFF)


def gets_clear(foe: Foe, who: Who, dc: int, edge: Edge = "normal") -> bool:
    """A Dexterity save against something that covers an area."""
    if who.sheet.dying:
        who.note(f"{who.name} is dying, and fails the Dexterity save")
        return False
    dodges: Edge = "advantage" if creatures.is_dodging(foe.fight, who.id) else "normal"
    tied: Edge = "disadvantage" if foe.fight.has(who.id, creatures.RESTRAINED) else "normal"
    result = checks.save(who, "dex", dc, f"Dexterity save against {foe.name}", edge_of(edge, dodges, tied))
    return checks.note_result(who, "the Dexterity save", result)


def survivors_with(state: State, foe: Foe, target: int) -> list[SavedWho]:
    """The living who are in the fight. Before initiative is rolled, those are the target's party."""
    if foe.fight.round:
        ids = SURVIVORS.records.among(state, foe.fight.characters)
        people = [SURVIVORS.read(state, id) for id in ids if state.session.get(Member, id)]
    else:
        people = SURVIVORS.read_party(state, SURVIVORS.read(state, target).member.gang_id)
    return [who for who in people if who.sheet.alive and not who.member.fate]


def _spray(play: Play, foe: Foe, target: int, strike: Attack) -> None:
    near = [who for who in survivors_with(play, foe, target) if who.id != target]
    options = [(who.id, Option(str(who.id), told_apart(who.member), str(who.sheet.hp))) for who in near]
    others = play.ask.pick("in-spray", "Who else is in the 10-foot cube?", options, ()) if options else []
    damage = play.ask.roll(f"creature-damage:{foe.key}", strike.damage, f"{foe.name}: spray, damage")
    play.note(f"{foe.name} sprays a 10-foot cube for {damage} {strike.type}")
    for id in (target, *others):
        with life.survivor(play, id) as who:
            if not gets_clear(foe, who, strike.area_dc):
                hurt(foe, who, harm.Blow(damage, strike.type))


def why_no_leadership(state: State, key: int) -> str:
    foe = foe_of(state, FIGHTS.of(state), key)
    if not foe.beast.leadership:
        return f"{foe.name} is no leader."
    return f"{foe.name} must rest first." if foe.fight.has(key, creatures.HAS_LED) else ""


@rule("use_creature_leadership", why_not=why_no_leadership)
def use_creature_leadership(play: Play, key: int) -> str:
    with FIGHTS.open(play) as fight:
        foe, rounds = foe_of(play, fight, key), bestiary_of(play.rules).leadership_rounds
        fight.mark(key, Mark(creatures.LEADING, until_turn_of=key, not_before_round=fight.round + rounds))
        fight.mark(key, Mark(creatures.HAS_LED))
        play.note(f"{foe.name} shouts orders: friends add a {foe.beast.leadership} to attacks and saves for a minute")
    return f"{foe.name}’s Leadership"
