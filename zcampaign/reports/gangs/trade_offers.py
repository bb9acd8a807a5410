"""Trading with another gang, and closing a loan."""

from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Field, Form, Offers, form_offer, offer
from zcampaign.play.gangs import trade
from zcampaign.play.gangs.goods import Goods as Goods


def trade_offers(state: State, gang_id: int) -> Offers:
    """One for each gang that it could trade with."""
    offers = tuple(
        form_offer(state, other.name, trade.trade, _trade_form, gang_id=gang_id, other_id=other.id)
        for other in state.gangs()
        if other.id != gang_id
    )
    return offers or (form_offer(state, "Nobody to trade with", trade.trade, _trade_form, gang_id=gang_id),)


def loan_offers(state: State, loan_id: int) -> Offers:
    return (
        offer(state, "Repay", Call(trade.close_loan, loan_id)),
        offer(state, "Write off", Call(trade.close_loan, loan_id, False)),
    )


def _trade_form(state: State, gang_id: int, other_id: int) -> Form:
    fields = (
        Field("gives", f"{state.gang(gang_id).name} give", "custom", Goods()),
        Field("gets", f"{state.gang(other_id).name} give", "custom", Goods()),
        Field("loan", "Lend", "tick", False, hint="It shows on both gangs until it is repaid."),
    )
    return Form("Trade", fields, verb="Trade")
