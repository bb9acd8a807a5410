"""Events: what has happened, as data. The journal's lines, the chronicle and the day's report are worded from them."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

import msgspec
from sqlalchemy import bindparam, func, select

from zcampaign.campaign.history import STRUCK, Action, SavedEvent
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State, read_once
from zcampaign.campaign.storage.undo.actions import NewEvent
from zcampaign.errors import FileTrouble

_HAPPENED = (
    select(SavedEvent.day, SavedEvent.turn, SavedEvent.kind, SavedEvent.facts)
    .join(Action)
    .where(SavedEvent.kind.in_(bindparam("kinds")), SavedEvent.day.between(bindparam("first"), bindparam("last")))
    .where(Action.standing.not_in(STRUCK))
    .order_by(SavedEvent.action_id, SavedEvent.id)
)
_HAPPENED_TO = _HAPPENED.where(func.json_extract(SavedEvent.facts, "$.gang_id") == bindparam("gang"))
_LAST_ID = select(func.max(SavedEvent.id))
_AFTER = (
    select(SavedEvent.id, SavedEvent.kind, SavedEvent.facts)
    .join(Action)
    .where(SavedEvent.id > bindparam("after"), Action.standing.not_in(STRUCK))
    .order_by(SavedEvent.id)
)


class Event(msgspec.Struct, frozen=True):
    """Each kind is a subclass with a permanent tag: `class Secured(Event, frozen=True, tag="secured")`.

    Its fields are ids and figures, never a sentence or a secret.
    """

    gang_id: int | None

    def line(self, state: State) -> str:
        """Its line in the journal, or nothing for none. It is worded once, when the event is recorded."""
        return ""


class GangEvent(Event, frozen=True):
    gang_id: int

    def gang_name(self, state: State) -> str:
        return state.gang(self.gang_id).name


class MemberEvent(GangEvent, frozen=True):
    member_id: int

    def member_name(self, state: State) -> str:
        return state.get(Member, self.member_id).name


E = TypeVar("E", bound=Event, covariant=True)


class Dated(NamedTuple, Generic[E]):
    day: int
    turn: int | None
    event: E


def tag_of(kind: type[Event]) -> str:
    tag = kind.__struct_config__.tag
    assert isinstance(tag, str), f"{kind.__name__} has no tag"
    return tag


def happened(
    state: State, *kinds: type[E], first_day: int = 1, last_day: int | None = None, gang_id: int | None = None
) -> list[Dated[E]]:
    """The events of these kinds that have not been undone, oldest first."""
    return list(_happened(state, kinds, first_day, last_day or state.day, gang_id))


@read_once
def _happened(
    state: State, kinds: tuple[type[E], ...], first_day: int, last_day: int, gang_id: int | None
) -> list[Dated[E]]:
    by_tag = {tag_of(kind): kind for kind in kinds}
    wanted = {"kinds": list(by_tag), "first": first_day, "last": last_day, "gang": gang_id}
    rows = state.session.connection().execute(_HAPPENED_TO if gang_id else _HAPPENED, wanted)
    return [Dated(day, turn, _decoded(facts, by_tag[tag])) for day, turn, tag, facts in rows]


def among(unwritten: Iterable[NewEvent], *kinds: type[E]) -> list[Dated[E]]:
    """The events of these kinds in the action under way, which `happened` does not see yet."""
    by_tag = {tag_of(kind): kind for kind in kinds}
    return [Dated(day, turn, _decoded(facts, by_tag[tag])) for day, turn, tag, facts in unwritten if tag in by_tag]


def last_event_id(state: State) -> int:
    """Undone or not. Every event that is recorded later has a higher id."""
    return state.session.scalar(_LAST_ID) or 0


def happened_after(state: State, event_id: int, *kinds: type[E]) -> dict[int, E]:
    """The later events of these kinds that have not been undone, by id, oldest first."""
    by_tag = {tag_of(kind): kind for kind in kinds}
    rows = state.session.execute(_AFTER, {"after": event_id})
    return {id: _decoded(facts, by_tag[tag]) for id, tag, facts in rows if tag in by_tag}


def _decoded(facts: str, kind: type[E]) -> E:
    try:
        return msgspec.json.decode(facts, type=kind)
    except msgspec.DecodeError as error:
        raise FileTrouble(f"The campaign is damaged: one of its events cannot be read ({error}).") from None
