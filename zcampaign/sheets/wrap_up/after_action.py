"""The form for a game played without the laptop, in the order in which the wrap-up asks for it."""

from functools import partial

from zcampaign.reports.gangs.gang import GangView
from zcampaign.reports.gangs.members import MemberView
from zcampaign.rulebook.rules import Rules
from zcampaign.sheets.gangs import member_lines
from zcampaign.sheets.gangs.member_lines import Photos
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.marks import Block, height_of
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.tables import PENCIL, Column, Table, beside, pictured, shares, together
from zcampaign.sheets.parts.text import Content, Span, bold, heading, lines, quiet, ruled, tick

_TITLE = "After action"
_HAUL = (Column("", 50), *(Column(title, 17, "centre") for title in ("Had", "Found", "Used")))
_FOUND = (Column("Name", 27), Column("Found in", 17), Column("Age, Quality, background, skills and kit", 56))
_PEOPLE = (
    Column("Who", 24),
    Column("Quality", 11.5),
    Column("Kills", 8),
    Column("Outcome", 33),
    Column("Experience", 11.5),
    Column("Notes", 12),
)
_OUTCOMES: Content = [
    (tick("unhurt"), tick("injured, misses ___ days")),
    Block(2),
    (tick("dead"), tick("gone"), Span(" kit:"), tick("kept"), tick("lost")),
]
_BLANK_MEMBERS = 8
_PORTRAIT = 20.0


def read(source: Source) -> list[Section]:
    flow = partial(_flow, source.rules, source.photos(member for gang in source.gangs for member in gang.members))
    return [member_lines.gang_section(gang, flow, _TITLE) for gang in source.gangs] or [
        Section(_TITLE, partial(flow, None))
    ]


def _flow(rules: Rules, photos: Photos, gang: GangView | None, room: Room) -> list[Block]:
    width = room.width
    upkeep = (
        tick("paid in the app"),
        tick("paid on paper: count it under Used"),
        tick("not paid: the app is to charge it"),
    )
    blocks = heading("1  Upkeep", width, "Food, fuel and ammo") + lines(upkeep, width)
    blocks += heading("2  Haul", width, "Count the counters in hand. Weapons, kit and vehicles go on the blank rows.")
    blocks += _haul(rules, gang, width)
    blocks += [
        Block(8),
        *lines((bold("Unnamed kills"), Span("________"), quiet("A ganger’s own go in part 4.")), width),
    ]
    found = Table(width, _FOUND, "3  Survivors found", "Roll them on the recruit sheet, or later in the app.")
    blocks += together(found.filled([[]] * 3, PENCIL))
    table = Table(width, _PEOPLE, "4  What became of everyone")
    members = [_member(rules, photos, member, table.room(0)) for member in gang.members] if gang else []
    blocks += table.filled(members or [["", "", "", _OUTCOMES]] * _BLANK_MEMBERS, 31, middle=True)
    story = heading("What happened", width)
    spare_lines = int((room.height - height_of(blocks) - height_of(story)) / PENCIL)
    return blocks + (story + ruled(width, spare_lines, PENCIL) if spare_lines > 0 else [])


def _haul(rules: Rules, gang: GangView | None, width: float) -> list[Block]:
    rows: list[list[Content]] = [[bold(rules.title(id), rules.badge(id))] for id in rules.catalogue("supply")]
    if gang:
        rows = [[bold(stock.title, rules.badge(stock.item)), str(stock.amount)] for stock in gang.stocks]
    rows += [[]] * (4 + len(rows) % 2)
    widths, half = shares(width, 1, 1), len(rows) // 2
    table = Table(widths[0], _HAUL)
    return beside([table.filled(part, PENCIL, middle=True) for part in (rows[:half], rows[half:])], widths)


def _member(rules: Rules, photos: Photos, member: MemberView, width: float) -> list[Content]:
    quality, experience = rules.name(member.details.quality), member.details.experience
    who = lines([bold(member.label), quiet(member_lines.status(member).text)], width - _PORTRAIT - 4)
    return [
        [*pictured(member_lines.portrait(member, photos, _PORTRAIT), _PORTRAIT + 4, who)],
        [quiet(f"{quality} →"), Block(12)],
        "",
        _OUTCOMES,
        [quiet(f"{experience} →"), Block(12)],
    ]
