"""One campaign is one SQLite file. This opens it and hands out transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Self

from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from zcampaign import limits
from zcampaign.campaign import actions, checking, database, keepsakes, schema
from zcampaign.campaign.models import Campaign
from zcampaign.campaign.recording import Recorder
from zcampaign.campaign.state import State
from zcampaign.campaign.trouble import damaged, explained
from zcampaign.campaign.upgrading import upgrade_rules
from zcampaign.errors import FileTrouble
from zcampaign.rulebook import versions
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.pack import Pack


class CampaignFile:
    def __init__(self, sqlite: sqlite3.Connection, path: Path) -> None:
        self.path = path
        self._database = sqlite
        sqlite.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY;")
        # SQLite's own lower() and LIKE know only ASCII.
        sqlite.create_function("casefold", 1, str.casefold, deterministic=True)
        self.recorder = Recorder(sqlite)
        self._engine = database.engine_on(sqlite)
        self._connection = self._engine.connect()
        self._version = self._data_version()

    @classmethod
    def open(cls, path: Path) -> Self:
        sqlite = database.connect(path)
        with explained(path.name), ExitStack() as unless_sound:
            unless_sound.callback(sqlite.close)
            if database.format_of(sqlite) < database.FORMAT:
                from zcampaign.campaign.migrating import migrate  # Alembic is slow to import.

                migrate(path)
            schema.check_columns(sqlite, path.name)
            file = cls(sqlite, path)
            unless_sound.callback(file.close)
            with file.reading() as state:
                if unknown := checking.unknown_ids(state):
                    raise damaged(path.name, f"it uses “{unknown[0]}”, which is not in its rules")
                outdated = versions.outdated(state.rules.shipped)
            if outdated:
                # A file that cannot be written keeps its old rules until it can.
                with suppress(FileTrouble), file.writing() as session:
                    upgrade_rules(session)
            unless_sound.pop_all()
            return file

    @classmethod
    def in_memory(cls, name: str, pack: Pack, house: HouseRules) -> Self:
        """A new campaign that has no file until it is saved as a copy."""
        name = limits.check_name(name, "The campaign’s name")
        sqlite = database.in_memory()
        schema.METADATA.create_all(database.engine_on(sqlite))
        file = cls(sqlite, Path(name))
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
            try:
                session.commit()
            except DBAPIError:
                # A commit that meets a full disk or a lock leaves both SQLAlchemy and SQLite inside the transaction.
                self._connection.rollback()
                self._database.rollback()
                raise

    def changed_elsewhere(self) -> bool:
        """Whether another window or program has committed since this was last asked."""
        with explained(self.path.name):
            seen, self._version = self._version, self._data_version()
        return seen != self._version

    def check_writable(self) -> None:
        """By a change that is taken back before it reaches the file, since permissions alone do not tell."""
        with self._transaction("BEGIN IMMEDIATE"):
            self._database.execute(f"PRAGMA user_version = {database.FORMAT}")

    def save_copy(self, path: Path) -> None:
        with database.copied(self._database, self.path.name, path) as copy:
            database.check_whole(copy, self.path.name)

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
            if database.format_of(self._database) != database.FORMAT:
                raise FileTrouble(f"{self.path.name} has been rewritten by another program. Open it again.")
            self.recorder.forget()
            session.info["recorder"] = self.recorder
            yield session

    def _data_version(self) -> int:
        return database.number(self._database, "PRAGMA data_version")
