"""What Z-Dayz gives the fight tracker."""

from collections.abc import Mapping

from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.companions.characters.fights.record import Creature, Fight, Kind
from zcampaign.companions.characters.fights.system import Fighter, FightRules
from zcampaign.companions.characters.scores import modifier
from zcampaign.companions.z_dayz import grabs, scene
from zcampaign.companions.z_dayz.character import SHEETS, Sheet, figures
from zcampaign.companions.z_dayz.lists import ID, lists_of
from zcampaign.engine.calls import Play
from zcampaign.play.gangs.names import told_apart


class ZDayzFights(FightRules):
    id, sheets, fights, most_creatures = ID, SHEETS, scene.SCENES, scene.MOST_ZEDS

    def kinds(self, state: State) -> Mapping[str, Kind]:
        return lists_of(state.rules).profiles

    def kind_of(self, state: State, creature: Creature) -> Kind:
        return scene.profile_of(lists_of(state.rules), creature)

    def character(self, state: State, member: Member, sheet: Sheet) -> Fighter | None:
        if sheet.zed and not sheet.hp.now:
            return None
        return Fighter(member.id, told_apart(member), sheet.hp, sheet.ac, enemy=bool(sheet.zed))

    def roll_initiative(self, play: Play, fight: Fight, key: int) -> int:
        if key > 0:
            who = SHEETS.read(play, key)
            ask, name, bonus = play.ask_of(who.member.gang), who.name, figures(who).modifier("dex")
        else:
            kind = self.kind_of(play, fight.creature(key))
            ask, name, bonus = play.ask, kind.name, modifier(kind.scores["dex"])
        return ask.roll(f"initiative:{key}", "D20", f"{name}: initiative", bonus)

    def start_turn(self, play: Play, fight: Fight, fighter: Fighter) -> bool:
        return bool(fighter.hp.now)

    def wound(self, play: Play, key: int, damage: int) -> None:
        with scene.open_scene(play) as fight, scene.open_enemy(play, fight, key) as enemy:
            enemy.hp.hurt(damage)
            play.note(f"{enemy.name} takes {damage}" + (f": {enemy.hp}" if enemy.hp.now else ", and is destroyed"))

    def why_no_attack(self, state: State, key: int, target: int, attack: str) -> str:
        return grabs.why_no_zed_attack(state, key, target)

    def attack(self, play: Play, key: int, target: int, attack: str) -> None:
        grabs.z_dayz_zed_attacks(play, key, target)


RULES = ZDayzFights()
