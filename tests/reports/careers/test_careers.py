"""Careers stay true through corrections, undo and the change of day."""

import json
import shutil
from pathlib import Path

import pytest
from sqlalchemy import delete

from tests.play.table.objectives.depot import plan_depot
from zcampaign.campaign.history import SavedEvent
from zcampaign.campaign.models import Member
from zcampaign.dice.sources import AppDice
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.exchange.json_export import campaign_json
from zcampaign.play.careers.deeds import Deeds
from zcampaign.play.careers.epitaphs import write_epitaph
from zcampaign.play.careers.mileage import Mileage
from zcampaign.play.careers.totals import career_totals
from zcampaign.play.gangs import vehicles
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.gangs.trade import trade
from zcampaign.play.table import items, mechanics
from zcampaign.play.table.objectives import ticks
from zcampaign.play.table.zombie_packs import kills, regrouping
from zcampaign.play.upkeep import paying
from zcampaign.play.wrap_up import casualties, ending, paper_game, parts_played
from zcampaign.play.wrap_up.gazette_line import write_gazette_line
from zcampaign.play.wrap_up.kills import set_kills
from zcampaign.play.wrap_up.outcomes import Outcome
from zcampaign.reports.careers.epitaphs import epitaph
from zcampaign.reports.careers.members import member_career
from zcampaign.reports.careers.vehicles import vehicle_career
from zcampaign.reports.gangs.gang import gang_view
from zcampaign.reports.journal import lines
from zcampaign.reports.journal.chronicle import chronicle
from zcampaign.reports.journal.day_report import day_report
from zcampaign.season.starting import start_season
from zcampaign.service import Service

FORMAT_1 = Path(__file__).parents[2] / "campaign" / "saved" / "format-1" / "mid-game.zcampaign"


@pytest.fixture
def crew(club):
    club.bin_men = gang = club.gang(food=40, fuel=40, med_pack=1, mech=3)
    club.walt, club.amara = club.member(gang, "Walt", "mechanic"), club.member(gang, "Amara", "medic")
    return club


def deeds(club, member):
    return club.card(member).career.deeds


def story(page):
    return {day.day: [line.text for line in day.lines] for day in page.story.days}


def paper_night(club):
    club.run(paper_game.record_paper_game, club.bin_men, answers=["paid"])


def test_a_night_at_the_table_is_counted_and_corrected(crew):
    gang, walt, amara = crew.bin_men, crew.walt, crew.amara
    plan_depot(crew)
    crew.start()
    crew.run(regrouping.add_zombie_pack, 9)
    crew.run(kills.put_down_zombies, 1, gang, walt, 5)
    crew.run(ticks.tick_objective, gang, "diary", walt)
    crew.run(casualties.set_down, walt, True)
    crew.run(items.use_item, gang, amara, answers=["med-pack", str(walt), "up"])
    crew.run(ending.end_game)
    assert deeds(crew, walt) == Deeds(games=1, zombies=5, objectives=1)
    assert crew.card(amara).career.line == "1 game · 1 life saved"
    crew.run(set_kills, gang, walt, 3)
    crew.run(ticks.untick_objective, gang, "diary")
    crew.next_day("let-off")
    assert deeds(crew, walt) == Deeds(games=1, zombies=3)
    told = ["Set out with Bin Men", "Put down 3 zombies", "Went down", "Was saved by Amara"]
    assert story(crew.read(member_career, walt)) == {1: told}
    for _ in range(3):
        Runner(crew.file).undo()
    assert deeds(crew, walt) == Deeds(games=1, zombies=5, objectives=1)


def test_only_those_who_took_part_have_played(crew):
    gone_before, hurt_during = crew.member(crew.bin_men, "Dee"), crew.member(crew.bin_men, "Eli")
    crew.run(casualties.record_injury, crew.walt, 2)
    crew.run(casualties.record_outcome, gone_before, Outcome("dead"))
    crew.start()
    crew.run(casualties.set_down, hurt_during, True)
    crew.run(casualties.record_injury, hurt_during, 1)
    crew.run(ending.end_game)
    games = [deeds(crew, each).games for each in (crew.walt, crew.amara, gone_before, hurt_during)]
    assert games == [0, 1, 0, 1]
    assert story(crew.read(member_career, crew.walt))[1][1:] == ["Sat the game out", "Injured, and out for 2 days"]


def test_a_game_on_paper_takes_finds_and_absences_by_hand(crew):
    with pytest.raises(Refusal, match="have not finished a game"):
        crew.run(parts_played.set_finds, crew.walt, 1)
    paper_night(crew)
    for finds in (4, 2):
        crew.run(parts_played.set_finds, crew.walt, finds)
    crew.run(parts_played.set_played, crew.amara, False)
    with pytest.raises(Refusal, match="from 0 to 999"):
        crew.run(parts_played.set_finds, crew.walt, -1)
    assert (deeds(crew, crew.walt), deeds(crew, crew.amara)) == (Deeds(games=1, finds=2), Deeds())
    assert crew.view(crew.bin_men).vehicles[0].career.mileage == Mileage(days=1, fuel=3)


def test_those_without_a_seat_have_not_played_on_paper_either(club):
    gang = club.gang(base="van", food=20, fuel=9)
    for number in range(9):
        club.member(gang, f"P{number}")
    Runner(club.file, AppDice(1)).run(start_season)
    club.run(paper_game.record_paper_game, gang, answers=["paid"])
    assert sum(each.career.deeds.games for each in club.view(gang).members) == 8


def test_a_death_that_is_dated_back_takes_the_later_games_and_its_reversal_returns_them(crew):
    for _ in range(3):
        paper_night(crew)
        crew.next_day()
    paper_night(crew)
    crew.run(casualties.record_outcome, crew.walt, Outcome("dead"))
    crew.run(casualties.date_loss, crew.walt, 2)
    page = crew.read(member_career, crew.walt)
    assert (deeds(crew, crew.walt).games, list(story(page)), page.status.text) == (2, [2, 1], "Died on day 2")
    assert "2 games" in page.epitaph
    crew.run(casualties.record_outcome, crew.walt, Outcome("fit"))
    assert (deeds(crew, crew.walt).games, crew.card(crew.walt).career.epitaph) == (4, "")


def test_a_career_follows_its_ganger_to_another_gang(crew):
    paper_night(crew)
    crew.run(trade, crew.bin_men, crew.gang("Night Shift"), Goods(members=(crew.walt,)), Goods())
    page = crew.read(member_career, crew.walt)
    assert (page.traits[0].text, page.beginning) == ("Night Shift", "Set out with Bin Men on day 1")
    assert [line.text for line in page.sections[0].lines] == ["Day 1: from Bin Men to Night Shift"]
    assert deeds(crew, crew.walt).games == 1


def test_totals_read_no_earlier_day_and_the_story_comes_in_pages(crew):
    for _ in range(13):
        paper_night(crew)
        crew.next_day()
    assert list(story(crew.read(member_career, crew.walt, 1))) == [2, 1]

    def without_history(state):
        state.session.execute(delete(SavedEvent))
        totals = career_totals(state, [state.get(Member, crew.walt)])
        state.session.rollback()
        return totals

    assert crew.read(without_history) == {crew.walt: Deeds(games=13)}


def test_a_vehicle_keeps_its_page_after_its_end(crew):
    crew.run(paying.pay_upkeep, crew.bin_men, answers=[9])
    crew.next_day()
    crew.next_day("charge")  # paid as the day ends
    crew.run(vehicles.mark_vehicle, 1, False)
    assert crew.view(crew.bin_men).vehicles[0].career.mileage == Mileage(days=2, fuel=6, breakdowns=1)
    crew.run(vehicles.mark_vehicle, 1, True)
    crew.run(mechanics.strip_own_vehicle, 1, answers=[2])
    assert crew.read(vehicle_career, 1).status.text == "A wreck since day 3, when Walt stripped it"
    crew.run(vehicles.abandon_vehicle, 1)
    page = crew.read(vehicle_career, 1)
    assert [each.id for each in crew.view(crew.bin_men).abandoned] == [1]
    assert (page.beginning, page.status.text) == ("Set out with Bin Men on day 1", "Abandoned on day 3")
    assert [tally.count for tally in page.tallies] == [2, 6, 0, 0, 0]
    assert story(page)[3] == ["Stripped by Walt, for 2 MECH", "Abandoned by Bin Men"]


def test_epitaphs_vary_and_name_the_deed_that_counted_most():
    def of(id, done, whole=True):
        return epitaph(Member(id=id, fate="dead", fate_day=6, joined_day=2, epitaph=""), done, whole=whole)

    fighters = {of(id, Deeds(games=5, zombies=14, finds=3)) for id in range(1, 21)}
    assert len(fighters) == 20 and all("14 zombies" in each for each in fighters)
    assert "2 lives" in of(1, Deeds(zombies=14, lives_saved=2))
    assert "5 days" in of(1, Deeds())
    assert "zombie" not in of(1, Deeds(games=5, zombies=14), whole=False)


def test_a_players_words_reach_the_chronicle_the_report_and_the_export(crew):
    paper_night(crew)
    with pytest.raises(Refusal, match="still with"):
        crew.run(write_epitaph, crew.walt, "Too soon")
    crew.run(casualties.record_outcome, crew.walt, Outcome("dead"))
    made = crew.card(crew.walt).career.epitaph
    crew.run(write_epitaph, crew.walt, "Mind\nthe <b>gap</b>")
    for line in ("First go", "We lost Walt."):
        crew.run(write_gazette_line, crew.bin_men, line)
    with pytest.raises(Refusal, match="200 characters"):
        crew.run(write_gazette_line, crew.bin_men, "x" * 201)
    assert crew.read(day_report, 1).endswith("Walt died. “We lost Walt.”")
    assert crew.read(chronicle).fallen[0].member.career.epitaph == "Mind the <b>gap</b>"
    exported = json.loads(crew.read(campaign_json, lambda *_: None))
    assert exported["gazette_lines"] == [{"day": 1, "gang_id": 1, "text": "We lost Walt."}]
    assert exported["gangs"][0]["fallen"][0]["career"]["games"] == 1
    crew.run(write_epitaph, crew.walt, "")
    crew.run(write_gazette_line, crew.bin_men, " ")
    assert crew.card(crew.walt).career.epitaph == made and "“" not in crew.read(day_report, 1)


def test_format_1_gives_its_games_and_finds_and_says_what_it_lacks(tmp_path):
    with Service.open(Path(shutil.copy(FORMAT_1, tmp_path))) as service:
        journal = [line.text for line in service.read(lines.lines) if not line.struck]
        for member in service.read(gang_view, 1).members:
            page = service.read(member_career, member.id)
            counts = {tally.title: tally.count for tally in page.tallies}
            searches = [text for text in journal if text.startswith(f"{member.name} searches ")]
            assert counts["Finds"] == sum(": nothing" not in text for text in searches)
            assert counts["Zombies"] is None and "kept no count of zombies" in page.gaps
        founder = service.read(gang_view, 1)
        banked = sum(text.startswith(f"{founder.name} bank ") for text in journal)
        assert 0 < banked == max(member.career.deeds.games for member in founder.members)
