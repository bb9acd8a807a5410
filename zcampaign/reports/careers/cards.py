"""A career in a line, for a card, a roster or an export."""

from collections.abc import Sequence

from zcampaign import words
from zcampaign.campaign.models import Gang, Member, Vehicle
from zcampaign.campaign.state import State
from zcampaign.engine.events import happened
from zcampaign.play.careers.deeds import Deeds
from zcampaign.play.careers.mileage import Mileage
from zcampaign.play.careers.totals import career_totals, mileage_totals
from zcampaign.play.gangs.events import MemberJoined, VehicleAbandoned
from zcampaign.reports.careers.epitaphs import epitaph
from zcampaign.reports.careers.extras import CardExtra, card_extras
from zcampaign.reports.views import NamedId, View

# The deeds that a card tells of after games, in order, as far as there is room.
_ON_A_CARD = {
    "lives_saved": ("life saved", "lives saved"),
    "zombies": ("zombie",),
    "finds": ("find",),
    "objectives": ("objective",),
    "stripped": ("wreck stripped", "wrecks stripped"),
    "doors": ("door",),
    "lessons_given": ("lesson given", "lessons given"),
}
_MOST = 2
NOT_IN_FORMAT_1 = ("zombies", "objectives", "lives_saved", "doors", "stripped")


class CareerCard(View, frozen=True):
    deeds: Deeds
    since: int | None  # the first day on which every kind of deed was counted, if they joined before it
    line: str  # "6 games · 14 zombies · 11 finds"; empty for someone with nothing to tell
    epitaph: str  # empty for the living
    extra: CardExtra


class MileageCard(View, frozen=True):
    mileage: Mileage
    since: int | None  # as a member's
    line: str


def career_cards(state: State, members: Sequence[Member]) -> dict[int, CareerCard]:
    """By member's id."""
    totals = career_totals(state, members)
    extras = card_extras(state, [member for member in members if not member.fate])
    newcomers = any(member.joined_day == state.day for member in members)
    joined = happened(state, MemberJoined, first_day=state.day) if newcomers else []
    today = {event.member_id: _arrival(state, event) for _, _, event in joined}
    cards = {}
    for member in members:
        deeds, since = totals[member.id], counted_since(state, member.joined_day)
        words_for_them = epitaph(member, deeds, whole=not since) if member.fate else ""
        line = today.get(member.id) or career_line(deeds, since)
        cards[member.id] = CareerCard(deeds, since, line, words_for_them, extras.get(member.id, CardExtra()))
    return cards


def mileage_cards(state: State, vehicles: Sequence[Vehicle]) -> dict[int, MileageCard]:
    totals, cards = mileage_totals(state, [vehicle.id for vehicle in vehicles]), {}
    for vehicle in vehicles:
        mileage, since = totals[vehicle.id], counted_since(state, vehicle.gained_day)
        days = f"{words.counted(mileage.days, 'day')} driven" if mileage.days else ""
        breakdowns = words.counted(mileage.breakdowns, "breakdown") if mileage.breakdowns else ""
        line = f"In the convoy since day {vehicle.gained_day}" if since else words.dotted(days, breakdowns)
        cards[vehicle.id] = MileageCard(mileage, since, line)
    return cards


def abandoned(state: State, gang: Gang) -> tuple[NamedId, ...]:
    """The vehicles that it has abandoned, the latest first."""
    events = happened(state, VehicleAbandoned, gang_id=gang.id)
    return tuple(NamedId(event.vehicle_id, event.name) for _, _, event in reversed(events))


def counted_since(state: State, first_day: int) -> int | None:
    """None when every day since `first_day` was recorded in full."""
    return state.campaign.careers_from if first_day < state.campaign.careers_from else None


def found_in(state: State, joined: MemberJoined) -> str:
    """“ in a house”, if it is known."""
    building = joined.rolled.found_in if joined.rolled else None
    name = state.rules.name(building) if building else ""
    return f" in {with_article(name)}" if name else ""


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def _arrival(state: State, joined: MemberJoined) -> str:
    return f"Found today{found_in(state, joined)}" if joined.origin == "survivor" else ""


def career_line(deeds: Deeds, since: int | None, most: int | None = _MOST) -> str:
    """A count that began late is left out, since it would pass for the whole."""
    known = [name for name in _ON_A_CARD if getattr(deeds, name) and not (since and name in NOT_IN_FORMAT_1)]
    told = [words.counted(getattr(deeds, name), *_ON_A_CARD[name]) for name in known[:most]]
    return words.dotted(words.counted(deeds.games, "game") if deeds.games else "", *told)
