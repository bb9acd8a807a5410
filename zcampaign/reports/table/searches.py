"""Who has found what in each building of today's game."""

from collections import defaultdict

from sqlalchemy import bindparam, select

from zcampaign.art import badges
from zcampaign.art.badges import Badge, Chip
from zcampaign.campaign.models import Gang, Member
from zcampaign.campaign.state import State
from zcampaign.engine.events import happened
from zcampaign.play.table.events import BuildingSearched, BuildingSet
from zcampaign.reports.views import View
from zcampaign.rulebook.rolling import totals

NOTHING = (Chip(None, "nothing", "muted"),)
_GANGS = select(Gang.id, Gang.name, Gang.emblem, Gang.colour)
_NAMES = select(Member.id, Member.name).where(Member.id.in_(bindparam("ids")))


class SearchView(View, frozen=True):
    gang_id: int
    gang: str
    emblem: Badge
    # A search that was set by hand, or made in format 1, has neither of these.
    who: str = ""
    found: tuple[Chip, ...] = ()


def searches_by_building(state: State) -> dict[int, tuple[SearchView, ...]]:
    """By the building's number, oldest first."""
    searched = [each for each in state.game.buildings if each.searched_by] if state.game else []
    if not searched:
        return {}
    recorded, connection = _recorded(state), state.session.connection()
    gangs = {id: (name, badges.emblem(emblem, colour)) for id, name, emblem, colour in connection.execute(_GANGS)}
    searchers = [event.member_id for events in recorded.values() for event in events if event]
    names = {row.id: row.name for row in connection.execute(_NAMES, {"ids": searchers})}

    def view(gang_id: int, event: BuildingSearched | None) -> SearchView:
        if not event or event.gang_id != gang_id:
            return SearchView(gang_id, *gangs[gang_id])
        found = tuple(state.rules.chip(id, count) for id, count in totals(event.found).items())
        who = names.get(event.member_id, "")
        return SearchView(gang_id, *gangs[gang_id], who, found or NOTHING)

    views = {}
    for building in searched:
        count = len(building.searched_by)
        events = [*[None] * count, *recorded[building.number]][-count:]
        views[building.number] = tuple(map(view, building.searched_by, events))
    return views


def _recorded(state: State) -> dict[int, list[BuildingSearched | None]]:
    """Setting a building by hand drops its last searches, or adds some that have no event."""
    recorded: dict[int, list[BuildingSearched | None]] = defaultdict(list)
    for _, _, event in happened(state, BuildingSearched, BuildingSet, first_day=state.day):
        if isinstance(event, BuildingSearched):
            recorded[event.number].append(event)
        elif isinstance(event, BuildingSet):
            recorded[event.number] = [*recorded[event.number], *[None] * event.searches][: event.searches]
    return recorded
