"""A sample campaign, really played through the rules by an automatic player."""

from collections.abc import Callable
from pathlib import Path
from random import Random

from sqlalchemy import func, select

from zcampaign import limits
from zcampaign.campaign.models import Scenario
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.dice.questions import Answer, Choice, Question, Roll
from zcampaign.engine import to_settle
from zcampaign.engine.calls import P, Rule
from zcampaign.engine.runner import Runner
from zcampaign.errors import FileTrouble, Refusal
from zcampaign.play.gangs import abilities, founding, vehicles
from zcampaign.play.rules import scenarios
from zcampaign.play.table import buildings, game, items, mechanics, noises, searching, spawns
from zcampaign.play.upkeep import breakdowns, days, intelligence, lessons, loadout, paying
from zcampaign.play.wrap_up import casualties, ending, haul, haul_corrections
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.rules import FOOD, FUEL
from zcampaign.rulebook.scenario import raid_draft
from zcampaign.writing import check_free

NAME = "Route 66"
MOST_DAYS = 1000
_TURNS = 3
_BIGGEST_GANG = 7
_RAID_EVERY = 4
_RAIDS = ("hypermarket", "fuel-dump", "farm")


def make_sample(
    path: Path,
    gang_count: int = 4,
    day_count: int = 12,
    seed: int | None = None,
    on_day: Callable[[int], None] | None = None,
) -> None:
    """The last day is left in the middle of its game. `on_day` hears of each day played, and may raise to cancel."""
    limits.check_number(gang_count, "The number of gangs", limits.GANGS, 1)
    limits.check_number(day_count, "The number of days", MOST_DAYS, 1)
    check_free(path)
    with CampaignFile.in_memory(NAME, survival_rules().shipped, HouseRules()) as file:
        club = Club(file, Random(seed))
        for _ in range(gang_count):
            club.run(founding.roll_gang, base=club.random.choice(["truck", "van", "camper", "bus"]))
        for day in range(1, day_count + 1):
            club.play_day(last=day == day_count)
            if on_day:
                on_day(day)
        file.save_copy(path)


class Club:
    """Plays every gang, with ordinary good sense."""

    def __init__(self, file: CampaignFile, random: Random) -> None:
        self.file, self.random = file, random
        self._runner = Runner(file, player=self._answer)
        self._room = True

    def play_day(self, *, last: bool) -> None:
        self._settle()
        with self.file.reading() as state:
            day, gang_ids = state.day, [gang.id for gang in state.gangs()]
        raiding = day % _RAID_EVERY == _RAID_EVERY - 1 and not last
        if raiding:
            self._plan_raid(day)
        for gang in gang_ids:
            self._thin_out_vehicles(gang)
            if self.random.random() < 0.2:
                self.run(lessons.arrange_lesson, gang)
            for step in (paying.pay_upkeep, breakdowns.repair_vehicles, intelligence.attempt_it, loadout.load_out):
                self.run(step, gang)
        count = min(limits.BUILDINGS, max(8, 2 * len(gang_ids)))
        self.run(game.start_game, count, "the window")
        with self.file.reading() as state:
            tracks = {each.id: each.gang_id for each in state.game.tracks if each.gang_id} if state.game else {}
        unvisited = self.random.sample(range(1, count + 1), count)
        for turn in range(1, _TURNS + 1):
            for track, gang in tracks.items():
                if turn < _TURNS and unvisited and not (last and turn > 1 and len(unvisited) < 4):
                    self._scavenge(gang, unvisited.pop())
                self._fight(track, gang)
            self._settle()
            if last and turn == _TURNS:
                return
            self._place_packs()
            self.run(game.end_turn)
        self.run(ending.end_game)
        for gang in gang_ids if raiding else []:
            self._count_raid_counters(gang)
        self._settle()
        self.run(days.start_day, day + 1)

    def run(self, rule: Rule[P], *args: P.args, **kwargs: P.kwargs) -> None:
        """Tries a move, and lets it go if the rules refuse it."""
        try:
            self._runner.run(rule, *args, **kwargs)
        except FileTrouble:
            raise
        except Refusal:
            pass

    def _plan_raid(self, day: int) -> None:
        self.run(scenarios.write_scenario, raid_draft(survival_rules(), _RAIDS[day // _RAID_EVERY % len(_RAIDS)]))
        with self.file.reading() as state:
            raid = state.session.scalar(select(func.max(Scenario.id)))
        self.run(scenarios.choose_scenario, raid)

    def _count_raid_counters(self, gang_id: int) -> None:
        """Three turns find little of a raid's loot, so the gang types in more from its counters at the wrap-up."""
        with self.file.reading() as state:
            gang = state.gang(gang_id)
            banked = {item: line.actual for item, line in haul.haul_of(state, gang).items()}
            counters = {FUEL: self.random.randint(8, 14), FOOD: self.random.randint(5, 11)}
            for pool, cost in loadout.ammo_bill(
                state, [kit for kit in gang.kit if state.rules.items[kit.item].cost]
            ).items():
                counters[pool] = self.random.randint(1, 3) * cost
        for item, count in counters.items():
            self.run(haul_corrections.set_haul, gang_id, item, banked.get(item, 0) + count)

    def _thin_out_vehicles(self, gang: int) -> None:
        with self.file.reading() as state:
            spare = [vehicle.id for vehicle in state.gang(gang).vehicles if not vehicle.base][1:]
        for vehicle in spare:
            self.run(mechanics.strip_own_vehicle, vehicle)
            self.run(vehicles.abandon_vehicle, vehicle)

    def _scavenge(self, gang: int, building: int) -> None:
        self.run(buildings.enter_building, gang, building)
        for _ in range(self.random.choice((1, 2, 2))):
            self.run(searching.search_building, gang, building)
        if self.random.random() < 0.2:
            self.run(buildings.secure_building, gang, building)

    def _fight(self, track: int, gang: int) -> None:
        luck = self.random.random()
        if luck < 0.45:
            self.run(noises.make_noise, track, "shot", self.random.randint(1, 5))
        elif luck < 0.8:
            self.run(noises.make_noise, track, "burst", self.random.randint(1, 2))
        elif luck < 0.9:
            self.run(items.use_item, gang)
        if self.random.random() < 0.08:
            with self.file.reading() as state:
                many = len(abilities.standing(state, state.gang(gang))) > 4
            if many:
                self.run(casualties.ganger_down, gang)

    def _place_packs(self) -> None:
        with self.file.reading() as state:
            waiting = [spawn.id for spawn in spawns.unplaced(state, state.game)] if state.game else []
        for spawn in waiting:
            self.run(spawns.place_spawn, spawn)

    def _settle(self) -> None:
        """Twice over, since a survivor brings choices of their own."""
        for _ in range(2):
            with self.file.reading() as state:
                rows = [(row.id, row.kind, row.gang_id) for row in to_settle.owed(state)]
            for id, kind, gang in rows:
                if kind == "survivor":
                    with self.file.reading() as state:
                        self._room = len(abilities.living(state.gang(gang))) < _BIGGEST_GANG
                self.run(to_settle.settle, id)

    def _answer(self, question: Question) -> Answer:
        if isinstance(question, Roll):
            return self.random.randint(1, question.sides)
        if not isinstance(question, Choice):
            return question.proposed
        ids = [option.id for option in question.options]
        if "join" in ids:
            return "join" if self._room else "decline"
        if "roll" in ids:
            return "supermarket"
        # An option with something to say for itself, such as a Lucky searcher, beats the rest; nothing beats none.
        worthy = [option for option in question.options if option.label != "Nothing"]
        return self.random.choice([option for option in worthy if option.detail] or worthy).id
