"""After the game, the club pack is for the night to come."""

import pytest

from tests.sheets.paper import Paper, printed
from zcampaign.play.rules import scenarios
from zcampaign.play.upkeep import days, loadout, paying, roll_call
from zcampaign.play.wrap_up import casualties, ending, paper_game
from zcampaign.play.wrap_up.casualties import Outcome
from zcampaign.sheets.order import CLUB_PACK, Order
from zcampaign.sheets.printing import save_each_gang


@pytest.fixture
def night(club):
    """Day 1's game is under way, with a scenario, a loaded pistol, a ganger down, an injury and an absent gang."""
    owls, away = club.gang("Owls", food=9, fuel=9, pistol_ammo=3), club.gang("Away", food=9, fuel=9)
    ann = club.member(owls, "Ann", kit=["pistol"])
    for gang, name, days_missed in ((owls, "Bo", 1), (away, "Cy", 2)):
        club.run(casualties.record_outcome, club.member(gang, name), Outcome("injured", days_missed))
    club.run(roll_call.set_attendance, away, "absent")
    club.run(scenarios.write_scenario, scenarios.Draft("Depot", "Take the tanker.", "Millers", ()))
    club.run(scenarios.choose_scenario, 1)
    club.run(paying.pay_upkeep, owls, answers=[9])
    club.run(loadout.load_out, owls)
    club.start()
    club.run(casualties.ganger_down, owls, answers=[str(ann), "down"])
    return club


@pytest.fixture
def over(night):
    night.run(ending.end_game)
    return night


def test_the_club_pack_is_the_one_that_the_next_day_would_print(over):
    before = over.path.read_bytes()
    early = printed(over.file, *CLUB_PACK)
    assert over.path.read_bytes() == before
    assert all("Day 2" in text for text in early.texts)
    assert not any(words in early.text for words in ("upkeep paid", "Millers", "Away · absent"))
    over.next_day()
    on_the_day = printed(over.file, *CLUB_PACK)
    assert early.texts == on_the_day.texts
    assert early.picture().tobytes() == on_the_day.picture().tobytes()  # the ticks are not text


def test_a_sheet_asked_for_by_name_is_still_the_days_own(over):
    assert "Day 1" in (roster := printed(over.file, "roster").texts[0]) and "upkeep paid" in roster
    assert "Take the tanker." in printed(over.file, "scenario").text


def test_the_days_own_sheets_keep_their_day_beside_the_next_nights(over):
    *rosters, brief = printed(over.file, "roster", "scenario", next_night=True).texts
    assert all("Day 2" in text for text in rosters) and "Day 1" in brief


def test_there_is_no_next_night_during_the_game_or_after_the_campaign(night):
    assert all("Day 1" in text for text in printed(night.file, *CLUB_PACK).texts)
    night.run(ending.end_game)
    night.run(days.end_campaign)
    assert all("Day 1" in text for text in printed(night.file, *CLUB_PACK).texts)


def test_each_gangs_file_is_for_the_next_night_too(over, tmp_path):
    saved = save_each_gang(over.file, tmp_path, Order())
    assert [path.name for path in saved] == ["Owls, day 2.pdf", "Away, day 2.pdf", "Route 66, day 2.pdf"]
    assert all("Day 2" in text for pdf in saved.values() for text in Paper(pdf.data).texts)


def test_a_night_on_paper_is_over_once_every_gang_is_typed_in(club):
    for gang in (club.gang("Owls"), club.gang("Rooks")):
        assert "Day 1" in printed(club.file, *CLUB_PACK).texts[0]
        club.run(paper_game.record_paper_game, gang, answers=["paid"])
    assert "Day 2" in printed(club.file, *CLUB_PACK).texts[0]
