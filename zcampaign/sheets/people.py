"""A gang and its people in words, as the roster, the cards and the after-action form share them."""

from collections.abc import Callable, Iterable
from functools import partial

from zcampaign import words
from zcampaign.reports.gang import GangView
from zcampaign.reports.members import Ability, KitView, MemberView
from zcampaign.sheets.parts.marks import SOFT, Block, Style
from zcampaign.sheets.parts.pages import Room, Section
from zcampaign.sheets.parts.text import Paragraph, Span, bold, quiet, term, tick

_SUSPENDED = Style(8.5, bold=True, grey=SOFT)


def gang_section(
    gang: GangView, flow: Callable[[GangView, Room], Iterable[Block]], sheet: str = "", *, cut_out: bool = False
) -> Section:
    caption = words.dotted(gang.player, gang.upkeep)
    return Section(words.dotted(sheet, gang.name), partial(flow, gang), caption, gang.name, cut_out)


def summary(member: MemberView) -> str:
    experience = member.details.experience
    return words.dotted(member.summary, f"{experience} XP" * bool(experience))


def status(member: MemberView) -> Span:
    return bold(words.dotted(*(remark.text for remark in member.status)))


def abilities(member: MemberView) -> list[Paragraph | Block]:
    """What the background can do, each skill with its effect, and then the profile."""
    known = [member.background] * bool(member.background.text) + list(member.skills)
    return [*map(_ability, known), words.dotted(*member.profile)]


def kit(member: MemberView) -> list[Paragraph | Block]:
    return [paragraph for piece in member.kit for paragraph in _piece(piece)] or [quiet("Unarmed")]


def _ability(ability: Ability) -> Paragraph:
    if ability.suspended:
        return Span(ability.name, _SUSPENDED), quiet(f"(suspended today) {ability.text}")
    return term(ability.name, ability.text)


def _piece(piece: KitView) -> list[Paragraph]:
    name = words.capital(piece.name)
    return [name, tick(piece.cost, piece.loaded)] if piece.cost else [name]
