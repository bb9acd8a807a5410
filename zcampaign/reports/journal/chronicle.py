"""The campaign as a story. It is worded from events, so nothing undone and no secret is in it."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import func, select

from zcampaign import words
from zcampaign.art.badges import Badge, emblem
from zcampaign.campaign.models import Building, Game, Gang, Spawn
from zcampaign.campaign.state import State
from zcampaign.reports.careers.member_story import end_of
from zcampaign.reports.gangs.members import MemberView, member_views
from zcampaign.reports.journal.chronicle_wording import sentences
from zcampaign.reports.views import View


class Happening(View, frozen=True):
    who: str  # a gang, or empty for the whole convoy
    text: str
    emblem: Badge | None = None


class DayStory(View, frozen=True):
    day: int
    title: str  # "Scavenging" or a scenario's name; empty when no game was played in the app
    happenings: tuple[Happening, ...]


class Fallen(View, frozen=True):
    member: MemberView
    gang: str
    day: int
    end: str  # “Died on day 4, out scavenging”


class Chronicle(View, frozen=True):
    summary: str
    days: tuple[DayStory, ...]
    fallen: tuple[Fallen, ...]  # the dead and the gone, in the order in which they were lost


class _Game(NamedTuple):
    title: str
    account: str
    zombies: int


def chronicle(state: State) -> Chronicle:
    gangs = {gang.id: gang for gang in state.gangs(retired_too=True, whole=True)}
    members = {member.id: member for gang in gangs.values() for member in gang.members}
    games = _games(state, 1, state.day)
    days = _stories(state, gangs, games, 1, state.day)
    lost = sorted((member for member in members.values() if member.fate), key=lambda each: (each.fate_day, each.id))
    summary = words.dotted(
        words.counted(state.day, "day"),
        words.counted(len(gangs), "gang"),
        f"{words.counted(sum(game.zombies for game in games.values()), 'zombie')} met",
        f"{len(members) - len(lost)} still alive",
        f"{len(lost)} lost",
    )
    fallen = tuple(
        Fallen(view, member.gang.name, member.fate_day or 0, end_of(state, member))
        for member, view in zip(lost, member_views(state, lost), strict=True)
    )
    return Chronicle(summary, tuple(days), fallen)


def day_story(state: State, day: int) -> DayStory:
    state.read_parts(gangs := state.gangs(retired_too=True), "members")
    return _stories(state, {gang.id: gang for gang in gangs}, _games(state, day, day), day, day)[0]


def _stories(state: State, gangs: dict[int, Gang], games: dict[int, _Game], first: int, last: int) -> list[DayStory]:
    told: dict[int, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    for day, gang_id, text, _ in sentences(state, first, last):
        told[day][gang_id].append(text)
    days = []
    for day in range(first, last + 1):
        game = games.get(day)
        happenings = [Happening("", game.account)] if game else []
        happenings += [
            Happening(gangs[id].name, " ".join(told[day][id]), emblem(gangs[id].emblem, gangs[id].colour))
            for id in sorted(told[day])
        ]
        days.append(DayStory(day, game.title if game else "", tuple(happenings)))
    return days


def _games(state: State, first: int, last: int) -> dict[int, _Game]:
    """By day. The totals are those that each game ended with, after any corrections."""
    zombies = select(func.coalesce(func.sum(Spawn.zombies), 0)).where(Spawn.game_id == Game.id).scalar_subquery()
    entered = select(func.count(Building.type)).where(Building.game_id == Game.id).scalar_subquery()
    query = select(Game.day, Game.turn, Game.over, Game.title, entered, zombies).where(Game.day.between(first, last))
    games = {}
    for day, turns, over, scenario, buildings, met in state.session.execute(query):
        length = f"In {words.counted(turns, 'turn')}" if over else f"The game is still under way. By turn {turns}"
        seen = f"went into {words.counted(buildings, 'building')} and met {words.counted(met, 'zombie')}"
        account = f"{length} the gangs {seen}."
        games[day] = _Game(scenario or "Scavenging", account, met)
    return games
