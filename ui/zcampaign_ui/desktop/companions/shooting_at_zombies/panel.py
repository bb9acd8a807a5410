"""The shot panel: pick, type the Nerve result, Return."""

from functools import partial

from msgspec import structs
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.shooting_at_zombies import shots
from zcampaign.companions.shooting_at_zombies.difficulty import Aim, shooting
from zcampaign.companions.shooting_at_zombies.reports import ShotView, passed_to, shot_view
from zcampaign.engine.calls import Rule
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.table_panel import Choices, TablePanel
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.inputs import Number, tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, box, column, row
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.text import Line, Text

_UNTYPED = -1
_TICKS = {"inactive": "Inactive", "friend_in_the_way": "Friend in the way", "from_cover": "Quietly, from cover"}
_READS = {"companion_record", "member", "kit", "loot", "game", "campaign"}


class Nerve(Number):
    """It keeps the digits for itself and lets the table have every other shortcut, undo among them."""

    def __init__(self) -> None:
        super().__init__("Nerve result", _UNTYPED, shots.MOST_NERVE, _UNTYPED)
        self.setSpecialValueText("?")

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        QTimer.singleShot(0, self, self.selectAll)  # after a click has placed the cursor

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            digit = Qt.Key.Key_0.value <= event.key() <= Qt.Key.Key_9.value
            event.setAccepted(digit and not event.modifiers() & Qt.KeyboardModifier.ControlModifier)
            return True
        return super().event(event)


class ShotPanel(TablePanel):
    def __init__(self, client: Client, gang_id: int, zoom: float, close: Callback) -> None:
        super().__init__(client, zoom, close)
        self._gang_id = gang_id
        self._view: ShotView | None = None
        self._chart = chart = shooting(client.rules)
        self._gangers: Choices[int] = Choices(self._pick_ganger, zoom)
        self._choices: dict[str, Choices[str]] = {
            field: Choices(partial(self._pick, field), zoom) for field in ("weapon", "target", "range")
        }
        self._ticks = {field: tick_box(text, changed=partial(self._pick, field)) for field, text in _TICKS.items()}
        self._rounds = Number("Rounds left", 0, 0, changed=self._set_rounds)
        self._holding = Line(style="small", zoom=zoom).filling()
        self._latest = Line(style="name", zoom=1.12 * zoom).filling().right()
        self._dc, self._parts = Line(style="figure", zoom=zoom).whole(), Text(zoom=0.95 * zoom)
        self._nerve = Nerve()
        self._nerve.valueChanged.connect(self._offer_buttons)
        self._fire = Button("Fire", partial(self._roll, shots.shoot_at_zombie), "primary", zoom=zoom)
        self._reload = Button(f"Reload, DC {chart.reload_dc}", partial(self._roll, shots.reload_firearm), zoom=zoom)
        self._rounds.grow(zoom)
        self._nerve.grow(zoom)
        for tick in self._ticks.values():
            tick.grow(zoom)
        labelled, rounds = self.labelled, (self.caption("Rounds"), self._rounds)
        self._body = box(
            column(
                labelled("Ganger", self._gangers, STRETCH),
                labelled("Weapon", self._choices["weapon"], (self._holding, 1), *rounds),
                labelled("Target", self._choices["target"], STRETCH),
                labelled("Range", self._choices["range"], row(*self._ticks.values(), gap=16), STRETCH),
                STRETCH,
                row(self._dc, (self._parts, 1), self.caption("Nerve"), self._nerve, self._reload, self._fire),
                gap=8 * zoom,
            )
        )
        self._nobody = Text("They have nobody standing. Pick another gang.", tone="muted", zoom=zoom)
        name = next(gang.name for gang in client.overview.gangs if gang.id == gang_id)
        self.lay_out(f"{name} shoot", self._latest, (self._body, 1), (self._nobody, 1))
        self.setFocusProxy(self._nerve)

    def refresh(self, changes: Changes) -> None:
        state = self.client.old_state
        if not changes.tables.isdisjoint(_READS):
            self._show(state, self._view.aim if self._view else None)

    def go_on(self) -> None:
        if view := self._view:
            reloading = not view.rounds and not view.why_not_reload
            button = self._reload if reloading else self._fire
            if button.isEnabled():
                button.click()
            else:
                self.client.said.emit(button.accessibleDescription(), "bad")

    def _show(self, state: State, aim: Aim | None) -> None:
        self._view = view = shot_view(state, self._gang_id, aim)
        self._body.setVisible(view is not None)
        self._nobody.setVisible(view is None)
        if view is None:
            return
        chart, aim = self._chart, view.aim
        self._gangers.present(((each.id, each.name) for each in view.gangers), aim.member_id)
        self._choices["weapon"].present(((id, words.capital(w.name)) for id, w in chart.weapons.items()), aim.weapon)
        self._choices["target"].present(((id, target.name) for id, target in chart.targets.items()), aim.target)
        self._choices["range"].present(((band, words.capital(band)) for band in chart.ranges), aim.range)
        for field, tick in self._ticks.items():
            tick.setChecked(getattr(aim, field))
        self._ticks["from_cover"].setVisible(view.quiet)
        self._rounds.present(view.rounds, view.capacity)
        self._holding.say(view.holding.text, view.holding.tone)
        self._latest.say(view.latest.text, view.latest.tone)
        self._dc.say(f"DC {view.dc}".replace("-", "−"), "muted" if view.why_not_fire else "plain")
        sound = f"Sound +{view.sound}" if view.sound else "No sound"
        self._parts.say(view.why_not_fire or f"{view.parts}\n{sound}", "bad" if view.why_not_fire else "muted")
        self._offer_buttons()

    def _offer_buttons(self) -> None:
        assert self._view
        untyped = "Type the result of the Nerve check first." if self._nerve.value() == _UNTYPED else ""
        self._fire.unless(self._view.why_not_fire or untyped)
        self._reload.unless(self._view.why_not_reload or untyped)

    def _pick(self, field: str, value: object) -> None:
        assert self._view
        self._aim(structs.replace(self._view.aim, **{field: value}))

    def _pick_ganger(self, member_id: int) -> None:
        assert self._view
        self._aim(self.client.read(passed_to, self._view.aim, member_id))

    def _aim(self, aim: Aim) -> None:
        self.client.read(self._show, aim)
        self._ready()

    def _set_rounds(self, rounds: int) -> None:
        assert self._view
        self.client.run(shots.set_rounds_left, self._view.aim.member_id, self._view.aim.weapon, rounds)
        self._ready()

    def _roll(self, rule: Rule[[Aim, int]]) -> None:
        assert self._view
        nerve = self._nerve.value()
        self._nerve.setValue(_UNTYPED)  # so that no result is used twice
        self._ready()
        self.client.run(rule, self._view.aim, nerve)

    def _ready(self) -> None:
        """The next thing typed is the Nerve result."""
        self._nerve.setFocus()
        self._nerve.selectAll()
