import pytest

from tests.season.growth.crew import Crew
from zcampaign.campaign.models import Member
from zcampaign.engine.runner import Runner
from zcampaign.play.table import game, spawns
from zcampaign.play.table.zombie_packs import kills, regrouping
from zcampaign.play.wrap_up import casualties
from zcampaign.play.wrap_up.outcomes import Outcome
from zcampaign.reports.careers.member_story import story_of
from zcampaign.reports.table.tv import newest_moment
from zcampaign.reports.table.zombie_packs import zombie_pack_views
from zcampaign.season.growth import risen


def a_pack_comes(club):
    """Every die shows its highest face, and every blind draw its first."""
    runner = Runner(club.file, player=lambda roll: 1 if roll.unseen else min(roll.sides, 10))
    runner.run(game.end_turn)
    return runner.run(spawns.place_spawn, club.read(lambda state: state.session.query(spawns.Spawn).count()))


def the_day_after(club, die):
    crew = Crew(club)
    crew.wound(die)
    crew.next_day()
    club.start()
    return crew


def story(club, member):
    latest = club.read(lambda state: story_of(state, state.get(Member, member), 0)).days[0]
    return [line.text for line in latest.lines]


def test_one_who_was_left_behind_turns_up_follows_a_merge_and_falls_last(club):
    crew = the_day_after(club, 1)
    assert a_pack_comes(club).reminders == ("One of pack A is Walt, once of Bin Men",)
    assert club.read(newest_moment).headline == "Walt has risen"
    club.run(regrouping.add_zombie_pack, 2)
    club.run(regrouping.merge_zombie_packs, 1, 2)
    (pack,) = club.read(zombie_pack_views)
    assert "with Walt" in str(pack)
    assert not club.run(kills.put_down_zombies, pack.id, crew.gang, None, pack.count - 1).reminders
    assert club.run(kills.put_down_zombies, pack.id, crew.gang, crew.june, 1).reminders == (
        "Walt is put to rest by June",
    )
    assert "Put Walt to rest" in story(club, crew.june)
    assert story(club, crew.walt) == ["Was seen again, walking with the dead", "Put to rest by June"]


def test_they_can_be_singled_out(club):
    crew = the_day_after(club, 1)
    a_pack_comes(club)
    (before,) = club.read(zombie_pack_views)
    club.run(risen.put_to_rest, before.id, crew.gang, answers=[str(crew.june)])
    (after,) = club.read(zombie_pack_views)
    assert (after.count, "Walt" in str(after)) == (before.count - 1, False)


@pytest.mark.parametrize("die", [1, 3])
def test_nobody_rises_who_was_buried_or_brought_back(club, die):
    crew = the_day_after(club, die)
    if die == 1:
        club.run(casualties.record_outcome, crew.walt, Outcome("fit"))
    assert not a_pack_comes(club).reminders
