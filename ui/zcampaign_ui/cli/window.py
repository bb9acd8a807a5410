"""The one place where the command line starts the window."""

from pathlib import Path


def open_window(path: Path | None) -> int:
    from zcampaign_ui.desktop.app import run  # no command needs it

    return run(path)
