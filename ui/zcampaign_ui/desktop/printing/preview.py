"""The preview of the real PDF, under its buttons for paging and zoom."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.service.printing import Pdf
from zcampaign_ui.desktop.printing.pages import ZOOMS, Pages
from zcampaign_ui.desktop.printing.pictures import Pictures
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import STRETCH, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        pages = self.pages = Pages()
        self._bookmarks: list[tuple[int, int, str]] = []
        self._where, self._zoom = Line(tone="muted").whole(), Line(tone="muted").whole().right()
        self._zoom.setFixedWidth(px(44))
        self._previous = Button("‹", lambda: pages.turn(-1), small=True).named("Previous page").repeating()
        self._next = Button("›", lambda: pages.turn(1), small=True).named("Next page").repeating()
        self._jump = Button("Go to", small=True).opening(self._fill_bookmarks)
        self._out = Button("−", lambda: pages.zoom_by(-1), small=True).named("Zoom out").repeating()
        self._in = Button("+", lambda: pages.zoom_by(1), small=True).named("Zoom in").repeating()
        self._fit = Button("Whole page", lambda: pages.zoom_by(0), small=True)
        for button in (self._previous, self._next, self._out, self._in):
            button.setFixedWidth(px(32))
        tools = row(
            self._previous,
            self._next,
            self._jump,
            self._where,
            STRETCH,
            self._zoom,
            self._out,
            self._in,
            self._fit,
            gap=6,
        )
        self.setLayout(column(tools, (pages, 1), gap=6))
        pages.moved.connect(self._show_place)

    def present(self, pdf: Pdf | None, message: str = "") -> None:
        pictures = Pictures(pdf.data) if pdf else None
        self._bookmarks = pictures.bookmarks if pictures else []
        self.pages.present(pictures, message)

    def _fill_bookmarks(self, menu: Menu) -> None:
        for page, depth, title in self._bookmarks:
            menu.item(f"{'– ' * depth}{title[:60]}", partial(self.pages.go_to, page))

    def _show_place(self) -> None:
        pages, seen = self.pages, self.pages.in_sight()
        empty = "" if seen else "There is no page to show."
        first, last = min(seen, default=0) + 1, max(seen, default=0) + 1
        numbers = f"Page {first}" if first == last else f"Pages {first}–{last}"
        self._where.say("" if empty else f"{numbers} of {pages.count}")
        self._zoom.say("" if empty else f"{pages.zoom:.0%}")
        self._previous.unless(empty or ("This is the first page." if first == 1 else ""))
        self._next.unless(empty or ("This is the last page." if last == pages.count else ""))
        self._jump.unless(empty)
        self._out.unless(empty or ("The pages are as small as they go." if pages.zoom <= ZOOMS[0] else ""))
        self._in.unless(empty or ("The pages are as large as they go." if pages.zoom >= ZOOMS[-1] else ""))
        self._fit.lit(pages.fitted).unless(empty)
