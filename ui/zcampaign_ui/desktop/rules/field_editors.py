"""The editor for each shape of field. They all change the draft in place."""

from collections.abc import Iterable
from copy import deepcopy
from functools import partial
from itertools import count

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from zcampaign import words
from zcampaign.rulebook.editing.fields import Field
from zcampaign.rulebook.pack import STAT_NAMES
from zcampaign.rulebook.rules import Rules
from zcampaign_ui.desktop.rules.gains_editor import EditorContext, GainsEditor, ListEditor, Plain, draft_line, take_out
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import field
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number, note_edit, tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.text import Line

NARROW = ("words", "number", "dice", "one", "icon", "tick")
_ACROSS = 5


def editor_of(
    context: EditorContext, each: Field, draft: Plain, within: str = "", across: int = 2
) -> QWidget | QLayout:
    """With its caption. `within` names the element of a list that the field is in, for those who cannot see it."""
    key, name = each.key, f"{within}: {each.label}" if within else each.label
    write = partial(set_value, context.changed, draft, key)
    editor: QWidget | QLayout
    match each.shape:
        case "words" | "dice":
            editor = draft_line(name, draft, key, context.changed, hint=each.hint)
        case "note":
            editor = note = note_edit(name, draft[key], height=56 if within else 110 if across == 2 else 72)
            note.textChanged.connect(lambda: write(note.toPlainText().strip()))
        case "number":
            editor = row(_number(context, name, draft, key), STRETCH)
        case "tick":
            tick = tick_box(each.label, draft[key], write)
            tick.setAccessibleName(name)
            return tick
        case "one":
            names = _options(context.rules, each, [draft[key]])
            editor = pick = Chooser(name, names.items(), draft[key], lambda: write(pick.value()))
            draft[key] = pick.value() or ""
        case "some":
            options = _options(context.rules, each, draft[key]).items()
            ticks = (tick_box(text, id in draft[key], partial(_tick, context, draft[key], id)) for id, text in options)
            editor = _grid(ticks, across)
        case "weights":
            options = _options(context.rules, each, list(draft[key])).items()
            editor = _grid((box(field(text, _number(context, text, draft[key], id))) for id, text in options), 7)
        case "stats":
            boxes = (field(text, _number(context, text, draft[key], stat)) for stat, text in STAT_NAMES.items())
            return row(*boxes, STRETCH, gap=14)
        case "gains":
            editor = GainsEditor(context, name, draft[key], across=across)
        case _:
            return _ElementsEditor(context, each, draft, within)
    return field(each.label, editor)


def set_value(changed: Callback, draft: Plain, key: str, value: object) -> None:
    draft[key] = value
    changed()


class _ElementsEditor(ListEditor):
    """A card for each element of a list, or for the one that a group may have."""

    def __init__(self, context: EditorContext, each: Field, draft: Plain, within: str) -> None:
        self._field, self._draft, self._within = each, draft, within
        self._is_list = each.shape == "list"
        super().__init__(context, self._lay_out)

    def _elements(self) -> list[Plain]:
        value = self._draft[self._field.key]
        return value if self._is_list else [value] if value else []

    def _lay_out(self) -> QWidget:
        label, elements = self._field.label, self._elements()
        cards = [self._card(f"{label} {at}" if self._is_list else label, each) for at, each in enumerate(elements, 1)]
        add = Button(label, self.rebuilding(self._add), "quiet", small=True, icon="plus")
        add.named(f"Add {label.lower()}" + (f" to {self._within}" if self._within else ""))
        return box(column(*cards, row(add, STRETCH) if self._is_list or not cards else None, gap=6))

    def _card(self, title: str, element: Plain) -> QWidget:
        # A saved element leaves out the fields that have their defaults.
        element |= deepcopy(self._field.blank) | element
        name, kind = f"{self._within}, {title.lower()}" if self._within else title, element.get("kind", "")
        narrow, wide = [], []
        for each in (each for each in self._field.fields if each.is_for(kind)):
            changed = partial(self._change_kind, element) if each.key == "kind" else self.context.changed
            editor = editor_of(self.context._replace(changed=changed), each, element, name, 3)
            if each.shape in NARROW:
                narrow.append(editor if isinstance(editor, QWidget) else box(editor))
            else:
                wide.append(editor)
        remove = Button("Remove", self.rebuilding(self._remove, element), "quiet", small=True).named(f"Remove {name}")
        head = row(Line(title, "strong"), STRETCH, remove)
        inputs = _grid(narrow, _ACROSS if kind else max(2, len(narrow)))
        return Card(column(head, inputs if narrow else None, *wide, gap=6, pad=10))

    def _add(self) -> None:
        element = deepcopy(self._field.blank)
        if "id" in element and all(each.key != "id" for each in self._field.fields):
            taken = {each.get("id") for each in self._elements()}
            element["id"] = next(id for number in count(1) if (id := f"club-{number}") not in taken)
        if self._is_list:
            self._elements().append(element)
        else:
            self._draft[self._field.key] = element

    def _remove(self, element: Plain) -> None:
        if self._is_list:
            take_out(self._elements(), element)
        else:
            self._draft[self._field.key] = None

    def _change_kind(self, element: Plain) -> None:
        """Its other fields mean something else now, so they start again."""
        element |= deepcopy(self._field.blank) | {"kind": element["kind"]}
        self.rebuild()


def _grid(widgets: Iterable[QWidget], across: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(px(10))
    for at in range(across):
        grid.setColumnStretch(at, 1)
    for at, widget in enumerate(widgets):
        grid.addWidget(widget, *divmod(at, across))
    return grid


def _options(rules: Rules, each: Field, chosen: list[str]) -> dict[str, str]:
    """A value that is already chosen stays among the options, even if it is retired or unusual."""
    names = {id: name for id, name in each.options(rules).items() if id in chosen or not rules.is_retired(id)}
    unusual = {id: rules.name(id) if id in rules.entries else id for id in chosen if id and id not in names}
    return {id: words.capital(name) for id, name in (names | unusual).items()}


def _number(context: EditorContext, name: str, draft: Plain, key: str) -> Number:
    number = Number(name, draft.get(key, 0), 1000, -1000, partial(set_value, context.changed, draft, key))
    number.setKeyboardTracking(True)
    return number


def _tick(context: EditorContext, chosen: list[str], id: str, on: bool) -> None:
    (chosen.append if on else chosen.remove)(id)
    context.changed()
