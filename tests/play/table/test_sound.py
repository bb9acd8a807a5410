import pytest

from zcampaign.dice.questions import HIT
from zcampaign.errors import Refusal
from zcampaign.play.gangs import kit, stores
from zcampaign.play.table import buildings, game, items, noise_corrections, noises, spawns
from zcampaign.play.table.gangers import med_packs
from zcampaign.play.upkeep import loadout
from zcampaign.reports.table import game as table

# The spawn table, its D4, the direction, and 3D4 for the distance.
SPAWN_DICE = [1, 3, 4, 1, 2, 4]
WANDERERS = [1, 2, 9]


@pytest.fixture(autouse=True)
def at_table(club, gang, other):
    club.start(3)


def noise(club, gang, kind, times=1, brought=0):
    return club.run(noises.make_noise, club.track(gang), kind, times, answers=SPAWN_DICE * brought)


def end_turn(club, faces=WANDERERS):
    club.run(game.end_turn, answers=faces)


def place_all(club):
    """Each waiting spawn, as its card gives it."""
    cards = []
    while card := club.read(table.spawn_view):
        cards.append(f"{card.headline}, {card.where}, {card.source}")
        club.run(spawns.place_spawn, card.id)
    return cards


def put_right(club, noise_id, gang, brought=0):
    whose = str(club.track(gang)) if gang else "nobody"
    return club.run(noise_corrections.put_noise_right, answers=[str(noise_id), whose, *SPAWN_DICE * brought])


@pytest.mark.parametrize(
    ("kind", "times", "level"), [("shot", 1, 1), ("shot", 5, 5), ("explosion", 1, 2), ("burst", 3, 9)]
)
def test_a_shot_is_one_an_explosion_two_and_a_burst_three(club, gang, other, kind, times, level):
    noise(club, gang, kind, times)
    assert (club.sound(gang), club.sound(other), place_all(club)) == (level, 0, [])


def test_sound_nine_and_then_a_claymore_is_one_spawn_with_the_track_at_nine(club, gang):
    noise(club, gang, "shot", 9)
    noise(club, gang, "mine", brought=1)
    assert (club.sound(gang), place_all(club)) == (9, ["3 zombies, 4 o’clock, 70 cm, noise from Bin Men"])


@pytest.mark.parametrize(("on", "brought", "level"), [(False, 2, 1), (True, 1, 0)])
def test_each_spawn_takes_ten_off_or_by_house_rule_empties_the_track(club, gang, on, brought, level):
    club.switch("track-returns-to-zero", on)
    noise(club, gang, "burst", 7, brought)
    assert (club.sound(gang), len(place_all(club))) == (level, brought)


def test_only_a_silent_gang_loses_two_and_never_below_zero(club, gang, other):
    noise(club, gang, "burst")
    noise(club, other, "burst")
    levels = []
    for _ in range(3):
        noise(club, other, "shot")
        end_turn(club)
        levels.append((club.sound(gang), club.sound(other)))
    assert levels == [(3, 4), (1, 5), (0, 6)]


def test_a_shared_track_takes_everyones_noise_and_falls_once_when_all_are_silent(club, gang, other):
    noise(club, gang, "burst")
    club.switch("shared-track")
    end_turn(club)
    noise(club, other, "explosion")
    end_turn(club)
    assert (club.sound(gang), club.sound(other)) == (5, 5)
    end_turn(club)
    assert [club.sound(each) for each in (gang, other, club.gang("Latecomers"))] == [3, 3, 3]


def test_a_zombie_pack_wanders_in_after_each_turn_without_a_spawn(club, gang):
    end_turn(club)
    end_turn(club)
    assert place_all(club) == ["2 zombies, 9 o’clock edge, a wandering pack"] * 2
    noise(club, gang, "mine", brought=1)
    place_all(club)
    end_turn(club, [1, 1])  # only the wanderers’ scatter dice
    assert place_all(club) == []


def test_a_wandering_hit_picks_among_unsecured_buildings_and_else_an_edge(club, gang):
    places = []
    for placed, (number, faces) in enumerate(((2, [2]), (3, []), (1, [7]))):
        club.run(buildings.set_building, gang, number, "office", 0, True)
        end_turn(club, [*[12] * placed, 1, 1, HIT, *faces])
        places.append(place_all(club)[0].split(", ")[1])
    assert places == ["In building 3", "In building 1", "7 o’clock edge"]


def test_asking_twice_to_end_a_named_turn_ends_one(club):
    club.run(game.end_turn, 1, answers=WANDERERS)
    with pytest.raises(Refusal, match="It is turn 2"):
        club.run(game.end_turn, 1)


def test_the_turn_and_the_sound_can_be_set_after_turns_on_paper(club, gang):
    club.run(game.set_turn, 6)
    club.run(noises.set_sound, club.track(gang), 7)
    assert (club.read(table.turn_view).turn, club.sound(gang), place_all(club)) == (6, 7, [])
    assert all("by hand" in line.text for line in club.journal()[-2:])


@pytest.mark.parametrize(
    ("item", "weapon", "level", "brought"),
    [
        ("grenade", "pistol", 2, 0),
        ("explosive-tip", "bow", 2, 0),
        ("claymore", "pistol", 0, 1),
        ("missile", "missile-launcher", 0, 1),
    ],
)
def test_one_action_takes_an_explosive_and_makes_its_sound(club, gang, item, weapon, level, brought):
    club.member(gang, "Walt", kit=[weapon])
    club.run(stores.set_stock, gang, {item: 2})
    club.run(items.use_item, gang, answers=[item, *SPAWN_DICE * brought])
    assert (club.stores(gang), club.sound(gang), len(place_all(club))) == ({item: 1}, level, brought)


def test_a_missile_needs_its_launcher_and_a_med_pack_a_medic(club, gang, walt):
    club.run(stores.set_stock, gang, {"missile": 1, "med-pack": 2})
    with pytest.raises(Refusal, match=r"need a missile launcher\. Only a medic"):
        club.run(items.use_item, gang)
    with pytest.raises(Refusal, match="Only a medic"):
        club.run(med_packs.use_med_pack, gang)
    club.member(gang, "Doc", "medic")
    club.run(items.use_item, gang, answers=["med-pack", str(walt)])
    club.run(med_packs.use_med_pack, gang, answers=[str(walt)])
    assert (club.stores(gang), club.sound(gang)) == ({"missile": 1}, 0)


def test_a_bow_is_silent_from_cover_and_a_shot_in_the_open(club, gang):
    club.member(gang, "Ivy", "hunter", kit=["bow"])
    club.run(items.use_item, gang, answers=["open"])
    end_turn(club)
    assert club.sound(gang) == 1
    club.run(items.use_item, gang, answers=["cover"])
    end_turn(club)
    assert club.sound(gang) == 0


def test_a_silencer_is_quiet_only_on_a_loaded_gun(club, gang):
    walt = club.member(gang, "Walt", kit=["pistol", "silencer"])
    club.run(kit.fit_enhancement, 2, 1)
    assert club.kit(walt) == ["pistol with silencer"]
    with pytest.raises(Refusal, match="quiet weapon"):
        club.run(items.use_item, gang)
    club.run(stores.set_stock, gang, {"pistol-ammo": 1})
    club.run(loadout.load_out, gang)
    assert club.run(items.use_item, gang, answers=["cover"]).lines[0].endswith("no sound")


def test_an_older_noise_moves_to_the_right_gang_with_the_silences_since(club, gang, other):
    noise(club, gang, "burst", 2)
    end_turn(club)
    noise(club, gang, "shot")
    end_turn(club)
    put_right(club, 1, other)
    assert (club.sound(gang), club.sound(other), club.read(table.turn_view).turn) == (1, 4, 3)


def test_a_noise_that_never_happened_takes_its_unplaced_spawn_with_it(club, gang):
    noise(club, gang, "burst")
    noise(club, gang, "shot", 8, brought=1)
    put_right(club, 1, None)
    assert (club.sound(gang), place_all(club)) == (8, [])


def test_an_unplaced_spawn_follows_its_noise_with_the_same_dice(club, gang, other):
    noise(club, gang, "mine", brought=1)
    put_right(club, 1, other)
    assert place_all(club) == ["3 zombies, 4 o’clock, 70 cm, noise from Crows"]


def test_a_placed_spawn_is_left_to_the_players(club, gang):
    noise(club, gang, "mine", brought=1)
    place_all(club)
    assert "take it off the table" in put_right(club, 1, None).reminders[0]


def test_a_correction_that_fills_a_track_brings_a_spawn(club, gang, other):
    noise(club, gang, "burst")
    noise(club, other, "shot", 8)
    put_right(club, 1, other, brought=1)
    assert (club.sound(gang), club.sound(other), len(place_all(club))) == (0, 1, 1)


def test_on_a_shared_track_a_correction_withdraws_a_spawn_that_another_gang_set_off(club, gang, other):
    club.switch("shared-track")
    noise(club, gang, "burst")
    noise(club, other, "shot", 8, brought=1)
    assert put_right(club, 2, None).reminders == ()
    assert (club.sound(gang), club.sound(other), place_all(club)) == (8, 8, [])


@pytest.mark.parametrize(("switch", "levels"), [("shared-track", (5, 5)), ("track-returns-to-zero", (2, 5))])
def test_a_correction_does_not_apply_a_new_house_rule_to_older_noise(club, gang, other, switch, levels):
    noise(club, gang, "burst", 4, brought=1)
    noise(club, other, "shot", 5)
    club.switch(switch)
    noise(club, gang, "shot")
    put_right(club, 4, None)
    assert (club.sound(gang), club.sound(other)) == levels


def test_a_level_set_by_hand_outlasts_the_correction_of_an_earlier_noise(club, gang):
    noise(club, gang, "burst")
    club.run(noises.set_sound, club.track(gang), 7)
    put_right(club, 1, None)
    assert club.sound(gang) == 7
