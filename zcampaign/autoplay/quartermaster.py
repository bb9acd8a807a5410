"""How the automatic player keeps a gang: its vehicles, its upkeep, and whatever waits to be settled."""

from collections.abc import Sequence
from functools import partial

from zcampaign.autoplay.hands import Hands
from zcampaign.dice.questions import Choice
from zcampaign.reports import single_offers
from zcampaign.reports.gangs import figures
from zcampaign.reports.table.game import waiting_list
from zcampaign.reports.to_settle import is_owed
from zcampaign.season.reports.seats import seats_in, spare_seats

_BIGGEST_GANG = 7  # where seats set no limit
_SMALL_GANG = 4  # it takes anyone in, fed or not
_DEEPEST = 5  # a survivor brings a choice, which can bring another


class Quartermaster:
    def __init__(self, hands: Hands, keeps_at_least: int = 0) -> None:
        """A gang of `keeps_at_least` people loses none that the player can keep."""
        self._hands, self._keeps_at_least = hands, keeps_at_least
        self._read, self._take = hands.read, hands.take
        # A report cannot be read while a rule is asking, so each answer is worked out beforehand.
        self._wanted: dict[str, Sequence[str]] = {}
        for id in ("survivor-joins", "choice", "outcome", "leaves-hungry"):
            hands.answers.choosers[id] = partial(self._choose, id)
        hands.answers.choosers["it-spent"] = lambda choice: choice.options[-1].id
        hands.answers.choosers["unpaid"] = lambda choice: "charge"

    def do_upkeep(self, gang_ids: Sequence[int]) -> None:
        for gang_id in gang_ids:
            self._see_to_vehicles(gang_id)
        self._take(self._read(single_offers.all_upkeep))

    def try_it(self, gang_ids: Sequence[int]) -> None:
        with self._hands.service.reading():
            attempts = [self._read(single_offers.try_it, gang_id) for gang_id in gang_ids]
        for attempt in attempts:
            self._take(attempt)

    def settle(self) -> None:
        """The oldest first."""
        for _ in range(_DEEPEST):
            if not (waiting := self._read(waiting_list)):
                return
            for owed in reversed(waiting):
                with self._hands.service.reading():
                    if not self._read(is_owed, owed.id):  # an earlier one has settled it, as a death ends hunger
                        continue
                    self._wanted = self._answers_for(owed.kind, owed.gang_id)
                self._take(owed.offer)
            self._wanted = {}

    def _choose(self, id: str, choice: Choice) -> str:
        return self._hands.answers.first_of(choice, *self._wanted.get(id, ()))

    def _see_to_vehicles(self, gang_id: int) -> None:
        """A spare is driven only for seats that people need. One more is kept parked, where seats count."""
        if not (spares := self._read(figures.spare_vehicles, gang_id)):
            return
        seats = self._read(spare_seats, gang_id)
        keeping = 0 if seats is None else 1
        stores = self._read(figures.stores, gang_id)
        fuel, unseated = stores.fuel - stores.base_fuel, 0
        if seats is not None:
            spares = tuple(sorted(spares, key=lambda each: -self._read(seats_in, each.item)))
            unseated = stores.people - self._read(seats_in, stores.base) if stores.base else stores.people
        for vehicle in spares:
            driven = unseated > 0 and vehicle.fuel <= fuel and not vehicle.wreck
            if driven:
                unseated, fuel = unseated - self._read(seats_in, vehicle.item), fuel - vehicle.fuel
            elif keeping and not vehicle.wreck:
                keeping -= 1
            elif self._hands.style.strips and self._take(self._read(single_offers.strip, vehicle.id)):
                self._take(self._read(single_offers.abandon, vehicle.id))
                continue
            if vehicle.parked == driven:
                self._take(self._read(single_offers.park, vehicle.id, not driven))

    def _answers_for(self, kind: str, gang_id: int) -> dict[str, Sequence[str]]:
        assumed = self._hands.assumed
        if kind == "survivor":
            return {"survivor-joins": ("join", "decline") if self._wants_another(gang_id) else ("decline",)}
        if kind == "hunger":
            return {"leaves-hungry": ("leaves" if self._is_lost(gang_id, assumed.leaving) else "stays",)}
        if kind == "casualty":
            return {"outcome": ("dead-0-1" if self._is_lost(gang_id, assumed.deaths) else "fit-0-1",)}
        games = self._read(figures.games_of_ammo, gang_id)
        return {"choice": ["any-ammo", *sorted(games, key=games.__getitem__)]}

    def _is_lost(self, gang_id: int, chance: float) -> bool:
        return self._hands.random.random() < chance and self._read(figures.headcount, gang_id) > self._keeps_at_least

    def _wants_another(self, gang_id: int) -> bool:
        stores = self._read(figures.stores, gang_id)
        if self._hands.style.takes_everyone or stores.people < _SMALL_GANG:
            return True
        if (seats := self._read(spare_seats, gang_id)) is None:
            return stores.people < _BIGGEST_GANG
        return seats > 0 and stores.meals > stores.people
