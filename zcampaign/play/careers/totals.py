"""Whole careers. Each day is added to a running total as it ends, so reading one costs the same on any day."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Generic, NamedTuple, TypeVar

import msgspec
from sqlalchemy import bindparam, select

from zcampaign.campaign.models import Career, Member
from zcampaign.campaign.state import State, read_once
from zcampaign.engine.calls import Play
from zcampaign.engine.events import Dated, Event, among, happened
from zcampaign.errors import FileTrouble
from zcampaign.play.careers import deeds, mileage
from zcampaign.play.careers.deeds import Counts, Deeds
from zcampaign.play.careers.mileage import Mileage

C = TypeVar("C", bound=Counts)
_ROWS = select(Career).where(Career.kind == bindparam("kind"), Career.subject_id.in_(bindparam("ids")))
_TOTALS = _ROWS.with_only_columns(Career.subject_id, Career.totals, Career.last_day)


class _Subject(NamedTuple, Generic[C]):
    kind: str
    shape: type[C]
    events: tuple[type[Event], ...]
    of_day: Callable[[Iterable[Event]], dict[int, C]]

    def totals(self, state: State, until: Mapping[int, int]) -> dict[int, C]:
        """By id, each up to the day given. A death can be dated back, and what was counted after it then comes off."""
        totals = dict.fromkeys(until, self.shape())
        for id, saved, last_day in state.session.execute(_TOTALS, {"kind": self.kind, "ids": list(until)}):
            totals[id] = self._decoded(saved)
            if last_day > until[id]:
                too_late = happened(state, *self.events, first_day=until[id] + 1, last_day=last_day)
                for counts in (counts for _, whose, counts in self.each_day(too_late) if whose == id):
                    totals[id] -= counts
        for day, id, counts in _uncounted(state, self):
            if day <= until.get(id, 0):
                totals[id] += counts
        return totals

    def count_in(self, play: Play) -> None:
        earlier = happened(play, *self.events, first_day=play.campaign.counted_day + 1)
        lately = list(self.each_day(earlier + among(play.events, *self.events)))
        wanted = {"kind": self.kind, "ids": list({id for _, id, _ in lately})}
        rows = {row.subject_id: row for row in play.session.scalars(_ROWS, wanted)}
        for day, id, counts in lately:
            if id not in rows:
                rows[id] = Career(kind=self.kind, subject_id=id, totals={}, last_day=day)
                play.session.add(rows[id])
            row = rows[id]
            row.totals, row.last_day = msgspec.to_builtins(self._decoded(row.totals) + counts), max(day, row.last_day)

    def each_day(self, dated: Iterable[Dated[Event]]) -> Iterator[tuple[int, int, C]]:
        """The day, the id and the counts."""
        for day, events in deeds.by_day(dated).items():
            for id, counts in self.of_day(events).items():
                yield day, id, counts

    def _decoded(self, totals: object) -> C:
        try:
            return msgspec.convert(totals, self.shape)
        except msgspec.ValidationError as error:
            raise FileTrouble(f"The campaign is damaged: a career cannot be read ({error}).") from None


@read_once
def _uncounted(state: State, subject: _Subject[C]) -> list[tuple[int, int, C]]:
    """The days that are not in the saved totals yet. Every gang's view wants them."""
    return list(subject.each_day(happened(state, *subject.events, first_day=state.campaign.counted_day + 1)))


_MEMBERS = _Subject("member", Deeds, deeds.KINDS, deeds.deeds_of_day)
_VEHICLES = _Subject("vehicle", Mileage, mileage.KINDS, mileage.mileage_of_day)


def career_totals(state: State, members: Iterable[Member]) -> dict[int, Deeds]:
    """By member's id."""
    return _MEMBERS.totals(state, {member.id: member.fate_day or state.day for member in members})


def mileage_totals(state: State, vehicle_ids: Collection[int]) -> dict[int, Mileage]:
    return _VEHICLES.totals(state, dict.fromkeys(vehicle_ids, state.day))


def close_day(play: Play) -> None:
    """A simulation seldom asks for totals, so it leaves its days to be added up when it does."""
    if play.has_readers:
        _MEMBERS.count_in(play)
        _VEHICLES.count_in(play)
        play.campaign.counted_day = play.day
