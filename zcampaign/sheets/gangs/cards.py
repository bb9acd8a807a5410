"""A card for each member and vehicle, the size of a playing card, and blank ones."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.reports.gangs.gang import GangView, VehicleView
from zcampaign.reports.gangs.members import KitView, MemberView
from zcampaign.reports.rules.profiles import Figure
from zcampaign.rulebook.rules import Rules
from zcampaign.sheets.gangs import member_lines
from zcampaign.sheets.gangs.member_lines import Photos
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.cutting import CUT_MARK, cut_out
from zcampaign.sheets.parts.marks import (
    FAINT,
    MM,
    SHADE,
    SOFT,
    Block,
    Box,
    Icon,
    Mark,
    Photo,
    Style,
    gap,
    height_of,
    kept,
    portions,
    stacked,
)
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.tables import pictured
from zcampaign.sheets.parts.text import (
    QUIET,
    SMALL,
    Content,
    Span,
    bold,
    lines,
    quiet,
    quoted,
    ruled,
    run_together,
    unbroken,
)
from zcampaign.sheets.parts.typefaces import width_of

WIDTH, HEIGHT = 63 * MM, 88 * MM
_BORDER, _INSET = 5.0, 10.0  # the frame lies inside the cut, so a slip of the scissors does not show
_ROOM = WIDTH - 2 * _INSET
_NAME, _FIGURE = Style(12.5, bold=True), Style(10, bold=True)
_LABEL = Style(8, bold=True, grey=SOFT, spacing=0.5)
_EMBLEM = 20.0
_PORTRAIT = 54.0
# The width of the portrait, and whether the words are laid out roomily. A card has the first that it can hold.
_DESIGNS = ((_PORTRAIT, True), (40.0, True), (_PORTRAIT, False), (40.0, False), (26.0, False), (0.0, False))
_VEHICLE_PICTURES = (84.0, 48.0, 0.0)  # heights, tried in the same way
_PITCH = 17.0


def read(source: Source) -> list[Section]:
    gangs = [gang for gang in source.gangs if gang.members or gang.vehicles]
    photos = source.photos(member for gang in gangs for member in gang.members)
    photos |= source.photos(vehicle for gang in gangs for vehicle in gang.vehicles)
    flow = partial(_gang_cards, source.rules, photos)
    sections = [member_lines.gang_section(gang, flow, "Cards", cut_out=True) for gang in gangs]
    if source.order.blank_cards or not sections:
        sections.append(Section("Blank cards", partial(_pages, source.rules, []), cut_out=True))
    return sections


def _gang_cards(rules: Rules, photos: Photos, gang: GangView, room: Room) -> list[Block]:
    designs = [_member(rules, photos, gang, member) for member in gang.members]
    designs += [_vehicle(rules, photos, gang, vehicle) for vehicle in gang.vehicles]
    return _pages(rules, [card for each in designs for card in _fewest(each)], room)


def _fewest(designs: Iterable[list[Block]]) -> list[Block]:
    """The first design that takes the fewest cards. The last has no picture, so a picture never costs a card."""
    tried = []
    for cards in designs:
        if len(cards) == 1:
            return cards
        tried.append(cards)
    return min(tried, key=len)


def _pages(rules: Rules, cards: list[Block], room: Room) -> list[Block]:
    """Blank cards fill whatever is left of the last page, a third of them for vehicles."""
    across, down = int((room.width - 2 * CUT_MARK) / WIDTH), int((room.height - 2 * CUT_MARK) / HEIGHT)
    count = across * down
    blanks = -len(cards) % count if cards else count
    cards = cards + [_blank_member()] * (blanks - blanks // 3) + [_blank_vehicle(rules)] * (blanks // 3)
    return [cut_out(cards[first : first + count], across, WIDTH, room.width) for first in range(0, len(cards), count)]


def _member(rules: Rules, photos: Photos, gang: GangView, member: MemberView) -> Iterator[list[Block]]:
    """Its designs, from the roomiest to the tightest."""
    abilities = member_lines.abilities(rules, member)
    last = {piece.name: piece for piece in member.kit}  # of several alike, only the last has their line
    kit = [_piece(rules, piece, piece is last[piece.name]) for piece in member.kit] or [[(quiet("Unarmed"),)]]
    for side, roomy in _DESIGNS:
        left = side + 5 if side else 0
        career = quiet(member.career.line if roomy else "")
        about: Content = [Span(member_lines.summary(member), SMALL), member_lines.status(member), career]
        body = _name(member.label, _ROOM - left) + lines(about, _ROOM - left)
        if side:
            body = pictured(member_lines.portrait(member, photos, side), left, body)
        body += _figures(member.stats) if roomy else [Block(2), *lines(member_lines.profile(member), _ROOM)]
        parts: dict[str, Content] = {
            "Skills": [*abilities] if roomy else member_lines.run_in(abilities),
            "Kit": [line for piece in kit for line in (piece if roomy else [member_lines.run_in(piece)])],
            "Notes": member.details.notes,
        }
        for title, content in parts.items():
            body += (_label(title) if roomy else [gap(3)]) + lines(content, _ROOM) if content else []
        yield _cards(member.label, _band(gang, with_motto=bool(side)) + body, tuple(member_lines.day_boxes(member)))


def _piece(rules: Rules, piece: KitView, with_lines: bool) -> list[tuple[Span, ...]]:
    """Its name and cost, its own line, and the line of each enhancement."""
    shown = piece.lines if with_lines else ()
    typed = (str(line) if line.item == piece.item else f"{words.capital(line.name)}: {line}" for line in shown)
    return [member_lines.kit(rules, piece), *(unbroken(line, SMALL) for line in typed)]


def _vehicle(rules: Rules, photos: Photos, gang: GangView, vehicle: VehicleView) -> Iterator[list[Block]]:
    body = _name(vehicle.label, _ROOM) + lines(
        [bold(words.capital(vehicle.summary)), vehicle.status.text, quiet(vehicle.career.line)], _ROOM
    )
    if test := member_lines.breakdown_test(rules.numbers, vehicle):
        body += _label("Breakdown test") + lines([Block(4), test[0]], _ROOM)
    if vehicle.notes:
        body += _label("Notes") + lines(vehicle.notes, _ROOM)
    for height in _VEHICLE_PICTURES:
        drawing = Icon((_ROOM - height) / 2, 0, height, Badge(rules.icon(vehicle.item), gang.emblem.colour))
        picture = Photo(0, 0, _ROOM, height, photos[vehicle.photo], vehicle.frame) if vehicle.photo else drawing
        head = _band(gang, with_motto=bool(height)) + ([Block(height + 3, [picture])] if height else [])
        yield _cards(vehicle.label, head + body, test[1:])


def _band(gang: GangView, *, with_motto: bool) -> list[Block]:
    """Whose card it is, across its top."""
    text = lines([bold(run_together(gang.name)), quiet(quoted(gang.motto) if with_motto else "")], _ROOM - _EMBLEM - 5)
    edge, height = _INSET - _BORDER, max(_EMBLEM, height_of(text))
    shade = Box(-edge, -edge, _ROOM + 2 * edge, height + edge + 3, 0, fill=SHADE)
    words_top = (height - height_of(text)) / 2 - 1
    return [Block(height + 7, [shade, Icon(0, -1, _EMBLEM, gang.emblem), *stacked(text, _EMBLEM + 5, words_top)])]


def _name(name: str, width: float) -> list[Block]:
    title = lines(Span(name, _NAME), width)
    return (
        title if len(title) <= 2 and width_of(max(name.split(), key=len), _NAME) < width else lines(bold(name), width)
    )


def _figures(figures: Sequence[Figure]) -> list[Block]:
    """A box for each, in as many rows as they need."""
    rows: list[list[tuple[Figure, float]]] = []
    for figure in figures:
        needs = min(
            _ROOM, max(*(width_of(word, QUIET) for word in figure.name.split()), width_of(figure.text, _FIGURE)) + 4
        )
        if not rows or sum(width for _, width in rows[-1]) + needs > _ROOM:
            rows.append([])
        rows[-1].append((figure, needs))
    return [Block(4), *map(_figure_row, rows)] if rows else []


def _figure_row(row: list[tuple[Figure, float]]) -> Block:
    spare = (_ROOM - sum(width for _, width in row)) / len(row)
    cells = [
        (lines([Span(figure.text, _FIGURE), quiet(figure.name)], width + spare - 3, "centre"), width + spare)
        for figure, width in row
    ]
    height, left, marks = max(height_of(text) for text, _ in cells) + 2, 0.0, list[Mark]()
    for text, width in cells:
        marks += [Box(left, 0, width, height, 0.5, FAINT), *stacked(text, left + 1.5, 1.5)]
        left += width
    return Block(height, marks)


def _blank_member() -> Block:
    side = _PORTRAIT
    frame = Block(side * 1.2, [Box(0, 0, side, side * 1.2, 0.5, FAINT)])
    body = pictured(frame, side + 5, _fields(_ROOM - side - 5, "Name", "Gang", "Quality and age"))
    body += _fields(_ROOM, "Background", "Profile") + _label("Skills") + ruled(_ROOM, 2, _PITCH) + _label("Kit")
    return _card(body, lines(tuple(member_lines.day_boxes(None)), _ROOM))


def _blank_vehicle(rules: Rules) -> Block:
    sum_to_fill, *boxes = member_lines.breakdown_test(rules.numbers, None)
    body = [Block(56, [Box(0, 0, _ROOM, 56, 0.5, FAINT)]), *_fields(_ROOM, "Vehicle", "Gang", "Kind and fuel")]
    body += _label("Breakdown test") + lines([Block(4), sum_to_fill], _ROOM) + _label("Cargo")
    return _card(body, lines(tuple(boxes), _ROOM))


def _fields(width: float, *names: str) -> list[Block]:
    pitch = _PITCH + 4
    return [
        Block(pitch, [*stacked(lines(quiet(name), width), 0, 10), *stacked(ruled(width, 1, pitch))]) for name in names
    ]


def _label(title: str) -> list[Block]:
    """A heading with less room about it than a page's."""
    return [gap(4), *kept(lines(Span(title.upper(), _LABEL), _ROOM))]


def _cards(name: str, body: list[Block], boxes: tuple[Span, ...]) -> list[Block]:
    """What one card cannot hold goes on to another, rather than off its edge or into smaller type."""
    foot = lines(boxes, _ROOM)
    room = HEIGHT - 2 * _INSET - height_of(foot) - 2
    first = next(portions(body, room))
    while len(first) < len(body) and first[-1].keep:
        first.pop()  # a heading moves to the next card with its text
    again = [*lines(bold(name), _ROOM)[:1], *lines(quiet("continued"), _ROOM), Block(5)]
    rest = portions(body[len(first) :], room - height_of(again)) if len(first) < len(body) else ()
    return [_card(first, foot), *(_card(again + portion, []) for portion in rest)]


def _card(body: list[Block], foot: list[Block]) -> Block:
    """Whatever room is left is ruled for a pencil."""
    bottom = HEIGHT - _INSET - height_of(foot)
    body = body + ruled(_ROOM, int((bottom - _INSET - 6 - height_of(body)) / _PITCH), _PITCH)
    frame = Box(_BORDER, _BORDER, WIDTH - 2 * _BORDER, HEIGHT - 2 * _BORDER, 0.9)
    return Block(HEIGHT, [*stacked(body, _INSET, _INSET), *stacked(foot, _INSET, bottom), frame])
