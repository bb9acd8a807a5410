"""The season's data as house rules: in a file, in the journal, and in a campaign that has no season yet."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.season.trip import run, set_out
from zcampaign.errors import Refusal
from zcampaign.play.rules import house_rules
from zcampaign.play.upkeep import days
from zcampaign.rulebook import parts
from zcampaign.rulebook.companions import shipped
from zcampaign.rulebook.editing import changes
from zcampaign.rulebook.editing.edits import Edit, edited
from zcampaign.rulebook.editing.fields import kinds_of
from zcampaign.rulebook.files.house_rules_file import load_house_rules_file, save_house_rules_file
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.files.shapes import plain
from zcampaign.season.reports.road_events import todays_event
from zcampaign.season.road import figures as road
from zcampaign.season.road.overruling import change_stop
from zcampaign.season.road.record import day_of
from zcampaign.season.road_events import effects
from zcampaign.season.road_events.shapes import Effect, road_events
from zcampaign.season.starting import start_season
from zcampaign_ui.cli.check import check
from zcampaign_ui.cli.simulate import simulate

OURS = """
[season.Road_Numbers]
zombies-each-threat = "7"

[season.stops.allotments]
threat = 5
local_group = {}

[season.stops.quarry]
name = "quarry"
icon = "pickaxe"
summary = "diggers with diesel in them"
threat = 2
gives = "fuel"
mix = { garage = 1 }
buildings = [{ name = "Weighbridge", cache = [{ id = "fuel", count = "D6" }] }]

[season.road-events.wedding]
text = "The groom is a zombie."
"""
EVENT = '[season.road-events.x]\nname = "X"\ntext = "X"\noptions = [{ id = "a", label = "A", %s }]'


@pytest.fixture
def write(tmp_path):
    def write(text):
        (tmp_path / "ours.toml").write_text(text, encoding="utf-8")
        return tmp_path / "ours.toml"

    return write


def rules_of(club):
    with club.file.reading() as state:
        return state.rules


def load(club, path):
    club.run(house_rules.load_house_rules, "Ours", load_house_rules_file(path, rules_of(club)).house, False)


def test_every_part_is_editable_every_figure_is_explained_and_all_that_ships_is_sound():
    rules, checks = survival_rules(), parts.declared("season", "checks")
    sections = {f"season.{part}" for part in shipped("season")[0].data}
    assert sections == set(kinds_of("season")) == set(parts.declared("season", "shapes"))
    for section, kind in kinds_of("season").items():
        if parts.holds_figures(section):
            assert {field.key for field in kind.fields if field.hint} == set(rules.section(section))
        for id, entry in rules.section(section).items() if section in checks else ():
            checks[section](rules, id, entry)


def test_a_file_waits_for_a_season_and_travels_on_meanwhile(club, write, tmp_path):
    load(club, write(OURS))
    waiting = [str(change) for change in changes.house_rules(rules_of(club))]
    assert len(waiting) == 4 and all(line.endswith("kept for when the season starts") for line in waiting)
    assert "groom" not in " ".join(waiting)
    save_house_rules_file(tmp_path / "again.toml", rules_of(club), "Again")
    again = survival_rules().with_house(load_house_rules_file(tmp_path / "again.toml", survival_rules()).house)
    assert len(again.changed) == 4 and not changes.between(rules_of(club), again)

    run(club, start_season)
    rules = rules_of(club)
    assert road.numbers_of(rules).zombies_each_threat == 7
    allotments = road.kinds_of(rules)["allotments"]
    assert (allotments.threat, allotments.local_group, allotments.icon) == (5, None, "sprout")
    assert road_events(rules)["wedding"].text == "The groom is a zombie."


def test_a_stop_of_the_clubs_own_is_retired_rather_than_removed_while_it_is_on_the_map(club, write):
    set_out(club)
    load(club, write(OURS))
    run(club, change_stop, 1, 1, "quarry")
    club.run(house_rules.revert_all_rules)
    assert rules_of(club).changed == [("season.stops", "quarry")]
    assert not road.kinds_of(rules_of(club))["quarry"].is_drawn


def test_a_change_inside_a_stop_is_told_by_its_place():
    rules = survival_rules()
    stop = plain(rules.entry("season.stops", "marina"))
    stop["buildings"][0]["cache"] = [{"id": "food", "count": "9"}]
    after = rules.with_house(edited(rules, [Edit("season.stops", "marina", stop)]))
    assert str(changes.between(rules, after)[0]).startswith(
        "Marina (stop): Building 1, Cache, for each gang: 9 food (was"
    )


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("season = 3", "season: expected a table"),
        ("[season.stories]\nx = 1", "cannot change “season.stories”"),
        ("[season.road-numbers]\nfood_percent = 0", "season.road-numbers: food_percent: expected a whole number of"),
        ("[season.road-numbers]\nluck = 1", "season.road-numbers: there is no such thing as “luck”"),
        ("[season.stops.home]\nretired = true", "season.stops.home: The season starts here"),
        (
            "[season.stops.marina]\nmix = { castle = 1 }",
            "season.stops.marina: There is no building type called “castle”",
        ),
        ('[season.stops.marina]\nicon = "no-such"', "season.stops.marina: there is no icon called “no-such”"),
        ('[season.stops.marina]\nbuildings = [{ cache = [{ id = "gold" }] }]', "There is no loot called “gold”"),
        ('[season.stops.marina]\nbuildings = [{ cache = [{ id = "food", count = "x" }] }]', "“x” is not dice"),
        ('[season.places.x]\nname = "X"', "season.places.x: none can be added here"),
        (EVENT % 'effects = [{ kind = "later", event = "y" }]', "x: Option 1: There is no follow-up called “y”"),
        (EVENT % 'effects = [{ kind = "lose-vehicle" }]', "Only the helper’s vehicle can be lost"),
        (EVENT % 'needs = [{ kind = "vehicle" }]', "One of its options must need nothing"),
        (EVENT % 'outcomes = [{ on = "1-5", told = "" }]', "must take each roll of D6 once"),
        (EVENT % 'told = "{nobody} waves"', "“{nobody}” names nobody here"),
    ],
)
def test_a_fault_is_refused_with_its_place_and_cause(write, text, fault):
    with pytest.raises(Refusal) as refusal:
        load_house_rules_file(write(text), survival_rules())
    assert str(refusal.value).startswith("ours.toml: ") and fault in str(refusal.value)


def test_check_lists_the_changes_and_simulate_plays_by_them(write):
    listed = CliRunner().invoke(check, [str(write(OURS))]).output
    assert "Zombies for each threat: 7 (was " in listed and "Quarry (stop): new stop" in listed
    no_clues = write("[season.story-numbers]\nclue_stops = 0")
    options = ["--story", "batch-nine", "--days", "6", "--gangs", "2", "--runs", "1", "--seed", "1", "--json"]
    usual, ours = (CliRunner().invoke(simulate, options + more).stdout for more in ([], ["--pack", str(no_clues)]))
    assert json.loads(ours)["clues"] == 0 and ours != usual


def test_the_manuals_example_is_sound(write):
    manual = (Path(__file__).parents[3] / "docs" / "packs.md").read_text(encoding="utf-8")
    example = manual.partition("## The season")[2].split("```")[1].removeprefix("toml")
    assert sum(map(len, load_house_rules_file(write(example), survival_rules()).house.changes.values())) == 4


def test_with_everything_retired_the_road_leads_to_towns_and_the_drive_is_quiet(club):
    set_out(club)
    rules = rules_of(club)
    everything = [(each, id) for each in ("season.stops", "season.road-events") for id in rules.section(each)]
    edits = [Edit(*each, plain(rules.entry(*each)) | {"retired": True}) for each in everything if each[1] != "home"]
    club.run(house_rules.edit_rules, tuple(edits))
    run(club, days.start_day, 2)
    with club.file.reading() as state:
        assert {stop.kind for stop in day_of(state, 2).stops.values() if not stop.story_id} == {"home"}
        assert todays_event(state) is None


def test_an_event_neither_gives_nor_charges_for_what_is_retired(club):
    set_out(club)
    club.run(house_rules.edit_rules, (Edit("items", "tea", {"name": "tea", "kind": "supply", "retired": True}),))
    offered = Effect("gain", item="tea"), Effect("swap", item="food", for_item="tea"), Effect("gain", item="fuel")
    made = []
    run(club, lambda play: made.extend(effects.apply(play, offered, "A stall")) or "a stall")
    assert [(change.item, change.amount) for change in made] == [("fuel", 1), ("fuel", 1)]
