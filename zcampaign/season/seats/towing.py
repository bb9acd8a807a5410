"""Towing a stranded base. Its gang then arrives with the rest and has its stores, but the vehicle does not run."""

from sqlalchemy import bindparam, select
from sqlalchemy.orm import aliased

from zcampaign.campaign import ledger
from zcampaign.campaign.models import Entry, Gang, Vehicle
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import vehicle_state
from zcampaign.play.upkeep import attendance, paying
from zcampaign.rulebook.rules import FUEL
from zcampaign.season.record import season_with
from zcampaign.season.renown import helping
from zcampaign.season.seats import counting
from zcampaign.season.seats.events import BaseTowed

_RECENT_DAYS = 2  # fuel that was handed over today, or on this many days before, still counts
_Taken = aliased(Entry)
_FUEL_HANDED_OVER = (
    select(Entry.id)
    .join(_Taken, _Taken.given_id == Entry.id)
    .where(Entry.gang_id == bindparam("gang"), Entry.day >= bindparam("since"), Entry.item == FUEL, ~Entry.reversed)
    .limit(1)
)


def stranded_base(state: State, gang: Gang) -> Vehicle | None:
    return next((each for each in vehicle_state.in_condition(state, gang, "stranded") if each.base), None)


def why_no_tow(state: State, gang_id: int, towed_id: int) -> str:
    gang, towed = paying.gang_in_convoy(state, gang_id), paying.gang_in_convoy(state, towed_id)
    if not season_with(state, "road"):
        return "Towing goes with the season’s road, which is switched off."
    if not stranded_base(state, towed):
        return f"{towed.name} have no stranded base."
    if gang is towed:
        return "It takes another gang to tow a base."
    if towed.played_day == state.day or towed.attendance != "playing":
        return f"{towed.name} have no game ahead of them today."
    if attendance.has_acted(state, towed):
        return f"{towed.name} have already come on foot."
    if gang.paid_day != state.day:
        return f"{gang.name} pay their own upkeep first."
    running = vehicle_state.in_condition(state, gang, "running")
    if not any(state.rules.items[each.item].base and not vehicle_state.is_parked(each) for each in running):
        return f"{gang.name} have nothing running that is big enough."
    ledger.check_enough(state, gang, FUEL, counting.numbers(state.rules).tow_fuel, ledger.stock(gang, FUEL))
    return ""


def why_no_renown(state: State, gang: Gang, towed: Gang) -> str:
    """A gang that stranded itself gets its tow, but makes nobody famous."""
    base = stranded_base(state, towed)
    if base and ledger.stock(towed, FUEL) >= state.rules.items[base.item].cost:
        return f"{towed.name} have fuel of their own"
    if state.session.scalar(_FUEL_HANDED_OVER, {"gang": towed.id, "since": state.day - _RECENT_DAYS}):
        return f"{towed.name} handed their fuel over"
    return helping.why_no_renown(state, gang, towed)


@rule("tow_base", why_not=why_no_tow)
def tow_base(play: Play, gang_id: int, towed_id: int) -> str:
    gang, towed = play.gang(gang_id), play.gang(towed_id)
    base, fuel = stranded_base(play, towed), counting.numbers(play.rules).tow_fuel
    assert base
    earns = not why_no_renown(play, gang, towed)
    ledger.enter(play, gang, FUEL, -fuel, f"Towing {base.name}")
    vehicle_state.set_condition(play, base, "towed")
    play.record(BaseTowed(gang.id, towed.id, base.id, fuel))
    if earns:
        helping.reward(play, gang, towed, "tow", f"Towed {towed.name}")
    return f"towing {base.name}"
