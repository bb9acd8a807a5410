"""Every sheet, by the name that `--sheet` takes."""

from collections.abc import Callable

from msgspec import Struct

from zcampaign.sheets import after_action, reference, roster, tracker
from zcampaign.sheets.order import Source
from zcampaign.sheets.parts.pages import Section


class Sheet(Struct, frozen=True):
    title: str
    about: str
    read: Callable[[Source], list[Section]]
    per_gang: bool = False
    secret: bool = False


SHEETS = {
    "roster": Sheet("Rosters", "Each gang’s people, stores and vehicles", roster.read, per_gang=True),
    "tracker": Sheet("Table tracker", "Sound tracks, turns and buildings", tracker.read),
    "reference": Sheet("Reference", "The tables and house rules in force", reference.read),
    "after-action": Sheet(
        "After-action forms", "For a game played without the laptop", after_action.read, per_gang=True
    ),
}
