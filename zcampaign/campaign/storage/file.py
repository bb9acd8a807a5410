"""One campaign is one SQLite file. This opens it and hands out transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Self

from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm import Session

from zcampaign import limits
from zcampaign.campaign import attachments
from zcampaign.campaign.models import Campaign
from zcampaign.campaign.state import State
from zcampaign.campaign.storage import checking, database, schema
from zcampaign.campaign.storage.backups import later_play
from zcampaign.campaign.storage.errors import ReadOnly, damaged, explained
from zcampaign.campaign.storage.guard import Guard, MemoryGuard, gone, replaced, stamp_of
from zcampaign.campaign.storage.undo import actions
from zcampaign.campaign.storage.undo.recording import Recorder
from zcampaign.campaign.storage.undo.undone_photos import drop_undone_photos
from zcampaign.campaign.storage.upgrading import upgrade_rules
from zcampaign.campaign.storage.versions import Version, follows, version_of
from zcampaign.errors import FileTrouble
from zcampaign.rulebook.files import versions
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.pack import RulesPack


class CampaignFile:
    def __init__(self, sqlite: sqlite3.Connection, path: Path, guard: Guard | None = None) -> None:
        """`guard` is None only for a new campaign, which has no file yet."""
        self.path = path
        self._guard = guard
        self._database = sqlite
        # Without spilling, nothing reaches the file before the commit, so the guard can still stop it.
        sqlite.executescript("PRAGMA foreign_keys = ON; PRAGMA cache_spill = OFF; PRAGMA temp_store = MEMORY;")
        database.sync_each_commit(sqlite)
        # SQLite's own lower() and LIKE know only ASCII.
        sqlite.create_function("casefold", 1, str.casefold, deterministic=True)
        self.recorder = Recorder(sqlite)
        self._engine = database.engine_on(sqlite)
        self._connection = self._engine.connect()
        self._changes_told = 0
        self._read_only = ""  # for a copy in memory of a read-only file: why that cannot be written

    @classmethod
    def open(cls, path: Path) -> Self:
        opened = stamp_of(path)  # before connecting, so that a file which takes its place meanwhile is noticed
        sqlite = database.connect(path)
        if not opened:
            sqlite.close()
            raise gone(path)
        with explained(path.name), ExitStack() as on_failure:
            on_failure.callback(sqlite.close)
            read_only = ""
            if database.format_of(sqlite) < database.FORMAT:
                from zcampaign.campaign.storage import migrating  # Alembic is slow to import

                if read_only := database.why_read_only(sqlite, path.name):
                    with closing(sqlite) as on_disk:
                        sqlite = on_failure.enter_context(closing(database.in_memory()))
                        database.copy_into(sqlite, on_disk, path.name)
                    migrating.migrate_copy(sqlite, path.name)
                else:
                    migrating.migrate(path)
            schema.check_columns(sqlite, path.name)
            file = cls(sqlite, path, (MemoryGuard if read_only else Guard)(sqlite, path, opened))
            on_failure.callback(file.close)
            with file.reading() as state:
                if unknown := checking.unknown_ids(state):
                    raise damaged(path.name, f"it uses “{unknown[0]}”, which is not in its rules")
                outdated = versions.outdated(state.rules.shipped)
            if outdated:
                # A file that cannot be written keeps its old rules until it can.
                with suppress(FileTrouble), file.writing() as session:
                    upgrade_rules(session)
            file.changed_elsewhere()  # so that its own migration is not reported as an outside change
            file._read_only = read_only
            on_failure.pop_all()
            return file

    @classmethod
    def in_memory(cls, name: str, pack: RulesPack, house: HouseRules) -> Self:
        """A new campaign that has no file until it is saved as a copy."""
        name = limits.check_name(name, "The campaign’s name")
        sqlite = database.in_memory()
        schema.METADATA.create_all(database.engine_on(sqlite))
        file = cls(sqlite, Path(name))
        with file.writing() as session:
            kept = attachments.keep_rules(session, pack), attachments.keep_rules(session, house)
            session.add(Campaign(name=name, pack=kept[0], house_rules=kept[1]))
            actions.write(session, "new campaign", [actions.Note(1, None, None, f"{name} begins")], "noted")
        return file

    @contextmanager
    def reading(self) -> Iterator[State]:
        with self._transaction(writing=False) as session:
            yield State(session, read_only=True)

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """Commits when the block ends, and rolls back if anything is raised."""
        with self._transaction(writing=True) as session:
            yield session
            try:
                session.flush()
                with self._guard.committing() if self._guard else nullcontext():
                    session.commit()
            except DBAPIError:
                # A commit that meets a full disk or a lock leaves both SQLAlchemy and SQLite inside the transaction.
                self._connection.rollback()
                self._database.rollback()
                raise

    def throwaway_session(self) -> tuple[Session, sqlite3.Connection]:
        """A transaction that records nothing for undo and is never committed, for a campaign that has no file."""
        assert not self._guard, "a campaign with a file saves every action"
        self.recorder.stop()
        session = Session(self._connection, info={"recorder": self.recorder})
        session.connection()
        self._database.execute("BEGIN")
        return session, self._database

    @property
    def version(self) -> Version:
        """As it was last read or written."""
        return self._guard.version if self._guard else version_of(self._database)

    @property
    def outside_changes(self) -> int:
        """How often another window or program has been found to have changed the file."""
        return self._guard.outside_changes if self._guard else 0

    def changed_elsewhere(self) -> bool:
        """Whether another window or program has committed since this was last asked."""
        with self._transaction(writing=False):
            told, self._changes_told = self._changes_told, self.outside_changes
        return told != self._changes_told

    def check_in_place(self) -> None:
        """Raises FileGone or FileReplaced unless the file at its path is still this campaign."""
        with self._transaction(writing=False):
            if self._guard:
                self._guard.check_in_place()

    def check_follows(self, version: Version) -> None:
        """Raises FileReplaced unless this is that version of the campaign, or a later one."""
        with self._transaction(writing=False):
            if not follows(self._database, version):
                raise replaced(self.path)

    def remember_if_unlinked(self) -> None:
        """Copies a file that was deleted or renamed over, since it is lost once it is closed."""
        if self._guard and self._guard.holds_unlinked_file():
            later_play.remember_from(self._database, self.path)

    def check_writable(self) -> None:
        self.check_in_place()
        if why_not := self._read_only or database.why_read_only(self._database, self.path.name):
            raise ReadOnly(why_not)

    def save_copy(self, path: Path) -> None:
        with self._transaction(writing=False):
            pass  # refuses a file that has been copied over
        with database.copied(self._database, self.path.name, path) as copy:
            drop_undone_photos(copy)
            database.check_whole(copy, self.path.name)
        if not self._guard:
            later_play.start_afresh(path)

    def close(self) -> None:
        self._connection.close()
        self._engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def _transaction(self, *, writing: bool) -> Iterator[Session]:
        if writing and self._read_only:
            raise ReadOnly(self._read_only)
        with explained(self.path.name), Session(self._connection, expire_on_commit=False) as session:
            session.connection()
            if self._guard:
                self._guard.begin(writing=writing)
            else:
                self._database.execute("BEGIN")
            self.recorder.forget()
            session.info["recorder"] = self.recorder
            yield session
