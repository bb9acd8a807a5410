"""Hunger, thirst, fatigue and temperature, and the passing of a day."""

from typing import Literal, NamedTuple

from zcampaign import limits
from zcampaign.campaign.state import State
from zcampaign.companions.dza.survivor import checks
from zcampaign.companions.dza.survivor.figures import Figures, figures_of
from zcampaign.companions.dza.survivor.life import apply_consequences, rise, survivor
from zcampaign.companions.dza.survivor.record import (
    NEEDS,
    SURVIVORS,
    SavedWho,
    Who,
    check_alive,
    why_no_sheet,
    why_not_alive,
)
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.rulebook.rolling import roll_row


class Ration(NamedTuple):
    field: Literal["food", "water"]
    eases: str
    name: str

    def of(self, who: SavedWho) -> int:
        return who.sheet.food if self.field == "food" else who.sheet.water

    def add(self, who: Who, count: int) -> None:
        setattr(who.sheet, self.field, self.of(who) + count)


MEAL, DRINK = Ration("food", "hunger", "meal"), Ration("water", "thirst", "drink")


def change_condition(who: Who, condition: str, by: int, why: str = "") -> None:
    """Hunger, thirst and fatigue come twice as fast to the encumbered."""
    doubled = by > 0 and condition in NEEDS and figures_of(who).encumbered
    set_condition(who, condition, who.sheet.tracks[condition] + by * (2 if doubled else 1), why)


def set_condition(who: Who, condition: str, stage: int, why: str = "") -> None:
    sheet, track = who.sheet, figures_of(who).lists.tracks[condition]
    was = sheet.tracks[condition]
    moved = track.move(was, stage - was)
    if moved.value == was or not sheet.alive:
        return
    sheet.tracks[condition] = moved.value
    who.note(f"{who.name}: {condition} {was} → {moved.value}, {track.stage(moved.value)}{f' ({why})' if why else ''}")
    if moved.reached and condition not in sheet.strain:
        sheet.strain.append(condition)
        who.remind(f"{who.name}’s {condition} is exhausting: exhaustion {figures_of(who).exhaustion}.")
    apply_consequences(who)


def ease_strain(who: Who) -> None:
    """At a rest, a condition that has improved enough stops causing exhaustion."""
    sheet, tracks = who.sheet, figures_of(who).lists.tracks
    for condition in [each for each in sheet.strain if not tracks[each].in_force(sheet.tracks[each])]:
        sheet.strain.remove(condition)
        who.note(f"{who.name}’s {condition} is no longer exhausting")


def pass_time(who: Who, time: str) -> None:
    """The time is "dawn", "noon" or "dusk". Dawn also runs the clocks that count in days."""
    sheet, upkeep = who.sheet, figures_of(who).upkeep
    if time not in upkeep.times:
        raise Refusal(f"“{time}” is not a time of day.")
    if sheet.fate == "dead":
        rise(who)
    if not sheet.alive:
        return
    sheet.active = []
    for condition in upkeep.times[time]:
        change_condition(who, condition, 1, time)
    if time == "dawn":
        sheet.cure_wait = max(0, sheet.cure_wait - 1)
        if sheet.rot and sheet.alive:
            sheet.rot_loss += who.ask.roll(f"rot:{who.id}", upkeep.rot, f"{who.name}: zombie rot")
            who.remind(f"Zombie rot leaves {who.name} {figures_of(who).most_hp} hit points at most.")
    apply_consequences(who)


def stamina_dc(figures: Figures) -> int:
    """0 when no check is needed."""
    return figures.upkeep.stamina_dcs[min(figures.sheet.tracks[condition] for condition in NEEDS)]


@rule("pass_survivor_time", why_not=why_no_sheet)
def pass_survivor_time(play: Play, member_id: int, time: str) -> str:
    with survivor(play, member_id) as who:
        pass_time(who, time)
    return f"{time} for {who.name}"


def why_no_ration(state: State, member_id: int, drinking: bool) -> str:
    check_alive(who := SURVIVORS.read(state, member_id))
    ration = DRINK if drinking else MEAL
    if not who.sheet.tracks[ration.eases]:
        return f"{who.name} has no room for another {ration.name}."
    return "" if ration.of(who) else f"{who.name} has no {ration.field}. Add some under Supplies."


@rule("feed_survivor", why_not=why_no_ration)
def feed_survivor(play: Play, member_id: int, drinking: bool) -> str:
    with survivor(play, member_id) as who:
        ration = DRINK if drinking else MEAL
        ration.add(who, -1)
        change_condition(who, ration.eases, -1, f"a {ration.name}")
    return f"{who.name}’s {ration.name}"


def why_no_stamina_check(state: State, member_id: int) -> str:
    check_alive(who := SURVIVORS.read(state, member_id))
    return "" if stamina_dc(figures_of(who)) else f"{who.name} is in top form, and needs no stamina check."


@rule("check_survivor_stamina", why_not=why_no_stamina_check)
def check_survivor_stamina(play: Play, member_id: int) -> str:
    with survivor(play, member_id) as who:
        dc = stamina_dc(figures_of(who))
        if not checks.note_result(who, "a stamina check", checks.save(who, "con", dc, "stamina check")):
            worse = roll_row(play.rules, who.ask, "dza.stamina", f"{who.name}: what worsens").text
            if worse.lower() in NEEDS:
                change_condition(who, worse.lower(), 1)
            else:
                who.remind(f"{who.name}: {worse}")
    return f"{who.name}’s stamina check"


@rule("set_survivor_weather", why_not=why_not_alive)
def set_survivor_weather(play: Play, member_id: int, baseline: int, climate: str, time: str) -> str:
    """The referee gives the baseline, allowing for clothes and shelter."""
    with survivor(play, member_id) as who:
        figures = figures_of(who)
        limits.check_number(baseline, "The baseline", figures.lists.tracks["temperature"].most)
        if (shift := figures.upkeep.climates.get(climate, {}).get(time)) is None:
            raise Refusal(f"There is no “{time}” in a “{climate}” climate.")
        set_condition(who, "temperature", baseline + shift, f"a {climate} {time}")
    return f"{who.name}’s temperature"
