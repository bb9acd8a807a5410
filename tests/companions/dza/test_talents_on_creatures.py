"""What talents do to the creatures in a fight. A bandit has AC 12, 11 hit points, +3 to hit and no Wisdom modifier."""

import pytest

from tests.companions.dza.survivors import Tested
from zcampaign.companions.characters.fights import referee, turns
from zcampaign.companions.dza.survivor.by_hand import set_survivor_figure
from zcampaign.companions.dza.survivor.fighting.attacks import UNARMED, Aim, attack_as_survivor
from zcampaign.companions.dza.survivor.fighting.creatures import FIGHTS
from zcampaign.companions.dza.survivor.fighting.talents import use_survivor_talent


def facing(club, kind, talent, dice=()):
    """Two of the creature, against a talent save DC of 12."""
    ida = Tested(club, gear=["club"], talents=[talent], talent_slots=1)
    ida.do(set_survivor_figure, "talent_dc", 12)
    club.run(referee.add_creatures, "dza", kind, 2)
    ida.do(use_survivor_talent, talent, dice=dice)
    return ida


def marks(club, key=-1):
    return [mark.name for mark in club.read(FIGHTS.of).marks.get(key, ())]


def strike(ida, key, *dice, weapon=1):
    return ida.do(attack_as_survivor, weapon, Aim(0, target=key), dice=dice)


def hatchet(club, who, *dice):
    return " ".join(club.run(turns.creature_attacks, "dza", -1, who.id, "hatchet", answers=dice).lines)


def test_hunters_mark_stays_on_one_creature_until_it_drops(club):
    ida = facing(club, "bandit", "hunters-mark")
    assert "for 3 " in strike(ida, -1, 15, 1, 2)
    assert "for 1 " in strike(ida, -2, 15, 1)
    assert "is down" in strike(ida, -1, 15, 2, 6)
    assert "for 4 " in strike(ida, -2, 15, 1, 3)
    assert marks(club, -2) == ["Quarry"]


def test_crush_the_dead_rolls_the_save_and_sees_a_wound(club):
    ida = facing(club, "zombie", "crush-the-dead")
    club.run(referee.hurt_creature, "dza", -1, 1)
    assert "for 13 " in strike(ida, -1, 15, 1, 11, 12, 1)


def test_mock_spoils_one_attack(club):
    ida = facing(club, "bandit", "mock", ["-1", 11])
    assert "misses" in hatchet(club, ida, 19, 2)
    assert "hits" in hatchet(club, ida, 19, 1)


def test_discourage_takes_a_d4_off(club):
    ida = facing(club, "bandit", "discourage", [("-1", "-2"), 11, 12])
    assert (marks(club), marks(club, -2)) == (["Discouraged"], [])
    assert "misses" in hatchet(club, ida, 4, 10)


def test_instigate_hinders_attacks_on_anyone_else(club):
    ida, walt = facing(club, "bandit", "instigate", ["-1", 11]), Tested(club, "Walt")
    assert "misses" in hatchet(club, walt, 19, 2)
    assert "hits" in hatchet(club, ida, 19, 1)


def test_a_joke_costs_turns(club):
    facing(club, "bandit", "joke", ["-1", 11])
    lines = club.run(turns.roll_initiative, "dza", 1, answers=[1, 19]).lines
    assert "Bandit 1 is laughing, and loses a turn" in " ".join(lines)
    assert marks(club) == ["Laughing", "Prone"]


@pytest.mark.parametrize(
    ("talent", "kind", "weapon", "dice", "marked"),
    [
        ("fierce-strike", "bandit", 1, (15, 1, 1, 1, 11), ["Frightened"]),
        ("fierce-strike", "zombie", 1, (15, 1, 1, 1), []),
        ("forceful-kick", "bandit", UNARMED, (15, 1, 1, 11), ["Prone"]),
        ("sleeper-hold", "bandit", 1, (15, 1, 10), ["Asleep"]),
        ("sleeper-hold", "bandit", 1, (15, 1, 11), []),
    ],
)
def test_a_hit_marks_a_creature_that_fails_its_save(club, talent, kind, weapon, dice, marked):
    strike(facing(club, kind, talent), -1, *dice, weapon=weapon)
    assert marks(club) == marked
