"""Usage dice, which stand for ammo and for anything else that runs out."""

from fractions import Fraction

from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.lists import Upkeep
from zcampaign.companions.dza.survivor.record import Item, Who
from zcampaign.dice.notation import Dice, parse
from zcampaign.dice.odds import chance_of_at_least

LAST, EMPTY = "1", "empty"


def mean_rolls(upkeep: Upkeep, die: str) -> Fraction:
    """How many rolls it lasts, on average, until one piece is left. Each size lasts 1 / its chance of dropping."""
    sizes = upkeep.usage_dice[1 : upkeep.usage_dice.index(die) + 1]
    return sum((1 / (1 - chance_of_at_least(_rolled(size), upkeep.usage_drops_on + 1)) for size in sizes), Fraction())


def rounds_in(upkeep: Upkeep, die: str) -> int:
    return max(1, int(mean_rolls(upkeep, die))) if die else 0


def die_for(upkeep: Upkeep, rounds: int) -> str:
    """The largest die that so many loose rounds can fill."""
    return next((die for die in reversed(upkeep.usage_dice) if rounds_in(upkeep, die) <= rounds), "")


def stepped(upkeep: Upkeep, die: str, by: int) -> str:
    sizes = ("", *upkeep.usage_dice)
    return sizes[max(0, min(len(sizes) - 1, sizes.index(die) + by))]


def in_words(die: str) -> str:
    return {"": EMPTY, LAST: "one left"}.get(die, die)


def use_once(who: Who, item: Item) -> None:
    drops_on, why = figures_of(who).upkeep.usage_drops_on, f"{who.name}: what is left in {item.name}"
    if item.die == LAST or who.ask.roll(f"usage:{who.id}:{item.id}", _rolled(item.die), why) <= drops_on:
        run_down(who, item, 1)


def run_down(who: Who, item: Item, steps: int) -> None:
    """Makes its die smaller. When it runs out, a weapon stays on the sheet and anything else is removed."""
    figures, was = figures_of(who), item.die
    item.die = stepped(figures.upkeep, was, -steps)
    who.note(f"{who.name}’s {item.name}: {in_words(was)} → {in_words(item.die)}")
    if not item.die and not figures.gear(item).magazine:
        lose(who, item)


def lose(who: Who, item: Item) -> None:
    """Removes it. What was fitted to it stays on the sheet."""
    who.sheet.items.remove(item)
    for other in who.sheet.items:
        other.fitted_to = 0 if other.fitted_to == item.id else other.fitted_to


def sides_of(die: str) -> int:
    return parse(die).sides[0]


def _rolled(die: str) -> Dice:
    """Of 2d20 or 3d20, only one is rolled."""
    return Dice(parse(die).sides[:1])
