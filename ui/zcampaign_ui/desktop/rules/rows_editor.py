"""The editor for a table's rows. It changes the draft's own lists in place."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.rulebook.editing.edits import next_row
from zcampaign.rulebook.pack import Mark
from zcampaign.rulebook.rolling import SUGGESTED
from zcampaign_ui.desktop.rules.gains_editor import EditorContext, GainsEditor, ListEditor, Plain, draft_line, take_out
from zcampaign_ui.desktop.rules.odds_bar import OddsBar
from zcampaign_ui.desktop.theme import font
from zcampaign_ui.desktop.widgets.button import Button, more_button
from zcampaign_ui.desktop.widgets.holders import Pager
from zcampaign_ui.desktop.widgets.layout import STRETCH, Part, box, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

_ROWS_A_PAGE = 20
_MARKS: dict[Mark, str] = {"threat": "A threat, which can become a scenario", "people": "People, who can be recruited"}


class RowsEditor(ListEditor):
    def __init__(self, context: EditorContext, rows: list[Plain]) -> None:
        self._rows = rows
        self._lines: dict[int, tuple[OddsBar, Text]] = {}
        self._pager = Pager("rows", _ROWS_A_PAGE, self.rebuild)
        super().__init__(context, self._lay_out, row(caption("Rows"), STRETCH, self._pager))

    def show_odds(self, chances: Sequence[Fraction | None]) -> None:
        for at, (bar, _) in self._lines.items():
            bar.present(chances[at] if at < len(chances) else None)

    def fault_labels(self) -> dict[int, Text]:
        """The label for the faults of each row on this page."""
        return {at: trouble for at, (_, trouble) in self._lines.items()}

    def _lay_out(self) -> QWidget:
        self._lines = {}
        lines = [self._line(at) for at in self._pager.page_of(range(len(self._rows)))]
        add = Button("Add a row", self.rebuilding(self._insert, len(self._rows)), small=True).repeating()
        return box(column(*lines, row(add, STRETCH), gap=3))

    def _line(self, at: int) -> Part:
        line, name, changed = self._rows[at], f"Row {at + 1}", self.context.changed
        self._lines[at] = bar, trouble = OddsBar(), Text(style="small", tone="bad")
        trouble.hide()
        alone = not (line.get("text") or line.get("things"))
        gains = GainsEditor(self.context, name, line.setdefault("gives", []), alone=alone)
        text = draft_line(f"{name}: words", line, "text", changed, hint="what happens") if "text" in line else None
        counted = line.setdefault("things", [])
        things = [self._thing(f"{name}, count {number}", counted, thing) for number, thing in enumerate(counted, 1)]
        said = words.dotted("Rolls again, once" if line.get("again") else "", _MARKS.get(line.get("mark", ""), ""))
        flags = Line(said, "small", "muted") if said else None
        on = draft_line(f"{name}: rolls", line, "on", changed, 66, "1-3")
        on.setFont(font("strong"))
        gives = Line("gives", tone="muted").whole()
        more = more_button(f"{name}: more", partial(self._fill, at))
        across = row(on, gives, (column(text, *things, gains, flags, gap=3), 1), bar, more)
        for part in (on, gives, bar, more) if things or text else ():
            part.setFixedHeight(on.height())
            across.setAlignment(part, Qt.AlignmentFlag.AlignTop)
        return column(trouble, across, gap=1)

    def _thing(self, name: str, things: list[Plain], thing: Plain) -> Part:
        changed = self.context.changed
        thing.setdefault("count", "1")
        thing.setdefault("times", "1")
        counted = row(
            draft_line(f"{name}: how many", thing, "count", changed, 62),
            Line("×", tone="muted").whole(),
            draft_line(f"{name}: times", thing, "times", changed, 50),
            draft_line(f"{name}: name", thing, "name", changed, hint="what is counted"),
            draft_line(f"{name}: plural", thing, "plural", changed, hint="plural, if not with an s"),
            Button("Remove", self.rebuilding(take_out, things, thing), "quiet", small=True).named(f"Remove {name}"),
            gap=3,
        )
        worth = GainsEditor(self.context, f"{name}: worth", thing.setdefault("worth", []), across=2)
        return column(counted, row(Line(f"{SUGGESTED} for each", "small", "muted").whole(), (worth, 1)), gap=2)

    def _fill(self, at: int, menu: Menu) -> None:
        line = self._rows[at]
        if self.context.rules.role(self.context.table) == "loot" and "text" not in line:
            menu.item("Say what happens, in words", self.rebuilding(line.update, {"text": ""}))
        if self.context.rules.is_free_form(self.context.table):
            menu.item("Count creatures, people or gear", self.rebuilding(line["things"].append, {"name": "thing"}))
            again = line.get("again", False)
            menu.item("Roll again, once", self.rebuilding(line.update, {"again": not again}), ticked=again)
            # Marks mean something only on the road, which a companion brings.
            for mark, text in _MARKS.items() if self.context.rules.pack.companions else ():
                marked = line.get("mark") == mark
                menu.item(text, self.rebuilding(line.update, {"mark": "" if marked else mark}), ticked=marked)
            menu.addSeparator()
        menu.item("Add a row above", self.rebuilding(self._insert, at))
        menu.item("Add a row below", self.rebuilding(self._insert, at + 1))
        menu.item("Remove this row", self.rebuilding(self._rows.pop, at))

    def _insert(self, at: int) -> None:
        self._rows.insert(at, next_row(self._rows[:at]))
        self._pager.first = at // _ROWS_A_PAGE * _ROWS_A_PAGE
