"""The one form for every entry of the rules, laid out from its kind's fields and checked as it is typed."""

from collections import defaultdict
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from zcampaign import words
from zcampaign.merging import OpenEdit
from zcampaign.reports.rules.drafts import draft_of, draft_view, entry_as_saved
from zcampaign.reports.rules.house_rule_offers import edit_offer
from zcampaign.rulebook.editing import changes
from zcampaign.rulebook.editing.fields import RETIRED, THEN, Field, Kind, number_field
from zcampaign.rulebook.pack import STAT_NAMES
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.rules.gains_editor import EditorContext, GainsEditor, draft_line
from zcampaign_ui.desktop.rules.icon_picker import IconButton
from zcampaign_ui.desktop.rules.rows_editor import RowsEditor
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.form import Form, field
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number, note_edit, tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, column, row
from zcampaign_ui.desktop.widgets.text import Text

_NARROW = ("words", "number", "dice", "one", "icon")


class EntryForm(Form):
    """With no id, it makes a new entry. `saved` is then the id that it was given."""

    def __init__(self, parent: QWidget, client: Client, kind: Kind, id: str | None = None) -> None:
        rules, wide = client.rules, kind.section == "tables"
        title = changes.title(rules, kind.section, id) if id else f"New {kind.one}"
        fields = (number_field(rules, id),) if id and kind.section == "numbers" else kind.fields
        super().__init__(parent, title, 1040 if wide else 640 if kind.fields else 420)
        self._client, self._kind, self._id = client, kind, id
        self.saved = ""
        self._draft = draft_of(rules, kind, id)
        self._edit = OpenEdit(draft_of(rules, kind, id), labels={each.key: each.label for each in fields})
        self._context = EditorContext(rules, self._check, id if id and wide else "")
        self._rows: RowsEditor | None = None
        self._fault_labels: dict[str, Text] = {}
        self._elsewhere, self._advice = Text(tone="bad"), Text(kind.advice, "small", "muted")
        left_out = () if id and rules.is_free_form(id) else (THEN,) if id else (RETIRED,)
        grid = self._lay_out([each for each in fields if each not in left_out], 4 if wide else 2)
        save = self.button("Save", self._save, primary=True)
        self.protect(lambda: self._draft)
        self.ask(grid, self._elsewhere, self._advice, buttons=[save], height=520 if wide else 0)
        self._check()

    def _save(self) -> None:
        self._client.service.catch_up()
        rules, kind, id = self._client.rules, self._kind, self._id_in_rules()
        view = draft_view(rules, kind, id, self._draft, saving=True)
        if id and (saved := draft_of(rules, kind, id)) != self._edit.opened:
            merged = self._edit.merged(entry_as_saved(kind, self._draft), saved)
            view = draft_view(rules, kind, id, merged, saving=True)
        if view.differs:
            self._client.seat.take(self._client.read(edit_offer), edits=view.edits)
        self.saved = view.edits[0].id

    def _id_in_rules(self) -> str | None:
        """None if another window has removed the entry, which is then saved as a new one."""
        return self._id if self._id and self._client.rules.entry(self._kind.section, self._id) is not None else None

    def _check(self) -> None:
        view = draft_view(self._client.rules, self._kind, self._id_in_rules(), self._draft)
        rows = self._rows.fault_labels() if self._rows else {}
        said: dict[Text, list[str]] = defaultdict(list)
        for fault in view.faults:
            place = self._fault_labels.get(fault.field, self._elsewhere)
            said[place if fault.row is None else rows.get(fault.row, place)].append(fault.text)
        for place in (*self._fault_labels.values(), *rows.values(), self._elsewhere):
            place.say_or_hide(" ".join(said[place][:3]))
        if self._rows:
            self._rows.show_odds(view.chances)
        self._advice.say_or_hide(view.advice)

    def _lay_out(self, fields: list[Field], across: int) -> QLayout:
        grid, at = QGridLayout(), 0
        grid.setSpacing(px(10))
        for each in fields:
            self._fault_labels[each.key] = trouble = Text(style="small", tone="bad")
            trouble.hide()
            span = 1 if each.shape in (*_NARROW, "tick") and each is not RETIRED and len(fields) > 1 else across
            at += -at % span
            grid.addLayout(column(self._editor(each), trouble, STRETCH, gap=2), *divmod(at, across), 1, span)
            at += span
        for each_column in range(across):
            grid.setColumnStretch(each_column, 1)
        return grid

    def _editor(self, each: Field) -> QWidget | QLayout:
        draft, key, label = self._draft, each.key, each.label
        editor: QWidget | QLayout
        match each.shape:
            case "words" | "dice":
                editor = draft_line(label, draft, key, self._check, hint=each.hint)
            case "note":
                editor = note = note_edit(label, draft[key], height=110)
                note.textChanged.connect(lambda: self._set(draft, key, note.toPlainText().strip()))
            case "number":
                editor = row(self._number(label, draft, key), STRETCH)
            case "tick":
                return tick_box(label, draft[key], partial(self._set, draft, key))
            case "one":
                names = self._options(each, [draft[key]])
                editor = pick = Chooser(label, names.items(), draft[key], lambda: self._set(draft, key, pick.value()))
                draft[key] = pick.value()
            case "icon":
                rules = self._client.rules
                usual = rules.usual_icon(self._id or "", self._kind.section, draft.get("kind", ""))
                editor = IconButton(rules, draft[key], usual, partial(self._set, draft, key))
            case "some":
                editor = ticks = QGridLayout()
                ticks.setColumnStretch(0, 1)
                ticks.setColumnStretch(1, 1)
                for at, (id, name) in enumerate(self._options(each, draft[key]).items()):
                    tick = tick_box(name, id in draft[key], partial(self._tick, draft[key], id))
                    ticks.addWidget(tick, *divmod(at, 2))
            case "stats":
                boxes = (field(name, self._number(name, draft[key], stat)) for stat, name in STAT_NAMES.items())
                return row(*boxes, STRETCH, gap=14)
            case "gains":
                editor = GainsEditor(self._context, label, draft[key], across=2)
            case "rows":
                self._rows = RowsEditor(self._context, draft[key])
                return self._rows
        return field(label, editor)

    def _options(self, each: Field, chosen: list[str]) -> dict[str, str]:
        """A value that is already chosen stays among the options, even if it is retired or unusual."""
        rules = self._client.rules
        names = {id: name for id, name in each.options(rules).items() if id in chosen or not rules.is_retired(id)}
        unusual = {id: rules.name(id) if id in rules.entries else id for id in chosen if id and id not in names}
        return {id: words.capital(name) for id, name in (names | unusual).items()}

    def _number(self, label: str, draft: dict[str, Any], key: str) -> Number:
        number = Number(label, draft.get(key, 0), 1000, -1000, partial(self._set, draft, key))
        number.setKeyboardTracking(True)
        return number

    def _tick(self, chosen: list[str], id: str, on: bool) -> None:
        (chosen.append if on else chosen.remove)(id)
        self._check()

    def _set(self, draft: dict[str, Any], key: str, value: object) -> None:
        draft[key] = value
        self._check()
