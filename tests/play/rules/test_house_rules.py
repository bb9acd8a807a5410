"""A change of rules applies from now on, and breaks nothing that the campaign holds."""

import pytest

from tests.autoplay.goals import until_goals_are_met
from tests.autoplay.night import Night
from zcampaign.campaign.storage import checking
from zcampaign.dice.sources import AppDice
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs import founding, stores
from zcampaign.play.rules import house_rules, scenarios
from zcampaign.play.table import buildings, noise_corrections, noises
from zcampaign.rulebook.editing.edits import Edit
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.scenario import Draft, FixedBuilding

GUN = Edit("items", "nail-gun", {"name": "nail gun", "kind": "weapon", "ammo": "nails", "cost": 1})
NAILS = Edit("items", "nails", {"name": "nails", "kind": "ammo"})
EDITING = ("edit_rules", "revert_rule", "revert_all_rules", "load_house_rules")


def rules(club):
    return club.read(lambda state: state.rules)


def edit(club, *edits):
    return club.run(house_rules.edit_rules, edits)


def garage(id):
    return Edit(
        "tables", "find.garage", {"name": "garage finds", "die": "D2", "rows": [{"on": "1-2", "gives": [{"id": id}]}]}
    )


def test_a_change_is_one_undo_step_with_a_journal_line(club):
    assert edit(club, Edit("numbers", "search_ap", 2)).lines == ("House rule, AP to search: 2 (was 3)",)
    edit(club, GUN, NAILS)
    Runner(club.file).undo()
    assert rules(club).house.changes == {"numbers": {"search_ap": 2}}


def test_an_entry_edited_back_to_how_it_shipped_is_no_longer_a_house_rule(club):
    edit(club, Edit("numbers", "search_ap", 2))
    edit(club, Edit("numbers", "search_ap", 3))
    assert rules(club).house == HouseRules()


def test_what_nothing_refers_to_is_removed(club):
    edit(club, GUN, NAILS)
    club.run(house_rules.revert_rule, "items", "nail-gun")
    assert "nail-gun" not in rules(club).items and "nails" in rules(club).catalogue("ammo")


def test_a_weapon_on_a_roster_is_retired_with_its_pool(club):
    edit(club, GUN, NAILS)
    walt = club.member(club.gang(), "Walt", kit=["nail-gun"])
    club.run(house_rules.revert_all_rules)
    assert club.kit(walt) == ["nail gun"]
    assert rules(club).is_retired("nail-gun") and rules(club).is_retired("nails")
    with pytest.raises(Refusal, match="already retired"):
        club.run(house_rules.revert_rule, "items", "nail-gun")


def test_a_stock_that_is_only_in_the_ledger_is_retired_and_keeps_its_kind(club):
    edit(club, NAILS)
    club.run(stores.set_stock, club.gang(nails=2), {"nails": 0})
    with pytest.raises(Refusal, match="Nails is in use in this campaign, so it cannot become another kind"):
        edit(club, Edit("items", "nails", {"name": "nails", "kind": "armour"}))
    with pytest.raises(Refusal, match="cannot become another kind"):
        club.run(house_rules.load_house_rules, "X", HouseRules(changes={"skills": {"nails": {"name": "N"}}}), True)
    club.run(house_rules.revert_rule, "items", "nails")
    assert rules(club).is_retired("nails")


def test_what_a_table_gives_cannot_go_until_the_table_is_changed(club):
    edit(club, GUN, NAILS, garage("nail-gun"))
    with pytest.raises(Refusal, match="Garage finds: row 1-2: it needs “nail gun”, which would be out of play"):
        club.run(house_rules.revert_rule, "items", "nail-gun")


def test_a_choice_that_waits_can_be_settled_after_its_house_rules_have_gone(club):
    tools = [Edit("items", id, {"name": id, "kind": "weapon", "among": ["tool"]}) for id in ("saw", "spade")]
    edit(club, *tools, Edit("choices", "tool", {"name": "tool"}), garage("tool"))
    walt = club.member(gang := club.gang(), "Walt")
    club.start()
    club.search(gang, walt, "garage", 1)
    club.run(house_rules.revert_all_rules)
    club.settle(gang, "spade")
    assert club.carried(gang) == {"spade": 1}


def test_a_building_on_the_table_can_be_searched_after_its_type_has_gone(club):
    rows = [{"on": "1-2", "text": "A dog barks", "gives": [{"id": "fuel"}]}]
    finds = Edit("tables", "yard-finds", {"name": "yard finds", "die": "D2", "rows": rows})
    edit(club, finds, Edit("buildings", "yard", {"name": "yard", "finds": "yard-finds"}))
    walt = club.member(gang := club.gang(), "Walt")
    club.start()
    club.run(buildings.set_building, gang, 1, "yard", 0, False)
    club.run(house_rules.revert_all_rules)
    assert "yard" not in rules(club).building_types()
    assert club.search(gang, walt, "yard", 1).reminders == ("A dog barks",)
    assert club.carried(gang) == {"fuel": 1}


def test_the_loot_of_a_scenario_is_retired(club):
    edit(club, GUN, NAILS)
    club.run(scenarios.write_scenario, Draft("Depot", buildings=(FixedBuilding(name="Shed", loot=(Gain("nails"),)),)))
    club.run(house_rules.revert_all_rules)
    assert rules(club).is_retired("nails") and "nail-gun" not in rules(club).items


def test_a_gang_moves_out_of_a_vehicle_that_can_no_longer_be_a_base(club):
    club.vehicle(gang := club.gang(base="truck"), "van")
    edit(club, Edit("items", "truck", {"name": "truck", "kind": "vehicle", "cost": 3}))
    assert club.read(lambda state: [each.item for each in state.gang(gang).vehicles if each.base]) == ["van"]


def test_a_lower_threshold_spawns_nothing_for_noise_already_made(club):
    club.member(gang := club.gang(), "Walt")
    club.start()
    club.run(noises.make_noise, club.track(gang), "shot", 8)
    assert "stands at 4" in edit(club, Edit("numbers", "spawn_at", 5)).reminders[0]
    assert club.sound(gang) == 4
    club.run(noises.make_noise, club.track(gang), "explosion", answers=[1, 1, 3, 1, 1, 1])
    assert club.sound(gang) == 1
    club.run(noise_corrections.put_noise_right, answers=["3", "nobody"])
    assert club.sound(gang) == 4


def test_a_switch_says_when_the_clubs_own_table_overrules_it(club):
    edit(club, garage("fuel"))
    assert "garage finds as edited" in club.run(house_rules.set_switch, "garage-fuel", True).reminders[0]


@until_goals_are_met
def test_rules_that_keep_changing_never_touch_the_past_or_break_a_roster(club, luck, goals):
    for seed in (1, 2):
        Runner(club.file, AppDice(seed)).run(founding.roll_gang)
    night = Night(club, luck)
    play = ["recruit", "add_kit", "set_stock", "settle", "trade", "enter_building", "search_building", "make_noise"]
    for name in ["edit_rules"] * 4 + ["start_game", *luck.choices([*EDITING, "edit_rules", *play], k=36), "end_game"]:
        before, journal, waiting = club.rows(), club.journal(), night.laptop.question
        if not night.offers.find(name):
            night.read_every_report()
        if offer := night.offers.find(name):
            night.take(night.laptop, offer)
        if name in EDITING and not waiting:
            changes = {table for table, rows in club.rows().items() if rows != before[table]}
            assert changes <= {"campaign", "noise", "track", "vehicle"}
            assert club.journal()[: len(journal)] == journal
            assert club.read(checking.unknown_ids) == []
    goals.note("an entry is retired", any(" retired; " in line.text for line in club.journal()))
    assert club.read(checking.faults) == []
