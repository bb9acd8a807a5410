"""How the journal and the screens name a side, and the place of a spawn."""

from zcampaign.campaign.models import Spawn, Track
from zcampaign.campaign.state import State


def side_name(state: State, track: Track) -> str:
    if track.gang:
        return track.gang.name
    return (state.scenario and state.scenario.locals) or "The locals"


def spawn_title(state: State, track: Track | None) -> str:
    return f"Sound of {side_name(state, track)}" if track else "Wandering pack"


def whereabouts(spawn: Spawn) -> str:
    if spawn.building:
        return f"in building {spawn.building}"
    return f"{spawn.hour} o’clock, {spawn.distance} cm" if spawn.cause == "sound" else f"{spawn.hour} o’clock edge"
