"""Putting a picture on the clipboard, for the club's chat."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication, QImage

from zcampaign_ui.desktop.client import Client

if TYPE_CHECKING:
    from zcampaign.service.pictures import Png


def copy_picture(client: Client, png: "Png", what: str) -> None:
    QGuiApplication.clipboard().setImage(QImage.fromData(png.data))
    said = " ".join([f"{what} is copied as a picture. Paste it into the club’s chat.", *png.messages])
    client.said.emit(said, "bad" if png.messages else "plain")
