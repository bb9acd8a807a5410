"""A gang's roster: its people, stores and vehicles, with room for a day's pencil marks."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.reports.gangs.gang import GangView, VehicleView
from zcampaign.reports.gangs.members import MemberView
from zcampaign.reports.rules.profiles import ItemLine, item_lines
from zcampaign.rulebook.rules import Rules
from zcampaign.sheets.gangs import member_lines
from zcampaign.sheets.gangs.member_lines import Photos
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.marks import Block, gap, height_of
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.tables import PENCIL, Column, Table, beside, in_columns, pictured, shares
from zcampaign.sheets.parts.text import NAME, SMALL, Content, Span, bold, heading, lines, quiet, term, tick, unbroken

_ROOMY = {"Who": 28, "Profile and skills": 35, "Kit": 19.5, "Today": 9, "Carrying": 8.5}
_TIGHT = {"Who": 27.5, "Profile and skills": 44, "Kit": 19.5, "Today": 9}
_STOCK_COLUMNS = {"Now": 28, "Upkeep": 40, "Found": 35, "Used": 30, "End": 25}  # in points
_PORTRAIT, _SMALL_PORTRAIT = 34.0, 27.0
_SHORT_NOTE = 70  # a longer one gets the whole width of the page
_RECRUIT_ROW, _MOST_RECRUITS = 38.0, 4
_TIGHT_ROW = 14.0
_MOST_SHOTS = 12


def read(source: Source) -> list[Section]:
    photos = source.photos(member for gang in source.gangs for member in gang.members)
    return [member_lines.gang_section(gang, partial(_flow, source.rules, photos)) for gang in source.gangs]


def _flow(rules: Rules, photos: Photos, gang: GangView, room: Room) -> list[Block]:
    notes = heading("Notes", room.width) + lines(gang.notes, room.width) if gang.notes else []
    # The stores, then the members and last the blank row give up their spare room, if that keeps the gang on one page.
    for tight, least in ((False, PENCIL), (True, PENCIL), (True, 0)):
        table, members = _people(rules, photos, gang, room.width, tight)
        key = _key(rules, gang, room.width, tight)
        left = room.height - height_of([*members, *key, *notes]) - 0.1
        for below in _arrangements(rules, gang, room.width) if left > 0 else ():
            if (spare := left - height_of(below)) >= least:
                return members + _recruits(table, spare) + key + below + notes
    table, members = _people(rules, photos, gang, room.width, False)
    below = _key(rules, gang, room.width, False) + next(_arrangements(rules, gang, room.width))
    return members + _recruits(table, 2 * _RECRUIT_ROW) + below + notes


def _people(rules: Rules, photos: Photos, gang: GangView, width: float, tight: bool) -> tuple[Table, list[Block]]:
    columns = [Column(*each) for each in (_TIGHT if tight else _ROOMY).items()]
    remark = "Tick a weapon’s ammo when it is loaded."
    table = Table(width, columns, "Survivors", remark, 2 if tight else 3, "account-group")
    return table, table.head + [row for each in gang.members for row in _member(rules, photos, table, each, tight)]


def _recruits(table: Table, spare: float) -> list[Block]:
    if spare < PENCIL:
        return []
    boxes: Content = [*member_lines.day_boxes(None)] if spare >= _RECRUIT_ROW else ""
    blank = table.row([quiet("Recruit"), "", "", boxes], min(spare, _RECRUIT_ROW))
    return blank * min(_MOST_RECRUITS, max(1, int(spare / _RECRUIT_ROW)))


def _member(rules: Rules, photos: Photos, table: Table, member: MemberView, tight: bool) -> list[Block]:
    note, side = member.details.notes, _SMALL_PORTRAIT if tight else _PORTRAIT
    short = len(note) <= _SHORT_NOTE and "\n" not in note
    about: Content = [
        Span(member.label, NAME),
        Span(member_lines.summary(member), SMALL),
        member_lines.status(member),
        quiet("" if tight else member.career.line),
        quiet(note if short else ""),
    ]
    who = pictured(member_lines.portrait(member, photos, side), side + 4, lines(about, table.room(0) - side - 4))
    abilities = member_lines.abilities(rules, member)
    if tight:
        abilities = [member_lines.run_in(ability[:-1] for ability in abilities)]
    cells: list[Content] = [
        [*who],
        [member_lines.profile(member), *abilities],
        [member_lines.kit(rules, piece) for piece in member.kit] or quiet("Unarmed"),
        [*member_lines.day_boxes(member)],
    ]
    return table.row(cells, note="" if short else quiet(note))


def _key(rules: Rules, gang: GangView, width: float, tight: bool) -> list[Block]:
    """The line of all that the gang could take into a game, once each. A tight roster explains its skills here too."""
    kit = [*(piece for member in gang.members for piece in member.kit), *gang.spare]
    explosives = item_lines(rules, *(stock.item for stock in gang.stocks if stock.amount))
    typed = dict.fromkeys([*(line for piece in kit for line in piece.lines), *explosives])
    abilities = [each for member in gang.members for each in member_lines.abilities(rules, member)] if tight else []
    skills = dict.fromkeys(term(name.text, effect.text, name.badge) for name, *_, effect in abilities)
    title = words.listed(name for name, any_of in (("weapons", typed), ("skills", skills)) if any_of)
    paragraphs = [*(_weapon(rules, line) for line in typed), *skills]
    return heading(title, width, icon="book-open-variant") + in_columns(paragraphs, width, gap=1) if title else []


def _weapon(rules: Rules, line: ItemLine) -> Content:
    return bold(words.capital(line.name), Badge(rules.icon(line.item))), *unbroken(str(line), SMALL)


def _arrangements(rules: Rules, gang: GangView, width: float) -> Iterator[list[Block]]:
    """Ways to lay out the stores, the vehicles and the rest, from the roomiest to the tightest."""
    rows: list[list[Content]] = [
        [bold(stock.title, rules.badge(stock.item)), str(stock.amount)] for stock in gang.stocks
    ]
    widths = shares(width, 58, 42)
    side = _vehicles(rules, gang, widths[1])
    side += [block for title, text in _asides(gang) for block in heading(title, widths[1]) + lines(text, widths[1])]
    stores = Table(widths[0], _store_columns("", widths[0]), "Stores", padding=1.5, icon="package-variant-closed")
    yield beside([stores.filled([*rows, []], PENCIL, middle=True), side], widths)
    yield beside([stores.filled(rows, _TIGHT_ROW, middle=True), side], widths)

    widths, half = shares(width, 1, 1), (len(rows) + 1) // 2
    stores = Table(widths[0], _store_columns("Stores", widths[0]), padding=1.5)
    halves = [stores.filled(part, _TIGHT_ROW, middle=True) for part in (rows[:half], rows[half:])]
    rest: list[Content] = [_vehicle(rules, vehicle) for vehicle in gang.vehicles]
    rest += [term(f"{title}:", text) if isinstance(text, str) else text for title, text in _asides(gang)]
    yield [gap(7), *beside(halves, widths), gap(5), *in_columns(rest, width)]


def _store_columns(title: str, width: float) -> list[Column]:
    figures = [Column(*each, "centre") for each in _STOCK_COLUMNS.items()]
    return [Column(title, width - sum(_STOCK_COLUMNS.values())), *figures]


def _vehicles(rules: Rules, gang: GangView, width: float) -> list[Block]:
    rows = [[_vehicle(rules, vehicle)] for vehicle in gang.vehicles]
    return Table(width, [Column("", 1)], "Vehicles", icon="truck").filled(rows or [[quiet("None")]])


def _vehicle(rules: Rules, vehicle: VehicleView) -> Content:
    about = term(vehicle.label, words.dotted(vehicle.summary, vehicle.status.text), Badge(rules.icon(vehicle.item)))
    return [about, quiet(vehicle.notes), Block(2), member_lines.breakdown_test(rules.numbers, vehicle)]


def _asides(gang: GangView) -> list[tuple[str, Content]]:
    shots = [stock for stock in gang.stocks if stock.kind == "explosive" and 0 < stock.amount <= _MOST_SHOTS]
    spare = Counter(piece.name for piece in gang.spare)
    asides: dict[str, Content] = {
        "A day costs": gang.day_costs,
        "Seats": gang.extra.room.text if gang.extra and gang.extra.room else "",
        "Standing": words.capital(gang.place),
        "Per shot": [(Span(stock.title), *[tick()] * stock.amount) for stock in shots],
        "Spare kit": words.capital(
            ", ".join(f"{name} × {count}" if count > 1 else name for name, count in spare.items())
        ),
        "Lessons": [course.text for course in gang.courses],
        "Loans": [loan.text for loan in gang.loans],
        "To settle": [thing.name for thing in gang.to_settle],
    }
    return [(title, text) for title, text in asides.items() if text]
