"""A gang's roster: its people, stores and vehicles, with room for a day's pencil marks."""

from collections import Counter
from functools import partial

from zcampaign import words
from zcampaign.reports.gang import GangView, VehicleView
from zcampaign.reports.members import MemberView
from zcampaign.rulebook.pack import Numbers
from zcampaign.sheets import people
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.marks import Block, height_of
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.tables import PENCIL, Column, Table, beside, shares
from zcampaign.sheets.parts.text import NAME, Content, Paragraph, Span, bold, heading, lines, quiet, term, tick

_PEOPLE = (
    Column("Who", 27),
    Column("Skills and profile", 32),
    Column("Kit", 20),
    Column("Today", 10.5),
    Column("Carrying", 10.5),
)
_STORES = (Column("", 34), *(Column(title, 14, "centre") for title in ("Now", "Upkeep", "Found", "Used", "End")))
_SHORT_NOTE = 70  # a longer one gets the whole width of the page
_RECRUIT_ROW, _MOST_RECRUITS = 38.0, 4
_TIGHT_ROW = 16.7
_MOST_SHOTS = 12


def read(source: Source) -> list[Section]:
    return [people.gang_section(gang, partial(_flow, source.rules.numbers)) for gang in source.gangs]


def _flow(numbers: Numbers, gang: GangView, room: Room) -> list[Block]:
    table = Table(room.width, _PEOPLE, "Survivors", "Tick a weapon’s ammo when it is loaded.")
    members = table.head + [block for member in gang.members for block in _member(table, member)]
    left, right = shares(room.width, 58, 42)
    side = _vehicles(numbers, gang, right) + _asides(gang, right)
    notes = heading("Notes", room.width) + lines(gang.notes, room.width) if gang.notes else []

    # The stores, and then the blank rows, give up their spare room to keep the gang on one page.
    spare = room.height - height_of(members) - height_of(notes)
    below = beside([_stores(gang, left, PENCIL), side], (left, right))
    if height_of(below) + _RECRUIT_ROW > spare > 0:
        below = beside([_stores(gang, left, _TIGHT_ROW), side], (left, right))
    spare -= height_of(below)
    if spare < PENCIL:
        spare = 2 * _RECRUIT_ROW
    blank = table.row([quiet("Recruit"), "", "", _day_boxes(None) * (spare >= _RECRUIT_ROW)], min(spare, _RECRUIT_ROW))
    return members + blank * min(_MOST_RECRUITS, max(1, int(spare / _RECRUIT_ROW))) + below + notes


def _member(table: Table, member: MemberView) -> list[Block]:
    note = member.details.notes
    short = len(note) <= _SHORT_NOTE and "\n" not in note
    who: Content = [Span(member.name, NAME), people.summary(member), people.status(member), quiet(note * short)]
    cells = [who, people.abilities(member), people.kit(member), _day_boxes(member)]
    return table.row(cells, note="" if short else quiet(note))


def _day_boxes(member: MemberView | None) -> list[Paragraph | Block]:
    marked = (member.hungry, member.in_lesson, member.down) if member else (False,) * 3
    return list(map(tick, ("hungry", "lesson", "down"), marked))


def _stores(gang: GangView, width: float, row_height: float) -> list[Block]:
    rows: list[list[Content]] = [[bold(stock.title), str(stock.amount)] for stock in gang.stocks]
    return Table(width, _STORES, "Stores").filled(rows + [[]] * (row_height == PENCIL), row_height, middle=True)


def _vehicles(numbers: Numbers, gang: GangView, width: float) -> list[Block]:
    rows = [[_vehicle(numbers, vehicle)] for vehicle in gang.vehicles]
    return Table(width, [Column("", 1)], "Vehicles").filled(rows or [[quiet("None")]])


def _vehicle(numbers: Numbers, vehicle: VehicleView) -> Content:
    about: list[Paragraph | Block] = [term(vehicle.name, words.dotted(vehicle.summary, vehicle.status.text))]
    if vehicle.wreck or vehicle.parked:
        return about
    test = Span(f"{numbers.breakdown_die} ___ + ___ needs {numbers.breakdown_needs}")
    return [*about, Block(3), (test, tick("broken"), tick("stranded"))]


def _asides(gang: GangView, width: float) -> list[Block]:
    shots = [stock for stock in gang.stocks if stock.kind == "explosive" and 0 < stock.amount <= _MOST_SHOTS]
    spare = Counter(piece.name for piece in gang.spare)
    asides: dict[str, Content] = {
        "A day costs": gang.day_costs,
        "Per shot": [(Span(stock.title), *[tick()] * stock.amount) for stock in shots],
        "Spare kit": words.capital(", ".join(name + f" × {count}" * (count > 1) for name, count in spare.items())),
        "Lessons": [course.text for course in gang.courses],
        "Loans": [loan.text for loan in gang.loans],
    }
    return [block for title, text in asides.items() if text for block in heading(title, width) + lines(text, width)]
