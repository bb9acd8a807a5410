"""Writing a file whole or not at all, and never over a campaign."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from zcampaign.errors import FileTrouble

SUFFIX = ".zcampaign"
DATABASE_START = b"SQLite format 3\0"


def check_free(path: Path) -> None:
    if os.path.lexists(path):
        raise FileTrouble(f"{path} already exists, and a campaign is never saved over another file.")
    # SQLite would take it for the new file's own, and play the old campaign's pages into it.
    if os.path.lexists(f"{path}-journal"):
        raise FileTrouble(f"{path}-journal is left from an earlier campaign of that name. Choose another name.")


def check_replaceable(path: Path) -> None:
    # Check the name before opening the file: closing a file drops every lock that this process has on it.
    if path.name.lower().endswith((SUFFIX, f"{SUFFIX}-journal")):
        raise FileTrouble(f"{path} is a campaign’s name, and nothing else is saved under one.")
    with explained_writing(path):
        if path.exists() and not path.is_file():
            raise FileTrouble(f"{path} is a folder or a device. Name a file instead.")
        if path.exists() and _is_database(path):
            raise FileTrouble(f"{path} is a campaign, and will not be overwritten.")


def write_file(path: Path, data: bytes) -> None:
    """Writes a draft beside `path`, and renames it only when it is complete."""
    check_replaceable(path)
    with _drafting(path) as (draft, target):
        draft.write_bytes(data)
        _sync(draft)
        draft.replace(target)
        _sync_folder(target.parent)


@contextmanager
def new_file(path: Path, *, synced: bool = True) -> Iterator[Path]:
    """Yields a draft, which becomes `path` when the block has finished. Nothing may be there already."""
    check_free(path)
    with _drafting(path) as (draft, target):
        yield draft
        if synced:
            _sync(draft)
        _rename_unless_taken(draft, target)
        if synced:
            _sync_folder(target.parent)


@contextmanager
def explained_writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = "its folder does not exist" if isinstance(error, FileNotFoundError) else error.strerror
        raise FileTrouble(f"{path} cannot be written: {cause}.") from None


def safe_name(name: str) -> str:
    """A file name, without suffix, that every system accepts."""
    from pathvalidate import sanitize_filename

    spaced = sanitize_filename(name, replacement_text=" ", platform="universal", max_len=120)
    return re.sub(" +(?=[ ,])", "", spaced).strip(" .") or "Unnamed"


def free_path(folder: Path, name: str, suffix: str = SUFFIX) -> Path:
    """A path that is not taken, numbered if need be. The name must have been through `safe_name`."""
    paths = (folder / f"{name}{f' {number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())


@contextmanager
def _drafting(path: Path) -> Iterator[tuple[Path, Path]]:
    """The draft, and the file that it is for once links are followed."""
    with explained_writing(path):
        target = Path(os.path.realpath(path))
        draft = target.parent / f".{os.urandom(6).hex()}.part"
        draft.touch(exist_ok=False)
        try:
            yield draft, target
        finally:
            with suppress(OSError):
                draft.unlink()


def _sync(path: Path) -> None:
    with path.open("rb+") as written:
        os.fsync(written.fileno())


def _sync_folder(folder: Path) -> None:
    """A rename outlives a power cut only once its folder is synced."""
    # Windows and some network drives cannot do this. The file is whole and in place all the same.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _rename_unless_taken(draft: Path, target: Path) -> None:
    target.touch(exist_ok=False)  # claims the name, which another program may have taken meanwhile
    try:
        draft.replace(target)
    except OSError:
        target.unlink()
        raise


def _is_database(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(DATABASE_START)) == DATABASE_START
