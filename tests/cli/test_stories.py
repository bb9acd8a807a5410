from pathlib import Path

import pytest

from tests.season.story.telling import EXAMPLE
from zcampaign.season.record import season_of
from zcampaign.season.reports.story.so_far import story_view
from zcampaign.service import Service


def made(report):
    with Service.open(Path("c.zcampaign")) as service:
        return service.read(report)


def test_a_named_story_starts_a_season(cli):
    names = cli("new --stories").out.splitlines()
    assert len(names) == 3
    assert cli(f"new c.zcampaign --story {names[1]} --days 8").code == 0
    assert (made(season_of).last_day, made(story_view).name) == (8, "The Last Ferry")


def test_with_no_story_it_is_the_published_game(cli):
    cli("new c.zcampaign")
    assert made(season_of) is None


def test_a_story_file_is_checked_and_is_not_needed_once_it_has_started(cli):
    (path := Path("light.toml")).write_text(EXAMPLE, "utf-8")
    assert "sound story: The Light, with 5 clues, 1 advantage and 3 endings" in cli("check light.toml").out
    cli("new c.zcampaign --story light.toml")
    path.write_text(EXAMPLE.replace("turns = 6", "turns = 0"), "utf-8")
    assert "light.toml: finale, turns: " in cli("check light.toml").refusal()
    assert made(story_view).chapters[0].title == "Every nine seconds"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--story nine", "Name batch-nine, last-ferry or open-all-year"),
        ("--story gone.toml", "gone.toml cannot be read"),
        ("--story batch-nine --days 17", "from 6 to 16"),
        ("--days 8", "needs --story"),
    ],
)
def test_a_season_that_is_refused_leaves_no_file(cli, options, cause):
    assert cause in cli(f"new c.zcampaign {options}").refusal()
    assert not Path("c.zcampaign").exists()
