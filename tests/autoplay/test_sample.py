from random import Random

import pytest

from zcampaign.autoplay.answers import Answers
from zcampaign.autoplay.player import Player
from zcampaign.autoplay.sample import make_sample
from zcampaign.campaign.storage import checking
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.dice.questions import Choice, Option
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.reports.gangs import figures
from zcampaign.reports.journal import lines
from zcampaign.reports.overview import overview
from zcampaign.reports.table import game
from zcampaign.season.record import season_of
from zcampaign.service.files import in_memory


@pytest.mark.parametrize(("gangs", "days"), [(1, 1), (3, 4)])
def test_the_sample_is_left_mid_game_with_all_playing_the_apps_dice_and_no_question(tmp_path, gangs, days):
    make_sample(tmp_path / "sample.zcampaign", gangs, days, seed=1)
    with CampaignFile.open(tmp_path / "sample.zcampaign") as file:
        assert Runner(file).waiting is None
        with file.reading() as state:
            shown = overview(state)
            assert (shown.day, shown.game_under_way, shown.real_dice) == (days, True, False)
            assert [side.gang_id for side in game.sides(state) if side.gang_id] == [gang.id for gang in shown.gangs]
            assert [gang.real_dice for gang in shown.gangs] == [False] * gangs
            assert checking.faults(state) == []
            assert season_of(state).last_day > days
            assert not any(side.why_waiting for side in game.sides(state))
            assert all(figures.standing(state, gang.id).everyone for gang in shown.gangs)


def test_the_same_seed_gives_the_same_campaign(tmp_path):
    stories = []
    for at, seed in enumerate((7, 7, 8)):
        make_sample(tmp_path / f"{at}.zcampaign", 2, 2, seed)
        with CampaignFile.open(tmp_path / f"{at}.zcampaign") as file, file.reading() as state:
            stories.append(lines.lines(state))
    assert stories[0] == stories[1] != stories[2]


def test_a_cancelled_sample_leaves_no_file(tmp_path):
    def cancel(day):
        raise Refusal(f"Cancelled on day {day}")

    with pytest.raises(Refusal, match="day 1"):
        make_sample(tmp_path / "sample.zcampaign", 1, 5, on_day=cancel)
    assert list(tmp_path.iterdir()) == []


def test_a_sample_never_overwrites_a_file(tmp_path):
    (path := tmp_path / "ours.zcampaign").write_text("ours")
    with pytest.raises(Refusal):
        make_sample(path)
    assert path.read_text() == "ours"


def test_the_player_takes_up_a_game_that_was_left_half_played():
    answers = Answers(Random(3))
    with in_memory("Ours", hard_times=True, player=answers) as service:
        player = Player(service, answers)
        for _ in range(3):
            player.roll_gang()
        player.play_day(stop_mid_game=True)
        player.play_day()
        shown = service.read(overview)
        assert (shown.day, shown.game_under_way) == (2, False)
        assert service.read(game.waiting_list) == ()
        assert service.read(checking.faults) == []


def test_the_player_never_picks_an_option_that_gives_nothing_whatever_it_is_called():
    options = (Option("1", "A bare shelf", "on 1", gives_nothing=True), Option("2", "Nothing", "on 2"))
    answers = Answers(Random(1))
    assert {answers(Choice("search-result", "Take which?", options)) for _ in range(20)} == {"2"}


def test_the_player_takes_the_first_that_it_wants_of_what_is_on_offer():
    options, answers = (Option("roll", "Not here"), Option("farm", "Farm"), Option("mill", "Mill")), Answers(Random(1))
    assert answers.first_of(Choice("name-building", "", options), "supermarket", "mill", "farm") == "mill"
    assert answers.first_of(Choice("name-building", "", options), "supermarket") in ("roll", "farm", "mill")
