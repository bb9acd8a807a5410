import pytest

from tests.season.growth.crew import Crew
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.table.zombie_packs import kills, regrouping
from zcampaign.play.wrap_up import ending
from zcampaign.play.wrap_up.kills import set_kills
from zcampaign.season.growth import advances
from zcampaign.season.growth.experience import PROGRESS, Progress
from zcampaign.season.growth.wounds import remove_mark
from zcampaign.season.starting import switch_season_part


def play(crew, zombies=0):
    crew.club.start()
    crew.club.run(ending.end_game)
    if zombies:
        crew.club.run(set_kills, crew.gang, crew.walt, zombies)


def test_experience_follows_deeds_corrections_and_undo(club):
    crew = Crew(club)
    club.start()
    for number in (1, 2, 3):
        club.search(crew.gang, crew.walt, "residential", 4, number=number)
    club.run(regrouping.add_zombie_pack, 9)
    club.run(kills.put_down_zombies, 1, crew.gang, crew.walt, 7)
    club.run(ending.end_game)
    assert crew.extra.bar.text == "6/10 XP"  # 2 for the game, two of three finds, and six of seven zombies
    club.run(set_kills, crew.gang, crew.walt, 2)
    assert crew.extra.bar.text == "4/10 XP"
    crew.next_day()
    play(crew, zombies=1)  # the third
    assert crew.extra.bar.text == "7/10 XP"
    for _ in range(4):
        Runner(club.file).undo()
    assert crew.extra.bar.text == "4/10 XP"


def test_only_days_with_advancement_on_count(club):
    crew = Crew(club, started=False)
    play(crew)
    crew.start_season()  # it starts tomorrow
    crew.next_day()
    club.run(switch_season_part, "advancement", False)
    play(crew)
    assert crew.extra.bar is None
    crew.next_day()
    club.run(switch_season_part, "advancement", True)
    play(crew)
    assert crew.extra.bar.text == "2/10 XP"


def test_full_tens_typed_before_the_season_count_as_spent(club):
    crew = Crew(club, started=False)
    crew.edit(experience=27)
    crew.start_season()
    assert (crew.extra.bar.text, crew.extra.offers) == ("7/10 XP", ())
    with pytest.raises(Refusal, match="needs 3 more XP"):
        club.run(advances.advance, crew.walt)
    crew.edit(experience=31)
    club.run(advances.advance, crew.walt, answers=[1, 6, "season.quality"])
    assert (crew.extra.bar.text, crew.card.details.quality, crew.card.details.experience) == ("1/10 XP", "average", 31)


@pytest.mark.parametrize(
    ("details", "dice", "offered"),
    [
        ({}, [1, 2, 1], "Seasoned or Fast"),  # the same row twice gives way to the next
        ({"quality": "veteran", "skills": ("fast",)}, [1, 1, 10], "Fit or Second wind"),
        ({"skills": ("coward",)}, [4, 10, 1, 9], "Brave or Hard to kill"),
        ({"skills": ("stealthy-5", "brave")}, [4, 9, 4, 1], "Fast or Fit"),
    ],
)
def test_the_two_advances_differ_and_are_of_use(club, details, dice, offered):
    crew = Crew(club)
    crew.edit(experience=10, **details)
    pick = {"Seasoned": "season.quality"}.get(first := offered.split()[0], first.lower())
    assert club.run(advances.advance, crew.walt, answers=[*dice, pick]).lines[0] == f"Walt can advance: {offered}"
    assert "coward" not in crew.card.details.skills


def test_cancelling_keeps_the_same_two(club):
    crew = Crew(club)
    crew.edit(experience=20)
    seen = set()
    for _ in range(3):
        runner = Runner(club.file)
        runner.run(advances.advance, crew.walt)
        seen.add(runner.waiting.question.options)
        runner.cancel()
        club.reopen()
    assert len(seen) == 1
    with pytest.raises(Refusal, match="not rolled"):
        club.run(advances.take_advance, crew.walt, "coward")


def test_points_on_the_profile_add_up_to_their_limit(club):
    crew = Crew(club)
    crew.edit(experience=30)
    for _ in range(2):
        club.run(advances.advance, crew.walt, answers=[6, 10, "season.move"])
    assert (crew.lines, crew.card.profile) == (["Light feet × 2: Move +2 cm"], ("Move +2 cm",))
    club.run(advances.advance, crew.walt, answers=[6, 10, "season.close-combat"])


def test_taking_back_an_advance_takes_back_its_quality_or_skill(club):
    crew = Crew(club)
    crew.edit(experience=20, skills=("coward",))
    club.run(advances.advance, crew.walt, answers=[1, 6, "season.quality"])
    club.run(offer_brave, crew.walt)
    club.run(advances.take_advance, crew.walt, "brave")
    assert (crew.card.details.quality, crew.card.details.skills) == ("average", ("brave",))
    club.run(remove_mark, crew.walt, "season.quality")
    club.run(remove_mark, crew.walt, "brave")
    assert (crew.card.details.quality, crew.card.details.skills, crew.card.marks) == ("green", ("coward",), ())


def offer_brave(play, member_id):
    PROGRESS.put(play, member_id, Progress(offered=("brave",)))
    return "rolling Brave"
