"""Stock: every gain and loss is an entry with a day and a cause."""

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


def enter(state: State, gang: Gang, item: str, amount: int, cause: str) -> None:
    if not state.rules.item(item).is_stock:
        raise Refusal(f"{state.rules.title(item)} is not counted in a gang’s stores.")
    had = stock(gang, item)
    check_enough(state, gang, item, -amount, had)
    if had + amount > limits.STOCK:
        raise Refusal(f"A gang can keep {state.rules.amount(item, f'{limits.STOCK:,}')} at most.")
    if not amount:
        return
    if item not in gang.stores:
        gang.stores[item] = Stock(item=item, amount=0)
    gang.stores[item].amount += amount
    state.session.add(Entry(gang_id=gang.id, day=state.day, item=item, amount=amount, cause=cause))
