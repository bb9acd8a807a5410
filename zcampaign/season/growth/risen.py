"""The dead who were left behind. One of them at a time may turn up in a zombie pack, and is the last of it to fall."""

from msgspec import Struct

from zcampaign.campaign.models import Gang, Member, ZombiePack
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import abilities
from zcampaign.play.table import taking_part
from zcampaign.play.table.events import SpawnPlaced
from zcampaign.play.table.zombie_packs import kills, listing
from zcampaign.play.table.zombie_packs.events import ZombiesPutDown
from zcampaign.play.wrap_up.events import LossReversed, MemberLost
from zcampaign.season.growth import events
from zcampaign.season.growth.numbers import wound_numbers
from zcampaign.season.record import season_with

_REMEMBERED = 8  # the convoy outruns those who were left earlier


class Unburied(Struct):
    member_ids: list[int] = []
    walking: int | None = None  # the one who last rose
    zombie_pack_id: int | None = None  # that they are in
    day: int = 0  # on which they rose


UNBURIED = RecordStore("season.unburied", Unburied)


def note_loss(play: Play, event: MemberLost | LossReversed) -> None:
    """Whoever dies where their kit cannot be fetched has been left behind."""
    left = isinstance(event, MemberLost) and event.fate == "dead" and not event.kit_kept
    dead = UNBURIED.get(play) or Unburied()
    if event.member_id in dead.member_ids:
        if not left:
            _forget(play, dead, event.member_id)
    elif left and season_with(play, "wounds"):
        dead.member_ids = [*dead.member_ids, event.member_id][-_REMEMBERED:]
        UNBURIED.put(play, 0, dead)


def _forget(play: Play, dead: Unburied, member_id: int) -> None:
    dead.member_ids = [each for each in dead.member_ids if each != member_id]
    if dead.walking == member_id:
        dead.walking = dead.zombie_pack_id = None
    UNBURIED.put(play, 0, dead)


def maybe_rise(play: Play, placed: SpawnPlaced) -> None:
    """At most once a game. The draw is blind, so that it asks for no die and no click."""
    dead = UNBURIED.get(play)
    if not dead or not dead.member_ids or dead.day == play.day or not season_with(play, "wounds"):
        return
    one_in = wound_numbers(play.rules).rises_one_in
    ready = [str(id) for id in dead.member_ids if play.get(Member, id).fate_day != play.day]
    if not ready or not one_in or play.ask.draw("rises", [str(each) for each in range(one_in)]) != "0":
        return
    member = play.get(Member, int(play.ask.draw("who-rises", ready)))
    pack = next(each for each in listing.on_table(play) if each.letter == placed.letter)
    dead.walking, dead.zombie_pack_id, dead.day = member.id, pack.id, play.day
    UNBURIED.put(play, 0, dead)
    play.record(events.Rose(member.gang_id, member.id, pack.letter), remind=True)


def walker_in(state: State, zombie_pack_id: int) -> Member | None:
    dead = UNBURIED.get(state)
    if dead and dead.walking and dead.zombie_pack_id == zombie_pack_id and season_with(state, "wounds"):
        return state.get(Member, dead.walking)
    return None


def follow_transfer(play: Play, source: ZombiePack | None, target: ZombiePack | None, count: int) -> None:
    """They go with the last of their pack. If no gang put that down, they may turn up another day."""
    if not source or count < source.count or not (member := walker_in(play, source.id)):
        return
    killed = play.recorded[-1] if play.recorded else None
    if target:
        dead = UNBURIED.get(play) or Unburied()
        dead.zombie_pack_id = target.id
        UNBURIED.put(play, 0, dead)
    elif isinstance(killed, ZombiesPutDown) and killed.letter == source.letter:
        _lay_to_rest(play, member, killed.gang_id, killed.member_id)


def _lay_to_rest(play: Play, member: Member, gang_id: int, by: int | None) -> None:
    _forget(play, UNBURIED.get(play) or Unburied(), member.id)
    play.record(events.LaidToRest(gang_id, by, member.id), remind=True)


def why_no_rest(state: State, zombie_pack_id: int, gang_id: int) -> str:
    pack = listing.zombie_pack(state, zombie_pack_id)
    taking_part.gang_able_to_act(state, gang_id)
    return "" if walker_in(state, pack.id) else f"Nobody knows anyone in pack {pack.letter}."


@rule("put_to_rest", why_not=why_no_rest)
def put_to_rest(play: Play, zombie_pack_id: int, gang_id: int) -> str:
    """Singles them out of their pack. It is a kill like any other."""
    pack, gang = listing.zombie_pack(play, zombie_pack_id), taking_part.acting_gang(play, gang_id)
    member = walker_in(play, pack.id)
    assert member
    by = play.ask.choose("who-puts-to-rest", f"Who puts {member.name} to rest?", _gangers(play, gang))
    _lay_to_rest(play, member, gang.id, by.id if by else None)
    kills.credit_kills(play, gang, by, 1, pack)
    return f"putting {member.name} to rest"


def _gangers(state: State, gang: Gang) -> list[tuple[Member | None, Option]]:
    return [*abilities.as_options(state, abilities.fit(state, gang)), (None, Option("gang", "Nobody by name"))]
