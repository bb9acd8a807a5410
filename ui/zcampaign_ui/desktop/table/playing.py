"""The game under way."""

from functools import partial

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QWidget

from zcampaign import words
from zcampaign.reports.gangs.gang_offers import dice_offer
from zcampaign.reports.table import blasts, game
from zcampaign.reports.table.locals.line import ICON as LOCALS_ICON
from zcampaign.reports.table.locals.panel import has_locals
from zcampaign.reports.table.offers import PICK_A_GANG, tool_offers
from zcampaign.reports.table.zombie_packs import zombie_pack_dice_offer
from zcampaign.service import EVERYTHING, Changes
from zcampaign_ui.desktop import sockets
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.help import PACK_KEYS, TABLE_KEYS
from zcampaign_ui.desktop.frame.page import Heading, page
from zcampaign_ui.desktop.frame.question_panel import QuestionPanel
from zcampaign_ui.desktop.offers import fill_menu
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.sockets import Panel
from zcampaign_ui.desktop.table.actions import TableActions
from zcampaign_ui.desktop.table.building_grid import BuildingGrid
from zcampaign_ui.desktop.table.objectives.opener import ObjectivesButton
from zcampaign_ui.desktop.table.open_panel import OpenPanel
from zcampaign_ui.desktop.table.side_panel import SidePanel
from zcampaign_ui.desktop.table.sides import SIDES_A_PAGE, Sides
from zcampaign_ui.desktop.table.sound_card import Shape, shape_for
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Slot, discard
from zcampaign_ui.desktop.widgets.layout import STRETCH, add, box, column, row, scrolling, set_visible
from zcampaign_ui.desktop.widgets.menu import Callback, Menu, key_action, native
from zcampaign_ui.desktop.wrap_up.paper_games import paper_games_button

# By a rule's id: its name in TABLE_KEYS, and its label in a narrow window. A tool that is not here has neither.
_TOOLS = {
    "add_building": ("add building", "Add"),
    "ganger_down": ("ganger down", "Down"),
    "use_item": ("use item", "Use"),
    "load_weapon": ("load", "Load"),
    "put_noise_right": ("fix noise", "Fix"),
}
_TOOL_SIZE = 1.04


def _locals_panel(client: Client, gang_id: int, close: Callback) -> Screen:
    from zcampaign_ui.desktop.table.locals_panel import LocalsPanel  # most games have no locals

    return LocalsPanel(client, gang_id, close)


_LOCALS = Panel("Locals", *TABLE_KEYS["locals"], _locals_panel, LOCALS_ICON)


class PlayingPage(Screen):
    grows_from = 700

    def __init__(self, client: Client, show_wrap_up: Callback) -> None:
        super().__init__(client)
        self._actions = TableActions(client, self, self._show_gangers)
        self._sides = Sides(client, self._actions, self.reread, self._follow_picked_gang)
        self._grid = BuildingGrid(client, self._actions)
        self._turn: game.TurnView
        self._seating: dict[int, bool] = {}
        self._has_locals = False
        self._laid_out_for: tuple[Shape, object] | None = None
        self._keys_from_rules: list[QAction] = []
        self._board: QWidget | None = None
        self._question: QuestionPanel | None = None
        self._gangers = Panel("Gangers", *TABLE_KEYS["gangers"], self._make_gangers)
        self._open_panel = OpenPanel(client, self._show_one_in_middle)
        self._panel_buttons: Slot[tuple[Panel, ...]] = Slot(self._make_panel_buttons)
        self._objectives = ObjectivesButton(client, self._toggle_panel)
        self._wrap_up = Button("Wrap-up", show_wrap_up, "waiting")
        self._dice = Button("", lambda: client.take(client.read(dice_offer)), icon="dice-multiple")
        whose_dice = Button("", icon="chevron-down").named("Who rolls").tip("Who rolls the packs’ dice")
        whose_dice.opening(self._fill_dice_menu, arrow=False).squeezable(pictured=True).setFixedWidth(px(30))
        dice = row(self._dice, whose_dice, gap=2)
        end_turn = Button("End turn", lambda: client.take(self._turn.end_turn), "primary", key=native("Ctrl+Return"))
        self._heading = Heading(
            "",
            self._sides.pager,
            self._objectives,
            self._panel_buttons,
            self._wrap_up,
            paper_games_button(client),
            dice,
            end_turn,
        )
        self._heading.keep_title_whole()
        self._bind("end turn", end_turn.click)
        self._tools = self._make_tools()
        self._bind_other_keys()
        self._page = page(self._heading)
        self._page.setSpacing(px(8))
        self.setLayout(self._page)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._show_digits)

    @property
    def place(self) -> int | None:
        return self._sides.picked_track

    @place.setter
    def place(self, track_id: int | None) -> None:
        self._sides.picked_track = track_id

    def refresh(self, changes: Changes) -> None:
        """After a noise, this reads only the sound and the log."""
        client, sounds = self.client, self.client.read(game.sounds)
        seating = game.seating(sounds)
        new_game = seating.keys().isdisjoint(self._seating)
        self._sides.tracks = list(seating)
        if seating != self._seating:  # the locals have a track too
            self._has_locals = client.read(has_locals)
        if self._lay_out() or seating != self._seating:
            changes, self._seating = EVERYTHING, seating
        if new_game:
            self._open_panel.turn_to(None, None)
        if changes.affect(game.turn_view):
            self._show_turn()
        if changes.affect(game.sides):
            self._sides.refresh()
            self._open_panel.turn_to(self._open_panel.panel, self._actions.gang_id)
            self._dice.say("Dice: real" if client.overview.real_dice else "Dice: app rolls")
            self._wrap_up.setVisible(bool(client.overview.finished))
        if changes.affect(game.building_views):
            self._grid.refresh()
        self._sides.present_sounds(sounds)
        self._objectives.refresh(changes)
        self._open_panel.refresh(changes)
        self._side_panel.refresh(changes, self._turn.turn, blasts.blast_counts(sounds))
        self._spawn_key.setEnabled(self._side_panel.spawn is not None)

    def host_question(self, panel: QuestionPanel | None) -> bool:
        """It takes the buildings' place, so noise and spawns stay within reach."""
        if panel and self._middle.indexOf(panel) < 0:
            add(self._middle, panel, 1)
        self._question = panel
        self._show_one_in_middle()
        if panel:
            self._show_digits()
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._board and self.client.overview.game_under_way and self._laid_out_for != self._layout_needed():
            self.reread()

    def _show_digits(self) -> None:
        """They pick a gang, unless the question or a field has the focus."""
        focus = self.window().focusWidget()
        answering = self._question is not None and (focus is self._question or self._question.isAncestorOf(focus))
        self._sides.show_digits(not answering and not isinstance(focus, (QLineEdit, QAbstractSpinBox)))

    def _show_turn(self) -> None:
        turn = self.client.read(game.turn_view)
        assert turn
        self._turn = turn
        spawned = "zombies have spawned this turn" if turn.spawned else "a pack wanders in if nothing spawns"
        self._heading.say(f"Turn {turn.turn}", words.dotted(turn.kind, self.client.overview.threat, spawned))

    def _show_one_in_middle(self) -> None:
        """The open question if there is one, or else a plug-in's panel, or else the buildings."""
        for widget in (self._buildings, self._tools):
            set_visible(widget, not (self._question or self._open_panel.panel))
        set_visible(self._open_panel, bool(self._open_panel.panel and not self._question))

    def _follow_picked_gang(self) -> None:
        with self.client.reading():
            self._open_panel.turn_to(self._open_panel.panel, self._actions.gang_id)
            self._grid.refresh()
            self._side_panel.follow_picked_gang()

    def _layout_needed(self) -> tuple[Shape, object]:
        return shape_for(self.window(), min(len(self._sides.tracks), SIDES_A_PAGE)), (
            self.client.rules,
            self._has_locals,
        )

    def _lay_out(self) -> bool:
        """Makes the board anew if the window's size, the number of sides or the rules call for it, and says if so."""
        if self._laid_out_for == (needed := self._layout_needed()):
            return False
        self._laid_out_for, shape = needed, needed[0]
        self._side_panel = SidePanel(self.client, self._actions)
        self._buildings = scrolling(column((self._grid.make_grid(shape), 99), STRETCH, gap=0))
        self._buildings.setMinimumHeight(px(90))
        self._middle = column((self._buildings, 1), self._tools, (self._open_panel, 1), gap=6)
        lower = row((self._middle, 1), self._side_panel)
        old, self._board = self._board, box(column(self._sides.make_grid(shape), (lower, 1)))
        add(self._page, self._board, 1)
        if old:
            # The question may have been taken up on another screen since it was here.
            self.host_question(self._question if self._question and old.isAncestorOf(self._question) else None)
            discard(old)
        panels = (*([_LOCALS] if self._has_locals else []), *sockets.panels(self.client.rules))
        self._panel_buttons.present(panels)
        if self._open_panel.panel not in (*panels, self._gangers):
            self._open_panel.turn_to(None, None)
        self._bind_keys_from_rules(panels)
        return True

    def _make_tools(self) -> QWidget:
        buttons = []
        for offer in self.client.read(tool_offers, None):
            key_name, short = _TOOLS.get(offer.id, ("", ""))
            button = self._tool(offer.label, offer.icon, partial(self._actions.use_tool, offer.id), key_name)
            button.squeezable(short)
            buttons.append(button.repeating() if offer.id == "add_building" else button)
        more = self._tool("More", "", None, "more").opening(self._actions.fill_more_menu)
        end_game = self._tool("End game", "flag-checkered", lambda: self.client.take(self._turn.end_game), "end game")
        return box(row(*buttons, more, STRETCH, self._grid.pager, end_game.squeezable("End"), gap=6))

    def _tool(self, label: str, icon: str, callback: Callback | None, key_name: str) -> Button:
        button = Button(label, callback, icon=icon, small=True, size=_TOOL_SIZE)
        if key_name:
            key, about = TABLE_KEYS[key_name]
            self._bind(key_name, button.tip(f"{about} ({native(key)})").click)
        return button

    def _make_panel_buttons(self, panels: tuple[Panel, ...]) -> QWidget | None:
        buttons = [
            Button(each.text, partial(self._toggle_panel, each), icon=each.icon, key=native(each.key)).tip(each.about)
            for each in panels
        ]
        return box(row(*buttons)) if buttons else None

    def _show_gangers(self, track_id: int) -> None:
        """A second click on the same gang's button closes them."""
        was = self._actions.gang_id
        if track_id != self._sides.picked_track:
            self._sides.pick(track_id)
        if self._open_panel.panel != self._gangers or self._actions.gang_id == was:
            self._toggle_panel(self._gangers)

    def _make_gangers(self, client: Client, gang_id: int, close: Callback) -> Screen:
        from zcampaign_ui.desktop.table.gangers import GangersPanel  # portraits are loaded on first use

        return GangersPanel(client, gang_id, close, self._open_panel.turn_to_ganger)

    def _toggle_panel(self, panel: Panel) -> None:
        if panel == _LOCALS and not self._actions.gang_id:  # their own card is picked, but it is a gang that deals
            self._sides.pick_by_digit(1)
        gang_id = self._actions.gang_id
        if self._question:
            self._actions.tell("Answer the open question first, or cancel it.")
        elif not gang_id:
            self._actions.tell(PICK_A_GANG)
        else:
            self._open_panel.turn_to(None if panel == self._open_panel.panel else panel, gang_id)

    def _bind(self, name: str, callback: Callback) -> QAction:
        key, about = TABLE_KEYS[name]
        # A keypad has Enter, and the key that a Mac calls Delete is Backspace.
        return key_action(
            self, about, callback, *{key, key.replace("Return", "Enter"), key.replace("Del", "Backspace")}
        )

    def _bind_other_keys(self) -> None:
        grid = self._grid
        self._spawn_key = self._bind("placed", lambda: self._side_panel.deal_with_spawn())
        self._bind("settle", lambda: self._side_panel.take_up_first())
        self._bind("explosive", lambda: self._side_panel.take_explosive())
        self._bind("gangers", partial(self._toggle_panel, self._gangers))
        self._bind("volley", self._sides.open_volley_menu)
        self._bind("previous building", partial(grid.step, -1))
        self._bind("next building", partial(grid.step, 1))
        self._bind("enter or search", partial(grid.on_picked, self._actions.enter_or_search))
        self._bind("secure", partial(grid.on_picked, self._actions.secure))
        self._bind("secret fact", self._actions.show_secret_fact)
        self._bind("question", self._focus_question)
        for name, (key, about) in PACK_KEYS.items():
            key_action(self, about, partial(self._pack_key, name), key)
        for digit in range(1, SIDES_A_PAGE + 1):
            key_action(self, f"Gang {digit}", partial(self._sides.pick_by_digit, digit), str(digit))

    def _bind_keys_from_rules(self, panels: tuple[Panel, ...]) -> None:
        for action in self._keys_from_rules:
            self.removeAction(action)
        noises = self.client.rules.pack.noises
        self._keys_from_rules = [
            *(key_action(self, noise.name, partial(self._noise_key, id), noise.key) for id, noise in noises.items()),
            *(key_action(self, panel.text, partial(self._toggle_panel, panel), panel.key) for panel in panels),
        ]

    def _fill_dice_menu(self, menu: Menu) -> None:
        fill_menu(self, self.client, menu, (self.client.read(dice_offer), self.client.read(zombie_pack_dice_offer)))

    def _pack_key(self, name: str) -> None:
        self._side_panel.enemy.press(name)

    def _focus_question(self) -> None:
        if self._question:
            self._question.setFocus()

    def _noise_key(self, noise_id: str) -> None:
        if self._actions.picked:
            self._actions.make_noise(self._actions.picked, noise_id)
