"""Zombies that were met on the road follow the convoy on to the table."""

from zcampaign.campaign.models import Spawn
from zcampaign.campaign.state import State
from zcampaign.companions.road.events import ZombiesFollowed
from zcampaign.companions.road.record import ENCOUNTERS, Encounter, encounter_numbered
from zcampaign.dice.ask import Ask
from zcampaign.engine.calls import Play, rule
from zcampaign.play.table import spawns
from zcampaign.play.table.events import GameStarted


def bring_to_new_game(play: Play, started: GameStarted) -> None:
    """Queues the zombies that the convoy has just met, and those of the encounter that today's scenario came from."""
    scenario_id = play.table().scenario_id
    for number, encounter in ENCOUNTERS.all(play).items():
        due = encounter.follows_to(play.day) or encounter.scenario_id == scenario_id
        if due and encounter.zombies and encounter.companion in play.rules.pack.companions:
            # The app rolls, so that starting a game never waits for a die.
            queue_zombies(play, play.ask.with_dice(by_hand=False), number, encounter)


def why_no_bringing(state: State, number: int) -> str:
    encounter = encounter_numbered(state, number)
    state.table()
    if encounter.table_day == state.day:
        return "Those zombies have already come on to the table."
    return "" if encounter.zombies else "No zombies are waiting there."


@rule("bring_road_zombies", why_not=why_no_bringing)
def bring_road_zombies(play: Play, number: int) -> str:
    queue_zombies(play, play.ask, number, encounter_numbered(play, number))
    return "zombies from the road"


def queue_zombies(play: Play, ask: Ask, number: int, encounter: Encounter) -> None:
    game = play.table()
    hour = ask.direction("road-edge", "Zombies from the road: scatter die, for the table edge")
    spawn = Spawn(game_id=game.id, turn=game.turn, cause="followed", zombies=encounter.zombies, hour=hour)
    spawns.add_rolled(play, spawn)
    encounter.table_day = play.day
    ENCOUNTERS.put(play, number, encounter)
    play.record(ZombiesFollowed(None, number, spawn.id, encounter.zombies))
