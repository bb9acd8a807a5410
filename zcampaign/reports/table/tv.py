"""What only the TV shows: a game's moments, and the convoy between games. Everyone sees it, so it has no secret."""

from math import ceil
from typing import Literal

from sqlalchemy import select

from zcampaign import words
from zcampaign.art import badges
from zcampaign.art.badges import Badge, Chip
from zcampaign.art.portraits import Portrait
from zcampaign.campaign.changes import Changes, reads
from zcampaign.campaign.models import Building, Gang, Member, Noise, Spawn, Track
from zcampaign.campaign.state import State
from zcampaign.engine import events, sockets
from zcampaign.engine.events import Event, MemberEvent
from zcampaign.play.gangs import abilities
from zcampaign.play.gangs.events import MemberJoined
from zcampaign.play.table import loot
from zcampaign.play.table.events import BuildingSearched, SpawnRolled
from zcampaign.play.table.facts.events import FactPlayed, TrapSprung, quoted
from zcampaign.play.table.objectives.events import ObjectiveMet
from zcampaign.play.table.wording import spawn_title, whereabouts
from zcampaign.play.wrap_up.events import MemberLost, WentDown
from zcampaign.reports.convoy.standings import COLUMNS, Standing, standings
from zcampaign.reports.gangs.members import person, portrait
from zcampaign.reports.views import Pictured, View
from zcampaign.rulebook.rolling import totals

GANGS_A_PAGE, FALLEN_A_PAGE = 4, 4
_FIGURES = ("Finds", "Zombies drawn", "Losses")
_FALLEN = select(Member).where(Member.fate.is_not(None)).order_by(Member.fate_day.desc(), Member.id.desc())

Kind = Literal["find", "survivor", "spawn", "fall", "objective", "fact"]


class Moment(View, frozen=True):
    """Something for the whole room to look up at."""

    id: int  # its event's
    kind: Kind
    whose: Chip
    headline: str
    details: tuple[Chip, ...]  # of a find, its counters
    icon: str
    portrait: Portrait | None = None
    zombies: int = 0
    quote: str = ""  # an objective or a played fact, to be shown on as many lines as it needs


class RankedGang(View, frozen=True):
    standing: Standing
    player: str
    faces: tuple[Pictured, ...]
    figures: tuple[tuple[str, int], ...]  # the first decides the place


class Fallen(View, frozen=True):
    id: int
    name: str
    portrait: Portrait
    gang: Chip
    when: str


class LineUp(View, frozen=True):
    """One page of the standings, and one of the fallen."""

    gangs: tuple[RankedGang, ...]
    gangs_title: str
    fallen: tuple[Fallen, ...]  # the latest first
    fallen_title: str
    pages: int  # of the longer list


def last_event_id(state: State) -> int:
    return events.last_event_id(state)


def is_plain_noise(changes: Changes) -> bool:
    """It brings no moment, so a noise key need not wait while one is looked for."""
    changed = {model for model in (Noise, Building, Spawn, Member) if model.__tablename__ in changes.tables}
    return changed == {Noise}


def newest_moment(state: State, after: int = 0) -> Moment | None:
    """Among the events later than that one. A day with no game has none."""
    kinds = (BuildingSearched, MemberJoined, SpawnRolled, WentDown, MemberLost, ObjectiveMet, FactPlayed, TrapSprung)
    recent = events.happened_after(state, after, *kinds, *sockets.tv_moments(state)) if state.game else {}
    return next(filter(None, (_moment(state, id, recent[id]) for id in reversed(recent))), None)


@reads(Gang, Member, Track, Noise, Spawn, Building)
def line_up(state: State, page: int = 0) -> LineUp:
    """Pages count from 0, and each list starts again after its last."""
    ranked, fallen = standings(state, _FIGURES[0]), state.session.scalars(_FALLEN).all()
    gang_rows, gangs_title = _page("Standings", len(ranked), GANGS_A_PAGE, page)
    fallen_rows, fallen_title = _page("The fallen", len(fallen), FALLEN_A_PAGE, page)
    return LineUp(
        tuple(_ranked_gang(state, each) for each in ranked[gang_rows]),
        gangs_title,
        tuple(_fallen(state, member) for member in fallen[fallen_rows]),
        fallen_title,
        max(ceil(len(ranked) / GANGS_A_PAGE), ceil(len(fallen) / FALLEN_A_PAGE)),
    )


def _moment(state: State, id: int, event: Event) -> Moment | None:
    """None if what it tells of has since been removed."""
    if tell := sockets.tv_moments(state).get(type(event)):
        moment: Moment = tell(state, id, event)
        return moment
    if isinstance(event, SpawnRolled) and event.zombies and (spawn := state.session.get(Spawn, event.spawn_id)):
        return _spawn_moment(state, id, spawn, event.zombies)
    if isinstance(event, ObjectiveMet):
        return _objective_moment(state, id, event)
    if isinstance(event, FactPlayed | TrapSprung):
        return _fact_moment(state, id, event)
    if isinstance(event, MemberEvent) and (member := state.session.get(Member, event.member_id)):
        return _member_moment(state, id, event, member)
    return None


def _objective_moment(state: State, id: int, event: ObjectiveMet) -> Moment:
    face = portrait(state.get(Member, event.member_id)) if event.member_id else None
    reward = tuple(state.rules.chip(item, count) for item, count in totals(event.reward).items())
    whose = _gang_chip(state.gang(event.gang_id))
    return Moment(id, "objective", whose, "Objective met", reward, "bullseye-arrow", face, quote=event.text)


def _fact_moment(state: State, id: int, event: FactPlayed | TrapSprung) -> Moment:
    gang_id, headline, icon = event.gang_id, "A secret is out", "eye"
    if isinstance(event, TrapSprung):
        gang_id, headline, icon = event.victim_id, f"A trap in building {event.number}", "alarm-light"
    return Moment(id, "fact", _gang_chip(state.gang(gang_id)), headline, (), icon, quote=quoted(state, event.fact_id))


def _spawn_moment(state: State, id: int, spawn: Spawn, zombies: int) -> Moment:
    track = state.get(Track, spawn.track_id) if spawn.track_id else None
    whose = _gang_chip(track.gang) if track and track.gang else Chip(None, spawn_title(state, track))
    where = Chip(None, words.capital(whereabouts(spawn)))
    return Moment(id, "spawn", whose, words.counted(zombies, "zombie"), (where,), "zombie", zombies=zombies)


def _member_moment(state: State, id: int, event: MemberEvent, member: Member) -> Moment | None:
    def moment(kind: Kind, verb: str, icon: str, *details: Chip) -> Moment:
        return Moment(id, kind, _gang_chip(member.gang), f"{member.name} {verb}", details, icon, portrait(member))

    rules = state.rules
    who = [Chip(Badge(rules.icon(id)), rules.title(id)) for id in (member.quality, member.background)]
    match event:
        case BuildingSearched():
            counters = [rules.chip(item, count) for item, count in totals(event.found).items()]
            icon = rules.icon(event.building_type)
            return moment("find", "finds", icon, *counters or [Chip(None, "nothing")])
        case MemberJoined(origin="survivor"):
            return moment("survivor", "joins", "account-plus", *who)
        case WentDown():
            pile = loot.counted(loot.piles(state).get(member.id, []))
            dropped = [rules.chip(item, count) for item, count in pile.items()]
            return moment("fall", "is down", "bandage", *([Chip(None, "and drops"), *dropped] if dropped else who))
        case MemberLost(fate="dead") if event.day == state.day:
            return moment("fall", "is dead", "grave-stone", *who)
    return None


def _page(title: str, count: int, size: int, page: int) -> tuple[slice, str]:
    if count <= size:
        return slice(count), title
    first = page % ceil(count / size) * size
    last = min(first + size, count)
    shown = str(last) if last == first + 1 else f"{first + 1}–{last}"
    return slice(first, last), words.dotted(title, f"{shown} of {count}")


def _ranked_gang(state: State, standing: Standing) -> RankedGang:
    gang = state.gang(standing.id)
    faces = tuple(Pictured(member.name, picture=portrait(member)) for member in abilities.living(gang))
    figures = tuple((title, standing.figures[COLUMNS.index(title)]) for title in _FIGURES)
    return RankedGang(standing, gang.player, faces, figures)


def _fallen(state: State, member: Member) -> Fallen:
    who = person(state, member)
    return Fallen(who.id, who.name, who.portrait, _gang_chip(member.gang), who.status[0].text)


def _gang_chip(gang: Gang) -> Chip:
    return Chip(badges.emblem(gang.emblem, gang.colour), gang.name)
