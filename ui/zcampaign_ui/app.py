"""Starting the window."""

import gc
import os
import sys
from pathlib import Path
from threading import Thread

from zcampaign import fonts
from zcampaign.errors import Refusal

_NO_DISPLAY = """There is no display to open the window on.
These commands need none: new, sample, print, roll, odds, check, export. See “zcampaign --help”."""


def run(path: Path | None) -> int:
    """Opens the campaign given, or else the one that was open last, or else the Welcome screen."""
    platforms = _platforms()
    # Launch is mostly imports: the fonts unpack meanwhile on another core, and nothing made so far is garbage.
    unpacking = Thread(target=lambda: [fonts.font_bytes(bold=bold) for bold in (False, True)])
    unpacking.start()
    gc.disable()
    try:
        from PySide6.QtGui import QIcon
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        raise Refusal(f"Qt cannot be loaded ({error}). “python3 packaging/start.py” installs what it needs.") from None
    from zcampaign.rulebook.loading import DATA
    from zcampaign_ui import settings, theme
    from zcampaign_ui.window import Window

    app = QApplication.instance() or QApplication(["zcampaign", *platforms])
    if platforms and QApplication.platformName() == "offscreen":
        raise Refusal(_NO_DISPLAY)
    QApplication.setWindowIcon(QIcon(str(DATA / "icons" / "zcampaign.svg")))
    unpacking.join()
    theme.apply()
    window = Window()
    last = settings.get("last")
    try:
        if path or last:
            window.open_campaign(path or Path(last))
        else:
            window.show_welcome()
    except Refusal as refusal:
        window.show_welcome(str(refusal))
    window.show()
    gc.freeze()
    gc.enable()
    return app.exec()


def _platforms() -> list[str]:
    """Qt aborts when it cannot reach a display. Given “offscreen” as a last resort it returns, and we can say why."""
    if sys.platform in ("win32", "darwin") or os.environ.get("QT_QPA_PLATFORM"):
        return []
    displays = [
        name for name, variable in (("wayland", "WAYLAND_DISPLAY"), ("xcb", "DISPLAY")) if os.environ.get(variable)
    ]
    if not displays:
        raise Refusal(_NO_DISPLAY)
    return ["-platform", ";".join([*displays, "offscreen"])]
