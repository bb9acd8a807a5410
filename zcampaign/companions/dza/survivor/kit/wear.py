"""Wear and tear: notches, quality, upgrades and repair."""

from typing import Literal

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.characters.checks import Edge
from zcampaign.companions.dza.survivor import checks
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.life import survivor
from zcampaign.companions.dza.survivor.lists import Quality, Upkeep
from zcampaign.companions.dza.survivor.record import SURVIVORS, Item, Who, check_can_act
from zcampaign.dice.notation import Dice
from zcampaign.engine.calls import Play, rule

Job = Literal["repair", "upgrade", "restore"]


def notched(upkeep: Upkeep, dice: Dice, notches: float) -> Dice:
    """Each whole notch makes the largest die a size smaller. Once all are 1s it removes one, but never the last."""
    sides = sorted(dice.sides)
    for _ in range(int(notches)):
        if sides[-1] > 1:
            sides = sorted([*sides[:-1], max(size for size in upkeep.damage_dice if size < sides[-1])])
        elif len(sides) > 1:
            sides.pop()
    return Dice(tuple(side for side in reversed(sides) if side > 1), sides.count(1))


def notch(who: Who, item: Item, *, critical: bool = False) -> None:
    """An upgrade lessens only what a critical failure or a critical hit does."""
    upkeep = figures_of(who).upkeep
    item.notches += upkeep.upgrades[item.upgrade].notch if critical else 1
    item.worst = max(item.worst, item.notches)
    who.note(f"{who.name}’s {item.name} is notched: {item.notches:g}")
    if item.notches > upkeep.fragility[item.fragility]:
        item.broken, item.worn = "shattered", False
        who.remind(f"{who.name}’s {item.name} shatters.")


def sacrifice(who: Who, item: Item) -> None:
    item.broken, item.worn = "sacrificed", False
    who.note(f"{who.name} sacrifices {item.name}")


def remove_notch(who: Who, item: Item) -> None:
    item.notches = max(0, item.notches - 1)
    who.note(f"{who.name}’s {item.name} is repaired: {item.notches:g} left")


def quality(upkeep: Upkeep, item: Item) -> Quality:
    return next(grade for grade in reversed(upkeep.qualities) if grade.notches <= item.worst)


def worth(figures: Figures, item: Item, percent: float = 100) -> float | None:
    """A share of its value, upgrade included. None when it has no price."""
    base = figures.gear(item).value if item.value is None else item.value
    return None if base is None else round(base * figures.upkeep.upgrades[item.upgrade].value * percent / 100, 2)


def quote(figures: Figures, item: Item, job: Job) -> tuple[str, str]:
    """What a craftsman asks for it, or else why it cannot be done."""
    upkeep = figures.upkeep
    if item.broken:
        return "", f"it is {item.broken}"
    if job == "repair":
        return _priced(worth(figures, item, upkeep.repair_percent * item.notches)), "" if item.notches else "no notches"
    if job == "upgrade":
        if item.upgrade + 1 == len(upkeep.upgrades):
            return "", f"already {upkeep.upgrades[-1].name}"
        now, better = upkeep.upgrades[item.upgrade : item.upgrade + 2]
        return f"{_priced(worth(figures, item, 100 * better.cost / now.value))}, {better.days} days", ""
    grade = quality(upkeep, item)
    why_not = "repair it first" if item.notches else "" if grade.restoring else f"already {grade.name}"
    return f"{_priced(worth(figures, item, grade.restoring))}, a week", why_not


def _priced(cost: float | None) -> str:
    return "price to be agreed" if cost is None else f"costs {cost:g}"


def why_no_notch(state: State, member_id: int, item_id: int) -> str:
    SURVIVORS.of(state, member_id).whole_item(item_id)
    return ""


@rule("notch_survivor_item", why_not=why_no_notch)
def notch_survivor_item(play: Play, member_id: int, item_id: int) -> str:
    with survivor(play, member_id) as who:
        item = who.sheet.item(item_id)
        notch(who, item)
    return f"a notch on {item.name}"


def why_no_repair(state: State, member_id: int, item_id: int) -> str:
    check_can_act(who := SURVIVORS.read(state, member_id))
    item = who.sheet.whole_item(item_id)
    if not item.notches:
        return f"{item.name} has no notches."
    return "" if figures_of(who).best_tools else f"{who.name} needs proficiency with tools."


@rule("repair_survivor_item", why_not=why_no_repair)
def repair_survivor_item(play: Play, member_id: int, item_id: int, dc: int, edge: Edge = "normal") -> str:
    """They do it themselves, in an hour."""
    with survivor(play, member_id) as who:
        figures, item = figures_of(who), who.sheet.item(item_id)
        result = checks.check(who, "int", checks.check_dc(dc), f"repairing {item.name}", figures.best_tools, edge)
        if checks.note_result(who, f"the check to repair {item.name}", result):
            remove_notch(who, item)
        elif result.natural == 1:
            notch(who, item, critical=True)
    return f"repairing {item.name}"


def why_no_craftsman(state: State, member_id: int, item_id: int, job: Job) -> str:
    who = SURVIVORS.read(state, member_id)
    item = who.sheet.item(item_id)
    _, trouble = quote(figures_of(who), item, job)
    return trouble and f"A craftsman cannot {job} {item.name}: {trouble}."


@rule("hire_survivor_craftsman", why_not=why_no_craftsman)
def hire_survivor_craftsman(play: Play, member_id: int, item_id: int, job: Job) -> str:
    """The players agree the payment among themselves."""
    with survivor(play, member_id) as who:
        figures, item = figures_of(who), who.sheet.item(item_id)
        price, _ = quote(figures, item, job)
        grades = figures.upkeep.qualities
        if job == "repair":
            item.notches = 0
        elif job == "upgrade":
            item.upgrade += 1
        else:
            item.worst = grades[grades.index(quality(figures.upkeep, item)) - 1].notches
        now = words.dotted(figures.upkeep.upgrades[item.upgrade].name, quality(figures.upkeep, item).name)
        who.remind(f"A craftsman {job}s {who.name}’s {item.name} ({price}): {now}.")
    return f"a craftsman’s work on {item.name}"
