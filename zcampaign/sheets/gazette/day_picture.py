"""A day's gazette as one narrow column, for a phone."""

import re

from zcampaign import words
from zcampaign.reports.gazette.views import GangStory, Gazette
from zcampaign.sheets.gangs.member_lines import Photos
from zcampaign.sheets.gazette import figures, phone, pieces, stories
from zcampaign.sheets.gazette.phone import COLUMN
from zcampaign.sheets.gazette.pieces import ON_A_PHONE as SIZES
from zcampaign.sheets.parts.marks import Block, height_of, portions
from zcampaign.sheets.parts.text import Span, lines, quoted, run_together

_RULE = pieces.rule(COLUMN, SIZES.space)
_LEAD_ROOM, _STANDINGS_ROOM, _FALLEN_ROOM, _FOOT_ROOM = 470.0, 250.0, 190.0, 46.0
_MOST_AWARDS = 3


def column(gazette: Gazette, photos: Photos) -> list[Block]:
    """The parts are given room in the order of their importance, and the foot names any that got none."""
    front = [
        *stories.masthead(gazette, SIZES, COLUMN),
        *stories.headline(gazette, SIZES, COLUMN),
        *stories.lead(gazette, photos, SIZES, COLUMN),
    ]
    blocks = next(portions(front, _LEAD_ROOM))
    left_out = ["the rest of the story"] if len(blocks) < len(front) else []
    # Each part has its place on the picture, and its name for the foot.
    parts = [
        (2, "the standings", _standings(gazette)),
        (6, "the fallen", _fallen(gazette, photos)),
        (7, "the next stops", stories.next_stops(gazette, SIZES, COLUMN)),
        (1, "the awards", _awards(gazette)),
        (9, "the road", figures.road(gazette.road, SIZES, COLUMN)),
        (5, "the players’ lines", _lines(gazette)),
        (4, "each gang’s night", _gangs(gazette)),
        *((8, "photos", stories.table_photo(each, photos, SIZES, COLUMN)) for each in gazette.photos[:1]),
        *(
            (3, "more news from the road", stories.notice(each, SIZES, COLUMN)[1:])
            for each in reversed(gazette.notices)
        ),
    ]
    room, shown = phone.TALLEST - _FOOT_ROOM - height_of(blocks), list[tuple[int, list[Block]]]()
    for place, name, part in parts:
        if part and (needs := _RULE.height + height_of(part)) <= room:
            shown.insert(0, (place, part))
            room -= needs
        elif part:
            left_out.append(name)
    blocks += [block for _, part in sorted(shown, key=lambda each: each[0]) for block in (_RULE, *part)]
    left_out += ["photos"] * (len(gazette.photos) > 1) + ["write-ups" for gang in gazette.gangs if gang.write_up]
    if left_out:
        more = f"In the full gazette: {words.listed(dict.fromkeys(left_out))}."
        blocks += [Block(7), *lines(Span(more, SIZES.quiet), COLUMN, "centre")[:3]]
    return blocks


def _standings(gazette: Gazette) -> list[Block]:
    full = figures.narrow_standings(gazette, SIZES, COLUMN, brief=False)
    if height_of(full) <= _STANDINGS_ROOM:
        return full
    brief = figures.narrow_standings(gazette, SIZES, COLUMN, brief=True)
    top = next(portions(brief, _STANDINGS_ROOM))
    more = f"And {words.counted(len(brief) - len(top), 'more gang')}." if len(top) < len(brief) else ""
    return top + lines(Span(more, SIZES.body), COLUMN)


def _fallen(gazette: Gazette, photos: Photos) -> list[Block]:
    """Only their names, if there is no room for all their epitaphs."""
    full = pieces.grid(gazette.fallen, lambda lost, room: stories.memorial(lost, photos, SIZES, room), COLUMN, 1, 5)
    if height_of(full) <= _FALLEN_ROOM:
        return full
    names = [f"{lost.name} of {lost.gang}{' (left)' if lost.fate == 'gone' else ''}" for lost in gazette.fallen]
    inside = COLUMN - 14
    text = pieces.label("Lost", SIZES, inside) + lines(Span(run_together(words.listed(names)), SIZES.strong), inside)
    return pieces.framed(text, COLUMN, 7)


def _awards(gazette: Gazette) -> list[Block]:
    return pieces.grid(gazette.awards[:_MOST_AWARDS], lambda won, room: stories.award(won, SIZES, room), COLUMN, 1, 3)


def _lines(gazette: Gazette) -> list[Block]:
    blocks = []
    for gang in (each for each in gazette.gangs if stories.has_other_line(gazette, each)):
        text = Span(quoted(gang.line), SIZES.body), Span(run_together(gang.name), SIZES.quiet, whole=True)
        blocks += [Block(4), *stories.quotation(text, gang.emblem.colour, COLUMN)]
    return blocks[1:]


def _gangs(gazette: Gazette) -> list[Block]:
    """They have no headings, to save lines."""
    blocks: list[Block] = []
    for gang in (each for each in gazette.gangs if each.words.text):
        blocks += [Block(5), *lines(with_name_in_bold(gang), COLUMN)]
        if height_of(blocks) > phone.TALLEST:
            break  # they will be left out, so the rest need not be set
    return blocks[1:]


def with_name_in_bold(gang: GangStory) -> tuple[Span, ...]:
    """Its paragraph. The name is put in front only if the paragraph does not have it."""
    name, text = run_together(gang.name), run_together(gang.words.text)
    found = re.search(rf"(?<!\S){re.escape(name)}(?!\w)\S*", text)
    parts = (text[: found.start()], found[0], text[found.end() :]) if found else ("", f"{name}.", text)
    styled = zip(map(str.strip, parts), (SIZES.body, SIZES.strong, SIZES.body), strict=True)
    (opening, style), *rest = (each for each in styled if each[0])
    return Span(opening, style, badge=gang.emblem), *(Span(*each) for each in rest)
