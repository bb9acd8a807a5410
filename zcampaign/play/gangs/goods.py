"""The things and people that one gang hands to another."""

import msgspec

from zcampaign import limits, words
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Kit, Loan, Member, Vehicle
from zcampaign.campaign.state import State
from zcampaign.errors import Refusal
from zcampaign.play.gangs import abilities
from zcampaign.play.gangs.kit import kit_name


class Goods(msgspec.Struct, frozen=True):
    """One side of a trade. A member takes along the kit that they hold."""

    stock: dict[str, int] = {}
    kit: tuple[int, ...] = ()
    members: tuple[int, ...] = ()
    vehicles: tuple[int, ...] = ()

    def __bool__(self) -> bool:
        return any((*self.stock.values(), *self.kit, *self.members, *self.vehicles))


def lent(loan: Loan) -> Goods:
    return msgspec.convert(loan.goods, Goods)


def check_owned(state: State, giver: Gang, goods: Goods) -> None:
    for item, amount in goods.stock.items():
        limits.check_number(amount, words.capital(state.rules.item(item).name), limits.STOCK)
        ledger.check_enough(state, giver, item, amount, ledger.stock(giver, item))
    owned = (
        (goods.kit, abilities.kit_owned(giver), "piece of kit"),
        (goods.members, abilities.living(giver), "member"),
        (goods.vehicles, giver.vehicles, "vehicle"),
    )
    for ids, things, what in owned:
        if not set(ids) <= {thing.id for thing in things}:
            raise Refusal(f"{giver.name} no longer have that {what}.")


def describe(state: State, goods: Goods) -> str:
    """Kit or a vehicle that has been scrapped since it was lent is left out."""
    find = state.session.get
    kit = filter(None, (find(Kit, id) for id in dict.fromkeys(goods.kit)))
    members = [find(Member, id) for id in dict.fromkeys(goods.members)]
    vehicles = [find(Vehicle, id) for id in dict.fromkeys(goods.vehicles)]
    return words.listed(
        [
            *(state.rules.amount(item, amount) for item, amount in goods.stock.items() if amount),
            *(kit_name(state.rules, piece.item, piece.fitted) for piece in kit),
            *(named.name for named in (*members, *vehicles) if named),
        ]
    )
