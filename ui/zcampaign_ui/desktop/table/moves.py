"""What the Table's buttons, menus and keys do. A key and its button end in the same method."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import limits
from zcampaign.engine.calls import Call
from zcampaign.play.gangs import founding
from zcampaign.play.table import buildings, game, mechanics, searching, sound, spawns
from zcampaign.play.wrap_up import ending, paper_game
from zcampaign.reports.table.game import BuildingView, SideView, sounds, spawn_view, turn_view
from zcampaign.service import Offer
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.scenarios.secrets import show_facts
from zcampaign_ui.desktop.table.building_form import edit_building
from zcampaign_ui.desktop.widgets.form import ask_number, edit_number
from zcampaign_ui.desktop.widgets.menu import Menu, key_action


def fill_paper_games(client: Client, menu: Menu) -> None:
    for gang in client.overview.active:
        why_not = "has a wrap-up today" if gang.id in client.overview.finished else ""
        menu.item(gang.name, client.doing(paper_game.record_paper_game, gang.id), why_not)


class Moves:
    def __init__(self, client: Client, page: QWidget) -> None:
        self._client, self._page = client, page
        self.picked: SideView | None = None
        self._asking: Callable[[int], Call] | None = None

    @property
    def gang_id(self) -> int | None:
        return self.picked.gang_id if self.picked else None

    def pick(self, side: SideView) -> None:
        """If the open question is the last gang's “who does it?”, it passes to this gang."""
        was, self.picked = self.picked, side
        waiting = self._client.seat.question
        if not (was and was.gang_id and side.gang_id and self._asking and waiting) or waiting.begun:
            return
        if waiting.call == self._asking(was.gang_id):
            self._for_picked(self._asking)

    def by_picked(self, rule: Callable[..., str], *args: int) -> None:
        """Starts a rule whose first argument is the picked gang."""
        self._for_picked(lambda gang_id: Call(rule, gang_id, *args))

    def noise(self, side: SideView | None, noise: str, times: int = 1) -> None:
        if side:
            self._client.run(sound.make_noise, side.track_id, noise, times)

    def let_in(self, side: SideView) -> None:
        if side.gang_id:
            self._client.run(game.let_in, side.gang_id)

    def enter_or_search(self, building: BuildingView) -> None:
        self.by_picked(buildings.enter_building if building.must_enter else searching.search_building, building.number)

    def placed(self) -> None:
        if spawn := self._client.read(spawn_view):
            self._client.run(spawns.roll_spawn if spawn.owed else spawns.place_spawn, spawn.id)

    def fill_volley(self, side: SideView, menu: Menu) -> None:
        for shots in range(2, 10):
            key_action(menu, f"&{shots} shots", partial(self.noise, side, "shot", shots))
        loud = partial(self._client.submit, sound.make_noise, side.track_id, "shot")
        key_action(
            menu, "&Any amount…", partial(ask_number, self._page, f"Shots by {side.name}", 10, 1, limits.SOUND, loud)
        )

    def fill_side_menu(self, side: SideView, menu: Menu) -> None:
        from zcampaign_ui.desktop.gangs.trade import fill_partners

        client = self._client
        level, most = partial(self._sound_of, side), client.rules.numbers.spawn_at - 1
        setting = partial(self._set_sound, side)
        menu.item("Set sound…", partial(edit_number, self._page, f"Sound of {side.name}", level, 0, most, setting))
        if side.why_waiting:
            menu.item("Let them in", partial(self.let_in, side))
        if side.gang_id:
            menu.item(
                "Real dice", client.doing(founding.set_dice, not side.real_dice, side.gang_id), ticked=side.real_dice
            )
            menu.item("Secret fact (others look away)", partial(show_facts, self._page, client, side.gang_id))
            fill_partners(self._page, client, side.gang_id, menu.sub("Trade with"))
            menu.addSeparator()
            menu.item("Leave early", client.doing(ending.leave_early, side.gang_id))
        else:
            menu.item("Their orders", self._show_brief)

    def _show_brief(self) -> None:
        from zcampaign_ui.desktop.scenarios.outline import show_brief

        show_brief(self._page, self._client)

    def fill_more(self, menu: Menu) -> None:
        client = self._client
        menu.item("Hot-wire a vehicle", partial(self.by_picked, mechanics.hot_wire))
        menu.item("Strip a vehicle", partial(self.by_picked, mechanics.strip_vehicle))
        if client.read(lambda state: state.campaign.scenario_id):
            menu.item("The scenario’s brief", self._show_brief)
        menu.addSeparator()
        menu.item(
            "Set the turn…", partial(edit_number, self._page, "Turn", self._turn, 1, limits.TURNS, self._set_turn)
        )
        if self.picked:
            self.fill_side_menu(self.picked, menu.sub(self.picked.name))

    def edit_building(self, building: BuildingView) -> None:
        edit_building(self._page, self._client, building, self.gang_id)

    def _sound_of(self, side: SideView) -> int:
        track = self._client.read(sounds).get(side.track_id)
        return track.level if track else 0

    def _turn(self) -> int:
        turn = self._client.read(turn_view)
        return turn.turn if turn else 1

    def _set_sound(self, side: SideView, level: int) -> None:
        self._client.submit(sound.set_sound, side.track_id, level)

    def _set_turn(self, turn: int) -> None:
        self._client.submit(game.set_turn, turn)

    def _for_picked(self, call: Callable[[int], Call]) -> None:
        if gang_id := self.needed_gang():
            self._asking = call
            self._client.take(Offer("", call(gang_id)))

    def needed_gang(self) -> int | None:
        if not self.gang_id:
            self.tell("Pick a gang first: click its card, or press its number.")
        return self.gang_id

    def tell(self, why_not: str) -> None:
        self._client.said.emit(why_not, "bad")
