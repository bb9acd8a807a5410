"""The ways to get a roster: pick a file, paste a table, or hand out a blank one."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.settings import usual_folder
from zcampaign_ui.desktop.widgets.form import file_to_open, tell
from zcampaign_ui.desktop.widgets.menu import Callback

_ROSTERS = "Spreadsheets (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods);;All files (*)"


def other_ways(parent: QWidget, client: Client) -> list[tuple[str, Callback]]:
    """Besides importing a file."""
    return [
        ("Paste a roster", partial(paste_roster, parent, client)),
        ("Save a blank roster…", partial(save_blank_roster, parent, client)),
    ]


def import_roster(parent: QWidget, client: Client) -> None:
    if path := file_to_open(parent.window(), "Import a roster", _ROSTERS, usual_folder()):
        import_given(parent.window(), client, [path], "")


def paste_roster(parent: QWidget, client: Client) -> None:
    import_given(parent.window(), client, *contents(QGuiApplication.clipboard().mimeData()))


def save_blank_roster(parent: QWidget, client: Client) -> None:
    from zcampaign_ui.desktop.spreadsheets.exporting import offer_blank_roster

    offer_blank_roster(parent.window(), client)


def contents(data: QMimeData | None) -> tuple[list[Path], str]:
    """The files and the text of what was copied or dropped."""
    if data is None:
        return [], ""
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()], data.text()


def import_given(window: QWidget, client: Client, paths: list[Path], text: str) -> None:
    from zcampaign_ui.desktop.spreadsheets.importing import start_import  # the readers are slow to load

    if len(paths) > 1:
        tell(window, "One file at a time", f"That was {len(paths)} files. Each roster has a preview of its own.")
    elif paths:
        start_import(window, client, paths[0])
    elif text.strip():
        start_import(window, client, text)
    else:
        advice = "Copy a roster from a spreadsheet, a forum or a chat, with its headings, and try again."
        tell(window, "There is nothing to paste", advice)
