"""A gang's facing pages: its people on the left, and its vehicles and its road on the right."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.reports.careers.cards import NOT_IN_FORMAT_1, career_line
from zcampaign.reports.gangs.gang import GangView, VehicleView
from zcampaign.reports.gangs.members import MemberView, alike
from zcampaign.reports.gazette.views import GangStory, Gazette, Standing
from zcampaign.sheets.gazette import columns, figures, pieces, stories
from zcampaign.sheets.gazette.pieces import ON_PAPER, Sizes
from zcampaign.sheets.parts.marks import PAGE_BREAK, SOFT, Block, Box, Mark, Photo, gap, height_of, kept
from zcampaign.sheets.parts.pages import Room, Section, room_left
from zcampaign.sheets.parts.tables import pictured
from zcampaign.sheets.parts.text import (
    BOLD,
    QUIET,
    Content,
    Span,
    centred,
    heading,
    lines,
    quoted,
    run_together,
    unbroken,
)
from zcampaign.sheets.yearbook.year import Year

# How many people stand in a row, their type, and the width of a portrait: from the roomiest to the tightest.
_ROWS = ((2, ON_PAPER[0], 96), (2, ON_PAPER[1], 78), (2, ON_PAPER[2], 58), (3, ON_PAPER[3], 44), (3, ON_PAPER[3], 28))
_DEEDS = {"finds": "finds", "zombies": "put down", "objectives": "objectives", "lives_saved": "lives saved"}
_CHART, _MOST_LABELS = 54.0, 20


class _Night(NamedTuple):
    gazette: Gazette
    story: GangStory
    standing: Standing


def section(year: Year, gang: GangView) -> Section:
    caption = words.dotted(gang.player, "retired" if gang.retired else "")
    return Section(gang.name, partial(_flow, year, gang), caption, badge=gang.emblem, motto=gang.motto, on_left=True)


def _flow(year: Year, gang: GangView, room: Room) -> list[Block]:
    width, nights = room.width, _nights(year, gang)
    blocks = _people(year, gang, room)
    if height_of(blocks) <= room.height:
        blocks.append(PAGE_BREAK)
    if epilogue := year.season.epilogues.get(gang.id):
        told = stories.quotation(Span(epilogue, ON_PAPER[0].body), gang.emblem.colour, width)
        blocks += [*heading("How it ended", width, icon="flag-checkered"), *told]
    vehicles = pieces.grid(gang.vehicles, partial(_vehicle, year, gang), width, 3, 6)
    gone = f"Left by the road: {words.listed(each.name for each in gang.abandoned)}." if gang.abandoned else ""
    blocks += [
        *heading("Vehicles", width, icon="truck"),
        *(vehicles or lines("They are on foot.", width)),
        *([Block(4), *lines(Span(gone, QUIET), width)] if gone else []),
    ]
    if any(night.standing.score for night in nights):
        blocks += [
            *heading(nights[-1].gazette.score_title, width, "After each day.", "chart-bar"),
            _chart(nights, gang, width),
        ]
    if nights:
        title = heading("Their road", width, icon="road-variant")
        blocks += [*title, *_road(nights, room, room_left(blocks, room) - height_of(title))]
    return blocks


def _nights(year: Year, gang: GangView) -> list[_Night]:
    nights = []
    for gazette in year.gazettes:
        story = next((each for each in gazette.gangs if each.gang_id == gang.id), None)
        standing = next((each for each in gazette.standings if each.gang_id == gang.id), None)
        if story and standing:
            nights.append(_Night(gazette, story, standing))
    return nights


def _people(year: Year, gang: GangView, room: Room) -> list[Block]:
    width = room.width
    top = [
        Block(8),
        figures.big_figures(_totals(gang), width, 20),
        pieces.rule(width, 5, 0.6),
        *heading("The people", width, words.capital(gang.place), "account-group"),
        gap(2),
    ]
    for across, sizes, side in _ROWS:
        person = partial(_person, year, sizes, side)
        blocks = top + pieces.grid((*gang.members, *gang.fallen), person, width, across, sizes.space + 2)
        if height_of(blocks) <= room.height:
            break
    return blocks


def _totals(gang: GangView) -> dict[str, int]:
    """Its people's careers together. A count that began late is left out, since it would pass for the whole."""
    careers = [each.career for each in (*gang.members, *gang.fallen)]
    late = NOT_IN_FORMAT_1 if any(each.since for each in careers) else ()
    deeds = {
        title: sum(getattr(each.deeds, deed) for each in careers) for deed, title in _DEEDS.items() if deed not in late
    }
    return {"still with us": len(gang.members), "lost": len(gang.fallen)} | {
        title: count for title, count in deeds.items() if count
    }


def _person(year: Year, sizes: Sizes, side: float, member: MemberView, width: float) -> list[Block]:
    career, lesser = member.career, sizes.quiet
    end = f"{'died' if member.fate == 'dead' else 'left'} on day {member.fate_day}" if member.fate else ""
    text: Content = [
        Span(run_together(member.label), sizes.name),
        Span(member.summary, lesser),
        Span(f"Joined on day {member.joined_day}{f', and {end}' if end else ''}", lesser),
        Block(2),
        unbroken(career_line(career.deeds, career.since, most=None), sizes.strong),
        tuple(Span(skill.name, sizes.body, whole=True, badge=Badge(skill.icon)) for skill in member.skills),
        Span(words.dotted(*(line.text for line in career.extra.lines)), sizes.body),
        Span(words.capital(", ".join(alike(member.kit))), lesser),
    ]
    return pieces.with_picture(member.portrait, year.photos, side, text, width)


def _vehicle(year: Year, gang: GangView, vehicle: VehicleView, width: float) -> list[Block]:
    sizes = ON_PAPER[2]
    text: Content = [
        Span(run_together(vehicle.label), sizes.name),
        Span(
            words.dotted(vehicle.kind, "their base" if vehicle.base else "", "a wreck" if vehicle.wreck else ""),
            sizes.quiet,
        ),
        Span(vehicle.career.line, sizes.body),
    ]
    if not vehicle.photo:
        return pieces.with_picture(gang.emblem._replace(icon=vehicle.icon), {}, 36, text, width)
    photo = Block(45, [Photo(0, 0, 60, 45, year.photos[vehicle.photo], vehicle.frame)])
    return pictured(pieces.rounded(photo, 60), 67, lines(text, width - 67))


def _chart(nights: Sequence[_Night], gang: GangView, width: float) -> Block:
    """A bar for each day, with the score above it and the day below. In a long campaign only some are labelled."""
    most, pitch = max(1, *(night.standing.score for night in nights)), min(64, width / len(nights))
    every = -(-len(nights) // _MOST_LABELS)
    base, marks = _CHART + 13 * (1 if every == 1 else 0), list[Mark]()
    for at, night in enumerate(nights):
        high, middle = max(0.6, _CHART * night.standing.score / most), (at + 0.5) * pitch
        marks.append(
            Box(
                middle - pitch * 0.4,
                base - high,
                pitch * 0.8,
                high,
                0,
                fill=(SOFT + 0.3,) * 3,
                colour=gang.emblem.colour,
            )
        )
        if every == 1:
            marks.append(centred(str(night.standing.score), BOLD, middle, base - high - 7))
        if at % every == every // 2 and (every == 1 or middle < width - 8):
            marks.append(centred(f"{'Day ' * (pitch > 32)}{night.gazette.day}", QUIET, middle, base + 7))
    return Block(base + 13, marks)


def _road(nights: Sequence[_Night], room: Room, left: float) -> list[Block]:
    """What the gazette said of them each day if the page has room for that, and otherwise what they brought back."""
    tries = [*((sizes, 2, True) for sizes in ON_PAPER), (ON_PAPER[1], 2, False), (ON_PAPER[3], 3, False)]
    for sizes, count, in_full in tries:
        each, text = columns.column_width(room.width, count), list[Block]()
        for night in nights:
            text += _night(night, sizes, each, in_full)
            if in_full and height_of(text) > count * left:
                break
        else:
            bands = columns.run_down(text, room.width, count, left, room.later - 30)
            if height_of(bands) <= left:
                break
    return bands


def _night(night: _Night, sizes: Sizes, width: float, in_full: bool) -> list[Block]:
    gazette, story, standing = night
    title = (
        Span(f"Day {gazette.day}", sizes.strong),
        Span(words.dotted(run_together(gazette.place), words.ordinal(standing.place)), sizes.quiet),
    )
    if not in_full:
        return [gap(2), *pieces.whole(lines((*title, Span(words.capital(standing.brought_back), sizes.body)), width))]
    line = stories.quotation(Span(quoted(story.line), sizes.body), story.emblem.colour, width)
    text = stories.paragraphs(story.words.paragraphs, sizes.body, width)
    return [gap(sizes.space), *kept(lines(title, width)), *text, *line]
