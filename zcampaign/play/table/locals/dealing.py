"""Trading with the locals, and recruiting from them."""

from msgspec.structs import replace

from zcampaign.campaign import ledger
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.play.gangs import abilities, gains
from zcampaign.play.gangs.survivors import roll_survivor
from zcampaign.play.table import loot, taking_part
from zcampaign.play.table.locals import events
from zcampaign.play.table.locals.side import Side, side_on_table
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.rolling import roll_gains


def trades_left(side: Side, gang_id: int, index: int) -> int:
    return side.written.trades[index].times - side.attitude(gang_id).trades.count(index)


def why_no_trade(state: State, gang_id: int, index: int) -> str:
    side, gang = side_on_table(state), taking_part.gang_able_to_act(state, gang_id)
    if not 0 <= index < len(side.written.trades) or side.presence == "leaving":
        return f"{side.name} do not offer that trade."
    if side.attitude(gang_id).mood == "angry":
        return f"{side.name} are too angry with {gang.name} to trade."
    if not trades_left(side, gang_id, index):
        return f"{side.name} have no more of that for {gang.name}."
    if side.stolen(gang_id):
        return f"{side.name} want their loot back first."
    loot.gangers_up(state, gang)
    for gain in side.written.trades[index].give:
        ledger.check_enough(state, gang, gain.id, int(gain.count), loot.to_hand(state, gang, gain.id))
    return ""


@rule("trade_with_locals", why_not=why_no_trade)
def trade_with_locals(play: Play, gang_id: int, index: int) -> str:
    """What is bought goes straight into the stores, so it cannot be dropped and needs no counters."""
    side, gang = side_on_table(play), taking_part.acting_gang(play, gang_id)
    trade, cause = side.written.trades[index], f"Traded with {side.name}"
    got = roll_gains(play.rules, play.ask_of(gang), trade.get, side.name)
    given = {gain.id: int(gain.count) for gain in trade.give}
    for id, count in given.items():
        loot.spend(play, gang, id, count, cause)
    gains.receive(play, gang, None, got, cause, play.day + 1)
    side.attitude(gang_id).trades.append(index)
    side.save()
    play.record(events.LocalsTraded(gang.id, side.name, given, tuple(got)))
    return f"trade with {side.name}"


def willing(side: Side) -> list[int]:
    """Those who would still join a gang, in the order in which they ask: the last in the list first."""
    unasked = [index for index in reversed(side.standing) if index not in side.progress.asked]
    return unasked[: side.written.recruits - len(side.progress.asked)]


def why_no_recruit(state: State, gang_id: int) -> str:
    side, gang = side_on_table(state), taking_part.gang_able_to_act(state, gang_id)
    if not willing(side) or side.presence == "leaving":
        return f"{'No more' if side.progress.asked else 'None'} of {side.name} will join a gang."
    if side.attitude(gang_id).mood != "friendly":
        return f"{side.name} join only a gang that they are friendly to."
    loot.gangers_up(state, gang)
    abilities.check_room(gang)
    return ""


@rule("recruit_local", why_not=why_no_recruit)
def recruit_local(play: Play, gang_id: int) -> str:
    """They are rolled like any survivor, but keep a name and a weapon. Someone who is declined does not ask again."""
    side, gang = side_on_table(play), taking_part.acting_gang(play, gang_id)
    index, ask = willing(side)[0], play.ask_of(gang)
    person = side.person(index)
    survivor = roll_survivor(play, ask, gang, person.name if person else "Recruit")
    if person:
        has_weapon = not person.weapon or any(thing.id == person.weapon for thing in survivor.things)
        own = [] if has_weapon else roll_gains(play.rules, ask, [Gain(person.weapon)], person.name)
        survivor = replace(survivor, name=person.name, things=[*own, *survivor.things])
    side.progress.asked.append(index)
    if member := gains.ask_to_join(play, gang, survivor, play.day):
        side.progress.recruited.append(index)
        play.record(events.LocalRecruited(member.gang_id, member.id, side.name))
    side.save()
    return f"{'taking in' if member else 'declining'} {survivor.name}"
