"""The automatic player's votes."""

from collections import Counter
from collections.abc import Sequence

from zcampaign.autoplay.hands import Hands
from zcampaign.autoplay.season.part import Figures, Part
from zcampaign.reports.convoy.shortages import shortfalls
from zcampaign.season.reports.road import ballots, next_stops, todays_stop
from zcampaign.season.reports.road_views import StopCard
from zcampaign.season.reports.story.so_far import share_of_clues_missing

# A stop is weighed in days of supplies that a gang lacks.
_CLUE = 1.1  # the first, which a gang gives up only if it is well short. Each one found makes the next worth less
_EACH_THREAT = 0.1


class Voter(Part):
    def __init__(self, hands: Hands) -> None:
        super().__init__(hands)
        self._visited: Counter[str] = Counter()

    def before_game(self, gang_ids: Sequence[int]) -> None:
        if (stop := self.read(todays_stop)) and stop.kind:
            self._visited[stop.kind] += 1

    def on_the_road(self, gang_ids: Sequence[int]) -> None:
        papers = self.read(ballots)
        cards = self.read(next_stops) if papers else ()
        for ballot in papers:
            at = cards.index(self._choice(ballot.gang_id, cards))
            if not ballot.offers[at].ticked:
                self.take(ballot.offers[at])

    def figures(self) -> Figures:
        return {f"stop:{kind}": times for kind, times in self._visited.items()}

    def _choice(self, gang_id: int, cards: Sequence[StopCard]) -> StopCard:
        if self.style.careless:
            return self.random.choice(cards)
        if favourites := [card for card in cards if card.kind and card.kind == self.style.always_votes_for]:
            return favourites[0]
        lacks, clue = self.read(shortfalls, gang_id), _CLUE * self.read(share_of_clues_missing)

        def worth(card: StopCard) -> float:
            days = {id: min(card.haul.get(id, 0), each.lacking) / each.daily for id, each in lacks.items()}
            relief = sum(days[id] * each.urgency for id, each in lacks.items())
            return relief + clue * card.is_story - _EACH_THREAT * card.threat

        return max(cards, key=worth)


PART = Voter
