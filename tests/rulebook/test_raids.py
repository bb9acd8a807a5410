"""The shipped raids, read straight from their TOML. The sums here use none of the app's dice or reports."""

import re
import tomllib

import pytest

from zcampaign.rulebook.files.loading import DATA, survival_rules
from zcampaign.rulebook.files.scenario_file import load_story, save_story
from zcampaign.rulebook.scenario import checked, raid_draft

RAIDS = tomllib.loads((DATA / "raids.toml").read_text(encoding="utf-8"))
WANTED = {
    "fuel-dump": {"fuel"},
    "besieged-group": {"survivor"},
    "hypermarket": {"food"},
    "hospital": {"med-pack"},
    "farm": {"food"},
    "car-showroom": {"car", "camper", "motorbike"},
    "bus-depot": {"mech"},
    "railway-station": {"it"},
    "police-station": {"standard-ammo"},
    "military-base": {"standard-ammo", "any-ammo"},
}
every_raid = pytest.mark.parametrize("id", RAIDS)


def mean(count):
    dice, sides, plus = re.fullmatch(r"(?:(\d*)D(\d+))?\+?(\d*)", count).groups()
    return (int(dice or 1) * (int(sides) + 1) / 2 if sides else 0) + int(plus or 0)


def worth(id, gains):
    return sum(mean(gain.get("count", "1")) for gain in gains if gain["id"] in WANTED[id])


def ordinary_haul(id):
    """One gang's two best caches, and the objectives that are not races."""
    caches = sorted(worth(id, each.get("cache", ())) for each in RAIDS[id]["buildings"])
    rewards = [worth(id, each["reward"]) for each in RAIDS[id]["objectives"] if not each.get("first_only")]
    return sum(caches[-2:]) + sum(rewards)


def club_haul(id, gangs):
    return gangs * ordinary_haul(id) + sum(worth(id, each.get("loot", ())) for each in RAIDS[id]["buildings"])


@every_raid
def test_a_raid_has_a_race_and_an_objective_for_all(id):
    objectives = RAIDS[id]["objectives"]
    assert len(objectives) in (2, 3) and all(each["reward"] for each in objectives)
    assert {each.get("first_only", False) for each in objectives} == {True, False}


@every_raid
def test_a_raids_facts_act_on_what_it_has(id):
    raid = RAIDS[id]
    doors = {each["name"]: each.get("door") for each in raid["buildings"]}
    effects = [fact["effect"] for fact in raid["facts"] if isinstance(fact, dict)]
    assert len(raid["facts"]) == 10 and len(effects) >= 9
    assert len({effect["kind"] for effect in effects}) >= 5
    assert all(effect["building"] in doors for effect in effects if "building" in effect)
    assert all(doors[effect["building"]] for effect in effects if effect["kind"] == "code")
    assert "haul" not in str(raid["facts"])


@every_raid
def test_what_a_raid_is_for_grows_with_the_gangs(id):
    assert club_haul(id, 8) >= 1.5 * club_haul(id, 4) > 0


@pytest.mark.parametrize(("id", "least", "most"), [("hypermarket", 4, 7), ("farm", 4, 7), ("fuel-dump", 3, 5)])
def test_a_raid_for_food_or_fuel_brings_three_days_of_it(id, least, most):
    assert least <= ordinary_haul(id) / 3 <= most


def test_no_fact_or_objective_is_used_twice():
    parts = [each for raid in RAIDS.values() for each in (*raid["facts"], *raid["objectives"])]
    openings = [(each if isinstance(each, str) else each["text"])[:25] for each in parts]
    assert len(set(openings)) == len(openings)


def test_the_raids_lose_nothing_to_the_published_rules_or_in_a_file(tmp_path):
    rules = survival_rules()
    drafts = tuple(checked(rules, raid_draft(rules, id)) for id in RAIDS)
    for draft, raid in zip(drafts, RAIDS.values(), strict=True):
        assert [type(fact) is str for fact in draft.facts] == [type(fact) is str for fact in raid["facts"]]
        assert len(draft.local_group.trades if draft.locals else ()) == len(
            raid.get("local_group", {}).get("trades", ())
        )
    save_story(tmp_path / "raids.zscenario", drafts)
    assert load_story(tmp_path / "raids.zscenario", rules) == drafts
