"""A thorough look at whether a campaign is whole."""

from sqlalchemy import func, select, text

from zcampaign.campaign import keepsakes
from zcampaign.campaign.history import Action, Keepsake, Line
from zcampaign.campaign.models import Entry, Kit, Member, Stock, Vehicle
from zcampaign.campaign.state import State
from zcampaign.campaign.undo_check import undo_faults
from zcampaign.errors import FileTrouble


def faults(state: State) -> list[str]:
    """Each stage is reached only if the one before found nothing, since one cause would show in all of them."""
    session = state.session
    damage = [line for (line,) in session.execute(text("PRAGMA integrity_check(10)")) if line != "ok"]
    if damage:
        return [f"The file is damaged: {line}" for line in damage]
    # SQLite does not look inside text. Reading what is garbled raises, with the cause.
    session.execute(select(Line.text, Line.dice, Action.label).join(Action)).all()
    unknown = (f"“{id}” is in use but not in the rules." for id in unknown_ids(state))
    orphans = session.execute(text("PRAGMA foreign_key_check"))
    return (
        [f"Row {row} of “{table}” refers to a missing {parent}." for table, row, parent, _ in orphans]
        or [*_ledger_faults(state), *unknown, *_keepsake_faults(state)]
        or undo_faults(session.connection())
    )


def _keepsake_faults(state: State) -> list[str]:
    try:
        for hash, data in state.session.execute(select(Keepsake.hash, Keepsake.data)).all():
            keepsakes.checked(hash, data)
    except FileTrouble as trouble:
        return [str(trouble)]
    return []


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
        used.update((member.age, member.gender, member.quality, member.background, *member.skills))
    return used


def unknown_ids(state: State) -> list[str]:
    return sorted(map(str, ids_in_use(state) - state.rules.entries.keys()))
