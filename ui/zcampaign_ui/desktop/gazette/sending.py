"""Getting a day's gazette out of the app, as a picture or as text."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.reports.gazette.desk import outdated_pieces, plain_text
from zcampaign.writing import safe_name, write_file
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gazette.sharing import confirm_sharing
from zcampaign_ui.desktop.settings import usual_folder
from zcampaign_ui.desktop.widgets.form import file_to_save


def copy_day_picture(parent: QWidget, client: Client, day: int) -> None:
    def copy() -> None:
        from zcampaign.service.pictures import day_picture  # ReportLab is slow to import
        from zcampaign_ui.desktop.printing.copying import copy_picture

        copy_picture(client, day_picture(client.service, day), f"The gazette of day {day}")
        _warn(client, f"The gazette of day {day} is copied as a picture.", client.read(outdated_pieces, day))

    confirm_sharing(parent, client, copy)


def save_day_picture(parent: QWidget, client: Client, day: int) -> None:
    def save() -> None:
        from zcampaign.service.pictures import day_picture

        proposed = usual_folder() / f"{safe_name(client.overview.name)} day {day}.png"
        if path := file_to_save(parent.window(), "Save the picture", "Pictures (*.png)", proposed):
            png = day_picture(client.service, day)
            write_file(path, png.data)
            saved = f"The gazette of day {day} is saved as {path.name}."
            client.said.emit(" ".join([saved, *png.messages]), "bad" if png.messages else "plain")
            _warn(client, saved, client.read(outdated_pieces, day))

    confirm_sharing(parent, client, save)


def copy_day_text(client: Client, day: int) -> None:
    piece, copied = client.read(plain_text, day), f"The report of day {day} is copied."
    QGuiApplication.clipboard().setText(piece.text)
    client.said.emit(f"{copied} Paste it into the club’s chat.", "plain")
    _warn(client, copied, (piece.name,) if piece.now_made else client.read(outdated_pieces, day))


def _warn(client: Client, done: str, outdated: tuple[str, ...]) -> None:
    if outdated:
        client.said.emit(f"{done} The story has changed since you wrote {words.listed(outdated)}.", "reminder")
