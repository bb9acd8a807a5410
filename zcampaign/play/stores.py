"""Putting a gang's stock right by hand."""

from zcampaign import limits, words
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Entry
from zcampaign.errors import Refusal
from zcampaign.play.acting import Play, rule


@rule("set_stock")
def set_stock(play: Play, gang_id: int, amounts: dict[str, int], why: str = "") -> str:
    gang = play.gang(gang_id)
    why = limits.check_name(why, "A reason", needed=False)
    changes = []
    for item, amount in amounts.items():
        name, had = play.rules.item(item).name, ledger.stock(gang, item)
        if limits.check_number(amount, words.capital(name), limits.STOCK) != had:
            ledger.enter(play, gang, item, amount - had, f"Set by hand: {why}" if why else "Set by hand")
            changes.append(f"{name} {had} → {amount}")
    reason = f" ({why})" if why else ""
    play.note(f"{gang.name}, set by hand: {', '.join(changes) or 'no change'}{reason}", gang)
    return f"setting stock, {gang.name}"


@rule("reverse_entry")
def reverse_entry(play: Play, entry_id: int) -> str:
    """Cancels one older entry of the ledger with a new one, and leaves all that followed."""
    entry = play.get(Entry, entry_id)
    gang = play.gang(entry.gang_id)
    if entry.reversed:
        raise Refusal("That entry has already been reversed.")
    ledger.enter(play, gang, entry.item, -entry.amount, f"Reverses day {entry.day}: {entry.cause}")
    entry.reversed = True
    change = f"{words.signed(entry.amount)} {play.rules.name(entry.item)}"
    play.note(f"{gang.name}, by hand: the {change} of day {entry.day} ({entry.cause}) is reversed", gang)
    return f"reversing {change}"
