"""The automatic player's part in the story: spending before the finale, and telling the ending."""

from collections.abc import Sequence

from zcampaign.autoplay.season.part import Figures, Part
from zcampaign.season.reports.story.ending import story_result
from zcampaign.season.reports.story.finale import AdvantageView, finale_view, is_finale_day


class StoryPart(Part):
    def before_game(self, gang_ids: Sequence[int]) -> None:
        """The convoy buys whatever it can pay for in full. Careless gangs do not think of it."""
        if self.style.careless or not self.read(is_finale_day) or not (finale := self.read(finale_view)):
            return
        spent: set[str] = set()
        for advantage in finale.advantages:
            if advantage.item not in spent and self._buy(advantage):
                spent.add(advantage.item)

    def _buy(self, advantage: AdvantageView) -> bool:
        """Every gang gives its first share before any gives a second."""
        shares = [
            (number, -giver.has, giver.gang_id, giver.give)
            for giver in advantage.givers
            for number in range(min(advantage.needed, giver.has // advantage.share_amount))
        ]
        wanted = advantage.needed - len(advantage.given)
        if advantage.bought or len(shares) < wanted:
            return False
        for *_, give in sorted(shares, key=lambda share: share[:3])[:wanted]:
            self.take(give)
        return True

    def after_game(self, gang_ids: Sequence[int]) -> None:
        if self.read(is_finale_day) and (finale := self.read(finale_view)):
            self.take(finale.tell)

    def figures(self) -> Figures:
        if not (result := self.read(story_result)):
            return {}
        return {"clues": result.clues, "ending": result.ending, "won": int(result.won)}


PART = StoryPart
