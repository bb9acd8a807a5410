"""The automatic player. Like any front end, it reads reports and takes their offers."""

from collections.abc import Iterable
from functools import cached_property

from zcampaign import limits
from zcampaign.autoplay.answers import Answers
from zcampaign.autoplay.hands import Hands, find
from zcampaign.autoplay.season.part import Part
from zcampaign.autoplay.styles import ORDINARY, Style
from zcampaign.reports.gangs import figures
from zcampaign.reports.gangs.gang_offers import founding_offers
from zcampaign.reports.gangs.vehicle_offers import vehicle_offers
from zcampaign.reports.overview import overview, rules_in_force
from zcampaign.reports.rules.scenario_offers import write_offer
from zcampaign.reports.rules.scenarios import newest_scenario, play_offer
from zcampaign.reports.table import game
from zcampaign.reports.table.objectives import ganger_ticks, objectives_view
from zcampaign.reports.table.offers import building_offers, tool_offers
from zcampaign.reports.table.secret_facts import hand_of
from zcampaign.reports.table.set_up import set_up_view
from zcampaign.reports.table.zombie_packs import killers, zombie_pack_views
from zcampaign.reports.to_settle import is_owed
from zcampaign.reports.upkeep.steps import lesson_offer, step_offers
from zcampaign.reports.wrap_up.hauls import found_offer
from zcampaign.rulebook.rules import FOOD, FUEL
from zcampaign.rulebook.scenario import raid_draft
from zcampaign.service import Offer, Service

_BASES = ("truck", "van", "camper", "bus")
_BIGGEST_GANG = 7
_SPARE_VEHICLES = 1  # that a gang keeps besides its base
_FEWEST_STANDING = 4  # a gang with no more than this loses nobody
_FEWEST_BUILDINGS = 8
_LEFT_TO_ENTER = 3  # buildings, in a game that is left unfinished
_TURNS = 3
_MEETS_OBJECTIVE = 0.5  # each gang's chance, for each
_MOST_KILLS = 5  # by one gang in a turn
_RAID_EVERY = 4  # days
_RAIDS = ("hypermarket", "fuel-dump", "farm")


class Player(Hands):
    """Plays every gang. If the campaign is to have a season, start it before the first day is played."""

    def __init__(self, service: Service, answers: Answers, style: Style = ORDINARY) -> None:
        super().__init__(service, answers, style)

    @cached_property
    def parts(self) -> list[Part]:
        if "season" not in self.read(rules_in_force).pack.companions:
            return []
        from zcampaign.autoplay.season.parts import parts_for  # the published game needs none of it

        return parts_for(self)

    def roll_gang(self, played_by: str = "") -> None:
        self.take(find("roll_gang", self.read(founding_offers)), base=self.random.choice(_BASES), player=played_by)

    def play_day(self, *, stop_mid_game: bool = False) -> None:
        """Plays what is left of today, and starts the next day."""
        self._settle()
        today = self.read(overview)
        gang_ids = [gang.id for gang in today.active]
        raiding = today.day % _RAID_EVERY == _RAID_EVERY - 1 and not stop_mid_game and not self.parts
        if raiding:
            self._plan_raid(_RAIDS[today.day // _RAID_EVERY % len(_RAIDS)])
        for part in self.parts:
            part.before_upkeep(gang_ids)
        with self.service.reading():
            mornings = [(id, self.read(step_offers, id), self.read(figures.spare_vehicles, id)) for id in gang_ids]
        for gang_id, steps, spare_vehicles in mornings:
            self._do_upkeep(gang_id, steps, spare_vehicles[_SPARE_VEHICLES:])
        for part in self.parts:
            part.before_game(gang_ids)
        self._play_game(min(limits.BUILDINGS, max(_FEWEST_BUILDINGS, 2 * len(gang_ids))), stop_mid_game)
        if stop_mid_game:
            return
        if raiding:
            for gang_id in gang_ids:
                self._count_raid_counters(gang_id)
        self._settle()
        for part in self.parts:
            part.after_game(gang_ids)
        for part in self.parts:
            part.on_the_road(gang_ids)
        self.take(self.read(overview).start_day)

    def _plan_raid(self, raid: str) -> None:
        self.take(self.read(write_offer), draft=raid_draft(self.read(rules_in_force), raid))
        self.take(self.read(play_offer, self.read(newest_scenario)))

    def _do_upkeep(self, gang_id: int, steps: tuple[Offer, ...], unwanted_vehicles: tuple[int, ...]) -> None:
        for vehicle_id in unwanted_vehicles:
            offers = self.read(vehicle_offers, vehicle_id)
            self.take(find("strip_own_vehicle", offers))
            self.take(find("abandon_vehicle", offers))
        if unwanted_vehicles:  # there may now be nothing to pay for
            steps = self.read(step_offers, gang_id)
        if self.random.random() < 0.2:
            self.take(self.read(lesson_offer, gang_id))
        self.take(find("pay_upkeep", steps))
        steps = self.read(step_offers, gang_id)
        for id in ("repair_vehicles", "attempt_it", "load_out"):
            self.take(find(id, steps))

    def _play_game(self, buildings: int, stop_mid_game: bool) -> None:
        self.take(self.read(set_up_view).start, buildings=buildings, twelve="the window")
        sides = self.read(game.sides)
        if not sides:
            return
        unvisited = self.random.sample(range(1, buildings + 1), buildings)
        for turn in range(1, _TURNS + 1):
            if any(side.why_waiting for side in sides):
                sides = self.read(game.sides)
            gangs = {side.gang_id: side for side in sides if side.gang_id}
            left_alone = _LEFT_TO_ENTER if stop_mid_game and turn > 1 else 0
            visits = min(len(gangs), len(unvisited) - left_alone) if turn < _TURNS else 0
            self._play_turn(gangs, [unvisited.pop() for _ in range(visits)])
            self._follow_scenario(gangs, last=turn == _TURNS)
            self._settle()
            if stop_mid_game and turn == _TURNS:
                return
            self._end_turn(gangs, last=turn == _TURNS)

    def _play_turn(self, gangs: dict[int, game.SideView], buildings: list[int]) -> None:
        """Each gang visits a building, for as long as they last, and then fights."""
        targets = dict(zip(gangs, buildings, strict=False))
        with self.service.reading():
            doors = {id: self.read(building_offers, id, number).enter_or_search for id, number in targets.items()}
        for gang_id, side in gangs.items():
            if gang_id in targets:
                self._get_in(gang_id, targets[gang_id], doors[gang_id])
                self._scavenge(gang_id, targets[gang_id])
            self._fight(side, gang_id)

    def _follow_scenario(self, gang_ids: Iterable[int], *, last: bool) -> None:
        """A fact is played as soon as it can be, and objectives are met in the last turn."""
        view = self.read(objectives_view)
        for gang_id in view.holders:
            for fact in self.read(hand_of, gang_id):
                if ways := [offer for offer in fact.offers if offer.id == "play_fact" and not offer.why_not]:
                    self.take(self.random.choice(ways))
        gang_ids = list(gang_ids)
        for objective in view.objectives if last else ():
            for gang_id in self.random.sample(gang_ids, len(gang_ids)):
                if self.random.random() < _MEETS_OBJECTIVE:
                    ways = [offer for offer in self.read(ganger_ticks, gang_id, objective.id) if not offer.why_not]
                    self.take(self.random.choice(ways) if ways else None)

    def _end_turn(self, gang_ids: Iterable[int], *, last: bool) -> None:
        with self.service.reading():
            spawns, turn = self.read(game.spawn_offers), self.read(game.turn_view)
        assert turn, "no game is under way"
        for spawn in spawns:
            if spawn.id == "place_spawn":
                self.take(spawn)
        self._put_down_zombies(gang_ids)
        self.take(turn.end_turn)
        if last:
            self.take(turn.end_game)

    def _get_in(self, gang_id: int, number: int, step: Offer) -> None:
        while step.id == "open_door" and not step.why_not:
            self.take(step)
            step = self.read(building_offers, gang_id, number).enter_or_search
        self.take(step)

    def _put_down_zombies(self, gang_ids: Iterable[int]) -> None:
        """Each gang takes on a pack, those that are chasing first, and usually gets away from what is left of it."""
        with self.service.reading():
            packs = sorted(self.read(zombie_pack_views), key=lambda pack: not pack.chasing)
            fights = [(pack, self.read(killers, pack.id, id)) for pack, id in zip(packs, gang_ids, strict=False)]
        for pack, (whole_gang, *gangers) in fights:
            count = min(pack.count, self.random.randint(1, _MOST_KILLS))
            self.take(self.random.choice(gangers or [whole_gang]).offer, count=count)
            if count < pack.count and pack.seen.ticked and self.random.random() < 0.7:
                self.take(pack.seen)

    def _scavenge(self, gang_id: int, number: int) -> None:
        inside = self.read(building_offers, gang_id, number)
        for _ in range(self.random.choice((1, 2, 2))):
            self.take(inside.enter_or_search)
        if self.random.random() < 0.2:
            self.take(inside.secure)

    def _fight(self, side: game.SideView, gang_id: int) -> None:
        noises = {noise.id: noise.offer for noise in side.noises}
        luck = self.random.random()
        if luck < 0.45:
            self.take(noises["shot"], times=self.random.randint(1, 5))
        elif luck < 0.8:
            self.take(noises["burst"], times=self.random.randint(1, 2))
        elif luck < 0.9:
            self._use_tool("use_item", gang_id)
        if self.random.random() < 0.08 and self.read(figures.headcount, gang_id).standing > _FEWEST_STANDING:
            self._use_tool("ganger_down", gang_id)

    def _use_tool(self, rule_id: str, gang_id: int) -> None:
        self.take(find(rule_id, self.read(tool_offers, gang_id, only=rule_id)))

    def _count_raid_counters(self, gang_id: int) -> None:
        """Three turns find little of a raid's loot, so the gang types in more from its counters at the wrap-up."""
        counters = {FUEL: self.random.randint(8, 14), FOOD: self.random.randint(5, 11)}
        with self.service.reading():
            for pool, cost in self.read(figures.ammo_for_all_kit, gang_id).items():
                counters[pool] = self.random.randint(1, 3) * cost
            forms = {item: self.service.open_form(self.read(found_offer, gang_id, item)) for item in counters}
        for item, opened in forms.items():
            (found,) = opened.form.fields
            self.take(opened.offer, actual=min(found.value + counters[item], found.most))

    def _settle(self) -> None:
        """The oldest first, and twice over, since a survivor brings choices of their own."""
        for _ in range(2):
            waiting = self.read(game.waiting_list)
            for owed in reversed(waiting):
                if owed.kind == "survivor":
                    self.answers.wants_survivor = self.read(figures.headcount, owed.gang_id).living < _BIGGEST_GANG
                elif not self.read(is_owed, owed.id):  # an earlier one has settled it, as a death ends hunger
                    continue
                self.take(owed.offer)
            if not waiting:
                return
