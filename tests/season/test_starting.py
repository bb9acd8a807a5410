import pytest

from zcampaign.errors import Refusal
from zcampaign.play.rules.house_rules import set_switch
from zcampaign.reports.overview import rules_in_force
from zcampaign.season.record import Season, season_of, season_with
from zcampaign.season.starting import start_season, switch_season_part


def hard_times(club):
    return club.read(rules_in_force).switched_on("hard-times")


@pytest.mark.parametrize(("days", "acts"), [(6, "112233"), (8, "11122233"), (12, "111122223333")])
def test_a_season_has_three_acts_as_equal_as_can_be(days, acts):
    season = Season(5, 4 + days, ())
    assert "".join(str(season.act_on(day)) for day in range(5, 5 + days)) == acts


@pytest.mark.parametrize("days", [5, 17])
def test_a_season_is_6_to_16_days(club, days):
    with pytest.raises(Refusal, match="days of a season"):
        club.run(start_season, days=days)
    assert club.read(season_of) is None


def test_hard_times_comes_and_goes_with_the_road(club):
    club.run(start_season)
    assert hard_times(club)
    club.run(switch_season_part, "road", False)
    assert not hard_times(club)
    assert club.read(season_with, "wounds") and not club.read(season_with, "road")


def test_a_club_that_chose_hard_times_keeps_it_without_the_road(club):
    club.run(set_switch, "hard-times", True)
    club.run(start_season)
    club.run(switch_season_part, "road", False)
    assert hard_times(club)
