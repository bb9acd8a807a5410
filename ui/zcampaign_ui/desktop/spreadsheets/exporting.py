"""Saving the campaign as a spreadsheet, and a blank roster to hand to players."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.service.exports import save_blank_roster, save_export
from zcampaign.writing import safe_name
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.settings import usual_folder
from zcampaign_ui.desktop.spreadsheets.background_task import BackgroundTask
from zcampaign_ui.desktop.widgets.form import Form, file_to_save
from zcampaign_ui.desktop.widgets.layout import Card, column, row
from zcampaign_ui.desktop.widgets.text import Line, Text

_KINDS = {".csv": "CSV", ".xlsx": "Excel workbook", ".json": "JSON"}
_EXPORTS = {
    ".csv": "The rosters, in the columns that import reads.",
    ".xlsx": "Rosters, stores, vehicles and the ledger, a sheet each. It can be imported too.",
    ".json": "The gangs, journal and ledger, for other programs.",
}
_BLANKS = {".xlsx": "For Excel, LibreOffice, Numbers or Google Sheets.", ".csv": "Plain text, for any program."}


def export(window: QWidget, client: Client) -> None:
    form, save = Form(window, "Export", 560), partial(_export, window, client)
    why_not = {} if client.overview.active else {".csv": "There are no gangs yet."}
    cards = [_format_card(form, suffix, text, save, why_not.get(suffix, "")) for suffix, text in _EXPORTS.items()]
    foot = Text("An export is no backup. To hand the campaign on, use “Save a copy”.", "small", "muted")
    form.ask(*cards, foot, buttons=[])


def offer_blank_roster(window: QWidget, client: Client) -> None:
    form, save = Form(window, "Save a blank roster", 560), partial(_save_blank, window, client)
    foot = Text("Hand it to your players. When one comes back filled in, drop it on this window.", "small", "muted")
    form.ask(*(_format_card(form, suffix, text, save) for suffix, text in _BLANKS.items()), foot, buttons=[])


def _format_card(form: Form, suffix: str, text: str, save: Callable[[str], object], why_not: str = "") -> Card:
    kind = _KINDS[suffix]
    button = form.button("Save…", partial(save, suffix)).named(f"Save as {kind}").unless(why_not)
    return Card(row((column(Line(kind, "strong"), Text(text, tone="muted"), gap=2), 1), button, pad=12))


def _export(window: QWidget, client: Client, suffix: str) -> None:
    name = safe_name(f"{client.overview.name}, day {client.overview.day}")
    if path := file_to_save(window, "Export", _filter(suffix), usual_folder() / f"{name}{suffix}"):
        BackgroundTask(window, client, f"Exporting {path.name}", "Nothing was exported").run(
            lambda service, progress: save_export(service, path, progress),
            lambda _: client.said.emit(f"Exported to {path}", "plain"),
        )


def _save_blank(window: QWidget, client: Client, suffix: str) -> None:
    if path := file_to_save(window, "Save a blank roster", _filter(suffix), usual_folder() / f"Blank roster{suffix}"):
        save_blank_roster(client.service, path)
        client.said.emit(f"A blank roster is saved as {path}", "plain")


def _filter(suffix: str) -> str:
    return f"{_KINDS[suffix]} (*{suffix})"
