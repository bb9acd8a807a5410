"""The account of a reading: every cell that was not read, and all that was assumed."""

from collections import Counter, defaultdict

from zcampaign.exchange.books.cells import Book, Place, address, column_letters
from zcampaign.exchange.rosters.contents.gangs import Gang, Gangs
from zcampaign.exchange.rosters.layout.page import Page
from zcampaign.exchange.rosters.reading import Mark
from zcampaign.exchange.rosters.text.lexicon import ANY_AMMO, Lexicon
from zcampaign.exchange.rosters.text.plain import quoted, some

_MOST_DETAILS = 30  # remarks on single rows and gangs
_MOST_NAMED = 8  # cells in one remark
_VERY_NEAR = 0.8


def remarks_on(pages: list[Page], lexicon: Lexicon, gangs: Gangs) -> tuple[str, ...]:
    details = [remark for page in pages for remark in page.remarks]
    details += [remark for gang in gangs.by_name.values() for remark in _about_gang(gang)]
    if len(details) > _MOST_DETAILS:
        details[_MOST_DETAILS:] = [f"…and {len(details) - _MOST_DETAILS:,} more."]
    not_read = [remark for page in pages for remark in _not_read(page, is_one_of_several=len(pages) > 1)]
    return *not_read, *_own_items(lexicon), *_assumed_traits(lexicon), *details


def encoding_doubt(book: Book) -> str:
    if not book.encoding:
        return ""
    name = book.encoding.replace("cp12", "Windows-12")
    accented = next((text for sheet in book.sheets for text in sheet.cells.values() if not text.isascii()), "")
    return f"It was read as {name}. If {quoted(accented)} looks wrong, choose another encoding." if accented else ""


def _not_read(page: Page, *, is_one_of_several: bool) -> list[str]:
    """Whole sheets and columns by name, rows that were left out by their first cell, and any other cell by itself."""
    sheet = f"Sheet {quoted(page.sheet.name)}"
    missed = {place: mark for place, mark in sorted(page.marks.items()) if mark.kind in ("unread", "left out")}
    if is_one_of_several and missed and len(missed) == len(page.marks):
        return [f"{sheet} was not read: {_why_not_read(page)}."]
    columns = _unread_columns(page, missed)
    groups: dict[str, list[str]] = defaultdict(list)
    if columns:
        groups["Columns not read" if len(columns) > 1 else "Column not read"] = columns
    rows_told = set()
    for (row, column), mark in missed.items():
        if mark.kind == "unread" or (row, mark) not in rows_told:
            rows_told.add((row, mark))
            start = "Not read" if mark.kind == "unread" else "Left out"
            cells = groups[f"{start}, {mark.text}" if mark.text else start]
            is_named = len(cells) < _MOST_NAMED  # the rest are only counted
            cells.append(f"{quoted(page.rows[row][column])} ({address(page.flip((row, column)))})" if is_named else "")
    lines = [f"{start}: {some(cells, _MOST_NAMED)}." for start, cells in groups.items()]
    return [f"{sheet}. {line}" for line in lines] if is_one_of_several else lines


def _why_not_read(page: Page) -> str:
    if page.left_out:
        return "it is hidden" if page.sheet.hidden else "it was left out"
    return "it holds no roster"


def _unread_columns(page: Page, missed: dict[Place, Mark]) -> list[str]:
    """Names the columns that were passed over in tables that were read, and takes their cells out of `missed`."""
    unread_rows = defaultdict(list)
    for place, mark in missed.items():
        if mark.kind == "unread":
            unread_rows[place[1]].append(place[0])
    names = []
    for block in page.blocks:
        passed_over = [column for column in block.columns if not column.field]
        for column in passed_over if len(passed_over) < len(block.columns) else ():
            area = page.flip_area(column.area)
            rows = [row for row in unread_rows[area.left] if area.top <= row <= area.bottom]
            if rows:
                names.append(quoted(column.heading) if column.heading else column_letters(area.left))
            for row in rows:
                missed.pop((row, area.left), None)
    return list(dict.fromkeys(names))


def _about_gang(gang: Gang) -> list[str]:
    if gang.is_empty:
        return [f"{quoted(gang.name)} has no members, and is left out."]
    remarks = []
    names = Counter(member.details.name for member in gang.members)
    if namesakes := [quoted(name) for name, times in names.items() if times > 1]:
        remarks.append(f"{gang.name} have more than one member called {some(namesakes)}. Each is kept.")
    if gang.stores[ANY_AMMO]:
        remarks.append(f"{gang.name} have {gang.stores[ANY_AMMO]} ammo of no named kind. Choose it under To settle.")
    return remarks


def _assumed_traits(lexicon: Lexicon) -> list[str]:
    traits = lexicon.traits
    return [
        f"No {field} is given for {some([*map(quoted, names)])}: taken as {lexicon.rules.name(traits.usual(field))}."
        for field, names in traits.left_empty.items()
    ]


def _own_items(lexicon: Lexicon) -> list[str]:
    remarks = []
    for item in lexicon.kit.own.values():
        near = lexicon.kit.catalogue.nearest(item.name, _VERY_NEAR)
        remark = f"The catalogue has no {quoted(item.name)}, so it is kept as the club’s own item."
        remarks.append(f"{remark} The nearest is “{lexicon.rules.name(near)}”." if near else remark)
    return remarks
