"""Where plug-ins keep their state: typed values in one JSON table, which undo covers like any other."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
from sqlalchemy import Select, bindparam, inspect, select

from zcampaign.campaign.models import PlugInRecord
from zcampaign.campaign.state import State, read_once
from zcampaign.errors import FileTrouble

T = TypeVar("T")
_OF_KIND = select(PlugInRecord).where(PlugInRecord.kind == bindparam("kind")).order_by(PlugInRecord.key)
_AMONG = _OF_KIND.where(PlugInRecord.key.in_(bindparam("keys")))
_ONE = _OF_KIND.where(PlugInRecord.key == bindparam("key"))


@read_once
def _rows(state: State, /, query: Select[Any], **values: object) -> Sequence[PlugInRecord]:
    return state.session.scalars(query, values).all()


class RecordStore(NamedTuple, Generic[T]):
    """The values of one kind, each under a number: a member's id, a day, a spawn's id, as the kind needs."""

    kind: str  # permanent, and starting with the plug-in's id
    shape: type[T]
    # When the shape changes, add a step that turns the plain JSON of the version before into that of the next.
    upgrades: tuple[Callable[[Any], Any], ...] = ()

    @property
    def version(self) -> int:
        return 1 + len(self.upgrades)

    def get(self, state: State, key: int = 0) -> T | None:
        row = self._row(state, key)
        return self._read(row) if row else None

    def all(self, state: State) -> dict[int, T]:
        if state.has_every_record:
            return self.among(state, [key for kind, key in state.records_loaded if kind == self.kind])
        return {row.key: self._read(row) for row in self._load(state, _OF_KIND)}

    def among(self, state: State, keys: list[int]) -> dict[int, T]:
        if state.has_every_record:
            return {key: self._read(row) for key in sorted(keys) if (row := self._row(state, key))}
        return {row.key: self._read(row) for row in self._load(state, _AMONG, keys=tuple(keys))}

    def put(self, state: State, key: int, value: T) -> None:
        row = self._row(state, key) or PlugInRecord(kind=self.kind, key=key)
        row.value, row.version = msgspec.json.encode(value).decode(), self.version
        state.session.add(row)
        state.records_loaded[self.kind, key] = row

    def remove(self, state: State, key: int) -> None:
        if row := self._row(state, key):
            del state.records_loaded[self.kind, key]
            if state.has_every_record:  # then no query writes a new row first, or frees its key afterwards
                state.session.flush()
            state.session.delete(row)
            if state.has_every_record:
                state.session.flush()

    def _row(self, state: State, key: int) -> PlugInRecord | None:
        """The checks of several offers often read the same record, so a row that is already loaded is used again."""
        row = state.records_loaded.get((self.kind, key))
        if state.has_every_record:
            return row
        if row and inspect(row).persistent and not inspect(row).expired and row not in state.session.deleted:
            return row
        return next(iter(self._load(state, _ONE, key=key)), None)

    def _load(self, state: State, query: Select[Any], **values: object) -> Sequence[PlugInRecord]:
        rows = _rows(state, query, kind=self.kind, **values)
        state.records_loaded.update({(self.kind, row.key): row for row in rows})
        return rows

    def _read(self, row: PlugInRecord) -> T:
        """An older record is upgraded as it is read, so that one which undo brings back is upgraded too."""
        if row.version > self.version:
            raise FileTrouble(f"A record of {self.kind} was saved by a newer zcampaign. Update the app to use it.")
        try:
            value: str | bytes = row.value
            for upgrade in self.upgrades[row.version - 1 :]:
                value = msgspec.json.encode(upgrade(msgspec.json.decode(value)))
            return msgspec.json.decode(value, type=self.shape)
        except msgspec.DecodeError as error:
            raise FileTrouble(f"The campaign is damaged: a record of {self.kind} cannot be read ({error}).") from None
