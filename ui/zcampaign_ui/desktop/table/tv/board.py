"""What the TV shows of a game: every gang and every building, as large as they fit."""

from math import ceil
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.reports.table import game
from zcampaign.reports.table.game import BuildingView, SideView, SoundView
from zcampaign.reports.table.objectives import objectives_view
from zcampaign.rulebook.rules import Rules
from zcampaign.service import EVERYTHING, Changes
from zcampaign_ui.desktop import sockets
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.table.enemy.move_list import MoveList
from zcampaign_ui.desktop.table.sound_card import SoundCard, cards_across
from zcampaign_ui.desktop.table.spawn_card import SpawnCard
from zcampaign_ui.desktop.table.tv.building import TvBuilding
from zcampaign_ui.desktop.table.tv.objectives import objectives_strip
from zcampaign_ui.desktop.widgets.holders import Grid, Slot
from zcampaign_ui.desktop.widgets.layout import box, column, row, set_visible
from zcampaign_ui.desktop.widgets.scaling import scaled, set_scale
from zcampaign_ui.desktop.widgets.text import Line

# Sizes are those on a 1280×720 screen. A card's size includes the gap beside it.
_WIDTH, _HEIGHT = 1248, 610  # under the heading
_SIDE_CARD, _BUILDING_CARD = (180, 72), (160, 52)
_SPAWN_CARD = (338, 150)  # with a plug-in's strip under it
_ROOMY_SIDES, _ROOMY_BUILDINGS = 10, 16


class Fit(NamedTuple):
    """All that a board is laid out for."""

    sides: int
    buildings: int
    rules: Rules


class Tiling(NamedTuple):
    scale: float
    columns: int


class Plan(NamedTuple):
    crowded: bool  # the cards then take their compact form
    sides: Tiling
    buildings: Tiling
    spawn_scale: float


def _plan(sides: int, buildings: int) -> Plan:
    if sides <= _ROOMY_SIDES and buildings <= _ROOMY_BUILDINGS:
        large = 1.9 if sides <= 4 else 1.55 if sides == 5 else 1.1
        small = 1.35 if buildings <= 9 and sides <= 5 else 1.1 if buildings <= 12 else 0.8
        return Plan(
            False, Tiling(large, min(sides, cards_across(sides))), Tiling(small, 3 if buildings <= 9 else 4), 1.3
        )
    spawn_scale = 1.2
    beside_spawn = _WIDTH - _SPAWN_CARD[0] * spawn_scale
    # Try each way of sharing the height between sides and buildings, and keep the one that shrinks the cards least.
    ways = [
        (_tiling(sides, _SIDE_CARD, _WIDTH, _HEIGHT - lower), _tiling(buildings, _BUILDING_CARD, beside_spawn, lower))
        for lower in range(round(_SPAWN_CARD[1] * spawn_scale) + 30, _HEIGHT - _SIDE_CARD[1], 10)
    ]
    return Plan(True, *max(ways, key=lambda way: sorted(each.scale for each in way)), spawn_scale)


def _tiling(count: int, card: tuple[int, int], width: float, height: float) -> Tiling:
    """The number of columns in which so many cards can be largest."""
    count = max(count, 1)
    return max(
        Tiling(min(width / columns / card[0], height / ceil(count / columns) / card[1], 1.9), columns)
        for columns in range(1, count + 1)
    )


class Board(QWidget):
    def __init__(self, client: Client, fit: Fit) -> None:
        super().__init__()
        self._client, self._plan = client, _plan(fit.sides, fit.buildings)
        self._seating: dict[int, bool] | None = None
        gap = 4 if self._plan.crowded else 8
        self._turn = Line(style="title", size=1.9).whole()
        self._kind = Line(tone="muted", size=1.6).filling()
        self._sides: Grid[SideView] = Grid(self._sound_card, lambda side: side.track_id, gap=gap)
        self._buildings: Grid[BuildingView] = Grid(self._building_card, lambda each: each.number, gap=gap)
        self._spawn, self._spawn_waits = SpawnCard(), False
        self._enemy = MoveList(client)
        self._strips = [make(client, False) for make in sockets.strips(fit.rules)]
        for strip in self._strips:
            set_scale(strip, 1.19)
        right = box(column((self._spawn, 1), *self._strips, (self._enemy, 999), gap=5), _SPAWN_CARD[0])
        set_scale(right, self._plan.spawn_scale)
        lower = row((self._buildings, 1), right, gap=12)
        self._objectives = Slot(objectives_strip)
        head = row(self._turn, (self._kind, 1), (self._objectives, 3), gap=18)
        self.setLayout(column(head, self._sides, (lower, 1), gap=12, pad=16))

    def refresh(self, changes: Changes, sounds: dict[int, SoundView], buildings: tuple[BuildingView, ...]) -> None:
        client = self._client
        if self._seating != (seating := game.seating(sounds)):
            changes, self._seating = EVERYTHING, seating
        if changes.affect(game.turn_view) and (turn := client.read(game.turn_view)):
            self._turn.say(f"Turn {turn.turn}")
            self._kind.say(words.dotted(turn.kind, client.overview.threat))
        if changes.affect(objectives_view):
            self._objectives.present(client.read(objectives_view).objectives)
        if changes.affect(game.sides):
            self._sides.present(client.read(game.sides), self._plan.sides.columns)
        if changes.affect(game.spawn_view):
            self._spawn.present(spawn := client.read(game.spawn_view))
            self._spawn_waits = spawn is not None
        self._enemy.refresh(changes)
        set_visible(self._enemy, not self._enemy.empty)
        set_visible(self._spawn, self._spawn_waits or self._enemy.empty)
        self._buildings.present(buildings, self._plan.buildings.columns)
        for strip in self._strips:
            strip.refresh(changes)
        for card in self._sides.widgets():
            assert isinstance(card, SoundCard)
            card.meter.present(sounds[card.side.track_id])

    def tracks_end(self) -> int:
        """How far down the sound tracks reach, with a gap."""
        return self._sides.geometry().bottom() + scaled(self, 10)

    def _sound_card(self, side: SideView) -> QWidget:
        """On a large card the name grows less than the rest, so that it still fits."""
        crowded, scale = self._plan.crowded, self._plan.sides.scale
        card = SoundCard(side, 0.95 if crowded else max(0.8, min(1.3, 1.25 / scale)), compact=crowded)
        set_scale(card, scale)
        return card

    def _building_card(self, building: BuildingView) -> QWidget:
        card = TvBuilding(building)
        set_scale(card, self._plan.buildings.scale)
        return card
