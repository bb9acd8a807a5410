"""What every card of a stop is made of, in the window and on the TV."""

from PySide6.QtWidgets import QLayout, QWidget

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.reports.rules.scenarios import Outline
from zcampaign.season.reports.road_views import StopCard
from zcampaign_ui.desktop.widgets.icons import BadgeView, Chips
from zcampaign_ui.desktop.widgets.layout import STRETCH, box, column, row
from zcampaign_ui.desktop.widgets.text import Line, Text, caption, set_tip


def stop_head(card: StopCard) -> QLayout:
    """Its name and threat, what it is, and what a gang can expect."""
    name = row(BadgeView(Badge(card.icon, "amber"), 26), (Line(card.name, "name").filling(), 1), _threat(card))
    expect = Chips(card.expect, "small", side=18, lines=2).filling() if card.expect else None
    parts = column(name, Text(words.capital(card.summary), "small", "muted"), gap=2)
    if expect:
        holder = box(column(expect))
        set_tip(holder, card.expect_note)
        parts.addWidget(holder)
    return parts


def objective_list(outline: Outline) -> QLayout | None:
    if not outline.objectives:
        return None
    lines = [
        row(
            column(BadgeView(Badge("flag-checkered", "muted"), 16), STRETCH),
            (column(Text(each.text, "small"), Chips(each.reward, "small", side=15) if each.reward else None, gap=0), 1),
            gap=6,
        )
        for each in outline.objectives
    ]
    return column(caption("Objectives"), *lines, gap=4)


def _threat(card: StopCard) -> QWidget:
    skulls = [BadgeView(Badge("skull", "bad"), 16) for _ in range(card.threat)]
    threat = box(row(Line("Threat ", "small", "muted").whole(), *skulls, gap=0))
    threat.setAccessibleName(f"Threat {card.threat}")
    set_tip(threat, card.threat_text)
    return threat
