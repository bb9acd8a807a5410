"""The fight tracker by the rules. Every expected number is typed in from the games' texts."""

import pytest

from tests.autoplay.situations import z_dayz_character
from tests.companions.dza.survivors import Tested
from zcampaign.campaign.models import Member
from zcampaign.companions.characters.fights import referee, turns
from zcampaign.companions.characters.fights.record import HandMade
from zcampaign.companions.dza.fights import actions, enemy
from zcampaign.companions.dza.party.record import read_party
from zcampaign.companions.dza.survivor import by_hand
from zcampaign.companions.dza.survivor.fighting import attacks
from zcampaign.companions.dza.survivor.fighting.bestiary import bestiary_of
from zcampaign.companions.dza.survivor.fighting.creatures import FIGHTS
from zcampaign.companions.z_dayz import healing, scene, turning
from zcampaign.errors import Refusal
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.service import Service


def dza(club, rule, *args, dice=()):
    return " ".join(club.run(rule, "dza", *args, answers=dice).lines)


def fight(club):
    return club.read(FIGHTS.of)


def fate(club, id=1):
    return club.read(lambda state: state.get(Member, id).fate)


def swing(who, target, *dice, mode="single"):
    return who.do(
        attacks.attack_as_survivor, who.sheet.items[0].id, attacks.Aim(0, mode=mode, target=target), dice=dice
    )


def test_the_bestiary_has_the_printed_figures(club):
    Tested(club)
    found = club.read(lambda state: bestiary_of(state.rules).creatures)
    assert {id: (each.ac, each.hit_points, each.xp) for id, each in found.items()} == {
        "zombie": (8, 7, 25),
        "bandit": (12, 11, 50),
        "bandit-leader": (14, 22, 100),
        "soldier": (15, 52, 450),
        "soldier-leader": (16, 78, 450),
        "wolf": (13, 11, 50),
        "bear": (11, 34, 200),
        "horde": (8, 0, 0),
    }
    articles = club.read(lambda state: state.rules.pack.companions["dza"].articles)
    for id, beast in found.items():
        assert all(f"({attack.damage}) {attack.type}" in articles[id].text for attack in beast.attacks.values())


def test_initiative_goes_by_intelligence_and_rounds_go_round(club):
    Tested(club, scores={"int": 14, "dex": 6})
    dza(club, referee.add_creatures, "zombie", 2)
    assert "Ida (12), Zombie 1 (12), Zombie 2 (12)" in dza(club, turns.roll_initiative, 1, dice=[10, 16])
    dza(club, turns.next_fight_turn)
    dza(club, referee.add_creatures, "bandit", dice=[19])
    dza(club, referee.remove_creature, -2)
    assert fight(club).turn.key == -1
    dza(club, turns.next_fight_turn)
    assert (fight(club).round, fight(club).turn.key) == (2, -3)
    dza(club, turns.set_initiative, 1, 25)
    assert ([turn.key for turn in fight(club).order][:2], fight(club).turn.key) == ([1, -3], -3)
    dza(club, turns.give_fight_turn, 1)
    dza(club, turns.leave_fight, 1)
    assert (fight(club).round, fight(club).turn.key) == (2, -3)


def test_a_zombie_keeps_going_unless_the_hit_is_critical_and_experience_is_shared(club):
    ida, walt = Tested(club, gear=["hatchet"], scores={"str": 12}), Tested(club, "Walt")
    dza(club, referee.add_creatures, "zombie", 3)
    assert "a miss" in swing(ida, -1, 4)  # 4 + 3 against AC 8
    assert "keeps going on 1 HP" in swing(ida, -1, 5, 6, 9)  # 7 damage: 9 + 3 against DC 12
    assert "is destroyed" in swing(ida, -1, 5, 6, 8)
    assert "is destroyed" in swing(ida, -2, 20, 3, 3)
    assert "system shock" in swing(ida, -3, 5, 3, 11)  # 4 of its 7: 11 + 3 against DC 15
    dza(club, turns.end_fight, 1, fight(club).xp)
    assert (ida.sheet.xp, walt.sheet.xp, fight(club).creatures) == (25, 25, {})


def test_a_survivor_sprays_those_in_the_cube(club):
    ida = Tested(club, gear=["assault-rifle d20"])
    dza(club, referee.add_creatures, "soldier", 3)
    swing(ida, -1, 4, 5, ("-2",), 6, 7, mode="spray")  # untrained, so DC 8, and each has +1
    assert [each.hp.now for each in fight(club).creatures.values()] == [52 - 9, 52, 52]


def test_a_zombie_grapples_and_then_bites_through_armour(club):
    ida = Tested(club, gear=["stab-proof-vest"])
    dza(club, referee.add_creatures, "zombie")
    with pytest.raises(Refusal, match="must grapple"):
        dza(club, turns.creature_attacks, -1, 1, "bite")
    assert "misses" in dza(club, turns.creature_attacks, -1, 1, dice=[9])  # 9 + 3 against AC 13
    assert "grapples" in dza(club, turns.creature_attacks, -1, 1, dice=[10, 4])
    dza(club, turns.creature_attacks, -1, 1, dice=[10, 4, 12])
    assert (ida.sheet.hp.now, ida.sheet.rot) == (20 - (5 - 1) - (5 - 2), True)
    assert "cannot break" in ida.do(actions.escape_as_survivor, -1, dice=[10])
    assert "Ida breaks" in ida.do(actions.escape_as_survivor, -1, dice=[11])


def test_wolves_hunt_together_and_a_bear_attacks_twice(club):
    ida = Tested(club)
    dza(club, referee.add_creatures, "wolf", 2)
    dza(club, referee.add_creatures, "bear")
    dza(club, turns.creature_attacks, -1, 1, dice=[5])
    assert "knocked prone" in dza(club, turns.creature_attacks, -2, 1, dice=[2, 6, 1, 1, 10])
    dza(club, turns.creature_attacks, -3, 1, dice=[1, 5, 1, 5, 1, 1, 1])  # with advantage, for she is prone
    assert ida.sheet.hp.now == 20 - 4 - 5 - 6


def test_leadership_and_a_spray(club):
    ida = Tested(club)
    dza(club, referee.add_creatures, "soldier-leader")
    dza(club, referee.add_creatures, "soldier")
    club.run(enemy.use_creature_leadership, -1)
    dza(club, turns.creature_attacks, -2, 1, "rifle", dice=[4, 3, 1, 1])  # 3 + 3 + 4 against AC 10
    dza(club, turns.creature_attacks, -2, 1, "spray", dice=[1, 1, 15])
    dza(club, turns.creature_attacks, -2, 1, "spray", dice=[1, 1, 14])
    assert ida.sheet.hp.now == 20 - 3 - 4


def test_a_horde_brings_horror_on_20_and_attacks_on_8(club):
    ida, walt, zoe = Tested(club, gear=["hatchet"]), Tested(club, "Walt"), Tested(club, "Zoë")
    dza(club, referee.add_creatures, "horde")
    dza(club, turns.roll_initiative, 1, dice=[15, 14, 13])
    assert "Walt has a short-term madness for 7 minutes" in dza(club, turns.play_creatures, dice=[10, 9, 7, 10])
    assert "holds it off" in swing(ida, -1, 6)
    zoe.do(actions.hide_as_survivor, dice=[14])
    dza(club, turns.give_fight_turn, 3)
    dza(club, turns.next_fight_turn)
    dza(club, turns.play_creatures, dice=[1, 20, 19, 19, *[1] * 10, 15])
    assert [each.sheet.hp.now for each in (ida, walt, zoe)] == [20, 20 - 17, 20]
    assert fight(club).round == 2


def test_a_death_save_comes_with_the_turn_and_a_death_reaches_the_roster_until_it_is_undone(club):
    ida = Tested(club, hp=0, failed_saves=2)
    Tested(club, "Walt")
    dza(club, referee.add_creatures, "zombie")
    dza(club, turns.roll_initiative, 1, dice=[1, 1, 20])
    dza(club, turns.next_fight_turn, dice=[9, 3])
    assert (ida.sheet.fate, fate(club), fight(club).turn.key) == ("dead", "dead", 2)
    assert [who.name for who in club.read(read_party, 1).everyone] == ["Ida", "Walt"]  # so that she can rise
    Service(club.file).laptop.undo()
    assert (ida.sheet.fate, fate(club)) == ("alive", None)


def test_a_fate_edited_by_hand_reaches_the_roster_both_ways(club):
    ida = Tested(club)
    for written, on_roster in (("at rest", "dead"), ("alive", None)):
        ida.do(by_hand.write_survivor_sheet, by_hand.Written(written, False, False, *[()] * 7, ""))
        assert fate(club) == on_roster


def test_the_creatures_spread_out_and_stop_at_the_next_character(club):
    Tested(club), Tested(club, "Walt")
    dza(club, referee.add_creatures, "zombie", 3)
    dza(club, turns.roll_initiative, 1, dice=[2, 1, 20])
    dza(club, turns.play_creatures, dice=[2, 2, 2])
    assert (fight(club).targets, fight(club).turn.key) == ({-1: 1, -2: 2, -3: 1}, 1)


def test_bad_creatures_are_refused(club):
    Tested(club)
    for made, why in ((HandMade("Dog", 10, 5, 0, "lots"), "not dice"), (HandMade("Dog", 10, 0, 0, "D4"), "Hit points")):
        with pytest.raises(Refusal, match=why):
            dza(club, referee.add_hand_made_creatures, made)
    with pytest.raises(Refusal, match="24 creatures at most"):
        dza(club, referee.add_creatures, "zombie", 25)


def test_a_z_dayz_round_and_its_deaths(club):
    club.gang()
    club.run(switch_companion, "z-dayz", True)
    walt, dee = z_dayz_character(club), z_dayz_character(club)
    club.run(scene.z_dayz_add_zed, "zed")
    club.run(turns.roll_initiative, "z-dayz", 1, answers=[2, 1, 20])
    club.run(turns.play_creatures, "z-dayz", answers=[20, 2])
    now = club.read(scene.scene_of)
    assert (now.order[0].initiative, now.holds[-1].victim, now.turn.key) == (20 - 3, walt, walt)
    club.run(healing.z_dayz_die, walt)
    club.run(turning.z_dayz_turn, dee)
    assert (fate(club, walt), fate(club, dee), club.read(scene.scene_of).holds) == ("dead", "dead", {})
    club.run(turning.z_dayz_turn_back, dee)
    assert fate(club, dee) is None
