"""The gazette's words and pictures, at any width: the page and the phone's picture are both made of these."""

from collections.abc import Callable, Iterable
from functools import partial
from io import BytesIO

from zcampaign.art.badges import Badge
from zcampaign.art.portraits import Frame
from zcampaign.reports.gazette.views import Award, GangStory, Gazette, Memorial, Notice, TablePhoto
from zcampaign.sheets.gangs.member_lines import Photos
from zcampaign.sheets.gazette import pieces
from zcampaign.sheets.gazette.pieces import Sizes
from zcampaign.sheets.parts.marks import (
    SOFT,
    Block,
    Box,
    Icon,
    Photo,
    Placed,
    Style,
    gap,
    height_of,
    kept,
    portions,
    stacked,
)
from zcampaign.sheets.parts.text import Content, Span, lines, quoted, run_together
from zcampaign.sheets.parts.typefaces import width_of

_LEAST_TITLE = 13
_LONG_HEADLINE = 110  # one with more characters is set smaller
_QUOTE_INDENT = 9.0
_Part = Callable[[float], list[Block]]  # lays itself out to a width


def photo_hashes(gazette: Gazette) -> list[str | None]:
    portraits = (gazette.portrait, *(each.portrait for each in gazette.fallen))
    return [*(each.photo for each in portraits if each), *(each.photo for each in gazette.photos)]


def masthead(gazette: Gazette, sizes: Sizes, width: float) -> list[Block]:
    small, size = Style(sizes.lesser), sizes.masthead
    dateline = pieces.shortened(gazette.dateline, small, width * 0.62)
    campaign = pieces.shortened(gazette.campaign, small, width - width_of(dateline, small) - 14)
    top = pieces.abreast([lines(Span(campaign, small), width), lines(Span(dateline, small), width, "right")], [0, 0], 0)
    return [top, pieces.rule(width, 3, 3.2), _nameplate(gazette.title, size, width), pieces.rule(width, 2.5)]


def _nameplate(title: str, most: float, width: float) -> Block:
    """A long title is set smaller, to stay on one line."""
    title, unit = run_together(title).upper(), Style(1, bold=True, spacing=-0.02)
    size = max(_LEAST_TITLE, min(most, int(width / (width_of(title, unit) + 1.4))))
    style, side = Style(size, bold=True, spacing=-size / 50), size * 1.05
    room = width - side * 1.25
    left = max(0, room - width_of(title, style)) / 2
    name = lines(Span(title, style), room)
    marks = [Icon(left, -0.04 * size, side, Badge("truck")), *stacked(name, left + side * 1.25, -0.12 * size)]
    return Block(max(size, height_of(name) - size / 4), marks)


def headline(gazette: Gazette, sizes: Sizes, width: float) -> list[Block]:
    text = run_together(gazette.headline.text)
    style = Style(sizes.headline if len(text) <= _LONG_HEADLINE else 15, bold=True)
    closer = [Block(style.size * 1.12, line.marks) for line in lines(Span(text, style), width)]
    return [Block(sizes.space / 2), *closer, Block(sizes.space + 2)]


def lead(gazette: Gazette, photos: Photos, sizes: Sizes, width: float, last: _Part | None = None) -> list[Block]:
    """It runs down beside the picture, and takes the whole width once it is past it.

    `last` follows it, and fills the room that a short lead leaves beside the picture.
    """
    side = sizes.portrait * (1 if gazette.portrait else 0.8)
    shown = gazette.portrait or gazette.badge._replace(shape="tile")
    caption = lines(Span(run_together(gazette.caption), sizes.quiet), side)
    figure = [pieces.picture(shown, photos, side), Block(2), *caption[:4]]
    left, foot, style = side + 12, height_of(figure), Style(sizes.lead)
    parts: list[_Part] = [partial(lines, Span(text, style)) for text in gazette.lead.paragraphs]
    if gazette.quote:
        parts.append(partial(_lead_quote, gazette, sizes))
    beside, below = list[Block](), list[Block]()
    for part in parts:
        space = Block(sizes.lead / 2 if beside else 0)
        if height_of(beside) < foot - sizes.lead:
            beside += [space, *part(width - left)]
        else:
            below += [space, *part(width)]
    if last and foot - height_of(beside) > 2 * sizes.lead:
        tucked = last(width - left)
        beside += [Block(max(0, foot - height_of([*beside, *tucked]))), *tucked]
    elif last:
        below += last(width)
    opening = next(portions(beside, foot + style.leading))
    return [pieces.abreast([figure, opening], [left, 0], 0), *pieces.indented(beside[len(opening) :], left), *below]


def _lead_quote(gazette: Gazette, sizes: Sizes, width: float) -> list[Block]:
    assert gazette.quote
    colour = next((gang.emblem.colour for gang in gazette.gangs if gang.gang_id == gazette.quote.gang_id), "")
    text = Span(quoted(gazette.quote.text), Style(sizes.lead)), Span(gazette.quote.source, sizes.quiet, whole=True)
    return quotation(text, colour, width)


def quotation(text: Content, colour: str, width: float) -> list[Block]:
    return [
        Block(
            line.height,
            [Box(0, 0, 2.6, line.height + 0.2, 0, fill=(SOFT,) * 3, colour=colour), Placed(_QUOTE_INDENT, 0, line)],
        )
        for line in lines(text, width - _QUOTE_INDENT)
    ]


def split_up(text: str) -> list[str]:
    """At its blank lines."""
    return [part.strip() for part in text.split("\n\n") if part.strip()]


def paragraphs(texts: Iterable[str], style: Style, width: float) -> list[Block]:
    """No paragraph leaves a line alone at the foot of a column, or at its head."""
    blocks: list[Block] = []
    for text in texts:
        set_out = lines(Span(text, style), width)
        for at in {0, len(set_out) - 2} if len(set_out) > 1 else ():
            set_out[at] = kept([set_out[at]])[0]
        blocks += [gap(style.size / 2.5), *set_out]
    return blocks[1:]


def crosshead(title: str, badge: Badge, sizes: Sizes, width: float) -> list[Block]:
    return [gap(sizes.space + 1), *kept(lines(Span(run_together(title), sizes.name, badge=badge), width)), gap(1.5)]


def notice(told: Notice, sizes: Sizes, width: float) -> list[Block]:
    return crosshead(told.title, told.badge, sizes, width) + paragraphs(told.words.paragraphs, sizes.body, width)


def gang_night(gazette: Gazette, gang: GangStory, sizes: Sizes, width: float) -> list[Block]:
    blocks = notice(Notice(gang.name, gang.emblem, gang.words), sizes, width)
    if has_other_line(gazette, gang):
        blocks += [gap(3), *quotation(Span(quoted(gang.line), sizes.body), gang.emblem.colour, width)]
    return blocks


def has_other_line(gazette: Gazette, gang: GangStory) -> bool:
    """Whether its players gave a line that the lead does not quote."""
    return bool(gang.line) and not (gazette.quote and gazette.quote.gang_id == gang.gang_id)


def write_up(gang: GangStory, sizes: Sizes, width: float) -> list[Block]:
    title = crosshead(f"{gang.name}, in their own words", gang.emblem, sizes, width)
    return title + paragraphs(split_up(gang.write_up), sizes.body, width)


def award(won: Award, sizes: Sizes, width: float) -> list[Block]:
    text: Content = [
        Span(won.title.upper(), sizes.label),
        (Span(run_together(won.winner), sizes.strong), Span(won.figure, Style(sizes.lesser), whole=True)),
    ]
    return pieces.with_picture(won.badge, {}, sizes.text * 2.1, text, width)


def memorial(lost: Memorial, photos: Photos, sizes: Sizes, width: float) -> list[Block]:
    padding = sizes.space / 2 + 4
    text: Content = [
        Span("IN MEMORY" if lost.fate == "dead" else "LEFT THE CONVOY", sizes.label),
        Span(run_together(lost.name), sizes.name),
        Span(lost.about, Style(sizes.lesser)),
        Span(quoted(lost.epitaph.text), sizes.body),
    ]
    inside = pieces.with_picture(lost.portrait, photos, sizes.text * 4.4, text, width - 2 * padding)
    return pieces.framed(inside, width, padding)


def next_stops(gazette: Gazette, sizes: Sizes, width: float, across: int = 1) -> list[Block]:
    def stop(at: int, room: float) -> list[Block]:
        each = gazette.next_stops[at]
        name = f"{each.name} (chosen)" if each.chosen else each.name
        text = Span(run_together(name), sizes.strong), Span(f"· {each.summary}" if each.summary else "", sizes.body)
        return pieces.with_picture(each.badge, {}, sizes.text * 1.4, text, room)

    if not gazette.next_stops:
        return []
    stops = pieces.grid(range(len(gazette.next_stops)), stop, width, across, sizes.space * 0.6)
    return [*pieces.label(gazette.next_title, sizes, width), gap(1), *stops]


def table_photo(shown: TablePhoto, photos: Photos, sizes: Sizes, width: float) -> list[Block]:
    """Uncropped. An upright one is narrower, so that it is no taller than a square."""
    from PIL import Image

    caption = lines(Span(run_together(shown.caption), sizes.body), width)
    try:
        with Image.open(BytesIO(photos[shown.photo]), formats=["JPEG"]) as image:
            scale = min(width / image.width, min(width, 300) / image.height)
            wide, high = max(1, image.width * scale), max(1, image.height * scale)
    except (OSError, Image.DecompressionBombError):
        return caption
    photo = pieces.rounded(Block(high, [Photo(0, 0, wide, high, photos[shown.photo], Frame(50, 50))]), wide)
    return [Block(high + 3, stacked([photo]), keep=True), *caption]
