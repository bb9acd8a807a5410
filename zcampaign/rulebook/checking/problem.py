"""Something that is wrong with an entry, and the small tests that many checks share."""

from collections.abc import Container, Iterable, Iterator

from msgspec import Struct

from zcampaign import limits
from zcampaign.dice.notation import parse
from zcampaign.errors import Refusal

# Odds are worked out as a player types, so they must be quick: this allows 14D100 or 4D1000.
_MOST_STEPS = 20_000


class Problem(Struct, frozen=True):
    section: str
    id: str
    cause: str  # any id in it stands in “quotes”, so that it can be swapped for a name
    field: str = ""
    row: int | None = None  # a table's row, counted from 0, beside which it is best shown

    def __str__(self) -> str:
        return f"{self.section}.{self.id}: {self.cause}"


def unknown(ids: Iterable[str], known: Container[str], what: str) -> Iterator[str]:
    return (f"there is no {what} called “{id}”." for id in ids if id and id not in known)


def bad_dice(text: str, most: int = limits.STOCK, *, counted: bool = False) -> Iterator[str]:
    """Dice are `counted` when each total's odds are needed, as they also are for the mean of any that go below 0."""
    try:
        dice = parse(text)
    except Refusal as refusal:
        yield str(refusal)
        return
    if dice.highest > most:
        yield f"this can come to {most:,} at most."
    elif (counted or dice.lowest < 0) and len(dice.sides) * sum(dice.sides) > _MOST_STEPS:
        yield f"{dice} has too many outcomes to count."
