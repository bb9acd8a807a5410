"""The one panel in which every rule asks for its dice and choices."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from zcampaign.art.badges import Badge, Chip
from zcampaign.dice.questions import HIT, HOURS, Answer, Choice, Option, Pick, Roll
from zcampaign.reports.gangs.members import portraits_of
from zcampaign.service import OpenQuestion
from zcampaign.words import capital
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.portraits import paint_portrait, subject_card
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button, OptionButton
from zcampaign_ui.desktop.widgets.holders import Grid, Slot
from zcampaign_ui.desktop.widgets.icons import BadgeView, Chips
from zcampaign_ui.desktop.widgets.inputs import Number
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row, scrolling
from zcampaign_ui.desktop.widgets.text import Line, Text

_MOST_FACES = 20
_SKIPPING = "Takes it off To settle and changes nothing else. For what was settled on paper, or is not wanted."
_KEY = Qt.Key
_ARROWS = {_KEY.Key_Left: -1, _KEY.Key_Up: -1, _KEY.Key_Right: 1, _KEY.Key_Down: 1}
_OWN_KEYS = {*_ARROWS, _KEY.Key_Return, _KEY.Key_Enter, _KEY.Key_Escape, _KEY.Key_R, _KEY.Key_H, _KEY.Key_Backspace}


class QuestionPanel(Card):
    """While it has the focus, digits are faces or options. Other letters are passed on to the screen."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self._waiting: OpenQuestion | None = None
        self._digits = ""
        self._options: list[Button] = []
        self._number: Number | None = None
        self._body: Slot[OpenQuestion] = Slot(self._make)
        self._beside_gangs = False
        self._keys: Chips | None = None
        self.setLayout(column(self._body, pad=12))
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._show_keys)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("Question")

    def present(self, waiting: OpenQuestion, *, beside_gangs: bool) -> None:
        """`beside_gangs` means that digits pick a gang whenever they do not answer."""
        self._beside_gangs = beside_gangs
        if waiting != self._waiting or self.isHidden():
            self._waiting, self._digits = waiting, ""
            self._body.present(waiting)
            self.setAccessibleDescription(waiting.question.why)
            self.show()
            self.setFocus()
        self._show_keys()

    def _show_keys(self) -> None:
        if self.isHidden() or not self._keys:
            return
        focus = self.window().focusWidget()
        if focus is self or self.isAncestorOf(focus):
            self.dress(border="accent", width=3)
            self._keys.present([Chip(Badge("keyboard", "amber"), "Digits answer this", "amber")])
        else:
            self.dress(border="muted", dashed=True)
            text = "Digits pick a gang · Q to answer" if self._beside_gangs else "Click here to answer by digits"
            self._keys.present([Chip(Badge("keyboard-off", "muted"), text, "muted")])

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and self._takes(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        assert self._waiting
        question, key = self._waiting.question, _KEY(event.key())
        if key in _ARROWS:
            focus = QApplication.focusWidget()
            at = (
                self._options.index(focus) + _ARROWS[key] if isinstance(focus, Button) and focus in self._options else 0
            )
            if self._options:
                self._options[at % len(self._options)].setFocus()
        elif event.isAutoRepeat() or not self._takes(event):
            event.ignore()
        elif key == _KEY.Key_Escape:
            self._reply(self._client.seat.leave)
        elif isinstance(question, Roll):
            self._key_for_die(question, key, event.text())
        elif _KEY.Key_1.value <= key.value <= _KEY.Key_9.value and int(event.text()) <= len(self._options):
            self._options[int(event.text()) - 1].click()
        elif key in (_KEY.Key_Return, _KEY.Key_Enter) and isinstance(question, Pick):
            self._confirm(question)

    def _takes(self, event: QKeyEvent) -> bool:
        held = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        return not held and (event.key() in _OWN_KEYS or _KEY.Key_0.value <= event.key() <= _KEY.Key_9.value)

    def _key_for_die(self, die: Roll, key: Qt.Key, text: str) -> None:
        highest = die.sides if die.shape == "die" else HOURS
        if key == _KEY.Key_R:
            self._reply(self._client.seat.roll_for_me)
        elif key == _KEY.Key_H and die.shape == "scatter":
            self._answer(HIT)
        elif text.isdigit():
            face = 10 if highest == 10 and text == "0" else int(self._digits + text)
            # A 1 on a D20 could be the start of 17, so it waits for a second digit or Return.
            self._digits = str(face) if highest > 10 and 0 < face * 10 <= highest else ""
            if self._digits:
                self._client.said.emit(f"{face}… type the next digit, or press Return for {face}", "plain")
            elif face > highest or not face:
                self._client.said.emit(f"A {die.die} cannot show {face}.", "bad")
            else:
                self._answer(face)
        elif key == _KEY.Key_Backspace:
            self._digits = ""
        elif self._digits and key in (_KEY.Key_Return, _KEY.Key_Enter):
            self._answer(int(self._digits))
        elif self._number and self._number.hasFocus() and key in (_KEY.Key_Return, _KEY.Key_Enter):
            self._answer(self._number.value())

    def _answer(self, answer: Answer) -> None:
        self._reply(self._client.seat.answer, answer)

    def _reply(self, reply: Callable[..., object], *args: object, **kwargs: object) -> None:
        assert self._waiting
        self._client.attempt(partial(reply, self._waiting.id, *args, **kwargs))

    def _confirm(self, pick: Pick) -> None:
        ticked = zip(pick.options, self._options, strict=True)
        self._answer(tuple(option.id for option, button in ticked if button.isChecked()))

    def _make(self, waiting: OpenQuestion) -> QWidget:
        question, client = waiting.question, self._client
        self._options, self._number = [], None
        ends: list[QAbstractButton] = []
        if isinstance(question, Roll):
            title = f"Roll a {question.die}" if question.shape == "die" else "Roll the scatter die"
            detail, answers = capital(question.why), self._faces(question)
            ends.append(Button("Roll the rest", partial(self._reply, client.seat.roll_for_me, the_rest=True)))
            roll = Button("Roll it for me", partial(self._reply, client.seat.roll_for_me), "primary", key="R")
            ends.append(roll.repeating())
        else:
            title, detail, answers = question.why, question.detail, self._choices(question)
            if isinstance(question, Pick):
                ends.append(Button("Confirm", partial(self._confirm, question), "primary", key="Return"))
        back = Button("Back", lambda: client.attempt(client.seat.undo)).repeating() if waiting.can_go_back else None
        leave = Button("Later" if waiting.can_wait else "Cancel", partial(self._reply, client.seat.leave), key="Esc")
        strike_off = partial(self._reply, client.seat.strike_off)
        waive = Button("Skip for good", strike_off, "quiet").tip(_SKIPPING) if waiting.can_strike_off else None
        so_far = Line(", ".join(waiting.dice_so_far[-8:]), "small", "muted").filling()
        body = scrolling(column(Text(detail) if detail else None, answers, STRETCH))
        self._keys = Chips(style="strong", side=18)
        picture = BadgeView(Badge("dice-multiple" if isinstance(question, Roll) else "help", "accent", "tile"), 24)
        head = row(picture, (Line(title, "name", size=1.12).filling(), 1), self._keys)
        subject = question.subject if isinstance(question, Roll) else None
        middle = row(subject_card(client, subject), (body, 1), gap=14) if subject else body
        return box(column(head, (middle, 1), row(leave, back, waive, (so_far, 1), *ends), gap=6))

    def _faces(self, die: Roll) -> QWidget:
        if die.sides > _MOST_FACES:
            self._number = number = Number(f"{die.die} result", 1, die.sides, 1)
            return box(row(number, Button("That’s it", lambda: self._answer(number.value())), STRETCH))
        faces = range(1, die.sides + 1) if die.shape == "die" else range(1, HOURS + 1)

        def face_button(face: int) -> Button:
            button = Button(
                "Hit" if face == HIT and die.shape == "scatter" else str(face), partial(self._answer, face), size=1.3
            )
            button.repeating().named(die.face(face)).squeezable().setFixedHeight(px(52))
            self._options.append(button)
            return button

        grid: Grid[int] = Grid(face_button, int, gap=6)
        shown = [*faces, HIT] if die.shape == "scatter" else faces
        grid.present(shown, 10 if die.shape == "die" and die.sides != HOURS else len(shown))
        return (
            grid
            if die.shape == "die"
            else box(column(grid, Text("The clock hour that the arrow points to.", "small", "muted")))
        )

    def _choices(self, question: Choice | Pick) -> QWidget:
        client, rules = self._client, self._client.rules
        members = [option.member_id for option in question.options if option.member_id]
        portraits = client.read(portraits_of, members) if members else {}

        pictured = rules.items, rules.pack.buildings, rules.pack.advances, rules.pack.skills

        def option_button(option: Option) -> Button:
            key = str(len(self._options) + 1) if len(self._options) < 9 else ""
            callback = None if isinstance(question, Pick) else partial(self._answer, option.id)
            icon = rules.badge(option.id) if any(option.id in section for section in pictured) else ""
            button = OptionButton(option.label, option.detail, callback, key, icon)
            if portrait := portraits.get(option.member_id or 0):
                button.show_picture(partial(paint_portrait, client=client, portrait=portrait))
            if isinstance(question, Pick):
                button.setCheckable(True)
                button.setChecked(option.id in question.proposed)
            self._options.append(button)
            return button

        longest = max(max(len(option.label) * 8, len(option.detail) * 6) for option in question.options)
        longest += 34 if any(option.id in rules.entries for option in question.options) else 0  # for the icons
        longest += 20 if portraits else 0
        grid: Grid[Option] = Grid(
            option_button, lambda option: option.id, narrowest=min(max(165, longest + 40), 350), gap=6
        )
        grid.present(question.options)
        return grid
