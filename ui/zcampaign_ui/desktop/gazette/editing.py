"""Words that turn into their fields when they are clicked."""

import json
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QScrollArea, QWidget
from shiboken6 import isValid

from zcampaign.art.badges import Badge
from zcampaign.errors import Refusal
from zcampaign.reports.gazette.desk import Piece
from zcampaign.service import Field, Offer
from zcampaign_ui.desktop import settings
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import Input, offer_button
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Slot, discard
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, add, box, column, lay_out, row, set_visible
from zcampaign_ui.desktop.widgets.text import Text


class Editing:
    """Keeps to one open editor, so that there is one thing to save before the page is left or shared."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self.open: Editable | None = None
        self.refusal = ""  # why its words were last refused
        self.day = 0  # of the page that is showing

    def finish(self) -> bool:
        """False if the words were refused. Their editor then stays open, and says why."""
        return self.open.save() if self.open and isValid(self.open) else True  # an undo can take its piece away

    def draft_key(self, piece: Piece) -> str:
        """Words that were refused are kept on this laptop, in case the page goes before they are put right."""
        return settings.key_for(self.client.service.path, f"gazette draft {self.day} {piece.key}")


class Editable(QWidget):
    """`shown` is how the words look on the page. Their owner keeps that up to date."""

    def __init__(self, editing: Editing, shown: QWidget) -> None:
        super().__init__()
        self._editing = editing
        self._editor: _Editor | None = None
        self.piece: Piece
        self.pencil = Button("", self.edit, "quiet", small=True).squeezable(pictured=True)
        self.pencil.setFixedSize(px(32), px(24))
        self._shown = box(row((shown, 1), column(self.pencil, STRETCH), gap=2))
        self._shown.setCursor(Qt.CursorShape.PointingHandCursor)
        self._outdated: Slot[Piece] = Slot(partial(outdated_card, editing.client))
        self._layout = column(self._shown, self._outdated, gap=4)
        self.setLayout(self._layout)

    def present(self, piece: Piece) -> None:
        self.piece = piece
        self.pencil.show_icon(Badge("pencil", "accent", "counter") if piece.changed else Badge("pencil", "muted"))
        self.pencil.named(f"Change {piece.name}")
        self.pencil.tip(f"Change {piece.name}" + (". These are your words, not the app’s" if piece.changed else ""))
        self._outdated.present(piece)

    def edit(self) -> None:
        if self._editing.open is not self and self._editing.finish():
            self._editing.client.attempt(self._open)

    def save(self) -> bool:
        if saved := not self._editor or self._editor.save():
            self.close_editor()
        return saved

    def close_editor(self) -> None:
        if editor := self._editor:
            self._editing.open = self._editor = None
            editor.forget_draft()
            set_visible(self._shown, True)
            if editor.isAncestorOf(self.window().focusWidget()):
                self.pencil.setFocus()
            discard(editor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._shown.geometry().contains(event.position().toPoint()):
            self.edit()

    def _open(self) -> None:
        self._editor = editor = _Editor(self._editing, self)
        self._editing.open = self
        add(self._layout, editor)
        set_visible(editor, True)
        editor.first.setFocus()
        self._shown.hide()
        lay_out()
        QTimer.singleShot(0, editor, partial(bring_into_view, editor))


class _Editor(Card):
    """Return saves a line, and Ctrl+Return a paragraph. Esc leaves things as they were."""

    def __init__(self, editing: Editing, owner: Editable) -> None:
        super().__init__()
        self._editing, client, draft_key = editing, editing.client, editing.draft_key(owner.piece)
        self._client, self._owner, self._offer = client, owner, owner.piece.edit
        self._opened = client.service.open_form(self._offer)
        form = self._opened.form
        self._draft_key, draft = draft_key, json.loads(settings.get(draft_key) or "{}")
        fields = (replace(field, value=draft.get(field.name, field.value)) for field in form.fields)
        self._inputs = {field: Input(field, form.title) for field in fields}
        self._status = Text(style="small", tone="muted")
        for each in self._inputs.values():
            assert isinstance(each.widget, QLineEdit | QPlainTextEdit)
            each.widget.textChanged.connect(lambda: self._count())
            if isinstance(each.widget, QPlainTextEdit):
                each.widget.setFixedHeight(px(150))
        self.first = next(iter(self._inputs.values())).widget
        ends = Button("Cancel", owner.close_editor, small=True), Button("Save", owner.save, "primary", small=True)
        others = [_button(offer, partial(self._take, offer)) for offer in owner.piece.others]
        # An award's column is too narrow for all the buttons in one row.
        buttons = column(*others, row(*ends), gap=4) if len(form.fields) > 2 else row(*others, STRETCH, *ends, gap=6)
        self.setLayout(column(*(each.part for each in self._inputs.values()), self._status, buttons, gap=6, pad=8))
        self.dress("page", "accent", 2)
        self._count()

    def save(self) -> bool:
        typed = {field.name: each.value() for field, each in self._inputs.items()}
        try:
            if typed != self._opened.form.values:
                self._client.seat.take(self._offer, **self._opened.merged(typed))
        except Refusal as refusal:
            settings.put(self._draft_key, json.dumps(typed))
            self._editing.refusal = str(refusal)
            self._status.say(str(refusal), "bad")
            self._client.said.emit(f"Your words for the gazette are not saved yet. {refusal}", "bad")
            return False
        return True

    def forget_draft(self) -> None:
        if settings.get(self._draft_key):
            settings.put(self._draft_key, "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._owner.close_editor()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._owner.save()
        else:
            super().keyPressEvent(event)

    def _take(self, offer: Offer) -> None:
        self._owner.close_editor()
        self._client.take(offer)

    def _count(self) -> None:
        """Of the field that is nearest its limit."""
        used: dict[Field, int] = {field: len(each.value()) for field, each in self._inputs.items()}
        field = max(reversed(used), key=lambda field: used[field] / field.most)
        label = f"{field.label}: " if len(used) > 1 else ""
        text = f"{label}{used[field]:,} of {field.most:,} characters. {self._opened.form.text}"
        self._status.say(text.strip(), "bad" if used[field] > field.most else "muted")


def _button(offer: Offer, callback: Callable[[], object]) -> Button:
    return Button(offer.label, callback, icon=offer.icon, small=True).squeezable()


def outdated_card(client: Client, piece: Piece) -> QWidget | None:
    if not piece.now_made:
        return None
    buttons = [offer_button(client, each, small=True).named(f"{each.label}: {piece.name}") for each in piece.settle]
    said = Text("The story behind your words has changed since you wrote them. The app would now say:", "small")
    new = Text(" ".join(piece.now_made.split()), "small", "muted")
    words = column(said, new, row(*(each.squeezable() for each in buttons), STRETCH, gap=6), gap=4)
    card = Card(row(column(BadgeView(Badge("alert", "amber"), 20), STRETCH), (words, 1), pad=8))
    return card.dress("page", "amber")


def bring_into_view(widget: QWidget) -> None:
    around = widget.parentWidget()
    while around and not isinstance(around, QScrollArea):
        around = around.parentWidget()
    if isinstance(around, QScrollArea) and (inside := around.widget()):
        top = int(widget.mapTo(inside, widget.rect().topLeft()).y())
        for edge in (top + widget.height(), top):
            around.ensureVisible(0, edge, 0, px(12))
