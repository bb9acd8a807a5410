"""The row of sound cards, and which of them is picked."""

from collections.abc import Callable
from pathlib import Path

from zcampaign.campaign.state import State
from zcampaign.reports.table import game
from zcampaign.reports.table.game import SideView, SoundView
from zcampaign.rulebook.rules import Rules
from zcampaign_ui.desktop import settings
from zcampaign_ui.desktop.table.moves import Moves
from zcampaign_ui.desktop.table.sound_card import Controls, Shape, SoundCard, across
from zcampaign_ui.desktop.widgets.holders import Grid, Pager

A_PAGE = 9  # one for each digit


class Sides:
    def __init__(
        self, campaign: Path, moves: Moves, turned: Callable[[], object], picked: Callable[[], object]
    ) -> None:
        self._moves, self._turned, self._picked = moves, turned, picked
        self._setting = settings.key_for(campaign, "picked track")
        remembered = settings.get(self._setting)
        self.picked_track = int(remembered) if remembered.isdecimal() else None
        self.tracks: list[int] = []
        self.pager = Pager("gangs", A_PAGE, self._page_turned)

    def make_grid(self, shape: Shape, rules: Rules) -> Grid[SideView]:
        moves, noises, spawn_at = self._moves, rules.pack.noises, rules.numbers.spawn_at
        controls = Controls(
            noises, spawn_at, moves.noise, self.pick, moves.fill_volley, moves.fill_side_menu, moves.let_in
        )
        self._grid: Grid[SideView] = Grid(
            lambda side: SoundCard(side, self._key_of(side), shape, controls, rules.numbers.late_turn),
            lambda side: (side.gang_id, side.name, self._key_of(side)),  # so a card serves for the next game too
            gap=8,
        )
        return self._grid

    def refresh(self, state: State) -> None:
        if self.picked_track in self.tracks:
            self.pager.first = self.tracks.index(self.picked_track) // A_PAGE * A_PAGE
        shown = self.pager.page_of(self.tracks)
        sides = game.sides(state, self.pager.first, len(shown))
        self._grid.present(sides, across(len(sides)))
        picked = [side for side in sides if side.track_id == self.picked_track] or sides
        self._moves.picked = picked[0] if picked else None
        self._mark_picked()

    def present_sounds(self, sounds: dict[int, SoundView]) -> None:
        for card in self._cards():
            card.meter.present(sounds[card.side.track_id])

    def pick(self, track_id: int) -> None:
        self._remember(track_id)
        self._moves.pick(next(card.side for card in self._cards() if card.side.track_id == track_id))
        self._mark_picked()
        self._picked()

    def pick_by_key(self, number: int) -> None:
        for card in self._cards()[number - 1 : number]:
            self.pick(card.side.track_id)

    def open_volley(self) -> None:
        for card in self._cards():
            if card.side == self._moves.picked:
                if card.side.why_waiting:
                    self._moves.tell(card.side.why_waiting)
                card.volley.click()

    def _page_turned(self) -> None:
        self._remember(self.tracks[self.pager.first])
        self._turned()

    def _remember(self, track_id: int) -> None:
        """After a restart, noise keys must still go to the same gang."""
        self.picked_track = track_id
        settings.put(self._setting, str(track_id))

    def _mark_picked(self) -> None:
        for card in self._cards():
            card.set_picked(card.side == self._moves.picked)

    def _cards(self) -> list[SoundCard]:
        return [card for card in self._grid.widgets() if isinstance(card, SoundCard)]

    def _key_of(self, side: SideView) -> int:
        return self.tracks.index(side.track_id) - self.pager.first + 1
