"""The card that lists the enemy. It packs its rows closer as they grow in number, and scrolls only as a last resort."""

from math import ceil

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from zcampaign import words
from zcampaign.reports.table.enemy import ListLine, other_lines
from zcampaign.reports.table.zombie_packs import ZombiePackView, zombie_pack_views
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.table.enemy.rows import Hands, LineRow, PackRow
from zcampaign_ui.desktop.widgets.holders import discard
from zcampaign_ui.desktop.widgets.layout import Card, row, scrolling
from zcampaign_ui.desktop.widgets.scaling import inherit_scale, scaled
from zcampaign_ui.desktop.widgets.text import Line, caption

# Columns and the height of a row, roomiest first. Without buttons, more fit across.
_DENSITIES = ((1, 36), (1, 32), (1, 25), (2, 28), (2, 24), (3, 24), (3, 21))
_TV_DENSITIES = (*_DENSITIES[:5], (3, 28), (4, 26), (4, 22), (5, 20))
_HEAD, _PAD, _GAP = 22, 5, 4
_TV_PAGE_MS = 5000


class MoveList(Card):
    def __init__(self, client: Client, hands: Hands | None = None, button: QWidget | None = None) -> None:
        super().__init__()
        self._client, self._hands = client, hands
        self.packs: tuple[ZombiePackView, ...] = ()
        self.lines: tuple[ListLine, ...] = ()
        self.pack_rows: dict[int, PackRow] = {}
        self.line_rows: dict[str, LineRow] = {}
        self._folded = False
        self._total, self._body = Line(style="small", tone="muted").filling(), QWidget()
        self._area = scrolling(self._body)
        self._area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._area.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._head = QWidget(self)
        self._head.setLayout(row(caption("Move these now").whole(), (self._total, 1), button))
        self._area.setParent(self)
        self.setAccessibleName("Move these now")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        if not hands:
            timer = QTimer(self)
            timer.timeout.connect(self._turn_page)
            timer.start(_TV_PAGE_MS)

    @property
    def empty(self) -> bool:
        return not (self.packs or self.lines)

    def refresh(self, changes: Changes) -> bool:
        """Says whether it has changed. After a noise it reads nothing."""
        packs = self._client.read(zombie_pack_views) if changes.affect(zombie_pack_views) else self.packs
        lines = self._client.read(other_lines) if changes.affect(other_lines) else self.lines
        if (packs, lines) == (self.packs, self.lines):
            return False
        self.packs, self.lines = packs, lines
        zombies = words.counted(sum(pack.count for pack in packs), "zombie")
        self._total.say(f"{zombies} in {words.counted(len(packs), 'pack')}" if packs else "")
        self._present_rows()
        self.rescale()
        return True

    def fold(self, folded: bool) -> None:
        """Folded, it shows only its heading."""
        self._folded = folded
        self._area.setVisible(not folded)
        self.rescale()

    def show_row(self, row: QWidget) -> None:
        self._area.ensureWidgetVisible(row, 0, 0)

    def rescale(self) -> None:
        """It asks for no more height than its roomiest form needs, and gives way to the cards above it."""
        if self._hands:
            rows = 0 if self._folded else self._height(*_DENSITIES[0], self._inner_width(), brief=False)
            self.setMaximumHeight(scaled(self, _HEAD) + 2 * scaled(self, _PAD) + rows)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()

    def _turn_page(self) -> None:
        """Nobody can scroll the TV."""
        bar = self._area.verticalScrollBar()
        bar.setValue(0 if bar.value() == bar.maximum() else bar.value() + bar.pageStep() * 3 // 4)

    def _present_rows(self) -> None:
        packs, lines = {pack.id: pack for pack in self.packs}, {line.id: line for line in self.lines}
        for id in self.pack_rows.keys() - packs.keys():
            discard(self.pack_rows.pop(id))
        for name in self.line_rows.keys() - lines.keys():
            discard(self.line_rows.pop(name))
        for name, line in lines.items():
            if name not in self.line_rows:
                self.line_rows[name] = LineRow(line, self._hands)
                self._adopt(self.line_rows[name])
            elif self.line_rows[name].line != line:
                self.line_rows[name].present(line)
        for id, pack in packs.items():
            if id not in self.pack_rows:
                self.pack_rows[id] = PackRow(pack, self._hands)
                self._adopt(self.pack_rows[id])
            elif self.pack_rows[id].pack != pack:
                self.pack_rows[id].present(pack)

    def _adopt(self, row: QWidget) -> None:
        row.setParent(self._body)
        inherit_scale(row)
        row.show()

    def _inner_width(self) -> int:
        return self.width() - 2 * scaled(self, _PAD)

    def _height(self, columns: int, row_height: int, width: int, *, brief: bool) -> int:
        lines = sum(row.height_for(width, brief=brief) for row in self.line_rows.values())
        return lines + ceil(len(self.packs) / columns) * scaled(self, row_height)

    def _arrange(self) -> None:
        pad, head, width = scaled(self, _PAD), scaled(self, _HEAD), self._inner_width()
        room = max(0, self.height() - head - 2 * pad)
        self._head.setVisible(self.height() >= head)
        self._head.setGeometry(2 * pad, pad - 1, width - pad, head)
        self._area.setGeometry(pad, pad + head, width, room)
        densities = _DENSITIES if self._hands else _TV_DENSITIES
        fitting = (each for each in densities if self._height(*each, width, brief=False) <= room)
        columns, height = next(fitting, densities[-1])
        brief = self._height(columns, height, width, brief=False) > room
        if self._height(columns, height, width, brief=brief) > room:
            width -= self._area.verticalScrollBar().sizeHint().width()
        self._body.setMinimumHeight(self._height(columns, height, width, brief=brief))
        top = 0
        for line in self.lines:
            line_row = self.line_rows[line.id]
            line_row.setGeometry(0, top, width, line_row.height_for(width, brief=brief))
            top += line_row.height()
        gap, height = scaled(self, _GAP), scaled(self, height)
        step = (width + gap) // columns
        for at, pack in enumerate(self.packs):
            down, across = divmod(at, columns)
            self.pack_rows[pack.id].setGeometry(across * step, top + down * height, step - gap, height)
