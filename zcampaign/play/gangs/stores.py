"""Putting a gang's stock right by hand."""

from zcampaign import limits, words
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Entry, Loan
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
    reason = f" ({why})" if why else ""
    play.note(f"{gang.name}, set by hand: {', '.join(changes) or 'no change'}{reason}", gang)
    return f"setting stock, {gang.name}"


@rule("reverse_entry")
def reverse_entry(play: Play, entry_id: int) -> str:
    """Cancels an older entry of the ledger with a new one. Stock that passed between two gangs passes back."""
    entry = play.get(Entry, entry_id)
    if entry.reversed:
        raise Refusal("That entry has already been reversed.")
    halves = ledger.halves(play, entry)
    # A campaign of format 1 may have had one half reversed alone.
    if halves and not any(half.reversed for half in halves):
        given, taken = halves
        loan_id = _reverse_debt(play, given, taken)
        ledger.link(play, _reverse(play, taken), _reverse(play, given), loan_id)
    else:
        _reverse(play, entry)
    return f"reversing {entry_change(play.rules, entry)}"


def _reverse(play: Play, entry: Entry) -> Entry | None:
    gang = play.gang(entry.gang_id)
    entry.reversed = True
    play.record(EntryReversed(gang.id, entry.id, entry.item, entry.amount, entry.day))
    return ledger.enter(play, gang, entry.item, -entry.amount, f"Reverses day {entry.day}: {entry.cause}")


def _reverse_debt(play: Play, given: Entry, taken: Entry) -> int | None:
    """Stock that was never lent is not owed, and stock that was never repaid is owed again. Gives the loan's id."""
    if taken.loan_id is None:
        return None
    loan = play.get(Loan, taken.loan_id)
    lender, borrower = play.gang(loan.lender_id), play.gang(loan.borrower_id)
    text = play.rules.amount(taken.item, taken.amount)
    if given.gang_id == borrower.id:
        goods = Goods({taken.item: taken.amount})
        debt = trade.open_loan(play, lender, borrower, goods)
        play.record(RepaymentReversed(borrower.id, debt.id, lender.id, borrower.id, goods, loan.id))
        return debt.id
    if loan.ending == "repaid":
        raise Refusal(f"{borrower.name} have repaid that {text}, so there is nothing to give back.")
    if loan.closed_day is None:
        trade.take_off_loan(play, loan, taken.item)
    return loan.id
