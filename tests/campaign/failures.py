"""Things that happen to real files."""

import os
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

NOBODY = 65534
needs_posix = pytest.mark.skipif(os.name != "posix", reason="relies on POSIX permissions, limits or unlinking")


def edit(path, script):
    """As someone with an SQLite browser would."""
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def query(path, sql):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(sql).fetchall()


def overwrite(path, at, data):
    with path.open("rb+") as file:
        file.seek(at)
        file.write(data)


def zero_table(path, table):
    """Wipes the first page of a table."""
    [(page,)] = query(path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    [(size,)] = query(path, "PRAGMA page_size")
    overwrite(path, (page - 1) * size, bytes(size))


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@contextmanager
def disk_full_at(size):
    """No file can be written beyond this many bytes."""
    import resource

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@contextmanager
def as_a_plain_user():
    """Yields a folder of that user's own. Root may write to anything, so it acts as another user meanwhile."""
    root = os.geteuid() == 0
    if root:
        os.seteuid(NOBODY)
    try:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder)
    finally:
        if root:
            os.seteuid(0)
