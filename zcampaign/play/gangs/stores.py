"""Putting a gang's stock right by hand."""

from zcampaign import limits, words
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Entry, Loan
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import trade
from zcampaign.play.gangs.events import EntryReversed, RepaymentReversed, entry_change
from zcampaign.play.gangs.goods import Goods


@rule("set_stock")
def set_stock(play: Play, gang_id: int, amounts: dict[str, int], why: str = "") -> str:
    gang = play.gang(gang_id)
    why = limits.check_name(why, "A reason", needed=False)
    changes = []
    for item, amount in amounts.items():
        name, had = play.rules.item(item).name, ledger.stock(gang, item)
        if limits.check_number(amount, words.capital(name), limits.STOCK) != had:
            ledger.enter(play, gang, item, amount - had, f"Set by hand: {why}" if why else "Set by hand")
            changes.append(f"{name} {had} → {amount}")
    if why and not changes:
        raise Refusal("No figure has changed, so there is nothing to give the reason for.")
    reason = f" ({why})" if why else ""
    play.note(f"{gang.name}, set by hand: {', '.join(changes) or 'no change'}{reason}", gang)
    return f"setting stock, {gang.name}"


def why_no_reversal(state: State, entry_id: int) -> str:
    entry = state.get(Entry, entry_id)
    if entry.reversed:
        return "That entry has already been reversed."
    if halves := _unreversed_halves(state, entry):
        _, entry = halves  # the taker is the one who must still have it
        loan = state.get(Loan, entry.loan_id) if entry.loan_id else None
        if loan and loan.ending == "repaid" and entry.gang_id == loan.borrower_id:
            text = state.rules.amount(entry.item, entry.amount)
            return f"{state.gang(entry.gang_id).name} have repaid that {text}, so there is nothing to give back."
    gang = state.gang(entry.gang_id)
    ledger.check_enough(state, gang, entry.item, entry.amount, ledger.stock(gang, entry.item))
    return ""


@rule("reverse_entry", why_not=why_no_reversal)
def reverse_entry(play: Play, entry_id: int) -> str:
    """Cancels an older entry of the ledger with a new one. Stock that passed between two gangs passes back."""
    entry = play.get(Entry, entry_id)
    if halves := _unreversed_halves(play, entry):
        given, taken = halves
        loan_id = _reverse_debt(play, given, taken)
        ledger.link(play, _reverse(play, taken), _reverse(play, given), loan_id)
    else:
        _reverse(play, entry)
    return f"reversing {entry_change(play.rules, entry)}"


def _unreversed_halves(state: State, entry: Entry) -> tuple[Entry, Entry] | None:
    """The giver's entry and the taker's. A campaign of format 1 may have had one of them reversed alone."""
    halves = ledger.halves(state, entry)
    return halves if halves and not any(half.reversed for half in halves) else None


def _reverse(play: Play, entry: Entry) -> Entry | None:
    gang = play.gang(entry.gang_id)
    entry.reversed = True
    play.record(EntryReversed(gang.id, entry.id, entry.item, entry.amount, entry.day))
    return ledger.enter(play, gang, entry.item, -entry.amount, f"Reverses day {entry.day}: {entry.cause}")


def _reverse_debt(play: Play, given: Entry, taken: Entry) -> int | None:
    """Reversing a loan cancels the debt, and reversing a repayment opens it again. Returns the loan's id."""
    if taken.loan_id is None:
        return None
    loan = play.get(Loan, taken.loan_id)
    lender, borrower = play.gang(loan.lender_id), play.gang(loan.borrower_id)
    if given.gang_id == borrower.id:
        goods = Goods({taken.item: taken.amount})
        debt = trade.open_loan(play, lender, borrower, goods)
        play.record(RepaymentReversed(borrower.id, debt.id, lender.id, borrower.id, goods, loan.id))
        return debt.id
    if loan.closed_day is None:
        trade.take_off_loan(play, loan, taken.item)
    return loan.id
