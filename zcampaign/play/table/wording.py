"""How the journal and the screens name a spawn and its place."""

from zcampaign.campaign.models import Spawn, Track
from zcampaign.campaign.state import State
from zcampaign.play.table.sides import side_name


def spawn_title(state: State, track: Track | None) -> str:
    return f"Sound of {side_name(state, track)}" if track else "Wandering pack"


def whereabouts(spawn: Spawn) -> str:
    if spawn.building:
        return f"in building {spawn.building}"
    return f"{spawn.hour} o’clock, {spawn.distance} cm" if spawn.cause == "sound" else f"{spawn.hour} o’clock edge"
