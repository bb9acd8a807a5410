"""Putting a picture on the clipboard, for the club's chat. This loads the sheets, so import it on first use."""

from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QWidget

from zcampaign.service.pictures import Png, roster_picture
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gazette.sharing import confirm_sharing


def copy_roster(parent: QWidget, client: Client, gang_id: int) -> None:
    confirm_sharing(parent, client, lambda: copy_picture(client, roster_picture(client.service, gang_id), "The roster"))


def copy_picture(client: Client, png: Png, what: str) -> None:
    QGuiApplication.clipboard().setImage(QImage.fromData(png.data))
    said = " ".join([f"{what} is copied as a picture. Paste it into the club’s chat.", *png.messages])
    client.said.emit(said, "bad" if png.messages else "plain")
