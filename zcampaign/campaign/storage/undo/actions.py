"""Actions: each is one labelled step of undo, with its lines in the journal."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Literal, NamedTuple

import msgspec
from sqlalchemy import insert, select, update
from sqlalchemy.orm import Session

from zcampaign.campaign.history import Action, Line, Standing
from zcampaign.campaign.storage.undo.recording import Change, Changes, Recorder, summarise
from zcampaign.errors import FileTrouble, Refusal

Direction = Literal["undo", "redo"]

# Built once: a noise key runs all of these.
_DROP_UNDONE = update(Action).where(Action.standing == "undone").values(standing="dropped", changes="")
_NEW_ACTION, _NEW_LINE = insert(Action), insert(Line)
_STEPS = select(Action.id, Action.label, Action.milestone).limit(1)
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


class Step(NamedTuple):
    id: int
    label: str
    milestone: bool


def record(session: Session, recorder: Recorder, label: str, notes: Sequence[Note], *, milestone: bool) -> Changes:
    """Make all that the session has changed into one action."""
    session.flush()
    changes = recorder.take()
    if changes:
        session.connection().execute(_DROP_UNDONE)
    # A missed attack changes no row, but Ctrl+Z must take back the attack and not what came before it.
    # Only when it would cost the steps that can be redone is it merely noted.
    is_step = changes or not next_step(session, "redo")
    write(session, label, notes, "done" if is_step else "noted", changes, milestone=milestone)
    return summarise(changes)


def write(
    session: Session,
    label: str,
    notes: Sequence[Note],
    standing: Standing,
    changes: Sequence[Change] = (),
    *,
    milestone: bool = False,
) -> None:
    action = {
        "label": label,
        "standing": standing,
        "milestone": milestone,
        "at": datetime.now(UTC).isoformat(timespec="seconds"),
        "changes": msgspec.json.encode(changes).decode(),
    }
    id = session.connection().execute(_NEW_ACTION, action).lastrowid
    session.connection().execute(_NEW_LINE, [{"action_id": id, **note._asdict()} for note in notes])


def next_step(session: Session, direction: Direction) -> Step | None:
    row = session.connection().execute(_NEXT[direction]).first()
    return Step(*row) if row else None


def take_step(session: Session, recorder: Recorder, direction: Direction) -> tuple[str, Changes]:
    step = next_step(session, direction)
    if step is None:
        raise Refusal(f"There is nothing to {direction}.")
    action = session.get_one(Action, step.id)
    try:
        changes = msgspec.json.decode(action.changes, type=list[Change])
    except msgspec.DecodeError:
        raise FileTrouble(f"The campaign’s undo history is damaged at “{step.label}”.") from None
    (recorder.play_back if direction == "undo" else recorder.play_forward)(changes)
    action.standing = "undone" if direction == "undo" else "done"
    return step.label, summarise(changes)
