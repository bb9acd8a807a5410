"""Backups made while the window is open, restoring one, and checking the campaign."""

from functools import partial
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from zcampaign import words
from zcampaign.campaign import backups, checking
from zcampaign.errors import Refusal
from zcampaign.writing import free_path, safe_name
from zcampaign_ui import campaign_files
from zcampaign_ui.desk import Desk
from zcampaign_ui.widgets.button import Button, OptionButton
from zcampaign_ui.widgets.form import Form
from zcampaign_ui.widgets.layout import column
from zcampaign_ui.widgets.text import Text

if TYPE_CHECKING:
    from zcampaign_ui.window import Window


class Keeper(QObject):
    """Backs up on opening, when a game ends, and when a day does. The copying is done off the window's thread."""

    failed = Signal(str)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._kept: tuple[int, bool] | None = None
        self._copying: Thread | None = None
        self.failed.connect(self._tell)
        desk.closing.connect(self.finish)

    def keep_up(self) -> None:
        now = self._desk.overview.day, self._desk.overview.game_over
        if now != self._kept and not (self._copying and self._copying.is_alive()):
            self._kept = now
            self._copying = Thread(target=self._back_up, args=(self._desk.file.path,))
            self._copying.start()

    def finish(self) -> None:
        if self._copying:
            self._copying.join()

    def _back_up(self, path: Path) -> None:
        try:
            backups.back_up(path)
        except Refusal as refusal:
            self.failed.emit(str(refusal))

    def _tell(self, trouble: str) -> None:
        self._desk.said.emit(trouble, "bad")


def offer_backups(window: "Window", campaign: Path, trouble: str = "") -> None:
    """With `trouble`, this is also how the player hears that the campaign cannot be opened."""
    form = Form(window, "That campaign cannot be opened" if trouble else "Restore a backup", 620)

    def restore(backup: backups.Backup) -> None:
        folder = campaign.parent if campaign.parent.is_dir() else campaign_files.usual_folder()
        path = free_path(folder, f"{safe_name(campaign.stem)} restored, day {backup.contents.day}")
        backups.restore(backup, path)
        window.open_campaign(path)

    choices = [
        OptionButton(_title(backup), _holds(backup), partial(form.attempt, partial(restore, backup)))
        for backup in backups.backups_of(campaign)
    ]
    advice = "A backup opens as a new file beside the campaign. Nothing is overwritten."
    form.ask(
        Text(trouble, tone="bad") if trouble else None,
        Text(advice if choices else "This laptop has no backup of it.", tone="muted"),
        column(*choices, gap=5),
        buttons=[],
        closing="Close",
    )


def check_campaign(window: "Window", desk: Desk) -> None:
    try:
        faults = desk.read(checking.faults)
    except Refusal as refusal:
        faults = [str(refusal)]
    form = Form(window, "The campaign has faults" if faults else "The campaign is sound", 520)
    restore: list[Button] = [form.button("Restore a backup…", partial(offer_backups, window, desk.file.path))]
    sound = "The file is whole, its history can be read, and every stock equals its ledger."
    form.ask(
        *[Text(fault, tone="bad") for fault in faults[:20]] or [Text(sound)],
        buttons=restore if faults else [],
        closing="Close",
    )


def _title(backup: backups.Backup) -> str:
    made = backup.made.astimezone()
    return f"{backup.contents.name}, day {backup.contents.day} · {made.day} {made:%b %Y, %H:%M}"


def _holds(backup: backups.Backup) -> str:
    contents = backup.contents
    return f"Up to: {contents.last_action} · {words.counted(len(contents.gangs), 'gang')}: {', '.join(contents.gangs)}"
