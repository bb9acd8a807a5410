"""A gang's roster for a phone: its people, stores and vehicles, and none of its Notes."""

from collections.abc import Sequence
from functools import partial

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.reports.convoy.supplies import StockView
from zcampaign.reports.gangs.gang import GangView
from zcampaign.reports.gangs.members import KitView, MemberView, alike
from zcampaign.rulebook.rules import Rules
from zcampaign.sheets.gangs import member_lines
from zcampaign.sheets.gangs.member_lines import Photos
from zcampaign.sheets.gazette import phone, pieces
from zcampaign.sheets.gazette.phone import COLUMN
from zcampaign.sheets.gazette.pieces import ON_A_PHONE as SIZES
from zcampaign.sheets.parts.marks import Block, Box, Lines, Style, height_of, portions
from zcampaign.sheets.parts.text import Content, Paragraph, Span, lines, quoted, run_together, unbroken

_TITLE = Style(22, bold=True)
_MOST_VEHICLES = 8
_LAST_LINE = 20.0


def column(rules: Rules, gang: GangView, photos: Photos, dateline: str) -> list[Block]:
    """A large gang gets a line or two for each member, and a huge one is cut short."""
    top, bottom = _title(gang, dateline), _belongings(rules, gang)
    room = phone.TALLEST - height_of([*top, *bottom])
    for lay_out in (partial(_member, rules, careers=True), partial(_member, rules, careers=False), _in_brief):
        people = [lay_out(photos, member) for member in gang.members]
        if height_of(people) <= room:
            return [*top, *people, *bottom]
    first = next(portions(people, room - _LAST_LINE))
    more = Span(f"And {len(people) - len(first)} more, on the printed roster.", SIZES.body)
    return [*top, *first, Block(5), *lines(more, COLUMN), *bottom]


def _title(gang: GangView, dateline: str) -> list[Block]:
    about = words.dotted(gang.player, words.counted(len(gang.members), "survivor"), gang.place)
    text: Content = [
        Span(run_together(gang.name), _TITLE if len(gang.name) < 40 else SIZES.name),
        Span(quoted(gang.motto), SIZES.body),
        Span(run_together(about), SIZES.body),
    ]
    return [
        *lines(Span(run_together(dateline), SIZES.quiet), COLUMN),
        Block(6),
        *pieces.with_picture(gang.emblem, {}, 46, text, COLUMN),
        Block(11, [Box(0, 7, COLUMN, 4, 0, colour=gang.emblem.colour)]),
    ]


def _member(rules: Rules, photos: Photos, member: MemberView, *, careers: bool) -> Block:
    skills = zip(member.details.skills, member.skills, strict=True)
    text: list[Paragraph | Block] = [
        (Span(run_together(member.label), SIZES.name), _status(member)),
        unbroken(member_lines.summary(member), SIZES.body),
        unbroken(words.dotted(*member.profile), SIZES.body),
        (
            *(Span(skill.name, SIZES.strong, whole=True, badge=Badge(rules.icon(id))) for id, skill in skills),
            *(_kit(member.kit) or [Span("Unarmed", SIZES.body)]),
        ),
    ]
    if careers:
        marks = words.dotted(*(line.text for line in member.career.extra.lines))
        text += [Span(marks, SIZES.body), Span(member.career.line, SIZES.quiet)]
    return _row(pieces.with_picture(member.portrait, photos, 46 if careers else 40, text, COLUMN))


def _in_brief(photos: Photos, member: MemberView) -> Block:
    text: Content = [
        (Span(run_together(member.label), SIZES.strong), _status(member)),
        (Span(member.summary, SIZES.body), *_kit(member.kit)),
    ]
    return _row(pieces.with_picture(member.portrait, photos, 23, text, COLUMN))


def _row(blocks: list[Block]) -> Block:
    return pieces.abreast([[Block(5), *blocks, Block(4.5, [Lines([(0, 4.5, COLUMN, 4.5)], 0.5, 0.75)])]], [COLUMN])


def _status(member: MemberView) -> Span:
    return Span(
        words.dotted(*(remark.text for remark in member.status if remark.tone == "bad")), SIZES.alarm, whole=True
    )


def _kit(kit: Sequence[KitView]) -> list[Span]:
    return [
        Span(words.capital(name), SIZES.body, whole=True, badge=Badge(same[0].icon))
        for name, same in alike(kit).items()
    ]


def _belongings(rules: Rules, gang: GangView) -> list[Block]:
    vehicles: Content = [
        (
            Span(run_together(each.label), SIZES.strong, badge=Badge(each.icon)),
            Span(each.summary, SIZES.body),
            Span(
                each.status.text if each.status.tone == "bad" or each.wreck or each.parked else "",
                SIZES.alarm,
                whole=True,
            ),
        )
        for each in gang.vehicles[:_MOST_VEHICLES]
    ]
    more = len(gang.vehicles) - _MOST_VEHICLES
    supplies = [stock for stock in gang.stocks if stock.kind == "supply"]
    shots = (f"{stock.title} {stock.amount}" for stock in gang.stocks if stock.kind != "supply")
    parts = {
        "Stores": pieces.grid(supplies, partial(_stock, rules), COLUMN, 3, 4),
        "Ammo": lines(unbroken(words.dotted(*shots), SIZES.body), COLUMN),
        "A day costs": lines(Span(gang.day_costs, SIZES.body), COLUMN),
        "Vehicles": lines(vehicles, COLUMN) + lines(Span(f"And {more} more." if more > 0 else "", SIZES.body), COLUMN),
        "Spare kit": lines(tuple(_kit(gang.spare)), COLUMN),
    }
    return [
        block
        for title, part in parts.items()
        if part
        for block in (Block(8), *pieces.label(title, SIZES, COLUMN), *part)
    ]


def _stock(rules: Rules, stock: StockView, width: float) -> list[Block]:
    text: Content = [Span(str(stock.amount), SIZES.name), Span(stock.title, SIZES.quiet)]
    return pieces.with_picture(rules.badge(stock.item), {}, 22, text, width)
