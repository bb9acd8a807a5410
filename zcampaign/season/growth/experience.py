"""Experience. Today's is worked out from today's deeds, which can still be corrected, and banked when the day ends."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from zcampaign.campaign.models import Member
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play
from zcampaign.play.careers.deeds import Deeds, deeds_on
from zcampaign.season.growth import marks
from zcampaign.season.growth.numbers import ExperienceNumbers, experience_numbers
from zcampaign.season.record import season_with


class Progress(Struct, omit_defaults=True):
    # The points from each kind of deed.
    games: int = 0
    finds: int = 0
    zombies: int = 0
    objectives: int = 0
    odd_zombies: int = 0  # towards the next point
    typed_before: int = 0  # by hand, before advancement was first switched on
    offered: tuple[str, ...] = ()  # the advances that have been rolled, and wait for the player's pick
    replaced: dict[str, list[str]] = {}  # by each skill that was an advance, those that it took the place of

    @property
    def earned(self) -> int:
        return self.games + self.finds + self.zombies + self.objectives

    def add(self, deeds: Deeds, numbers: ExperienceNumbers) -> None:
        """One day's."""
        self.games += deeds.games * numbers.a_game
        self.finds += min(deeds.finds, numbers.most_finds) * numbers.a_find
        self.objectives += deeds.objectives * numbers.an_objective
        if numbers.zombies_a_point:
            points, self.odd_zombies = divmod(self.odd_zombies + max(0, deeds.zombies), numbers.zombies_a_point)
            self.zombies += points


PROGRESS = RecordStore("season.progress", Progress)  # by member
_BEGUN = RecordStore("season.advancement-begun", int)  # the day


class Experience(NamedTuple):
    progress: Progress  # with today's deeds
    total: int  # with what is typed
    unspent: int
    an_advance: int

    @property
    def advances_due(self) -> int:
        return self.unspent // self.an_advance


def experience_of(state: State, members: Sequence[Member]) -> dict[int, Experience]:
    """By member. Of what was typed before the season, each full step counts as spent in the base game."""
    numbers, saved = experience_numbers(state.rules), PROGRESS.among(state, [member.id for member in members])
    step, today = numbers.an_advance, _deeds_that_count(state, state.day)
    found = {}
    for member in members:
        progress = saved.get(member.id) or Progress()
        if member.id in today:
            progress.add(today[member.id], numbers)
        total = progress.earned + member.experience
        steps_spent = min(progress.typed_before, member.experience) // step + len(
            marks.advances_of(state.rules, member)
        )
        found[member.id] = Experience(progress, total, max(0, total - steps_spent * step), step)
    return found


def earned_by(state: State, members: Sequence[Member]) -> dict[int, int]:
    return {id: each.progress.earned for id, each in experience_of(state, members).items()}


def bank_yesterday(play: Play, _: object) -> None:
    if not (deeds := _deeds_that_count(play, play.day - 1)):
        return
    numbers, saved = experience_numbers(play.rules), PROGRESS.among(play, list(deeds))
    with play.adding_later():
        for member_id, done in deeds.items():
            progress = saved.get(member_id) or Progress()
            progress.add(done, numbers)
            PROGRESS.put(play, member_id, progress)


def note_typed(play: Play, _: object) -> None:
    """The first time that advancement is switched on. Advances that were imported have spent some of it."""
    if season_with(play, "advancement") and not _BEGUN.get(play):
        _BEGUN.put(play, 0, play.day)
        play.read_parts(gangs := play.gangs(retired_too=True), "members")
        for member in (member for gang in gangs for member in gang.members if member.experience):
            spent = len(marks.advances_of(play.rules, member)) * experience_numbers(play.rules).an_advance
            PROGRESS.put(play, member.id, Progress(typed_before=max(0, member.experience - spent)))


def _deeds_that_count(state: State, day: int) -> dict[int, Deeds]:
    season = season_with(state, "advancement")
    return deeds_on(state, day) if season and day >= season.first_day else {}
