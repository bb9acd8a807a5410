"""What the automatic player must assume, because the base game or the players decide it and the app only records it."""

import math
from random import Random
from typing import NamedTuple

from msgspec import Struct, structs

from zcampaign.errors import Refusal

_USUAL_THREAT = 3


class Assumptions(Struct, frozen=True):
    down: float = 1.0
    kills: float = 9.0
    threat: float = 0.25
    objectives: float = 0.5
    deaths: float = 0.1
    leaving: float = 0.5

    def at_threat(self, figure: float, threat: int) -> float:
        """A game with no threat, as under the published rules, counts as a usual one."""
        return figure * max(0, 1 + self.threat * (threat - _USUAL_THREAT)) if threat else figure


class Meaning(NamedTuple):
    title: str
    text: str  # it follows the figure
    most: float

    @property
    def is_share(self) -> bool:
        return self.most == 1


MEANINGS = {
    "down": Meaning("Down", "gangers of each gang go down in a game, on average", 10),
    "kills": Meaning("Zombies", "zombies are put down by each gang in a game, on average", 100),
    "threat": Meaning("Threat", f"more or less of both, for each step of threat above or below {_USUAL_THREAT}", 1),
    "objectives": Meaning("Objectives", "is each gang’s chance of meeting each objective", 1),
    "deaths": Meaning("Deaths", "of those left down die, where there is no wounds table; the rest are unhurt", 1),
    "leaving": Meaning("Leaving", "of those whom hunger gives the choice leave their gang", 1),
}


def check(assumed: Assumptions) -> None:
    for name, figure in structs.asdict(assumed).items():
        if not 0 <= figure <= MEANINGS[name].most:
            raise Refusal(f"The assumption “{name}” must be from 0 to {MEANINGS[name].most:g}, not {figure:g}.")


def in_words(assumed: Assumptions) -> dict[str, str]:
    return {
        name: f"{f'{figure * 100:g}%' if MEANINGS[name].is_share else f'{figure:g}'} {MEANINGS[name].text}"
        for name, figure in structs.asdict(assumed).items()
    }


def how_many(random: Random, mean: float) -> int:
    """A count that varies about its mean as separate mishaps do, by Poisson's law."""
    count, luck, floor = 0, random.random(), math.exp(-mean)
    while luck > floor:
        count, luck = count + 1, luck * random.random()
    return count
