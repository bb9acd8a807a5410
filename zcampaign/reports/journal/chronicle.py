"""The campaign as a story. It is told from the tables and not the journal, so nothing undone and no secret is in it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from sqlalchemy import func, select

from zcampaign import words
from zcampaign.campaign.models import Building, Game, Gang, Haul, Lesson, Loan, Member, Spawn
from zcampaign.campaign.state import State
from zcampaign.play.upkeep import wording
from zcampaign.reports.gangs.members import MemberView, member_view
from zcampaign.reports.parts import View


class Happening(View, frozen=True):
    who: str  # a gang, or empty for the whole convoy
    text: str


class DayStory(View, frozen=True):
    day: int
    title: str  # "Scavenging" or a scenario's name; empty when no game was played in the app
    happenings: tuple[Happening, ...]


class Fallen(View, frozen=True):
    member: MemberView
    gang: str
    day: int


class Chronicle(View, frozen=True):
    summary: str
    days: tuple[DayStory, ...]
    fallen: tuple[Fallen, ...]  # the dead and the gone, in the order in which they were lost


_Told = Iterator[tuple[int, int, str]]  # a day, a gang's id, and a sentence


def chronicle(state: State) -> Chronicle:
    gangs = {gang.id: gang for gang in state.gangs(retired_too=True, whole=True)}
    members = {member.id: member for gang in gangs.values() for member in gang.members}
    games = _games(state, 1, state.day)
    days = _stories(state, gangs, games, 1, state.day)
    lost = sorted((member for member in members.values() if member.fate), key=lambda each: (each.fate_day, each.id))
    summary = words.dotted(
        words.counted(state.day, "day"),
        words.counted(len(gangs), "gang"),
        f"{words.counted(sum(zombies for *_, zombies in games.values()), 'zombie')} met",
        f"{len(members) - len(lost)} still alive",
        f"{len(lost)} lost",
    )
    fallen = tuple(Fallen(member_view(state, member), member.gang.name, member.fate_day or 0) for member in lost)
    return Chronicle(summary, tuple(days), fallen)


def day_story(state: State, day: int) -> DayStory:
    state.read_parts(everyone := state.gangs(retired_too=True), "members")
    gangs = {gang.id: gang for gang in everyone}
    return _stories(state, gangs, _games(state, day, day), day, day)[0]


def _stories(
    state: State, gangs: dict[int, Gang], games: dict[int, tuple[str, str, int]], first: int, last: int
) -> list[DayStory]:
    told: dict[int, dict[int, list[str]]] = defaultdict(lambda: defaultdict(list))
    learnt, hauls = _lessons(state, first, last), _hauls(state, first, last)
    for day, gang_id, sentence in chain(_arrivals(gangs), learnt, _loans(state, gangs), hauls, _losses(gangs)):
        told[day][gang_id].append(sentence)
    days = []
    for day in range(first, last + 1):
        title, account, _ = games.get(day, ("", "", 0))
        happenings = [Happening("", account)] if account else []
        happenings += [Happening(gangs[id].name, " ".join(told[day][id])) for id in sorted(told[day])]
        days.append(DayStory(day, title, tuple(happenings)))
    return days


def _games(state: State, first: int, last: int) -> dict[int, tuple[str, str, int]]:
    """By day: the kind of game, an account of it, and its zombies."""
    zombies = select(func.coalesce(func.sum(Spawn.zombies), 0)).where(Spawn.game_id == Game.id).scalar_subquery()
    entered = select(func.count(Building.type)).where(Building.game_id == Game.id).scalar_subquery()
    query = select(Game.day, Game.turn, Game.over, Game.title, entered, zombies).where(Game.day.between(first, last))
    games = {}
    for day, turns, over, scenario, buildings, met in state.session.execute(query):
        length = f"In {words.counted(turns, 'turn')}" if over else f"The game is still under way. By turn {turns}"
        seen = f"went into {words.counted(buildings, 'building')} and met {words.counted(met, 'zombie')}"
        account = f"{length} the gangs {seen}."
        games[day] = (scenario or "Scavenging", account, met)
    return games


def _arrivals(gangs: dict[int, Gang]) -> _Told:
    """A member who has been traded is told of under the gang that they are in now."""
    for gang in gangs.values():
        joined: dict[int, list[str]] = defaultdict(list)
        for member in gang.members:
            joined[member.joined_day].append(member.name)
        founders = words.listed(joined.pop(gang.joined_day, []))
        yield gang.joined_day, gang.id, f"Took to the road{': ' * bool(founders)}{founders}."
        for day, names in joined.items():
            yield day, gang.id, f"{words.listed(names)} joined."


def _lessons(state: State, first: int, last: int) -> _Told:
    query = select(Lesson).where(Lesson.learnt, Lesson.day.between(first, last)).order_by(Lesson.id)
    for lesson in state.session.scalars(query):
        learner, giver = state.get(Member, lesson.learner_id), state.get(Member, lesson.giver_id)
        subject = wording.subject_name(state.rules, lesson.skill)
        yield lesson.day, learner.gang_id, f"{learner.name} learnt {subject} from {giver.name}."


def _loans(state: State, gangs: dict[int, Gang]) -> _Told:
    for loan in state.session.scalars(select(Loan).where(Loan.ending.is_distinct_from("reversed")).order_by(Loan.id)):
        lender = gangs[loan.lender_id].name
        yield loan.day, loan.borrower_id, f"Borrowed {loan.text} from {lender}."
        if loan.closed_day is not None:
            ending = "written off" if loan.ending == "written-off" else "settled"
            yield loan.closed_day, loan.borrower_id, f"The debt of {loan.text} to {lender} was {ending}."


def _hauls(state: State, first: int, last: int) -> _Told:
    hauls: dict[tuple[int, int], list[tuple[str, int]]] = defaultdict(list)
    query = select(Haul.day, Haul.gang_id, Haul.item, Haul.actual).where(Haul.actual > 0).order_by(Haul.id)
    for day, gang_id, item, count in state.session.execute(query.where(Haul.day.between(first, last))):
        hauls[day, gang_id].append((item, count))
    for (day, gang_id), things in hauls.items():
        yield day, gang_id, f"Brought back {words.listed(state.rules.amount(*thing) for thing in things)}."


def _losses(gangs: dict[int, Gang]) -> _Told:
    for gang in gangs.values():
        for member in gang.members:
            if member.fate_day is not None:
                yield member.fate_day, gang.id, f"{member.name} {'died' if member.fate == 'dead' else 'left'}."
        if gang.retired_day is not None:
            yield gang.retired_day, gang.id, "Their road ended here."
