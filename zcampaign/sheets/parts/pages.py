"""Pages: the title and the foot of each, and where one ends and the next begins."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.sheets.parts.marks import PAGE_BREAK, SOFT, Block, Box, Icon, Mark, Style, height_of, stacked
from zcampaign.sheets.parts.text import Span, lines, quiet, quoted, run_together
from zcampaign.sheets.parts.typefaces import width_of

MARGIN = 32.0  # a little over 11 mm, which any printer can reach
_TITLE, _LONG_TITLE, _CAPTION = Style(22, bold=True), Style(13, bold=True), Style(9.5)
_MOTTO = Style(9.5, grey=SOFT)
_NUMBER_ROOM = 60.0
_EMBLEM, _AFTER_EMBLEM = 26.0, 7.0


class Room(Struct, frozen=True):
    """What a page has between its title and its foot."""

    width: float
    height: float
    later: float = 0  # the height on the pages after the first, which is less after a front page


class Section(Struct, frozen=True):
    """One sheet, or one gang's copy of it. The campaign has been read already: `flow` only lays it out."""

    title: str
    flow: Callable[[Room], Iterable[Block]]
    caption: str = ""
    gang: str = ""
    cut_out: bool = False  # the page lies on its side, and its title goes in the foot to leave the most room
    badge: Badge | None = None  # before the title; in colour the page takes its colour
    motto: str = ""
    always_in_colour: bool = False
    day: int | None = None  # the day that it is about, if that is not the campaign's own
    front_page: bool = False  # it sets its own first page, and so its title goes in the foot
    on_left: bool = False  # it starts on the left of two facing pages
    bookmarks: tuple[tuple[str, int], ...] = ()  # each a title and its depth under the sheet's own
    anchor: str = ""  # by which a list of contents finds its page

    @property
    def colour(self) -> str:
        return self.badge.colour if self.badge else ""


class Frame:
    """The pages of one section."""

    def __init__(self, section: Section, size: tuple[float, float], dateline: str, printed: str) -> None:
        self.section = section
        self.width, self._height = size[::-1] if section.cut_out else size
        self._inner = self.width - 2 * MARGIN
        caption = words.dotted(dateline, section.caption)
        self._title = [] if section.cut_out else _title(section, caption, self._inner)
        foot = words.dotted(section.title, caption, printed) if section.cut_out or section.front_page else printed
        self._foot = lines(quiet(run_together(foot)), self._inner - _NUMBER_ROOM)
        self._room = self._height - 2 * MARGIN - height_of(self._title) - height_of(self._foot) - 5

    def bodies(self) -> Iterator[list[Block]]:
        """The blocks of each page."""
        first = self._room + (height_of(self._title) if self.section.front_page else 0)
        room = Room(self._inner, first, self._room)
        return _paged(self.section.flow(room), room)

    def page(self, body: list[Block], number: int, count: int, first: bool) -> Block:
        bottom = self._height - MARGIN
        folio = lines(quiet(f"{number} / {count}"), self._inner, "right")
        marks = stacked(body if first and self.section.front_page else [*self._title, *body], MARGIN, MARGIN)
        for foot in (self._foot, folio):
            marks += stacked(foot, MARGIN, bottom - height_of(foot))
        return Block(self._height, marks)


def room_left(blocks: Iterable[Block], room: Room) -> float:
    """On the page where these blocks end."""
    *before, last = _paged([*blocks, Block(0)], room)  # which starts a page after a break
    return (room.later if before else room.height) - height_of(last)


def _paged(blocks: Iterable[Block], room: Room) -> Iterator[list[Block]]:
    page: list[Block] = []
    left = room.height
    for group in groups(blocks):
        if group[-1] is PAGE_BREAK:
            left = -1
            continue
        # A group that is too tall for any page starts where it is, and runs on to the next.
        whole = height_of(group) + height_of(group[0].head) <= room.later
        for run in [group] if whole else _split_up(group):
            if height_of(run) > left + 0.01 and page:
                yield page
                page = list(run[0].head) if height_of([*run[0].head, *run]) <= room.later else []
                left = room.later - height_of(page)
            page += run
            left -= height_of(run)
    yield page


def _title(section: Section, caption: str, width: float) -> list[Block]:
    """The motto and the caption stand beside the title if they fit, and otherwise under it."""
    title, left = section.title, _EMBLEM + _AFTER_EMBLEM if section.badge else 0
    room = width - left
    asides = [Span(quoted(section.motto), _MOTTO), Span(run_together(caption), _CAPTION)]
    widest = max(width_of(aside.text, aside.style) for aside in asides)
    side_by_side = width_of(title, _TITLE) + widest + 20 < room and "\n" not in title
    name = lines(Span(title, _TITLE if width_of(title, _TITLE) < room else _LONG_TITLE), room)
    if len(name) > 2:
        name = lines(Span(run_together(title), _LONG_TITLE), room)
    under = lines([*asides], room, "right" if side_by_side else "left")
    height = height_of(name) if side_by_side else max(height_of([*name, *under]), _EMBLEM)
    marks: list[Mark] = [
        *stacked(name, left),
        *stacked(under, left, height - height_of(under) - (3 if side_by_side else 0)),
    ]
    if section.badge:
        marks.append(Icon(0, 0, _EMBLEM, section.badge))
    return [Block(height, marks), Block(5, [Box(0, 2.4, width, 2.2, 0, fill=(0, 0, 0), colour=section.colour)])]


def groups(blocks: Iterable[Block]) -> Iterator[list[Block]]:
    """The runs of blocks that are to stay together."""
    group = []
    for block in blocks:
        group.append(block)
        if not block.keep:
            yield group
            group = []
    if group:
        yield group


def _split_up(group: list[Block]) -> list[list[Block]]:
    """Block by block, except that a table's head stays with its first row."""
    first = next((at for at, block in enumerate(group[:8]) if block.head), 0) + 1
    return [group[:first], *([block] for block in group[first:])]
