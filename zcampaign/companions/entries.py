"""Finding an entry of a companion's lists by an id that a saved action gives."""

from collections.abc import Mapping
from typing import TypeVar

from zcampaign.errors import Refusal

T = TypeVar("T")


def entry(entries: Mapping[str, T], id: str, what: str) -> T:
    if id not in entries:
        raise Refusal(f"There is no {what} called “{id}”.")
    return entries[id]
