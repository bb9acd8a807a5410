"""Setting a gang's stock by hand."""

from zcampaign import limits
from zcampaign.campaign import ledger
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Field, Form, Offer, form_offer, offer
from zcampaign.play.gangs import stores
from zcampaign.play.table.gangers import med_packs
from zcampaign.reports.views import View


class StockOffers(View, frozen=True):
    set: Offer
    use_med_pack: Offer


def stock_offers(state: State, gang_id: int) -> StockOffers:
    return StockOffers(
        form_offer(state, "Set", stores.set_stock, _form, gang_id=gang_id),
        offer(state, "Use a med-pack", Call(med_packs.use_med_pack, gang_id)),
    )


def _form(state: State, gang_id: int) -> Form:
    """For all the stores at once. The options of its `amounts` field give each stock's title."""
    gang, rules = state.gang(gang_id), state.rules
    stocks = {id: ledger.stock(gang, id) for id, item in rules.items.items() if item.is_stock}
    amounts = {id: amount for id, amount in stocks.items() if amount or not rules.items[id].retired}
    titles = tuple((id, rules.title(id)) for id in amounts)
    fields = (
        Field("amounts", "Amounts", "custom", amounts, most=limits.STOCK, options=titles),
        Field("why", "Why", "text", "", hint="Optional: it goes in the journal"),
    )
    return Form(f"{gang.name}: stores", fields, verb="Set")
