"""Finds on the table: carried, spent, dropped and picked up."""

from collections import Counter

from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Loot, Member
from zcampaign.campaign.state import State, is_loaded
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Play
from zcampaign.errors import Refusal
from zcampaign.play.gangs import abilities
from zcampaign.play.table import events
from zcampaign.rulebook.rolling import Found


def gangers_up(state: State, gang: Gang) -> list[Member]:
    """Those who are standing. It refuses if there are none."""
    state.read_parts([gang], "members")
    if not (members := abilities.standing(state, gang)):
        raise Refusal(f"{gang.name} have nobody standing.")
    return members


def carried(state: State, gang: Gang) -> list[Loot]:
    loot = state.game_under_way.loot if state.game_under_way else []
    return [find for find in loot if not find.dropped and find.member.gang_id == gang.id]


def carried_by(state: State, member: Member) -> list[Loot]:
    return [find for find in carried(state, member.gang) if find.member is member]


def piles(state: State) -> dict[int, list[Loot]]:
    """The loot that is lying on the table, by the id of whoever dropped it."""
    lying: dict[int, list[Loot]] = {}
    for find in state.game_under_way.loot if state.game_under_way else []:
        if find.dropped:
            lying.setdefault(find.member_id, []).append(find)
    return lying


def counted(finds: list[Loot]) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for find in finds:
        counts[find.item] += find.count
    return dict(counts)


def describe(state: State, finds: list[Loot], joint: str = ", ") -> str:
    return state.rules.amounts(counted(finds), joint)


def describe_pile(state: State, pile: list[Loot]) -> str:
    return f"{describe(state, pile)}, dropped by {pile[0].member.name}"


def put_in_hand(play: Play, member: Member, found: Found, *, dropped: bool = False, out_of: int | None = None) -> Loot:
    """The find is written with the rest of the action, so use `play.id_of` for its id."""
    game = play.table()
    find = Loot(item=found.id, count=found.count, fitted=list(found.fitted), dropped=dropped, loaded=False)
    find.game_id, find.member_id, find.member, find.building = game.id, member.id, member, out_of
    if is_loaded(game, "loot"):  # appending would otherwise load everyone's finds
        game.loot.append(find)
    play.session.add(find)
    return find


def to_hand(state: State, gang: Gang, item: str) -> int:
    """How much a gang can spend now: its stores, and what it has found in this game."""
    return ledger.stock(gang, item) + sum(find.count for find in carried(state, gang) if find.item == item)


def spend(play: Play, gang: Gang, item: str, amount: int, cause: str) -> None:
    """From the stores first, and then from what is carried."""
    ledger.check_enough(play, gang, item, amount, to_hand(play, gang, item))
    from_stores = min(amount, ledger.stock(gang, item))
    ledger.enter(play, gang, item, -from_stores, cause)
    amount -= from_stores
    for find in carried(play, gang):
        if find.item == item and amount:
            taken = min(amount, find.count)
            amount -= taken
            find.count -= taken
            if not find.count:
                play.table().loot.remove(find)


def drop(play: Play, member: Member) -> None:
    if finds := carried_by(play, member):
        for find in finds:
            find.dropped = True
        play.record(events.LootDropped(member.gang_id, member.id, counted(finds)))


def lose(play: Play, finds: list[Loot]) -> None:
    to_settle.forget(play, to_settle.owed_for(play, finds))
    for find in finds:
        play.table().loot.remove(find)
