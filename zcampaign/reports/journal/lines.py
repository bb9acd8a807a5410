"""The journal and the ledger, read a page at a time from the newest."""

from functools import cache

from sqlalchemy import bindparam, func, select

from zcampaign.art.badges import Badge
from zcampaign.campaign.history import STRUCK, Action, Line
from zcampaign.campaign.models import Entry, Gang
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer, offer
from zcampaign.play.gangs import stores
from zcampaign.reports.journal.line_icons import line_badge
from zcampaign.reports.views import View

_LINES = select(
    Line.id, Line.day, Line.turn, Line.gang_id, Line.text, Line.dice, Action.standing.in_(STRUCK), Line.kind
)
_LINES = _LINES.join(Action).order_by(Line.id.desc())
_LATEST = _LINES.where(Line.day == bindparam("day")).limit(bindparam("most"))


class LineView(View, frozen=True):
    id: int
    day: int
    turn: int | None
    gang_id: int | None
    text: str
    dice: str
    struck: bool
    kind: str | None

    @property
    def badge(self) -> Badge:
        return line_badge(self.kind, self.dice)


class EntryView(View, frozen=True):
    id: int
    day: int
    gang_id: int
    gang: str
    item: str
    title: str
    amount: int
    balance: int  # after this entry
    cause: str
    reversed: bool
    badge: Badge


class JournalFilter(View, frozen=True):
    """Which lines or entries are wanted. A field that is left empty matches everything."""

    text: str = ""
    gang_id: int | None = None
    day: int | None = None
    items: tuple[str, ...] = ()  # for the ledger


_UNFILTERED = JournalFilter()


def latest_lines(state: State, most: int) -> tuple[LineView, ...]:
    """The newest of today's lines."""
    return tuple(
        LineView(*row) for row in state.session.connection().execute(_LATEST, {"day": state.day, "most": most})
    )


def lines(
    state: State, wanted: JournalFilter = _UNFILTERED, before: int | None = None, most: int | None = None
) -> list[LineView]:
    query = _LINES.limit(most)
    for word in wanted.text.casefold().split():
        query = query.where(func.instr(func.casefold(Line.text + " " + Line.dice), word) > 0)
    if wanted.gang_id:
        query = query.where(Line.gang_id == wanted.gang_id)
    if wanted.day:
        query = query.where(Line.day == wanted.day)
    if before:
        query = query.where(Line.id < before)
    return [LineView(*row) for row in state.session.connection().execute(query)]


def entries(
    state: State, wanted: JournalFilter = _UNFILTERED, before: int | None = None, most: int | None = None
) -> list[EntryView]:
    balance = func.sum(Entry.amount).over(partition_by=(Entry.gang_id, Entry.item), order_by=Entry.id)
    ledger = select(Entry.__table__, balance.label("balance"))
    if wanted.gang_id:
        ledger = ledger.where(Entry.gang_id == wanted.gang_id)
    if wanted.items:
        ledger = ledger.where(Entry.item.in_(wanted.items))
    entry = ledger.subquery()
    query = select(entry, Gang.name).join(Gang, Gang.id == entry.c.gang_id).order_by(entry.c.id.desc()).limit(most)
    for word in wanted.text.casefold().split():
        query = query.where(func.instr(func.casefold(entry.c.cause + " " + Gang.name), word) > 0)
    if wanted.day:
        query = query.where(entry.c.day == wanted.day)
    if before:
        query = query.where(entry.c.id < before)
    title, badge = state.rules.title, cache(state.rules.badge)
    return [
        EntryView(
            r.id,
            r.day,
            r.gang_id,
            r.name,
            r.item,
            title(r.item),
            r.amount,
            r.balance,
            r.cause,
            r.reversed,
            badge(r.item),
        )
        for r in state.session.connection().execute(query)
    ]


def reversal_offer(state: State, entry_id: int) -> Offer:
    return offer(state, "Reverse this entry", Call(stores.reverse_entry, entry_id))
