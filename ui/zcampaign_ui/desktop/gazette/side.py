"""The cards beside the gazette, for the organiser: the stories that could lead, and what is not on the page."""

import textwrap
from collections.abc import Sequence
from functools import partial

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
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, set_visible
from zcampaign_ui.desktop.widgets.text import Text, caption

_LONGEST_LEFT_OUT = 90
_PICKED, _NOT_PICKED = Badge("radiobox-marked", "amber"), Badge("checkbox-blank-circle-outline", "muted")


def side_card(title: str, *parts: QWidget | QLayout) -> Card:
    return Card(column(caption(title), *parts, gap=6, pad=10))


class Leads(QWidget):
    def __init__(self, editing: Editing) -> None:
        super().__init__()
        self._rows: Grid[tuple[int, Offer]] = Grid(partial(_Lead, editing), lambda placed: placed[0], gap=6)
        self.setLayout(column(side_card("Lead story", self._rows)))

    def present(self, leads: Sequence[Offer]) -> None:
        self._rows.present(list(enumerate(leads)))
        set_visible(self, len(leads) > 1)


class _Lead(QWidget):
    def __init__(self, editing: Editing, placed: tuple[int, Offer]) -> None:
        super().__init__()
        self._pick = Button("", lambda: editing.finish() and editing.client.take(self._offer), "quiet", small=True)
        self._pick.squeezable(pictured=True).setFixedSize(px(30), px(22))
        self._words = Text(style="small", size=1.08)
        self.setLayout(row(column(self._pick, STRETCH), (self._words, 1), gap=2))
        self.present(placed)

    def present(self, placed: tuple[int, Offer]) -> None:
        offer = self._offer = placed[1]
        self._pick.show_icon(_PICKED if offer.ticked else _NOT_PICKED)
        self._pick.named(f"Lead with: {offer.label}").tip(
            "This is the lead" if offer.ticked else "Put this story first"
        )
        self._words.say(offer.label, "plain" if offer.ticked else "muted")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._pick.click()


def unused_card(client: Client, unused: Sequence[Unused]) -> QWidget | None:
    parts: list[QWidget | QLayout] = []
    for each in unused:
        short = textwrap.shorten(each.text, _LONGEST_LEFT_OUT, placeholder="…")
        button = offer_button(client, each.offer, small=True).named(f"{each.offer.label}: {short}")
        parts += [Text(each.text, "small", "amber") if each.outdated else Text(short, "small"), row(button, STRETCH)]
    return side_card("Not on the page", *parts) if unused else None
