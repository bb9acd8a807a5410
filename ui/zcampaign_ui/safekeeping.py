"""Backups made while the window is open, restoring one, and checking the campaign."""

import os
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
from zcampaign_ui.widgets.button import OptionButton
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


def offer_backups(window: "Window", campaign: Path, title: str = "Restore a backup", trouble: str = "") -> Form:
    """With `trouble`, this is also how the player hears that the campaign cannot be used."""
    form = Form(window, title, 620)

    def restore(backup: backups.Backup) -> None:
        folder = campaign.parent if os.access(campaign.parent, os.W_OK) else campaign_files.usual_folder()
        path = free_path(folder, f"{safe_name(campaign.stem)} restored, day {backup.contents.day}")
        backups.restore(backup, path)
        campaign_files.open_path(window, path)

    advice = "A backup opens as a new file. Nothing is overwritten."
    if not (offered := backups.backups_of(campaign)):
        offered = backups.newest_of_each() if trouble else []
        others = f" If it was moved or renamed, it may be one of these. {advice}" if offered else ""
        advice = f"This laptop knows of no backup of it.{others}"
    choices = [
        OptionButton(_title(backup), _holds(backup), partial(form.attempt, partial(restore, backup)))
        for backup in offered
    ]
    parts = Text(trouble, tone="bad") if trouble else None, Text(advice, tone="muted"), column(*choices, gap=5)
    form.ask(*parts, buttons=[], closing="Close")
    return form


def offer_a_copy(window: "Window", campaign: Path, trouble: str) -> None:
    """For a campaign that has opened but cannot be changed."""
    form = Form(window, "This campaign cannot be changed", 520)
    copy = form.button("Play on in a copy…", partial(campaign_files.save_copy, window, then_open=True), primary=True)
    restore = form.button("Restore a backup…", partial(offer_backups, window, campaign))
    parts = Text(trouble, tone="bad"), Text("You can still look through it, print and export.", tone="muted")
    form.ask(*parts, buttons=[restore, copy], closing="Just look")


def check_campaign(window: "Window", desk: Desk) -> None:
    try:
        faults = desk.read(checking.faults)
    except Refusal as refusal:
        faults = [str(refusal)]
    form = Form(window, "The campaign has faults" if faults else "The campaign is sound", 520)
    restore = [form.button("Restore a backup…", partial(offer_backups, window, desk.file.path))]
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
