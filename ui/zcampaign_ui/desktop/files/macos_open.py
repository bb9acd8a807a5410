"""On macOS, a file that is double-clicked arrives as an event rather than as an argument."""

from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from zcampaign.writing import SUFFIX
from zcampaign_ui.desktop.campaign_window import CampaignWindow
from zcampaign_ui.desktop.files import opening

_RETRY_MS = 100


class MacApplication(QApplication):
    """A subclass hears only the application's own events, where a filter would slow every widget's."""

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        # macOS also sends each word of the command line this way, the script that Python runs among them.
        if (path := Path(event.file())).suffix.lower() == SUFFIX:
            QTimer.singleShot(0, self, lambda: self._open(path))
        return True

    def _open(self, path: Path) -> None:
        # An open form belongs to the campaign that would be closed, and may hold typing.
        if self.activeModalWidget():
            QTimer.singleShot(_RETRY_MS, self, lambda: self._open(path))
            return
        window = next(widget for widget in self.topLevelWidgets() if isinstance(widget, CampaignWindow))
        if not (window.client and window.client.service.path.resolve() == path.resolve()):
            opening.open_path(window, path)
