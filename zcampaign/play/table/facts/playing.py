"""Playing a secret fact, once, on the day that it was drawn.

Every choice about it is an argument and none is a question, since an open question is on everybody's screen.
"""

from sqlalchemy import bindparam, select

from zcampaign.campaign import ledger
from zcampaign.campaign.models import Fact, Gang
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import gains
from zcampaign.play.table import fixed_buildings, loot, scenario_parts, taking_part
from zcampaign.play.table.facts import effects, events
from zcampaign.play.table.sides import track_of
from zcampaign.rulebook.rolling import roll_gains
from zcampaign.rulebook.scenario_facts import EFFECT_FIELDS, FactEffect

_OF_DAY = select(Fact).filter_by(scenario_id=bindparam("scenario"), day=bindparam("day")).order_by(Fact.id)


def drawn_today(state: State) -> list[Fact]:
    scenario_id = state.campaign.scenario_id
    return list(state.session.scalars(_OF_DAY, {"scenario": scenario_id, "day": state.day})) if scenario_id else []


def fixed_place(state: State, effect: FactEffect) -> int | None:
    """The number of the building that it names, if today's game has it, even under a name that it had at the start."""
    game, scenario = state.game, state.scenario
    if not (game and scenario and effect.building):
        return None
    places = zip(game.buildings, scenario.buildings, strict=False)
    renamed = (each.number for each, now in places if each.fixed and now.get("name") == effect.building)
    return fixed_buildings.number_of(game, effect.building) or next(renamed, None)


def holder_chooses_place(state: State, effect: FactEffect) -> bool:
    return effect.kind != "stash" and "building" in EFFECT_FIELDS[effect.kind] and not fixed_place(state, effect)


def price_of(effect: FactEffect | None) -> dict[str, int]:
    return {gain.id: int(gain.count) for gain in effect.cost} if effect else {}


def why_no_playing(state: State, fact_id: int, number: int = 0, member_id: int = 0, zombie_pack_id: int = 0) -> str:
    fact, gang = _in_hand(state, fact_id)
    if not (effect := scenario_parts.effect_in_play(state, fact)):
        return ""
    for item, count in price_of(effect).items():
        ledger.check_enough(state, gang, item, count, loot.to_hand(state, gang, item))
    if not track_of(state, gang):
        return _why_not_afterwards(state, gang, effect)
    return effects.KINDS[effect.kind].why_not(state, _use(state, fact, effect, gang, number, member_id, zombie_pack_id))


@rule("play_fact", why_not=why_no_playing)
def play_fact(play: Play, fact_id: int, number: int = 0, member_id: int = 0, zombie_pack_id: int = 0) -> str:
    """After the gang's game, on paper or not, it is only paid for and shown, and a stash goes to the gang."""
    fact, gang = _in_hand(play, fact_id)
    effect, track = scenario_parts.effect_in_play(play, fact), track_of(play, gang)
    if track:
        taking_part.mark_acted(play, track)
    for item, count in price_of(effect).items():
        loot.spend(play, gang, item, count, "Secret fact")
    if track and effect and effect.kind == "trap":
        play.record(events.FactLaidFaceDown(gang.id, fact.id))
    else:
        fact.played = True
        play.record(events.FactPlayed(gang.id, fact.id, price_of(effect)), remind=True)
    if track and effect:
        effects.KINDS[effect.kind].act(play, _use(play, fact, effect, gang, number, member_id, zombie_pack_id))
    elif effect and effect.kind == "stash":
        found = roll_gains(play.rules, play.ask_of(gang), effect.gains, gang.name)
        play.record(events.StashFound(gang.id, None, fixed_place(play, effect), tuple(found)), remind=True)
        gains.receive(play, gang, None, found, "Secret fact", play.day + 1)
    return f"secret fact, {gang.name}"


def _in_hand(state: State, fact_id: int) -> tuple[Fact, Gang]:
    fact = state.get(Fact, fact_id)
    if not fact.gang_id or fact.day != state.day:
        raise Refusal("No gang has drawn that fact today.")
    if fact.played or fact.set_in:
        raise Refusal("That fact has already been played.")
    return fact, taking_part.gang_in_todays_game(state, fact.gang_id)


def _use(state: State, fact: Fact, effect: FactEffect, gang: Gang, number: int, *targets: int) -> effects.Use:
    place = number if holder_chooses_place(state, effect) else fixed_place(state, effect) or 0
    return effects.Use(fact, effect, gang, place, *targets)


def _why_not_afterwards(state: State, gang: Gang, effect: FactEffect) -> str:
    """The app knows where nobody has been only if the gang acted in its game."""
    game, number = state.game, fixed_place(state, effect)
    if game and number and effect.kind == "stash":
        acted = any(track.gang_id == gang.id and track.acted for track in game.tracks)
        if acted and not game.buildings[number - 1].entered_by:
            return f"Nobody entered building {number}, so the stash was not reached."
    return ""
