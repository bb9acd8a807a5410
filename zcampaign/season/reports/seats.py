"""A gang's seats, who has none, and who could tow its base."""

from zcampaign import words
from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer, offer
from zcampaign.play.gangs import abilities
from zcampaign.season.record import season_with
from zcampaign.season.renown import ledger
from zcampaign.season.seats import counting, towing


def spare_seats(state: State, gang_id: int) -> int | None:
    """Below zero when some have none, and None with the road off."""
    if not season_with(state, "road"):
        return None
    gang = state.gang(gang_id)
    return counting.seats_of(state, gang) - len(abilities.living(gang))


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
    call = Call(towing.tow_base, gang.id, towed.id)
    if reason := call.why_not(state):
        return Offer(gang.name, call, reason, icon="tow-truck")
    no_renown = towing.why_no_renown(state, gang, towed)
    earns = f"no renown, as {no_renown}" if no_renown else f"{words.signed(ledger.worth(state, 'tow'))} renown"
    fuel = counting.numbers(state.rules).tow_fuel
    return offer(state, f"{gang.name}: {fuel} fuel, {earns}", call, icon="tow-truck")
