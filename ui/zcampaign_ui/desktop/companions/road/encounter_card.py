"""One encounter: its result, and what can still be done about it."""

from PySide6.QtWidgets import QWidget

from zcampaign.art.badges import counter
from zcampaign.companions.road.reports import EncounterView
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.road.buttons import small_button
from zcampaign_ui.desktop.scenarios.playing import play_button
from zcampaign_ui.desktop.theme import colour
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row
from zcampaign_ui.desktop.widgets.text import Line, Text, caption


def encounter_card(client: Client, view: EncounterView) -> QWidget:
    tags = [Line(tag.text, "strong", tag.tone).whole() for tag in view.tags]
    badge = counter("alert", "red") if view.dangerous else counter("road-variant", "green")
    head = row(BadgeView(badge, 26), (caption(view.heading).filling(), 1), *tags)
    remarks = (view.dice, "muted"), (view.worth, "plain"), (view.warning, "bad"), (view.done, "good")
    lines = [Text(text, "small", tone) for text, tone in remarks if text]
    body = column(head, Text(view.result, "name"), *lines, gap=4, pad=12)
    if not view.drive_on:
        return Card(body)
    buttons = row(
        *(small_button(client, offer) for offer in view.extras),
        *(small_button(client, offer, "waiting") for offer in view.offers),
        play_button(client, view.play, "waiting", small=True) if view.play else None,
        STRETCH,
        small_button(client, view.drive_on, "quiet"),
    )
    body.addLayout(buttons)
    return Card(body, colour("red" if view.dangerous else "green"))
