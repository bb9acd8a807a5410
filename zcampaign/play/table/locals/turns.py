"""What the locals take in as one turn ends and the next begins."""

from sqlalchemy import bindparam, func, select

from zcampaign.campaign.models import Noise, Track
from zcampaign.engine.calls import Play
from zcampaign.play.table.locals import events, moods
from zcampaign.play.table.locals.side import Side, side_of

_SOUND_MADE = (
    select(Track.gang_id, func.sum(Noise.points))
    .join(Track)
    .where(Noise.game_id == bindparam("game"), Noise.turn == bindparam("turn"), Noise.kind == "noise")
    .group_by(Track.gang_id)
)


def begin_turn(play: Play) -> None:
    """The game's turn is already the new one."""
    side = side_of(play)
    if not side or not side.written.people or not side.on_table:
        return
    turn = side.game.turn
    if not side.runner and turn == side.written.number("arrive-on-turn"):
        play.record(events.LocalsArrived(None, side.name), remind=True)
    if side.presence == "leaving":
        if not side.progress.last_turn:
            play.record(events.LocalsLeft(None, side.name, len(side.standing), "time"), remind=True)
        return
    for find in side.stolen():  # a warning has been ignored, or their loot has changed hands
        moods.offend(play, side, find.member.gang, "theft", find.member)
    if side.written.has("shoot-loudest"):
        side.progress.loudest = _loudest(play, side, turn - 1)
        side.save()


def _loudest(play: Play, side: Side, turn: int) -> list[int]:
    """Among the gangs that they are not friendly to."""
    rows = play.session.execute(_SOUND_MADE, {"game": side.game.id, "turn": turn})
    made = {id: points for id, points in rows if id and points and side.attitude(id).mood != "friendly"}
    return [id for id, points in made.items() if points == max(made.values())]
