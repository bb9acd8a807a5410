"""One campaign is one SQLite file. This opens it and hands out transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Self

from sqlalchemy import StaticPool, create_engine
from sqlalchemy.orm import Session

from zcampaign import limits
from zcampaign.campaign import actions, keepsakes
from zcampaign.campaign.models import Base, Campaign
from zcampaign.campaign.recording import Recorder
from zcampaign.campaign.state import State
from zcampaign.campaign.trouble import explained
from zcampaign.errors import FileTrouble
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.pack import Pack
from zcampaign.writing import check_free, whole_file

APPLICATION_ID = 0x5A43_4D50  # "ZCMP"
FORMAT = 1
_WAIT_SECONDS = 3


class CampaignFile:
    def __init__(self, database: sqlite3.Connection, path: Path) -> None:
        self.path = path
        self._database = database
        database.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY;")
        # SQLite's own lower() and LIKE know only ASCII.
        database.create_function("casefold", 1, str.casefold, deterministic=True)
        self.recorder = Recorder(database)
        self._engine = create_engine("sqlite://", creator=lambda: database, poolclass=StaticPool)
        self._connection = self._engine.connect()
        self._version = self._data_version()

    @classmethod
    def open(cls, path: Path) -> Self:
        if not path.is_file():
            raise FileTrouble(f"There is no campaign at {path}.")
        with explained(path.name):
            # Always read-write, since only so can SQLite finish the rollback after a crash.
            database = _connect(f"{path.resolve().as_uri()}?mode=rw")
            try:
                _check_is_ours(database, path)
                file = cls(database, path)
                with file.reading():
                    return file
            except BaseException:
                database.close()
                raise

    @classmethod
    def in_memory(cls, name: str, pack: Pack, house: HouseRules) -> Self:
        """A new campaign that has no file until it is saved as a copy."""
        name = limits.check_name(name, "The campaign’s name")
        database = _connect(":memory:")
        database.executescript(f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT};")
        Base.metadata.create_all(create_engine("sqlite://", creator=lambda: database, poolclass=StaticPool))
        file = cls(database, Path(name))
        with file.writing() as session:
            kept = keepsakes.keep_rules(session, pack), keepsakes.keep_rules(session, house)
            session.add(Campaign(name=name, pack=kept[0], house_rules=kept[1]))
            actions.write(session, "new campaign", [actions.Note(1, None, None, f"{name} begins")], "noted")
        return file

    @contextmanager
    def reading(self) -> Iterator[State]:
        with self._transaction("BEGIN") as session:
            yield State(session)

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """Commits when the block ends, and rolls back if anything is raised."""
        with self._transaction("BEGIN IMMEDIATE") as session:
            yield session
            session.commit()

    def changed_elsewhere(self) -> bool:
        """Whether another window or program has committed since this was last asked."""
        with explained(self.path.name):
            seen, self._version = self._version, self._data_version()
        return seen != self._version

    def save_copy(self, path: Path) -> None:
        check_free(path)
        with whole_file(path) as draft, explained(path.name), closing(sqlite3.connect(draft)) as copy:
            self._database.backup(copy)

    def close(self) -> None:
        self._connection.close()
        self._engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Session]:
        with explained(self.path.name), Session(self._connection, expire_on_commit=False) as session:
            session.connection()
            self._database.execute(begin)
            self.recorder.forget()
            yield session

    def _data_version(self) -> int:
        return int(self._database.execute("PRAGMA data_version").fetchone()[0])


def _connect(address: str) -> sqlite3.Connection:
    # With no isolation level the driver begins no transaction of its own.
    return sqlite3.connect(address, uri=True, isolation_level=None, timeout=_WAIT_SECONDS)


def _check_is_ours(database: sqlite3.Connection, path: Path) -> None:
    def value(query: str) -> int:
        return int(database.execute(query).fetchone()[0])

    if not path.stat().st_size:
        raise FileTrouble(f"{path.name} is empty, so it holds no campaign.")
    if value("PRAGMA application_id") != APPLICATION_ID:
        raise FileTrouble(f"{path.name} is not a zcampaign file.")
    if value("PRAGMA user_version") > FORMAT:
        raise FileTrouble(f"{path.name} was saved by a newer zcampaign. Update the app to open it.")
    if value("SELECT count(*) FROM sqlite_master WHERE type IN ('trigger', 'view')"):
        raise FileTrouble(f"{path.name} holds triggers or views, which no campaign has, so it was not opened.")
    tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    if not tables >= set(Base.metadata.tables):
        raise FileTrouble(f"{path.name} is damaged: some of its tables are missing.")
