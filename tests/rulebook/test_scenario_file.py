import base64
import json
import re
import zipfile
from pathlib import Path

import pytest

from tests.exchange import rosters
from tests.play.rules.test_scenario_games import DEPOT, plan, with_loot
from tests.play.rules.test_scenarios import roll_it
from tests.play.table.objectives.depot import STASH, depot
from zcampaign.errors import Refusal
from zcampaign.exchange.exporting import FORMATS
from zcampaign.play.rules import scenarios
from zcampaign.reports.rules.scenarios import story_of
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.files.scenario_file import load_story, save_story
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.scenario import Draft
from zcampaign.rulebook.scenario_facts import ActingFact, FactEffect

STORY = (DEPOT, Draft("Zoë’s <b>mill</b>", "Два\nряда", "Millers", ("密码",), "Stay put."))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "depot.zscenario"


def test_a_story_comes_back_whole_even_after_a_fact_was_drawn(club, path):
    club.run(scenarios.add_story, STORY)
    club.run(scenarios.choose_scenario, 2)
    roll_it(club, club.gang())
    save_story(path, club.read(story_of, 2))
    assert load_story(path, survival_rules()) == STORY


def test_objectives_locals_and_effects_come_back_whole_and_effects_are_sealed(club, path):
    club.run(scenarios.write_scenario, depot(STASH))
    save_story(path, club.read(story_of, 1))
    assert load_story(path, survival_rules()) == (depot(STASH),)
    assert "stash" not in path.read_text(encoding="utf-8")


def test_an_effect_can_be_typed_openly_and_loosely(path):
    effect = {"Kind": "Spawn point", "building": "shed", "cost": {"id": "Med-packs", "count": 2}}
    scenario = {"name": "Depot", "buildings": {"name": "Shed"}, "facts": [{"text": "Psst", "effect": effect}]}
    path.write_text(json.dumps({"zcampaign_scenario": 2, "chapters": {"scenario": scenario}}), encoding="utf-8")
    (draft,) = load_story(path, survival_rules())
    assert draft.facts == (ActingFact("Psst", FactEffect("spawn-point", "Shed", cost=(Gain("med-pack", "2"),))),)


def test_no_fact_can_be_read_in_the_file(path):
    save_story(path, STORY)
    text = path.read_text(encoding="utf-8")
    assert "Pump house" in text and not any(word in text for word in ("1961", "shed", "密码"))


def test_no_export_holds_an_undrawn_fact(club, tmp_path):
    plan(club)
    club.gang()
    club.start()
    for suffix in FORMATS:
        rosters.export(club, export := tmp_path / f"export{suffix}")
        parts = [export.read_bytes()]
        if zipfile.is_zipfile(export):
            with zipfile.ZipFile(export) as book:
                parts = [book.read(name) for name in book.namelist()]
        assert not any(b"code is 1961" in part for part in parts)


def written(format=1, chapters=1, facts=("A secret",), **scenario):
    sealed = base64.b64encode(json.dumps(facts).encode()).decode()
    chapter = {"scenario": {"name": "Depot"} | scenario, "sealed_facts": sealed}
    return json.dumps({"zcampaign_scenario": format, "chapters": [chapter] * chapters}).encode()


def acting(**effect):
    return written(2, facts=["A secret", {"text": "A secret too", "effect": effect}])


BAD = {
    "empty": (b"", "is not a scenario file"),
    "a picture": (b"\x89PNG\r\n\x1a\n\xff", "is not a scenario file"),
    "other JSON": (b'{"gangs": []}', "is not a scenario file"),
    "cut short": (written()[:-9], "is damaged"),
    "not text": (written().replace(b"Depot", b"D\x81pot"), "cannot be read as Windows-1252"),
    "deep": (b'{"zcampaign_scenario": 1, "x": ' + b"[" * 100_000, "is damaged"),
    "a wrong type": (written(brief=[3]), r"is damaged.*brief"),
    "newer": (written(format=3, weather="rain"), "newer zcampaign"),
    "a broken seal": (written(facts={"A secret": 1}), "sealed facts are damaged"),
    "no chapter": (written(chapters=0), "chapters in a file must be from 1 to 20, not 0"),
    "too many chapters": (written(chapters=21), "not 21"),
    "too many facts": (written(facts=["A secret"] * 11), "facts must be from 0 to 10, not 11"),
    "a long fact": (written(facts=["A secret" * 2501]), "20,000 characters at most"),
    "a long name": (written(name="n" * 201), "200 characters at most"),
    "too large": (written() + b" " * 10_000_000, "limit of 10 MB"),
    "a wrong door": (written(2, buildings=[{}, {"door": "ajar"}]), "buildings 2, door: .*one of: barred, coded"),
    "a wrong effect": (acting(kind="spell"), "facts 2, effect, kind: “spell” is not allowed. Use one of: code, hold"),
    "no such building": (acting(kind="lure", building="Shed"), "Fact 2: Its building must be the name of one"),
    "an empty stash": (acting(kind="stash"), "Fact 2: A stash needs “gains”"),
    "a silent trap": (acting(kind="trap"), "Fact 2: A trap’s “noise” must be one of: shot, explosion"),
    "a stray field": (acting(kind="hold", amount=2), "Fact 2: .*no use for “amount”"),
    "no locals": (acting(kind="password"), "Fact 2: A password needs a scenario with locals"),
    "a rolled price": (acting(kind="hold", cost=[{"id": "food", "count": "D6"}]), "Fact 2: A price must be a plain"),
    "a blank objective": (written(2, 2, objectives=[{"text": " "}]), "Chapter 1: Objective 1: Its text cannot be"),
    "a huge reward": (
        written(2, objectives=[{"text": "Win", "reward": [{"id": "car", "count": "21"}]}]),
        "Objective 1: The most car to be found must be from 1 to 20",
    ),
    "too many objectives": (written(2, objectives=[{"text": "Win"}] * 7), "objectives must be from 0 to 6, not 7"),
    "unknown kit": (written(buildings=[{"type": "zoo", "loot": [{"id": "katana"}]}]), "needs “zoo” and “katana”"),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_file_is_refused_by_name_and_gives_no_fact_away(path, case):
    content, cause = BAD[case]
    path.write_bytes(content)
    with pytest.raises(Refusal, match=f"^depot.zscenario .*{cause}") as refusal:
        load_story(path, survival_rules())
    assert "A secret" not in str(refusal.value)


def test_a_missing_file_and_a_campaign_are_refused(club, path):
    with pytest.raises(Refusal, match="cannot be read"):
        load_story(path, survival_rules())
    with pytest.raises(Refusal, match="not a scenario file"):
        load_story(club.path, survival_rules())
    with pytest.raises(Refusal, match="is a campaign"):
        save_story(club.path, [with_loot(Gain("fuel"))])


def test_the_manuals_example_loads(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
    (path := tmp_path / "mill.zscenario").write_text(re.search(r"```json(.*?)```", manual, re.DOTALL)[1])
    (mill,) = load_story(path, survival_rules())
    assert (mill.locals, mill.buildings[0].door, mill.facts[1].effect.building) == ("Millers", "barred", "Flour loft")
