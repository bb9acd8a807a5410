"""The row of sound cards, and which of them is picked."""

from zcampaign.reports.table import game
from zcampaign.reports.table.game import SideView, SoundView
from zcampaign_ui.desktop import settings
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.table.actions import TableActions
from zcampaign_ui.desktop.table.sound_card import NoiseCard, Shape, cards_across
from zcampaign_ui.desktop.widgets.holders import Grid, Pager
from zcampaign_ui.desktop.widgets.menu import Callback

SIDES_A_PAGE = 9  # one for each digit


class Sides:
    def __init__(self, client: Client, actions: TableActions, on_new_page: Callback, on_pick: Callback) -> None:
        self._client, self._actions, self._on_new_page, self._on_pick = client, actions, on_new_page, on_pick
        self._setting = settings.key_for(client.service.path, "picked track")
        remembered = settings.get(self._setting)
        self.picked_track = int(remembered) if remembered.isdecimal() else None
        self.tracks: list[int] = []
        self._digits_pick = True
        self.pager = Pager("gangs", SIDES_A_PAGE, self._page_turned)

    def make_grid(self, shape: Shape) -> Grid[SideView]:
        top = self._client.rules.numbers.spawn_at - 1
        # The key leaves out the track, so that a card serves for the next game too.
        self._grid: Grid[SideView] = Grid(
            lambda side: NoiseCard(side, self._digit_of(side), shape, self._actions, self.pick, top),
            lambda side: (side.gang_id, side.name, side.colour, self._digit_of(side)),
            gap=8,
        )
        return self._grid

    def refresh(self) -> None:
        if self.picked_track in self.tracks:
            self.pager.first = self.tracks.index(self.picked_track) // SIDES_A_PAGE * SIDES_A_PAGE
        shown = self.pager.page_of(self.tracks)
        sides = self._client.read(game.sides, self.pager.first, len(shown))
        self._grid.present(sides, cards_across(len(sides)))
        if self.picked_track not in self.tracks and sides and sides[0].why_waiting:  # start with one that can act
            self._remember(next((side for side in sides if not side.why_waiting), sides[0]).track_id)
        picked = [side for side in sides if side.track_id == self.picked_track] or sides
        self._actions.picked = picked[0] if picked else None
        self._mark_picked()

    def present_sounds(self, sounds: dict[int, SoundView]) -> None:
        for card in self._cards():
            card.meter.present(sounds[card.side.track_id])

    def pick(self, track_id: int) -> None:
        self._remember(track_id)
        self._actions.pick(next(card.side for card in self._cards() if card.side.track_id == track_id))
        self._mark_picked()
        self._on_pick()

    def pick_by_digit(self, digit: int) -> None:
        if digit <= len(cards := self._cards()):
            self.pick(cards[digit - 1].side.track_id)

    def show_digits(self, shown: bool) -> None:
        if shown != self._digits_pick:
            self._digits_pick = shown
            self._mark_picked()

    def open_volley_menu(self) -> None:
        for card in filter(self._is_picked, self._cards()):
            if card.side.why_waiting:
                self._actions.tell(card.side.why_waiting)
            card.volley.click()

    def _page_turned(self) -> None:
        self._remember(self.tracks[self.pager.first])
        self._on_new_page()

    def _remember(self, track_id: int) -> None:
        """After a restart, noise keys must still go to the same gang."""
        self.picked_track = track_id
        settings.put(self._setting, str(track_id))

    def _is_picked(self, card: NoiseCard) -> bool:
        picked = self._actions.picked
        return picked is not None and picked.track_id == card.side.track_id

    def _mark_picked(self) -> None:
        for card in self._cards():
            card.set_picked(self._is_picked(card))
            card.digit.present(self._digits_pick)

    def _cards(self) -> list[NoiseCard]:
        return [card for card in self._grid.widgets() if isinstance(card, NoiseCard)]

    def _digit_of(self, side: SideView) -> int:
        return self.tracks.index(side.track_id) - self.pager.first + 1
