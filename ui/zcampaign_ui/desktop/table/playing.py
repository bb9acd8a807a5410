"""The game under way."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.engine import to_settle
from zcampaign.play.gangs import founding
from zcampaign.play.table import buildings, corrections, game, items
from zcampaign.play.upkeep import loadout
from zcampaign.play.wrap_up import casualties, ending
from zcampaign.reports.journal.lines import latest_lines
from zcampaign.reports.parts import NamedId
from zcampaign.reports.table import game as table
from zcampaign.reports.table.arrivals import waiting_tracks
from zcampaign.reports.to_settle import Owed
from zcampaign.service import EVERYTHING, Changes
from zcampaign_ui.desktop import sockets
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.help import TABLE_KEYS
from zcampaign_ui.desktop.screen import Heading, Screen, page, waiting_buttons
from zcampaign_ui.desktop.sockets import Panel
from zcampaign_ui.desktop.table.building_grid import BuildingGrid
from zcampaign_ui.desktop.table.moves import Moves, fill_paper_games
from zcampaign_ui.desktop.table.opened import OpenedPanel
from zcampaign_ui.desktop.table.side_panel import Log, find_card
from zcampaign_ui.desktop.table.sides import A_PAGE, Sides
from zcampaign_ui.desktop.table.sound_card import Shape, shape_for
from zcampaign_ui.desktop.table.spawn_card import SpawnCard
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button, grow_buttons
from zcampaign_ui.desktop.widgets.holders import Slot, discard
from zcampaign_ui.desktop.widgets.layout import STRETCH, box, column, row, scrolling
from zcampaign_ui.desktop.widgets.menu import Callback, key_action, native
from zcampaign_ui.desktop.widgets.question import QuestionPanel

_LOG_LINES = 12
# All that a noise or a shot touches. None of it shows on a building, or on a gang's card beyond its meter.
_SOUND_ONLY = {"track", "noise", "spawn", "companion_record", "action", "line"}
# Dropped loot, things to settle, and how many buttons there is room for.
_Waiting = tuple[tuple[NamedId, ...], tuple[Owed, ...], int]


class PlayingPage(Screen):
    def __init__(self, client: Client, show_wrap_up: Callback) -> None:
        super().__init__(client)
        self._moves = moves = Moves(client, self)
        self._sides = Sides(client.file.path, moves, self.reread, self._follow_picked)
        self._grid = BuildingGrid(client, moves)
        self._turn = 1
        self._late: frozenset[int] = frozenset()
        self._fit: object = None
        self._noise_keys: list[QAction] = []
        self._board: QWidget | None = None
        self._panel: QuestionPanel | None = None
        self._zoom = 1.0
        self._dice = Button("", lambda: client.run(founding.set_dice, not client.overview.real_dice))
        self._offered: Slot[tuple[Panel, ...]] = Slot(self._panel_buttons)
        self._opened = OpenedPanel(client, self._share_streets)
        self._wrap_up = Button("Wrap-up", show_wrap_up, "waiting")
        end_turn = Button(
            "End turn", lambda: client.run(game.end_turn, self._turn), "primary", key=native("Ctrl+Return")
        )
        paper = Button("Played on paper").opening(partial(fill_paper_games, client))
        self._heading = Heading("", self._sides.pager, self._offered, self._wrap_up, paper, self._dice, end_turn)
        deeds: dict[str, tuple[str, str, Callback]] = {
            "add building": ("Add building", "Add", client.doing(buildings.add_building)),
            "ganger down": ("Ganger down", "Down", partial(moves.by_picked, casualties.ganger_down)),
            "use item": ("Use item", "Use", partial(moves.by_picked, items.use_item)),
            "load": ("Load", "Load", partial(moves.by_picked, loadout.load_weapon)),
            "put right": ("Put right", "Fix", client.doing(corrections.put_noise_right)),
            "end game": ("End game", "End", client.doing(ending.end_game)),
        }
        tools = {
            name: Button(text, callback, small=True, zoom=1.08).squeezable(short)
            for name, (text, short, callback) in deeds.items()
        }
        tools["add building"].repeating()
        tools["more"] = Button("More", small=True, zoom=1.08).opening(moves.fill_more)
        self._bind_keys({name: button.click for name, button in (tools | {"end turn": end_turn}).items()})
        for name, button in tools.items():
            button.tip(f"{TABLE_KEYS[name][1]} ({native(TABLE_KEYS[name][0])})")
        end_game = tools.pop("end game")
        self._tools = box(row(*tools.values(), STRETCH, self._grid.pager, end_game, gap=6))
        self._page = page(self._heading)
        self._page.setSpacing(px(8))
        self.setLayout(self._page)

    @property
    def place(self) -> int | None:
        return self._sides.picked_track

    @place.setter
    def place(self, track_id: int | None) -> None:
        self._sides.picked_track = track_id

    def refresh(self, changes: Changes) -> None:
        state = self.client.old_state
        turn, sounds = table.turn_view(state), table.sounds(state)
        assert turn
        self._turn = turn.turn
        were_late, self._late = self._late, waiting_tracks(state)
        everything = not changes.tables <= _SOUND_ONLY or list(sounds) != self._sides.tracks or were_late != self._late
        if everything:
            new_game, self._sides.tracks = sounds.keys().isdisjoint(self._sides.tracks), list(sounds)
            fit, picked = self._fit, self._moves.gang_id
            self._lay_out()
            if new_game:
                self._opened.turn_to(None, None)
            self._sides.refresh(state)
            if "building" in changes.tables or new_game or (fit, picked) != (self._fit, self._moves.gang_id):
                self._follow_picked()
            self._show_the_rest(state)
        self._sides.present_sounds(sounds)
        if everything or "spawn" in changes.tables:
            spawn = table.spawn_view(state)
            self._spawn.present(spawn)
            self._keys["placed"].setEnabled(spawn is not None)
        self._opened.refresh(changes)
        for panel in self._panels:
            panel.refresh(EVERYTHING if everything else changes)
        spawned = "zombies have spawned this turn" if turn.spawned else "a pack wanders in if nothing spawns"
        self._heading.say(f"Turn {turn.turn}", words.dotted(turn.kind, spawned))
        self._log.present(latest_lines(state, _LOG_LINES), turn.turn)

    def host_question(self, panel: QuestionPanel | None) -> bool:
        """It takes the buildings' place, so noise and spawns stay within reach."""
        if panel and self._left.indexOf(panel) < 0:
            self._left.addWidget(panel, 1)
            panel.grow(self._zoom)
        self._panel = panel
        self._share_streets()
        return True

    def _share_streets(self) -> None:
        """A question comes before a plug-in's panel, and that before the buildings."""
        for widget in (self._buildings, self._tools):
            widget.setVisible(not (self._panel or self._opened.panel))
        self._opened.setVisible(bool(self._opened.panel and not self._panel))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._board and self.client.overview.game_under_way and self._fit != self._wanted_fit():
            self.reread()

    def _wanted_fit(self) -> tuple[Shape, object]:
        return shape_for(self.window(), min(len(self._sides.tracks), A_PAGE)), self.client.rules

    def _lay_out(self) -> None:
        """The cards are made anew when the window's size, the number of gangs or the rules call for it."""
        if self._fit == (fit := self._wanted_fit()):
            return
        self._fit = fit
        moves, shape, noises = self._moves, fit[0], self.client.rules.pack.noises
        self._zoom = self._opened.zoom = zoom = shape.zoom
        self._spawn, self._log = SpawnCard(zoom, moves.placed), Log(zoom)
        self._find: Slot[table.FindView | None] = Slot(lambda find: find_card(find, zoom))
        self._waiting: Slot[_Waiting] = Slot(self._waiting_list)
        self._buildings = scrolling(column((self._grid.make_grid(shape), 99), STRETCH, gap=0))
        self._buildings.setMinimumHeight(px(90))
        self._left = column((self._buildings, 1), self._tools, (self._opened, 1), gap=6)
        panels = sockets.panels(self.client.rules)
        self._offered.present(panels)
        self._heading.grow(zoom)
        grow_buttons(self._tools, zoom)
        self._panels = [make(self.client, zoom, True) for make in sockets.strips(self.client.rules)]
        right = box(column(self._spawn, *self._panels, self._find, self._waiting, (self._log, 1), gap=6), 336 * zoom)
        sides = self._sides.make_grid(shape, self.client.rules)
        old, self._board = self._board, box(column(sides, (row((self._left, 1), right), 1)))
        self._page.addWidget(self._board, 1)
        if old:
            # The question may have been taken up on another screen since it was here.
            self.host_question(self._panel if self._panel and old.isAncestorOf(self._panel) else None)
            discard(old)
        if self._opened.panel not in panels:
            self._opened.turn_to(None, None)
        for action in self._noise_keys:
            self.removeAction(action)
        self._noise_keys = [
            key_action(self, noise.name, partial(self._noise_key, id), noise.key) for id, noise in noises.items()
        ] + [key_action(self, panel.text, partial(self._open, panel), panel.key) for panel in panels]

    def _follow_picked(self) -> None:
        """Buildings and a plug-in's panel are shown as they stand for the picked gang."""
        self._opened.turn_to(self._opened.panel, self._moves.gang_id)
        self._grid.reread()

    def _show_the_rest(self, state: State) -> None:
        self._dice.say("Dice: real" if self.client.overview.real_dice else "Dice: app rolls")
        self._wrap_up.setVisible(bool(self.client.overview.finished))
        self._find.present(find := table.find_view(state))
        room = max(1, 3 - len(self._panels) - bool(find))
        self._waiting.present((table.piles(state), table.waiting_list(state), room))

    def _panel_buttons(self, panels: tuple[Panel, ...]) -> QWidget | None:
        buttons = [Button(each.text, partial(self._open, each), key=each.key).tip(each.about) for each in panels]
        return box(row(*buttons)) if buttons else None

    def _open(self, panel: Panel) -> None:
        if self._panel:
            self.client.said.emit("Answer the open question first, or cancel it.", "bad")
        else:
            self._opened.turn_to(None if panel == self._opened.panel else panel, self._moves.needed_gang())

    def _waiting_list(self, things: _Waiting) -> QWidget | None:
        piles, to_do, room = things
        jobs: list[tuple[str, Callable[[], object]]] = [
            *((thing.name, self.client.doing(to_settle.settle, thing.id)) for thing in to_do[:1]),
            *((f"Pick up {pile.name}", partial(self._moves.by_picked, casualties.pick_up, pile.id)) for pile in piles),
            *((thing.name, self.client.doing(to_settle.settle, thing.id)) for thing in to_do[1:]),
        ]
        self._waiting_buttons = waiting_buttons(jobs, room)
        return grow_buttons(box(column(*self._waiting_buttons, gap=3)), self._zoom) if jobs else None

    def _bind_keys(self, buttons: dict[str, Callback]) -> None:
        streets = self._grid
        deeds: dict[str, Callback] = buttons | {
            "volley": self._sides.open_volley,
            "placed": self._moves.placed,
            "previous building": partial(streets.step, -1),
            "next building": partial(streets.step, 1),
            "enter or search": partial(streets.on_picked, streets.controls.enter_or_search),
            "secure": partial(streets.on_picked, streets.controls.secure),
            "settle": self._take_up_waiting,
            "question": self._focus_question,
        }
        self._keys = {
            name: key_action(self, text, deeds[name], *{key, key.replace("Return", "Enter")})
            for name, (key, text) in TABLE_KEYS.items()
        }
        for number in range(1, A_PAGE + 1):
            key_action(self, f"Gang {number}", partial(self._sides.pick_by_key, number), str(number))

    def _take_up_waiting(self) -> None:
        for button in self._waiting_buttons[:1]:
            button.click()

    def _focus_question(self) -> None:
        if self._panel:
            self._panel.setFocus()

    def _noise_key(self, noise: str) -> None:
        self._moves.noise(self._moves.picked, noise)
