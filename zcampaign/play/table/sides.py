"""The sides at the table. Each is a gang or the hostile locals, and has a track."""

from sqlalchemy import bindparam, select

from zcampaign.campaign.models import Gang, Track
from zcampaign.campaign.state import State, is_loaded

_TRACK = select(Track).filter_by(game_id=bindparam("game"), gang_id=bindparam("gang"))


def track_of(state: State, gang: Gang) -> Track | None:
    """The gang's place in the game under way, if it is at the table."""
    if not (game := state.game_under_way):
        return None
    if is_loaded(game, "tracks"):
        track = next((track for track in game.tracks if track.gang_id == gang.id), None)
    else:  # most actions are by one gang, and loading every track would load every gang
        track = state.find(_TRACK, game=game.id, gang=gang.id)
    return track if track and not track.left else None


def side_name(state: State, track: Track) -> str:
    if track.gang:
        return track.gang.name
    return (state.scenario and state.scenario.locals) or "The locals"
