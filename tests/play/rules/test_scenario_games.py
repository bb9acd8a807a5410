"""Fixed buildings, loot, stories, and what editing leaves alone."""

import pytest

from tests.play.rules.test_scenarios import roll_it
from zcampaign.campaign.models import Building, Game, Scenario
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.rules import house_rules, scenarios
from zcampaign.play.table import buildings, searching
from zcampaign.play.upkeep import intelligence
from zcampaign.play.wrap_up import ending, paper_game
from zcampaign.reports.convoy.raids import raids_for
from zcampaign.reports.journal.chronicle import chronicle
from zcampaign.reports.rules.scenarios import next_chapter, outline, scenario_views, undrawn_facts
from zcampaign.reports.table import game
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario import Draft, FixedBuilding, checked, raid_draft, raids

PUMPS = FixedBuilding("garage", "Pump house", (Gain("fuel", "D4+2"), Gain("pistol")))
DEPOT = Draft("Depot", facts=("The code is 1961.", "The shed is full."), buildings=(PUMPS,), other_buildings=2)
THEMES = (
    *("fuel dump", "besieged group", "hypermarket", "hospital", "farm"),
    *("car showroom", "bus depot", "railway station", "police station", "military base"),
)


def plan(club, draft=DEPOT):
    club.run(scenarios.write_scenario, draft)
    club.run(scenarios.choose_scenario, 1)


def play_out(club):
    club.start()
    club.run(ending.end_game)


def test_a_fixed_building_rolls_its_zombies_but_not_its_type(club, gang, walt):
    plan(club)
    club.start()
    said = club.run(buildings.enter_building, gang, 1, answers=[str(walt), 1, 3]).lines
    assert said == ("Walt enters 1: Pump house (garage), 3 zombies",)


def test_the_table_has_room_for_every_fixed_building(club, gang):
    plan(club)
    club.start(0)
    assert [(each.name, each.title) for each in club.read(game.building_views, gang)] == [("Pump house", "Garage")]


def test_loot_comes_on_top_of_the_first_search_alone_even_when_gangs_count_apart(club, gang, walt, other, june):
    club.switch("searches-per-gang")
    plan(club)
    club.start()
    club.run(buildings.enter_building, gang, 1, answers=[str(walt), 1, 1])
    club.run(searching.search_building, gang, 1, answers=[str(walt), 4, 3, 2])  # 1 fuel; then 3 + 2 fuel, 2 ammo
    club.run(searching.search_building, other, 1, answers=[str(june), 4])
    assert (club.carried(gang), club.carried(other)) == ({"fuel": 6, "pistol": 1, "pistol-ammo": 2}, {"fuel": 1})
    club.run(ending.end_game)
    assert club.stores(gang)["fuel"] == 6


def test_loot_can_be_a_roll_on_a_table(club, gang, walt):
    plan(club, with_loot(Gain("find.medical")))
    club.start()
    club.search(gang, walt, "garage", 1, 4)
    assert club.carried(gang) == {"med-pack": 1}


def test_loot_that_the_rules_lose_is_left_out_and_the_scenario_says_so(club, gang, walt):
    plan(club, with_loot(Gain("silencer"), Gain("fuel", "2")))
    club.start()
    house = HouseRules(changes={"items": {"silencer": {"name": "silencer", "kind": "enhancement", "retired": True}}})
    club.run(lambda play: str(house_rules.adopt(play, house)))
    club.search(gang, walt, "garage", 1)
    assert (club.carried(gang), club.read(scenario_views)[0].left_out) == ({"fuel": 2}, "“silencer”")


def test_a_building_that_is_set_back_to_unentered_keeps_its_type_and_loot(club, gang):
    plan(club)
    club.start()
    club.run(buildings.set_building, gang, 1, "office", 1, False)
    assert not club.read(game.building_views, gang)[0].has_loot
    club.run(buildings.set_building, gang, 1, None, 0, False)
    first = club.read(game.building_views, gang)[0]
    assert (first.title, first.has_loot) == ("Garage", True)


def test_editing_and_replaying_leave_a_past_day_as_it_was(club, gang):
    plan(club)
    (drawn,) = roll_it(club, gang)
    play_out(club)
    club.next_day("let-off")
    before, story = club.rows(), club.read(chronicle).days[0]
    club.run(scenarios.write_scenario, Draft("Mill", facts=("New",), buildings=(FixedBuilding("office"),)), 1)
    club.run(scenarios.choose_scenario, 1)
    assert roll_it(club, gang) == ("New",)
    play_out(club)
    after = club.rows()
    assert all(
        after[name][: len(before[name])] == before[name] for name in (Game.__tablename__, Building.__tablename__)
    )
    assert club.read(chronicle).days[0] == story and story.title == "Depot"
    assert club.read(lambda state: [(fact.text, fact.day) for fact in state.scenario.facts]) == [(drawn, 1), ("New", 2)]


def test_a_copy_has_every_fact_undrawn(club, gang):
    plan(club)
    roll_it(club, gang)
    club.run(scenarios.copy_scenario, 1)
    assert club.read(undrawn_facts, 2) == DEPOT.facts


@pytest.mark.parametrize("on_paper", [False, True])
def test_the_next_chapter_is_offered_from_the_end_of_its_game_until_it_is_played(club, gang, on_paper):
    club.run(scenarios.add_story, (Draft("One"), Draft("Two")))
    two, one = 1, 2
    club.run(scenarios.choose_scenario, one)
    assert club.read(next_chapter) is None
    if on_paper:
        club.run(paper_game.record_paper_game, gang, answers=["paid"])
    else:
        club.start()
        assert club.read(next_chapter) is None
        club.run(ending.end_game)
    assert club.read(next_chapter).name == "Two"
    with pytest.raises(Refusal, match="played on day 1"):
        club.run(scenarios.remove_scenario, one)
    club.run(scenarios.start_day_with, 2, two, answers=[] if on_paper else ["let-off"])
    play_out(club)
    assert club.read(next_chapter) is None


def test_a_story_cannot_go_round_in_a_ring(club):
    club.run(scenarios.add_story, (Draft("One"), Draft("Two")))
    for next_id in (1, 2):
        with pytest.raises(Refusal, match="in a ring"):
            club.run(scenarios.write_scenario, Draft("Two"), 1, next_id)


def test_a_story_skips_a_removed_chapter_and_undo_brings_it_back(club):
    club.run(scenarios.add_story, (Draft("One"), DEPOT, Draft("Three")))
    club.run(scenarios.choose_scenario, 2)
    before = club.rows()
    club.run(scenarios.remove_scenario, 2)
    assert club.read(scenario_views)[0].next_chapter.name == "Three"
    assert club.read(lambda state: (state.scenario, state.session.get(Scenario, 2))) == (None, None)
    Runner(club.file).undo()
    assert club.rows() == before


def test_a_scenario_whose_facts_have_been_drawn_stays(club, gang):
    plan(club)
    roll_it(club, gang)
    with pytest.raises(Refusal, match="drawn"):
        club.run(scenarios.remove_scenario, 1)


def with_loot(*loot):
    return Draft("Depot", buildings=(FixedBuilding("garage", loot=loot),))


@pytest.mark.parametrize(
    ("draft", "cause"),
    [
        (with_loot(Gain("fuel", "lots")), "“lots” is not dice"),
        (with_loot(Gain("fuel", "1001")), "fuel to be found must be from 1 to 1,000"),
        (with_loot(Gain("survivor", "4D6")), "survivor to be found must be from 1 to 20"),
        (with_loot(Gain("spawn")), "“zombie spawn”"),
        (with_loot(Gain("zombie")), "“zombie”"),
        (with_loot(Gain("pistol", fitted=("food",))), "“food”"),
        (with_loot(*[Gain("fuel")] * 9), "kinds of loot"),
        (Draft("Depot", buildings=(PUMPS,) * 61), "fixed buildings must be from 0 to 60"),
        (Draft("Depot", buildings=(PUMPS,) * 55), "Other buildings must be from 0 to 5"),
        (Draft("Depot", orders="Shoot."), "name of locals"),
    ],
)
def test_a_draft_that_could_not_be_played_is_refused(draft, cause):
    with pytest.raises(Refusal, match=cause):
        checked(survival_rules(), draft)


def test_there_is_a_whole_raid_for_each_theme_with_its_loot_labelled():
    rules = survival_rules()
    assert [raid.name for raid in raids().values()] == [f"The {theme}" for theme in THEMES]
    for id, raid in raids().items():
        assert len(set(raid.facts)) == 10 and raid.brief
        assert "app’s own suggestion" in outline(rules, raid_draft(rules, id)).loot_note


@pytest.mark.parametrize(
    ("shortage", "best"),
    [
        *(("food", "hypermarket"), ("fuel", "fuel-dump"), ("ammo", "military-base"), ("mech", "bus-depot")),
        *(("it", "railway-station"), ("med-pack", "hospital"), ("survivor", "besieged-group")),
        ("vehicle", "car-showroom"),
    ],
)
def test_each_shortage_has_its_raid(shortage, best):
    raid = raids_for(survival_rules(), shortage)[0]
    assert raid.id == best and raid.good_for.lower().startswith(shortage)


def test_a_raid_is_cut_to_fit_the_house_rules():
    base = survival_rules().shipped
    car = {"name": "car", "kind": "vehicle", "retired": True}
    rules = Rules(base, HouseRules(changes={"numbers": {"facts": 4}, "items": {"car": car}}))
    raid = checked(rules, raid_draft(rules, "car-showroom"))
    assert len(raid.facts) == 4 and "car" not in [gain.id for each in raid.buildings for gain in each.loot]


@pytest.mark.parametrize(("number", "named"), [(1, "garage"), (2, "office")])
def test_with_no_fact_left_an_it_success_helps_with_a_building(club, number, named):
    gang = club.gang(it=10)
    walt = club.member(gang, "Walt")
    plan(club, Draft("Depot", facts=(), buildings=(FixedBuilding("garage", "Pump house"),), other_buildings=2))
    club.run(intelligence.attempt_it, gang, answers=["10", 1])
    club.start()
    assert "IT ready" in [remark.text for remark in club.read(game.sides)[0].warnings]
    club.run(buildings.enter_building, gang, number, answers=[str(walt), named, 1, 1])
    building = club.read(game.building_views, gang)[number - 1]
    assert (building.type, building.next_search.text) == (named, "next IT +5 · 100%")
