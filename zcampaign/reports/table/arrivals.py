"""Which gangs have yet to arrive at the table."""

from zcampaign.campaign.state import State
from zcampaign.play.upkeep import attendance


def waiting_tracks(state: State) -> frozenset[int]:
    """It is read after every noise, so it loads no track unless a gang can be late."""
    today, rules = state.game_under_way, state.rules
    if not today or today.turn >= rules.numbers.late_turn or not rules.switched_on("hard-times"):
        return frozenset()
    return frozenset(track.id for track in today.tracks if attendance.why_waiting(state, track))
