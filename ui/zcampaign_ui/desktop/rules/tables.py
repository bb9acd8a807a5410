"""Every table, with its odds, to be read, rolled and edited."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.reports.rules.house_rule_offers import MOST_MODIFIER, roll_offer
from zcampaign.reports.rules.in_force import RowView, TableView, fresh_roll, mark, means, table_badge, table_view
from zcampaign.rulebook.editing.fields import KINDS
from zcampaign.rulebook.rules import Rules
from zcampaign.service import Changes, Offer
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.rules.changes_card import revert_button
from zcampaign_ui.desktop.rules.entry_form import EntryForm
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.theme import colour
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.inputs import Number, SideList
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, CardLook, column, row, scrolling
from zcampaign_ui.desktop.widgets.tables import Bar, Cell, Row, Table, Words
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

_ROWS_TO_FILL = 9  # fewer leave the foot of the card empty


class TableRows(QWidget):
    """A table's rows with their chances, and its notes."""

    def __init__(self) -> None:
        super().__init__()
        self._table = Table("Rows", gap=3, pad=4, tallest=400)
        self._note, self._mean = Text(tone="muted"), Text(tone="muted")
        self._layout = column(self._table, column(self._note, self._mean, gap=3, pad=6), STRETCH, gap=0)
        self.setLayout(self._layout)

    def present(self, view: TableView, mean: str) -> None:
        marked = any(each.house_ruled for each in view.rows)
        shares = (8, 51, 10, 7, 22) if marked else (8, 61, 7, 22)
        self._table.present([_row(each, marked) for each in view.rows], shares)
        self._note.say_or_hide(view.note)
        self._mean.say_or_hide(f"On average: {mean}" if mean else "")
        self._layout.setStretch(0, len(view.rows))
        self._layout.setStretch(2, max(0, _ROWS_TO_FILL - len(view.rows)))


def _row(line: RowView, with_mark: bool) -> Row:
    text = [Words(line.text, size=1.15, wraps=True, badge=line.badge)]
    if line.detail:
        text.append(Words(line.detail, "small", "muted", wraps=True))
    cells: list[Cell] = [[Words(line.on, "name")], text]
    if with_mark:
        cells.append([Words("house rule", "small", "good")] if line.house_ruled else [])
    track = QColor(colour("line"))
    track.setAlphaF(0.4)
    bar = Bar(float(line.chance), colour("accent"), track)
    chance = Words(words.percent(line.chance), tone="muted", on_the_right=True)
    return Row([*cells, [chance], [bar]], look=CardLook("page", "page"))


class TablesPage(Screen):
    grows_from = 760

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._listed: Rules | None = None  # the rules that the list was filled from
        self._offer: Offer
        self._list = SideList("Tables", self.reread)
        self._title = Line(style="title", size=0.9).filling()
        self._modifier = Number("Modifier", 0, MOST_MODIFIER, -MOST_MODIFIER, changed=lambda _: self.reread())
        self._roll = Button("Roll", self._roll_it, "primary", icon="dice-multiple").repeating()
        self._result, self._dice = Text(style="name", tone="ink"), Text(style="small", tone="ink")
        self._banner = Card(column(self._result, self._dice, gap=1, pad=10)).dress("accent", "accent")
        self._rows = TableRows()
        self._revert: Slot[tuple[str, str] | None] = Slot(
            lambda table: table and revert_button(client, "tables", *table)
        )
        edit = Button("Edit", lambda: EntryForm(self, client, KINDS["tables"], self._table()), icon="pencil").named(
            "Edit this table"
        )
        head = row((self._title, 1), self._revert, edit, caption("Modifier").whole(), self._modifier, self._roll)
        card = Card(column(head, self._banner, (scrolling(self._rows), 1), pad=14))
        self.setLayout(row(column(self._list, Button("New table", self._add, icon="plus")), (card, 1), gap=10))

    def refresh(self, changes: Changes) -> None:
        rules = self.client.rules
        if self._listed is not rules:
            self._listed = rules
            self._fill_list(self._table() if self._list.count() else "")
        view = table_view(rules, self._table(), self._modifier.value())
        self._title.say(view.title)
        self._revert.present((view.id, view.title) if rules.is_changed("tables", view.id) else None)
        self._offer = self.client.read(roll_offer, view.id)
        self._roll.say(self._offer.label)
        self._rows.present(view, means(rules, view.id, self._modifier.value()))
        rolled = self.client.read(fresh_roll, view.id)
        self._banner.setVisible(rolled is not None)
        if rolled:
            self._result.say(rolled.result)
            self._dice.say(rolled.dice)

    def _table(self) -> str:
        return str(self._list.currentItem().data(Qt.ItemDataRole.UserRole))

    def _roll_it(self) -> None:
        self.client.take(self._offer, modifier=self._modifier.value())

    def _add(self) -> None:
        form = EntryForm(self, self.client, KINDS["tables"])
        form.accepted.connect(lambda: self._turn_to(form.saved))

    def _turn_to(self, table: str) -> None:
        self._fill_list(table)
        self.reread()

    def _fill_list(self, wanted: str) -> None:
        rules = self.client.rules
        self._list.blockSignals(True)
        self._list.clear()
        tables = rules.real_tables()
        for section in dict.fromkeys(table.section for table in tables.values()):
            heading = self._list.add(section, bold=True)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            heading.setForeground(colour("amber"))
            for id in [id for id, table in tables.items() if table.section == section]:
                item = self._list.add(words.dotted(rules.title(id), mark(rules, "tables", id)), table_badge(rules, id))
                item.setData(Qt.ItemDataRole.UserRole, id)
                if id == wanted or self._list.currentRow() < 0:
                    self._list.setCurrentItem(item)
        self._list.blockSignals(False)
