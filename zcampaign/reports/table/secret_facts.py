"""A gang's secret facts, and the offers to play them. It is for that gang's player alone: even a reason tells much."""

from zcampaign import words
from zcampaign.art.badges import Chip
from zcampaign.campaign.models import Building, Fact, Gang
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer, offer
from zcampaign.play.gangs import abilities
from zcampaign.play.table import scenario_parts
from zcampaign.play.table.facts import playing, traps
from zcampaign.play.table.sides import track_of
from zcampaign.play.table.zombie_packs import listing
from zcampaign.reports.views import View
from zcampaign.rulebook.scenario_facts import EffectKind, FactEffect

# Each kind's title, icon and what it does.
_KINDS: dict[EffectKind, tuple[str, str, str]] = {
    "stash": ("A stash", "treasure-chest", "A ganger takes it{inside}, and carries it like any find."),
    "code": ("A code", "dialpad", "It opens the door of {place}, for no AP."),
    "trap": (
        "A trap",
        "alarm-light",
        "It lies face down until another gang enters or searches {place}. They then make the sound of one {noise}.",
    ),
    "spawn-point": ("A spawn point", "zombie", "The pack that is waiting to be placed comes out of {place} instead."),
    "lure": ("A lure", "bullhorn", "As this turn ends, every pack that has seen nobody heads for {place}."),
    "password": ("A word with the locals", "account-voice", "The locals turn {mood} towards your gang."),
    "secure": ("A strong door", "lock", "Once you are inside, it secures {place} for no AP."),
    "hush": ("Muffled", "volume-off", "It takes up to {amount} off your sound."),
    "hold": ("A hold-up", "hand-back-left", "As this turn ends, a pack of your choice stays where it is."),
}
_TEXT_ONLY = ("A secret", "eye-off", "Playing it shows it to everyone, and the players apply it.")
_PLAY = "Play it"


class HeldFact(View, frozen=True):
    title: str
    icon: str
    text: str
    does: str
    gains: tuple[Chip, ...]
    cost: tuple[Chip, ...]
    standing: str  # says so once it is face down or played
    choice: str  # what its offers choose between; empty if there is only one
    offers: tuple[Offer, ...]


def hand_of(state: State, gang_id: int) -> tuple[HeldFact, ...]:
    gang = state.gang(gang_id)
    return tuple(_held(state, gang, fact) for fact in playing.drawn_today(state) if fact.gang_id == gang_id)


def _held(state: State, gang: Gang, fact: Fact) -> HeldFact:
    rules, effect = state.rules, scenario_parts.effect_in_play(state, fact)
    title, icon, does = _KINDS[effect.kind] if effect else _TEXT_ONLY
    if effect and gang.played_day == state.day:
        takes = "gives your gang the stash" if effect.kind == "stash" else "only shows it"
        does = f"Your game is over, so playing it {takes}."
    elif effect:
        does = _what_it_does(state, effect, does, fact.set_in)
    gains, cost = (
        tuple(Chip(rules.badge(gain.id), rules.describe(gain)) for gain in things)
        for things in ((effect.gains, effect.cost) if effect else ((), ()))
    )
    if fact.played:
        return HeldFact(title, icon, fact.text, "", gains, cost, "It has been played.", "", ())
    if fact.set_in:
        choice, offers = "Has someone walked in?", _trap_offers(state, fact)
        return HeldFact(title, icon, fact.text, does, gains, cost, "It lies face down.", choice * bool(offers), offers)
    return HeldFact(title, icon, fact.text, does, gains, cost, "", *_ways_to_play(state, gang, fact, effect))


def _what_it_does(state: State, effect: FactEffect, wording: str, chosen: int | None) -> str:
    number = chosen or playing.fixed_place(state, effect)
    place = _place(state.game.buildings[number - 1]) if state.game and number else effect.building
    return wording.format(
        place=place or "a building of your choice",
        inside=f" in {place}" if place else "",
        noise=state.rules.pack.noises[effect.noise].name if effect.noise else "",
        mood=effect.mood,
        amount=effect.amount,
    )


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
