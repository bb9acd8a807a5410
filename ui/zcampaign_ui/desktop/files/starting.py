"""Starting a new campaign, or a sample one."""

from collections.abc import Callable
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
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row
from zcampaign_ui.desktop.widgets.style_sheets import styled
from zcampaign_ui.desktop.widgets.text import Text

_SAMPLE_DAYS = 12


def new(window: CampaignWindow) -> None:
    from zcampaign.service.seasons import new_season  # a launch with no season loads none of it
    from zcampaign_ui.desktop.files.season_picker import SeasonPicker

    form, season = Form(window, "New campaign", 940), SeasonPicker(survival_rules())
    name, folder = line_edit("Name", hint="Route 66"), line_edit("Folder", str(usual_folder()))
    shortage = Chooser("Going without", [(False, "Only mark it"), (True, "Play Hard times")])

    def change_folder() -> None:
        folder.setText(QFileDialog.getExistingDirectory(form, "Keep the campaign in", folder.text()) or folder.text())

    def create(make: Callable[..., None], **choices: object) -> None:
        path = free_path(Path(folder.text()).expanduser(), safe_name(name.text()))
        make(path, name.text(), **choices)
        window.open_campaign(path)

    hard_times = survival_rules().pack.switches["hard-times"].text
    published = column(
        Text("The published rules alone", "name"),
        Text("No map, no story and no last day.", "small", "muted"),
        field("Going without food or fuel", shortage),
        Text(f"The rules set no penalty. Hard times is this app’s own house rule: {hard_times}", "small", "muted"),
        STRETCH,
        form.button("Create", lambda: create(new_campaign, hard_times=shortage.value())),
        pad=12,
    )
    place = field("Keep it in", row(folder, Button("Change…", change_folder)))
    form.ask(
        row((field("Name", name), 2), (place, 3), gap=14),
        row((season, 5), (Card(published), 2), gap=18),
        Text("A campaign is one file, and everything is saved as it happens.", "small", "muted"),
        buttons=[form.button("Start the season", lambda: create(new_season, **season.values()), primary=True)],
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
