"""Correcting a gang's haul to agree with the counters in its player's hand."""

from zcampaign import limits
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Kit, Vehicle
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import gains, kit, vehicles
from zcampaign.play.wrap_up import events, haul
from zcampaign.rulebook.rolling import Found


def why_no_haul(state: State, gang_id: int, item: str) -> str:
    check_has_played(state, gang_id)
    kind = state.rules.item(item)
    return "" if kind.is_stock or kind.is_kit or kind.kind == "vehicle" else "Survivors are recruited, not banked."


@rule("set_haul", why_not=why_no_haul)
def set_haul(play: Play, gang_id: int, item: str, actual: int) -> str:
    gang, kind = play.gang(gang_id), play.rules.item(item)
    line = haul.line_of(play, gang, item)
    more = limits.check_number(actual, "A haul", limits.STOCK if kind.is_stock else limits.PIECES) - line.actual
    if kind.is_stock:
        ledger.enter(play, gang, item, more, "Counters in hand")
    elif more >= 0:
        gains.receive(play, gang, None, [Found(item, more)], haul.BANKED, play.day + 1)
    else:
        _give_up(play, gang, item, -more)
    play.record(events.HaulCorrected(gang.id, item, line.actual, actual))
    line.actual = actual
    return f"haul of {kind.name}, {gang.name}"


def why_no_more_found(state: State, gang_id: int, item: str) -> str:
    full = ledger.stock(state.gang(gang_id), item) >= limits.STOCK
    return why_no_haul(state, gang_id, item) or ("The stores can hold no more." if full else "")


@rule("one_more_found", why_not=why_no_more_found)
def one_more_found(play: Play, gang_id: int, item: str) -> str:
    return set_haul(play, gang_id, item, haul.line_of(play, play.gang(gang_id), item).actual + 1)


def why_no_use(state: State, gang_id: int, item: str) -> str:
    check_has_played(state, gang_id)
    return "" if state.rules.item(item).is_stock else f"{state.rules.title(item)} is not counted in a gang’s stores."


@rule("set_used", why_not=why_no_use)
def set_used(play: Play, gang_id: int, item: str, used: int) -> str:
    """Stock that was used up in a game without the app being told."""
    gang = play.gang(gang_id)
    line = haul.line_of(play, gang, item)
    limits.check_number(used, "The amount used", limits.STOCK)
    ledger.enter(play, gang, item, line.used - used, "Used in the game")
    play.record(events.UseCorrected(gang.id, item, line.used, used))
    line.used = used
    return f"{play.rules.name(item)} used, {gang.name}"


def why_no_more_used(state: State, gang_id: int, item: str) -> str:
    gang = state.gang(gang_id)
    if reason := why_no_use(state, gang_id, item):
        return reason
    ledger.check_enough(state, gang, item, 1, ledger.stock(gang, item))
    return ""


@rule("one_more_used", why_not=why_no_more_used)
def one_more_used(play: Play, gang_id: int, item: str) -> str:
    return set_used(play, gang_id, item, haul.line_of(play, play.gang(gang_id), item).used + 1)


def gained_today(state: State, gang: Gang, item: str) -> list[Kit | Vehicle]:
    """The newest first."""
    things: list[Kit | Vehicle] = [*gang.kit, *gang.vehicles]
    return [thing for thing in reversed(things) if (thing.item, thing.gained_day) == (item, state.day)]


def check_has_played(state: State, gang_id: int) -> None:
    gang = state.gang(gang_id)
    if gang.played_day != state.day:
        raise Refusal(f"{gang.name} have not finished a game today.")


def _give_up(play: Play, gang: Gang, item: str, count: int) -> None:
    things = gained_today(play, gang, item)
    if len(things) < count:
        raise Refusal(f"{gang.name} no longer have the {play.rules.name(item)} that they found today.")
    for thing in things[:count]:
        if isinstance(thing, Kit):
            kit.discard(play, thing)
        else:
            vehicles.discard(play, thing)
