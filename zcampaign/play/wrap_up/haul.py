"""What a gang has brought back from today's game, line by line."""

from collections.abc import Mapping

from sqlalchemy import bindparam, select

from zcampaign.campaign.models import Gang, Haul
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play
from zcampaign.play.wrap_up import events

BANKED = "Loot banked"  # its cause in the ledger
_LINES = select(Haul).filter_by(day=bindparam("day"), gang_id=bindparam("gang")).order_by(Haul.id)


def haul_of(state: State, gang: Gang) -> dict[str, Haul]:
    return {line.item: line for line in state.session.scalars(_LINES, {"day": state.day, "gang": gang.id})}


def line_of(play: Play, gang: Gang, item: str) -> Haul:
    return haul_of(play, gang).get(item) or play.add(Haul(gang_id=gang.id, day=play.day, item=item))


def count_in(play: Play, gang: Gang, found: Mapping[str, int]) -> None:
    lines = haul_of(play, gang) if found else {}
    for item, count in found.items():
        line = lines.get(item) or Haul(gang_id=gang.id, day=play.day, item=item, expected=0, actual=0)
        line.expected, line.actual = line.expected + count, line.actual + count
        play.session.add(line)
        play.record(events.HaulBanked(gang.id, item, count))
