"""Picking sheets, seeing them as they will print, and saving or printing them."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QFileDialog, QProgressBar

from zcampaign import words
from zcampaign.errors import Refusal
from zcampaign.service import Changes
from zcampaign.service.printing import (
    Order,
    Pdf,
    PrintChoices,
    make_pdf,
    print_choices,
    save_each_gang,
    sheets_in,
)
from zcampaign.writing import write_file
from zcampaign_ui.desktop import settings
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.page import Heading, page
from zcampaign_ui.desktop.gazette.sharing import confirm_sharing
from zcampaign_ui.desktop.jobs import JobRunner
from zcampaign_ui.desktop.printing.picker import Picker
from zcampaign_ui.desktop.printing.preview import Preview
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import file_to_save
from zcampaign_ui.desktop.widgets.layout import box, column, row
from zcampaign_ui.desktop.widgets.style_sheets import styled
from zcampaign_ui.desktop.widgets.text import Line, Text

_PREVIEWING = "Making the preview"
_SENDING = "Sending to the printer"
_NO_PRINTER = "No printer is set up on this computer. Add one in the system’s settings, or use Save PDF."
_FOLDER = "pdf folder"


class PrintScreen(Screen):
    grows_from = 700
    _choices: PrintChoices  # read at each refresh

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._pdf: Pdf | None = None  # of what is picked now, once it has been made
        self._previewed: Order | None = None
        self._jobs = JobRunner(client, self)
        self._jobs.progressed.connect(self._show_progress)
        self._jobs.refused.connect(self._refuse)
        client.closing.connect(self._jobs.stop)

        self._each = Button("One PDF per gang…", partial(self._checked, self._save_each), icon="file-multiple")
        self._print = Button("Print…", partial(self._checked, self._send_to_printer), icon="printer")
        self._save = Button("Save PDF…", partial(self._checked, self._save_one), "primary", icon="content-save")
        self._heading = Heading("Print", self._each, self._print, self._save)
        self._picker = Picker(self._order_changed)
        self._preview = Preview()
        self._messages = Text(tone="bad")
        self._doing, self._bar = Line().whole(), styled(QProgressBar())
        self._bar.setAccessibleName("Progress")
        self._stop = Button("Cancel", self._cancel, small=True)
        self._progress = box(row(self._doing, (self._bar, 1), self._stop))
        right = column((self._preview, 1), self._messages, self._progress, gap=6)
        self.setLayout(page(self._heading, (row(self._picker, (right, 1), gap=12), 1)))
        self._messages.hide()
        self._progress.hide()

    @property
    def busy(self) -> bool:
        return self._jobs.busy

    def choose(self, sheets: Sequence[str] | None, gang_ids: Sequence[int] | None, day: int | None = None) -> None:
        """None stands for the club pack, and for every gang. The day is the gazette's."""
        self._picker.choose(sheets, gang_ids, day)

    def refresh(self, changes: Changes) -> None:
        self._choices = self.client.read(print_choices)
        self._picker.present(self._choices)

    def showEvent(self, event: QShowEvent) -> None:
        if not self._pdf:
            self._order_changed()

    def hideEvent(self, event: QHideEvent) -> None:
        self._picker.hide_secrets()
        self._jobs.cancel(_PREVIEWING)
        self._jobs.let_go()
        if not event.spontaneous():
            # Closed here, or the garbage collector might close the PDF on the other thread.
            self._pdf = None
            self._show_nothing("")

    def _order_changed(self) -> None:
        order, self._pdf = self._picker.order, None
        self._jobs.cancel(_PREVIEWING)
        if self._previewed and any(sheet.secret for sheet in sheets_in(self._previewed)):
            self._show_nothing("")  # at once, and not when the next preview is ready
        why_not = self._choices.why_not(order)
        self._save.unless(why_not)
        self._print.unless(why_not)
        self._each.unless(self._choices.why_not_for_each_gang(order))
        if why_not:
            self._show_nothing(why_not)
        elif self.isVisible():
            self._make(_PREVIEWING, order, lambda pdf: self._show_pdf(order, pdf))

    def _make(self, doing: str, order: Order, then: Callable[[Pdf], object]) -> None:
        self._jobs.start(doing, self._jobs.aside(lambda service, progress: make_pdf(service, order, progress)), then)

    def _show_pdf(self, order: Order, pdf: Pdf) -> None:
        self._preview.present(pdf)
        if not self._previewed or (order.sheets, order.gang_ids) != (self._previewed.sheets, self._previewed.gang_ids):
            self._preview.pages.go_to(0)
        self._pdf, self._previewed = pdf, order
        self._heading.say("Print", words.dotted(self._choices.title(order), words.counted(pdf.pages, "page")))
        self._say(pdf.messages)

    def _show_nothing(self, why: str) -> None:
        self._previewed = None
        self._preview.present(None, why)
        self._heading.say("Print")
        self._say([])

    def _say(self, messages: list[str]) -> None:
        self._messages.say(" ".join(messages))
        self._messages.setVisible(bool(messages))

    def _show_progress(self, doing: str, done: float) -> None:
        self._doing.say(doing)
        self._bar.setValue(round(100 * done))
        self._stop.unless("The printer has the job now. Cancel it in the printer’s queue." if doing == _SENDING else "")
        self._progress.setVisible(bool(doing))

    def _cancel(self) -> None:
        self._jobs.cancel()
        self.client.said.emit("Cancelled.", "plain")
        if not self._pdf:
            self._show_nothing("The preview was cancelled. You can still save or print, or pick fewer sheets.")

    def _refuse(self, message: str) -> None:
        self.client.said.emit(message, "bad")
        if not self._pdf and not self.busy:
            self._show_nothing(message)

    def _checked(self, then: Callable[[], object]) -> None:
        """A sheet that is meant to be passed on waits until the organiser has seen what it holds."""
        if any(sheet.leaves_the_club for sheet in sheets_in(self._picker.order)):
            confirm_sharing(self, self.client, then)
        else:
            then()

    def _with_pdf(self, then: Callable[[Pdf], object]) -> None:
        """Uses the preview's PDF if that is ready, and otherwise makes one."""
        if self._pdf:
            then(self._pdf)
        else:
            self._make("Making the PDF", self._picker.order, then)

    def _folder(self) -> Path:
        last = settings.get(_FOLDER)
        return Path(last) if last and Path(last).is_dir() else self.client.service.path.parent

    def _file_name(self) -> str:
        return self._choices.file_name(self._picker.order)

    def _ask_for_file(self) -> Path | None:
        return file_to_save(self, "Save as PDF", "PDF (*.pdf)", self._folder() / f"{self._file_name()}.pdf")

    def _save_one(self) -> None:
        if path := self._ask_for_file():
            self._with_pdf(lambda pdf: self._write(path, lambda: pdf))

    def _write(self, path: Path, make: Callable[[], Pdf]) -> None:
        try:
            pdf = make()
            write_file(path, pdf.data)
        except Refusal as refusal:
            self.client.said.emit(str(refusal), "bad")
        else:
            self._saved({path: pdf})

    def _save_each(self) -> None:
        order = self._picker.order
        if folder := QFileDialog.getExistingDirectory(self, "Save a PDF for each gang in", str(self._folder())):
            steps = self._jobs.aside(lambda service, progress: save_each_gang(service, Path(folder), order, progress))
            self._jobs.start("Saving a PDF for each gang", steps, self._saved)

    def _saved(self, pdfs: dict[Path, Pdf]) -> None:
        first = next(iter(pdfs))
        settings.put(_FOLDER, str(first.parent))
        self.client.said.emit(
            f"Saved {first}" if len(pdfs) == 1 else f"Saved {len(pdfs)} PDFs in {first.parent}", "plain"
        )
        if messages := [message for pdf in pdfs.values() for message in pdf.messages]:
            self._say(list(dict.fromkeys(messages)))

    def _send_to_printer(self) -> None:
        from zcampaign_ui.desktop.printing import printer  # Qt's printing looks for printers as it loads

        title, paper = self._file_name(), self._picker.order.paper

        def sent(pages: int) -> None:
            self.client.said.emit(f"Sent {words.counted(pages, 'page')} to the printer.", "plain")

        def ask(pdf: Pdf) -> None:
            # Without a printer, Linux's dialog can still print to a file. Windows' and macOS's do not open.
            if not printer.any_printer():
                self.client.said.emit(_NO_PRINTER, "bad")
            chosen = printer.ask_for_printer(self, title, paper or "a4", pdf.pages)
            if chosen is None:
                return
            if name := chosen.outputFileName():
                if path := self._ask_for_file() if name == printer.UNNAMED_FILE else Path(name):
                    self._write(path, partial(printer.excerpt, chosen, pdf))
            else:
                self._jobs.start(
                    "Preparing the pages",
                    printer.prepare(chosen, pdf),
                    lambda pages: self._jobs.start(_SENDING, printer.send(chosen, pages), sent),
                )

        self._with_pdf(ask)
