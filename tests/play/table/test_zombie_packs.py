import pytest

from zcampaign import limits
from zcampaign.dice.questions import HIT
from zcampaign.engine.events import happened
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs import founding
from zcampaign.play.table import buildings, game, noises, spawns
from zcampaign.play.table.zombie_packs import kills, listing, moving, regrouping
from zcampaign.play.table.zombie_packs.events import ZombiesPutDown
from zcampaign.reports.table.game import spawn_view
from zcampaign.reports.table.zombie_packs import zombie_pack_views

A_WANDERER = [1, 2, 9]  # the spawn table, its D4, and the edge


@pytest.fixture(autouse=True)
def walt(club, gang):
    walt = club.member(gang, "Walt")
    club.start(3)
    return walt


def listed(club):
    return {pack.letter: (pack.count, pack.doing) for pack in club.read(zombie_pack_views)}


def counts(club):
    return {letter: count for letter, (count, _) in listed(club).items()}


def end_turn(club, *faces):
    """The pack that then wanders in is left waiting."""
    club.run(game.end_turn, answers=[*faces, *A_WANDERER])


def place(club):
    return club.run(spawns.place_spawn, club.read(spawn_view).id)


def add(club, *sizes):
    for size in sizes:
        club.run(regrouping.add_zombie_pack, size)


def test_a_hit_keeps_a_pack_going_the_way_that_it_came_in_or_was_turned(club):
    end_turn(club)
    assert club.read(spawn_view).letter == "A"
    place(club)
    end_turn(club, HIT)
    assert listed(club) == {"A": (2, "Hit: keeps on to 3 o’clock")}
    end_turn(club, 6)
    club.run(moving.reverse_zombie_pack, 1)
    assert listed(club) == {"A": (2, "turns about, to 12 o’clock")}
    end_turn(club, HIT)
    assert listed(club) == {"A": (2, "Hit: keeps on to 12 o’clock")}


def test_a_hit_with_no_heading_takes_its_small_arrow(club):
    add(club, 4)
    with pytest.raises(Refusal, match="following no arrow"):
        club.run(moving.reverse_zombie_pack, 1)
    end_turn(club, HIT, 7)
    assert listed(club) == {"A": (4, "wanders to 7 o’clock")}


def test_a_pack_from_a_noise_goes_to_it_once_and_one_in_a_building_has_seen_the_ganger(club, gang, walt):
    club.run(noises.make_noise, club.track(gang), "mine", answers=[1, 3, 4, 1, 1, 1])
    place(club)
    club.run(buildings.enter_building, gang, 1, answers=[str(walt), 5, 1, 4])
    place(club)
    club.run(game.end_turn)
    assert listed(club) == {"A": (3, "to the noise, at 10 o’clock"), "B": (4, "has seen someone: straight at them")}
    end_turn(club, HIT)
    assert listed(club)["A"] == (3, "Hit: keeps on to 10 o’clock")


def test_seeing_beats_hearing_and_a_chase_needs_no_die_until_it_is_lost(club):
    add(club, 4)
    end_turn(club, 5)
    club.run(moving.set_chase, 1, "heard")
    end_turn(club)
    club.run(moving.set_chase, 1, "seen")
    with pytest.raises(Refusal, match="seeing beats hearing"):
        club.run(moving.set_chase, 1, "heard")
    club.run(moving.set_chase, 1, "")
    club.run(moving.scatter_zombie_pack, 1, answers=[HIT, 2])
    assert listed(club) == {"A": (4, "wanders to 2 o’clock")}


def test_a_lure_and_a_hold_last_one_turn(club):
    def lure_and_hold(play):
        moving.lure_all(play, 2)
        moving.hold(play, listing.zombie_pack(play, 3))
        return "tricks"

    add(club, 1, 2, 3)
    club.run(moving.set_chase, 2, "seen")
    club.run(lure_and_hold)
    end_turn(club)
    assert [doing[:9] for _, doing in listed(club).values()] == ["lured to ", "has seen ", "stays put"]
    end_turn(club, 4, 5)
    assert [doing[:12] for _, doing in listed(club).values()] == ["wanders to 4", "has seen som", "wanders to 5"]


def test_the_app_rolls_for_packs_at_a_real_dice_club_unless_it_asks_to(club):
    add(club, 4)
    club.run(founding.set_dice, True)
    club.leave_questions(game.end_turn)
    assert listed(club)["A"][1].startswith("wanders to")
    club.run(moving.set_zombie_pack_dice, True)
    runner = Runner(club.file)
    runner.run(game.end_turn)
    assert runner.waiting.question.why == "Pack A, 4 zombies: scatter die"


def test_packs_split_merge_and_are_recounted_and_a_free_letter_is_used_again(club):
    add(club, 7, 2)
    club.run(moving.set_chase, 1, "seen")
    club.run(regrouping.split_zombie_pack, 1, 3)
    assert counts(club) == {"A": 4, "B": 2, "C": 3}
    club.run(regrouping.merge_zombie_packs, 3, 2)
    assert listed(club)["B"] == (5, "has seen someone: straight at them")
    club.run(regrouping.count_zombie_pack, 1, 0)
    club.run(regrouping.count_zombie_pack, 2, 9)
    add(club, 1)
    assert counts(club) == {"A": 1, "B": 9}
    assert not club.read(happened, ZombiesPutDown)


@pytest.mark.parametrize(
    ("step", "why"),
    [
        ((regrouping.split_zombie_pack, 1, 4), "from 1 to 3"),
        ((regrouping.merge_zombie_packs, 1, 1), "cannot join itself"),
        ((regrouping.count_zombie_pack, 1, -1), "from 0 to 1,000"),
        ((regrouping.add_zombie_pack, 0), "from 1 to 1,000"),
        ((moving.set_chase, 9, "seen"), "no longer on the table"),
        ((moving.set_chase, 1, "smelt"), "not “smelt”"),
        ((kills.put_down_zombies, 1, 1, None, 5), "from 1 to 4"),
    ],
)
def test_a_bad_step_is_refused_and_changes_nothing(club, step, why):
    add(club, 4)
    before = club.rows()
    with pytest.raises(Refusal, match=why):
        club.run(*step)
    assert club.rows() == before


def test_kills_come_off_the_pack_to_a_ganger_or_only_the_gang_and_can_be_undone(club, gang, walt):
    add(club, 4)
    stranger = club.member(club.gang("Crows"), "Cal")
    with pytest.raises(Refusal, match="Cal is not at the table with"):
        club.run(kills.put_down_zombies, 1, gang, stranger)
    club.run(kills.put_down_zombies, 1, gang, walt, 3)
    club.run(kills.put_down_zombies, 1, gang)
    credited = [(each.event.member_id, each.event.count) for each in club.read(happened, ZombiesPutDown)]
    assert (credited, listed(club)) == ([(walt, 3), (None, 1)], {})
    club.reopen()
    Runner(club.file).undo()
    assert (counts(club), len(club.read(happened, ZombiesPutDown))) == ({"A": 1}, 1)


def test_placed_is_never_refused(club, gang):
    def fill_the_list(play):
        for _ in range(limits.ZOMBIE_PACKS):
            listing.new_pack(play, 9)
        return "a horde"

    def touch_all_but_e(play):
        for pack in listing.on_table(play):
            pack.touched_turn = 1 if pack.letter == "E" else 2
        return "a busy turn"

    club.run(fill_the_list)
    club.run(moving.set_chase, 1, "heard")
    club.run(noises.make_noise, club.track(gang), "mine", 2, answers=[1, 3, 4, 1, 1, 1] * 2)
    assert not place(club).reminders
    assert counts(club) == dict.fromkeys(listing.LETTERS, 9) | {"B": 3}
    club.run(touch_all_but_e)
    assert "pack E" in place(club).reminders[0]
    assert counts(club) == dict.fromkeys(listing.LETTERS, 9) | {"B": 3, "E": 3}
