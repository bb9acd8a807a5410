import pytest

from tests.season.growth.crew import Crew
from zcampaign.engine import to_settle
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.careers.deeds import deeds_on
from zcampaign.play.table.gangers.med_packs import use_med_pack
from zcampaign.play.wrap_up import casualties, paper_game
from zcampaign.play.wrap_up.outcomes import Outcome
from zcampaign.reports.table.gangers import gangers_view
from zcampaign.season.growth import medics, wounds
from zcampaign.season.starting import switch_season_part


@pytest.mark.parametrize(
    ("dice", "fate", "days", "profile"),
    [
        ([3], "dead", None, ()),
        ([5], None, 1, ("Move −2 cm",)),
        ([8, 2], None, 3, ()),
        ([13], None, None, ("Toughness +1",)),
        ([20], None, None, ()),
    ],
)
def test_whoever_is_left_down_rolls_on_the_table(club, dice, fate, days, profile):
    crew = Crew(club)
    crew.wound(*dice)
    card = crew.card
    assert (card.fate, card.injured_days, card.profile, card.down) == (fate, days, profile, False)
    assert not club.owed(crew.gang)


def test_a_lasting_wound_shows_its_cause_does_not_stack_and_sleeps_while_wounds_are_off(club):
    crew = Crew(club)
    crew.wound(7)
    crew.next_day()
    crew.leave_down()
    assert "The shakes (Morale −1)" in club.read(gangers_view, crew.gang).gangers[0].profile
    club.settle(crew.gang, 7)
    assert (crew.lines, crew.card.profile) == (["The shakes: Morale −1"], ("Morale −1",))
    club.run(switch_season_part, "wounds", False)
    assert (crew.lines, crew.card.profile) == ([], ())
    crew.next_day()
    crew.leave_down()
    assert club.owed(crew.gang) == ["Record the outcome: Walt"]


def test_nobody_dies_in_a_gang_of_three(club):
    crew = Crew(club, size=3)
    crew.wound(1)
    assert (crew.card.fate, crew.lines) == (None, ["Short wind: AP −1"])


def test_a_med_pack_adds_two_and_the_chances_come_first(club):
    crew = Crew(club, medic=True, med_pack=1)
    crew.leave_down()
    before, runner = club.rows(), Runner(club.file)
    runner.run(to_settle.settle, club.view(crew.gang).to_settle[0].id)
    assert [option.detail for option in runner.waiting.question.options] == ["5% dead", "15% dead"]
    assert runner.waiting.question.detail.endswith(
        "dead 15% → 5% · lasting wound 20% · days out 25% · scar 15% · scratch 25% → 35%."
    )
    runner.cancel()
    assert "June saved their life" in club.settle(crew.gang, "treat", 3).reminders[0]
    assert (crew.lines, club.stores(crew.gang).get("med-pack", 0)) == (["Bad knee: Move −2 cm"], 0)
    assert club.read(deeds_on, 1)[crew.june].lives_saved == 1
    runner.undo()
    assert club.rows() == before


def test_another_gangs_medic_nurses_and_operates_on_the_patients_med_packs(club):
    crew = Crew(club, med_pack=4)
    club.member(club.gang("Crows"), "Doc", "medic")
    crew.wound("save", 5)
    club.run(medics.nurse, crew.walt)
    assert crew.card.injured_days == 0
    with pytest.raises(Refusal, match="no game to miss"):
        club.run(medics.nurse, crew.walt)
    club.run(medics.operate, crew.walt, "season.bad-knee")
    assert (crew.lines, crew.card.injured_days, club.stores(crew.gang).get("med-pack", 0)) == ([], 1, 0)


def test_a_med_pack_from_the_stores_wins_back_todays_game(club):
    crew = Crew(club, medic=True, med_pack=1)
    crew.wound("save", 8, 1)
    crew.next_day()
    club.run(use_med_pack, crew.gang, answers=[str(crew.walt)])
    assert crew.card.injured_days is None


def test_a_game_on_paper_has_one_roll_for_each_who_was_down(club):
    crew = Crew(club)
    with pytest.raises(Refusal, match="finished today’s game"):
        club.run(wounds.roll_for_wounds, crew.walt)
    club.run(paper_game.record_paper_game, crew.gang, answers=["paid"])
    club.run(wounds.roll_for_wounds, crew.walt, answers=[14])
    assert crew.lines == ["Cold eye: Morale +1"]
    with pytest.raises(Refusal, match="already has an outcome"):
        club.run(wounds.roll_for_wounds, crew.walt)


def test_the_organiser_overrules_by_hand(club):
    crew = Crew(club)
    crew.leave_down()
    club.run(casualties.record_outcome, crew.walt, Outcome("fit"))
    club.run(wounds.add_wound, crew.walt, "season.stiff-arm")
    assert (club.owed(crew.gang), crew.card.profile) == ([], ("Close combat −1",))
    club.run(wounds.remove_mark, crew.walt, "season.stiff-arm")
    assert crew.card.profile == ()
    with pytest.raises(Refusal, match="no lasting wound"):
        club.run(wounds.add_wound, crew.walt, "season.scratch")
