"""The views that a character's sheet, a party's page and their forms are made of.

A `Sheet` is a headline of figures, the scores, and cards, some of them on pages. A card holds rows, and a row holds
text, tracks, inputs and actions. An action takes an offer or opens a menu of them.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Concatenate, Literal, ParamSpec

from zcampaign.art.portraits import Portrait
from zcampaign.campaign.state import State
from zcampaign.engine.offers import Field, Group, Offer
from zcampaign.reports.views import Tone, View

P = ParamSpec("P")

# What the player has put in the inputs, by their names. A report is read again with it whenever it changes.
Entered = Mapping[str, Any]
Look = Literal["small", "large", "primary", "waiting", "quiet", "listed", "more", "tick"]
Align = Literal["top", "middle", "bottom"]


class Notice(View, frozen=True):
    """A menu item that shows some text. With none to show, it is disabled."""

    label: str
    title: str = ""
    text: str = ""


MenuItems = tuple[Offer | Group | Notice, ...]


class Menu(View, frozen=True):
    """A report that is read only when the menu opens, because a sheet has hundreds of offers."""

    report: Callable[..., MenuItems]
    arguments: tuple[Any, ...]


class Link(View, frozen=True):
    """Leads to another screen."""

    screen: str


class Action(View, frozen=True):
    """A button."""

    label: str
    does: Offer | Menu | Link
    look: Look = "small"  # "waiting" is for what the game is waiting for, and "more" is a row's “•••”
    name: str = ""  # for screen readers, where the label does not say whose it is
    why_not: str = ""
    tip: str = ""
    marked: bool = False
    repeats: bool = False  # two quick clicks count as two
    width: int = 0  # to line up with those in other rows
    turns_to: str = ""  # the page to show first


class Text(View, frozen=True):
    text: str
    style: Literal["name", "strong", "body", "small", "caption"] = "body"
    tone: Tone = "plain"
    fit: Literal["wrap", "cut", "whole"] = "wrap"  # only our own short words may be kept whole
    width: int = 0  # to line up with those in other rows
    least_lines: int = 0  # room to keep, so that nothing below moves when the text changes


class Lines(View, frozen=True):
    """Texts that belong together, such as a name and its details."""

    parts: tuple[Text, ...]


class Figure(View, frozen=True):
    """A large number under its title."""

    title: str
    text: str
    remark: str = ""
    tone: Tone = "muted"
    menu: Menu | None = None
    icon: str = ""


class Tile(View, frozen=True):
    """One of many things, with its menu."""

    title: str
    detail: str
    menu: Menu
    icon: str


class FighterTile(View, frozen=True):
    """One place in a fight's order of turns."""

    name: str
    state: str
    initiative: str
    hp: int
    most_hp: int  # none for something that cannot be hurt
    ac: int
    menu: Menu
    icon: str
    portrait: Portrait | None
    enemy: bool
    current: bool


class Meter(View, frozen=True):
    """How far along its track a value is."""

    name: str
    value: int
    most: int
    marks: tuple[int, ...]
    alarming: bool


class TrackView(View, frozen=True):
    """A meter whose value can be set in place, by taking the offer with a `value`."""

    meter: Meter
    remark: str
    set: Offer


class Input(Field, frozen=True):
    caption: str = ""  # shown above it
    height: int = 0  # of notes
    remembered: bool = False  # it keeps its value from one sheet or form to the next


class ScorePlacing(View, frozen=True):
    """An input that gives each ability one of the values, and no two of them the same one."""

    name: str
    abilities: tuple[str, ...]
    values: tuple[str, ...]
    places: tuple[int, ...]  # for each ability, the index of its value
    enabled: bool = True


class Gap(View, frozen=True):
    """Takes up the spare room."""


class Row(View, frozen=True):
    parts: "tuple[Part, ...]"
    align: Align = "middle"


class Column(View, frozen=True):
    parts: "tuple[Part, ...]"
    share: int = 1  # of the width of its row


class Stack(Column, frozen=True):
    """Rows that sit close together, as in a list."""


class Card(Column, frozen=True):
    alarming: bool = False
    compact: bool = False


class Grid(View, frozen=True):
    """Things of one kind. A long list is shown a page at a time, with the buttons for that at the end of `head`."""

    parts: "tuple[Part, ...]"
    columns: int = 1
    head: "tuple[Part, ...]" = ()
    what: str = ""  # the things, in the plural
    per_page: int = 0


Part = (
    Text
    | Lines
    | Figure
    | Tile
    | FighterTile
    | Meter
    | TrackView
    | Input
    | ScorePlacing
    | Action
    | Gap
    | Row
    | Column
    | Card
    | Grid
)
GAP = Gap()


class Page(View, frozen=True):
    name: str
    card: Card | None  # None unless it was asked for
    on_right: bool = False  # where there is room for all the pages at once


class Sheet(View, frozen=True):
    """A character's or a party's."""

    headline: tuple[Figure, ...] = ()
    scores: tuple[Figure, ...] = ()
    body: tuple[Part, ...] = ()
    pages: tuple[Page, ...] = ()
    actions: tuple[Action, ...] = ()  # beside the pages' tabs
    foot: str = ""


def menu(report: Callable[Concatenate[State, P], MenuItems], /, *args: P.args, **_: P.kwargs) -> Menu:
    return Menu(report, args)


def button(offer: Offer, look: Look = "small", **more: Any) -> Action:
    more.setdefault("tip", offer.detail)
    return Action(offer.label, offer, look, why_not=offer.why_not, **more)


def more_button(name: str, opens: Menu, why_not: str = "") -> Action:
    return Action("", opens, "more", name, why_not, tip=name)


def caption(text: str) -> Text:
    return Text(text, "caption", "muted", "whole")


def small(text: str, tone: Tone = "muted") -> Text:
    return Text(text, "small", tone)


def entry(name: str, detail: Text) -> Lines:
    return lines(Text(name, "strong", fit="cut"), detail)


def lines(*texts: Text) -> Lines:
    return Lines(tuple(each for each in texts if each.text))


def row(*parts: Part | None, align: Align = "middle") -> Row:
    return Row(shown(parts), align)


def column(*parts: Part | None, share: int = 1) -> Column:
    return Column(shown(parts), share)


def card(*parts: Part | None, **more: Any) -> Card:
    return Card(shown(parts), **more)


def shown(parts: Iterable[Part | None]) -> tuple[Part, ...]:
    """Leaves out None, and any empty text that is not holding a place in a table."""
    return tuple(each for each in parts if each and not (isinstance(each, Text) and not each.text and not each.width))
