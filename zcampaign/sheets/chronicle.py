"""The campaign's story day by day, and a memorial to the fallen."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from zcampaign import words
from zcampaign.art.badges import emblem
from zcampaign.reports.journal.chronicle import Chronicle, DayStory, Fallen, chronicle
from zcampaign.sheets.gangs import member_lines
from zcampaign.sheets.gangs.member_lines import Photos
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.marks import Block, Lines, Style, height_of
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.tables import TALLEST, pictured, together
from zcampaign.sheets.parts.text import PROSE, Paragraph, Span, lines, quiet

_TITLE, _STORY = Style(12, bold=True), Style(9.5)
_GUTTER = 74.0  # where the day, or the portrait, stands
_GRAVE = emblem("grave-stone", None)


def read(source: Source) -> list[Section]:
    story = chronicle(source.state)
    photos = source.photos(fallen.member for fallen in story.fallen)
    return [
        Section("Chronicle", partial(_story, story)),
        Section("The fallen", partial(_memorial, story, photos), badge=_GRAVE),
    ]


def _story(story: Chronicle, room: Room) -> Iterator[Block]:
    yield from [Block(8), *lines(Span(story.summary, PROSE), room.width)]
    for day in story.days:
        yield from _day(day, room.width)


def _day(day: DayStory, width: float) -> list[Block]:
    text = lines([Span(day.headline, _TITLE), quiet(day.title)], width - _GUTTER)
    for happening in day.happenings:
        told = Span(happening.text, _STORY, badge=happening.emblem)
        text += [Block(2.5), *lines(told, width - _GUTTER)]
    return _entry(lines(Span(f"Day {day.day}", _TITLE), _GUTTER)[0], text, width, f"Day {day.day}, continued")


def _memorial(story: Chronicle, photos: Photos, room: Room) -> Iterator[Block]:
    opening = "They came this far with us." if story.fallen else "Nobody has fallen yet."
    yield from [Block(8), *lines(Span(opening, PROSE), room.width)]
    for fallen in story.fallen:
        yield from _epitaph(fallen, photos, room.width)


def _epitaph(fallen: Fallen, photos: Photos, width: float) -> list[Block]:
    member = fallen.member
    skills = words.listed(skill.name for skill in member.skills)
    stay = f"Joined on day {member.joined_day}. {fallen.end}."
    text: list[Paragraph] = [
        (Span(member.label, _TITLE), Span(f"of {fallen.gang}", _STORY)),
        Span(stay, _STORY),
    ]
    text += [Span(f"“{member.career.epitaph}”", PROSE), quiet(member.career.line)]
    text += [quiet(words.dotted(member_lines.summary(member), skills)), member.details.notes]
    return _entry(
        member_lines.portrait(member, photos, _GUTTER - 20), lines([*text], width - _GUTTER), width, "continued"
    )


def _entry(badge: Block, text: list[Block], width: float, continued: str) -> list[Block]:
    """Text under a rule, with something in the gutter beside it. Only a long one is split over pages."""
    head = [Block(6), *lines(quiet(continued), width), Block(3)]
    first, *below = pictured(badge, _GUTTER, text)
    rest = [structs.replace(line, head=head) for line in below]
    blocks = [Block(13, [Lines([(0, 7, width, 7)])], keep=True), first, *rest]
    return together(blocks) if height_of(blocks) < TALLEST / 2 else blocks
