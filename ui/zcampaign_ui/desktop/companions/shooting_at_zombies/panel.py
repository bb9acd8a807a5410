"""The shot panel: pick, type the Nerve result, and press Return."""

from functools import partial

from msgspec import structs
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent

from zcampaign.art.badges import counter
from zcampaign.companions.shooting_at_zombies.reports import MOST_NERVE, Aim, ShotView, can_act, passed_to, shot_view
from zcampaign.service import Changes, Offer
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.table_panel import Choices, caption, labelled
from zcampaign_ui.desktop.table.panel import TablePanel
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.inputs import Number, tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, box, column, row
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.text import Line, Text

_UNTYPED = -1
# By the field of Aim that each sets.
_TICKS = {"inactive": "Inactive", "friend_in_the_way": "Friend in the way", "from_cover": "Quietly, from cover"}


class Nerve(Number):
    """It keeps the digits for itself and lets the table have every other shortcut, undo among them."""

    def __init__(self) -> None:
        super().__init__("Nerve result", _UNTYPED, MOST_NERVE, _UNTYPED)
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
    def __init__(self, client: Client, gang_id: int, close: Callback) -> None:
        super().__init__(client, close)
        self._gang_id = gang_id
        self._view: ShotView | None = None  # None while they have nobody standing
        self._can_act = False
        self._gangers: Choices[int] = Choices(self.pick_ganger)
        self._weapons: Choices[str] = Choices(partial(self._pick, "weapon"))
        self._targets: Choices[str] = Choices(partial(self._pick, "target"))
        self._ranges: Choices[str] = Choices(partial(self._pick, "range"))
        self._zombie_packs: Choices[int] = Choices(partial(self._pick, "zombie_pack_id"))
        self._zombie_pack_row = box(labelled("Pack", counter("account-group", "green"), self._zombie_packs, STRETCH))
        self._ticks = {field: tick_box(text, changed=partial(self._pick, field)) for field, text in _TICKS.items()}
        self._rounds = Number("Rounds left", 0, 0, changed=self._set_rounds)
        self._holding = Line(style="small").filling()
        self._latest = Line(style="name", size=1.12).filling().right()
        self._dc, self._parts = Line(style="figure").whole(), Text(size=0.95)
        self._nerve = Nerve()
        self._nerve.valueChanged.connect(self._present_buttons)
        self._fire = Button("", lambda: self._take_with_nerve(self._shot.fire), "primary", icon="crosshairs")
        self._reload = Button("", lambda: self._take_with_nerve(self._shot.reload), icon="ammunition")
        rounds = (self._holding, 1), caption("Rounds"), self._rounds
        ticks = row(*self._ticks.values(), gap=16)
        self._body = box(
            column(
                labelled("Ganger", counter("account", "blue"), self._gangers, STRETCH),
                STRETCH,
                labelled("Weapon", counter("pistol", "yellow"), self._weapons, *rounds),
                STRETCH,
                labelled("Target", counter("zombie", "green"), self._targets, STRETCH),
                STRETCH,
                self._zombie_pack_row,
                STRETCH,
                labelled("Range", counter("ruler", "orange"), self._ranges, ticks, STRETCH),
                STRETCH,
                row(self._dc, (self._parts, 1), caption("Nerve"), self._nerve, self._reload, self._fire),
                gap=8,
            )
        )
        self._nobody = Text("They have nobody standing. Pick another gang.", tone="muted")
        name = next(gang.name for gang in client.overview.gangs if gang.id == gang_id)
        self.lay_out(f"{name} shoot", "crosshairs", self._latest, (self._body, 1), (self._nobody, 1))
        self.setFocusProxy(self._nerve)

    def refresh(self, changes: Changes) -> None:
        could_act, self._can_act = self._can_act, self.client.read(can_act, self._gang_id)
        if changes.affect(shot_view) or self._can_act != could_act:
            self._show(self._view.aim if self._view else None)

    def take_next_step(self) -> None:
        if self._view:
            button = self._reload if self._view.should_reload else self._fire
            if button.isEnabled():
                button.click()
            else:
                self.client.said.emit(button.accessibleDescription(), "bad")

    @property
    def _shot(self) -> ShotView:
        """For the controls, which show only while there is a view."""
        assert self._view
        return self._view

    def _show(self, aim: Aim | None) -> None:
        self._view = view = self.client.read(shot_view, self._gang_id, aim)
        self._body.setVisible(view is not None)
        self._nobody.setVisible(view is None)
        if view is None:
            return
        self._gangers.present(view.gangers, view.aim.member_id)
        self._weapons.present(view.weapons, view.aim.weapon)
        self._targets.present(view.targets, view.aim.target)
        self._zombie_packs.present(view.zombie_packs, view.aim.zombie_pack_id)
        self._zombie_pack_row.setVisible(bool(view.zombie_packs))
        self._ranges.present(view.ranges, view.aim.range)
        for field, tick in self._ticks.items():
            tick.setChecked(getattr(view.aim, field))
        self._ticks["from_cover"].setVisible(view.quiet)
        self._rounds.present(view.rounds, view.capacity)
        self._holding.say(view.holding.text, view.holding.tone)
        self._latest.say(view.latest.text, view.latest.tone)
        why_not = view.fire.why_not
        self._dc.say(f"DC {view.dc}".replace("-", "−"), "muted" if why_not else "plain")
        sound = f"Sound +{view.sound}" if view.sound else "No sound"
        self._parts.say(why_not or f"{view.parts}\n{sound}", "bad" if why_not else "muted")
        self._present_buttons()

    def _present_buttons(self) -> None:
        untyped = "Type the result of the Nerve check first." if self._nerve.value() == _UNTYPED else ""
        for button, offer in ((self._fire, self._shot.fire), (self._reload, self._shot.reload)):
            button.say(offer.label)
            button.unless(offer.why_not or untyped)

    def _pick(self, field: str, value: object) -> None:
        self._show(structs.replace(self._shot.aim, **{field: value}))
        self._focus_nerve()

    def pick_ganger(self, member_id: int) -> None:
        with self.client.reading():
            self._show(self.client.read(passed_to, self._shot.aim, member_id))
        self._focus_nerve()

    def _set_rounds(self, rounds: int) -> None:
        self.client.take(self._shot.set_rounds, rounds=rounds)
        self._focus_nerve()

    def _take_with_nerve(self, offer: Offer) -> None:
        nerve = self._nerve.value()
        self._nerve.setValue(_UNTYPED)  # so that no result is used twice
        self._focus_nerve()
        self.client.take(offer, nerve=nerve)

    def _focus_nerve(self) -> None:
        self._nerve.setFocus()
        self._nerve.selectAll()
