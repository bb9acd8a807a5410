"""The end of a game. The app's count is banked at once; the counters in a player's hand can then overrule it."""

from collections import Counter

from zcampaign import limits
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Gang, Loot
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import abilities, gains, kit, vehicles
from zcampaign.play.table import loot, taking_part
from zcampaign.play.upkeep import loadout
from zcampaign.play.wrap_up import casualties, events, haul
from zcampaign.rulebook.rolling import Found

BANKED = "Loot banked"


@rule("end_game")
def end_game(play: Play) -> str:
    game = play.table()
    play.read_parts([track.gang for track in game.tracks if track.gang], "members", "stores")
    play.read_parts([track.gang for track in game.tracks if track.gang and track.gang.loadout_day != play.day], "kit")
    with play.adding_later():  # no gang reads another's rows
        for track in game.tracks:
            if track.gang:
                leave_table(play, track.gang)
    if lying := list(game.loot):
        play.record(events.LootLost(None, loot.counted(lying)))
        loot.lose(play, lying)
    play.record(events.GameEnded(None, game.turn))
    game.over = True
    return "end of the game"


@rule("leave_early")
def leave_early(play: Play, gang_id: int) -> str:
    taking_part.track_at_table(play, gang := play.gang(gang_id))
    play.record(events.LeftEarly(gang.id))
    leave_table(play, gang)
    return f"{gang.name} leaving"


def leave_table(play: Play, gang: Gang) -> None:
    """Banks what a gang carries. It does nothing for a gang that is not at the table."""
    track = loot.track_of(play, gang)
    if track is None:
        return
    if not track.acted:
        loadout.note_unpaid(play, gang)
    finds = loot.carried(play, gang)
    play.record(events.LeftTable(gang.id, loot.counted(finds)))
    for row in to_settle.owed_for(play, finds):
        row.loot_id = None  # once chosen, it goes straight into the stores
        play.session.flush()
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
        ledger.enter(play, gang, id, stock[id], BANKED)
    haul.count_in(play, gang, pieces + stock)
    for member in abilities.living(gang):
        casualties.owe_outcome(play, member)
    track.left, gang.played_day = True, play.day


@rule("set_haul")
def set_haul(play: Play, gang_id: int, item: str, actual: int) -> str:
    gang = _gang_that_played(play, gang_id)
    kind = play.rules.item(item)
    line = haul.line_of(play, gang, item)
    more = limits.check_number(actual, "A haul", limits.STOCK if kind.is_stock else limits.PIECES) - line.actual
    if kind.is_stock:
        ledger.enter(play, gang, item, more, "Counters in hand")
    elif not kind.is_kit and kind.kind != "vehicle":
        raise Refusal("Survivors are recruited, not banked.")
    elif more >= 0:
        gains.receive(play, gang, None, [Found(item, more)], BANKED, play.day + 1)
    else:
        _give_up(play, gang, item, -more)
    play.record(events.HaulCorrected(gang.id, item, line.actual, actual))
    line.actual = actual
    return f"haul of {kind.name}, {gang.name}"


@rule("set_used")
def set_used(play: Play, gang_id: int, item: str, used: int) -> str:
    """Stock that was used up in a game without the app being told."""
    gang = _gang_that_played(play, gang_id)
    name = play.rules.item(item).name
    line = haul.line_of(play, gang, item)
    ledger.enter(
        play, gang, item, line.used - limits.check_number(used, "The amount used", limits.STOCK), "Used in the game"
    )
    play.record(events.UseCorrected(gang.id, item, line.used, used))
    line.used = used
    return f"{name} used, {gang.name}"


def _gang_that_played(play: Play, gang_id: int) -> Gang:
    gang = play.gang(gang_id)
    if gang.played_day != play.day:
        raise Refusal(f"{gang.name} have not finished a game today.")
    return gang


def _bank_piece(play: Play, gang: Gang, find: Loot) -> None:
    if play.rules.items[find.item].is_kit:
        piece = kit.new_kit(play, gang, find.member, Found(find.item, 1, tuple(find.fitted)))
        piece.loaded_day = play.day if find.loaded else 0  # a gang that comes back does not pay for it twice
    else:
        vehicles.new_vehicle(play, gang, find.item, play.day + 1)


def _give_up(play: Play, gang: Gang, item: str, count: int) -> None:
    pieces = [piece for piece in reversed(gang.kit) if (piece.item, piece.gained_day) == (item, play.day)][:count]
    motors = [motor for motor in reversed(gang.vehicles) if (motor.item, motor.gained_day) == (item, play.day)][:count]
    if len(pieces) + len(motors) < count:
        raise Refusal(f"{gang.name} no longer have the {play.rules.name(item)} that they found today.")
    for piece in pieces:
        kit.discard(play, piece)
    for motor in motors:
        vehicles.discard(play, motor)
