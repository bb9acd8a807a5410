"""Things to settle: steps that can wait. Each is saved with its arguments, and run later as an action of its own."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

from sqlalchemy import Select, bindparam, select

from zcampaign.campaign.models import Gang, Loot, Member, ToSettle
from zcampaign.campaign.state import State, read_once
from zcampaign.engine.calls import Call, Play, rule

# Ammo is a choice that stays with the gang's stores when its finder changes gangs.
Kind = Literal["founder", "survivor", "choice", "ammo", "breakdown", "hunger", "casualty"]


def owe(
    play: Play, kind: Kind, title: str, call: Call, gang: Gang, member: Member | None = None, loot: Loot | None = None
) -> ToSettle:
    """The call's `gang_id`, `member_id` and `loot_id` are brought up to date from the row when it is settled.

    The row is written with the rest of the action, so use `play.id_of` for its id.
    """
    row = ToSettle(kind=kind, title=title, call=call.written(), gang_id=gang.id, member=member, loot=loot)
    play.session.add(row)
    return row


def owed(
    state: State, gang: Gang | None = None, kind: Kind | None = None, member: Member | None = None
) -> list[ToSettle]:
    wanted = {"gang_id": gang and gang.id, "kind": kind, "member_id": member and member.id}
    wanted = {column: value for column, value in wanted.items() if value}
    if state.read_only:  # a screen asks about each gang and member in turn, and few things are ever owed
        return [row for row in _all_owed(state) if all(getattr(row, name) == wanted[name] for name in wanted)]
    return list(state.session.scalars(_matching(*wanted), wanted))


@read_once
def _all_owed(state: State) -> Sequence[ToSettle]:
    return state.session.scalars(_matching()).all()


@cache
def _matching(*columns: str) -> Select[ToSettle]:
    return select(ToSettle).filter_by(**{column: bindparam(column) for column in columns}).order_by(ToSettle.id)


def owed_for(state: State, finds: list[Loot]) -> list[ToSettle]:
    """The choices that are still open among these finds."""
    choices = [find.id for find in finds if find.item not in state.rules.items]
    return list(state.session.scalars(select(ToSettle).where(ToSettle.loot_id.in_(choices)))) if choices else []


def forget(play: Play, rows: list[ToSettle]) -> None:
    for row in rows:
        play.session.delete(row)
    if rows:
        play.session.flush()


def ask_next(play: Play, row: ToSettle) -> None:
    if not play.then and not (call := Call(settle, play.id_of(row))).why_not(play):
        play.then = call


def _call_of(row: ToSettle) -> Call:
    return Call.read(row.call, gang_id=row.gang_id, member_id=row.member_id, loot_id=row.loot_id)


def why_no_settling(state: State, id: int) -> str:
    """A founder's gang can fill up meanwhile. The other kinds are forgotten once they cannot be done."""
    row = state.get(ToSettle, id)
    return _call_of(row).why_not(state) if row.kind == "founder" else ""


@rule("settle", why_not=why_no_settling, can_wait=True)
def settle(play: Play, id: int) -> str:
    row = play.get(ToSettle, id)
    call = _call_of(row)
    play.session.delete(row)
    return call(play)


@rule("waive")
def waive(play: Play, id: int) -> str:
    """Strikes off something that was settled on paper, or that nobody wants."""
    row = play.get(ToSettle, id)
    forget(play, [row])
    if row.loot_id:
        play.table().loot.remove(play.get(Loot, row.loot_id))
    play.note(f"Skipped for good: {row.title}", play.gang(row.gang_id))
    return "striking off something to settle"
