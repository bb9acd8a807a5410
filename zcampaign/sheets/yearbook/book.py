"""The parts of the yearbook, in their order."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from zcampaign import words
from zcampaign.art.badges import emblem
from zcampaign.sheets.gazette import front_page
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.pages import Section
from zcampaign.sheets.yearbook import closing, opening, spreads
from zcampaign.sheets.yearbook.year import read_year


def read(source: Source) -> list[Section]:
    """The order's gangs are those that get a spread. The rest of the book is about all of them."""
    year, wanted = read_year(source), source.order.gang_ids
    gazettes = [
        (words.dotted(f"Day {each.day}", each.place), front_page.section(each, year.photos)) for each in year.gazettes
    ]
    gangs = [(gang.name, spreads.section(year, gang)) for gang in year.gangs if wanted is None or gang.id in wanted]
    awards = Section("The awards", partial(closing.awards, year), badge=emblem("trophy", 5))
    memorial = Section("The memorial", partial(closing.memorial, year), badge=emblem("grave-stone", None))
    parts = [
        *map(_alone, year.season.pages),
        *_gathered("The gazettes", gazettes),
        *_gathered("The gangs", gangs),
        _alone(awards),
        _alone(memorial),
    ]
    parts = [structs.replace(part, anchor=f"yearbook {at}") for at, part in enumerate(parts)]
    headlines = {each.day: each.headline.text for each in year.gazettes}
    contents = Section(
        "Contents", partial(opening.contents, parts, headlines), badge=emblem("book-open-page-variant", None)
    )
    cover = Section("Yearbook", partial(opening.cover, year), front_page=True)
    return [cover, _alone(contents), *parts]


def _alone(section: Section) -> Section:
    return structs.replace(section, bookmarks=((section.title, 1),))


def _gathered(title: str, named: Sequence[tuple[str, Section]]) -> list[Section]:
    """Under one bookmark."""
    return [
        structs.replace(section, bookmarks=((name, 2),) if at else ((title, 1), (name, 2)))
        for at, (name, section) in enumerate(named)
    ]
