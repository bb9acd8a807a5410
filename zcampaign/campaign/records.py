"""What companions keep: typed values in one JSON table, under the same undo as all else."""

from typing import Generic, NamedTuple, TypeVar

import msgspec
from sqlalchemy import select

from zcampaign.campaign.models import CompanionRecord
from zcampaign.campaign.state import State
from zcampaign.errors import FileTrouble

T = TypeVar("T")


class Shelf(NamedTuple, Generic[T]):
    """The values of one kind, each under a number: a member's id, a day, a spawn's id, as the kind needs."""

    kind: str  # permanent, and starting with the companion's id
    shape: type[T]

    def get(self, state: State, key: int = 0) -> T | None:
        row = self._row(state, key)
        return self._read(row) if row else None

    def all(self, state: State) -> dict[int, T]:
        rows = select(CompanionRecord).where(CompanionRecord.kind == self.kind).order_by(CompanionRecord.key)
        return {row.key: self._read(row) for row in state.session.scalars(rows)}

    def among(self, state: State, keys: list[int]) -> dict[int, T]:
        rows = select(CompanionRecord).where(CompanionRecord.kind == self.kind, CompanionRecord.key.in_(keys))
        return {row.key: self._read(row) for row in state.session.scalars(rows)}

    def put(self, state: State, key: int, value: T) -> None:
        row = self._row(state, key) or CompanionRecord(kind=self.kind, key=key)
        row.value = msgspec.json.encode(value).decode()
        state.session.add(row)

    def remove(self, state: State, key: int) -> None:
        if row := self._row(state, key):
            state.session.delete(row)

    def _row(self, state: State, key: int) -> CompanionRecord | None:
        return state.session.scalar(select(CompanionRecord).filter_by(kind=self.kind, key=key))

    def _read(self, row: CompanionRecord) -> T:
        try:
            return msgspec.json.decode(row.value, type=self.shape)
        except msgspec.DecodeError as error:
            raise FileTrouble(f"The campaign is damaged: a record of {self.kind} cannot be read ({error}).") from None
