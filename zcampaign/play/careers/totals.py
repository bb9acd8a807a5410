"""Whole careers. Each day is added to a running total as it ends, so reading one costs the same on any day."""

from collections.abc import Callable, Collection, Iterable
from typing import Generic, NamedTuple, TypeVar

import msgspec
from sqlalchemy import bindparam, select

from zcampaign.campaign.models import Career, Member
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play
from zcampaign.engine.events import Dated, Event, among, happened
from zcampaign.errors import FileTrouble
from zcampaign.play.careers import deeds, mileage
from zcampaign.play.careers.deeds import Counts, Deeds
from zcampaign.play.careers.mileage import Mileage

C = TypeVar("C", bound=Counts)
_ROWS = select(Career).where(Career.kind == bindparam("kind"), Career.subject_id.in_(bindparam("ids")))
_TOTALS = _ROWS.with_only_columns(Career.subject_id, Career.totals)


class _Subject(NamedTuple, Generic[C]):
    kind: str
    shape: type[C]
    events: tuple[type[Event], ...]
    of_day: Callable[[Iterable[Event]], dict[int, C]]

    def added_up(self, dated: Iterable[Dated[Event]]) -> dict[int, C]:
        totals: dict[int, C] = {}
        for events in deeds.by_day(dated).values():
            for id, counts in self.of_day(events).items():
                totals[id] = totals[id] + counts if id in totals else counts
        return totals

    def saved(self, totals: object) -> C:
        try:
            return msgspec.convert(totals, self.shape)
        except msgspec.ValidationError as error:
            raise FileTrouble(f"The campaign is damaged: a career cannot be read ({error}).") from None

    def totals(self, state: State, ids: Collection[int]) -> dict[int, C]:
        lately = self.added_up(happened(state, *self.events, first_day=state.campaign.counted_day + 1))
        rows = state.session.execute(_TOTALS, {"kind": self.kind, "ids": list(ids)})
        before, nothing = {id: self.saved(totals) for id, totals in rows}, self.shape()
        return {id: before.get(id, nothing) + lately.get(id, nothing) for id in ids}

    def count_in(self, play: Play) -> None:
        earlier = happened(play, *self.events, first_day=play.campaign.counted_day + 1)
        lately = self.added_up(earlier + among(play.events, *self.events))
        rows = {row.subject_id: row for row in play.session.scalars(_ROWS, {"kind": self.kind, "ids": list(lately)})}
        for id, counts in lately.items():
            row = rows.get(id) or Career(kind=self.kind, subject_id=id, totals={})
            row.totals = msgspec.to_builtins(self.saved(row.totals) + counts)
            play.session.add(row)


_MEMBERS = _Subject("member", Deeds, deeds.KINDS, deeds.deeds_of_day)
_VEHICLES = _Subject("vehicle", Mileage, mileage.KINDS, mileage.mileage_of_day)


def career_totals(state: State, members: Iterable[Member]) -> dict[int, Deeds]:
    """By member's id."""
    return _MEMBERS.totals(state, [member.id for member in members])


def mileage_totals(state: State, vehicle_ids: Collection[int]) -> dict[int, Mileage]:
    return _VEHICLES.totals(state, vehicle_ids)


def close_day(play: Play) -> None:
    """A simulation seldom asks for totals, so it leaves its days to be added up when it does."""
    if play.has_readers:
        _MEMBERS.count_in(play)
        _VEHICLES.count_in(play)
        play.campaign.counted_day = play.day
