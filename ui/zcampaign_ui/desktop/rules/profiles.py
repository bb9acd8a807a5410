"""The base game's profiles: two grids that the club fills from its own book."""

from functools import partial

from msgspec import structs
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QGridLayout, QLineEdit, QScrollArea, QWidget

from zcampaign import words
from zcampaign.reports.rules.profiles import GridView, column_offers, grid_view, has_profiles, typing_offer
from zcampaign.rulebook import profiles
from zcampaign.rulebook.editing.pasted_profiles import is_table, read_pasted
from zcampaign.rulebook.house import Grid
from zcampaign.rulebook.profiles import Cell
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import fill_menu
from zcampaign_ui.desktop.rules.changes_card import LoadForm, open_pack, save_pack
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import tell
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.icons import Chips
from zcampaign_ui.desktop.widgets.inputs import line_edit
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, scrolling
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

_INTRO = (
    "Combat Zone’s figures are not in the app. Type or paste them once from your own book, and every card and roster "
    "shows a finished line. Tab moves along and Return moves down."
)
_ABOUT: dict[Grid, tuple[str, str]] = {
    "gangers": ("Gangers and armour", "A Quality’s own figures, and what each armour adds to them."),
    "weapons": ("Weapons", "Any text will do. Name the columns as your book does."),
}
_STEPS = {Qt.Key.Key_Return: 1, Qt.Key.Key_Enter: 1, Qt.Key.Key_Down: 1, Qt.Key.Key_Up: -1}


class ProfilesPage(Screen):
    grows_from = 760

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._cards = [GridCard(client, grid) for grid in profiles.GRIDS]
        self._save = Button("Save the profiles…", self._save_file, small=True, icon="content-save")
        load = Button("Load profiles…", self._load_file, small=True, icon="folder-open")
        head = row((Text(_INTRO, tone="muted"), 1), self._save, load)
        area = scrolling(column(*self._cards, STRETCH))
        for card in self._cards:
            card.area = area
        self.setLayout(column(head, (area, 1)))

    def refresh(self, changes: Changes) -> None:
        self._save.unless("" if has_profiles(self.client.rules) else "There are no profiles yet.")
        for card in self._cards:
            card.present()

    def _save_file(self) -> None:
        rules = self.client.rules
        shipped = profiles.alone(rules.house, rules.as_shipped)
        own = [rules.name(id) for id in profiles.typed_ids(rules.house) if id not in profiles.typed_ids(shipped)]
        remark = f"Save the house rules to carry the club’s own {words.listed(own)}" if own else ""
        save_pack(self, self.client, rules.with_house(shipped), "profiles", remark)

    def _load_file(self) -> None:
        if not (opened := open_pack(self, self.client, "Load profiles")):
            return
        file, file_name = opened
        house = profiles.alone(file.house, self.client.rules)
        if profiles.typed_ids(house):
            LoadForm(self, self.client, structs.replace(file, house=house), file_name, "profiles")
        else:
            tell(self, "There is nothing to load", f"{file_name} holds no profiles for this campaign.")


class GridCard(Card):
    """One grid. Each cell is saved when it is left."""

    area: QScrollArea

    def __init__(self, client: Client, grid: Grid) -> None:
        super().__init__()
        self._client, self._grid = client, grid
        self._edits: dict[tuple[str, str], QLineEdit] = {}
        self._cells: Slot[GridView] = Slot(self._make_cells)
        title, about = _ABOUT[grid]
        paste = Button("Paste a table", self._paste, small=True, icon="content-paste").named(f"Paste a table of {grid}")
        columns = Button("Columns", small=True, icon="table-column").named(f"Columns for {grid}")
        columns.opening(lambda menu: fill_menu(self, client, menu, client.read(column_offers, grid)))
        head = row(Line(title, "name").whole(), (Line(about, tone="muted").filling(), 1), paste, columns)
        self.setLayout(column(head, self._cells, pad=12))

    def present(self) -> None:
        rules = self._client.rules
        view = grid_view(rules, self._grid)
        self._cells.present(view)
        lines = {id: profiles.line(rules, id) for id, _ in view.rows}
        for (id, heading), edit in self._edits.items():
            text = lines[id].get(heading, "")
            if text != edit.text() and not edit.isModified():  # leave alone one that is being typed in
                edit.setText(text)
                edit.setCursorPosition(0)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        at = next((at for at, edit in self._edits.items() if edit is watched), None)
        if at and event.matches(QKeySequence.StandardKey.Paste) and is_table(QGuiApplication.clipboard().text()):
            self._edits[at].setModified(False)
            self._paste(at)
            return True
        if at and (step := _STEPS.get(Qt.Key(event.key()))):
            self._save_cell(at)
            self._move(at, step)
            return True
        return False

    def _move(self, at: tuple[str, str], step: int) -> None:
        """Down a column, and from its foot to the head of the next."""
        headings = profiles.columns(self._client.rules, self._grid)
        order = sorted(self._edits, key=lambda each: headings.index(each[1]))
        if at in order:
            edit = self._edits[order[(order.index(at) + step) % len(order)]]
            edit.setFocus(Qt.FocusReason.TabFocusReason)
            self.area.ensureWidgetVisible(edit)

    def _make_cells(self, view: GridView) -> QWidget:
        cells, grid = QWidget(), QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(4))
        self._edits = {}
        for at, heading in enumerate(view.columns, 1):
            grid.addWidget(caption(heading), 0, at)
            grid.setColumnStretch(at, 1)
        for line, (id, chip) in enumerate(view.rows, 1):
            name = Chips([chip], "strong")
            name.setFixedWidth(px(180))
            grid.addWidget(name, line, 0)
            for at, heading in enumerate(view.columns, 1):
                self._edits[id, heading] = edit = line_edit(f"{chip.text} {heading}")
                edit.editingFinished.connect(partial(self._save_cell, (id, heading)))
                edit.installEventFilter(self)
                grid.addWidget(edit, line, at)
        cells.setLayout(grid)
        return cells

    def _save_cell(self, at: tuple[str, str]) -> None:
        edit = self._edits.get(at)
        if not edit or not edit.isModified():
            return
        edit.setModified(False)
        if edit.text() != profiles.line(self._client.rules, at[0]).get(at[1], ""):
            self._client.attempt(partial(self._type, (Cell(*at, edit.text()),)))
            self.present()  # puts back the saved figure if this one was refused

    def _paste(self, at: tuple[str, str] | None = None) -> None:
        def paste() -> None:
            pasted = read_pasted(self._client.rules, self._grid, QGuiApplication.clipboard().text(), at)
            self._type(pasted.cells)
            if pasted.left_out:
                self._client.said.emit(f"Left out, as this grid has no such row: {', '.join(pasted.left_out)}", "bad")

        self._client.attempt(paste)

    def _type(self, cells: tuple[Cell, ...]) -> None:
        self._client.seat.take(self._client.read(typing_offer), cells=cells)
