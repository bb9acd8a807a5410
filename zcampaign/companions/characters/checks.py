"""A D20 and a modifier against a number."""

from typing import Literal

from msgspec import Struct

from zcampaign import words
from zcampaign.dice.ask import Ask

Edge = Literal["normal", "advantage", "disadvantage"]


class Check(Struct, frozen=True):
    natural: int  # the face that counts
    modifier: int
    needs: int  # the lowest total that passes

    @property
    def total(self) -> int:
        return self.natural + self.modifier

    @property
    def margin(self) -> int:
        return self.total - self.needs

    @property
    def passed(self) -> bool:
        return self.margin >= 0

    def __str__(self) -> str:
        added = f" {words.signed(self.modifier)} = {self.total}" if self.modifier else ""
        return f"{self.natural}{added}, needing {self.needs}"


def edge_of(*edges: Edge) -> Edge:
    """Any advantage and any disadvantage cancel out, however many there are of each."""
    kinds = {edge for edge in edges if edge != "normal"}
    return kinds.pop() if len(kinds) == 1 else "normal"


def roll_check(ask: Ask, id: str, why: str, modifier: int, needs: int, edge: Edge = "normal") -> Check:
    if edge == "normal":
        return Check(ask.roll(id, "D20", why), modifier, needs)
    faces = [ask.roll(id, "D20", f"{why}, with {edge}, die {at} of 2") for at in (1, 2)]
    return Check(max(faces) if edge == "advantage" else min(faces), modifier, needs)
