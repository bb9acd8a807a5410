"""The profile of each kind of zombie in a pack."""

from PySide6.QtWidgets import QWidget

from zcampaign.art.badges import counter
from zcampaign.companions.night_of_the_dead.reports import KindProfile, zombie_pack_profiles
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import Card, column, row
from zcampaign_ui.desktop.widgets.text import Line, Text


def show_profiles(parent: QWidget, client: Client, zombie_pack_id: int) -> None:
    if profiles := client.read(zombie_pack_profiles, zombie_pack_id):
        Form(parent, profiles.title, 700).ask(*map(_card, profiles.kinds), buttons=[], closing="Close")


def _card(kind: KindProfile) -> Card:
    name = Line(f"{kind.name} × {kind.count}", "name").whole()
    head = row(BadgeView(counter("zombie", "green"), 26), name, (Line(kind.who, "strong", "bad").filling(), 1))
    figures = [
        (column(Line(title, "small", "muted").whole(), Line(value, "name").whole(), gap=0), 1)
        for title, value in kind.figures
    ]
    return Card(column(head, row(*figures, gap=16), Text(kind.text, "small"), gap=4, pad=9))
