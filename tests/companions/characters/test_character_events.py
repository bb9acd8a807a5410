"""What a role-play night leaves for the campaign's story."""

from tests.companions.characters.test_character_offers import SCORES
from tests.companions.dza.survivors import Tested
from zcampaign.companions.dza.survivor import events as dza
from zcampaign.companions.dza.survivor import life
from zcampaign.companions.dza.survivor.fighting.harm import Blow, hurt_survivor
from zcampaign.companions.z_dayz import creating, fighting, infection, scene, turning
from zcampaign.companions.z_dayz import events as z_dayz
from zcampaign.engine.events import happened
from zcampaign.play.rules.companion_switch import switch_companion


def recorded(club, *events):
    return tuple(each.event for each in club.read(happened, *map(type, events))) == events


def test_a_z_dayz_character_kills_a_zed_is_bitten_and_turns(club):
    club.run(switch_companion, "z-dayz", True)
    walt = club.member(gang := club.gang(), "Walt")
    club.run(creating.z_dayz_create, walt, creating.Choices(SCORES, "goldilocks", "climbing", "axe"), answers=[3])
    club.run(scene.z_dayz_add_zed, "zed")
    club.run(fighting.z_dayz_attack, walt, "axe", -1, answers=[15, 4])
    club.run(infection.z_dayz_bitten, walt, "left-leg")
    club.run(turning.z_dayz_turn, walt)
    assert recorded(
        club,
        z_dayz.CharacterMade(gang, walt),
        z_dayz.ZedKilled(gang, walt, "zed", None),
        z_dayz.Bitten(gang, walt, "left-leg"),
        z_dayz.Turned(gang, walt),
    )


def test_a_dza_survivor_is_bitten_catches_the_rot_dies_and_rises(club):
    ida = Tested(club, hp=0, stable=True, failed_saves=2)
    ida.do(hurt_survivor, Blow(2, "piercing", bite=True), dice=[1])
    said = ida.do(hurt_survivor, Blow(1), dice=[3])
    assert "Ida dies of their wounds, and rises in 3 hours unless laid to rest." in said
    ida.do(life.settle_dead_survivor, True)
    who = 1, ida.id
    assert recorded(club, dza.Bitten(*who, 2), dza.Infected(*who), dza.Died(*who, "wounds", 3), dza.Turned(*who))
