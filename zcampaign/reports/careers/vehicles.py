"""A vehicle's career page, which outlives the vehicle."""

from collections.abc import Iterator, Sequence

from zcampaign import words
from zcampaign.art import badges
from zcampaign.art.badges import Badge, Chip
from zcampaign.campaign.models import Member, Vehicle
from zcampaign.campaign.state import State
from zcampaign.engine.events import Dated, Event, happened
from zcampaign.errors import Refusal
from zcampaign.play.careers import deeds, mileage
from zcampaign.play.careers.totals import mileage_totals
from zcampaign.play.gangs import looks, names
from zcampaign.play.gangs.events import GoodsGiven, LoanMade, LoanRepaid, VehicleAbandoned, VehicleGained
from zcampaign.play.table.events import FlamethrowerBuilt, HotWired, VehicleStripped
from zcampaign.play.upkeep.events import VehicleRepaired
from zcampaign.reports.careers.cards import counted_since
from zcampaign.reports.careers.extras import Moment
from zcampaign.reports.careers.member_story import TRADED
from zcampaign.reports.careers.page import CareerPage, Tally, VehicleLook, days_of_page, told
from zcampaign.reports.gangs.gang import vehicle_status
from zcampaign.reports.views import Remark

_TALLIES = {
    "days": (Badge("road-variant", "sky"), "Days driven"),
    "fuel": (Badge("fuel", "amber"), "Fuel burnt"),
    "breakdowns": (Badge("car-wrench", "bad"), "Breakdowns"),
    "repairs": (Badge("wrench", "teal"), "Repairs"),
    "stranded": (Badge("gas-station-off", "bad"), "Days stranded"),
}
_BADGES = {name: badge for name, (badge, _) in _TALLIES.items()}
_GAINED, _LEFT, _FLAME = Badge("key-variant", "good"), Badge("flag-checkered", "muted"), Badge("fire", "amber")
_KINDS: tuple[type[Event], ...] = (*mileage.KINDS, GoodsGiven, LoanMade, LoanRepaid, FlamethrowerBuilt, VehicleStripped)


def vehicle_career(state: State, vehicle_id: int, page: int = 0) -> CareerPage:
    if vehicle := state.session.get(Vehicle, vehicle_id):
        name, item, gang, gained = names.vehicle_told_apart(vehicle), vehicle.item, vehicle.gang, vehicle.gained_day
        colour = None if vehicle.wreck else gang.colour
        look = VehicleLook(state.rules.icon(item), colour, vehicle.photo, looks.frame_of(vehicle))
        status = _stripping(state, vehicle) or vehicle_status(state, vehicle)
        last_day, moments = state.day, []
    else:
        last_day, _, left = _abandoning(state, vehicle_id)
        name, item, gang, gained = left.name, left.item, state.gang(left.gang_id), left.gained_day
        look, status = VehicleLook(state.rules.icon(item), None), Remark(f"Abandoned on day {last_day}", "muted")
        moments = [Moment(last_day, _LEFT, f"Abandoned by {gang.name}")]
    blank, since = days_of_page(gained, last_day, page), counted_since(state, gained)
    beginning = _beginning(state, vehicle_id, gained)
    days = deeds.by_day(happened(state, *_KINDS, first_day=blank.first_day, last_day=blank.last_day))
    between = [Moment(day, *line) for day, events in days.items() for line in _day(state, vehicle_id, events)]
    return CareerPage(
        name=name,
        picture=look,
        traits=(
            Chip(badges.emblem(gang.emblem, gang.colour), gang.name),
            Chip(Badge(look.icon), state.rules.title(item)),
            *([Chip(Badge("home"), "Their base")] if vehicle and vehicle.base else []),
            *([Chip(_FLAME, "Flamethrower")] if vehicle and vehicle.flamethrower else []),
        ),
        beginning=f"{beginning} on day {gained}",
        status=status,
        tallies=tuple(_tallies(mileage_totals(state, [vehicle_id])[vehicle_id], since)),
        gaps=f"Before day {since} this campaign kept no count for vehicles." if since else "",
        sections=(),
        story=told(state, blank, [Moment(gained, _GAINED, beginning), *between, *moments]),
    )


def _abandoning(state: State, vehicle_id: int) -> Dated[VehicleAbandoned]:
    for dated in happened(state, VehicleAbandoned):
        if dated.event.vehicle_id == vehicle_id:
            return dated
    raise Refusal("That is no longer in the campaign.")


def _stripping(state: State, vehicle: Vehicle) -> Remark | None:
    strippings = happened(state, VehicleStripped, first_day=vehicle.gained_day) if vehicle.wreck else []
    for day, _, event in strippings:
        if event.vehicle.vehicle_id == vehicle.id:
            return Remark(f"A wreck since day {day}, when {event.member_name(state)} stripped it", "muted")
    return None


def _beginning(state: State, vehicle_id: int, day: int) -> str:
    kinds: tuple[type[VehicleGained | HotWired], ...] = (VehicleGained, HotWired)
    events = [event for _, _, event in happened(state, *kinds, first_day=day, last_day=day)]
    gained = next((each for each in events if isinstance(each, VehicleGained) and each.vehicle_id == vehicle_id), None)
    if not gained:
        return "Joined the convoy"
    gang = gained.gang_name(state)
    if gained.origin == "found" and gained.member_id:
        wired = any(
            isinstance(each, HotWired) and (each.member_id, each.item) == (gained.member_id, gained.item)
            for each in events
        )
        return f"{'Hot-wired' if wired else 'Found'} by {state.get(Member, gained.member_id).name}"
    if gained.member_id:
        return f"Brought to {gang} by {state.get(Member, gained.member_id).name}"
    return f"Set out with {gang}" if day == state.gang(gained.gang_id).joined_day else f"Came to {gang}"


def _tallies(total: mileage.Mileage, since: int | None) -> Iterator[Tally]:
    for name, (badge, title) in _TALLIES.items():
        count = getattr(total, name)
        if since:
            yield Tally(badge, title, count or None, f"since day {since}" if count else "not recorded")
        else:
            yield Tally(badge, title, count)


def _day(state: State, vehicle_id: int, events: Sequence[Event]) -> Iterator[tuple[Badge, str]]:
    done = mileage.mileage_of_day(events).get(vehicle_id, mileage.Mileage())
    if done.days:
        yield _BADGES["fuel"], f"Burnt {done.fuel} fuel"
    if done.stranded:
        yield _BADGES["stranded"], "Stranded without fuel"
    if done.breakdowns:
        yield _BADGES["breakdowns"], "Broke down"
    for event in events:
        match event:
            case VehicleRepaired() if event.vehicle_id == vehicle_id:
                by = words.listed(state.get(Member, id).name for id in event.mechanic_ids)
                parts = f" with {event.mech} MECH" if event.mech else ""
                yield _BADGES["repairs"], f"Repaired{f' by {by}' if by else ''}{parts}"
            case GoodsGiven() if vehicle_id in event.goods.vehicles:
                yield TRADED, f"Went from {event.gang_name(state)} to {state.gang(event.taker_id).name}"
            case LoanMade() if vehicle_id in event.goods.vehicles:
                yield TRADED, f"Lent to {event.borrower(state)}"
            case LoanRepaid() if vehicle_id in event.goods.vehicles:
                yield TRADED, f"Given back to {event.lender(state)}"
            case FlamethrowerBuilt() if event.vehicle_id == vehicle_id:
                yield _FLAME, "Got a flamethrower"
            case VehicleStripped() if event.vehicle.vehicle_id == vehicle_id:
                yield _LEFT, f"Stripped by {event.member_name(state)}, for {event.mech} MECH"
