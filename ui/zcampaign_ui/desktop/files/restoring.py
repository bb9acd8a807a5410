"""Restoring a backup, playing on in a copy, and checking the campaign."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from zcampaign import words
from zcampaign.campaign.storage.backups import automatic
from zcampaign.campaign.storage.backups.folder import Backup
from zcampaign.campaign.storage.diagnosis import faults_on_disk
from zcampaign.errors import Refusal
from zcampaign.writing import free_path, safe_name
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.files import opening
from zcampaign_ui.desktop.widgets.button import OptionButton
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.layout import column
from zcampaign_ui.desktop.widgets.text import Text

if TYPE_CHECKING:
    from zcampaign_ui.desktop.window import Window


def open_restored(window: "Window", campaign: Path, backup: Backup) -> None:
    """Saves the backup as a new file beside the campaign, and opens that."""
    folder = campaign.parent if os.access(campaign.parent, os.W_OK) else opening.usual_folder()
    path = free_path(folder, f"{safe_name(campaign.stem)} restored, day {backup.contents.day}")
    automatic.restore(backup, path)
    opening.open_path(window, path)
    if window.client and window.client.file.path == path:
        window.client.said.emit(f"You are now playing in {path}. {campaign.name} was left as it is.", "reminder")


def offer_backups(window: "Window", campaign: Path, title: str = "Restore a backup", trouble: str = "") -> Form:
    """With `trouble`, this is also how the player hears that the campaign cannot be used."""
    form = Form(window, title, 620)
    restore = partial(open_restored, window, campaign)
    advice = "A backup opens as a new file. Nothing is overwritten."
    if not (offered := automatic.restorable(campaign)):
        offered = automatic.newest_of_each() if trouble else []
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
    copy = form.button("Play on in a copy…", partial(opening.save_copy, window, then_open=True), primary=True)
    restore = form.button("Restore a backup…", partial(offer_backups, window, campaign))
    parts = Text(trouble, tone="bad"), Text("You can still look through it, print and export.", tone="muted")
    form.ask(*parts, buttons=[restore, copy], closing="Just look")


def check_campaign(window: "Window", client: Client) -> None:
    try:
        client.file.check_in_place()
        faults = faults_on_disk(client.file.path)
    except Refusal as refusal:
        faults = [str(refusal)]
    form = Form(window, "The campaign has faults" if faults else "The campaign is sound", 520)
    restore = [form.button("Restore a backup…", partial(offer_backups, window, client.file.path))]
    sound = "The file is whole, its history can be read, and every stock equals its ledger."
    form.ask(
        *[Text(fault, tone="bad") for fault in faults[:20]] or [Text(sound)],
        buttons=restore if faults else [],
        closing="Close",
    )


def _title(backup: Backup) -> str:
    made = backup.made.astimezone()
    return f"{backup.contents.name}, day {backup.contents.day} · {made.day} {made:%b %Y, %H:%M}"


def _holds(backup: Backup) -> str:
    contents = backup.contents
    return f"Up to: {contents.last_action} · {words.counted(len(contents.gangs), 'gang')}: {', '.join(contents.gangs)}"
