"""zcampaign simulate."""

from pathlib import Path

import pytest


def test_a_clubs_pack_is_played_and_the_answer_has_its_promised_keys(cli):
    Path("big.toml").write_text('[numbers]\ngang_size = "15"\n')
    answer = cli("simulate --pack big.toml --days 2 --gangs 1 --runs 1 --seed 4 --assume down=0 --json").json()
    assert [(day["day"], day["people"]) for day in answer["days"]] == [(1, 15), (2, 15)]
    assert all(0 <= day[key] <= 1 for day in answer["days"] for key in ("hungry", "stranded", "dry"))
    assert (answer["wiped_out"], answer["clues"], answer["leader_holds"]) == (0, None, None)
    assert (answer["seed"], answer["assumptions"]["down"]) == (4, 0)


def test_the_table_of_a_season_has_its_acts_its_ending_and_what_was_assumed(cli):
    ran = cli(
        "simulate --story open-all-year --days 6 --gangs 2 --runs 1 --seed 1 --play careless --assume objectives=0%"
    )
    lines = [" ".join(line.split()) for line in ran.out.splitlines()]
    assert lines[0].endswith("2 gangs · 6 days · careless play · 1 run · seed 1")
    assert "Clues at the finale 0.0" in lines
    assert "objectives 0% is each gang’s chance of meeting each objective" in lines
    for start in ("Day 6 ", "Act 3, days 5–6 ", "Endings: "):
        assert any(line.startswith(start) for line in lines)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--runs 0", "runs must be from 1 to 10,000"),
        ("--gangs 51", "gangs must be from 1 to 50"),
        ("--days 121", "days must be from 1 to 120"),
        ("--story batch-nine --days 17", "season must be from 6 to 16"),
        ("--story nowhere", "no story called “nowhere”"),
        ("--pack missing.toml", "missing.toml"),
        ("--assume down=nan", "“down” must be from 0 to 10"),
        ("--assume down", "needs a number"),
        ("--assume luck=1", "luck"),
        ("--cores 0", "cores must be from 1"),
        ("--compare", "needs --story"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(cli, options, cause):
    assert cause in cli(f"simulate {options}").refusal()
