"""Giving a reward, and taking it back. It goes straight to the gang: it is never dropped, and is in no haul."""

from collections import Counter
from collections.abc import Iterable

import msgspec
from msgspec import Struct

from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Member, Tick, ToSettle
from zcampaign.campaign.state import State
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Play
from zcampaign.play.gangs import gains, kit, vehicles
from zcampaign.rulebook.rolling import Found


class Receipt(Struct, frozen=True, omit_defaults=True):
    """What was given, and the ids of the rows that were made for it."""

    found: tuple[Found, ...] = ()
    kit: dict[int, list[str]] = {}  # each piece with the enhancements that it came with
    vehicles: tuple[int, ...] = ()
    owed: tuple[int, ...] = ()


def receipt_of(tick: Tick) -> Receipt:
    return msgspec.convert(tick.reward, Receipt, str_keys=True)


def give(play: Play, gang: Gang, member: Member | None, found: list[Found]) -> Receipt:
    only_stock = _stock(play, found).keys() == {thing.id for thing in found}

    def owed() -> list[ToSettle]:
        return [] if only_stock else to_settle.owed(play, gang)

    had = {*gang.kit, *gang.vehicles, *owed()}
    gains.receive(play, gang, member, found, "Objective met", play.day + 1)
    return Receipt(
        tuple(found),
        {piece.id: piece.fitted for piece in gang.kit if piece not in had},
        tuple(vehicle.id for vehicle in gang.vehicles if vehicle not in had),
        tuple(row.id for row in owed() if row not in had),
    )


def why_not_back(state: State, gang: Gang, receipt: Receipt) -> str:
    for item, count in _stock(state, receipt.found).items():
        if (left := ledger.stock(gang, item)) < count:
            return f"The reward was {state.rules.amount(item, count)}, and {gang.name} have {left or 'none'} left."
    if any(id not in {piece.id for piece in gang.kit} for id in receipt.kit):
        return f"{gang.name} no longer have all the kit that was their reward."
    if changed := [piece for piece in gang.kit if receipt.kit.get(piece.id, piece.fitted) != piece.fitted]:
        return f"The {state.rules.name(changed[0].item)} that was the reward has had its enhancements changed."
    if any(id not in {vehicle.id for vehicle in gang.vehicles} for id in receipt.vehicles):
        return f"{gang.name} no longer have the vehicle that was their reward."
    if receipt.owed and not set(receipt.owed) <= {row.id for row in to_settle.owed(state, gang)}:
        return f"{gang.name} have already chosen or met their reward. Only Undo can take that back."
    return ""


def take_back(play: Play, gang: Gang, receipt: Receipt) -> None:
    for item, count in _stock(play, receipt.found).items():
        ledger.enter(play, gang, item, -count, "Objective unticked")
    for piece in [piece for piece in gang.kit if piece.id in receipt.kit]:
        kit.discard(play, piece)
    to_settle.forget(play, [row for row in to_settle.owed(play, gang) if row.id in receipt.owed])
    for vehicle in [vehicle for vehicle in gang.vehicles if vehicle.id in receipt.vehicles]:
        vehicles.discard(play, vehicle)


def _stock(state: State, found: Iterable[Found]) -> Counter[str]:
    stock: Counter[str] = Counter()
    for thing in found:
        if thing.id in state.rules.items and state.rules.items[thing.id].is_stock:
            stock[thing.id] += thing.count
    return stock
