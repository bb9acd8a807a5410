"""Things to settle, as each screen lists them."""

from collections.abc import Iterable

from zcampaign.campaign.models import ToSettle
from zcampaign.campaign.state import State
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer, offer
from zcampaign.reports.views import View


class Owed(View, frozen=True):
    id: int
    kind: str
    gang_id: int
    whose: str  # a member's or a gang's name, or nothing where the list is one gang's
    offer: Offer

    @property
    def name(self) -> str:
        return f"{self.offer.label}: {self.whose}" if self.whose else self.offer.label


def settle_list(state: State, rows: Iterable[ToSettle], *, naming_gangs: bool = False) -> tuple[Owed, ...]:
    def whose(row: ToSettle) -> str:
        if row.member:
            return row.member.name
        return state.gang(row.gang_id).name if naming_gangs else ""

    return tuple(Owed(row.id, row.kind, row.gang_id, whose(row), _offer(state, row)) for row in rows)


def is_owed(state: State, id: int) -> bool:
    return state.session.get(ToSettle, id) is not None


def _offer(state: State, row: ToSettle) -> Offer:
    """What cannot be settled can be struck off instead."""
    settle = offer(state, row.title, Call(to_settle.settle, row.id))
    if not settle.why_not:
        return settle
    return offer(state, f"Strike off “{row.title}”", Call(to_settle.waive, row.id), detail=settle.why_not)
