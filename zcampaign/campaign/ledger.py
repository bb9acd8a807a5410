"""Stock: every gain and loss is an entry with a day and a cause."""

from sqlalchemy import select

from zcampaign import limits
from zcampaign.campaign.models import Entry, Gang, Stock
from zcampaign.campaign.state import State
from zcampaign.errors import Refusal


def stock(gang: Gang, item: str) -> int:
    return gang.stores[item].amount if item in gang.stores else 0


def stores(state: State, gang: Gang) -> dict[str, int]:
    """All that a gang has any of, in the catalogue's order."""
    rows = gang.stores
    return {item: amount for item in state.rules.items if item in rows and (amount := rows[item].amount)}


def check_enough(state: State, gang: Gang, item: str, needed: int, have: int) -> None:
    if have < needed:
        raise Refusal(f"That takes {state.rules.amount(item, needed)}, and {gang.name} have {have or 'none'}.")


def enter(state: State, gang: Gang, item: str, amount: int, cause: str) -> Entry | None:
    """There is no entry for an amount of 0."""
    if not state.rules.item(item).is_stock:
        raise Refusal(f"{state.rules.title(item)} is not counted in a gang’s stores.")
    had = stock(gang, item)
    check_enough(state, gang, item, -amount, had)
    if had + amount > limits.STOCK:
        raise Refusal(f"A gang can keep {state.rules.amount(item, f'{limits.STOCK:,}')} at most.")
    if not amount:
        return None
    if item not in gang.stores:
        gang.stores[item] = Stock(item=item, amount=0)
    gang.stores[item].amount += amount
    entry = Entry(gang_id=gang.id, day=state.day, item=item, amount=amount, cause=cause)
    if state.has_readers:
        state.session.add(entry)
    return entry


def link(state: State, given: Entry | None, taken: Entry | None, loan_id: int | None) -> None:
    """Marks two entries as the halves of one handing over, so that neither is reversed alone."""
    if given and taken:
        state.session.add_all((given, taken))  # even in a simulation, since rules ask who has helped whom
        state.session.flush()
        taken.given_id, taken.loan_id = given.id, loan_id


def halves(state: State, entry: Entry) -> tuple[Entry, Entry] | None:
    """The giver's entry and the taker's, if this is one of them."""
    taken = entry if entry.given_id else state.session.scalar(select(Entry).filter_by(given_id=entry.id))
    return (state.get(Entry, taken.given_id), taken) if taken and taken.given_id else None
