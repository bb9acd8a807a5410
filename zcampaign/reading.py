"""Reading a file that a player names: a roster, a pack, a scenario or a photo."""

from pathlib import Path

from zcampaign import limits
from zcampaign.errors import FileTrouble, Refusal


def read_file(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    try:
        check_size(path, path.stat().st_size, limit)
        if not path.is_file():
            raise FileTrouble(f"{path} is a folder or a device. Name a file instead.")
        return path.read_bytes()
    except OSError as error:
        raise FileTrouble(f"{path} cannot be read: {error.strerror}.") from None


def check_size(path: Path, size: int, limit: int = limits.FILE_BYTES) -> None:
    if size > limit:
        raise Refusal(f"{path.name} is larger than the limit of {limit // 1_000_000} MB.")
