"""Reading a file that a player names: a roster, a pack or a scenario."""

from pathlib import Path

from zcampaign import limits
from zcampaign.errors import FileTrouble, Refusal


def read_file(path: Path) -> bytes:
    try:
        check_size(path, path.stat().st_size)
        if not path.is_file():
            raise FileTrouble(f"{path} is a folder or a device. Name a file instead.")
        return path.read_bytes()
    except OSError as error:
        raise FileTrouble(f"{path} cannot be read: {error.strerror}.") from None


def check_size(path: Path, size: int) -> None:
    if size > limits.FILE_BYTES:
        raise Refusal(f"{path.name} is larger than the limit of {limits.FILE_BYTES // 1_000_000} MB.")
