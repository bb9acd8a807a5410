"""The gangs that an import would add, a page of members at a time."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtWidgets import QLayout, QWidget

from zcampaign import words
from zcampaign.rulebook.rules import Rules
from zcampaign.service.spreadsheets import (
    NewGang,
    NewMember,
    Reading,
    describe_member,
    describe_members,
    describe_stores,
    describe_vehicles,
)
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

Listed = tuple[int, NewMember]  # with the place of their gang in the import


def listed(gangs: Sequence[NewGang]) -> list[Listed]:
    return [(at, member) for at, gang in enumerate(gangs) for member in gang.members]


def gang_cards(
    rules: Rules, reading: Reading, gangs: Sequence[NewGang], page: Sequence[Listed], first_colour: int
) -> QWidget:
    cards = []
    for at, entries in groupby(page, lambda entry: entry[0]):
        members = [_member(rules, reading, member) for _, member in entries]
        inside = column(_head(rules, reading, gangs[at]), *members, gap=8, pad=14)
        cards.append(Card(inside, theme.gang_colour(first_colour + at)))
    return box(column(*cards))


def _head(rules: Rules, reading: Reading, gang: NewGang) -> QLayout:
    about = words.dotted(gang.player and f"played by {gang.player}", describe_members(gang))
    facts = {
        "Stores": describe_stores(rules, reading, gang),
        "Vehicles": describe_vehicles(rules, gang),
    }
    lines = []
    for label, text in facts.items():
        if text:
            lines.append(row(name := caption(label), (Text(text, "small"), 1)))
            name.setFixedWidth(theme.px(64))
    return column(row(Line(gang.name, "name"), Line(about, "small", "muted"), STRETCH), *lines, gap=3)


def _member(rules: Rules, reading: Reading, member: NewMember) -> QLayout:
    text = describe_member(rules, reading, member)
    name = Line(text.name, "strong", "muted" if member.fate else "plain")
    state = Line(text.state, "small", "bad").whole() if text.state else None
    notes = Line(text.notes, "small", "muted").filling() if text.notes else None
    head = row(name, state, STRETCH, Line(text.traits, "small", "muted"))
    return column(head, Text(text.has, "small"), notes, gap=0)
