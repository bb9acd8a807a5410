"""What happens to a file or a text that is dropped on the window."""

from pathlib import Path

from zcampaign.writing import SUFFIX
from zcampaign_ui.desktop.campaign_window import CampaignWindow
from zcampaign_ui.desktop.files.opening import open_path
from zcampaign_ui.desktop.spreadsheets.files import import_given
from zcampaign_ui.desktop.widgets.form import tell


def take_drop(window: CampaignWindow, paths: list[Path], text: str) -> None:
    if len(paths) == 1 and paths[0].suffix.lower() == SUFFIX:
        open_path(window, paths[0])
    elif window.client:
        import_given(window, window.client, paths, text)
    else:
        advice = "A roster is imported into a campaign. Start a new one or open one, then drop the roster here again."
        tell(window, "Open a campaign first", advice)
