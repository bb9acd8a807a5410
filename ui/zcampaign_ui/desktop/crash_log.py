"""What happens at a fault in the program: the app keeps running, and offers a log to attach to a report.

If the campaign turns out to be damaged, that is the cause, and a backup is offered instead.
"""

import platform
import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from zcampaign.errors import Refusal
from zcampaign.service.checking import trouble_with
from zcampaign.writing import write_file
from zcampaign_ui.desktop.campaign_window import CampaignWindow
from zcampaign_ui.desktop.files.opening import offer_backups
from zcampaign_ui.desktop.widgets.form import Form, file_to_save
from zcampaign_ui.desktop.widgets.text import Text

_MOST_ENTRIES = 20
_SAFE = "Your campaign is safe: a step is saved whole or not at all, and the Journal shows which. You can play on."


class CrashReporter(QObject):
    # Queued, since the fault may have come in the middle of a paint, or from another thread.
    _happened = Signal(str, bool)

    def __init__(self, window: CampaignWindow) -> None:
        super().__init__(window)
        self._window = window
        self._log: list[str] = []
        self._showing = False
        self._happened.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def catch(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """For sys.excepthook. The write path has by now rolled back whatever was under way."""
        if not isinstance(error, Refusal):
            entry = f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}\n{''.join(traceback.format_exception(error))}"
            self._log = [*self._log, entry][-_MOST_ENTRIES:]
            with suppress(OSError, AttributeError):  # a packaged app may have no console
                sys.stderr.write(entry)
        self._happened.emit(str(error) or kind.__name__, isinstance(error, Refusal))

    def _show(self, cause: str, expected: bool) -> None:
        if not self._showing:
            self._showing = True
            self._form(cause, expected).finished.connect(self._closed)

    def _form(self, cause: str, expected: bool) -> Form:
        window, client = self._window, self._window.client
        if client and (trouble := trouble_with(client.service.path)):
            return offer_backups(window, client.service.path, "That could not be done", trouble)
        form = Form(window, "That could not be done" if expected else "Something went wrong in zcampaign", 520)
        parts = [Text(cause)] if expected else [Text(_SAFE), Text(cause[:400], "small", "muted")]
        buttons = [] if expected else [form.button("Save a log to report it…", self._save_log)]
        form.ask(*parts, buttons=buttons, closing="Close")
        return form

    def _closed(self) -> None:
        self._showing = False

    def _save_log(self) -> None:
        from importlib.metadata import version

        if path := file_to_save(self._window, "Save the log", "Text (*.txt)", Path.home() / "zcampaign log.txt"):
            about = f"zcampaign {version('zcampaign')}, Python {platform.python_version()}, {platform.platform()}"
            # The home folder usually holds the player's name.
            text = "\n\n".join([about, *self._log]).replace(str(Path.home()), "~")
            write_file(path, text.encode(errors="replace"))
