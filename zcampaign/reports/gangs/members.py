"""A member as a card or a roster row shows them."""

from collections.abc import Iterable, Sequence

from msgspec.structs import asdict
from sqlalchemy import select

from zcampaign import words
from zcampaign.art import colours
from zcampaign.art.badges import Badge, Chip
from zcampaign.art.portraits import Portrait
from zcampaign.campaign import attachments
from zcampaign.campaign.models import Kit, Member
from zcampaign.campaign.state import State
from zcampaign.play.gangs import abilities, kit, looks, names
from zcampaign.play.gangs.members import Details, details_of
from zcampaign.play.upkeep import loadout
from zcampaign.reports.careers.cards import CareerCard, career_cards
from zcampaign.reports.rules.profiles import Figure, ItemLine, item_lines, own_figures
from zcampaign.reports.views import Remark, View
from zcampaign.rulebook.pack import STAT_NAMES


class Ability(View, frozen=True):
    """A skill, or what a background can do."""

    name: str
    text: str
    suspended: bool
    icon: str


class KitView(View, frozen=True):
    id: int
    item: str
    name: str  # with its enhancements
    icon: str
    fitted: tuple[str, ...]
    cost: str  # "1 pistol ammo" a game; empty when it costs nothing
    loaded: bool
    lines: tuple[ItemLine, ...]  # its own and its enhancements', where the club has typed them


class Person(View, frozen=True):
    """Who someone is, and how they are."""

    id: int
    details: Details
    status: tuple[Remark, ...]
    down: bool
    injured_days: int | None  # still to miss after today; None when fit
    fate: str | None
    portrait: Portrait
    label: str  # their name, told apart from a namesake's, wherever they are picked or printed

    @property
    def name(self) -> str:
        return self.details.name


class MemberView(Person, frozen=True):
    summary: str  # "Average · 16–40 · Cook"
    quality: Chip
    age: str
    background: Ability
    skills: tuple[Ability, ...]
    stats: tuple[Figure, ...]  # totals where the club has typed a base profile, modifiers otherwise
    kit: tuple[KitView, ...]
    hungry: bool
    in_lesson: bool
    joined_day: int
    fate_day: int | None
    photo: str | None
    marks: tuple[str, ...]  # the ids of their lasting wounds and advances
    career: CareerCard

    @property
    def profile(self) -> tuple[str, ...]:
        return tuple(map(str, self.stats))


def person(state: State, member: Member) -> Person:
    injured_days = member.injured_until - state.day if abilities.is_injured(state, member) else None
    return Person(
        member.id,
        details_of(member),
        _status(state, member),
        member.down,
        injured_days,
        member.fate,
        portrait(member),
        names.told_apart(member),
    )


def portraits_of(state: State, member_ids: Sequence[int]) -> dict[int, Portrait]:
    return {each.id: portrait(each) for each in state.session.scalars(select(Member).where(Member.id.in_(member_ids)))}


def portrait(member: Member) -> Portrait:
    colour = colours.gang(None if member.fate else member.gang.colour)
    return Portrait(looks.stencil_of(member), colour, member.photo, looks.frame_of(member), member.fate is not None)


def member_views(state: State, members: Sequence[Member]) -> list[MemberView]:
    careers = career_cards(state, members)
    return [_member_view(state, member, careers[member.id]) for member in members]


def _member_view(state: State, member: Member, career: CareerCard) -> MemberView:
    rules = state.rules
    background = rules.pack.backgrounds[member.background]
    in_use = abilities.skills_in_use(state, member)
    return MemberView(
        **asdict(person(state, member)),
        summary=words.dotted(*map(rules.name, (member.quality, member.age, member.background))),
        quality=Chip(Badge(rules.icon(member.quality), "amber"), rules.name(member.quality)),
        age=rules.name(member.age),
        background=Ability(
            background.name,
            background.text,
            not abilities.background_in_use(state, member),
            rules.icon(member.background),
        ),
        skills=tuple(
            Ability(rules.name(id), rules.pack.skills[id].text, id not in in_use, rules.icon(id))
            for id in member.skills
        ),
        stats=stats(state, member),
        kit=tuple(kit_view(state, each) for each in abilities.kit_of(member.gang, member)),
        hungry=member.hungry_days > 0,
        in_lesson=abilities.in_lesson(state, member),
        joined_day=member.joined_day,
        fate_day=member.fate_day,
        photo=member.photo,
        marks=tuple(member.marks),
        career=career,
    )


def kit_view(state: State, piece: Kit) -> KitView:
    rules = state.rules
    cost = loadout.ammo_cost(state, piece)
    return KitView(
        id=piece.id,
        item=piece.item,
        name=kit.kit_name(rules, piece.item, piece.fitted),
        icon=rules.icon(piece.item),
        fitted=tuple(piece.fitted),
        cost=rules.amount(rules.items[piece.item].ammo, cost) if cost else "",
        loaded=loadout.is_loaded(state, piece),
        lines=item_lines(rules, piece.item, *piece.fitted),
    )


def alike(kit: Iterable[KitView]) -> dict[str, list[KitView]]:
    """The pieces of each kind, under a name such as “pistol × 2”."""
    kinds: dict[str, list[KitView]] = {}
    for piece in kit:
        kinds.setdefault(piece.name, []).append(piece)
    return {f"{name} × {len(pieces)}" if len(pieces) > 1 else name: pieces for name, pieces in kinds.items()}


def photo(state: State, hash: str) -> bytes:
    """A JPEG."""
    return attachments.fetch(state.session, hash)


def stats(state: State, member: Member) -> tuple[Figure, ...]:
    totals, modifiers = abilities.profile(state, member)
    shown = {stat: str(total).replace("-", "−") for stat, total in totals.items()}
    shown |= {stat: words.signed(change) for stat, change in modifiers.items()}
    if "move" in shown:
        shown["move"] += " cm"
    figures = (Figure(name, shown[stat]) for stat, name in STAT_NAMES.items() if stat in shown)
    return (*figures, *own_figures(state.rules, member.quality))


def _status(state: State, member: Member) -> tuple[Remark, ...]:
    if member.fate:
        return (Remark(f"{'Died' if member.fate == 'dead' else 'Left'} on day {member.fate_day}", "muted"),)
    status = []
    if member.down:
        status.append(Remark("Down", "bad"))
    if abilities.is_injured(state, member):
        status.append(Remark(f"Injured, back on day {member.injured_until + 1}", "bad"))
    elif member in abilities.sitting_out(state, member.gang):
        status.append(Remark("Sits out", "bad"))
    if member.hungry_days:
        status.append(Remark(f"Hungry {member.hungry_days} days" if member.hungry_days > 1 else "Hungry", "bad"))
    if abilities.in_lesson(state, member):
        status.append(Remark("In a lesson", "muted"))
    status += [Remark(f"Saw {leader.name} die", "bad") for leader in abilities.deaths_seen(state, member)]
    return tuple(status)
