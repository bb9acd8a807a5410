"""The wrap-up of each gang that has finished today's game."""

from zcampaign.campaign.state import State
from zcampaign.engine import to_settle
from zcampaign.play.wrap_up.haul import haul_of
from zcampaign.reports.gangs.members import Person, person
from zcampaign.reports.parts import View
from zcampaign.reports.to_settle import Owed, settle_list


class HaulLine(View, frozen=True):
    item: str
    title: str
    colour: str
    is_stock: bool
    expected: int
    actual: int
    used: int


class WrapUpView(View, frozen=True):
    id: int
    name: str
    colour: int
    haul: tuple[HaulLine, ...]
    members: tuple[Person, ...]  # with those who fell today
    to_settle: tuple[Owed, ...]


def wrap_up_view(state: State, gang_id: int) -> WrapUpView:
    gang, rules = state.gang(gang_id), state.rules
    state.read_parts([gang], "members")
    haul = haul_of(state, gang)
    lines = []
    for id, item in rules.items.items():
        if id in haul or (item.kind == "supply" and not item.retired):
            figures = (haul[id].expected, haul[id].actual, haul[id].used) if id in haul else (0, 0, 0)
            lines.append(HaulLine(id, rules.title(id), rules.colour(id), item.is_stock, *figures))
    members = [person(state, member) for member in gang.members if member.fate_day in (None, state.day)]
    waiting = [row for row in to_settle.owed(state, gang) if row.kind != "casualty"]
    return WrapUpView(gang.id, gang.name, gang.colour, tuple(lines), tuple(members), settle_list(state, waiting))
