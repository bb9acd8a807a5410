import re
import shutil
import subprocess
import sys
from contextlib import closing
from textwrap import dedent, indent

import pytest

from tests.campaign.failures import edit, files_in, query
from zcampaign.campaign import draft_migration
from zcampaign.campaign.storage import database, migrating, schema
from zcampaign.campaign.storage.backups import make_and_restore
from zcampaign.campaign.storage.checking import faults
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.engine.runner import Runner
from zcampaign.errors import FileTrouble
from zcampaign.play.gangs import founding

OLD = database.FORMAT

# A throw-away next format, in which the gang's “owner” has become its “player”.
RENAME = """
with op.batch_alter_table("gang", recreate="always", table_kwargs={"sqlite_autoincrement": True}) as gang:
    gang.alter_column("owner", new_column_name="player")
"""
RESHAPE_HISTORY = """
op.execute('''UPDATE action SET changes = replace(changes, '"owner"', '"player"')''')
"""


def shape(make):
    """Each table and index as a set of clauses, since order, quotes and where a check stands do not matter."""
    with closing(database.in_memory()) as sqlite, database.engine_on(sqlite).connect() as connection:
        make(connection)
        written = sqlite.execute("SELECT name, sql FROM sqlite_master WHERE sql NOT NULL").fetchall()
    return {
        name: {clause.strip(" ,\t").replace('"', "") for clause in re.split(r"\n| (?=CHECK)", sql)}
        for name, sql in written
    }


def test_the_migrations_give_exactly_the_models():
    migrated = shape(lambda connection: migrating.upgrade(connection, 0, database.FORMAT))
    assert migrated == shape(schema.METADATA.create_all), "see docs/formats.md"


@pytest.fixture
def migrations(tmp_path_factory, monkeypatch):
    folder = shutil.copytree(migrating.MIGRATIONS, tmp_path_factory.mktemp("app") / "migrations")
    monkeypatch.setattr(migrating, "MIGRATIONS", folder)
    return folder


def test_a_drafted_migration_gives_exactly_the_models(migrations):
    (migrations / f"format_{OLD}.py").write_text(draft_migration.draft())
    assert shape(lambda connection: migrating.upgrade(connection, 0, OLD)) == shape(schema.METADATA.create_all)


@pytest.fixture
def old(club):
    """A campaign from before the rename, whose second gang is undone."""
    club.member(club.gang("Bin Men", food=8), "Dee")
    club.gang("Undone")
    Runner(club.file).undo()
    club.file.close()
    edit(club.path, "ALTER TABLE gang RENAME player TO owner")
    edit(club.path, """UPDATE action SET changes = replace(changes, '"player"', '"owner"')""")
    return club.path


@pytest.fixture
def update_app(migrations, monkeypatch):
    def update(*steps):
        for format, step in enumerate(steps, OLD + 1):
            head = f'from alembic import op\nrevision = "{format}"\ndown_revision = "{format - 1}"\ndef upgrade():\n'
            (migrations / f"format_{format}.py").write_text(head + indent(dedent(step), "    "))
        monkeypatch.setattr(database, "FORMAT", OLD + len(steps))

    return update


def test_an_older_file_is_backed_up_and_migrated_with_its_history(old, update_app):
    update_app(RENAME, RESHAPE_HISTORY)
    with CampaignFile.open(old) as file:
        Runner(file).redo()
        with file.reading() as state:
            assert [gang.name for gang in state.gangs()] == ["Bin Men", "Undone"]
            assert faults(state) == []
    assert query(old, "PRAGMA user_version") == [(OLD + 2,)]
    [backup] = make_and_restore.backups_of(old)
    assert query(backup.path, "PRAGMA user_version") == [(OLD,)]
    assert query(backup.path, "SELECT name, owner FROM gang") == [("Bin Men", "")]


def test_a_migration_does_not_free_an_undone_id(old, update_app):
    update_app(RENAME + RESHAPE_HISTORY)
    with CampaignFile.open(old) as file:
        Runner(file).run(founding.add_gang, "Third", base="van")
    assert query(old, "SELECT id, name FROM gang") == [(1, "Bin Men"), (3, "Third")]


FAILURES = {
    "a step fails": ((RENAME + RESHAPE_HISTORY, "op.execute('UPDATE stock SET amount = -1')"), "CHECK constraint"),
    "the history is forgotten": ((RENAME,), "undo history does not fit"),
    "a row is orphaned": ((RENAME + RESHAPE_HISTORY, "op.execute('DELETE FROM gang')"), "“gang” is missing"),
    "a column is forgotten": ((RESHAPE_HISTORY,), "no column “player”"),
}


@pytest.mark.parametrize(("steps", "cause"), FAILURES.values(), ids=FAILURES)
def test_a_migration_that_goes_wrong_leaves_the_file_as_it_was(old, update_app, steps, cause):
    update_app(*steps)
    before = files_in(old.parent)
    with pytest.raises(FileTrouble, match=f"older zcampaign and could not be updated.*{cause}"):
        CampaignFile.open(old)
    assert files_in(old.parent) == before


def test_nothing_is_migrated_without_a_backup(old, update_app, backups_home):
    update_app(RENAME + RESHAPE_HISTORY)
    make_and_restore.folder_of(old).write_text("a file where the folder should be")
    before = files_in(old.parent)
    with pytest.raises(FileTrouble, match="was not backed up"):
        CampaignFile.open(old)
    assert files_in(old.parent) == before


def test_a_file_that_is_up_to_date_does_not_load_alembic(saved):
    script = """
        import pathlib, sys
        from zcampaign.campaign.storage.file import CampaignFile
        CampaignFile.open(pathlib.Path(sys.argv[1])).close()
        print("alembic" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", dedent(script), saved], text=True) == "False\n"
