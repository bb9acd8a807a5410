"""The table as a paper tracker shows it: blank, or as the game under way stands."""

from collections import Counter
from collections.abc import Sequence

from msgspec import structs
from sqlalchemy import select

from zcampaign import words
from zcampaign.art import badges
from zcampaign.art.badges import Badge
from zcampaign.campaign.models import Building, Chase, Spawn
from zcampaign.campaign.state import State
from zcampaign.play.table import fixed_buildings, loot
from zcampaign.play.table.zombie_packs import listing
from zcampaign.reports.table import game as table
from zcampaign.reports.views import View
from zcampaign.rulebook.scenario import FixedBuilding, playable

_BLANK_TRACKS = 4


class TrackRow(View, frozen=True):
    name: str
    level: int | None = None
    carrying: str = ""
    emblem: Badge | None = None


class BuildingRow(View, frozen=True):
    number: int
    title: str = ""
    searches: tuple[tuple[str, int], ...] = (("", 0),)  # by whom, where gangs count apart, and how many
    secured: bool = False
    type: str | None = None


class ZombiePackRow(View, frozen=True):
    letter: str
    count: int = 0  # 0 for a letter that is not in use
    heading: int | None = None
    chasing: Chase = ""


class TrackerView(View, frozen=True):
    tracks: tuple[TrackRow, ...]
    turn: int = 0  # 0 when blank
    kind: str = ""
    spawn_turns: frozenset[int] = frozenset()
    buildings: tuple[BuildingRow, ...] = ()
    piles: tuple[str, ...] = ()
    zombie_packs: tuple[ZombiePackRow, ...] = ()


def tracker_view(state: State, gang_ids: Sequence[int] | None, *, blank: bool) -> TrackerView:
    """A game under way shows all its sides; a blank tracker has a track for each of these gangs."""
    game, turn = state.game_under_way, table.turn_view(state)
    if blank or not game or not turn:
        fixed = fixed_buildings.of_scenario(state.scenario) if state.scenario and not blank else ()
        rows = [BuildingRow(at, _title(state, playable(state.rules, each))) for at, each in enumerate(fixed, 1)]
        return TrackerView(_blank_tracks(state, gang_ids), buildings=tuple(rows))
    levels = table.sounds(state)
    return TrackerView(
        tuple(
            TrackRow(side.name, levels[side.track_id].level, side.carrying, side.emblem) for side in table.sides(state)
        ),
        turn.turn,
        turn.kind,
        frozenset(state.session.scalars(select(Spawn.turn).where(Spawn.game_id == game.id))),
        tuple(_building(state, building) for building in game.buildings),
        tuple(loot.describe_pile(state, pile) for pile in loot.piles(state).values()),
        zombie_pack_rows(state),
    )


def zombie_pack_rows(state: State) -> tuple[ZombiePackRow, ...]:
    """Those of the game under way, by letter."""
    return tuple(ZombiePackRow(pack.letter, pack.count, pack.heading, pack.chasing) for pack in listing.on_table(state))


def _blank_tracks(state: State, gang_ids: Sequence[int] | None) -> tuple[TrackRow, ...]:
    gangs = state.gangs() if gang_ids is None else map(state.gang, gang_ids)
    tracks = [TrackRow(gang.name, emblem=badges.emblem(gang.emblem, gang.colour)) for gang in gangs]
    tracks = [TrackRow("All gangs")] if state.rules.switched_on("shared-track") else tracks
    tracks = tracks or [TrackRow("")] * _BLANK_TRACKS
    if state.scenario and state.scenario.locals:
        tracks.append(TrackRow(state.scenario.locals))
    return tuple(tracks)


def _title(state: State, fixed: FixedBuilding, entered_as: str | None = None) -> str:
    type = entered_as or fixed.type
    return words.dotted(fixed.name, state.rules.title(type) if type else "")


def _building(state: State, building: Building) -> BuildingRow:
    title = _title(state, fixed_buildings.fixed_as(state.rules, building), building.type)
    row = BuildingRow(building.number, title, (("", len(building.searched_by)),), building.secured, building.type)
    if building.searched_by and state.rules.switched_on("searches-per-gang"):
        counts = Counter(building.searched_by).items()
        # Format 1 could put searches that were set by hand down to no gang, as id 0.
        return structs.replace(row, searches=tuple((state.gang(id).name if id else "", count) for id, count in counts))
    return row
