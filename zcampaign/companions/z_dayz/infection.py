"""Bites, their clocks and their remedies. The referee says how an infection ends."""

from typing import Literal

from zcampaign import limits, words
from zcampaign.campaign.state import State
from zcampaign.companions.entries import entry
from zcampaign.companions.z_dayz import events
from zcampaign.companions.z_dayz.character import (
    SHEETS,
    Bite,
    Figures,
    SavedSurvivor,
    Survivor,
    figures,
    living,
    why_no_party,
)
from zcampaign.companions.z_dayz.scene import end_lapsed_holds
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal

Remedy = Literal["tourniquet", "amputation"]
DAY = 24 * 60


def duration(minutes: int) -> str:
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    parts = (days, words.counted(days, "day")), (hours, f"{hours} h"), (minutes, f"{minutes} min")
    return " ".join(text for count, text in parts if count) or "0 min"


def minutes_left(worked: Figures, place: str, remedy: Remedy) -> int | None:
    """None when it is too late, or when the bite is not on a limb that they still have."""
    if not worked.has_limb(place):
        return None
    last = next(each.at for each in worked.lists.clock.thresholds if each.effect == remedy) - 1
    left = last - worked.sheet.bites[place].minutes
    return left if left >= 0 else None


def infect(who: Survivor, place: str) -> None:
    if place not in who.sheet.bites:
        who.sheet.bites[place] = Bite()
        who.play.record(events.Bitten(who.member.gang_id, who.id, place), remind=True)


def lose_limb(who: Survivor, limb: str) -> None:
    who.sheet.mark(limb)
    end_lapsed_holds(who)
    if limb in who.sheet.bites:
        who.sheet.bites[limb].tied_for = None


def run_clocks(who: Survivor, minutes: int) -> None:
    worked, sheet = figures(who), who.sheet
    for place, bite in sheet.bites.items():
        moved = worked.lists.clock.move(bite.minutes, minutes)
        bite.minutes = moved.value
        missed = [each.text for each in moved.reached if each.effect != "tourniquet" or bite.tied_for is None]
        if missed and worked.has_limb(place):
            who.remind(f"{who.name}’s {_name(who, place)}: {words.listed(missed)}.")
        _run_tourniquet(who, place, minutes)
    if sheet.iced is not None:
        sheet.iced, reached = worked.lists.ice.move(sheet.iced, minutes)
        for threshold in reached:
            who.remind(f"{who.name}: {threshold.text}.")


def _run_tourniquet(who: Survivor, place: str, minutes: int) -> None:
    bite = who.sheet.bites[place]
    if (was := bite.tied_for) is None:
        return
    numbers, limb = figures(who).lists.numbers, _name(who, place)
    bite.tied_for = was + minutes
    due = [at for at in range(numbers.tourniquet_safe, bite.tied_for + 1, numbers.tourniquet_every) if at > was]
    for at in due:
        why = f"{who.name}: {limb} tied for {duration(at)}"
        if who.ask.roll(f"tourniquet:{who.id}", f"D{numbers.tourniquet_die}", why) == 1:
            lose_limb(who, place)
            who.remind(f"{who.name} loses the {limb} to the tourniquet.")
            return
    if due:
        who.note(f"{who.name} keeps the {limb}")


def why_no_bite(state: State, member_id: int, place: str) -> str:
    who = SHEETS.read(state, member_id)
    name = entry(living(who).lists.places, place, "limb")
    if place in who.sheet.bites or place in who.sheet.marks:
        return f"{who.name}’s {name} is bitten or lost already."
    return ""


@rule("z_dayz_bitten", why_not=why_no_bite)
def z_dayz_bitten(play: Play, member_id: int, place: str) -> str:
    """A bite that the referee gives."""
    with SHEETS.open(play, member_id) as who:
        infect(who, place)
    return f"a bite on {who.name}"


def why_no_tourniquet(state: State, member_id: int, place: str, on: bool) -> str:
    who = SHEETS.read(state, member_id)
    if on == (_bite(who, place).tied_for is not None):
        return f"There is {'already a' if on else 'no'} tourniquet on {who.name}’s {_name(who, place)}."
    return _why_too_late(who, place, "tourniquet") if on else ""


@rule("z_dayz_tourniquet", why_not=why_no_tourniquet)
def z_dayz_tourniquet(play: Play, member_id: int, place: str, on: bool) -> str:
    with SHEETS.open(play, member_id) as who:
        who.sheet.bites[place].tied_for = 0 if on else None
        who.note(f"A tourniquet is {'tied on' if on else 'taken off'} {who.name}’s {_name(who, place)}")
    return f"{who.name}’s tourniquet"


def why_no_amputation(state: State, member_id: int, place: str) -> str:
    return _why_too_late(SHEETS.read(state, member_id), place, "amputation")


@rule("z_dayz_amputate", why_not=why_no_amputation)
def z_dayz_amputate(play: Play, member_id: int, place: str) -> str:
    with SHEETS.open(play, member_id) as who:
        lose_limb(who, place)
        who.remind(f"{who.name} loses the {_name(who, place)} in time. The referee says whether it worked.")
    return f"{who.name}’s amputation"


def why_not_infected(state: State, member_id: int) -> str:
    who = SHEETS.read(state, member_id)
    return "" if who.sheet.bites else f"{who.name} is not infected."


def why_no_ice(state: State, member_id: int, on: bool) -> str:
    if healthy := why_not_infected(state, member_id):
        return healthy
    who = SHEETS.read(state, member_id)
    return f"{who.name} is {'already' if on else 'not'} in ice water." if on == (who.sheet.iced is not None) else ""


@rule("z_dayz_ice", why_not=why_no_ice)
def z_dayz_ice(play: Play, member_id: int, on: bool) -> str:
    """Getting out loses the hours so far."""
    with SHEETS.open(play, member_id) as who:
        who.sheet.iced = 0 if on else None
        who.note(f"{who.name} gets {'into' if on else 'out of'} the ice water")
    return f"{who.name}’s ice bath"


@rule("z_dayz_cure", why_not=why_not_infected)
def z_dayz_cure(play: Play, member_id: int) -> str:
    with SHEETS.open(play, member_id) as who:
        who.sheet.bites, who.sheet.iced = {}, None
    play.record(events.Cured(who.member.gang_id, member_id))
    return f"curing {who.name}"


@rule("z_dayz_time_passes", why_not=why_no_party)
def z_dayz_time_passes(play: Play, gang_id: int, minutes: int) -> str:
    limits.check_number(minutes, "The minutes that pass", DAY, 1)
    with SHEETS.open_party(play, gang_id) as party:
        party[0].note(f"Time passes: {duration(minutes)}")
        for who in party:
            run_clocks(who, minutes)
    return f"{duration(minutes)} passing"


def _name(who: SavedSurvivor, place: str) -> str:
    return figures(who).lists.places[place]


def _bite(who: SavedSurvivor, place: str) -> Bite:
    if place not in who.sheet.bites:
        raise Refusal(f"{who.name} has no bite there.")
    return who.sheet.bites[place]


def _why_too_late(who: SavedSurvivor, place: str, remedy: Remedy) -> str:
    bite, worked = _bite(who, place), figures(who)
    if not worked.has_limb(place):
        return f"That bite is not on a limb that {who.name} still has."
    if minutes_left(worked, place, remedy) is None:
        return f"It is too late for that: {who.name} was bitten {duration(bite.minutes)} ago."
    return ""
