"""Saying what a picture or a file will hold, before the first of them leaves the app."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from zcampaign.art.badges import Chip
from zcampaign.reports.gazette.sharing import sharing
from zcampaign_ui.desktop import settings
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.text import Line, Text


def confirm_sharing(parent: QWidget, client: Client, then: Callback) -> None:
    """It asks once for a campaign, on each laptop. A refusal from `then` is shown in the strip."""
    key = settings.key_for(client.service.path, "sharing")
    if settings.get(key):
        client.attempt(then)
        return

    def go_ahead() -> None:
        settings.put(key, "agreed")
        form.accept()  # first, since `then` may open a dialog of its own
        client.attempt(then)

    form = Form(parent, "Before this leaves the app", 700)
    button = Button("Go ahead", go_ahead, "primary")
    _ask(form, client, "You are asked once for this campaign.", [button], "Cancel")
    button.setFocus()


def show_sharing(parent: QWidget, client: Client) -> None:
    _ask(Form(parent, "What is shared", 700), client, "", [], "Close")


def _ask(form: Form, client: Client, more: str, buttons: list[Button], closing: str) -> None:
    view = client.read(sharing)
    about = "Anyone who is given the gazette, a roster’s picture, the yearbook or the club’s page can pass it on."
    cards = row((_card("They can hold", view.holds), 1), (_card("They never hold", view.never), 1), gap=12)
    form.ask(Text(f"{about} {more}".strip()), cards, buttons=buttons, closing=closing)


def _card(title: str, chips: Sequence[Chip]) -> Card:
    rows = (row(BadgeView(chip.badge), (Text(chip.text), 1), gap=10) for chip in chips if chip.badge)
    return Card(column(Line(title, "name"), *rows, STRETCH, gap=12, pad=14))
