"""Picking the file to import or to export to, and seeing the work through."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.exchange.exporting import save_export
from zcampaign.exchange.importing import add_gangs, headcount
from zcampaign.exchange.roster_reading import Roster, read_roster
from zcampaign.play.importing import NewGang
from zcampaign.play.runner import Outcome
from zcampaign.writing import safe_name
from zcampaign_ui.campaign_files import usual_folder
from zcampaign_ui.desk import Desk
from zcampaign_ui.spreadsheets.errand import Errand
from zcampaign_ui.spreadsheets.preview import Preview
from zcampaign_ui.widgets.form import Form, file_to_open, file_to_save
from zcampaign_ui.widgets.layout import Card, column, row
from zcampaign_ui.widgets.text import Line, Text

_ROSTERS = "Spreadsheets (*.csv *.tsv *.txt *.xlsx);;All files (*)"
_EXPORTS = {
    ".csv": ("CSV", "The rosters, in the columns that import reads."),
    ".xlsx": ("Excel workbook", "Rosters, stores, vehicles and the ledger, a sheet each. It can be imported too."),
    ".json": ("JSON", "The gangs, journal and ledger, for other programs."),
}


def import_roster(parent: QWidget, desk: Desk) -> None:
    window, rules = parent.window(), desk.rules
    if not (path := file_to_open(window, "Import a roster", _ROSTERS, usual_folder())):
        return

    def preview(roster: Roster) -> None:
        Preview(window, desk, roster, lambda gangs: _add(window, desk, roster, gangs))

    errand = Errand(window, desk, f"Reading {path.name}", "Nothing was imported")
    errand.run(lambda _, progress: read_roster(path, rules, progress), preview)


def _add(window: QWidget, desk: Desk, roster: Roster, gangs: tuple[NewGang, ...]) -> None:
    outcomes: list[Outcome] = []

    def show() -> None:
        """Also after a Cancel that came too late to stop it."""
        if outcomes:
            desk.screen_wanted.emit("Gangs")  # first, so that it sees the newcomers arrive and turns to them
            desk.catch_up()  # the second thread has its own connection, so to the desk it is another program
            desk.said.emit(f"Imported from {roster.source}: {headcount(gangs)}", "plain")

    errand = Errand(window, desk, f"Importing {roster.source}", "Nothing was imported")
    errand.finished.connect(show)
    errand.run(lambda file, progress: outcomes.append(add_gangs(file, roster, gangs, progress)), lambda _: None)


def export(window: QWidget, desk: Desk) -> None:
    form = Form(window, "Export", 560)

    def way(suffix: str, kind: str, text: str) -> Card:
        button = form.button("Save…", partial(_export, window, desk, suffix)).named(f"Save as {kind}")
        button.unless("There are no gangs yet." if suffix == ".csv" and not desk.overview.active else "")
        return Card(row((column(Line(kind, "strong"), Text(text, tone="muted"), gap=2), 1), button, pad=12))

    foot = Text("An export is no backup. To hand the campaign on, use “Save a copy”.", "small", "muted")
    form.ask(*(way(suffix, *about) for suffix, about in _EXPORTS.items()), foot, buttons=[])


def _export(window: QWidget, desk: Desk, suffix: str) -> None:
    name = safe_name(f"{desk.overview.name}, day {desk.overview.day}")
    kinds = f"{_EXPORTS[suffix][0]} (*{suffix})"
    if path := file_to_save(window, "Export", kinds, usual_folder() / f"{name}{suffix}"):
        Errand(window, desk, f"Exporting {path.name}", "Nothing was exported").run(
            lambda file, progress: save_export(file, path, progress),
            lambda _: desk.said.emit(f"Exported to {path}", "plain"),
        )
