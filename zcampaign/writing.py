"""Writing a file whole or not at all, and never over a campaign."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from zcampaign.errors import FileTrouble

SUFFIX = ".zcampaign"
_SQLITE = b"SQLite format 3\0"


def check_free(path: Path) -> None:
    if os.path.lexists(path):
        raise FileTrouble(f"{path} already exists, and a campaign is never saved over another file.")


@contextmanager
def whole_file(path: Path) -> Iterator[Path]:
    """Yields a draft beside `path`, which takes its place only when the block has finished."""
    draft = path.parent / f".{os.urandom(6).hex()}.part"
    try:
        if _holds_campaign(path):
            raise FileTrouble(f"{path} is a campaign, and will not be overwritten.")
        draft.touch(exist_ok=False)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    except OSError as error:
        cause = "its folder does not exist" if isinstance(error, FileNotFoundError) else error.strerror
        raise FileTrouble(f"{path} cannot be written: {cause}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _holds_campaign(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return path.suffix.lower() == SUFFIX or file.read(len(_SQLITE)) == _SQLITE


def safe_name(name: str) -> str:
    """A file name, without suffix, that every system accepts."""
    from pathvalidate import sanitize_filename

    return sanitize_filename(name, replacement_text=" ", platform="universal", max_len=120).strip(" .") or "Unnamed"
