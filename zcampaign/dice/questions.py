"""What a rule can ask: for a die, for one choice, or for a pick of several."""

from typing import Literal

from msgspec import Struct

from zcampaign.errors import Refusal

HOURS = 12
SCATTER_FACES = 18  # twelve hours and six Hits, so a Hit is one time in three
HIT = SCATTER_FACES

Shape = Literal["die", "clock", "scatter"]
Answer = int | str | tuple[str, ...]


class Subject(Struct, frozen=True):
    """Someone who is being rolled, as far as the dice have gone."""

    name: str
    traits: tuple[tuple[str, str], ...]  # each an icon and its word
    colour: int  # their gang's
    stencil: tuple[str, str, str, int] | None  # the fields of a Stencil, once enough is known


class Roll(Struct, frozen=True, tag="roll"):
    """One die."""

    id: str
    why: str
    sides: int
    shape: Shape = "die"
    by_hand: bool = False  # a player rolls it and types the face
    unseen: bool = False  # a draw that the app always makes and never shows, such as a name or a secret
    among: tuple[str, ...] = ()  # what each face of a draw stands for
    subject: Subject | None = None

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
    gives_nothing: bool = False  # such as a table's empty row
    member_id: int | None = None  # whose portrait goes with it


class Choice(Struct, frozen=True, tag="choice"):
    """One of the options."""

    id: str
    why: str
    options: tuple[Option, ...]
    detail: str = ""

    def check(self, answer: Answer) -> None:
        if answer not in _option_ids(self):
            raise Refusal(f"“{answer}” is not one of the choices ({self.why}).")


class Pick(Struct, frozen=True, tag="pick"):
    """Any number of the options, starting from those proposed."""

    id: str
    why: str
    options: tuple[Option, ...]
    proposed: tuple[str, ...]
    detail: str = ""

    def check(self, answer: Answer) -> None:
        if not isinstance(answer, tuple) or not set(answer) <= _option_ids(self):
            raise Refusal(f"That is not a pick from the list ({self.why}).")


Question = Roll | Choice | Pick


def carried_over(answer: Answer, was: Question, now: Question) -> Answer | None:
    """A saved answer as it applies to the question as it now stands, or None if it no longer fits.

    It still fits if only the wording, who rolls the die, or the options that were not chosen have changed.
    """
    if isinstance(was, Roll) and isinstance(now, Roll) and isinstance(answer, int):
        if was.among:
            drawn = was.among[answer - 1]
            return now.among.index(drawn) + 1 if drawn in now.among else None
        fits = (was.sides, was.shape, was.unseen) == (now.sides, now.shape, now.unseen)
    elif isinstance(was, Choice) and isinstance(now, Choice):
        fits = answer in _option_ids(now)
    elif isinstance(was, Pick) and isinstance(now, Pick):
        # Another proposal means that the shortage has changed, so the player must look again.
        fits = (_option_ids(was), set(was.proposed)) == (_option_ids(now), set(now.proposed))
    else:
        fits = False
    return answer if fits else None


def is_draw(question: Question) -> bool:
    return isinstance(question, Roll) and question.unseen


def _option_ids(question: Choice | Pick) -> set[str]:
    return {option.id for option in question.options}
