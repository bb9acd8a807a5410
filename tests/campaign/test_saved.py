"""Files that a release saved open whole. Each `.json.gz` holds moves, and what that release exported after them."""

import gzip
import json
import shutil
from pathlib import Path

import pytest

from tests.campaign.shapes import all_shelves
from tests.reports.story_oracle import check_story
from zcampaign.art.icons import EMBLEMS
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Loan, PlugInRecord, Track
from zcampaign.campaign.storage import checking
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.dice.questions import Choice
from zcampaign.dice.sources import AppDice
from zcampaign.engine import to_settle
from zcampaign.engine.runner import Runner
from zcampaign.exchange.json_export import campaign_json
from zcampaign.play.gangs import names, stores
from zcampaign.play.wrap_up import ending
from zcampaign.progress import unheard
from zcampaign.reports.gangs.gang import gang_view
from zcampaign.reports.journal import lines
from zcampaign.reports.overview import undo_and_redo
from zcampaign.reports.wrap_up.hauls import wrap_up_view
from zcampaign.rulebook.files.house_rules_file import load_house_rules_file
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.files.scenario_file import load_story

SAVED = Path(__file__).with_name("saved")
PLAYED = ["format-1/mid-game", "format-1/every-rule"]
UPGRADE = "The rules are updated"


@pytest.fixture
def opened(tmp_path):
    files = []

    def open(name):
        files.append(CampaignFile.open(Path(shutil.copy(SAVED / f"{name}.zcampaign", tmp_path))))
        return files[-1]

    yield open
    for file in files:
        file.close()


def exported(file):
    with file.reading() as state:
        export = json.loads(campaign_json(state, unheard))
    export["journal"] = [line for line in export["journal"] if not line["text"].startswith(UPGRADE)]
    return export


def without_new_keys(now, then):
    if isinstance(then, dict):
        return {key: without_new_keys(now[key], then[key]) for key in then}
    if isinstance(then, list) and len(now) == len(then):
        return [without_new_keys(*pair) for pair in zip(now, then, strict=True)]
    return now


def saved_steps(name):
    return json.loads(gzip.decompress((SAVED / f"{name}.json.gz").read_bytes()))


def make(runner, move, *arguments):
    if move == "settle":
        runner.run(to_settle.settle, *arguments)
    else:
        getattr(runner, move)(*arguments)


@pytest.mark.parametrize("name", PLAYED)
def test_it_answers_undoes_redoes_and_exports_as_the_release_did(opened, name):
    runner = Runner(file := opened(name))
    for step in saved_steps(name):
        for move in step["moves"]:
            make(runner, *move)
        assert without_new_keys(exported(file), step["export"]) == step["export"]
    with file.reading() as state:
        assert checking.faults(state) == []


@pytest.mark.parametrize("name", ["format-1", *PLAYED])
def test_it_undoes_to_its_start_and_redoes(opened, name):
    def step(direction, at):
        while True:
            with file.reading() as state:
                if not undo_and_redo(state)[at]:
                    assert state.rules.shipped.about == survival_rules().shipped.about
                    return state.day, [gang_view(state, gang.id) for gang in state.gangs()]
            direction()

    runner = Runner(file := opened(name))
    while runner.waiting:
        runner.cancel()
    end = step(runner.redo, 1)
    assert step(runner.undo, 0) == (1, [])
    assert step(runner.redo, 1) == end


def test_the_first_saved_campaign_holds_all_that_it_did(opened):
    file = opened("format-1")
    with file.reading() as state:
        assert checking.faults(state) == []
        gang = gang_view(state, 1)
        assert (state.day, gang.name, ledger.stock(state.gang(1), "fuel")) == (4, "Zoë’s R&D", 9 - 2)
        assert len(gang.loans) == 1 and state.rules.switched_on("garage-fuel")
        assert list(state.rules.pack.companions) == ["shooting-at-zombies"]
    runner = Runner(file)
    assert runner.waiting.question.why == "Late Arrivals: members"
    runner.answer(2)
    with file.reading() as state:
        assert len(gang_view(state, 3).to_settle) == 2 + 3


def test_its_open_survivor_keeps_their_name_when_the_lists_grow(opened, monkeypatch):
    longer = {kind: ["Aaron", *each] for kind, each in names._lists().items()}
    monkeypatch.setattr(names, "_lists", lambda: longer)
    outcome = Runner(opened("format-1/mid-game")).answer("join")
    assert outcome.lines[0].startswith("Rhea Petrov joins Crows: Green · under 16 · IT") and not outcome.reminders


def test_everything_that_it_left_to_settle_can_be_settled(opened):
    runner = Runner(file := opened("format-1/mid-game"), AppDice(1))
    while runner.waiting:
        runner.cancel()
    with file.reading() as state:
        owed = {row.id: row.kind for row in to_settle.owed(state)}
    for id in owed:
        runner.run(to_settle.settle, id)
        while runner.waiting:
            question = runner.waiting.question
            runner.answer(question.options[0].id if isinstance(question, Choice) else 1)
    with file.reading() as state:
        assert owed.keys().isdisjoint(row.id for row in to_settle.owed(state))
    assert set(owed.values()) == {"casualty", "hunger", "breakdown", "survivor", "ammo", "choice"}


def test_the_migration_works_out_what_format_1_did_not_say(opened):
    runner = Runner(file := opened("format-1/mid-game"))
    with file.reading() as state:
        assert [state.get(Loan, id).ending for id in (1, 2, 3)] == [None, "repaid", "written-off"]
        assert [track.acted for track in state.game.tracks] == [True, True]
        assert [state.get(Track, id).acted for id in (1, 2)] == [False, False]
        assert state.gang(2).members[1].down_day == 2
        lent = next(entry for entry in lines.entries(state) if (entry.item, entry.cause) == ("mech", "Loan: to Crows"))
    runner.run(stores.reverse_entry, lent.id)
    with file.reading() as state:
        assert [ledger.stock(state.gang(id), "mech") for id in (1, 2)] == [2, 0]
        assert gang_view(state, 1).loans[0].text == "Crows owe Zoë’s R&D 2 fuel, since day 1"


def test_every_companions_record_of_it_can_be_read(opened):
    shelves = all_shelves()
    with opened("format-1/every-rule").reading() as state:
        kinds = {row.kind for row in state.session.query(PlugInRecord)}
        assert all(shelves[kind].all(state) for kind in kinds) and len(kinds) >= 8


def test_a_saved_pack_loads_whole():
    pack = load_house_rules_file(SAVED / "format-1" / "house-rules.toml", survival_rules())
    rules = survival_rules().with_house(pack.house)
    assert (pack.name, pack.house.switched_on, pack.house.profiles) == (
        "Tuesday club",
        ("hard-times",),
        {"green": {"ap": 6}},
    )
    assert (rules.numbers.spawn_at, rules.numbers.gang_size, rules.items["car"].cost) == (8, "D4+4", 1)
    assert [rules.describe_row(row) for row in rules.tables["shed"].rows] == [
        "nothing",
        "The roof falls in",
        "D4 fuel",
        "nail gun, 2D4 ammo for it",
    ]


def test_a_saved_scenario_file_loads_whole():
    depot, bridge = load_story(SAVED / "format-1" / "story.zscenario", survival_rules())
    assert (depot.name, depot.brief, depot.locals, depot.orders) == (
        "The dépôt",
        "Find the keys.",
        "Guards",
        "Hold the yard.",
    )
    assert (depot.facts, bridge.facts) == (("The gate is open.", "Zoë has the code."), ("It is mined.",))
    [pumps] = depot.buildings
    loot = [survival_rules().describe(gain) for gain in pumps.loot]
    assert (pumps.name, pumps.type, loot, depot.other_buildings) == (
        "Pump house",
        "garage",
        ["2D6 fuel", "rifle with scope"],
        3,
    )


@pytest.mark.parametrize("name", PLAYED)
def test_its_chronicle_is_whole_and_follows_undo(opened, name):
    runner = Runner(file := opened(name))
    while runner.waiting:
        runner.cancel()
    for _ in range(30):
        with file.reading() as state:
            check_story(state)
        runner.undo()


def test_a_find_that_format_1_left_unchosen_still_counts_in_the_wrap_up(opened):
    file = opened("format-1/mid-game")
    runner = Runner(file)
    while runner.waiting:
        runner.cancel()
    runner.run(ending.end_game)

    def rifle_ammo():
        with file.reading() as state:
            return sum(line.expected for line in wrap_up_view(state, 2).haul if line.item == "rifle-ammo")

    before = rifle_ammo()
    runner.run(to_settle.settle, 7)  # 3 standard ammo
    runner.answer("rifle-ammo")
    assert rifle_ammo() == before + 3


def test_old_gangs_get_emblems_and_old_members_stencils_that_outlast_undo(opened):
    file = opened("format-1/every-rule")

    def looks():
        with file.reading() as state:
            gangs = state.gangs(retired_too=True)
            return [gang.emblem for gang in gangs], [member.stencil for gang in gangs for member in gang.members]

    emblems, stencils = looks()
    assert set(emblems) <= EMBLEMS.keys() and len(set(emblems)) == len(emblems) > 1
    assert len(set(stencils)) == len(stencils) > 1
    with file.reading() as state:
        assert checking.faults(state) == []  # which undoes and redoes every step, and compares the rows
