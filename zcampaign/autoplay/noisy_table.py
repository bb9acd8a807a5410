"""A game played turn by turn, with its noises, spawns and packs, so that the sample has all that a real night has."""

from collections.abc import Sequence

from zcampaign.autoplay.hands import find
from zcampaign.autoplay.table import Table
from zcampaign.reports import single_offers
from zcampaign.reports.overview import rules_in_force
from zcampaign.reports.table import game
from zcampaign.reports.table.objectives import objectives_view
from zcampaign.reports.table.offers import tool_offers
from zcampaign.reports.table.zombie_packs import killers, zombie_pack_views

FEWEST_STANDING = 4  # a gang with no more than this loses nobody
_LEFT_TO_ENTER = 3  # buildings, in a game that is left unfinished
_TURNS = 3
_MOST_KILLS = 8  # by one gang in a turn


class NoisyTable(Table):
    def play_turns(self, gang_ids: Sequence[int], threat: int, *, stop_mid_game: bool) -> None:
        """The last turn is the one in which late gangs arrive, and they then do all their searching at once."""
        if not self.set_up(gang_ids, _LEFT_TO_ENTER if stop_mid_game else 0):
            return
        last_turn = max(_TURNS, self.read(rules_in_force).numbers.late_turn)
        to_visit = dict.fromkeys(gang_ids, self.hands.style.buildings)
        gangs: dict[int, game.SideView] = {}
        for turn in range(1, last_turn + 1):
            last = turn == last_turn
            if len(gangs) < len(gang_ids):
                gangs = {side.gang_id: side for side in self.read(game.sides) if side.gang_id and not side.why_waiting}
            for gang_id, side in gangs.items():
                if visits := to_visit[gang_id] if last else min(1, to_visit[gang_id]):
                    to_visit[gang_id] -= visits
                    self.scavenge(gang_id, visits)
                self._make_noise(gang_id, side)
            view = self.read(objectives_view)
            self.play_facts(view.holders)
            if last:
                self.meet_objectives(self.random.sample(gang_ids, len(gang_ids)), [each.id for each in view.objectives])
                for gang_id in gangs:
                    self.take_casualties(gang_id, threat, FEWEST_STANDING)
                if stop_mid_game:
                    return
            self._fight_packs(list(gangs))
            self.take(self.read(single_offers.end_game if last else single_offers.end_turn))

    def _make_noise(self, gang_id: int, side: game.SideView) -> None:
        noises = {noise.id: noise.offer for noise in side.noises}
        luck = self.random.random()
        if luck < 0.4:
            self.take(noises["shot"], times=self.random.randint(1, 5))
        elif luck < 0.7:
            self.take(noises["burst"], times=self.random.randint(1, 2))
        elif luck < 0.8:
            self.take(find("use_item", self.read(tool_offers, gang_id, only="use_item")))

    def _fight_packs(self, gang_ids: Sequence[int]) -> None:
        """Each gang takes on a pack, those that are chasing first, and usually gets away from what is left of it."""
        for spawn in self.read(game.spawn_offers):
            if spawn.id == "place_spawn":
                self.take(spawn)
        with self.hands.service.reading():
            packs = sorted(self.read(zombie_pack_views), key=lambda pack: not pack.chasing)
            fights = [(pack, self.read(killers, pack.id, id)) for pack, id in zip(packs, gang_ids, strict=False)]
        for pack, (whole_gang, *gangers) in fights:
            count = min(pack.count, self.random.randint(2, _MOST_KILLS))
            self.take(self.random.choice(gangers or [whole_gang]).offer, count=count)
            if count < pack.count and pack.seen.ticked and self.random.random() < 0.7:
                self.take(pack.seen)
