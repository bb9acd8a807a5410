"""Dice as the rules write them: 3, D6, 2D4, D4+D6, D6-3, 3D4x10."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from msgspec import Struct

from zcampaign import limits, words
from zcampaign.errors import Refusal

_TERM = r"(?:\d{0,9}d\d{1,9}|\d{1,9})"
_WHOLE = re.compile(rf"\s*(-?\s*{_TERM}(?:\s*[+-]\s*{_TERM})*)\s*(?:[x×*]\s*(\d{{1,9}})\s*)?", re.ASCII)
_PART = re.compile(r"([+-]?)\s*(?:(\d*)d(\d+)|(\d+))")
_LONGEST = 200


class Dice(Struct, frozen=True):
    sides: tuple[int, ...] = ()
    plus: int = 0
    times: int = 1

    def total(self, faces: Sequence[int]) -> int:
        return (sum(faces) + self.plus) * self.times

    @property
    def lowest(self) -> int:
        return self.total([1] * len(self.sides))

    @property
    def highest(self) -> int:
        return self.total(self.sides)

    def without(self, sides: int) -> "Dice":
        """The same dice, less one die of that many sides."""
        at = self.sides.index(sides)
        return Dice(self.sides[:at] + self.sides[at + 1 :], self.plus, self.times)

    def __str__(self) -> str:
        runs = [(len(list(run)), sides) for sides, run in groupby(self.sides)]
        text = "+".join(f"{count if count > 1 else ''}D{sides}" for count, sides in runs)
        if self.plus or not text:
            text += words.signed(self.plus) if text else str(self.plus)
        return text if self.times == 1 else f"{text} × {self.times}"


@lru_cache(maxsize=1024)
def parse(text: str) -> Dice:
    if len(text) > _LONGEST:
        raise Refusal(f"Dice can be written in {_LONGEST} characters at most.")
    whole = _WHOLE.fullmatch(text.lower().replace("−", "-"))
    if not whole:
        raise Refusal(f"“{text}” is not dice. Write them like D6, 2D4, D4+2 or 3D4x10.")
    sides: list[int] = []
    plus = 0
    for sign, count, faces, number in _PART.findall(whole[1]):
        if number:
            plus += int(sign + number)
        elif sign == "-":
            raise Refusal(f"“{text}” takes a die away. Dice can only be added.")
        else:
            limits.check_number(len(sides) + int(count or 1), "The number of dice", limits.DICE, len(sides) + 1)
            sides += [limits.check_number(int(faces), "A die’s sides", limits.SIDES, 1)] * int(count or 1)
    return Dice(tuple(sides), plus, limits.check_number(int(whole[2] or 1), "A multiplier", limits.STOCK, 1))
