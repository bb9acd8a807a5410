"""Editors for what an entry gives, and for a table's rows. They change the draft's own lists in place."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise, takewhile
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from zcampaign import words
from zcampaign.rulebook.editing import next_row
from zcampaign.rulebook.fields import gain_offers
from zcampaign.rulebook.rules import Rules
from zcampaign_ui.screens.rules.odds_bar import OddsBar
from zcampaign_ui.theme import font, px
from zcampaign_ui.widgets.button import Button, more_button
from zcampaign_ui.widgets.inputs import line_edit
from zcampaign_ui.widgets.layout import STRETCH, Part, box, column, row
from zcampaign_ui.widgets.menu import Deed, Menu
from zcampaign_ui.widgets.showing import Pager, discard
from zcampaign_ui.widgets.text import Line, Text, caption

Plain = dict[str, Any]
_ACROSS = 3
_ROWS_A_PAGE = 20


class Editing(NamedTuple):
    rules: Rules
    changed: Deed
    table: str = ""  # whose rows are being edited


def bound_edit(name: str, draft: Plain, key: str, changed: Deed, width: int = 0, hint: str = "") -> QLineEdit:
    """A line that writes into the draft as it is typed."""

    def write(text: str) -> None:
        draft[key] = text.strip()
        changed()

    edit = line_edit(name, draft.get(key, ""), hint)
    edit.setCursorPosition(0)
    edit.textChanged.connect(write)
    if width:
        edit.setFixedWidth(px(width))
    return edit


class Remade(QWidget):
    """Made anew whenever something is added to what it shows, or taken away."""

    def __init__(self, editing: Editing, make: Callable[[], QWidget], above: Part = None) -> None:
        super().__init__()
        self.editing, self._make = editing, make
        self._layout = column(above, gap=3)
        self.setLayout(self._layout)
        self._inside = make()
        self._layout.addWidget(self._inside)

    def after(self, deed: Callable[..., object], *args: object) -> Deed:
        def do() -> None:
            deed(*args)
            self.remake()

        return do

    def remake(self) -> None:
        # Qt puts new widgets last for the Tab key, wherever they stand.
        before = list(takewhile(lambda stop: not self.isAncestorOf(stop), _tab_order(self.window())))[-1:]
        old, self._inside = self._inside, self._make()
        self._layout.replaceWidget(old, self._inside)
        discard(old, self._inside)
        new = [stop for stop in _tab_order(self.window()) if self._inside.isAncestorOf(stop)]
        for pair in pairwise([*before, *new]):
            QWidget.setTabOrder(*pair)
        self.editing.changed()


class GainsEditor(Remade):
    def __init__(self, editing: Editing, name: str, gains: list[Plain], across: int = _ACROSS) -> None:
        self._name, self._gains, self._across = name, gains, across
        self._role = editing.rules.role(editing.table)
        super().__init__(editing, self._lay_out)

    def _lay_out(self) -> QWidget:
        parts = [self._gain(f"{self._name}, thing {at + 1}", gain) for at, gain in enumerate(self._gains)]
        lines = [parts[at : at + self._across] for at in range(0, len(parts), self._across)] or [[]]
        if self._role == "loot" or not parts:
            add = Button("+ and" if parts else "Nothing", kind="quiet", small=True).named(f"Add to {self._name}")
            add.opening(partial(self._offer, lambda id: self._gains.append({"id": id})), arrow=not parts)
            lines[-1].append(add)
        return box(column(*(row(*line, STRETCH, gap=10) for line in lines), gap=3))

    def _gain(self, name: str, gain: Plain) -> Part:
        rules, changed = self.editing.rules, self.editing.changed
        text = rules.name(gain["id"])
        if gain["id"] in rules.tables:
            text = f"roll on {text}"
        if gain.get("fitted"):
            text += f" with {words.listed(map(rules.name, gain['fitted']))}"
        pick = Button(text, small=True).named(name).tip(text).opening(partial(self._fill, gain))
        pick.setFixedWidth(min(max(pick.sizeHint().width(), px(84)), px(210)))
        if self._role not in ("loot", "zombies"):
            return pick
        gain.setdefault("count", "1")
        count = bound_edit(f"{name}: how many", gain, "count", changed, 62)
        if "ammo" not in gain:
            return row(count, pick, gap=3)
        ammo = bound_edit(f"{name}: ammo with it", gain, "ammo", changed, 62, "usual")
        return row(count, pick, ammo, Line("ammo", tone="muted").whole(), gap=3)

    def _offer(self, take: Callable[[str], object], menu: Menu) -> None:
        offers = gain_offers(self.editing.rules, self.editing.table)
        for kind, names in offers.items():
            into = menu.sub(kind) if self._role == "loot" else menu
            for id, name in names.items():
                into.item(words.capital(name), self.after(take, id))

    def _fill(self, gain: Plain, menu: Menu) -> None:
        rules = self.editing.rules

        def become(id: str) -> None:
            count = gain.get("count", "1")
            gain.clear()
            gain.update(id=id, count=count)

        self._offer(become, menu)
        menu.addSeparator()
        item = rules.items.get(gain["id"])
        if self._role == "loot" and (item is None or item.kind == "weapon"):
            fitted, parts = gain.setdefault("fitted", []), menu.sub("Fitted with")
            for id in dict.fromkeys([*rules.catalogue("enhancement"), *fitted]):
                toggle = fitted.remove if id in fitted else fitted.append
                parts.item(rules.title(id), self.after(toggle, id), ticked=id in fitted)
            stated = "ammo" in gain
            state = self.after(gain.pop, "ammo") if stated else self.after(gain.update, {"ammo": "D4"})
            menu.item("State the ammo that comes with it", state, ticked=stated)
        if self._role in ("loot", "zombies"):
            menu.item("Take it out", self.after(_take_out, self._gains, gain))


class RowsEditor(Remade):
    def __init__(self, editing: Editing, rows: list[Plain]) -> None:
        self._rows = rows
        self._lines: dict[int, tuple[OddsBar, Text]] = {}
        self._pager = Pager("rows", _ROWS_A_PAGE, self.remake)
        super().__init__(editing, self._lay_out, row(caption("Rows"), STRETCH, self._pager))

    def show_odds(self, chances: Sequence[Fraction | None]) -> None:
        for at, (bar, _) in self._lines.items():
            bar.present(chances[at] if at < len(chances) else None)

    def places(self) -> dict[int, Text]:
        """Where the problems of each row that is showing go."""
        return {at: trouble for at, (_, trouble) in self._lines.items()}

    def _lay_out(self) -> QWidget:
        self._lines = {}
        lines = [self._line(at) for at in self._pager.page_of(range(len(self._rows)))]
        add = Button("Add a row", self.after(self._insert, len(self._rows)), small=True)
        return box(column(*lines, row(add, STRETCH), gap=3))

    def _line(self, at: int) -> Part:
        line, name, changed = self._rows[at], f"Row {at + 1}", self.editing.changed
        self._lines[at] = bar, trouble = OddsBar(width=130), Text(style="small", tone="bad")
        trouble.hide()
        gains = GainsEditor(self.editing, name, line.setdefault("gives", []))
        text = bound_edit(f"{name}: words", line, "text", changed, hint="what happens") if "text" in line else None
        on = bound_edit(f"{name}: rolls", line, "on", changed, 66, "1-3")
        on.setFont(font("strong"))
        gives = Line("gives", tone="muted").whole()
        more = more_button(f"{name}: more", partial(self._fill, at))
        return column(trouble, row(on, gives, (column(text, gains, gap=3), 1), bar, more), gap=1)

    def _fill(self, at: int, menu: Menu) -> None:
        line = self._rows[at]
        if self.editing.rules.role(self.editing.table) == "loot" and "text" not in line:
            menu.item("Say what happens, in words", self.after(line.update, {"text": ""}))
        menu.item("Add a row above", self.after(self._insert, at))
        menu.item("Add a row below", self.after(self._insert, at + 1))
        menu.item("Remove this row", self.after(self._rows.pop, at))

    def _insert(self, at: int) -> None:
        self._rows.insert(at, next_row(self._rows[:at]))
        self._pager.first = at // _ROWS_A_PAGE * _ROWS_A_PAGE


def _tab_order(window: QWidget) -> Iterator[QWidget]:
    widget = window
    while (widget := widget.nextInFocusChain() or window) is not window:
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield widget


def _take_out(gains: list[Plain], gain: Plain) -> None:
    gains[:] = [each for each in gains if each is not gain]
