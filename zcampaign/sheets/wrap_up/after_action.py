"""The form for a game played without the laptop, in the order in which the wrap-up asks for it."""

from collections.abc import Iterable
from functools import partial
from itertools import chain, count

from zcampaign.reports.gangs.gang import GangView
from zcampaign.reports.gangs.members import MemberView
from zcampaign.reports.rules.scenarios import todays_scenario
from zcampaign.rulebook.rules import Rules
from zcampaign.sheets.extras import FormExtras, FormPart, form_extras
from zcampaign.sheets.gangs import member_lines
from zcampaign.sheets.gangs.member_lines import Photos
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.marks import Block, height_of
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.tables import PENCIL, Column, Table, beside, pictured, shares, together
from zcampaign.sheets.parts.text import QUIET, Content, Span, bold, heading, lines, quiet, ruled, tick

_TITLE = "After action"
_HAUL = (Column("", 50), *(Column(title, 17, "centre") for title in ("Had", "Found", "Used")))
_FOUND = (Column("Name", 27), Column("Found in", 17), Column("Age, Quality, background, skills and kit", 56))
_PEOPLE = (
    Column("Who", 24),
    Column("Kills", 8),
    Column("Outcome", 33),
    Column("Quality", 11.5),
    Column("Experience", 11.5),
    Column("Notes", 12),
)
_OUTCOMES: Content = [
    (tick("unhurt"), tick("injured, misses ___ days")),
    Block(2),
    (tick("dead"), tick("gone"), Span(" kit:"), tick("kept"), tick("lost")),
]
_UPKEEP = (
    tick("paid in the app"),
    tick("paid on paper: count it under Used"),
    tick("not paid: the app is to charge it"),
)
_BLANK_MEMBERS = 8
_PORTRAIT = 20.0


def read(source: Source) -> list[Section]:
    more = form_extras(source)
    if not more.game and not source.ahead:
        more = more._replace(game=todays_scenario(source.state))
    photos = source.photos(member for gang in source.gangs for member in gang.members)
    flow = partial(_flow, source.rules, photos, more)
    return [member_lines.gang_section(gang, flow, _TITLE) for gang in source.gangs] or [
        Section(_TITLE, partial(flow, None))
    ]


def _flow(rules: Rules, photos: Photos, more: FormExtras, gang: GangView | None, room: Room) -> list[Block]:
    width, numbers = room.width, count(1)

    def numbered(title: str) -> str:
        return f"{next(numbers)}  {title}"

    def written(parts: Iterable[FormPart]) -> list[Block]:
        each = (together(heading(numbered(title), width, remark) + lines(text, width)) for title, remark, text in parts)
        return list(chain.from_iterable(each))

    blocks = written([FormPart("Upkeep", "Food, fuel and ammo", _UPKEEP)])
    blocks += heading(
        numbered("Haul"), width, "Count the counters in hand. Weapons, kit and vehicles go on the blank rows."
    )
    blocks += _haul(rules, gang, width, 2 if more.before_story or more.last else 4)
    found = Table(width, _FOUND, numbered("Survivors found"), "Roll them on the recruit sheet, or later in the app.")
    blocks += together(found.filled([[]] * (2 if more.before_story or more.last else 3), PENCIL))
    if objectives := _objectives(more):
        blocks += written([FormPart("Objectives", "Tick those that the gang met, and say by whom.", objectives)])
    columns = [column for column in _PEOPLE if column.title != "Experience" or not more.counts_experience]
    table = Table(width, columns, numbered("What became of everyone"), "Unnamed kills: ________")
    members = [_member(rules, photos, member, table.room(0)) for member in gang.members] if gang else []
    rows = [row[:4] if more.counts_experience else row for row in members]
    blocks += table.filled(rows or [["", "", _OUTCOMES]] * _BLANK_MEMBERS, 31, middle=True)
    blocks += written(more.before_story)
    story = heading(numbered("What happened"), width, "The first line is for the gazette.")
    last = written(more.last)
    spare_lines = int((room.height - height_of(blocks + story + last)) / PENCIL)
    if spare_lines < 1 and not last:
        return blocks
    return blocks + story + ruled(width, max(1, spare_lines), PENCIL) + last


def _objectives(more: FormExtras) -> Content:
    by = Span("by ______________", QUIET, whole=True)
    if more.unknown_game:
        return tuple(span for place in ("first", "second", "third") for span in (tick(f"the {place}"), by))
    return [(tick(each.text), by) for each in more.game.objectives] if more.game else []


def _haul(rules: Rules, gang: GangView | None, width: float, blank: int) -> list[Block]:
    rows: list[list[Content]] = [[bold(rules.title(id), rules.badge(id))] for id in rules.catalogue("supply")]
    if gang:
        rows = [[bold(stock.title, rules.badge(stock.item)), str(stock.amount)] for stock in gang.stocks]
    rows += [[]] * (blank + len(rows) % 2)
    widths, half = shares(width, 1, 1), len(rows) // 2
    table = Table(widths[0], _HAUL)
    return beside([table.filled(part, PENCIL, middle=True) for part in (rows[:half], rows[half:])], widths)


def _member(rules: Rules, photos: Photos, member: MemberView, width: float) -> list[Content]:
    quality, experience = rules.name(member.details.quality), member.details.experience
    who = lines([bold(member.label), quiet(member_lines.status(member).text)], width - _PORTRAIT - 4)
    return [
        [*pictured(member_lines.portrait(member, photos, _PORTRAIT), _PORTRAIT + 4, who)],
        "",
        _OUTCOMES,
        [quiet(f"{quality} →"), Block(12)],
        [quiet(f"{experience} →"), Block(12)],
    ]
