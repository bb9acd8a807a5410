"""The grid in which a sheet is shown, each cell painted as what it was taken for."""

from collections import defaultdict
from itertools import islice

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from zcampaign.service.spreadsheets import Area, Place, Sheet, SheetReading
from zcampaign_ui.desktop.spreadsheets.marks import SIGN_WIDTH, paint_sign, tint
from zcampaign_ui.desktop.spreadsheets.sheet_model import Index, SheetModel
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.scaling import scaled, scaled_font
from zcampaign_ui.desktop.widgets.style_sheets import style_bars
from zcampaign_ui.desktop.widgets.text import fitted

_NARROWEST, _WIDEST, _ROW_HEIGHT = 36, 220, 28
_MEASURED = 2000  # cells, to set the columns' widths by


class SheetView(QTableView):
    moved = Signal()  # to another cell

    def __init__(self) -> None:
        super().__init__()
        self.cells = SheetModel(self)
        self._widths: list[int] = []  # that the columns need
        self._outlined: Area | None = None
        self.setModel(self.cells)
        self.setItemDelegate(_CellPainter(self))
        self.setAccessibleName("Sheet")
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setStyleSheet(_style_sheet())
        style_bars(self)
        rows, columns = self.verticalHeader(), self.horizontalHeader()
        rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        rows.setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        columns.setTextElideMode(Qt.TextElideMode.ElideRight)
        for header in (rows, columns):
            header.setHighlightSections(False)
        rows.sectionClicked.connect(lambda row: self._go(row, max(0, self.currentIndex().column())))
        columns.sectionClicked.connect(lambda column: self._go(max(0, self.currentIndex().row()), column))
        self.selectionModel().currentChanged.connect(self.moved)
        self._size_headers()

    def rescale(self) -> None:
        self._size_headers()
        self._fit_columns()

    def present(self, sheet: Sheet, reading: SheetReading) -> None:
        """Another reading of the same sheet leaves the scrolling and the current cell alone."""
        is_new = sheet is not self.cells.sheet
        if is_new:
            self.cells.set_sheet(sheet)
        self.cells.set_reading(reading)
        if is_new:
            self.clearSpans()
            for span in self.cells.spans():
                self.setSpan(*span)
            self._fit_columns()

    def place(self) -> Place | None:
        index = self.currentIndex()
        return self.cells.place(index) if index.isValid() else None

    def go_to(self, place: Place) -> None:
        index = self.cells.index_of(place)
        self.setCurrentIndex(index)
        self.scrollTo(index)

    def outline(self, area: Area | None) -> None:
        if area != self._outlined:
            self._outlined = area
            self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if area := self._outlined:
            corners = (area.top, area.left), (area.bottom, area.right)
            first, last = (self.visualRect(self.cells.index_of(corner)) for corner in corners)
            with QPainter(self.viewport()) as painter:
                painter.setPen(QPen(colour("muted"), 1))
                painter.drawRect(first.united(last).adjusted(0, 0, -1, -1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._spread_columns()

    def _size_headers(self) -> None:
        self.verticalHeader().setDefaultSectionSize(scaled(self, _ROW_HEIGHT))
        for header in (self.verticalHeader(), self.horizontalHeader()):
            header.setFont(scaled_font(self, "small"))

    def _go(self, row: int, column: int) -> None:
        self.setCurrentIndex(self.cells.index(row, column))

    def _fit_columns(self) -> None:
        widths: dict[int, int] = defaultdict(int)
        for place in islice(self.cells.sheet.cells, _MEASURED):
            index = self.cells.index_of(place)
            if self.columnSpan(index.row(), index.column()) == 1:
                width = fitted(self.cells.text(place), _font(self, place))[1] + scaled(self, SIGN_WIDTH + 12)
                widths[index.column()] = max(widths[index.column()], width)
        self._widths = [
            min(max(widths[at], px(_NARROWEST), self.horizontalHeader().sectionSizeHint(at)), scaled(self, _WIDEST))
            for at in range(self.cells.columnCount())
        ]
        self._spread_columns()

    def _spread_columns(self) -> None:
        """A narrow sheet takes up the room that there is."""
        factor = max(1, self.viewport().width() / max(1, sum(self._widths)))
        for at, width in enumerate(self._widths):
            self.setColumnWidth(at, int(width * factor))


class _CellPainter(QStyledItemDelegate):
    def __init__(self, view: SheetView) -> None:
        super().__init__(view)
        self._view, self._cells = view, view.cells

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        place, room = self._cells.place(index), QRectF(option.rect)  # type: ignore[attr-defined]
        painter.save()
        painter.fillRect(room, colour("card"))  # over the colour that Qt gives a selection
        if mark := self._cells.mark(place):
            painter.fillRect(room, tint(mark.kind))
            paint_sign(
                painter, QRectF(room.left() + 1, room.top(), scaled(self._view, SIGN_WIDTH), room.height()), mark.kind
            )
            inside, font = room.adjusted(scaled(self._view, SIGN_WIDTH + 2), 0, -px(4), 0), _font(self._view, place)
            text, _ = fitted(self._cells.text(place), font, int(inside.width()))
            painter.setFont(font)
            painter.setPen(colour("muted" if mark.kind == "left out" else "plain"))
            painter.drawText(inside, Qt.AlignmentFlag.AlignVCenter, text)
        if index == self._view.currentIndex():
            painter.setPen(QPen(colour("plain" if self._view.hasFocus() else "accent"), 2))
            painter.drawRect(room.adjusted(1, 1, -1, -1))
        painter.restore()


def _font(view: SheetView, place: Place) -> QFont:
    cells = view.cells
    mark = cells.mark(place)
    font = QFont(scaled_font(view, "strong" if mark and mark.kind == "heading" else "body", 0.93))
    font.setItalic(cells.is_hidden(place))
    font.setStrikeOut(place in cells.sheet.struck)
    return font


def _style_sheet() -> str:
    card, line, muted = (colour(role).name() for role in ("card", "line", "muted"))
    return f"""
    QTableView {{ background: {card}; gridline-color: {line}; border: none; outline: 0; }}
    QAbstractScrollArea::corner {{ background: {card}; border: none; }}
    QHeaderView {{ background: {card}; }}
    QHeaderView::section, QTableCornerButton::section {{
        background: {card}; color: {muted}; padding: 3px 6px;
        border: none; border-right: 1px solid {line}; border-bottom: 1px solid {line};
    }}
    """
