"""A day's report, previewed before it is copied."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication, QTextDocument
from PySide6.QtWidgets import QWidget

from zcampaign.errors import Refusal
from zcampaign.reports.journal.day_report import day_report, last_day_told
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.inputs import Chooser, note_edit
from zcampaign_ui.desktop.widgets.layout import row
from zcampaign_ui.desktop.widgets.text import Text


def show_report(parent: QWidget, client: Client, day: int | None = None) -> None:
    """With no day named, it is the last on which a game was finished."""

    def show() -> None:
        day = days.value()
        if day not in untouched:
            untouched[day] = client.read(day_report, day)
        preview.setPlainText(edited.get(day, untouched[day]))

    def keep_words() -> None:
        day = days.value()
        edited[day] = preview.toPlainText()
        # As the field gives it back, with plain spaces for no-break ones.
        if edited[day] == QTextDocument(untouched[day]).toPlainText():
            del edited[day]

    def copy() -> None:
        QGuiApplication.clipboard().setText(preview.toPlainText())
        client.said.emit(f"The report of day {days.value()} is copied. Paste it into the club’s chat.", "plain")
        edited.pop(copied := days.value(), None)
        if edited:
            days.offer(every, max(edited))
            show()
            raise Refusal(f"Day {copied} is copied. The words that you added to day {days.value()} are not.")

    untouched: dict[int, str] = {}
    edited: dict[int, str] = {}  # each day keeps its own words until it is copied
    form = Form(parent, "The day’s report", 620)
    every = [(each, f"Day {each}") for each in range(client.overview.day, 0, -1)]
    days = Chooser("Day of the report", every, day or client.read(last_day_told), show)
    preview = note_edit("Report", height=280)
    about = Text("It holds no secret. Add words of your own before copying, if you like.", tone="muted")
    show()
    preview.textChanged.connect(keep_words)
    form.protect(lambda: edited)
    button = form.button("Copy", copy, primary=True)
    form.ask(row(days, (about, 1), gap=12), preview, buttons=[button])
    button.setFocus()


def report_button(client: Client, day: Callable[[], int | None]) -> Button:
    button: Button = Button("Copy the day’s report", lambda: show_report(button, client, day()), icon="content-copy")
    return button
