"""A gang's seats, who has none, and who could tow its base."""

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.campaign.ledger import stock
from zcampaign.campaign.models import Gang, Vehicle
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer, offer
from zcampaign.play.gangs import abilities
from zcampaign.play.upkeep import attendance
from zcampaign.play.upkeep.wording import few
from zcampaign.reports.gangs.extras import GangExtra, LateMenu
from zcampaign.reports.gangs.members import portrait
from zcampaign.reports.views import Pictured, Tone
from zcampaign.rulebook.rules import FUEL
from zcampaign.season.record import season_with
from zcampaign.season.renown import ledger
from zcampaign.season.seats import counting, sitting_out, towing

_SEAT = "seat-passenger"


def spare_seats(state: State, gang_id: int) -> int | None:
    """Below zero when some have none, and None with the road off."""
    return counting.spare_seats(state, state.gang(gang_id)) if season_with(state, "road") else None


def seats_in(state: State, item: str) -> int:
    return counting.seats_in(state.rules, item)


def tow_offers(state: State, gang_id: int) -> tuple[Offer, ...]:
    """One for each other gang, those that can tow first. There are none unless the base is stranded."""
    towed = state.gang(gang_id)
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


def gang_extra(state: State, gang: Gang) -> GangExtra:
    if not season_with(state, "road") or gang.retired_day is not None:
        return GangExtra()
    seats, people = counting.seats_of(state, gang), len(abilities.living(gang))
    tone: Tone = "bad" if people > seats else "muted"
    room = Pictured(f"{words.counted(seats, 'seat')} for {people}", tone, Badge(_SEAT, tone))
    remarks, offers, menu = [], [], None
    if left_behind := abilities.sitting_out(state, gang):
        who = few([member.name for member in left_behind])
        remarks.append(Pictured(f"No seat, so sitting out: {who}", "bad", portrait(left_behind[0])))
    choose = offer(state, "Who sits out…", Call(sitting_out.choose_who_sits_out, gang.id), icon=_SEAT)
    if left_behind and not choose.why_not:
        offers.append(choose)
    base = towing.stranded_base(state, gang)
    if base and attendance.will_play(state, gang) and not attendance.has_acted(state, gang):
        remarks.append(Pictured(f"{base.name} is stranded, and needs a tow", "plain", Badge("tow-truck", "amber")))
        menu = LateMenu("Get a tow", "tow-truck", _tow_menu)
    vehicles = {each.id: _describe(state, each) for each in gang.vehicles if not each.wreck}
    return GangExtra(room, tuple(remarks), tuple(offers), menu, vehicles)


def _describe(state: State, vehicle: Vehicle) -> str:
    seats = words.counted(seats_in(state, vehicle.item), "seat")
    return f"{seats}, not counted" if counting.why_no_seats(state, vehicle) else seats


def _tow_menu(state: State, gang_id: int) -> tuple[Offer, ...]:
    """A gang on its own is told why nobody comes."""
    return tow_offers(state, gang_id) or (offer(state, "Nobody can tow", Call(towing.tow_base, gang_id, gang_id)),)
