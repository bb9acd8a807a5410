"""Trades and loans. Both sides move, or neither."""

import msgspec

from zcampaign import limits, words
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Kit, Loan, Member, Transfer, Vehicle
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import abilities, gains, vehicles
from zcampaign.play.gangs.kit import kit_name
from zcampaign.play.table import loot
from zcampaign.play.upkeep import breakdowns
from zcampaign.play.wrap_up import casualties


class Goods(msgspec.Struct, frozen=True):
    """One side of a trade. A member takes along the kit that they hold."""

    stock: dict[str, int] = {}
    kit: tuple[int, ...] = ()
    members: tuple[int, ...] = ()
    vehicles: tuple[int, ...] = ()

    def __bool__(self) -> bool:
        return any((*self.stock.values(), *self.kit, *self.members, *self.vehicles))


@rule("trade")
def trade(play: Play, gang_id: int, other_id: int, gives: Goods, gets: Goods, loan: bool = False) -> str:
    """In a loan, each side's goods are owed back."""
    gang, other = play.gang(gang_id), play.gang(other_id)
    if gang is other or not (gives or gets):
        raise Refusal("A trade takes two gangs, and something to hand over.")
    sides = [(giver, taker, goods) for giver, taker, goods in ((gang, other, gives), (other, gang, gets)) if goods]
    # Both sides are checked first, so that nobody pays with what they are about to be given.
    texts = [_check(play, giver, goods) for giver, _, goods in sides]
    for (giver, taker, goods), text in zip(sides, texts, strict=True):
        debt = open_loan(play, giver, taker, goods, text) if loan else None
        _move(play, giver, taker, goods, "Loan" if loan else "Trade", debt)
        _note(play, giver, taker, "lend" if loan else "give", text)
    for each in (gang, other):
        gains.check_room(each, 0)
    return f"{'loan' if loan else 'trade'}, {gang.name} and {other.name}"


def open_loan(play: Play, lender: Gang, borrower: Gang, goods: Goods, text: str) -> Loan:
    owed = msgspec.to_builtins(goods)
    return play.add(Loan(day=play.day, lender_id=lender.id, borrower_id=borrower.id, goods=owed, text=text))


def take_off_loan(play: Play, loan: Loan, item: str) -> None:
    """For stock that turns out not to have been lent."""
    goods = msgspec.convert(loan.goods, Goods)
    left = msgspec.structs.replace(goods, stock={id: amount for id, amount in goods.stock.items() if id != item})
    if left:
        loan.goods, loan.text = msgspec.to_builtins(left), _describe(play, left)
    else:
        loan.closed_day, loan.ending = play.day, "reversed"


@rule("close_loan")
def close_loan(play: Play, loan_id: int, repaid: bool = True) -> str:
    """Repaid in the very things that were lent, or else written off."""
    loan = play.get(Loan, loan_id)
    lender, borrower = play.gang(loan.lender_id), play.gang(loan.borrower_id)
    if loan.closed_day is not None:
        raise Refusal("That loan is already closed.")
    loan.closed_day, loan.ending = play.day, "repaid" if repaid else "written-off"
    if not repaid:
        play.note(f"{lender.name} write off the {loan.text} lent to {borrower.name}", lender)
        return "writing off a loan"
    goods = msgspec.convert(loan.goods, Goods)
    text = _check(play, borrower, goods)
    _move(play, borrower, lender, goods, "Loan repaid", loan)
    gains.check_room(lender, 0)
    _note(play, borrower, lender, "repay", text)
    return "repaying a loan"


def _check(play: Play, giver: Gang, goods: Goods) -> str:
    """The goods in words, if the giver has them all."""
    for item, amount in goods.stock.items():
        limits.check_number(amount, words.capital(play.rules.item(item).name), limits.STOCK)
        ledger.check_enough(play, giver, item, amount, ledger.stock(giver, item))
    owned = (
        (goods.kit, abilities.kit_owned(giver), "piece of kit"),
        (goods.members, abilities.living(giver), "member"),
        (goods.vehicles, giver.vehicles, "vehicle"),
    )
    for ids, things, what in owned:
        if not set(ids) <= {thing.id for thing in things}:
            raise Refusal(f"{giver.name} no longer have that {what}.")
    return _describe(play, goods)


def _describe(play: Play, goods: Goods) -> str:
    """Kit or a vehicle that has been scrapped since it was lent is left out."""
    find = play.session.get
    kit = filter(None, (find(Kit, id) for id in dict.fromkeys(goods.kit)))
    members = [find(Member, id) for id in dict.fromkeys(goods.members)]
    motors = [find(Vehicle, id) for id in dict.fromkeys(goods.vehicles)]
    return words.listed(
        [
            *(play.rules.amount(item, amount) for item, amount in goods.stock.items() if amount),
            *(kit_name(play.rules, piece.item, piece.fitted) for piece in kit),
            *(named.name for named in (*members, *motors) if named),
        ]
    )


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
    for gang in (giver, taker) if goods.vehicles else ():
        vehicles.find_base(play, gang)
        breakdowns.owe_next_step(play, gang)


def _move_member(play: Play, member: Member, taker: Gang) -> None:
    if not loot.track_of(play, taker):
        loot.drop(play, member)  # finds cannot be walked off the table
        casualties.owe_outcome(play, member)
    for kit in abilities.kit_of(member.gang, member):
        kit.gang = taker
    for row in to_settle.owed(play, member=member):
        if row.kind == "ammo" and row.loot_id is None:
            row.member = None
        else:
            row.gang_id = taker.id
    play.session.add(Transfer(day=play.day, member_id=member.id, giver_id=member.gang.id, taker_id=taker.id))
    member.gang = taker


def _note(play: Play, giver: Gang, taker: Gang, verb: str, text: str) -> None:
    """A line for each gang, so that each one's journal is whole."""
    play.note(f"{giver.name} {verb} {text} to {taker.name}", giver)
    play.note(f"{taker.name} receive {text} from {giver.name}", taker)
