"""What can become of a ganger who went down."""

from typing import Literal

from msgspec import Struct

from zcampaign import words


class Outcome(Struct, frozen=True):
    kind: Literal["fit", "injured", "dead", "gone"]
    days: int = 0  # that an injury misses, after today
    kit_kept: bool = True  # the gang has the kit of someone dead or gone

    def __str__(self) -> str:
        if self.kind == "injured":
            return f"Injured, misses {words.counted(self.days, 'day')}"
        kit = "kept" if self.kit_kept else "lost"
        return self.word.title() if self.kind == "fit" else f"{self.word.title()}, kit {kit}"

    @property
    def word(self) -> str:
        """Its kind as players read it. To them, Fit is a skill."""
        return "unhurt" if self.kind == "fit" else self.kind


DEATHS = (Outcome("dead"), Outcome("dead", kit_kept=False))
USUAL_OUTCOMES = (
    Outcome("fit"),
    *(Outcome("injured", days) for days in (1, 2, 3)),
    *DEATHS,
    Outcome("gone"),
    Outcome("gone", kit_kept=False),
)
