"""A gang's roster: its people, stores and vehicles, with room for a day's pencil marks."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from zcampaign import words
from zcampaign.reports.gangs.gang import GangView, VehicleView
from zcampaign.reports.gangs.members import MemberView
from zcampaign.rulebook.pack import Numbers
from zcampaign.sheets.gangs import member_lines
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.marks import Block, gap, height_of
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.tables import PENCIL, Column, Table, beside, in_columns, shares
from zcampaign.sheets.parts.text import NAME, Content, Span, bold, heading, lines, quiet, term, tick

_PEOPLE = (Column("Who", 26), Column("Skills", 36.5), Column("Kit", 19.5), Column("Today", 9), Column("Carrying", 9))
_STOCK_COLUMNS = {"Now": 11, "Upkeep": 15.5, "Found": 13.5, "Used": 11.5, "End": 10.5}
_STORES = (Column("", 38), *(Column(title, share, "centre") for title, share in _STOCK_COLUMNS.items()))
_SHORT_NOTE = 70  # a longer one gets the whole width of the page
_RECRUIT_ROW, _MOST_RECRUITS = 38.0, 4
_TIGHT_ROW = 14.5
_MOST_SHOTS = 12


def read(source: Source) -> list[Section]:
    return [member_lines.gang_section(gang, partial(_flow, source.rules.numbers)) for gang in source.gangs]


def _flow(numbers: Numbers, gang: GangView, room: Room) -> list[Block]:
    table = Table(room.width, _PEOPLE, "Survivors", "Tick a weapon’s ammo when it is loaded.")
    members = table.head + [block for member in gang.members for block in _member(table, member)]
    notes = heading("Notes", room.width) + lines(gang.notes, room.width) if gang.notes else []
    left = room.height - height_of(members) - height_of(notes) - 0.1
    # The stores and the blank rows give up their spare room, if that keeps the gang on one page.
    for below in _arrangements(numbers, gang, room.width):
        if (spare := left - height_of(below)) >= PENCIL:
            break
    else:
        below, spare = next(_arrangements(numbers, gang, room.width)), 2 * _RECRUIT_ROW
    boxes: Content = [*member_lines.day_boxes(None)] if spare >= _RECRUIT_ROW else ""
    blank = table.row([quiet("Recruit"), "", "", boxes], min(spare, _RECRUIT_ROW))
    return members + blank * min(_MOST_RECRUITS, max(1, int(spare / _RECRUIT_ROW))) + below + notes


def _member(table: Table, member: MemberView) -> list[Block]:
    note = member.details.notes
    short = len(note) <= _SHORT_NOTE and "\n" not in note
    who: Content = [
        Span(member.name, NAME),
        member_lines.summary(member),
        member_lines.profile(member),
        member_lines.status(member),
        quiet(note if short else ""),
    ]
    cells: list[Content] = [
        who,
        member_lines.abilities(member),
        member_lines.kit(member),
        [*member_lines.day_boxes(member)],
    ]
    return table.row(cells, note="" if short else quiet(note))


def _arrangements(numbers: Numbers, gang: GangView, width: float) -> Iterator[list[Block]]:
    """Ways to lay out the stores, the vehicles and the rest, from the roomiest to the tightest."""
    rows: list[list[Content]] = [[bold(stock.title), str(stock.amount)] for stock in gang.stocks]
    widths = shares(width, 58, 42)
    side = _vehicles(numbers, gang, widths[1])
    side += [block for title, text in _asides(gang) for block in heading(title, widths[1]) + lines(text, widths[1])]
    stores = Table(widths[0], _STORES, "Stores", padding=1.5)
    yield beside([stores.filled([*rows, []], PENCIL, middle=True), side], widths)
    yield beside([stores.filled(rows, _TIGHT_ROW, middle=True), side], widths)

    widths, half = shares(width, 1, 1), (len(rows) + 1) // 2
    stores = Table(widths[0], (Column("Stores", 38), *_STORES[1:]), padding=1.5)
    halves = [stores.filled(part, _TIGHT_ROW, middle=True) for part in (rows[:half], rows[half:])]
    rest: list[Content] = [_vehicle(numbers, vehicle) for vehicle in gang.vehicles]
    rest += [term(f"{title}:", text) if isinstance(text, str) else text for title, text in _asides(gang)]
    yield [gap(7), *beside(halves, widths), gap(5), *in_columns(rest, width)]


def _vehicles(numbers: Numbers, gang: GangView, width: float) -> list[Block]:
    rows = [[_vehicle(numbers, vehicle)] for vehicle in gang.vehicles]
    return Table(width, [Column("", 1)], "Vehicles").filled(rows or [[quiet("None")]])


def _vehicle(numbers: Numbers, vehicle: VehicleView) -> Content:
    about = term(vehicle.name, words.dotted(vehicle.summary, vehicle.status.text))
    return [about, Block(2), member_lines.breakdown_test(numbers, vehicle)]


def _asides(gang: GangView) -> list[tuple[str, Content]]:
    shots = [stock for stock in gang.stocks if stock.kind == "explosive" and 0 < stock.amount <= _MOST_SHOTS]
    spare = Counter(piece.name for piece in gang.spare)
    asides: dict[str, Content] = {
        "A day costs": gang.day_costs,
        "Per shot": [(Span(stock.title), *[tick()] * stock.amount) for stock in shots],
        "Spare kit": words.capital(
            ", ".join(f"{name} × {count}" if count > 1 else name for name, count in spare.items())
        ),
        "Lessons": [course.text for course in gang.courses],
        "Loans": [loan.text for loan in gang.loans],
        "To settle": [thing.name for thing in gang.to_settle],
    }
    return [(title, text) for title, text in asides.items() if text]
