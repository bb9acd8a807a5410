"""The tables that stand outside undo."""

from typing import Literal

from sqlalchemy import ForeignKey, Index, String
from sqlalchemy.orm import Mapped, mapped_column

from zcampaign.campaign.models import Base, Record

# Dropped: undone, and then passed by a new action. Noted: it changed nothing, and is no step of undo.
Standing = Literal["done", "undone", "dropped", "cancelled", "noted"]
STRUCK = ("undone", "dropped", "cancelled")
LAPTOP = 0  # the seat at the laptop; any other seat is the id of a gang


class Action(Record):
    __tablename__ = "action"
    __table_args__ = (Index("ix_action_standing", "standing", "id"), {"sqlite_autoincrement": True})
    label: Mapped[str]
    standing: Mapped[Standing] = mapped_column(String)
    milestone: Mapped[bool]  # undoing it asks first
    at: Mapped[str]
    changes: Mapped[str] = mapped_column(deferred=True)
    seat: Mapped[int] = mapped_column(default=LAPTOP)


class Line(Record):
    """A line of the journal. Its gang is no foreign key, since the line outlives an undone gang."""

    __tablename__ = "line"
    action_id: Mapped[int] = mapped_column(ForeignKey("action.id"))
    day: Mapped[int] = mapped_column(index=True)
    turn: Mapped[int | None]
    gang_id: Mapped[int | None]
    text: Mapped[str]
    dice: Mapped[str]
    kind: Mapped[str | None]  # the tag of the event that it tells of


class SavedEvent(Record):
    """Something that an action did, as data. It counts only while its action stands. See zcampaign.engine.events."""

    __tablename__ = "event"
    __table_args__ = (Index("ix_event_kind", "kind", "day"), {"sqlite_autoincrement": True})
    action_id: Mapped[int] = mapped_column(ForeignKey("action.id"))
    day: Mapped[int]
    turn: Mapped[int | None]
    kind: Mapped[str]
    facts: Mapped[str]


class OpenQuestion(Record):
    """A rule that waits for an answer, with the answers that it has had."""

    __tablename__ = "open_question"
    call: Mapped[str]
    answers: Mapped[str]
    question: Mapped[str]
    aside: Mapped[bool] = mapped_column(default=False)  # left for later, and not shown until it is taken up again
    seat: Mapped[int] = mapped_column(default=LAPTOP)


class Attachment(Base):
    """A photo, or one version of the rules. It is written once, and referred to by its hash."""

    __tablename__ = "keepsake"
    hash: Mapped[str] = mapped_column(primary_key=True)
    data: Mapped[bytes]


OUTSIDE_UNDO = frozenset(table.__tablename__ for table in (Action, Line, SavedEvent, OpenQuestion, Attachment))
