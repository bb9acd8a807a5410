"""Locals who go down or leave."""

from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.play.table import taking_part
from zcampaign.play.table.locals import events, moods
from zcampaign.play.table.locals.side import Side, side_on_table


def why_no_putting_down(state: State, index: int, gang_id: int | None, member_id: int | None) -> str:
    """A ganger who is down can be credited, since it is often entered after the fight."""
    side = side_on_table(state)
    if index not in side.standing:
        return f"That one of {side.name} is not standing."
    if gang_id:
        taking_part.gang_able_to_act(state, gang_id)
    if member_id and ((member := state.get(Member, member_id)).gang_id != gang_id or member.fate):
        return f"{member.name} is not in that gang."
    return ""


@rule("put_local_down", why_not=why_no_putting_down)
def put_local_down(play: Play, index: int, gang_id: int | None = None, member_id: int | None = None) -> str:
    """With no gang, zombies did it or nobody knows who, and nobody is blamed."""
    side = side_on_table(play)
    person = side.person(index)
    side.progress.down.append(index)
    play.record(events.LocalPutDown(gang_id, side.name, member_id, person.name if person else "", len(side.standing)))
    if gang_id:
        gang = taking_part.acting_gang(play, gang_id)
        side.attitude(gang_id).killed += 1
        if side.standing:
            moods.change(play, side, gang, "angry", "killing", play.get(Member, member_id) if member_id else None)
    break_if_halved(play, side)
    side.save()
    return f"{person.name if person else f'one of {side.name}'} going down"


def break_if_halved(play: Play, side: Side) -> None:
    """They stay in the list for the move that ends this turn, which takes them off the table."""
    halved = side.written.has("leave-at-half") and len(side.progress.down) * 2 >= side.written.people
    if halved and side.presence == "here" and not side.runner:
        side.progress.last_turn = side.game.turn + 1
        play.record(events.LocalsLeft(None, side.name, len(side.standing), "losses"), remind=True)


def why_no_leaving(state: State) -> str:
    side = side_on_table(state)
    return f"{side.name} are already leaving." if side.presence == "leaving" else ""


@rule("send_locals_off", why_not=why_no_leaving)
def send_locals_off(play: Play) -> str:
    side = side_on_table(play)
    side.progress.last_turn = side.game.turn
    side.save()
    play.record(events.LocalsLeft(None, side.name, len(side.standing), "by-hand"))
    return f"{side.name} leaving"
