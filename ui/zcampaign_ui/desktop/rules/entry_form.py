"""The one form for every entry of the rules, laid out from its kind's fields and checked as it is typed."""

from collections import defaultdict

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from zcampaign.merging import OpenEdit
from zcampaign.reports.rules.drafts import draft_of, draft_view, entry_as_saved
from zcampaign.reports.rules.house_rule_offers import edit_offer
from zcampaign.rulebook.editing import changes
from zcampaign.rulebook.editing.fields import RETIRED, THEN, Field, Kind, figure_field
from zcampaign.rulebook.parts import holds_figures
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.rules.field_editors import NARROW, editor_of, set_value
from zcampaign_ui.desktop.rules.gains_editor import EditorContext
from zcampaign_ui.desktop.rules.icon_picker import IconButton
from zcampaign_ui.desktop.rules.rows_editor import RowsEditor
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.form import Form, field
from zcampaign_ui.desktop.widgets.layout import STRETCH, column
from zcampaign_ui.desktop.widgets.text import Text


class EntryForm(Form):
    """With no id, it makes a new entry. `saved` is then the id that it was given."""

    def __init__(self, parent: QWidget, client: Client, kind: Kind, id: str | None = None) -> None:
        rules, is_table = client.rules, kind.section == "tables"
        wide = is_table or any(each.fields for each in kind.fields)
        title = changes.title(rules, kind.section, id) if id else f"New {kind.one}"
        fields = (figure_field(rules, kind.section, id),) if id and holds_figures(kind.section) else kind.fields
        super().__init__(parent, title, 1040 if wide else 420 if holds_figures(kind.section) else 640)
        self._client, self._kind, self._id = client, kind, id
        self.saved = ""
        self._draft = draft_of(rules, kind, id)
        self._edit = OpenEdit(draft_of(rules, kind, id), labels={each.key: each.label for each in fields})
        self._context = EditorContext(rules, self._check, id if id and is_table else "")
        self._rows: RowsEditor | None = None
        self._fault_labels: dict[str, Text] = {}
        self._elsewhere, self._advice = Text(tone="bad"), Text(kind.advice, "small", "muted")
        left_out = () if id and rules.is_free_form(id) else (THEN.key,) if id else (RETIRED.key,)
        grid = self._lay_out([each for each in fields if each.key not in left_out], 4 if wide else 2)
        save = self.button("Save", self._save, primary=True)
        self.protect(lambda: self._draft)
        about = Text(fields[0].hint) if holds_figures(kind.section) and fields[0].hint else None
        self.ask(about, grid, self._elsewhere, self._advice, buttons=[save], height=520 if wide else 0)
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
            span = 1 if each.shape in NARROW and each.key != "retired" and len(fields) > 1 else across
            at += -at % span
            grid.addLayout(column(self._editor(each, across), trouble, STRETCH, gap=2), *divmod(at, across), 1, span)
            at += span
        for each_column in range(across):
            grid.setColumnStretch(each_column, 1)
        return grid

    def _editor(self, each: Field, across: int) -> QWidget | QLayout:
        draft, rules, kind = self._draft, self._client.rules, self._kind
        if each.shape == "rows":
            self._rows = RowsEditor(self._context, draft[each.key])
            return self._rows
        if each.shape != "icon":
            return editor_of(self._context, each, draft, across=across if kind.icon else 2)
        usual = kind.icon or rules.usual_icon(self._id or "", kind.section, draft.get("kind", ""))
        return field(each.label, IconButton(rules, draft[each.key], usual, self._pick_icon))

    def _pick_icon(self, icon: str) -> None:
        set_value(self._check, self._draft, "icon", icon or self._kind.icon)
