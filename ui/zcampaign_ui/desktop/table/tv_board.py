"""What the TV shows of a game: every gang and every building, as large as they fit."""

from math import ceil
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from zcampaign.campaign.state import State
from zcampaign.reports.table import game
from zcampaign.reports.table.game import BuildingView, SideView
from zcampaign.rulebook.rules import Rules
from zcampaign.service import EVERYTHING
from zcampaign_ui.desktop import sockets
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.table.building_card import BuildingCard
from zcampaign_ui.desktop.table.sound_card import Shape, SoundCard, across
from zcampaign_ui.desktop.table.spawn_card import SpawnCard
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.layout import box, column, row
from zcampaign_ui.desktop.widgets.text import Line

# Sizes are those on a 1280×720 screen. A card's size includes the gap beside it.
_WIDTH, _HEIGHT = 1248, 610  # under the heading
_SIDE_CARD, _BUILDING_CARD = (180, 72), (160, 52)
_SPAWN_CARD = (338, 150)  # with a plug-in's strip under it
_ROOMY_SIDES, _ROOMY_BUILDINGS = 10, 16


class Fit(NamedTuple):
    """All that a board is laid out for."""

    zoom: float
    sides: int
    buildings: int
    rules: Rules


class Tiling(NamedTuple):
    zoom: float
    columns: int


class Plan(NamedTuple):
    crowded: bool  # the cards then take their compact form
    sides: Tiling
    buildings: Tiling
    spawn_zoom: float


def _plan(sides: int, buildings: int) -> Plan:
    if sides <= _ROOMY_SIDES and buildings <= _ROOMY_BUILDINGS:
        large = 1.9 if sides <= 4 else 1.55 if sides == 5 else 1.1
        small = 1.35 if buildings <= 9 and sides <= 5 else 1.1 if buildings <= 12 else 0.8
        return Plan(False, Tiling(large, across(sides)), Tiling(small, 3 if buildings <= 9 else 4), 1.6)
    spawn_zoom = 1.2
    beside_spawn = _WIDTH - _SPAWN_CARD[0] * spawn_zoom
    # Of the ways to share the height, the one whose smaller cards are largest.
    ways = [
        (_tiling(sides, _SIDE_CARD, _WIDTH, _HEIGHT - lower), _tiling(buildings, _BUILDING_CARD, beside_spawn, lower))
        for lower in range(round(_SPAWN_CARD[1] * spawn_zoom) + 30, _HEIGHT - _SIDE_CARD[1], 10)
    ]
    return Plan(True, *max(ways, key=lambda way: sorted(each.zoom for each in way)), spawn_zoom)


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
        zoom = fit.zoom
        self._plan = plan = _plan(fit.sides, fit.buildings)
        shape, gap = Shape(plan.crowded, zoom * plan.sides.zoom), (4 if plan.crowded else 8) * zoom
        self._turn = Line(style="title", zoom=zoom * 1.9).whole()
        self._kind = Line(tone="muted", zoom=zoom * 1.6).filling()
        self._sides: Grid[SideView] = Grid(
            lambda side: SoundCard(side, None, shape, None, fit.rules.numbers.late_turn),
            lambda side: side.track_id,
            gap=gap,
        )
        self._buildings: Grid[BuildingView] = Grid(
            lambda each: BuildingCard(each, zoom * plan.buildings.zoom, None, two_lines=plan.crowded),
            lambda each: each.number,
            gap=gap,
        )
        spawn_zoom = zoom * plan.spawn_zoom
        self._spawn = SpawnCard(spawn_zoom, None)
        self._strips = [make(client, spawn_zoom * 1.19, False) for make in sockets.strips(fit.rules)]
        right = box(column((self._spawn, 1), *self._strips, gap=8 * zoom), _SPAWN_CARD[0] * spawn_zoom)
        lower = row((self._buildings, 1), right, gap=12 * zoom)
        head = row(self._turn, (self._kind, 1), gap=18 * zoom)
        self.setLayout(column(head, self._sides, (lower, 1), gap=12 * zoom, pad=16 * zoom))

    def refresh(
        self, state: State, turn: game.TurnView, sides: tuple[SideView, ...], buildings: tuple[BuildingView, ...]
    ) -> None:
        self._turn.say(f"Turn {turn.turn}")
        self._kind.say(turn.kind)
        self._sides.present(sides, self._plan.sides.columns)
        self._buildings.present(buildings, self._plan.buildings.columns)
        self._spawn.present(game.spawn_view(state))
        for strip in self._strips:
            strip.refresh(EVERYTHING)
        sounds = game.sounds(state)
        for card in self._sides.widgets():
            assert isinstance(card, SoundCard)
            card.meter.present(sounds[card.side.track_id])
