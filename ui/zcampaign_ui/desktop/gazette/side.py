"""The cards beside the gazette, for the organiser: the stories that could lead, and what is not on the page."""

import textwrap
from collections.abc import Sequence

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLayout, QWidget

from zcampaign.art.badges import Badge
from zcampaign.reports.gazette.desk import Unused
from zcampaign.service import Offer
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.gazette.editing import Editing
from zcampaign_ui.desktop.offers import offer_button
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row
from zcampaign_ui.desktop.widgets.text import Text, caption

_LONGEST_LEFT_OUT = 90


def side_card(title: str, *parts: QWidget | QLayout) -> Card:
    return Card(column(caption(title), *parts, gap=6, pad=10))


def leads_card(editing: Editing, leads: Sequence[Offer]) -> QWidget | None:
    return side_card("Lead story", *(_Lead(editing, each) for each in leads)) if len(leads) > 1 else None


class _Lead(QWidget):
    def __init__(self, editing: Editing, offer: Offer) -> None:
        super().__init__()
        icon = Badge("radiobox-marked", "amber") if offer.ticked else Badge("checkbox-blank-circle-outline", "muted")
        self._pick = Button("", lambda: editing.finish() and editing.client.take(offer), "quiet", icon=icon, small=True)
        self._pick.squeezable(pictured=True).named(f"Lead with: {offer.label}").setFixedSize(px(30), px(22))
        self._pick.tip("This is the lead" if offer.ticked else "Put this story first")
        words = Text(offer.label, "small", "plain" if offer.ticked else "muted", 1.08)
        self.setLayout(row(column(self._pick, STRETCH), (words, 1), gap=2))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pick.click()


def unused_card(client: Client, unused: Sequence[Unused]) -> QWidget | None:
    parts: list[QWidget | QLayout] = []
    for each in unused:
        short = textwrap.shorten(each.text, _LONGEST_LEFT_OUT, placeholder="…")
        button = offer_button(client, each.offer, small=True).named(f"{each.offer.label}: {short}")
        parts += [Text(each.text, "small", "amber") if each.outdated else Text(short, "small"), row(button, STRETCH)]
    return side_card("Not on the page", *parts) if unused else None
