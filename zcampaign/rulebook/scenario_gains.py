"""Checking what a scenario gives or asks for: loot, caches, rewards, stashes and prices."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from zcampaign import limits
from zcampaign.dice.notation import parse
from zcampaign.errors import Refusal
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.rules import Rules


@contextmanager
def at(place: str) -> Iterator[None]:
    """Names the place in any refusal."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{place}: {refusal}") from None


def lacking_ids(rules: Rules, gains: Iterable[Gain]) -> list[str]:
    ids = []
    for gain in gains:
        ids += [] if rules.is_loot(gain.id) and not rules.is_retired(gain.id) else [gain.id]
        ids += [id for id in gain.fitted if id not in rules.catalogue("enhancement")]
    return ids


def playable_gains(rules: Rules, gains: Iterable[Gain]) -> tuple[Gain, ...]:
    """Without what the rules no longer have."""
    return tuple(gain for gain in gains if not lacking_ids(rules, [gain]))


def check_gains(rules: Rules, gains: Sequence[Gain], where: str) -> None:
    """Of things that the rules are known to have."""
    limits.check_number(len(gains), f"The kinds of loot in {where}", limits.LOOT_KINDS)
    for gain in gains:
        limits.check_number(len(gain.fitted), "The enhancements on a weapon", limits.LOOT_KINDS)
        counted = rules.items[gain.id].is_stock if gain.id in rules.items else rules.is_ammo_choice(gain.id)
        most = limits.LOOT_AMOUNT if counted else limits.LOOT_PIECES
        limits.check_number(parse(gain.count).highest, f"The most {rules.name(gain.id)} to be found", most, 1)
        limits.check_number(parse(gain.ammo or "0").highest, "The most ammo with a weapon", limits.LOOT_AMOUNT)


def check_price(rules: Rules, price: Sequence[Gain]) -> None:
    """A price is paid from the stores, and is known beforehand, so `int(gain.count)` is safe."""
    check_gains(rules, price, "a price")
    for gain in price:
        if not (gain.id in rules.items and rules.items[gain.id].is_stock):
            raise Refusal("A price can only be supplies, ammo or explosives.")
        if not gain.count.isdecimal():
            raise Refusal("A price must be a plain number, with no dice.")
    if len({gain.id for gain in price}) < len(price):
        raise Refusal("A price names the same thing twice.")
