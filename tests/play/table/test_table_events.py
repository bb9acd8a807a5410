import pytest

from zcampaign.engine.events import happened
from zcampaign.play.table import buildings, events, game, noise_corrections, noises
from zcampaign.rulebook.rolling import Found


@pytest.fixture(autouse=True)
def at_table(club, walt, june):
    club.start(3)


def recorded(club, *kinds):
    return [each.event for each in club.read(happened, *kinds)]


def test_the_start_of_the_game_and_its_turns(club, gang, other):
    club.run(game.end_turn, answers=[1, 2, 9])
    club.run(game.set_turn, 5)
    assert recorded(club, events.GameStarted, events.SpawnRolled, events.TurnEnded, events.TurnSet) == [
        events.GameStarted(None, "", None, (gang, other), 3),
        events.SpawnRolled(None, 1, "wandering", 2),
        events.TurnEnded(None, 1),
        events.TurnSet(None, 2, 5),
    ]


def test_a_noise_its_spawn_and_their_correction(club, gang):
    track = club.track(gang)
    club.run(noises.make_noise, track, "burst", 4, answers=[1, 3, 4, 1, 2, 4])
    club.run(noise_corrections.put_noise_right, answers=["1", "nobody"])
    assert recorded(club, events.NoiseMade, events.SpawnRolled, events.NoisePutRight, events.SpawnWithdrawn) == [
        events.NoiseMade(gang, track, "burst × 4", points=12, was=0, level=2, spawns=1),
        events.SpawnRolled(gang, 1, "sound", 3),
        events.NoisePutRight(gang, "burst × 4", 12, 1, events.LevelChange(track, 2, 0), None),
        events.SpawnWithdrawn(gang, 1, 3),
    ]


def test_the_zombies_in_a_building_are_a_spawn_with_no_line_of_its_own(club, gang, walt):
    outcome = club.run(buildings.enter_building, gang, 1, answers=[str(walt), 7, 4, 2, 5])
    assert outcome.lines == ("Walt enters 1: garage, 7 zombies",)
    assert recorded(club, events.SpawnRolled, events.BuildingEntered) == [
        events.SpawnRolled(gang, 1, "entry", 7),
        events.BuildingEntered(gang, walt, 1, "garage", 7, named_by_it=False, stealthy=False),
    ]


def test_a_search_holds_its_finds(club, gang, walt):
    club.search(gang, walt, "residential", 7, 4)
    club.run(buildings.secure_building, gang, 1)
    assert recorded(club, events.BuildingSet, events.BuildingSearched, events.BuildingSecured) == [
        events.BuildingSet(None, 1, "residential", 0, False),
        events.BuildingSearched(gang, walt, 1, "residential", (Found("pistol"), Found("pistol-ammo", 4)), 0, False),
        events.BuildingSecured(gang, 1),
    ]
