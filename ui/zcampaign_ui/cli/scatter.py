"""The scatter die, for `roll` and `odds`."""

from fractions import Fraction

from zcampaign.dice.ask import Ask
from zcampaign.dice.questions import HIT, HOURS, SCATTER_FACES
from zcampaign.errors import Refusal

NAME = "scatter"
_FACES = {"hit": HIT} | {str(hour): hour for hour in range(1, HOURS + 1)}


def read_faces(text: str) -> list[int]:
    typed = text.replace(",", " ").split()
    for face in typed:
        if face.casefold() not in _FACES:
            raise Refusal(f"A scatter die cannot show “{face}”. Write --dice hit, or an hour from 1 to {HOURS}.")
    return [_FACES[face.casefold()] for face in typed]


def check_no_modifier(modifier: int) -> None:
    if modifier:
        raise Refusal("A scatter die takes no modifier.")


def roll(ask: Ask) -> tuple[str, dict[str, object]]:
    hour = ask.scatter(NAME, "Hit, or a clock hour")
    return _in_words(hour), {"dice": NAME, "hit": hour is None, "hour": hour}


def chances() -> list[tuple[str, str, Fraction]]:
    """Each face as it is typed and as it is read, with its chance."""
    arrows = [(str(hour), _in_words(hour), Fraction(1, SCATTER_FACES)) for hour in range(1, HOURS + 1)]
    return [("hit", _in_words(None), Fraction(SCATTER_FACES - HOURS, SCATTER_FACES)), *arrows]


def _in_words(hour: int | None) -> str:
    return f"{hour} o’clock" if hour else "Hit"
