"""The end of a game, or of one gang's part in it. What the app says a gang carries is banked at once."""

from collections import Counter

from zcampaign import limits
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Loot
from zcampaign.campaign.state import State
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import abilities, kit, vehicles
from zcampaign.play.table import loot, taking_part
from zcampaign.play.table.game import why_not_under_way
from zcampaign.play.table.objectives import ticks
from zcampaign.play.table.sides import track_of
from zcampaign.play.upkeep import loadout
from zcampaign.play.wrap_up import casualties, events, haul
from zcampaign.rulebook.rolling import Found


@rule("end_game", why_not=why_not_under_way)
def end_game(play: Play) -> str:
    game = play.table()
    play.read_parts([track.gang for track in game.tracks if track.gang], "members", "stores")
    play.read_parts([track.gang for track in game.tracks if track.gang and track.gang.loadout_day != play.day], "kit")
    with play.adding_later():  # safe, since banking one gang's loot reads no row that another's has added
        for track in game.tracks:
            if track.gang:
                leave_table(play, track.gang)
    if lying := list(game.loot):
        play.record(events.LootLost(None, loot.counted(lying)))
        loot.lose(play, lying)
    play.record(events.GameEnded(None, game.turn))
    game.over = True
    return "end of the game"


def why_no_leaving(state: State, gang_id: int) -> str:
    taking_part.track_at_table(state, state.gang(gang_id))
    return ""


@rule("leave_early", why_not=why_no_leaving)
def leave_early(play: Play, gang_id: int) -> str:
    gang = play.gang(gang_id)
    play.record(events.LeftEarly(gang.id))
    leave_table(play, gang)
    return f"{gang.name} leaving"


def leave_table(play: Play, gang: Gang) -> None:
    """Banks what a gang carries. It does nothing for a gang that is not at the table."""
    track = track_of(play, gang)
    if track is None:
        return
    if not track.acted:
        loadout.note_unpaid(play, gang)
    finds = loot.carried(play, gang)
    play.record(events.LeftTable(gang.id, loot.counted(finds), *party_of(play, gang)))
    for row in to_settle.owed_for(play, finds):
        row.loot_id = None  # once chosen, it goes straight into the stores
    stock: Counter[str] = Counter()
    pieces: Counter[str] = Counter()
    for find in finds:
        item = play.rules.items.get(find.item)
        if item and item.is_stock:
            stock[find.item] += find.count
        elif item:
            pieces[find.item] += 1
            _bank_piece(play, gang, find)
        play.table().loot.remove(find)
    for id, count in stock.items():
        # A full store must not keep a game from ending.
        stock[id] = min(count, limits.STOCK - ledger.stock(gang, id))
        ledger.enter(play, gang, id, stock[id], haul.BANKED)
    haul.count_in(play, gang, pieces + stock)
    for member in abilities.living(gang):
        casualties.owe_outcome(play, member)
    track.left, gang.played_day = True, play.day


def party_of(state: State, gang: Gang) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The ids of those who took part in today's game, and of the rest of the living."""
    played = tuple(member.id for member in ticks.took_part(state, gang))
    return played, tuple(member.id for member in abilities.living(gang) if member.id not in played)


def _bank_piece(play: Play, gang: Gang, find: Loot) -> None:
    if play.rules.items[find.item].is_kit:
        piece = kit.new_kit(play, gang, find.member, Found(find.item, 1, tuple(find.fitted)))
        piece.loaded_day = play.day if find.loaded else 0  # a gang that comes back does not pay for it twice
    else:
        vehicles.new_vehicle(play, gang, find.item, play.day + 1, origin="found", by=find.member)
