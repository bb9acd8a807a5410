"""What The Darkest Zombie Apocalypse gives the fight tracker."""

from collections.abc import Mapping

from zcampaign import limits
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.companions.characters.fights.record import Creature, Fight, Kind
from zcampaign.companions.characters.fights.system import Fighter, FightRules
from zcampaign.companions.characters.scores import modifier
from zcampaign.companions.dza.fights import enemy, horde
from zcampaign.companions.dza.survivor import checks
from zcampaign.companions.dza.survivor.fighting import creatures, harm
from zcampaign.companions.dza.survivor.fighting.bestiary import beast_of, bestiary_of
from zcampaign.companions.dza.survivor.fighting.creatures import FIGHTS, HELPLESS, PRONE, SURPRISED, foe_of
from zcampaign.companions.dza.survivor.figures import Figures, figures_for
from zcampaign.companions.dza.survivor.gear import DAMAGE_TYPES
from zcampaign.companions.dza.survivor.life import survivor
from zcampaign.companions.dza.survivor.lists import DZA
from zcampaign.companions.dza.survivor.making import levels
from zcampaign.companions.dza.survivor.record import SURVIVORS, Survivor
from zcampaign.engine.calls import Play
from zcampaign.play.gangs.names import told_apart


class DzaFights(FightRules):
    id, sheets, fights, most_creatures = DZA, SURVIVORS, FIGHTS, 24
    marks, damage_types, has_experience = creatures.BY_HAND, tuple(DAMAGE_TYPES), True

    def kinds(self, state: State) -> Mapping[str, Kind]:
        return bestiary_of(state.rules).creatures

    def kind_of(self, state: State, creature: Creature) -> Kind:
        return beast_of(state.rules, creature)

    def character(self, state: State, member: Member, sheet: Survivor) -> Fighter | None:
        if not sheet.alive:
            return None
        return Fighter(member.id, told_apart(member), sheet.hp, Figures(state.rules, sheet).ac, enemy=False)

    def roll_initiative(self, play: Play, fight: Fight, key: int) -> int:
        if key > 0:
            with survivor(play, key) as who:
                return checks.initiative(who)
        beast = foe_of(play, fight, key).beast
        return play.ask.roll(f"initiative:{key}", "D20", f"{beast.name}: initiative", modifier(beast.scores["int"]))

    def start_turn(self, play: Play, fight: Fight, fighter: Fighter) -> bool:
        key, surprised = fighter.key, fight.has(fighter.key, SURPRISED)
        fight.unmark(key, SURPRISED)
        if key > 0:
            if SURVIVORS.of(play, key).dying:
                harm.roll_survivor_death_save(play, key)
            figures = figures_for(play, key)
            if not figures.sheet.alive:
                fight.remove(key)
            if not figures.sheet.can_act:
                return False
            surprised = surprised and "alert" not in figures.features
        if state := SURPRISED if surprised else next((each for each in HELPLESS if fight.has(key, each)), ""):
            play.note(f"{fighter.name} is {state.lower()}, and loses a turn")
            return False
        if fight.has(key, PRONE) and not fight.holders_of(key) and not fight.has(key, creatures.RESTRAINED):
            fight.unmark(key, PRONE)
            play.note(f"{fighter.name} gets up, which takes half their move")
        return True

    def wound(self, play: Play, key: int, damage: int) -> None:
        with FIGHTS.open(play) as fight:
            creatures.wound(play, foe_of(play, fight, key), damage)

    def why_no_attack(self, state: State, key: int, target: int, attack: str) -> str:
        return enemy.why_no_attack(state, foe_of(state, FIGHTS.of(state), key), target, attack)

    def attack(self, play: Play, key: int, target: int, attack: str) -> None:
        with FIGHTS.open(play) as fight:
            foe = foe_of(play, fight, key)
            if foe.is_horde:
                horde.act(play, foe, target)
            else:
                enemy.attack(play, foe, target, attack)

    def award(self, play: Play, member_id: int, xp: int) -> None:
        if xp := min(xp, limits.STOCK - SURVIVORS.of(play, member_id).xp):
            levels.award_survivor_xp(play, member_id, xp)


RULES = DzaFights()
