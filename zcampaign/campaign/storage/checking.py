"""A thorough look at whether a campaign is whole."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import case, func, select, text
from sqlalchemy.orm import Session

from zcampaign.campaign import attachments
from zcampaign.campaign.history import Attachment, SavedEvent
from zcampaign.campaign.models import Entry, Kit, Member, Stock, Vehicle
from zcampaign.campaign.state import State
from zcampaign.campaign.storage import database, schema
from zcampaign.campaign.storage.errors import explained
from zcampaign.campaign.storage.undo.history_check import undo_faults
from zcampaign.errors import FileTrouble


def faults(state: State) -> list[str]:
    """Empty if the campaign is sound."""
    return next(filter(None, _stages(state)), [])


def faults_in(sqlite: sqlite3.Connection, name: str) -> list[str]:
    """For a copy that nothing else is using."""
    with unreadable_as_fault() as found, explained(name), Session(database.engine_on(sqlite)) as session:
        found += faults(State(session))
    return found


@contextmanager
def unreadable_as_fault() -> Iterator[list[str]]:
    """Yields a list for the faults. A campaign that is too garbled even to be checked can raise anything."""
    found: list[str] = []
    try:
        yield found
    except FileTrouble:
        raise
    except Exception:
        found.append("Part of it cannot be read.")


def _stages(state: State) -> Iterator[list[str]]:
    """The faults that each stage finds. The caller stops at the first with any, since one cause would show in all."""
    session = state.session
    yield [f"SQLite says: {line}." for line in session.scalars(text("PRAGMA integrity_check(10)")) if line != "ok"]
    yield schema.table_faults(session.connection())
    orphans = session.execute(text("PRAGMA foreign_key_check"))
    yield [f"Row {row} of “{table}” refers to a missing {parent}." for table, row, parent, _ in orphans]
    unknown = [f"“{id}” is in use but not in the rules." for id in unknown_ids(state)]
    yield _ledger_faults(state) + unknown + _attachment_faults(state) + _event_faults(state)
    yield undo_faults(session.connection())


def _attachment_faults(state: State) -> list[str]:
    try:
        for hash, data in state.session.execute(select(Attachment.hash, Attachment.data)).all():
            attachments.checked(hash, data)
    except FileTrouble as trouble:
        return [str(trouble)]
    return []


def unreadable_event(id: int) -> str:
    return f"Event {id} of its history cannot be read."


def _event_faults(state: State) -> list[str]:
    """Whether each is JSON of its own kind. Only the rules know an event's fields, so the service checks those."""
    # An event that a migration wrote does not repeat its kind in its facts.
    stated = func.coalesce(func.json_extract(SavedEvent.facts, "$.type"), SavedEvent.kind)
    sound = case((func.json_valid(SavedEvent.facts), stated == SavedEvent.kind), else_=False)
    garbled = select(SavedEvent.id).where(~sound).limit(10)
    return [unreadable_event(id) for id in state.session.scalars(garbled)]


def _ledger_faults(state: State) -> list[str]:
    sums = select(Entry.gang_id, Entry.item, func.sum(Entry.amount)).group_by(Entry.gang_id, Entry.item)
    ledger = {(gang, item): total for gang, item, total in state.session.execute(sums)}
    stores = {(stock.gang_id, stock.item): stock.amount for stock in state.session.scalars(select(Stock))}
    return [
        f"{state.gang(gang).name} have {stores.get((gang, item), 0)} {item}, "
        f"but the ledger comes to {ledger.get((gang, item), 0)}."
        for gang, item in sorted(ledger.keys() | stores.keys())
        if ledger.get((gang, item), 0) != stores.get((gang, item), 0)
    ]


def ids_in_use(state: State) -> set[str]:
    """The entries of the rules that rosters and the ledger refer to."""
    session = state.session
    used = {item for model in (Stock, Kit, Vehicle) for item in session.scalars(select(model.item).distinct())}
    used.update(item for fitted in session.scalars(select(Kit.fitted)) for item in fitted)
    for member in session.scalars(select(Member)):
        used.update((member.age, member.gender, member.quality, member.background, *member.skills, *member.marks))
    return used


def unknown_ids(state: State) -> list[str]:
    return sorted(map(str, ids_in_use(state) - state.rules.entries.keys()))
