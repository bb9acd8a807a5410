"""Seeing an import through in the window."""

import time

from zcampaign_ui.desktop.spreadsheets.draft import Draft
from zcampaign_ui.desktop.spreadsheets.errand import Errand


def until_done(player):
    """Waits for the second thread, and gives all that can then be read."""
    deadline = time.monotonic() + 30
    while player.front and (
        player.window.findChildren(Errand) or any(each.busy for each in player.window.findChildren(Draft))
    ):
        assert time.monotonic() < deadline
        time.sleep(0.002)
    return player.text()


def preview(player, file_dialog, path):
    file_dialog(path)
    player.menu_bar("File", "Import a roster…")
    return until_done(player)
