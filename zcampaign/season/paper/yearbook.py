"""What the season adds to the yearbook: the map, the story as far as it has been told, and the honours."""

from functools import partial

from msgspec import structs

from zcampaign import words
from zcampaign.art.badges import Badge, emblem
from zcampaign.season.paper import road_map
from zcampaign.season.reports.honours import honours_view
from zcampaign.season.reports.story.ending import EndingView, ending_view
from zcampaign.season.reports.story.so_far import ClueView, StoryView, story_view
from zcampaign.sheets.extras import BookExtras, Honour
from zcampaign.sheets.gazette import pieces, stories
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.marks import Block, Style, gap, kept
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.text import Content, Span, lines

_SIZES, _CHAPTER, _TEXT = pieces.ON_PAPER[0], Style(16, bold=True), Style(11)
_INSET = 44.0  # which keeps the lines short enough to read


def extras(source: Source) -> BookExtras:
    if not (story := story_view(source.state)):
        return BookExtras()
    ending, honours = ending_view(source.state), honours_view(source.state)
    told = Section("The story", partial(_story, story, ending), story.name, badge=emblem(story.icon, 5))
    return BookExtras(
        story=story.name,
        pages=(
            *(structs.replace(page, badge=emblem("road-variant", 5)) for page in road_map.read(source)),
            *([told] if story.chapters else []),
        ),
        epilogues={each.gang_id: each.text for each in ending.epilogues} if ending else {},
        verdict=honours.headline if honours else "",
        reason=honours.reason if honours else "",
        honours=tuple(
            Honour(each.name, each.badge, each.picture, each.holder, each.gang, each.why)
            for each in (honours.awards if honours else ())
        ),
    )


def _story(story: StoryView, ending: EndingView | None, room: Room) -> list[Block]:
    """The chapters and the clues, in the order in which the club heard them."""
    width = room.width - 2 * _INSET
    parts = [
        (each.day, _chapter(words.dotted(each.number, f"day {each.day}"), each.title, each.text, width))
        for each in story.chapters
    ]
    parts += [(each.day, _clue(each, width)) for each in story.clues]
    blocks = [block for _, part in sorted(parts, key=lambda each: each[0]) for block in part]
    if ending:
        blocks += _chapter("The ending", ending.name, ending.text, width)
    else:
        blocks += [gap(14), *lines(Span("To be continued.", _SIZES.strong), width)]
    return pieces.indented(blocks, _INSET)


def _chapter(number: str, title: str, text: str, width: float) -> list[Block]:
    head = [gap(16), *pieces.label(number, _SIZES, width), *kept(lines(Span(title, _CHAPTER), width)), gap(3)]
    return head + stories.paragraphs(stories.split_up(text), _TEXT, width)


def _clue(clue: ClueView, width: float) -> list[Block]:
    text: Content = [
        (Span(clue.name, _SIZES.strong, badge=Badge("magnify")), Span(clue.found, _SIZES.quiet)),
        Span(clue.text, _SIZES.body),
    ]
    return [gap(10), *pieces.whole(stories.quotation(text, "", width))]
