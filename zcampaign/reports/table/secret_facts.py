"""A gang's secret facts, and the offers to play them. It is for that gang's player alone: even a reason tells much."""

from msgspec.structs import replace

from zcampaign import words
from zcampaign.art.badges import Badge, Chip, counter
from zcampaign.campaign.models import Building, Fact, Gang
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer, offer
from zcampaign.play.gangs import abilities
from zcampaign.play.table import scenario_parts
from zcampaign.play.table.facts import playing, traps
from zcampaign.play.table.sides import track_of
from zcampaign.play.table.zombie_packs import listing
from zcampaign.reports.rules.scenario_words import EFFECTS, EffectTerms, describe_effect, gain_chips
from zcampaign.reports.views import View
from zcampaign.rulebook.scenario_facts import FactEffect

_TEXT_ONLY = EffectTerms("Secret", counter("eye-off", "grey"), "Playing it shows it to all, and the players apply it.")
_PLAY = "Play it"


class HeldFact(View, frozen=True):
    title: str
    badge: Badge
    text: str
    gains: tuple[Chip, ...]
    does: str
    standing: str = ""  # says so once it is face down or played
    choice: str = ""  # what its offers choose between; empty if there is only one
    offers: tuple[Offer, ...] = ()


def hand_of(state: State, gang_id: int) -> tuple[HeldFact, ...]:
    gang = state.gang(gang_id)
    return tuple(_held(state, gang, fact) for fact in playing.drawn_today(state) if fact.gang_id == gang_id)


def _held(state: State, gang: Gang, fact: Fact) -> HeldFact:
    effect = scenario_parts.effect_in_play(state, fact)
    title, badge, _ = EFFECTS[effect.kind] if effect else _TEXT_ONLY
    gains = gain_chips(state.rules, effect.gains if effect else ())
    held = HeldFact(title, badge, fact.text, gains, _what_it_does(state, gang, fact, effect))
    if fact.played:
        return replace(held, standing="It has been played.")
    if fact.set_in:
        offers = _trap_offers(state, fact)
        return replace(held, standing="It lies face down.", choice="Has someone walked in?", offers=offers)
    choice, offers = _ways_to_play(state, gang, fact, effect)
    return replace(held, choice=choice, offers=offers)


def _what_it_does(state: State, gang: Gang, fact: Fact, effect: FactEffect | None) -> str:
    if not effect:
        return _TEXT_ONLY.wording
    number = fact.set_in or playing.fixed_place(state, effect)
    place = _place(state.game.buildings[number - 1]) if state.game and number else effect.building
    does = describe_effect(state.rules, replace(effect, building=place))
    if gang.played_day == state.day and not (fact.played or fact.set_in):
        result = "gives your gang the stash" if effect.kind == "stash" else "only shows it"
        return f"{does} Your game is over, so playing it now {result}."
    return does


def _ways_to_play(state: State, gang: Gang, fact: Fact, effect: FactEffect | None) -> tuple[str, tuple[Offer, ...]]:
    choice, ways = "", []
    if effect and track_of(state, gang):
        if effect.kind == "stash":
            choice = "Who takes it?"
            ways = [(each.name, {"member_id": each.id}) for each in abilities.standing(state, gang)]
        elif effect.kind == "hold":
            choice = "Which pack?"
            ways = [(f"Pack {each.letter}", {"zombie_pack_id": each.id}) for each in listing.on_table(state)]
        elif playing.holder_chooses_place(state, effect):
            choice = "Where?"
            ways = [(words.capital(_place(each)), {"number": each.number}) for each in state.table().buildings]
    if not ways:
        label = "Lay it face down" if effect and effect.kind == "trap" and gang.played_day != state.day else _PLAY
        return "", (offer(state, label, Call(playing.play_fact, fact.id), primary=True),)
    return choice, tuple(offer(state, label, Call(playing.play_fact, fact.id, **chosen)) for label, chosen in ways)


def _trap_offers(state: State, fact: Fact) -> tuple[Offer, ...]:
    if not (game := state.game_under_way):
        return ()
    others = [track.gang for track in game.tracks if track.gang and not track.left and track.gang_id != fact.gang_id]
    return (
        *(offer(state, f"Spring it on {gang.name}", Call(traps.spring_trap, fact.id, gang.id)) for gang in others),
        offer(state, "Disarm it", Call(traps.disarm_trap, fact.id)),
    )


def _place(building: Building) -> str:
    name = building.fixed.get("name")
    return f"{name} ({building.number})" if name else f"building {building.number}"
