"""Stress, the afflictions that it brings, and their cure."""

from collections.abc import Iterable

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.characters.checks import Edge, roll_check
from zcampaign.companions.dza.survivor import checks
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.life import apply_consequences, survivor
from zcampaign.companions.dza.survivor.record import SURVIVORS, Who, check_alive, why_not_alive
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.rulebook.rolling import roll_row

_TABLE = "dza.affliction"
_TRIES = 100  # a house-ruled table may have no new affliction that its die can reach


def stress_by(people: Iterable[Who], size: str, why: str, *, better: bool, rolled: bool = False) -> None:
    """The size is "minor", "moderate", "major" or "monstrous"."""
    for who in people:
        if not (amount := figures_of(who).upkeep.stress_amounts.get(size)):
            raise Refusal(f"There is no “{size}” amount of stress.")
        by = (
            who.ask.roll(f"stress:{who.id}", amount.dice, f"{who.name}: {size} stress")
            if rolled and amount.dice
            else amount.flat
        )
        change_stress(who, -by if better else by, why)


def change_stress(who: Who, by: int, why: str = "") -> None:
    sheet, was = who.sheet, who.sheet.tracks["stress"]
    moved = figures_of(who).lists.tracks["stress"].move(was, max(by, sheet.least_stress - was))
    if moved.value == was or not sheet.alive:
        return
    sheet.tracks["stress"] = moved.value
    who.note(f"{who.name}: stress {was} → {moved.value}{f' ({why})' if why else ''}")
    for threshold in moved.reached:
        if threshold.effect == "breaks":
            who.remind(f"{who.name} is at {threshold.text}.")
        elif threshold.at not in sheet.snapped:
            sheet.snapped.append(threshold.at)
            afflict(who)
    apply_consequences(who)


def at_breaking_point(figures: Figures) -> bool:
    in_force = figures.lists.tracks["stress"].in_force(figures.sheet.tracks["stress"])
    return any(threshold.effect == "breaks" for threshold in in_force)


def afflict(who: Who) -> None:
    sheet, figures = who.sheet, figures_of(who)
    rolls = (roll_row(who.play.rules, who.ask, _TABLE, f"{who.name}: affliction").text for _ in range(_TRIES))
    unrolled = {row.text for row in who.play.rules.tables[_TABLE].rows} - {"", *sheet.afflictions}
    if not unrolled or not (name := next((name for name in rolls if name in unrolled), "")):
        return
    sheet.afflictions.append(name)
    known = figures.lists.afflictions.get(name)
    who.remind(f"{who.name} gains an affliction: {name}. {known.text if known else ''}".strip())
    if len(sheet.afflictions) > figures.upkeep.most_afflictions and sheet.fate == "alive":
        sheet.fate, sheet.cure_wait = "breakdown", figures.upkeep.care_days
        who.remind(f"{who.name} has a breakdown, and needs care. They cannot be played until they recover.")


def cure_cost(figures: Figures) -> int:
    return figures.upkeep.cure_costs[max(1, figures.sheet.level) - 1]


@rule("stress_survivor", why_not=why_not_alive)
def stress_survivor(play: Play, member_id: int, size: str, heals: bool, rolled: bool = False, dc: int = 0) -> str:
    """With a DC, a stress check can avoid it."""
    with survivor(play, member_id) as who:
        avoided = dc and checks.note_result(
            who, "a stress check", checks.save(who, "wis", checks.check_dc(dc), "stress check", kind="stress")
        )
        if not avoided:
            stress_by([who], size, "", better=heals, rolled=rolled)
    return f"{who.name}’s stress"


def why_no_cure(state: State, member_id: int) -> str:
    check_alive(who := SURVIVORS.read(state, member_id))
    sheet = who.sheet
    if not sheet.afflictions and sheet.fate != "breakdown":
        return f"{who.name} cannot try a cure: no affliction."
    return f"{who.name} cannot try a cure: {words.counted(sheet.cure_wait, 'day')} to wait." if sheet.cure_wait else ""


@rule("cure_survivor_affliction", why_not=why_no_cure)
def cure_survivor_affliction(play: Play, member_id: int, edge: Edge = "normal") -> str:
    """After a breakdown each try takes a month of care. A month with no affliction left ends the breakdown."""
    with survivor(play, member_id) as who:
        sheet, figures = who.sheet, figures_of(who)
        in_care = sheet.fate == "breakdown"
        if sheet.afflictions:
            sheet.cure_wait = figures.upkeep.care_days if in_care else figures.upkeep.cure_days
            who.remind(f"{who.name} gives up goods worth {cure_cost(figures)} for a cure.")
            _try_cure(who, "disadvantage" if in_care else edge)
        else:
            sheet.fate = "alive"
            sheet.least_stress += figures.upkeep.stress_after_breakdown
            who.remind(f"{who.name} recovers. Their stress can no longer fall below {sheet.least_stress}.")
            change_stress(who, 0)
    return f"{who.name}’s cure"


def _try_cure(who: Who, edge: Edge) -> None:
    sheet = who.sheet
    options = [(name, Option(name, name)) for name in sheet.afflictions]
    name = who.ask.choose(f"which-affliction:{who.id}", f"{who.name}: treat which affliction?", options)
    result = roll_check(
        who.ask, f"cure:{who.id}", f"{who.name}: curing {name}", 0, figures_of(who).upkeep.cure_dc, edge
    )
    if result.natural == 20:
        sheet.afflictions = []
        who.remind(f"{who.name} is free of every affliction.")
        change_stress(who, -sheet.tracks["stress"])
    elif result.passed:
        sheet.afflictions.remove(name)
        who.remind(f"{who.name} is cured of {name}.")
    else:
        who.remind(f"{who.name} is not cured of {name}.")
        if result.natural == 1:
            afflict(who)
