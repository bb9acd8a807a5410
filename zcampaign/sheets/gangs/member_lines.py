"""A gang and its people in words, as the roster, the cards and the after-action form share them."""

from collections.abc import Callable, Iterable
from functools import partial

from zcampaign import words
from zcampaign.reports.gangs.gang import GangView, VehicleView
from zcampaign.reports.gangs.members import Ability, KitView, MemberView
from zcampaign.rulebook.pack import Numbers
from zcampaign.sheets.parts.marks import SOFT, Block, Style
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.text import Paragraph, Span, bold, quiet, term, tick, unbroken

_SUSPENDED = Style(8.5, bold=True, grey=SOFT)


def gang_section(
    gang: GangView, flow: Callable[[GangView, Room], Iterable[Block]], sheet: str = "", *, cut_out: bool = False
) -> Section:
    caption = words.dotted(gang.player, gang.upkeep)
    return Section(words.dotted(sheet, gang.name), partial(flow, gang), caption, gang.name, cut_out)


def summary(member: MemberView) -> str:
    experience = member.details.experience
    return words.dotted(member.summary, f"{experience} XP" if experience else "")


def status(member: MemberView) -> Span:
    return bold(words.dotted(*(remark.text for remark in member.status)))


def profile(member: MemberView) -> Paragraph:
    return unbroken(words.dotted(*member.profile))


def abilities(member: MemberView) -> list[Paragraph | Block]:
    """What the background can do, and each skill with its effect."""
    background = [member.background] if member.background.text else []
    return [_ability(ability) for ability in (*background, *member.skills)]


def day_boxes(member: MemberView | None) -> list[Span]:
    marked = (member.hungry, member.in_lesson, member.down) if member else (False,) * 3
    return list(map(tick, ("hungry", "lesson", "down"), marked))


def breakdown_test(numbers: Numbers, vehicle: VehicleView) -> tuple[Span, ...]:
    """The sum to fill in, and then its boxes; nothing for a vehicle that takes no test."""
    if vehicle.wreck or vehicle.parked:
        return ()
    return Span(f"{numbers.breakdown_die} ___ + ___ needs {numbers.breakdown_needs}"), tick("broken"), tick("stranded")


def kit(member: MemberView) -> list[Paragraph | Block]:
    return [paragraph for piece in member.kit for paragraph in _piece(piece)] or [quiet("Unarmed")]


def _ability(ability: Ability) -> Paragraph:
    if ability.suspended:
        return Span(ability.name, _SUSPENDED), quiet(f"(suspended today) {ability.text}")
    return term(ability.name, ability.text)


def _piece(piece: KitView) -> list[Paragraph]:
    name = words.capital(piece.name)
    return [name, tick(piece.cost, piece.loaded)] if piece.cost else [name]
