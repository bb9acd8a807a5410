"""Putting a reading together, with an account of every cell that was not read and all that was assumed."""

from collections import Counter

from zcampaign import words
from zcampaign.exchange.books.cells import Book, Place, address, column_letters
from zcampaign.exchange.rosters.gangs import Gang, Gangs
from zcampaign.exchange.rosters.headings import NAME, field_of
from zcampaign.exchange.rosters.lexicon import ANY_AMMO, Lexicon
from zcampaign.exchange.rosters.page import Page
from zcampaign.exchange.rosters.reading import Mark, Question, Reading, SheetReading
from zcampaign.exchange.rosters.vocabulary import quoted, some

_MOST_REMARKS, _MOST_NAMED = 30, 8
_NOT_READ = Mark("unread", "Not read")


def reading(book: Book, lexicon: Lexicon, gangs: Gangs, pages: list[Page], headings: tuple[str, ...]) -> Reading:
    kept = [gang for gang in gangs.by_name.values() if gang.members]
    questions = [question for page in pages for question in sorted(page.questions, key=lambda each: each.place)]
    if not kept and not questions:
        questions.append(_nobody(pages))
    details = [
        *(remark for page in pages for remark in page.remarks),
        *(each for gang in gangs.by_name.values() for each in _about(gang)),
    ]
    if len(details) > _MOST_REMARKS:
        details[_MOST_REMARKS:] = [f"…and {len(details) - _MOST_REMARKS:,} more."]
    remarks = (
        *_encoding(book),
        *(each for page in pages for each in _not_read(page)),
        *_made_up(lexicon),
        *_assumed(lexicon),
        *details,
    )
    sheets = tuple(
        SheetReading(
            _marks(page), tuple(sorted(page.blocks, key=lambda each: (each.area.top, each.area.left))), page.turned
        )
        for page in pages
    )
    finished = tuple(gang.finished() for gang in kept)
    return Reading(
        book.name, finished, lexicon.kit.own, remarks, tuple(questions), lexicon.unclear_words(), sheets, headings
    )


def _nobody(pages: list[Page]) -> Question:
    page = next((page for page in pages if page.rows and not page.sheet.hidden), pages[0])
    place = page.flip(next(((row, min(cells)) for row, cells in page.rows.items()), (0, 0)))
    if any(field_of(text) == NAME for text in page.rows.get(max(page.rows, default=0), {}).values()) or any(
        mark == Mark("heading", NAME) for each in pages for mark in each.marks.values()
    ):
        return Question("there is nobody under its headings.", page.number, place, "")
    text = "nothing in it looks like a list of people. If it has one, say which column holds their names."
    return Question(text, page.number, place, '--column "HEADING=Name"')


def _marks(page: Page) -> dict[Place, Mark]:
    shown: dict[Mark, Mark] = {}
    for mark in set(page.marks.values()):
        start = {"unread": "Not read", "left out": "Left out"}.get(mark.kind)
        shown[mark] = Mark(mark.kind, f"{start}: {mark.text}".removesuffix(": ") if start else words.capital(mark.text))
    return {place: shown.get(page.marks.get(page.flip(place), _NOT_READ), _NOT_READ) for place in page.sheet.cells}


def _encoding(book: Book) -> list[str]:
    if not book.encoding:
        return []
    name = book.encoding.replace("cp12", "Windows-12")
    accented = next((text for sheet in book.sheets for text in sheet.cells.values() if not text.isascii()), "")
    return [f"It was read as {name}. If {quoted(accented)} looks wrong, choose another encoding (--encoding)."]


def _not_read(page: Page) -> list[str]:
    """Whole sheets and columns by name, rows that were left out by their first cell, and any other cell by itself."""
    sheet = f"Sheet {quoted(page.sheet.name)}" if page.sheet.name else ""
    marks = {place: page.marks.get(page.flip(place), _NOT_READ) for place in sorted(page.sheet.cells)}
    if sheet and marks and all(mark.kind in ("unread", "left out") for mark in marks.values()):
        return [f"{sheet} was not read: it {'is hidden' if page.sheet.hidden else 'holds no roster'}."]
    unread = {place for place, mark in marks.items() if mark.kind == "unread"}
    named = []
    for column in (column for block in page.blocks if block.title != "Not read" for column in block.columns):
        area = column.area
        places = (
            {(row, at) for row in range(area.top, area.bottom + 1) for at in range(area.left, area.right + 1)}
            if not column.field and area.bottom - area.top < len(marks) + 100
            else set()
        )
        if places & unread:
            named.append(
                f"the column {quoted(column.heading)}" if column.heading else f"column {column_letters(area.left)}"
            )
            unread -= places
    groups: dict[str, list[str]] = {"Not read": list(dict.fromkeys(named))}
    rows_told = set()
    for place, mark in marks.items():
        line = page.flip(place)[0], mark
        if place in unread or (mark.kind == "left out" and line not in rows_told):
            rows_told.add(line)
            head = (
                f"Left out, {mark.text}"
                if mark.kind == "left out"
                else "Not read"
                if mark.text in ("", "Not read")
                else f"Not read, {mark.text}"
            )
            groups.setdefault(head, []).append(f"{quoted(page.sheet.cells[place])} ({address(place)})")
    lines = [f"{head}: {some(texts, _MOST_NAMED)}." for head, texts in groups.items() if texts]
    return [f"{sheet}. {line}" if sheet else line for line in lines]


def _about(gang: Gang) -> list[str]:
    if not gang.members:
        return [f"{quoted(gang.name)} has no members, and is left out."]
    remarks = []
    names = Counter(member.details.name for member in gang.members)
    if twins := [quoted(name) for name, times in names.items() if times > 1]:
        remarks.append(f"{gang.name} have more than one member called {some(twins)}. Each is kept.")
    if gang.stores[ANY_AMMO]:
        remarks.append(f"{gang.name} have {gang.stores[ANY_AMMO]} ammo of no named kind. Choose it under To settle.")
    return remarks


def _assumed(lexicon: Lexicon) -> list[str]:
    reader = lexicon.members
    return [
        f"No {column} is given for {some([*map(quoted, names)])}: taken as {lexicon.rules.name(reader.usual(column))}."
        for column, names in reader.left_empty.items()
    ]


def _made_up(lexicon: Lexicon) -> list[str]:
    remarks = []
    for item in lexicon.kit.own.values():
        near = lexicon.kit.catalogue.nearest(item.name, 0.75)
        remark = f"The catalogue has no {quoted(item.name)}, so it is kept as the club’s own item."
        remarks.append(f"{remark} The nearest is “{lexicon.rules.name(near)}”." if near else remark)
    return remarks
