"""The moments of a day at which a part of the season can act, in their order."""

from collections.abc import Sequence

from zcampaign.autoplay.hands import Hands

Figures = dict[str, float | str | list[int]]


class Part:
    """One is made for each campaign, so it may remember things. Its part of the season may be switched off."""

    def __init__(self, hands: Hands) -> None:
        self.hands = hands
        self.read, self.take, self.random, self.style = hands.read, hands.take, hands.random, hands.style

    def before_upkeep(self, gang_ids: Sequence[int]) -> None:
        """The day has started, and nothing has been paid."""

    def before_game(self, gang_ids: Sequence[int]) -> None:
        """Upkeep is done."""

    def after_game(self, gang_ids: Sequence[int]) -> None:
        """The game is over, and everything under To settle has been taken."""

    def on_the_road(self, gang_ids: Sequence[int]) -> None:
        """The last thing before the next day starts."""

    def figures(self) -> Figures:
        """What a simulation should know of this part, once the last day has been played."""
        return {}
