"""Food and water, which a party shares."""

from typing import Literal, NamedTuple

from zcampaign import words
from zcampaign.companions.dza.party.record import Party
from zcampaign.companions.dza.survivor.conditions import change_condition
from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.record import Who
from zcampaign.errors import Refusal


class Ration(NamedTuple):
    field: Literal["food", "water"]
    eases: str
    name: str

    def of(self, who: Who) -> int:
        return who.sheet.food if self.field == "food" else who.sheet.water

    def add(self, who: Who, count: int) -> None:
        setattr(who.sheet, self.field, self.of(who) + count)

    def held(self, party: Party) -> int:
        return sum(map(self.of, party.living))


MEAL, DRINK = Ration("food", "hunger", "meal"), Ration("water", "thirst", "drink")


def share_out(party: Party, ration: Ration, count: int) -> None:
    """Evenly, with any left over going to those who have least."""
    takers = sorted(party.living, key=ration.of)
    for at, who in enumerate(takers):
        ration.add(who, count // len(takers) + (at < count % len(takers)))


def use_up(party: Party, ration: Ration, count: int) -> None:
    """From whoever has most."""
    if count > (held := ration.held(party)):
        raise Refusal(f"That takes {words.counted(count, ration.name)}, and the party has {held or 'none'}.")
    for _ in range(count):
        ration.add(max(party.living, key=ration.of), -1)


def have_meal(party: Party, meal: str) -> None:
    party.tell(f"{meal}: {words.listed(_serve(party, ration, meal.lower()) for ration in (MEAL, DRINK))}")
    for ration in (MEAL, DRINK):
        if wanting := _wanting(party, ration):
            party.tell(f"Not enough {ration.field} for {words.listed(who.name for who in wanting)}.", remind=True)


def _serve(party: Party, ration: Ration, why: str) -> str:
    held = ration.held(party)
    while (wanting := _wanting(party, ration)) and ration.held(party):
        who = max(wanting, key=lambda who: who.sheet.tracks[ration.eases])
        ration.add(who if ration.of(who) else max(party.living, key=ration.of), -1)
        change_condition(who, ration.eases, -1, why)
    return words.counted(held - ration.held(party), ration.name)


def _wanting(party: Party, ration: Ration) -> list[Who]:
    return [who for who in party.living if who.sheet.tracks[ration.eases] > figures_of(who).upkeep.starting_stage]
