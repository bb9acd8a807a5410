"""Making, opening and copying campaign files from the window."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QProgressDialog

from zcampaign.campaign.storage.diagnosis import blaming_damage
from zcampaign.errors import Refusal
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.writing import SUFFIX, free_path, safe_name
from zcampaign_ui.desktop import settings
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form, field, file_to_open, file_to_save, tell
from zcampaign_ui.desktop.widgets.inputs import Chooser, line_edit
from zcampaign_ui.desktop.widgets.layout import row
from zcampaign_ui.desktop.widgets.styling import styled
from zcampaign_ui.desktop.widgets.text import Text
from zcampaign_ui.desktop.workspace import Workspace

if TYPE_CHECKING:
    from zcampaign_ui.desktop.window import Window

KINDS = f"Campaigns (*{SUFFIX})"
_SAMPLE_DAYS = 12


def usual_folder() -> Path:
    """Where the last campaign was, if anything can be saved there, or else the user's documents."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = [*(path.parent for path in settings.recent()), Path(documents)]
    return next((folder for folder in folders if folder.is_dir() and os.access(folder, os.W_OK)), Path.home())


def new(window: "Window") -> None:
    from zcampaign.play.upkeep.days import new_campaign

    form = Form(window, "New campaign", 520)
    name, folder = line_edit("Name", hint="Route 66"), line_edit("Folder", str(usual_folder()))
    shortage = Chooser("Going without", [(False, "Only mark it"), (True, "Play Hard times")])

    def change_folder() -> None:
        folder.setText(QFileDialog.getExistingDirectory(form, "Keep the campaign in", folder.text()) or folder.text())

    def create() -> None:
        path = free_path(Path(folder.text()).expanduser(), safe_name(name.text()))
        new_campaign(path, name.text(), hard_times=shortage.value())
        window.open_campaign(path)

    hard_times = survival_rules().pack.switches["hard-times"].text
    form.ask(
        field("Name", name),
        field("When a gang goes without food or fuel", shortage),
        Text(f"The rules set no penalty. Hard times is this app’s own house rule: {hard_times}", "small", "muted"),
        field("Keep it in", row(folder, Button("Change…", change_folder))),
        Text("A campaign is one file, and everything is saved as it happens.", "small", "muted"),
        buttons=[form.button("Create", create, primary=True)],
    )
    name.setFocus()


def browse(window: "Window") -> None:
    if path := file_to_open(window, "Open a campaign", KINDS, usual_folder()):
        open_path(window, path)


def open_path(window: "Window", path: Path) -> None:
    before = window.client
    try:
        with blaming_damage(path):
            window.open_campaign(path)
    except Refusal as refusal:
        from zcampaign_ui.desktop.files.restoring import offer_backups

        if window.client is not before:  # it was the first screen that met the damage
            half_made: Workspace
            for half_made in window.findChildren(Workspace):
                half_made.leave()
                half_made.deleteLater()
            window.show_welcome()
        offer_backups(window, path, "That campaign cannot be opened", str(refusal))
        return
    assert window.client
    try:
        window.client.file.check_writable()
    except Refusal as refusal:
        from zcampaign_ui.desktop.files.restoring import offer_a_copy

        offer_a_copy(window, path, str(refusal))


def try_sample(window: "Window") -> None:
    from zcampaign.autoplay.sample import make_sample

    progress = styled(QProgressDialog("Four gangs are playing twelve days…", "Cancel", 0, _SAMPLE_DAYS, window))
    progress.setWindowModality(Qt.WindowModality.WindowModal)
    progress.setMinimumDuration(0)

    def day_played(day: int) -> None:
        progress.setValue(day)
        QApplication.processEvents()
        if progress.wasCanceled():
            raise InterruptedError

    path = free_path(usual_folder(), "Sample campaign")
    try:
        make_sample(path, day_count=_SAMPLE_DAYS, on_day=day_played)
    except InterruptedError:
        return
    except Refusal as refusal:
        tell(window, "The sample cannot be made", str(refusal))
        return
    finally:
        progress.hide()
        progress.deleteLater()
    open_path(window, path)


def save_copy(window: "Window", *, then_open: bool = False) -> None:
    client = window.client
    assert client
    proposed = free_path(usual_folder(), f"{safe_name(client.overview.name)}, day {client.overview.day}")
    if not (path := file_to_save(window, "Save a copy", KINDS, proposed)):
        return
    try:
        client.file.save_copy(path)
    except Refusal as refusal:
        client.said.emit(str(refusal), "bad")
        return
    client.said.emit(f"A copy, house rules and photos included, is saved as {path}", "plain")
    if then_open:
        open_path(window, path)
