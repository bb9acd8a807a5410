"""Every sheet, by the name that `--sheet` takes."""

from collections.abc import Callable

from msgspec import Struct

from zcampaign import words
from zcampaign.art.badges import Badge, counter
from zcampaign.engine import plug_ins, sockets
from zcampaign.errors import Refusal
from zcampaign.rulebook.rules import Rules
from zcampaign.sheets import chronicle, convoy
from zcampaign.sheets.gangs import cards, recruit, roster
from zcampaign.sheets.gazette import front_page
from zcampaign.sheets.order import Order, Source
from zcampaign.sheets.parts.pages import Section
from zcampaign.sheets.scenarios import brief, facts
from zcampaign.sheets.table import counters, reference, tracker
from zcampaign.sheets.wrap_up import after_action
from zcampaign.sheets.yearbook import book


class Sheet(Struct, frozen=True):
    title: str
    about: str
    read: Callable[[Source], list[Section]]
    badge: Badge = counter("puzzle", "grey")  # in the list of sheets, and on a page that is no gang's
    per_gang: bool = False
    secret: bool = False
    for_play: bool = False  # it is used at the table, and so can be printed ahead for the next night
    for_journey: bool = False  # it joins the club pack while the convoy has a journey
    leaves_the_club: bool = False  # so the window first shows what it will hold


SHEETS = {
    "roster": Sheet(
        "Rosters",
        "Each gang’s people, stores and vehicles",
        roster.read,
        counter("account-group", "blue"),
        per_gang=True,
        for_play=True,
    ),
    "tracker": Sheet(
        "Table tracker", "Sound tracks, turns and buildings", tracker.read, counter("volume-high", "red"), for_play=True
    ),
    "reference": Sheet(
        "Reference",
        "The tables and house rules in force",
        reference.read,
        counter("book-open-variant", "yellow"),
        for_play=True,
    ),
    "after-action": Sheet(
        "After-action forms",
        "For a game without the laptop",
        after_action.read,
        counter("clipboard-text", "green"),
        per_gang=True,
        for_play=True,
    ),
    "cards": Sheet(
        "Cards", "One for each member and vehicle", cards.read, counter("cards", "purple"), per_gang=True, for_play=True
    ),
    "counters": Sheet("Counters", "Loot and building markers, in colour", counters.read, counter("poker-chip", "pink")),
    "recruit": Sheet(
        "Recruit tables", "For rolling a survivor by hand", recruit.read, counter("account-plus", "green")
    ),
    "convoy": Sheet("Convoy summary", "All gangs, days of supply and loans", convoy.read, counter("truck", "orange")),
    "chronicle": Sheet("Chronicle", "The story so far, and the fallen", chronicle.read, counter("feather", "brown")),
    "gazette": Sheet(
        "Gazette", "A day’s front page", front_page.read, counter("newspaper-variant", "red"), leaves_the_club=True
    ),
    "yearbook": Sheet(
        "Yearbook",
        "The whole campaign as a book",
        book.read,
        counter("book-open-page-variant", "purple"),
        leaves_the_club=True,
    ),
    "scenario": Sheet("Scenario brief", "What the players may know", brief.read, counter("map", "blue")),
    "facts": Sheet(
        "Secret facts",
        "Slips for the scenario’s author to cut out",
        facts.read,
        counter("eye-off", "grey"),
        secret=True,
    ),
}


def sheets_for(rules: Rules) -> dict[str, Sheet]:
    """The app's own sheets, and those of the plug-ins that are on."""
    return SHEETS | sockets.sheets(plug_ins.switched_on(rules))


def all_sheets() -> dict[str, Sheet]:
    """A plug-in's sheet can be named even while the plug-in is off."""
    return SHEETS | sockets.sheets(plug_ins.installed())


def sheet_named(name: str) -> Sheet:
    sheets = SHEETS if name in SHEETS else all_sheets()
    if name not in sheets:
        raise Refusal(f"There is no sheet called “{name}”. The sheets are {words.listed(sheets)}.")
    return sheets[name]


def sheets_in(order: Order) -> list[Sheet]:
    return [sheet_named(name) for name in order.sheets]
