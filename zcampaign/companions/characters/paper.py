"""The parts of a printed character sheet. Each can be left empty, to be filled in with a pencil."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, TypeVar

from zcampaign import words
from zcampaign.art.badges import counter
from zcampaign.campaign.state import State
from zcampaign.companions.characters.reports.figures import score_figures
from zcampaign.companions.characters.reports.views import Figure
from zcampaign.companions.characters.scores import ABILITIES, Scores
from zcampaign.companions.characters.store import SheetStore
from zcampaign.reports.overview import overview
from zcampaign.rulebook import companions
from zcampaign.rulebook.rules import Rules
from zcampaign.sheets.catalogue import Sheet
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.marks import SHADE, Block, Box, Mark, Style, gap
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.tables import Column, Table
from zcampaign.sheets.parts.text import BODY, BOLD, Content, Span, bold, centred, lines, quiet, tick

V = TypeVar("V")

_FIGURE = Style(18, bold=True)
_BOX, _BAND, _BETWEEN = 54.0, 14.0, 6.0
_FIELD = 31.0


def character_sheets(
    sheets: SheetStore[Any],
    view: Callable[[State, int], V],
    flow: Callable[[Rules, V | None, Room], Iterable[Block]],
    short_name: str = "",
) -> dict[str, Sheet]:
    """A system's `SHEETS`. `view` reads one ganger's sheet, and `flow` lays that out, or a blank one for None."""
    id = sheets.companion
    name = companions.available()[id].name

    def blank(source: Source) -> list[Section]:
        # A blank sheet has the system's lists on it even while the companion is off.
        rules = source.rules
        if id not in rules.pack.companions:
            rules = Rules(companions.with_companion(rules.shipped, id), rules.house)
        return [Section(name, partial(flow, rules, None), "Character sheet")]

    def filled(source: Source) -> list[Section]:
        state, wanted = source.state, source.order.gang_ids
        gangs = [gang for gang in overview(state).gangs if (not gang.retired if wanted is None else gang.id in wanted)]
        sections = [
            Section(
                m.name,
                partial(flow, state.rules, view(state, m.id)),
                words.dotted(gang.name, name),
                m.name,
                badge=gang.emblem,
            )
            for gang in (gangs if id in state.rules.pack.companions else ())
            for m, _ in sheets.in_gang(state, gang.id)
        ]
        return sections or blank(source)

    return {
        f"{id}-character": Sheet(
            f"{short_name or name} characters",
            "A sheet for each ganger who has one",
            filled,
            counter("card-account-details", "blue"),
            per_gang=True,
        ),
        f"{id}-blank": Sheet(
            f"{short_name or name} blank", "A character sheet to fill in by hand", blank, counter("pencil", "green")
        ),
    }


def figure_boxes(figures: Sequence[Figure], width: float) -> list[Block]:
    """Side by side: a title, a large figure, and a remark under it. They do not wrap, so keep them short."""
    each = (width + _BETWEEN) / len(figures) - _BETWEEN
    marks: list[Mark] = []
    for at, figure in enumerate(figures):
        left = at * (each + _BETWEEN)
        middle = left + each / 2
        marks += [Box(left, 0, each, _BAND, 0, fill=SHADE), Box(left, 0, each, _BOX, 0.8)]
        places = ((figure.title, BOLD, _BAND / 2), (figure.text, _FIGURE, 29), (figure.remark, BODY, _BOX - 8))
        marks += [centred(text, style, middle, y) for text, style, y in places if text]
    return [gap(_BETWEEN), Block(_BOX, marks)]


def score_boxes(scores: Scores | None, width: float) -> list[Block]:
    empty = [Figure(name, "") for name in ABILITIES.values()]
    return figure_boxes(score_figures(scores) if scores else empty, width)


def fields(labelled: Sequence[tuple[str, Content]], width: float) -> list[Block]:
    """A row of cells, each with its label in the corner."""
    table = Table(width, [Column("", 1)] * len(labelled))
    return table.row(
        [[quiet(label), *(text if isinstance(text, list) else [text])] for label, text in labelled], _FIELD
    )


def tick_track(name: str, value: int, most: int, width: float, marked: Iterable[int] = ()) -> list[Block]:
    """A box for each step, crossed up to the value. The number stands beside those that are marked."""
    numbered = set(marked)
    boxes: list[Span] = [tick(str(step) if step in numbered else "", step <= value) for step in range(1, most + 1)]
    return lines((bold(name), *boxes), width)
