"""Setting a gang's stock by hand."""

from collections.abc import Callable
from functools import cache

from zcampaign import limits
from zcampaign.campaign import ledger
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Field, Form, Offer, form_offer, offer
from zcampaign.play.gangs import stores
from zcampaign.play.table import items
from zcampaign.play.upkeep.forecast import AMMO
from zcampaign.reports.views import View
from zcampaign.rulebook.rules import MED_PACK


class StockOffers(View, frozen=True):
    item: str  # a supply, or AMMO for every pool and explosive
    set: Offer
    others: tuple[Offer, ...]


def stock_offers(state: State, gang_id: int) -> tuple[StockOffers, ...]:
    def offers_for(item: str) -> StockOffers:
        others = (offer(state, "Use one", Call(items.use_med_pack, gang_id)),) if item == MED_PACK else ()
        return StockOffers(item, form_offer(state, "Set", stores.set_stock, _form_for(item), gang_id=gang_id), others)

    supplies = [id for id, item in state.rules.items.items() if item.kind == "supply"]
    return tuple(map(offers_for, (*supplies, AMMO)))


@cache
def _form_for(item: str) -> Callable[..., Form]:
    """The form for one supply, or for all ammo. The options of its `amounts` field give each stock's title."""

    def form(state: State, gang_id: int) -> Form:
        gang, rules = state.gang(gang_id), state.rules
        ammo = [
            id
            for id, each in rules.items.items()
            if each.kind in ("ammo", "explosive") and (ledger.stock(gang, id) or not each.retired)
        ]
        amounts = {id: ledger.stock(gang, id) for id in (ammo if item == AMMO else [item])}
        titles = tuple((id, rules.title(id)) for id in amounts)
        fields = (
            Field("amounts", "Amounts", "custom", amounts, most=limits.STOCK, options=titles),
            Field("why", "Why", "text", "", hint="Optional: it goes in the journal"),
        )
        return Form(f"{gang.name}: {'ammo and explosives' if item == AMMO else rules.name(item)}", fields, verb="Set")

    return form
