"""The part of the main window that opens, shows and closes a campaign. The menus and the file forms work on this."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMainWindow

from zcampaign.service import Service
from zcampaign_ui.desktop import settings, theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.frame.workspace import Workspace


class CampaignWindow(QMainWindow):
    opened = Signal(Client)  # before its first screen is made
    about_to_close = Signal()  # the campaign's jobs have stopped, and its file is still open
    laid_out = Signal()  # it shows another campaign or none, or has a new look

    def __init__(self) -> None:
        super().__init__()
        self.client: Client | None = None
        self.workspace: Workspace | None = None

    def open_campaign(self, path: Path, screen: str = "") -> None:
        """If it cannot be opened, the campaign that is open stays."""
        service = Service.open(path)
        try:
            client = Client(service, self)
        except BaseException:
            service.close()
            raise
        self._put_away()
        self.client = client
        settings.remember(path)
        settings.put("last", str(path.resolve()))
        client.changed.connect(self._retitle)
        self.opened.emit(client)
        self._lay_out(screen or ("Table" if client.overview.game_under_way else "Gangs"))

    def show_welcome(self) -> None:
        self._put_away()
        self._lay_out()

    def close_campaign(self) -> None:
        settings.put("last", "")
        self.show_welcome()

    def change_look(self) -> None:
        theme.apply()
        self._lay_out(self.workspace.showing if self.workspace else "")

    def _lay_out(self, screen: str = "") -> None:
        places = self.workspace.places() if self.workspace else {}
        self._drop_workspace()
        if self.client:
            self.workspace = Workspace(self, self.client, screen, places)
            self.setCentralWidget(self.workspace)
            self.workspace.show()
            self.workspace.take_focus()
        self._retitle()
        self.laid_out.emit()

    def _retitle(self) -> None:
        # Qt takes a lone [*] as the place for a “modified” mark.
        name = self.client.overview.name.replace("[*]", "[*][*]") if self.client else ""
        self.setWindowTitle(f"{name} – zcampaign" if name else "zcampaign")

    def _drop_workspace(self) -> None:
        if self.workspace:
            self.workspace.leave()
        self.workspace = None

    def _put_away(self) -> None:
        self._drop_workspace()
        if self.client:
            self.client.closing.emit()
            self.about_to_close.emit()
            self.client.service.close()
            self.client.deleteLater()
        self.client = None
