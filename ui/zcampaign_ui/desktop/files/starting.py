"""Starting a new campaign, or a sample one."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QProgressDialog

from zcampaign.errors import Refusal
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.service.files import new_campaign
from zcampaign.writing import free_path, safe_name
from zcampaign_ui.desktop.campaign_window import CampaignWindow
from zcampaign_ui.desktop.files.opening import open_path
from zcampaign_ui.desktop.settings import usual_folder
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form, field, tell
from zcampaign_ui.desktop.widgets.inputs import Chooser, line_edit
from zcampaign_ui.desktop.widgets.layout import row
from zcampaign_ui.desktop.widgets.style_sheets import styled
from zcampaign_ui.desktop.widgets.text import Text

_SAMPLE_DAYS = 12


def new(window: CampaignWindow) -> None:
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


def try_sample(window: CampaignWindow) -> None:
    from zcampaign.autoplay.sample import make_sample  # it imports every rule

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
