import pytest

from zcampaign.companions.night_of_the_dead.exposure import pass_exposed_time
from zcampaign.companions.road import events
from zcampaign.companions.road.encounters import add_to_road_encounter, roll_road_encounter, roll_road_extra
from zcampaign.companions.road.outcomes import (
    give_road_finds,
    leave_road_encounter,
    make_road_scenario,
    recruit_from_road,
)
from zcampaign.companions.road.reports import encounter_views, road_view
from zcampaign.engine.calls import Call
from zcampaign.engine.events import happened
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs import founding
from zcampaign.play.rules import house_rules, scenarios
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.play.table import game
from zcampaign.reports.rules.in_force import loading_preview
from zcampaign.rulebook.editing.edits import Edit
from zcampaign.rulebook.files.house_rules_file import load_house_rules_file
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.rolling import Found
from zcampaign.rulebook.scenario import Draft, FixedBuilding

NIGHT = "night-of-the-dead"
CIVILIANS = [3, 3, 1, 1, 4, 5]
ZOMBIES = [4, 5, 3, 3, 4, 5]  # in the country: 7, then 4, which is D6 × D6
ABANDONED_CAR = [3, 3, 3, 6]
A_PLAIN_SURVIVOR = [3, 1, 1, 1, 1, 1, 15]


@pytest.fixture
def gang(club):
    club.run(switch_companion, NIGHT, True)
    gang = club.gang()
    club.member(gang, "Walt")
    return gang


def drive(club, dice):
    club.run(roll_road_encounter, NIGHT, "rural", "", False, answers=dice)


def find_car(club):
    club.run(roll_road_extra, NIGHT, "vehicle", "", False, answers=ABANDONED_CAR)


def views(club):
    return club.read(encounter_views)


def test_an_encounter_is_one_journal_line_with_its_dice(club, gang):
    drive(club, ZOMBIES)
    line = club.journal()[-1]
    assert (line.text, line.dice) == ("On the road, Rural: 20 zombies", "2D6: 4+5 −2, 2D6: 3+3 −2, D6: 4, D6: 5")


@pytest.mark.parametrize(("check", "needs"), [("travelling", 16), ("base", 18)])
def test_an_encounter_check_needs_its_number(club, check, needs):
    club.run(switch_companion, "dza", True)
    club.run(roll_road_encounter, "dza", "coast", check, False, answers=[needs - 1])
    assert views(club)[0].result == "No encounter"
    with pytest.raises(Refusal, match="Coast encounter"):
        club.run(roll_road_encounter, "dza", "coast", check, False, answers=[needs])


def test_a_find_waits_for_days_and_is_taken_once(club, gang):
    find_car(club)
    assert views(club)[0].worth == "The app’s own suggestion: car"
    club.next_day("let-off")
    club.reopen()
    club.run(give_road_finds, 1, gang)
    assert len(club.view(gang).vehicles) == 2
    with pytest.raises(Refusal, match="Bin Men have already taken"):
        club.run(give_road_finds, 1, gang)


def test_what_a_find_is_worth_can_be_house_ruled(club, gang):
    rows = [{"on": "1-6", "things": [{"name": "wreck", "count": "2", "worth": [{"id": "mech", "count": "D4"}]}]}]
    club.run(house_rules.edit_rules, (Edit("tables", f"{NIGHT}.car-use", {"name": "use", "die": "D6", "rows": rows}),))
    find_car(club)
    club.run(give_road_finds, 1, gang, answers=[3])
    assert club.stores(gang)["mech"] == 6


@pytest.mark.parametrize(("answer", "members"), [("join", 2), ("decline", 1)])
def test_a_person_is_met_once(club, gang, answer, members):
    drive(club, CIVILIANS)
    club.run(recruit_from_road, 1, gang, answers=[*A_PLAIN_SURVIVOR, answer])
    assert len(club.view(gang).members) == members
    with pytest.raises(Refusal, match="nobody left"):
        club.run(recruit_from_road, 1, gang)


def test_attitude_has_its_own_modifier_and_can_make_people_a_threat(club, gang):
    drive(club, CIVILIANS)
    with pytest.raises(Refusal, match="Nothing there is a threat"):
        club.run(make_road_scenario, 1)
    club.run(add_to_road_encounter, 1, "attitude", "A desperate one", False, answers=[5, 5])
    assert views(club)[0].result.endswith("have not heard of the zombies · Violent: they attack")
    with pytest.raises(Refusal, match="rolled already"):
        club.run(add_to_road_encounter, 1, "attitude", "", False)
    club.run(make_road_scenario, 1)
    with pytest.raises(Refusal, match="already a scenario"):
        club.run(make_road_scenario, 1)
    club.run(scenarios.remove_scenario, views(club)[0].play.call.named["scenario_id"])
    assert views(club)[0].done == "Its scenario was removed"


def test_the_road_waits_while_a_game_is_under_way(club, gang):
    find_car(club)
    club.start()
    for rule, *arguments in ((roll_road_encounter, NIGHT, "rural", "", False), (give_road_finds, 1, gang)):
        with pytest.raises(Refusal, match="between two games"):
            club.run(rule, *arguments)
    club.run(roll_road_extra, NIGHT, "hospital", "", False, answers=[18])


def test_only_what_waits_outlasts_newer_encounters(club, gang):
    drive(club, ZOMBIES)
    drive(club, ZOMBIES)
    club.run(leave_road_encounter, 2)
    for _ in range(9):
        drive(club, [5, 5])
    assert [view.number for view in views(club)] == [11, 1, 10, 9, 8, 7, 6, 5]


def test_switching_off_hides_the_road_and_loses_nothing(club, gang):
    find_car(club)
    drive(club, CIVILIANS)
    before = views(club)
    club.run(switch_companion, NIGHT, False)
    assert views(club) == ()
    with pytest.raises(Refusal, match="not in play"):
        club.run(give_road_finds, 1, gang)
    club.run(switch_companion, NIGHT, True)
    assert views(club) == before


def test_a_half_typed_encounter_is_not_lost_to_the_switch(club, gang):
    runner = Runner(club.file)
    runner.start(Call(roll_road_encounter, NIGHT, "rural", "", True))
    runner.answer(5)
    with pytest.raises(Refusal, match="half answered"):
        runner.start(Call(switch_companion, NIGHT, False))
    runner.answer(5)
    assert views(club)[0].result == "The road is empty"


def test_a_clubs_table_that_leads_to_a_companion_outlasts_its_switch(club, gang):
    table = {"name": "yard", "die": "1", "rows": [{"on": "1", "gives": [{"id": f"{NIGHT}.vehicle"}, {"id": "food"}]}]}
    club.run(house_rules.edit_rules, (Edit("tables", "yard", table),))
    club.run(switch_companion, NIGHT, False)
    club.reopen()
    club.run(house_rules.roll_on_table, "yard")
    assert club.journal()[-1].text.endswith("as Night of the Dead is switched off · 1 food")
    club.run(switch_companion, NIGHT, True)
    club.run(house_rules.roll_on_table, "yard", answers=ABANDONED_CAR)
    assert club.journal()[-1].text.endswith("1 abandoned car · 1 food · The app’s own suggestion: car")


@pytest.mark.parametrize(("on", "dice", "carried"), [(True, ABANDONED_CAR, {"car": 1}), (False, [], {})])
def test_scenario_loot_can_be_a_companions_table(club, gang, on, dice, carried):
    yard = FixedBuilding("garage", "Yard", (Gain(f"{NIGHT}.vehicle"),))
    club.run(scenarios.write_scenario, Draft("Yard", buildings=(yard,)))
    club.run(scenarios.choose_scenario, 1)
    club.run(switch_companion, NIGHT, False)
    club.start()
    if on:
        club.run(switch_companion, NIGHT, True)
    club.search(gang, club.view(gang).members[0].id, "garage", 1, *dice)
    assert club.carried(gang) == carried
    assert any("A private vehicle" in line.text for line in club.journal()) == on


def test_a_threat_waits_until_its_scenario_is_played_or_left(club, gang):
    drive(club, ZOMBIES)
    club.run(make_road_scenario, 1)
    for _ in range(8):
        drive(club, [5, 5])  # an empty road
    assert (views(club)[1].number, views(club)[1].play.call) == (1, Call(scenarios.choose_scenario, 1))
    assert club.read(road_view).remark == "1 waiting"
    club.run(leave_road_encounter, 1)
    assert not any(each.drive_on or each.play for each in views(club))
    Runner(club.file).undo()
    club.run(scenarios.choose_scenario, 1)
    club.run(game.start_game, 4, answers=[12])
    assert not any(each.drive_on for each in views(club))


def test_a_rules_pack_for_a_companion_that_is_off_says_so_and_waits_for_it(club, tmp_path):
    (path := tmp_path / "ours.toml").write_text(f'[tables."{NIGHT}.attitude"]\ndie = "D12"\n')
    pack = load_house_rules_file(path, club.read(lambda state: state.rules))
    said = "Attitude: kept for when Night of the Dead is switched on, under Rules, Companions"
    assert list(map(str, club.read(loading_preview, pack.house, False))) == [said]
    club.run(house_rules.load_house_rules, pack.name, pack.house, False)
    assert f"House rule, {said}" in [line.text for line in club.journal()]
    assert f"{NIGHT}.attitude" not in club.read(lambda state: state.rules.tables)
    club.run(switch_companion, NIGHT, True)
    table = club.read(lambda state: state.rules.tables[f"{NIGHT}.attitude"])
    assert (table.die, len(table.rows)) == ("D12", 4)


def test_an_encounter_offers_what_is_left_to_do_there(club, gang):
    drive(club, CIVILIANS)
    (view,) = views(club)
    assert [offer.label for offer in (*view.extras, *view.offers)] == ["Attitude", "Recruit one for"]
    club.run(add_to_road_encounter, 1, "attitude", "A desperate one", False, answers=[5, 5])
    club.start()
    (view,) = views(club)
    assert [(offer.label, offer.why_not) for offer in (*view.extras, *view.offers)] == [
        ("Recruit one for", "The road lies between two games. End today’s game first."),
        ("Make it a scenario", ""),
    ]


def test_a_find_cannot_be_given_before_there_is_a_gang(club):
    club.run(switch_companion, NIGHT, True)
    find_car(club)
    assert [(offer.label, offer.why_not) for offer in views(club)[0].offers] == [
        ("Give it to", "There is no gang yet.")
    ]


def test_what_was_met_taken_and_left_is_recorded_as_events(club, gang):
    find_car(club)
    assert club.run(give_road_finds, 1, gang).lines[-1] == "Bin Men take from the road: car (as the app suggests)"
    drive(club, ZOMBIES)
    assert club.run(leave_road_encounter, 2).lines[-1] == "The convoy drives on from: 20 zombies"
    kinds = events.EncounterRolled, events.FindsTaken, events.DroveOn
    _, taken, met, left = (each.event for each in club.read(happened, *kinds))
    assert taken == events.FindsTaken(gang, 1, (Found("car"),), suggested=True)
    assert (met.number, met.place, met.outcome.threat, list(met.outcome.things.values())) == (2, "Rural", True, [20])
    assert left == events.DroveOn(None, 2)


def test_a_half_answered_question_holds_only_its_own_companion_on(club, gang):
    club.run(switch_companion, "shooting-at-zombies", True)
    club.start()
    runner = Runner(club.file)
    club.run(founding.set_dice, True)
    runner.start(Call(pass_exposed_time))
    runner.answer(1)
    runner.start(Call(switch_companion, "shooting-at-zombies", False))
    with pytest.raises(Refusal, match="half answered"):
        runner.start(Call(switch_companion, NIGHT, False))
