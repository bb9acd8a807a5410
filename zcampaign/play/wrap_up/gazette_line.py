"""A gang's own few words about its night."""

from sqlalchemy import bindparam, select

from zcampaign.campaign.models import GazetteLine
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gazette.write_ups import keep_line, text_of
from zcampaign.play.wrap_up.events import GazetteLineWritten
from zcampaign.play.wrap_up.haul_corrections import check_has_played

_OF_DAYS = select(GazetteLine).where(GazetteLine.day.between(bindparam("first"), bindparam("last")))
_ONE = select(GazetteLine).filter_by(day=bindparam("day"), gang_id=bindparam("gang"))


def gazette_lines(state: State, first_day: int, last_day: int) -> dict[tuple[int, int], str]:
    """By day and gang's id."""
    lines = state.session.scalars(_OF_DAYS, {"first": first_day, "last": last_day})
    return {(line.day, line.gang_id): line.text for line in lines}


def todays_line(state: State, gang_id: int) -> GazetteLine | None:
    return state.session.scalar(_ONE, {"day": state.day, "gang": gang_id})


def why_no_line(state: State, gang_id: int) -> str:
    check_has_played(state, gang_id)
    return ""


@rule("write_gazette_line", why_not=why_no_line)
def write_gazette_line(play: Play, gang_id: int, text: str) -> str:
    """It replaces today's line. An empty one takes it away."""
    if keep_line(play, gang_id, play.day, text):
        play.record(GazetteLineWritten(gang_id, text_of(play, GazetteLine, gang_id, play.day)))
    return f"line for the gazette, {play.gang(gang_id).name}"
