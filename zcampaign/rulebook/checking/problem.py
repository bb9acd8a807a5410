"""Something that is wrong with an entry, and the small tests that many checks share."""

from collections.abc import Callable, Container, Iterable, Iterator

from msgspec import Struct

from zcampaign import limits
from zcampaign.dice.notation import parse
from zcampaign.errors import Refusal

# Odds are worked out as a player types, so they must be quick: this allows 14D100 or 4D1000.
_MOST_STEPS = 20_000


class Mention(Struct, frozen=True):
    """A cause that names another entry: by its id for the author of a file, and by its name in the editor."""

    sentence: str  # with {} where the entry is named
    id: str


Cause = str | Mention


class Problem(Struct, frozen=True):
    section: str
    id: str
    cause: Cause
    field: str = ""
    row: int | None = None  # a table's row, counted from 0, beside which it is best shown
    on: str | None = None  # the totals of that row, when the problem lies in the row itself

    def worded(self, name_of: Callable[[str], str] = str) -> str:
        cause = self.cause
        text = cause if isinstance(cause, str) else cause.sentence.replace("{}", f"“{name_of(cause.id)}”", 1)
        return text if self.on is None else f"row {self.on}: {text}"

    def __str__(self) -> str:
        return f"{self.section}.{self.id}: {self.worded()}"


def unknown(ids: Iterable[str], known: Container[str], what: str) -> Iterator[Mention]:
    return (Mention(f"there is no {what} called {{}}.", id) for id in ids if id and id not in known)


def bad_dice(text: str, most: int = limits.STOCK, *, counted: bool = False) -> Iterator[str]:
    """`counted` means that the odds of each total will be needed. They also are for dice that can go below 0."""
    try:
        dice = parse(text)
    except Refusal as refusal:
        yield str(refusal)
        return
    if dice.highest > most:
        yield f"this can come to {most:,} at most."
    elif (counted or dice.lowest < 0) and len(dice.sides) * sum(dice.sides) > _MOST_STEPS:
        yield f"{dice} has too many outcomes to count."
