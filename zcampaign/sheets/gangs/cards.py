"""A card for each member and vehicle, the size of a playing card, and blank ones for recruits."""

from collections.abc import Iterator, Mapping
from functools import partial

from zcampaign import words
from zcampaign.reports.gangs.gang import GangView, VehicleView
from zcampaign.reports.gangs.members import MemberView
from zcampaign.rulebook.pack import Numbers
from zcampaign.sheets.gangs import member_lines
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.cutting import CUT_MARK, cut_out
from zcampaign.sheets.parts.marks import (
    BLACK,
    MM,
    SOFT,
    Block,
    Box,
    Lines,
    Photo,
    Style,
    gap,
    height_of,
    kept,
    portions,
    stacked,
)
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.text import Content, Span, bold, lines, quiet, ruled

WIDTH, HEIGHT = 63 * MM, 88 * MM
_BORDER, _INSET = 5.0, 11.0  # the frame lies inside the cut, so a slip of the scissors does not show
_ROOM = WIDTH - 2 * _INSET
_NAME = Style(13, bold=True)
_LABEL = Style(8, bold=True, grey=SOFT, spacing=0.5)
_RULE = Block(8, [Lines([(0, 3.5, _ROOM, 3.5)], 1.4, BLACK)])
_PHOTO_WIDTH, _PHOTO_HEIGHT = 54.0, 58.0
_PITCH = 17.0


def read(source: Source) -> list[Section]:
    photos = source.photos(member for gang in source.gangs for member in gang.members)
    flow = partial(_gang_cards, source.rules.numbers, photos)
    sections = [member_lines.gang_section(gang, flow, "Cards", cut_out=True) for gang in source.gangs]
    return [*sections, Section("Blank cards", partial(_pages, []), cut_out=True)]


def _gang_cards(numbers: Numbers, photos: Mapping[int, bytes], gang: GangView, room: Room) -> list[Block]:
    cards = [card for member in gang.members for card in _member(gang, member, photos.get(member.id))]
    return _pages(cards + [card for vehicle in gang.vehicles for card in _vehicle(numbers, gang, vehicle)], room)


def _pages(cards: list[Block], room: Room) -> list[Block]:
    """Blank cards fill whatever is left of the last page."""
    across, down = int((room.width - 2 * CUT_MARK) / WIDTH), int((room.height - 2 * CUT_MARK) / HEIGHT)
    count = across * down
    cards = cards + [_blank()] * (-len(cards) % count if cards else count)
    return [cut_out(cards[first : first + count], across, WIDTH, room.width) for first in range(0, len(cards), count)]


def _member(gang: GangView, member: MemberView, photo: bytes | None) -> Iterator[Block]:
    about: Content = [bold(member_lines.summary(member)), member_lines.profile(member), member_lines.status(member)]
    body = lines(about, _ROOM - (_PHOTO_WIDTH + 5) if photo else _ROOM)
    if photo:
        picture = Photo(_ROOM - _PHOTO_WIDTH, 0, _PHOTO_WIDTH, _PHOTO_HEIGHT, photo)
        abreast = next(portions(body, _PHOTO_HEIGHT))
        body[: len(abreast)] = [Block(_PHOTO_HEIGHT, [picture, *stacked(abreast)])]
    parts: dict[str, Content] = {
        "Skills": member_lines.abilities(member),
        "Kit": member_lines.kit(member),
        "Notes": member.details.notes,
    }
    for title, content in parts.items():
        body += _label(title) + lines(content, _ROOM) if content else []
    return _cards(member.name, gang.name, body, tuple(member_lines.day_boxes(member)))


def _vehicle(numbers: Numbers, gang: GangView, vehicle: VehicleView) -> Iterator[Block]:
    body = lines([bold(words.capital(vehicle.summary)), vehicle.status.text], _ROOM)
    if test := member_lines.breakdown_test(numbers, vehicle):
        body += _label("Breakdown test") + lines([Block(4), test[0]], _ROOM)
    return _cards(vehicle.name, gang.name, body + _label("Cargo"), test[1:])


def _blank() -> Block:
    def field(name: str) -> Block:
        return Block(_PITCH + 3, [*stacked(lines(quiet(name), _ROOM), 0, 9), *stacked(ruled(_ROOM, 1, _PITCH + 3))])

    body = [*map(field, ("Name", "Gang", "Quality and age", "Background"))]
    body += _label("Skills") + ruled(_ROOM, 2, _PITCH) + _label("Kit")
    return _card(body, lines(tuple(member_lines.day_boxes(None)), _ROOM))


def _label(title: str) -> list[Block]:
    """A heading with less room about it than a page's."""
    return [gap(4), *kept(lines(Span(title.upper(), _LABEL), _ROOM))]


def _cards(name: str, gang: str, body: list[Block], boxes: tuple[Span, ...]) -> Iterator[Block]:
    """What one card cannot hold goes on to another, rather than off its edge or into smaller type."""
    foot, title = lines(boxes, _ROOM), lines(Span(name, _NAME), _ROOM)
    if len(title) > 2:
        title = lines(bold(name), _ROOM)
    again = [*lines(bold(name), _ROOM)[:1], *lines(quiet("continued"), _ROOM), _RULE]
    room = HEIGHT - 2 * _INSET - height_of(foot) - 4
    whole = [*title, *lines(quiet(gang), _ROOM), _RULE, *body]
    first = next(portions(whole, room))
    while len(first) < len(whole) and first[-1].keep:
        first.pop()  # a heading moves to the next card with its text
    yield _card(first, foot)
    if rest := whole[len(first) :]:
        yield from (_card(again + portion, []) for portion in portions(rest, room - height_of(again)))


def _card(body: list[Block], foot: list[Block]) -> Block:
    """Whatever room is left is ruled for a pencil."""
    bottom = HEIGHT - _INSET - height_of(foot)
    body = body + ruled(_ROOM, int((bottom - _INSET - 6 - height_of(body)) / _PITCH), _PITCH)
    frame = Box(_BORDER, _BORDER, WIDTH - 2 * _BORDER, HEIGHT - 2 * _BORDER, 0.9)
    return Block(HEIGHT, [frame, *stacked(body, _INSET, _INSET), *stacked(foot, _INSET, bottom)])
