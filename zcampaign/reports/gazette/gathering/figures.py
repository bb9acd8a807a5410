"""The figures of some days, from the tables. Those hold what each day came to after its corrections."""

from collections import Counter
from typing import Any

from sqlalchemy import ColumnElement, bindparam, func, or_, select

from zcampaign.campaign.models import Building, Entry, Game, Haul, Noise, Spawn, Track
from zcampaign.campaign.state import State
from zcampaign.reports.gazette.facts import Day, GameTotals
from zcampaign.rulebook.rules import FOOD, FUEL


def _in_range(day: Any) -> ColumnElement[bool]:
    return day.between(bindparam("first"), bindparam("last"))  # type: ignore[no-any-return]


_ZOMBIES = select(func.coalesce(func.sum(Spawn.zombies), 0))
_GAMES = select(
    *(Game.day, Game.title, Game.turn, Game.over),
    select(func.count(Building.type)).where(Building.game_id == Game.id).scalar_subquery(),
    _ZOMBIES.where(Spawn.game_id == Game.id).scalar_subquery(),
).where(_in_range(Game.day))
NOISE = (
    select(func.coalesce(func.sum(Noise.points), 0))
    .where(Noise.track_id == Track.id, Noise.kind == "noise")
    .scalar_subquery()
)
DRAWN = _ZOMBIES.where(Spawn.track_id == Track.id).scalar_subquery()
_TRACKS = select(Game.day, Track.gang_id, NOISE, DRAWN).join(Game).where(_in_range(Game.day))
_HAULS = (
    select(Haul.day, Haul.gang_id, Haul.item, Haul.actual)
    .where(_in_range(Haul.day), Haul.actual > 0, or_(bindparam("gang") == 0, Haul.gang_id == bindparam("gang")))
    .order_by(Haul.id)
)
# All that came before the first day is summed into that day.
_GROUPS = func.max(Entry.day, bindparam("first")), Entry.gang_id, Entry.item
_STOCK = (
    select(*_GROUPS, func.sum(Entry.amount))
    .where(Entry.item.in_((FOOD, FUEL)), Entry.day <= bindparam("last"))
    .group_by(*_GROUPS)
)


def read_hauls(state: State, days: dict[int, Day], gang_id: int | None) -> None:
    for day, id, item, count in state.session.connection().execute(_HAULS, _range(days) | {"gang": gang_id or 0}):
        if gang := days[day].gangs.get(id):
            gang.haul[item] = count


def read_games(state: State, days: dict[int, Day]) -> None:
    run = state.session.connection().execute
    for day, title, turns, over, buildings, zombies in run(_GAMES, _range(days)):
        days[day].game = GameTotals(title, turns, over, buildings, zombies)
    for day, id, noise, drawn in run(_TRACKS, _range(days)):
        if id and (gang := days[day].gangs.get(id)):
            gang.presence, gang.noise, gang.drawn = "at-table", noise, drawn


def read_stores(state: State, days: dict[int, Day]) -> None:
    changes: dict[int, Counter[tuple[int, str]]] = {day: Counter() for day in days}
    for number, id, item, amount in state.session.connection().execute(_STOCK, _range(days)):
        changes[number][id, item] = amount
    stock: Counter[tuple[int, str]] = Counter()
    for number, day in days.items():
        stock.update(changes[number])
        for id, gang in day.gangs.items():
            gang.food, gang.fuel = stock[id, FOOD], stock[id, FUEL]


def _range(days: dict[int, Day]) -> dict[str, int]:
    return {"first": min(days), "last": max(days)}
