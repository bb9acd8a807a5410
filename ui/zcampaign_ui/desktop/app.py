"""Starting the window."""

import gc
import os
import sys
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from zcampaign import fonts
from zcampaign.errors import Refusal

if TYPE_CHECKING:
    from PySide6.QtCore import QCoreApplication

    from zcampaign_ui.desktop.window import Window

_NO_DISPLAY = """There is no display to open the window on.
These commands need none: new, sample, print, roll, odds, check, import, export. See “zcampaign --help”."""
# PySide reads the source of every module that is imported after it, so what a launch to Table needs comes first.
_BEFORE_QT = (
    "zcampaign.reports.overview",
    "zcampaign.reports.journal.lines",
    "zcampaign.reports.rules.scenarios",
    "zcampaign.reports.table.blasts",
    "zcampaign.reports.table.enemy",
    "zcampaign.reports.table.game",
    "zcampaign.reports.table.locals.panel",
    "zcampaign.reports.table.secret_facts",
    "zcampaign.reports.wrap_up.hauls",
    "zcampaign.service.background",
    "zcampaign.service.file_watch",
    "zcampaign.service.files",
    "sqlalchemy.dialects.sqlite",
)


def run(path: Path | None) -> int:
    app, _window = start(path)
    return app.exec()


def start(path: Path | None) -> "tuple[QCoreApplication, Window]":
    """Opens the campaign given, or else the one that was open last, or else the Welcome screen."""
    platforms = _platform_arguments()
    # Launch is mostly imports. The fonts unpack meanwhile on another core.
    unpacking = Thread(target=lambda: [fonts.font_bytes(bold=bold) for bold in (False, True)])
    unpacking.start()
    gc.disable()  # imports make no garbage, so looking for any is wasted time
    for module in _BEFORE_QT:
        import_module(module)
    try:
        from PySide6.QtGui import QIcon
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise Refusal(f"Qt cannot be loaded ({error}). “python3 packaging/start.py” installs what it needs.") from None
    from zcampaign.rulebook.files.loading import DATA
    from zcampaign_ui.desktop import settings, theme
    from zcampaign_ui.desktop.crash_log import CrashReporter
    from zcampaign_ui.desktop.files import opening
    from zcampaign_ui.desktop.window import Window

    app_class = QApplication
    if sys.platform == "darwin":
        from zcampaign_ui.desktop.files.macos_open import MacApplication

        app_class = MacApplication
    app = QApplication.instance() or app_class(["zcampaign", *platforms])
    if platforms and QApplication.platformName() == "offscreen":
        raise Refusal(_NO_DISPLAY)
    QApplication.setWindowIcon(QIcon(str(DATA / "icons" / "zcampaign.svg")))
    unpacking.join()
    theme.apply()
    window = Window()
    sys.excepthook = CrashReporter(window).catch
    if last := path or settings.get("last"):
        opening.open_path(window, Path(last))
    if not window.client:
        window.show_welcome()
    window.show_within_screen()
    gc.freeze()
    gc.enable()
    return app, window


def _platform_arguments() -> list[str]:
    """Qt aborts when it cannot reach a display. Given “offscreen” as a last resort it returns, and we can say why."""
    if sys.platform in ("win32", "darwin") or os.environ.get("QT_QPA_PLATFORM"):
        return []
    displays = [
        name for name, variable in (("wayland", "WAYLAND_DISPLAY"), ("xcb", "DISPLAY")) if os.environ.get(variable)
    ]
    if not displays:
        raise Refusal(_NO_DISPLAY)
    return ["-platform", ";".join([*displays, "offscreen"])]
