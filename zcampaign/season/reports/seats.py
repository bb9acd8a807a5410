"""A gang's seats, who has none, and who could tow its base."""

from zcampaign import words
from zcampaign.campaign.ledger import stock
from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer
from zcampaign.rulebook.rules import FUEL
from zcampaign.season.record import season_with
from zcampaign.season.renown import ledger
from zcampaign.season.seats import counting, towing


def spare_seats(state: State, gang_id: int) -> int | None:
    """Below zero when some have none, and None with the road off."""
    return counting.spare_seats(state, state.gang(gang_id)) if season_with(state, "road") else None


def seats_in(state: State, item: str) -> int:
    return counting.seats_in(state.rules, item)


def tow_offers(state: State, towed_id: int) -> tuple[Offer, ...]:
    """One for each other gang, those that can tow first. There are none unless the base is stranded."""
    towed = state.gang(towed_id)
    if not towing.stranded_base(state, towed) or not season_with(state, "road"):
        return ()
    others = [gang for gang in state.gangs() if gang is not towed]
    state.read_parts(others, "vehicles", "stores")
    return tuple(sorted((_tow_offer(state, gang, towed) for gang in others), key=lambda each: bool(each.why_not)))


def _tow_offer(state: State, gang: Gang, towed: Gang) -> Offer:
    """It is the obvious thing to do if it leaves the gang enough for its own base tomorrow."""
    call = Call(towing.tow_base, gang.id, towed.id)
    if reason := call.why_not(state):
        return Offer(gang.name, call, reason, icon="tow-truck")
    no_renown = towing.why_no_renown(state, gang, towed)
    earns = f"no renown, as {no_renown}" if no_renown else f"{words.signed(ledger.worth(state, 'tow'))} renown"
    fuel = counting.numbers(state.rules).tow_fuel
    have = stock(gang, FUEL)
    tomorrow = sum(state.rules.items[each.item].cost for each in gang.vehicles if each.base)
    label = f"{gang.name}: {fuel} fuel of {have}, {earns}"
    return Offer(label, call, primary=have - fuel >= tomorrow, icon="tow-truck")
