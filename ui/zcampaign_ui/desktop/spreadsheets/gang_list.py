"""The gangs that an import would add, a page of members at a time."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtWidgets import QLayout, QWidget

from zcampaign import words
from zcampaign.exchange.rosters import adding
from zcampaign.exchange.rosters.reading import Reading
from zcampaign.play.gangs.importing import NewGang, NewMember
from zcampaign.rulebook.rules import Rules
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

Listed = tuple[int, NewMember | None]  # a gang's place in the import; a gang without members is listed too


def listed(gangs: Sequence[NewGang]) -> list[Listed]:
    return [(at, member) for at, gang in enumerate(gangs) for member in gang.members or (None,)]


def gang_cards(
    rules: Rules, reading: Reading, gangs: Sequence[NewGang], page: Sequence[Listed], first_colour: int
) -> QWidget:
    cards = []
    for at, entries in groupby(page, lambda entry: entry[0]):
        members = [_member(rules, reading, member) for _, member in entries if member]
        inside = column(_head(rules, reading, gangs[at]), *members, gap=8, pad=14)
        cards.append(Card(inside, theme.gang_colour(first_colour + at)))
    return box(column(*cards))


def _head(rules: Rules, reading: Reading, gang: NewGang) -> QLayout:
    about = words.dotted(gang.player and f"played by {gang.player}", words.counted(len(gang.members), "member"))
    facts = {
        "Stores": adding.describe_stores(rules, reading, gang),
        "Vehicles": adding.describe_vehicles(rules, gang),
    }
    lines = []
    for label, text in facts.items():
        if text:
            lines.append(row(name := caption(label), (Text(text, "small"), 1)))
            name.setFixedWidth(theme.px(64))
    return column(row(Line(gang.name, "name"), Line(about, "small", "muted"), STRETCH), *lines, gap=3)


def _member(rules: Rules, reading: Reading, member: NewMember) -> QLayout:
    details = member.details
    traits = words.dotted(*map(rules.name, (details.quality, details.age, details.gender, details.background)))
    has = words.dotted(
        adding.describe_kit(rules, reading, member.kit) or "Unarmed",
        ", ".join(map(rules.name, details.skills)),
        f"{details.experience} XP" if details.experience else "",
    )
    name = Line(details.name, "strong", "muted" if member.fate else "plain")
    state = Line(_state(member), "small", "bad").whole() if _state(member) else None
    notes = Line(details.notes, "small", "muted").filling() if details.notes else None
    return column(row(name, state, STRETCH, Line(traits, "small", "muted")), Text(has, "small"), notes, gap=0)


def _state(member: NewMember) -> str:
    if member.fate:
        return words.capital(member.fate)
    if member.injured_days is None:
        return ""
    return f"Injured, {words.counted(member.injured_days, 'more day')}" if member.injured_days else "Injured"
