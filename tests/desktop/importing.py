"""Seeing an import through in the window."""

import time

from zcampaign_ui.desktop.spreadsheets.background_task import BackgroundTask
from zcampaign_ui.desktop.spreadsheets.preview_model import PreviewModel


def until_done(player):
    """Waits for the second thread, and gives all that can then be read."""
    deadline = time.monotonic() + 30
    while player.front and (
        player.window.findChildren(BackgroundTask)
        or any(each.busy for each in player.window.findChildren(PreviewModel))
    ):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return player.text()


def preview(player, file_dialog, path):
    file_dialog(path)
    player.menu_bar("File", "Import a roster…")
    return until_done(player)
