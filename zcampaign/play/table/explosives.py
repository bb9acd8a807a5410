"""Explosives, and taking one from the stores after its noise has been recorded."""

from zcampaign import words
from zcampaign.campaign.models import Gang, Kit, Loot, Noise, Track
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import abilities
from zcampaign.play.table import events, loot
from zcampaign.rulebook.rules import Rules


def in_hand(state: State, gang: Gang, member_id: int | None = None) -> list[Kit | Loot]:
    """The kit of those who are standing, and the finds that they carry; or only one ganger's."""
    state.read_parts([gang])
    standing = abilities.standing(state, gang)
    things: list[Kit | Loot] = [*(kit for kit in gang.kit if kit.member in standing), *loot.carried(state, gang)]
    return [thing for thing in things if thing.item in state.rules.items and member_id in (None, thing.member_id)]


def why_not_fired(state: State, gang: Gang, item: str, member_id: int | None = None) -> str:
    rules, weapons = state.rules, state.rules.items[item].fired_from
    if weapons and not any(thing.item in weapons for thing in in_hand(state, gang, member_id)):
        return f"{rules.title(item)} need a {words.listed(map(rules.name, weapons), 'or')}."
    return ""


def kinds(rules: Rules, noise: str) -> list[str]:
    """The explosives that make this noise."""
    return [id for id, item in rules.items.items() if item.kind == "explosive" and item.noise == noise]


def making(state: State, gang: Gang, noise: str) -> list[str]:
    """Those of them that the gang has and can use."""
    had = (id for id in kinds(state.rules, noise) if loot.to_hand(state, gang, id))
    return [id for id in had if not why_not_fired(state, gang, id)]


def why_no_taking(state: State, noise_id: int, item: str) -> str:
    noise, game = state.get(Noise, noise_id), state.table()
    track = state.get(Track, noise.track_id) if noise.track_id else None
    if not (noise.blast and track and track.gang) or track.left or (noise.game_id, noise.turn) != (game.id, game.turn):
        return "That noise has no explosive left to take from the stores."
    if item not in making(state, track.gang, noise.blast):
        return f"{track.gang.name} have no such explosive for that {noise.text}."
    return ""


@rule("take_explosive", why_not=why_no_taking)
def take_explosive(play: Play, noise_id: int, item: str) -> str:
    """The sound has been made, so this only takes the stock."""
    noise, name = play.get(Noise, noise_id), play.rules.name(item)
    gang = play.get(Track, noise.track_id or 0).gang
    assert gang
    loot.spend(play, gang, item, 1, f"Used: {name}")
    noise.blast = None
    play.record(events.ItemUsed(gang.id, item, 1))
    play.note(f"{gang.name} use {play.rules.amount(item, 1)} ({loot.to_hand(play, gang, item)} left)", gang)
    return f"{name}, {gang.name}"
