"""How the automatic player plays a game, with only the steps that can change a gang's fortunes."""

from collections import Counter
from collections.abc import Sequence

from zcampaign import limits
from zcampaign.autoplay.assumptions import how_many
from zcampaign.autoplay.hands import Hands
from zcampaign.reports import single_offers
from zcampaign.reports.gangs import figures
from zcampaign.reports.table.objectives import objectives_view
from zcampaign.reports.table.secret_facts import hand_of
from zcampaign.reports.table.set_up import set_up_view
from zcampaign.service import Offer

_FEWEST_BUILDINGS = 8
_BEST_BUILDING = "supermarket"  # to name with IT
_FIGHTERS = 3  # who share a gang's kills
_TRIES_AT_A_DOOR = 10


class Table:
    def __init__(self, hands: Hands) -> None:
        self.hands, self.read, self.take, self.random = hands, hands.read, hands.take, hands.random
        hands.answers.choosers["name-building"] = lambda choice: hands.answers.first_of(choice, _BEST_BUILDING)

    def play(self, gang_ids: Sequence[int], threat: int, *, counting_kills: bool) -> None:
        """Those who come on foot get the last pick of buildings and objectives."""
        if not self.set_up(gang_ids):
            return
        order = self.random.sample(gang_ids, len(gang_ids))
        late = [id for id in order if self.read(figures.is_late, id)]
        order = [id for id in order if id not in late] + late
        for gang_id in late:
            self.take(self.read(single_offers.let_in, gang_id))
        view = self.read(objectives_view)
        self.play_facts(view.holders)
        for gang_id in order:
            self.scavenge(gang_id, self.hands.style.buildings)
        self.meet_objectives(order, [each.id for each in view.objectives])
        kills = {id: self._share_kills(id, threat) for id in order} if counting_kills else {}
        for gang_id in order:
            self.take_casualties(gang_id, threat)
        self.take(self.read(single_offers.end_game))
        for gang_id, counts in kills.items():
            for member_id, count in counts.items():
                self.take(self.read(single_offers.set_kills, gang_id, member_id, count))

    def set_up(self, gang_ids: Sequence[int], spare: int = 0) -> bool:
        """Whether there is a game to play. It has enough buildings for each gang to have its own."""
        view = self.read(set_up_view)
        enough = max(_FEWEST_BUILDINGS, view.fewest_buildings, self.hands.style.buildings * len(gang_ids) + spare)
        self.take(view.start, buildings=min(enough, limits.BUILDINGS), twelve="the window")
        return self.read(single_offers.turn) is not None

    def scavenge(self, gang_id: int, buildings: int) -> None:
        """It goes for the caches first, and searches again wherever the odds are best."""
        with self.hands.service.reading():
            standing, places = self.read(figures.standing, gang_id), self.read(single_offers.places, gang_id)
        best = sorted(places, key=lambda each: (not each.has_loot, each.searches))[:buildings]
        if not (standing.everyone and best):
            return
        planned = Counter(place.number for place in best)
        for _ in range(buildings * self.hands.style.searches - len(best)):
            planned[min(best, key=lambda each: each.searches + planned[each.number]).number] += 1
        for number, times in planned.items():
            search = self._get_in(gang_id, number, self.random.choice(standing.lucky or standing.everyone))
            for _ in range(times):
                self.take(search)

    def play_facts(self, holders: Sequence[int]) -> None:
        for gang_id in holders:
            for fact in self.read(hand_of, gang_id):
                if ways := [offer for offer in fact.offers if offer.id == "play_fact" and not offer.why_not]:
                    self.take(self.random.choice(ways))

    def meet_objectives(self, gang_ids: Sequence[int], objectives: Sequence[str]) -> None:
        for objective in objectives:
            for gang_id in gang_ids:
                if self.random.random() < self.hands.assumed.objectives and (
                    standing := self.read(figures.standing, gang_id).everyone
                ):
                    self.take(self.read(single_offers.tick, gang_id, objective, self.random.choice(standing)))

    def take_casualties(self, gang_id: int, threat: int, always_standing: int = 0) -> None:
        """A mate who is still standing picks up what each has dropped."""
        assumed = self.hands.assumed
        if not (count := how_many(self.random, assumed.at_threat(assumed.down, threat))):
            return
        standing = list(self.read(figures.standing, gang_id).everyone)
        self.random.shuffle(standing)
        count = max(0, min(count, len(standing) - always_standing))
        for member_id in standing[:count]:
            self.take(self.read(single_offers.set_down, member_id))
            if count < len(standing):
                self.take(self.read(single_offers.pick_up, gang_id, member_id, standing[-1]))

    def _get_in(self, gang_id: int, number: int, member_id: int) -> Offer | None:
        """The offer of a search, once they are inside."""
        for _ in range(_TRIES_AT_A_DOOR):
            step = self.read(single_offers.step_in, gang_id, number, member_id)
            if step.id == "search_building":
                return step
            self.take(step)
        return None

    def _share_kills(self, gang_id: int, threat: int) -> Counter[int]:
        standing, assumed = self.read(figures.standing, gang_id).everyone, self.hands.assumed
        if not standing:
            return Counter()
        fighters = self.random.sample(standing, min(_FIGHTERS, len(standing)))
        return Counter(self.random.choices(fighters, k=how_many(self.random, assumed.at_threat(assumed.kills, threat))))
