"""Trades and loans. Both sides move, or neither."""

import msgspec

from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Kit, Loan, Member, Transfer, Vehicle
from zcampaign.campaign.state import State
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import abilities, events, vehicles
from zcampaign.play.gangs.goods import Goods, check_owned, describe, lent
from zcampaign.play.table import loot
from zcampaign.play.table.sides import track_of
from zcampaign.play.upkeep import breakdowns
from zcampaign.play.wrap_up import casualties


def why_no_trade(
    state: State, gang_id: int, other_id: int | None = None, gives: Goods | None = None, gets: Goods | None = None
) -> str:
    """Both sides are checked before either moves, so that nobody pays with what they are about to be given."""
    if other_id is None or other_id == gang_id:
        return "A trade takes two gangs."
    if gives is not None and gets is not None:
        for id, given, taken in ((gang_id, gives, gets), (other_id, gets, gives)):
            check_owned(state, state.gang(id), given)
            abilities.check_room(state.gang(id), len(set(taken.members)) - len(set(given.members)))
    return ""


@rule("trade", why_not=why_no_trade)
def trade(play: Play, gang_id: int, other_id: int, gives: Goods, gets: Goods, loan: bool = False) -> str:
    """In a loan, each side's goods are owed back."""
    gang, other = play.gang(gang_id), play.gang(other_id)
    if not (gives or gets):
        raise Refusal("A trade takes two gangs, and something to hand over.")
    sides = [(giver, taker, goods) for giver, taker, goods in ((gang, other, gives), (other, gang, gets)) if goods]
    for giver, taker, goods in sides:
        if loan:
            debt = open_loan(play, giver, taker, goods)
            _move(play, giver, taker, goods, "Loan", debt)
            play.record(events.LoanMade(giver.id, debt.id, giver.id, taker.id, goods))
        else:
            _move(play, giver, taker, goods, "Trade", None)
            play.record(events.GoodsGiven(giver.id, taker.id, goods))
        _note_receipt(play, giver, taker, goods)
    return f"{'loan' if loan else 'trade'}, {gang.name} and {other.name}"


def open_loan(play: Play, lender: Gang, borrower: Gang, goods: Goods) -> Loan:
    owed, text = msgspec.to_builtins(goods), describe(play, goods)
    return play.add(Loan(day=play.day, lender_id=lender.id, borrower_id=borrower.id, goods=owed, text=text))


def take_off_loan(play: Play, loan: Loan, item: str) -> None:
    """Removes stock that turns out not to have been lent. A loan with nothing left is closed."""
    goods = lent(loan)
    left = msgspec.structs.replace(goods, stock={id: amount for id, amount in goods.stock.items() if id != item})
    if left:
        loan.goods, loan.text = msgspec.to_builtins(left), describe(play, left)
    else:
        loan.closed_day, loan.ending = play.day, "reversed"
    taken_off = Goods({item: goods.stock.get(item, 0)})
    play.record(events.LoanReversed(loan.borrower_id, loan.id, loan.lender_id, loan.borrower_id, taken_off, left))


def why_no_closing(state: State, loan_id: int, repaid: bool) -> str:
    loan = state.get(Loan, loan_id)
    if loan.closed_day is not None:
        return "That loan is already closed."
    if repaid:
        goods = lent(loan)
        check_owned(state, state.gang(loan.borrower_id), goods)
        if goods.members:
            abilities.check_room(state.gang(loan.lender_id), len(set(goods.members)))
    return ""


@rule("close_loan", why_not=why_no_closing)
def close_loan(play: Play, loan_id: int, repaid: bool = True) -> str:
    """Repaid in the very things that were lent, or else written off."""
    loan = play.get(Loan, loan_id)
    lender, borrower, goods = play.gang(loan.lender_id), play.gang(loan.borrower_id), lent(loan)
    loan.closed_day, loan.ending = play.day, "repaid" if repaid else "written-off"
    if not repaid:
        play.record(events.LoanWrittenOff(lender.id, loan.id, lender.id, borrower.id, goods))
        return "writing off a loan"
    _move(play, borrower, lender, goods, "Loan repaid", loan)
    play.record(events.LoanRepaid(borrower.id, loan.id, lender.id, borrower.id, goods))
    _note_receipt(play, borrower, lender, goods)
    return "repaying a loan"


def _move(play: Play, giver: Gang, taker: Gang, goods: Goods, cause: str, loan: Loan | None) -> None:
    for item, amount in goods.stock.items():
        given = ledger.enter(play, giver, item, -amount, f"{cause}: to {taker.name}")
        taken = ledger.enter(play, taker, item, amount, f"{cause}: from {giver.name}")
        ledger.link(play, given, taken, loan.id if loan else None)
    for kit in [play.get(Kit, id) for id in goods.kit]:
        kit.gang, kit.member = taker, None
    for member in [play.get(Member, id) for id in goods.members]:
        _move_member(play, member, taker)
    for vehicle in [play.get(Vehicle, id) for id in goods.vehicles]:
        vehicle.gang, vehicle.base = taker, False
    play.session.flush()
    if goods.vehicles:
        for gang in (giver, taker):
            vehicles.find_base(play, gang)
            breakdowns.owe_next_step(play, gang)


def _move_member(play: Play, member: Member, taker: Gang) -> None:
    if not track_of(play, taker):
        loot.drop(play, member)  # what they carry stays on the table
        casualties.owe_outcome(play, member)
    for kit in abilities.kit_of(member.gang, member):
        kit.gang = taker
    for row in to_settle.owed(play, member=member):
        if row.kind == "ammo" and row.loot_id is None:
            row.member = None
        else:
            row.gang_id = taker.id
    play.session.add(Transfer(day=play.day, member_id=member.id, giver_id=member.gang.id, taker_id=taker.id))
    play.record(events.MemberChangedGang(taker.id, member.id, member.gang.id))
    member.gang = taker


def _note_receipt(play: Play, giver: Gang, taker: Gang, goods: Goods) -> None:
    """The event's own line is in the giver's journal. This one is for the taker's."""
    play.note(f"{taker.name} receive {describe(play, goods)} from {giver.name}", taker)
