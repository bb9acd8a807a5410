"""What a rule can ask: for a die, for one choice, or for a pick of several."""

from typing import Literal

from msgspec import Struct

from zcampaign.errors import Refusal

HOURS = 12
SCATTER_FACES = 18  # twelve hours and six Hits, so a Hit is one time in three
HIT = SCATTER_FACES

Shape = Literal["die", "clock", "scatter"]
Answer = int | str | tuple[str, ...]


class Roll(Struct, frozen=True, tag="roll"):
    """One die."""

    why: str
    sides: int
    shape: Shape = "die"
    by_hand: bool = False  # a player rolls it and types the face
    unseen: bool = False  # a draw that the app always makes and never shows, such as a name or a secret

    @property
    def die(self) -> str:
        return {"die": f"D{self.sides}", "clock": "direction", "scatter": "scatter"}[self.shape]

    def face(self, face: int) -> str:
        if self.shape == "die":
            return str(face)
        return "Hit" if face > HOURS else f"{face} o’clock"

    def check(self, answer: Answer) -> None:
        if not isinstance(answer, int) or not 1 <= answer <= self.sides:
            raise Refusal(f"A {self.die} cannot show {answer} ({self.why}).")


class Option(Struct, frozen=True):
    id: str
    label: str
    detail: str = ""


class Choice(Struct, frozen=True, tag="choice"):
    """One of the options."""

    why: str
    options: tuple[Option, ...]
    detail: str = ""

    def check(self, answer: Answer) -> None:
        if answer not in [option.id for option in self.options]:
            raise Refusal(f"“{answer}” is not one of the choices ({self.why}).")


class Pick(Struct, frozen=True, tag="pick"):
    """Any number of the options, starting from those proposed."""

    why: str
    options: tuple[Option, ...]
    proposed: tuple[str, ...]
    detail: str = ""

    def check(self, answer: Answer) -> None:
        if not isinstance(answer, tuple) or not set(answer) <= {option.id for option in self.options}:
            raise Refusal(f"That is not a pick from the list ({self.why}).")


Question = Roll | Choice | Pick


def still_answers(answer: Answer, was: Question, now: Question) -> bool:
    """Who holds the die does not matter, and nor do the options that were passed over."""
    if isinstance(was, Roll) and isinstance(now, Roll):
        return (was.why, was.sides, was.shape) == (now.why, now.sides, now.shape)
    if isinstance(was, Choice) and isinstance(now, Choice):
        return was.why == now.why and any(option.id == answer and option in now.options for option in was.options)
    return was == now
