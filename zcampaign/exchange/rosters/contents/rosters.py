"""Reading all of a book's tables of people, each under the name of its gang."""

from collections import Counter
from itertools import count
from pathlib import PurePath

from zcampaign.exchange.books.files import PASTED
from zcampaign.exchange.rosters.choices import IGNORE
from zcampaign.exchange.rosters.contents.gangs import Gang, Gangs
from zcampaign.exchange.rosters.contents.owners import Owners
from zcampaign.exchange.rosters.contents.people import PeopleReader
from zcampaign.exchange.rosters.layout.blocks import add_block, mark_headings
from zcampaign.exchange.rosters.layout.survey import Layout, Roster
from zcampaign.exchange.rosters.text.headings import GANG
from zcampaign.exchange.rosters.text.labels import could_name_gang, is_generic, label_of
from zcampaign.exchange.rosters.text.lexicon import A_GANG, Lexicon
from zcampaign.exchange.rosters.text.plain import folded
from zcampaign.progress import Progress

_UNNAMED = "New gang"


def read_people(
    file_name: str, layouts: list[Layout], lexicon: Lexicon, gangs: Gangs, progress: Progress
) -> dict[Layout, Owners]:
    owners = {layout: Owners(layout.page, gangs) for layout in layouts}
    done, total = count(), sum(len(roster.entries) for layout in layouts for roster in layout.rosters)
    gang_sheets = [each for each in layouts if _has_people(each) and not label_of(each.page.sheet.name)]
    titles = Counter(name for layout in gang_sheets for name in {roster.title.name for roster in layout.rosters})
    # Lists of the dead and injured come last, since they may name people who are on a roster.
    for layout in sorted(layouts, key=lambda each: bool(each.fate)):
        gang_name = _untitled_gang(file_name, layout, gang_sheets, gangs)
        has_several_titles = any(roster.title.name for roster in layout.rosters[1:])
        for roster in layout.rosters:
            if titles[roster.title.name] > 1 and not roster.title.is_labelled and len(gang_sheets) > 1:
                roster.title.name = ""  # the same title on several sheets is the league's
            if roster.is_left_out:
                owners[layout].add(roster, [])
                continue
            gang_name = _titled_gang(roster, lexicon, has_several_titles) or gang_name
            _remark_if_untitled(roster, layout, gang_name)
            mark_headings(roster.table)
            reader = PeopleReader(roster.table, lexicon, gangs, gang_name, roster.title.fate or layout.fate)
            starts = reader.read(roster.entries, lambda: progress(next(done) / total))
            _finish(roster, [gang for _, gang in starts])
            if len(starts) == 1:  # a table with no title of its own goes on with the same gang
                gang_name = starts[0][1].name
            if starts:
                owners[layout].add(roster, starts)
    return owners


def _has_people(layout: Layout) -> bool:
    return any(roster.entries for roster in layout.rosters)


def _untitled_gang(file_name: str, layout: Layout, gang_sheets: list[Layout], gangs: Gangs) -> str:
    """The sheet's name if several have a gang each, and otherwise the file's."""
    if layout in gang_sheets and len(gang_sheets) > 1:
        return layout.page.sheet.name
    if layout not in gang_sheets and (only := gangs.only()):
        return only.name
    name = _UNNAMED if file_name == PASTED else PurePath(file_name).stem
    sheet_name = layout.page.sheet.name
    return sheet_name if layout in gang_sheets and _says_nothing(name) and not is_generic(sheet_name) else name


def _says_nothing(name: str) -> bool:
    return name == _UNNAMED or is_generic(name)


def _titled_gang(roster: Roster, lexicon: Lexicon, has_several_titles: bool) -> str:
    """A lone title may as well be the league's, so its words decide."""
    title, table = roster.title, roster.table
    if not title.name or (GANG in table.fields.values() and not title.is_labelled):
        return ""
    if not title.is_labelled:
        is_gang = has_several_titles or title.has_player_below or could_name_gang(title.name)
        likeliest = A_GANG if is_gang else IGNORE
        if lexicon.label_meaning(title.name, likeliest, can_be_member=False) != A_GANG:
            return ""
    return title.name


def _remark_if_untitled(roster: Roster, layout: Layout, gang_name: str) -> None:
    """A second table with nothing over it may have been meant as another gang."""
    table, page = roster.table, roster.table.page
    is_apart = roster is not layout.rosters[0] and table.top - 1 not in page.rows and not page.turned
    if is_apart and roster.entries and not roster.title.name and GANG not in table.fields.values():
        page.remark((table.top, table.left), f"this table has no title, so its people join {gang_name}.")


def _finish(roster: Roster, gangs: list[Gang]) -> None:
    title = roster.title
    if gangs and folded(title.name) == folded(gangs[0].name):
        gangs[0].set_player(title.player)
        for row, column in title.places:
            roster.table.page.mark(row, [column], "gang", GANG)
    add_block(roster.table, f"People of {gangs[0].name}" if len(set(gangs)) == 1 else "People", roster.bottom)
