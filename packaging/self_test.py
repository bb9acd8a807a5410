"""`zcampaign --self-test FILE`, in the built app only: checks that freezing has left nothing out."""

import os
import pkgutil
import sys
import time
import traceback
from contextlib import closing
from importlib import import_module
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from PySide6.QtCore import QSettings
from PySide6.QtGui import QIcon, QImage
from PySide6.QtWidgets import QApplication
from wakepy import ModeName
from wakepy.core.registry import get_methods_for_mode

from zcampaign.campaign.storage import database, migrating
from zcampaign.campaign.storage.backups import make_and_restore
from zcampaign.rulebook.files.loading import DATA
from zcampaign_ui.cli import console
from zcampaign_ui.desktop import app
from zcampaign_ui.desktop.frame.workspace import SCREENS
from zcampaign_ui.desktop.jobs import JobRunner


def main(args: list[str]) -> int:
    console.prepare()
    if len(args) != 1:
        print("Usage: zcampaign --self-test FILE", file=sys.stderr)
        return 2
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        # The player's own settings and backups are left alone.
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, home)
        os.environ[make_and_restore.HOME_VARIABLE] = home
        try:
            _try_window(Path(args[0]))
            _try_parts()
        except Exception:  # Left alone, it would wait in a message box on Windows.
            traceback.print_exc()
            return 1
    return 0


def _try_window(path: Path) -> None:
    _, window = app.start(path)
    faults: list[BaseException] = []
    sys.excepthook = lambda kind, error, trace: faults.append(error)
    with closing(window):
        assert window.workspace, f"{path} did not open"
        print(f"Opened “{window.windowTitle()}” on {QApplication.platformName()}")
        for name in SCREENS:
            window.workspace.go(name)
            runners: list[JobRunner] = list(window.findChildren(JobRunner))
            for runner in runners:
                runner.refused.connect(lambda why: faults.append(RuntimeError(why)))
            settled = time.monotonic() + 0.5
            while time.monotonic() < settled or any(runner.busy for runner in runners):
                QApplication.processEvents()
                time.sleep(0.005)
            window.grab()
            if faults:
                raise faults[0]
            print(f"Showed {name}")
        window.workspace.open_manual()
        print("Showed the manual")


def _try_parts() -> None:
    for package in map(import_module, ("zcampaign", "zcampaign_ui")):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if not module.name.endswith("__main__"):
                import_module(module.name)
    with closing(database.in_memory()) as sqlite, database.engine_on(sqlite).connect() as connection:
        migrating.upgrade(connection, 0, database.FORMAT)
    svg = str(DATA / "icons" / "zcampaign.svg")
    assert not QIcon(svg).pixmap(32).isNull() and not QImage(svg).isNull(), "Qt cannot draw SVG"
    Image.new("RGB", (8, 8)).save(photo := BytesIO(), "JPEG")
    assert not QImage.fromData(photo.getvalue()).isNull(), "Qt cannot show photos"
    assert get_methods_for_mode(ModeName.KEEP_PRESENTING), "wakepy has no way to keep the screen awake"
    print("Every module, migration and plugin loads")
