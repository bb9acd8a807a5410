"""Things that are used one at a time: one action takes the stock and makes the sound."""

from typing import NamedTuple

from zcampaign import words
from zcampaign.campaign.models import Gang, Kit, Loot, Member
from zcampaign.campaign.state import State
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import abilities, vehicle_state
from zcampaign.play.table import events, explosives, loot, noises, taking_part
from zcampaign.play.table.gangers import acting, med_packs
from zcampaign.play.upkeep import loadout
from zcampaign.rulebook.rules import FUEL, MED_PACK


class Use(NamedTuple):
    id: str
    name: str
    points: int
    item: str = ""
    amount: int = 1


def is_quiet(state: State, thing: Kit | Loot) -> bool:
    return any(state.rules.items[part].quiet for part in (thing.item, *thing.fitted))


def uses(state: State, gang: Gang, member_id: int | None = None) -> tuple[list[Use], list[str]]:
    """What a gang, or one ganger of it, can use now, and why not the other things that the gang has."""
    rules = state.rules
    in_hand = explosives.in_hand(state, gang, member_id)
    possible, reasons = [], []
    for id, item in rules.items.items():
        if item.kind != "explosive" or not loot.to_hand(state, gang, id):
            continue
        if reason := explosives.why_not_fired(state, gang, id, member_id):
            reasons.append(reason)
        else:
            possible.append(Use(id, item.name, rules.pack.noises[item.noise].points if item.noise else 0, id))
    if loot.to_hand(state, gang, MED_PACK):
        if abilities.who_can(state, _users(state, gang, member_id), "medic"):
            possible.append(Use(MED_PACK, rules.name(MED_PACK), 0, MED_PACK))
        else:
            reasons.append("Only a medic can use a med-pack.")
    for vehicle in gang.vehicles:
        if not vehicle.flamethrower or vehicle.wreck:
            continue
        cost = rules.numbers.flamethrower_fuel
        if vehicle_state.is_out(state, vehicle):
            reasons.append(f"{vehicle.name} and its flamethrower are out of this game.")
        elif loot.to_hand(state, gang, FUEL) < cost:
            reasons.append("There is no fuel for the flamethrower.")
        else:
            name = f"flamethrower on {vehicle.name}"
            possible.append(Use(f"flamethrower-{vehicle.id}", name, rules.numbers.flamethrower_sound, FUEL, cost))
    quiet = [thing for thing in in_hand if is_quiet(state, thing)]
    if any(rules.items[thing.item].kind == "weapon" and loadout.is_loaded(state, thing) for thing in quiet):
        possible.append(Use("cover", "quiet shot from cover", 0))
        possible.append(Use("open", "quiet shot in the open", rules.pack.noises["shot"].points))
    return possible, reasons


def why_no_item(state: State, gang_id: int, member_id: int | None = None) -> str:
    gang = taking_part.gang_able_to_act(state, gang_id)
    who = f"{acting.candidates(state, gang, member_id)[0].name} has" if member_id else f"{gang.name} have"
    possible, reasons = uses(state, gang, member_id)
    if possible:
        return ""
    return " ".join(reasons) or f"{who} no explosive, med-pack, flamethrower or quiet weapon."


@rule("use_item", why_not=why_no_item)
def use_item(play: Play, gang_id: int, member_id: int | None = None) -> str:
    gang = taking_part.acting_gang(play, gang_id)
    possible, reasons = uses(play, gang, member_id)
    options = []
    for use in possible:
        takes = f"takes {play.rules.amount(use.item, use.amount)}" if use.item else ""
        noise = f"sound +{use.points}" if use.points else "no sound"
        options.append((use, Option(use.id, words.capital(use.name), words.dotted(takes, noise))))
    who = play.get(Member, member_id).name if member_id else gang.name
    use = play.ask.choose("use-what", f"{who}: use what?", options, " ".join(reasons), always=True)
    if use.item == MED_PACK:
        med_packs.treat(play, gang, abilities.who_can(play, _users(play, gang, member_id), "medic"))
        play.record(events.ItemUsed(gang.id, MED_PACK, 1, member_id))
        return f"{use.name}, {who}"
    text = use.name
    if use.item:
        loot.spend(play, gang, use.item, use.amount, f"Used: {use.name}")
        play.record(events.ItemUsed(gang.id, use.item, use.amount, member_id))
        text += f" ({loot.to_hand(play, gang, use.item)}{' fuel' if use.item == FUEL else ''} left)"
    noises.add_sound(play, taking_part.track_at_table(play, gang), use.points, text)
    return f"{use.name}, {who}"


def _users(state: State, gang: Gang, member_id: int | None) -> list[Member]:
    return acting.candidates(state, gang, member_id) if member_id else abilities.standing(state, gang)
