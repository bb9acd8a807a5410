"""A gang and its people in words and pictures, as the roster, the cards and the other sheets share them."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from zcampaign import words
from zcampaign.art import portraits
from zcampaign.art.badges import Badge
from zcampaign.reports.gangs.gang import GangView, VehicleView
from zcampaign.reports.gangs.members import Ability, KitView, MemberView
from zcampaign.rulebook.pack import Numbers
from zcampaign.rulebook.rules import Rules
from zcampaign.sheets.parts.marks import SOFT, Block, Face, Photo, Style
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.text import BOLD, Paragraph, Span, bold, quiet, term, tick, unbroken

Photos = Mapping[str, bytes]  # by hash

_SUSPENDED = Style(8.5, bold=True, grey=SOFT)


def gang_section(
    gang: GangView, flow: Callable[[GangView, Room], Iterable[Block]], sheet: str = "", *, cut_out: bool = False
) -> Section:
    title, caption = words.dotted(sheet, gang.name), words.dotted(gang.player, gang.upkeep)
    return Section(title, partial(flow, gang), caption, gang.name, cut_out, gang.emblem, gang.motto)


def portrait(member: MemberView, photos: Photos, width: float) -> Block:
    return likeness(member.portrait, photos, width)


def likeness(shown: portraits.Portrait, photos: Photos, width: float) -> Block:
    """A photo takes just the room that a stencil does."""
    height = width * portraits.HEIGHT / portraits.WIDTH
    if shown.photo:
        return Block(height, [Photo(0, 0, width, height, photos[shown.photo], shown.frame, shown.fallen)])
    return Block(height, [Face(0, 0, width, shown)])


def summary(member: MemberView) -> str:
    experience = member.details.experience
    bar = member.career.extra.bar
    return words.dotted(member.summary, bar.text if bar else f"{experience} XP" if experience else "")


def status(member: MemberView) -> Span:
    return bold(words.dotted(*(remark.text for remark in (*member.status, *member.career.extra.lines))))


def profile(member: MemberView) -> Paragraph:
    return unbroken(words.dotted(*member.profile), BOLD)


def abilities(rules: Rules, member: MemberView) -> list[tuple[Span, ...]]:
    """What the background can do, and each skill. Each paragraph's last span is the effect."""
    details = member.details
    background = [(details.background, member.background)] if member.background.text else []
    skills = zip(details.skills, member.skills, strict=True)
    return [_ability(ability, Badge(rules.icon(id))) for id, ability in (*background, *skills)]


def run_in(paragraphs: Iterable[tuple[Span, ...]]) -> tuple[Span, ...]:
    """As one paragraph, to save room."""
    return tuple(span for paragraph in paragraphs for span in paragraph)


def day_boxes(member: MemberView | None) -> list[Span]:
    marked = (member.hungry, member.in_lesson, member.down) if member else (False,) * 3
    return list(map(tick, ("hungry", "lesson", "down"), marked))


def breakdown_test(numbers: Numbers, vehicle: VehicleView | None) -> tuple[Span, ...]:
    """The sum to fill in, and then its boxes; nothing for a vehicle that takes no test."""
    if vehicle and (vehicle.wreck or vehicle.parked):
        return ()
    return Span(f"{numbers.breakdown_die} ___ + ___ needs {numbers.breakdown_needs}"), tick("broken"), tick("stranded")


def kit(rules: Rules, piece: KitView) -> tuple[Span, ...]:
    name = Span(words.capital(piece.name), badge=Badge(rules.icon(piece.item)))
    return (name, tick(piece.cost, piece.loaded)) if piece.cost else (name,)


def _ability(ability: Ability, badge: Badge) -> tuple[Span, ...]:
    if ability.suspended:
        return Span(ability.name, _SUSPENDED, badge=badge), quiet("(suspended today)"), quiet(ability.text)
    return term(ability.name, ability.text, badge)
