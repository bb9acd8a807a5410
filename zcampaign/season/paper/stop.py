"""Tonight's stop: its threat, brief, objectives and buildings."""

from functools import partial

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.reports.rules.scenarios import Outline
from zcampaign.rulebook.rules import Rules
from zcampaign.season.reports import road
from zcampaign.season.reports.road_views import StopCard
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.marks import Block, height_of
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.text import NAME, Span, bold, lines, quiet
from zcampaign.sheets.scenarios import brief

_NO_STOP = "The convoy has no stop to print: the road is switched off, or goes no further."
_SECRET = "What waits here is told on the day."


def read(source: Source) -> list[Section]:
    """Printed ahead of the vote, it has a page for each stop that the convoy may go to."""
    gangs, cards = tuple(gang.name for gang in source.gangs), stops_to_print(source)
    caption = "if the convoy goes here" if len(cards) > 1 else "tonight’s stop"
    return [
        Section(
            card.name,
            partial(_flow, source.rules, card, road.stop_outline(source.today, card.day, card.lane), gangs),
            caption,
            badge=Badge(card.icon, "#f4b62f", "tile"),
        )
        for card in cards
    ] or [Section("Tonight’s stop", lambda room: lines(_NO_STOP, room.width))]


def stops_to_print(source: Source) -> tuple[StopCard, ...]:
    if not source.ahead:
        return (here,) if (here := road.todays_stop(source.today)) else ()
    cards = road.next_stops(source.today)
    return tuple(card for card in cards if card.leading) or cards


def _flow(rules: Rules, card: StopCard, outline: Outline | None, gangs: tuple[str, ...], room: Room) -> list[Block]:
    width = room.width
    expect = (Span(chip.text, whole=True, badge=chip.badge) for chip in card.expect)
    summary = quiet(f"{words.capital(card.summary.rstrip('.'))}.")
    top = [
        Block(8),
        *lines(Span(card.threat_text, NAME, badge=Badge("skull")), width),
        Block(2),
        *lines(
            (
                summary,
                bold("A gang can expect" if card.expect else ""),
                *expect,
            ),
            width,
        ),
    ]
    if not outline:
        return [*top, Block(6), *lines(_SECRET, width)]
    return top + brief.flow(rules, outline, gangs, Room(width, room.height - height_of(top)))
