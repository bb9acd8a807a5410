"""Food and water, which a party shares."""

from zcampaign import words
from zcampaign.companions.dza.party.record import Party, SavedParty
from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.health.conditions import DRINK, MEAL, Ration, change_condition
from zcampaign.companions.dza.survivor.record import SavedWho, Who


def held(party: SavedParty[SavedWho], ration: Ration) -> int:
    return sum(map(ration.of, party.living))


def share_out(party: Party, ration: Ration, count: int) -> None:
    """Evenly, with any left over going to those who have least."""
    takers = sorted(party.living, key=ration.of)
    for at, who in enumerate(takers):
        ration.add(who, count // len(takers) + (at < count % len(takers)))


def use_up(party: Party, ration: Ration, count: int) -> None:
    """Takes them from whoever has most."""
    for _ in range(count):
        ration.add(max(party.living, key=ration.of), -1)


def have_meal(party: Party, meal: str) -> None:
    party.tell(f"{meal}: {words.listed(_serve(party, ration, meal.lower()) for ration in (MEAL, DRINK))}")
    for ration in (MEAL, DRINK):
        if wanting := _wanting(party, ration):
            party.tell(f"Not enough {ration.field} for {words.listed(who.name for who in wanting)}.", remind=True)


def _serve(party: Party, ration: Ration, why: str) -> str:
    before = held(party, ration)
    while (wanting := _wanting(party, ration)) and held(party, ration):
        who = max(wanting, key=lambda who: who.sheet.tracks[ration.eases])
        ration.add(who if ration.of(who) else max(party.living, key=ration.of), -1)
        change_condition(who, ration.eases, -1, why)
    return words.counted(before - held(party, ration), ration.name)


def _wanting(party: Party, ration: Ration) -> list[Who]:
    return [who for who in party.living if who.sheet.tracks[ration.eases] > figures_of(who).upkeep.starting_stage]
