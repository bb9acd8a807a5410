"""Paying for a day's food and fuel."""

from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.upkeep import breakdowns, food, fuel


def pays_today(state: State, gang: Gang) -> bool:
    return gang.retired_day is None and (gang.attendance != "absent" or state.rules.switched_on("absent-gangs-pay"))


def is_frozen(state: State, gang: Gang) -> bool:
    """Whether the gang sits today out altogether: it pays nothing, and nobody in it heals."""
    return not pays_today(state, gang) and state.day not in (gang.paid_day, gang.played_day)


def owes_upkeep(state: State, gang: Gang) -> bool:
    """Each member and vehicle has its own paid-up day, so one that is traded is paid for exactly once."""
    return pays_today(state, gang) and bool(food.unfed(state, gang) or fuel.unfuelled(state, gang))


def first_bill(state: State, gang: Gang, earliest: int) -> int:
    """The first day that a new member or vehicle is paid for: not today, once today's upkeep or game is done."""
    too_late = state.day in (gang.paid_day, gang.played_day)
    return max(earliest, state.day + 1 if too_late else state.day)


def gang_in_convoy(state: State, gang_id: int) -> Gang:
    gang = state.gang(gang_id)
    if gang.retired_day is not None:
        raise Refusal(f"{gang.name} have retired.")
    return gang


def why_no_payment(state: State, gang_id: int) -> str:
    state.read_parts([gang := state.gang(gang_id)], "members", "vehicles", "stores")
    return "" if owes_upkeep(state, gang) else f"{gang.name} have nothing to pay today."


@rule("pay_upkeep", why_not=why_no_payment)
def pay_upkeep(play: Play, gang_id: int, choosing: bool = False) -> str:
    """If stores are short, the app decides who goes without, unless the player is `choosing`."""
    gang = play.gang(gang_id)
    charge(play, gang, choosing=choosing)
    breakdowns.test_or_owe(play, gang)
    return f"food and fuel, {gang.name}"


def charge(play: Play, gang: Gang, *, choosing: bool = False) -> None:
    food.eat(play, gang, choosing=choosing)
    fuel.fill_up(play, gang, choosing=choosing)
    gang.paid_day = play.day
