"""Where the app's own data is, and reading its TOML files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

import zcampaign_data
from zcampaign.errors import Refusal
from zcampaign.reading import read_file

DATA = Path(zcampaign_data.__file__).parent


@contextmanager
def naming_file(path: Path) -> Iterator[None]:
    """Puts the file's name before any refusal."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{path.name}: {refusal}") from None


def read_toml(path: Path) -> dict[str, Any]:
    """For the files that ship with the app. A club's own are read by house_rules_file.py."""
    try:
        return msgspec.toml.decode(read_file(path), type=dict[str, Any])
    except (msgspec.DecodeError, ValueError) as error:
        raise Refusal(f"{path.name} is not valid TOML: {error}.") from None
