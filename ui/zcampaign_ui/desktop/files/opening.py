"""Opening a campaign, a copy of it or a backup of it, and what is offered when it cannot be opened or changed."""

from functools import partial
from pathlib import Path

from zcampaign.errors import Refusal
from zcampaign.service import backups, files
from zcampaign.service.backups import Backup
from zcampaign.service.checking import blaming_damage
from zcampaign.writing import SUFFIX, free_path, safe_name
from zcampaign_ui.desktop.campaign_window import CampaignWindow
from zcampaign_ui.desktop.frame.workspace import Workspace
from zcampaign_ui.desktop.settings import usual_folder
from zcampaign_ui.desktop.widgets.button import OptionButton
from zcampaign_ui.desktop.widgets.form import Form, file_to_open, file_to_save
from zcampaign_ui.desktop.widgets.layout import column
from zcampaign_ui.desktop.widgets.text import Text

KINDS = f"Campaigns (*{SUFFIX})"


def browse(window: CampaignWindow) -> None:
    if path := file_to_open(window, "Open a campaign", KINDS, usual_folder()):
        open_path(window, path)


def open_path(window: CampaignWindow, path: Path) -> None:
    before = window.client
    try:
        with blaming_damage(path):
            window.open_campaign(path)
    except Refusal as refusal:
        if window.client is not before:  # it opened, but its first screen ran into the damage
            half_made: Workspace
            for half_made in window.findChildren(Workspace):
                half_made.leave()
                half_made.deleteLater()
            window.show_welcome()
        offer_backups(window, path, "That campaign cannot be opened", str(refusal))
        return
    assert window.client
    if why_not := files.why_not_writable(window.client.service):
        _offer_a_copy(window, path, why_not)


def save_copy(window: CampaignWindow, *, then_open: bool = False) -> None:
    client = window.client
    assert client
    proposed = free_path(usual_folder(), f"{safe_name(client.overview.name)}, day {client.overview.day}")
    if not (path := file_to_save(window, "Save a copy", KINDS, proposed)):
        return
    try:
        files.save_copy(client.service, path)
    except Refusal as refusal:
        client.said.emit(str(refusal), "bad")
        return
    client.said.emit(f"A copy, house rules and photos included, is saved as {path}", "plain")
    if then_open:
        open_path(window, path)


def open_restored(window: CampaignWindow, campaign: Path, backup: Backup) -> None:
    path = backups.restore(campaign, backup, usual_folder())
    open_path(window, path)
    if window.client and window.client.service.path == path:
        window.client.said.emit(f"You are now playing in {path}. {campaign.name} was left as it is.", "reminder")


def offer_backups(window: CampaignWindow, campaign: Path, title: str = "Restore a backup", trouble: str = "") -> Form:
    """With `trouble`, this is also how the player hears that the campaign cannot be used."""
    form = Form(window, title, 620)
    restore = partial(open_restored, window, campaign)
    offered, advice = backups.backups_to_offer(campaign, unusable=bool(trouble))
    choices = [
        OptionButton(*backups.describe(backup), partial(form.attempt, partial(restore, backup))) for backup in offered
    ]
    parts = Text(trouble, tone="bad") if trouble else None, Text(advice, tone="muted"), column(*choices, gap=5)
    form.ask(*parts, buttons=[], closing="Close")
    return form


def _offer_a_copy(window: CampaignWindow, campaign: Path, trouble: str) -> None:
    """For a campaign that has opened but cannot be changed."""
    form = Form(window, "This campaign cannot be changed", 520)
    copy = form.button("Play on in a copy…", partial(save_copy, window, then_open=True), primary=True)
    restore = form.button("Restore a backup…", partial(offer_backups, window, campaign))
    parts = Text(trouble, tone="bad"), Text("You can still look through it, print and export.", tone="muted")
    form.ask(*parts, buttons=[restore, copy], closing="Just look")
