"""Making camp, keeping watch and sleeping."""

from collections.abc import Iterable

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.characters.checks import Edge, edge_of
from zcampaign.companions.dza.party.record import Party, open_party, read_party
from zcampaign.companions.dza.party.roles import role_check
from zcampaign.companions.dza.survivor import checks
from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.health import rests
from zcampaign.companions.dza.survivor.health.stress import stress_by
from zcampaign.companions.dza.survivor.record import Item, Survivor, Who
from zcampaign.engine.calls import Play, rule


def carried(sheet: Survivor, gear: Iterable[str]) -> list[Item]:
    """Their unbroken items of these kinds, in the order of the kinds."""
    return [item for id in gear for item in sheet.items if item.gear == id and not item.broken]


def make_camp(party: Party) -> None:
    lists, plan, sheltered = party.lists, party.record.plan, _shelter(party)
    failures = 0
    for who in party.able:
        ability = max(lists.camp_abilities, key=figures_of(who).mod)
        edge: Edge = "normal" if who.id in sheltered else "disadvantage"
        result = checks.check(who, ability, plan.camp_dc, "making camp", "Survival", edge)
        failures += not checks.note_result(who, "the camping check", result)
    site = lists.camps[min(failures, len(lists.camps) - 1) if party.able else -1]
    party.today.camp_dc = site.dc
    party.tell(f"A {site.name} camp, with {words.counted(failures, 'failure')}: activities and sleep are DC {site.dc}")
    alarms = plan.alarms or any(carried(who.sheet, lists.alarms) for who in party.living)
    edge = "advantage" if alarms else "normal"
    party.today.secured, roll = role_check(party, "lookout", "int", "Survival", site.dc, "securing the camp", edge)
    party.tell(f"The camp is {'secured' if party.today.secured else 'badly secured'} ({roll})")
    stress_by(party.living, "minor", "the camp’s defences", better=party.today.secured)


def sleep(party: Party) -> None:
    plan, sheltered, lookouts = party.record.plan, _shelter(party), party.in_role("lookout")
    slept: dict[bool, list[str]] = {True: [], False: []}
    for who in party.living:
        edge = edge_of(
            "advantage" if who.id in sheltered else "normal",
            "disadvantage" if (plan.armoured and figures_of(who).armour) or who in lookouts else "normal",
        )
        well = not party.today.disturbed and checks.note_result(
            who, "the sleeping check", checks.save(who, "con", party.today.camp_dc, "sleeping", edge)
        )
        slept[well].append(who.name)
        rests.long_rest(who, party.everyone, slept_well=well, sanctuary=plan.sanctuary)
        if bed := sheltered.get(who.id):
            _wear_out(party, who, bed)
    ways = (("well", slept[True]), ("badly", slept[False]))
    party.tell(words.dotted(*(f"Slept {how}: {words.listed(names)}" for how, names in ways if names)))


def _shelter(party: Party) -> dict[int, Item | None]:
    """The ids of those who have shelter, each with their own bedding if any. Tents take in those without."""
    tents = party.lists.tents
    places = sum(tents[item.gear] * item.count for who in party.living for item in carried(who.sheet, tents))
    beds = {who.id: next(iter(carried(who.sheet, party.lists.beds)), None) for who in party.living}
    unbedded = [id for id, bed in beds.items() if not bed]
    return {id: bed for id, bed in beds.items() if bed or id in unbedded[:places]}


def _wear_out(party: Party, who: Who, bed: Item) -> None:
    if (die := party.lists.tearing.get(bed.gear)) and who.ask.roll(
        f"bed-wear:{who.id}", die, f"{who.name}: {bed.name}"
    ) == 1:
        bed.count -= 1
        if not bed.count:
            who.sheet.items.remove(bed)
        party.tell(f"{who.name}’s {bed.name.lower()} tears, and is useless.", remind=True)


def why_no_camp(state: State, gang_id: int) -> str:
    return "" if read_party(state, gang_id).today.camp_dc else "The party has not made camp yet."


@rule("watch_party_camp", why_not=why_no_camp)
def watch_party_camp(play: Play, gang_id: int, dc: int, intruder: bool) -> str:
    """The DC is an intruder's Stealth, or the referee's for a false alarm."""
    with open_party(play, gang_id) as party:
        edge: Edge = "disadvantage" if intruder and not party.today.secured else "normal"
        passed, roll = role_check(party, "lookout", "wis", "Perception", checks.check_dc(dc), "keeping watch", edge)
        party.today.disturbed |= intruder or not passed
        if not intruder:
            party.tell(f"A false alarm, {'and the party sleeps on' if passed else 'which wakes everyone'} ({roll})")
        elif passed:
            party.tell(f"An intruder is spotted, with time to put on simple armour ({roll}).", remind=True)
        else:
            party.tell(f"An intruder takes the party by surprise ({roll}).", remind=True)
            stress_by(party.in_role("lookout"), "moderate", "an intruder got past", better=False)
    return "the lookout’s watch"
