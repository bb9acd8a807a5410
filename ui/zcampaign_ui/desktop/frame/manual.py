"""The manual: the project's docs, shown offline."""

import re
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, QUrl
from PySide6.QtGui import QTextBlock, QTextCharFormat, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from zcampaign.rulebook.files.loading import DATA
from zcampaign_ui.desktop.theme import colour, px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.inputs import SideList, line_edit
from zcampaign_ui.desktop.widgets.layout import column, row
from zcampaign_ui.desktop.widgets.menu import key_action
from zcampaign_ui.desktop.widgets.style_sheets import styled

FIRST_PAGE = "running-a-night.md"
_FOR_DEVELOPERS = ("architecture.md", "formats.md", "speed.md")  # listed last
_LINK_OUT_OF_THE_MANUAL = re.compile(r"\[([^\]]*)\]\((?:\.\./|https?:)[^)]*\)")


def folder() -> Path:
    """A wheel and the app carry a copy of docs/ among the data. A checkout has the original."""
    return DATA / "manual" if (DATA / "manual").is_dir() else DATA.parents[1] / "docs"


def show_manual(parent: QWidget, place: str = FIRST_PAGE) -> None:
    """`place` is a link as the pages write them, such as printing.md#photos."""
    window = parent.window()
    manual = next((each for each in window.children() if isinstance(each, Manual) and each.isVisible()), None)
    manual = manual or Manual(window)
    manual.show()
    manual.activateWindow()
    manual.go(place)


class Manual(QDialog):
    """It is not modal, so that it can stay open beside the game."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Manual")
        paths = sorted(
            folder().glob("*.md"), key=lambda path: (path.name != FIRST_PAGE, path.name in _FOR_DEVELOPERS, path)
        )
        self._pages = {path.name: path.read_text(encoding="utf-8") for path in paths}
        self._page = FIRST_PAGE
        self._trail: list[str] = []
        self._list = SideList("Pages", lambda: self.go(list(self._pages)[self._list.currentRow()]))
        self._list.addItems([text.partition("\n")[0].removeprefix("# ") for text in self._pages.values()])
        self._text = styled(QTextBrowser())
        self._text.setAccessibleName("Page")
        self._text.setOpenLinks(False)
        self._text.anchorClicked.connect(self._follow)
        self._back = Button("Back", self._go_back, icon="arrow-left", small=True)
        self._search = line_edit("Find on this page", hint="Find on this page")
        self._search.returnPressed.connect(self._find)
        key_action(self, "Find", self._search.setFocus, "Ctrl+F")
        tools = row(self._back, (self._search, 1), Button("Close", self.reject, small=True))
        self.setLayout(row(self._list, (column(tools, (self._text, 1)), 1), gap=10, pad=12))
        self.resize(min(px(1100), window.width() - 60), window.height() - 40)

    def go(self, place: str) -> None:
        page, _, heading = place.partition("#")
        self._page = page or self._page
        self._trail.append(f"{self._page}#{heading}")
        self._back.unless("" if len(self._trail) > 1 else "This is the page that the manual opened at.")
        with QSignalBlocker(self._list):
            self._list.setCurrentRow(list(self._pages).index(self._page))
        document = self._text.document()
        self._text.setMarkdown(_LINK_OUT_OF_THE_MANUAL.sub(r"\1", self._pages[self._page]))
        _style(document)
        for block in _blocks(document):
            if block.blockFormat().headingLevel() and anchor(block.text()) == heading:
                self._text.setTextCursor(QTextCursor(block))
        self._text.scrollToAnchor(heading)
        if not self._list.hasFocus():
            self._text.setFocus()

    def _follow(self, link: QUrl) -> None:
        self.go(link.toString())

    def _go_back(self) -> None:
        self._trail.pop()
        self.go(self._trail.pop())

    def _find(self) -> None:
        if not self._text.find(self._search.text()):
            self._text.moveCursor(QTextCursor.MoveOperation.Start)
            self._text.find(self._search.text())


def anchor(heading: str) -> str:
    """As GitHub makes one."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    return map(document.findBlockByNumber, range(document.blockCount()))


def _style(document: QTextDocument) -> None:
    """Qt's Markdown takes no style sheet, and gives headings no anchors."""
    document.setDocumentMargin(px(16))
    for block in _blocks(document):
        cursor, spacing = QTextCursor(block), block.blockFormat()
        if not (cursor.currentTable() or spacing.nonBreakableLines()):
            spacing.setTopMargin(px(18 if spacing.headingLevel() else 8))
            spacing.setBottomMargin(px(8))
            cursor.setBlockFormat(spacing)
        if spacing.headingLevel():
            letters = QTextCharFormat()
            letters.setForeground(colour("amber"))
            letters.setAnchor(True)
            letters.setAnchorNames([anchor(block.text())])
            cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(letters)
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            ruling = table.format()
            ruling.setCellPadding(px(5))
            ruling.setCellSpacing(0)
            ruling.setBorder(0.5)
            ruling.setBorderStyle(ruling.BorderStyle.BorderStyle_Solid)
            ruling.setBorderCollapse(False)
            ruling.setBorderBrush(colour("line"))
            table.setFormat(ruling)
