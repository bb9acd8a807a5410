"""Every table, with its odds, to be read and rolled."""

from fractions import Fraction

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from zcampaign import words
from zcampaign.campaign.recording import Touched
from zcampaign.campaign.state import State
from zcampaign.play import house_rules
from zcampaign.reports.journal import latest_lines
from zcampaign.reports.rules import RowView, TableView, means, table_view
from zcampaign_ui import theme
from zcampaign_ui.desk import Desk
from zcampaign_ui.screens.base import Screen
from zcampaign_ui.theme import colour, px
from zcampaign_ui.widgets.button import Button
from zcampaign_ui.widgets.inputs import Number
from zcampaign_ui.widgets.layout import STRETCH, Card, box, column, row, scrolling
from zcampaign_ui.widgets.showing import Slot
from zcampaign_ui.widgets.text import Line, Text, caption


class OddsBar(QWidget):
    def __init__(self, chance: Fraction) -> None:
        super().__init__()
        self._chance = chance
        self.setFixedSize(px(170), px(20))
        self.setAccessibleName(words.percent(chance))

    def paintEvent(self, event: QPaintEvent) -> None:
        track = QRectF(px(48), self.height() / 2 - 4, self.width() - px(48), 8)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colour("muted"))
            place = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(QRectF(0, 0, px(40), self.height()), int(place), words.percent(self._chance))
            painter.setPen(Qt.PenStyle.NoPen)
            for role, share in (("hover", 1), ("accent", float(self._chance))):
                painter.setBrush(colour(role))
                painter.drawRoundedRect(QRectF(track.x(), track.y(), track.width() * share, track.height()), 4, 4)


def row_line(line: RowView) -> QWidget:
    on = Line(line.on, "name")
    on.setFixedWidth(px(54))
    text = column(Text(line.text), Text(line.detail, "small", "muted") if line.detail else None, gap=0)
    mark = Line("house rule", "small", "good").whole() if line.house_ruled else None
    return box(row(on, (text, 1), mark, OddsBar(line.chance), pad=3))


class TablesPage(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._listed: object = None
        self._list = QListWidget()
        self._list.setAccessibleName("Tables")
        self._list.setFixedWidth(px(236))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.currentRowChanged.connect(lambda: self.reread())
        self._title = Line(style="title", zoom=0.9).filling()
        self._modifier = Number("Modifier", 0, 99, -99, changed=lambda _: self.reread())
        self._roll = Button("Roll", self._roll_it, "primary")
        self._result, self._dice = Text(style="name", tone="ink"), Text(style="small", tone="ink")
        self._banner = Card(column(self._result, self._dice, gap=1, pad=10)).dress("accent", "accent")
        self._rows: Slot[tuple[TableView, str]] = Slot(self._make_rows)
        head = row((self._title, 1), caption("Modifier").whole(), self._modifier, self._roll)
        card = Card(column(head, self._banner, (scrolling(column(self._rows, STRETCH)), 1), pad=14))
        self.setLayout(row(self._list, (card, 1), gap=10))

    def refresh(self, state: State, touched: Touched) -> None:
        rules = state.rules
        if self._listed is not rules:
            self._listed = rules
            self._fill_list()
        view = table_view(rules, self._table(), self._modifier.value())
        self._title.say(view.title)
        self._roll.say(f"Roll {view.die}")
        self._roll.updateGeometry()
        self._rows.present((view, means(rules, view.id, self._modifier.value())))
        rolled = [line for line in latest_lines(state, 1) if line.text.startswith(view.title) and line.dice]
        self._banner.setVisible(bool(rolled))
        for line in rolled:
            self._result.say(line.text)
            self._dice.say(line.dice)

    def _table(self) -> str:
        return str(self._list.currentItem().data(Qt.ItemDataRole.UserRole))

    def _roll_it(self) -> None:
        self.desk.run(house_rules.roll_on_table, self._table(), self._modifier.value())

    def _fill_list(self) -> None:
        rules = self.desk.rules
        wanted = self._table() if self._list.count() else ""
        self._list.blockSignals(True)
        self._list.clear()
        for section in dict.fromkeys(table.section for table in rules.tables.values()):
            heading = QListWidgetItem(section, self._list)
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            heading.setFont(theme.font("caption"))
            heading.setForeground(colour("muted"))
            for id in [id for id, table in rules.tables.items() if table.section == section]:
                item = QListWidgetItem(rules.title(id), self._list)
                item.setData(Qt.ItemDataRole.UserRole, id)
                if id == wanted or self._list.currentRow() < 0:
                    self._list.setCurrentItem(item)
        self._list.blockSignals(False)

    def _make_rows(self, shown: tuple[TableView, str]) -> QWidget:
        view, mean = shown
        notes = [Text(text, tone="muted") for text in (view.note, mean and f"On average: {mean}") if text]
        return box(column(column(*map(row_line, view.rows), gap=2), *notes))
