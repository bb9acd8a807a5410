"""The sides at the table. Each is a gang or the hostile locals, and has a track."""

from zcampaign.campaign.models import Gang, Track
from zcampaign.campaign.state import State


def track_of(state: State, gang: Gang) -> Track | None:
    """The gang's place in the game under way, if it is at the table."""
    tracks = state.game_under_way.tracks if state.game_under_way else []
    return next((track for track in tracks if track.gang_id == gang.id and not track.left), None)


def side_name(state: State, track: Track) -> str:
    if track.gang:
        return track.gang.name
    return (state.scenario and state.scenario.locals) or "The locals"
