import pytest

from zcampaign.errors import Refusal
from zcampaign.play.gangs import stores
from zcampaign.play.rules import scenarios
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.play.table import buildings, noises
from zcampaign.play.upkeep import intelligence
from zcampaign.reports.rules.scenarios import facts_of, undrawn_facts
from zcampaign.reports.table import game
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.scenario import Draft, FixedBuilding

FACTS = ("The code is 1961.", "The shed is full.")


def plan(club, facts=FACTS, locals=""):
    club.run(scenarios.write_scenario, Draft("Depot", "Get fuel.", locals, facts))
    club.run(scenarios.choose_scenario, 1)


def roll_it(club, gang, face=10):
    club.run(stores.set_stock, gang, {"it": 1})
    club.run(intelligence.attempt_it, gang, answers=["1", face])
    return club.read(facts_of, gang)


def test_each_success_draws_a_fact_that_is_never_drawn_again_or_written_in_the_journal(club, gang, other):
    plan(club)
    assert roll_it(club, club.gang("Unlucky"), 9) == ()
    assert {*roll_it(club, gang), *roll_it(club, other)} == set(FACTS)
    assert roll_it(club, club.gang("Too late")) == ()
    assert not any(word in line.text + line.dice for line in club.journal() for word in ("1961", "shed", "D2"))


def test_in_a_scenario_it_names_no_building(club, gang, walt):
    plan(club)
    roll_it(club, gang)
    club.start()
    assert "office" in club.run(buildings.enter_building, gang, 1, answers=[str(walt), 5, 1, 1]).lines[0]


def test_a_success_from_before_the_scenario_was_chosen_still_draws(club, gang):
    roll_it(club, gang)
    plan(club)
    assert club.read(facts_of, gang) == FACTS[:1]
    with pytest.raises(Refusal, match="have been drawn"):
        club.run(scenarios.choose_scenario, None)


def test_facts_and_locals_that_are_added_late_still_come_into_play(club, gang):
    plan(club, facts=())
    roll_it(club, gang)
    club.start()
    for facts in (FACTS, None):
        club.run(scenarios.write_scenario, Draft("Depot", "", "Guards", facts), 1)
    assert (club.read(facts_of, gang), club.read(undrawn_facts, 1)) == (FACTS[:1], FACTS[1:])
    assert [side.name for side in club.read(game.sides)] == ["Bin Men", "Guards"]


def test_a_scenario_has_ten_facts_at_most(club):
    with pytest.raises(Refusal, match="to 10, not 11"):
        plan(club, facts=("A fact",) * 11)


def test_hostile_locals_have_their_own_track_even_when_the_gangs_share_one(club, gang):
    club.switch("shared-track")
    plan(club, locals="Guards")
    club.start()
    club.run(noises.make_noise, club.track(None), "burst")
    assert (club.sound(None), club.sound(gang)) == (3, 0)


def test_loot_from_a_companion_that_is_off_cannot_be_lost_by_editing_or_copying(club):
    club.run(switch_companion, "dza", True)
    club.run(scenarios.write_scenario, Draft("Farm", buildings=(FixedBuilding(loot=(Gain("dza.cache"),)),)))
    club.run(switch_companion, "dza", False)
    for rule, *args in ((scenarios.write_scenario, Draft("Farm"), 1), (scenarios.copy_scenario, 1)):
        with pytest.raises(Refusal, match="loot from The Darkest Zombie Apocalypse"):
            club.run(rule, *args)
