"""Actions: each is one labelled step of undo, with its lines in the journal."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Literal, NamedTuple

import msgspec
from sqlalchemy import insert, select, update
from sqlalchemy.orm import Session

from zcampaign.campaign.changes import Changes
from zcampaign.campaign.history import LAPTOP, Action, Line, SavedEvent, Standing
from zcampaign.campaign.storage.undo.recording import Recorder, RowChange, summarise
from zcampaign.errors import FileTrouble, Refusal

Direction = Literal["undo", "redo"]

# Built once: a noise key runs all of these.
_DROP_UNDONE = update(Action).where(Action.standing == "undone").values(standing="dropped", changes="")
_NEW_ACTION, _NEW_LINE, _NEW_EVENT = insert(Action), insert(Line), insert(SavedEvent)
_STEPS = select(Action.id, Action.label, Action.milestone, Action.seat).limit(1)
_NEXT = {
    "undo": _STEPS.where(Action.standing == "done").order_by(Action.id.desc()),
    "redo": _STEPS.where(Action.standing == "undone").order_by(Action.id),
}


class Note(NamedTuple):
    """A journal line that is yet to be written."""

    day: int
    turn: int | None
    gang_id: int | None
    text: str
    dice: str = ""
    kind: str | None = None


class NewEvent(NamedTuple):
    """An event that is yet to be written."""

    day: int
    turn: int | None
    kind: str
    facts: str


class Step(NamedTuple):
    id: int
    label: str
    milestone: bool
    seat: int = LAPTOP


def record(
    session: Session,
    recorder: Recorder,
    label: str,
    notes: Sequence[Note],
    events: Sequence[NewEvent],
    *,
    milestone: bool,
    seat: int,
) -> Changes:
    """Makes all that the session has changed into one action."""
    session.flush()
    changes = recorder.take()
    if changes:
        session.connection().execute(_DROP_UNDONE)
    # A missed attack changes no row, but Ctrl+Z must take back the attack and not what came before it.
    # If there are steps to redo it is only noted, since a new step would drop them.
    is_step = changes or not next_step(session, "redo")
    id = write(session, label, notes, "done" if is_step else "noted", changes, milestone=milestone, seat=seat)
    if events:
        session.connection().execute(_NEW_EVENT, [{"action_id": id, **event._asdict()} for event in events])
    return summarise(changes)


def write(
    session: Session,
    label: str,
    notes: Sequence[Note],
    standing: Standing,
    changes: Sequence[RowChange] = (),
    *,
    milestone: bool = False,
    seat: int = LAPTOP,
) -> int:
    """Returns the action's id."""
    action = {
        "label": label,
        "standing": standing,
        "milestone": milestone,
        "seat": seat,
        "at": datetime.now(UTC).isoformat(timespec="seconds"),
        "changes": msgspec.json.encode(changes).decode(),
    }
    id = session.connection().execute(_NEW_ACTION, action).lastrowid
    session.connection().execute(_NEW_LINE, [{"action_id": id, **note._asdict()} for note in notes])
    return id


def next_step(session: Session, direction: Direction) -> Step | None:
    row = session.connection().execute(_NEXT[direction]).first()
    return Step(*row) if row else None


def take_step(session: Session, recorder: Recorder, direction: Direction) -> tuple[str, Changes]:
    step = next_step(session, direction)
    if step is None:
        raise Refusal(f"There is nothing to {direction}.")
    action = session.get_one(Action, step.id)
    try:
        changes = msgspec.json.decode(action.changes, type=list[RowChange])
    except msgspec.DecodeError:
        raise FileTrouble(f"The campaign’s undo history is damaged at “{step.label}”.") from None
    (recorder.play_back if direction == "undo" else recorder.play_forward)(changes)
    action.standing = "undone" if direction == "undo" else "done"
    return step.label, summarise(changes)
