"""Food and water, and the day that passes."""

from zcampaign import limits, words
from zcampaign.campaign.state import State
from zcampaign.companions.entries import entry
from zcampaign.companions.z_dayz import healing, infection, turning
from zcampaign.companions.z_dayz.character import (
    CHARMING,
    GATHERED,
    ILL,
    SHEETS,
    WENT_SHORT,
    Figures,
    Survivor,
    figures,
    living,
    why_no_party,
    why_not_living,
)
from zcampaign.companions.z_dayz.lists import Fare, lists_of
from zcampaign.companions.z_dayz.scene import open_scene
from zcampaign.engine.calls import Play, rule

MOST_SERVINGS = 30
_PERCENT_A_FACE = 5


@rule("z_dayz_eat", why_not=why_not_living)
def z_dayz_eat(play: Play, member_id: int, food: str, servings: int) -> str:
    fare, calories, what = _servings(play, food, servings)
    with SHEETS.open(play, member_id) as who:
        needs = figures(who).calories
        who.sheet.eaten += calories
        who.note(f"{who.name} eats {what}: {who.sheet.eaten:,} of {needs:,} calories today")
        _risk_illness(who, fare.risk, f"the {fare.name}", servings)
    return f"{who.name}’s meal"


def why_no_packing(state: State, member_id: int, food: str, servings: int) -> str:
    who, (fare, calories, _) = SHEETS.read(state, member_id), _servings(state, food, servings)
    if fare.risk:
        return f"The {fare.name} must be cooked before it is packed."
    room = living(who).room_in_pack
    return f"That is {calories:,} calories, and {who.name}’s pack has room for {room:,}." if calories > room else ""


@rule("z_dayz_pack_food", why_not=why_no_packing)
def z_dayz_pack_food(play: Play, member_id: int, food: str, servings: int) -> str:
    _, calories, what = _servings(play, food, servings)
    with SHEETS.open(play, member_id) as who:
        who.sheet.rations += calories
        who.note(f"{who.name} packs {what}: {who.sheet.rations:,} calories in the pack")
    return f"packing {who.name}’s food"


def why_no_water(state: State, member_id: int) -> str:
    worked = living(who := SHEETS.read(state, member_id))
    if worked.cups_wanted or worked.room_in_canteen:
        return ""
    return f"{who.name} has had today’s water, and the canteen is full."


@rule("z_dayz_take_water", why_not=why_no_water)
def z_dayz_take_water(play: Play, member_id: int, water: str) -> str:
    """Drinks the rest of the day's water, and fills the canteen."""
    source = entry(lists_of(play.rules).waters, water, "water")
    with SHEETS.open(play, member_id) as who:
        _take_water(who, source)
    return f"{who.name}’s water"


def why_no_supplies(state: State, member_id: int) -> str:
    worked = living(who := SHEETS.read(state, member_id))
    if not worked.lacks:
        return f"{who.name} has had today’s food and water."
    return "" if any(_from_supplies(worked)) else f"{who.name} is carrying no {words.listed(worked.lacks, 'or')}."


@rule("z_dayz_use_supplies", why_not=why_no_supplies)
def z_dayz_use_supplies(play: Play, member_id: int) -> str:
    """Eats and drinks the rest of the day's needs from the backpack and the canteen."""
    with SHEETS.open(play, member_id) as who:
        _use_supplies(who)
    return f"{who.name}’s meal"


def why_no_gathering(state: State, member_id: int) -> str:
    living(who := SHEETS.read(state, member_id))
    return f"{who.name} has already looked for food today." if GATHERED in who.sheet.marks else ""


@rule("z_dayz_gather", why_not=why_no_gathering)
def z_dayz_gather(play: Play, member_id: int) -> str:
    with SHEETS.open(play, member_id) as who:
        _gather(who)
    return f"{who.name}’s search for food"


@rule("z_dayz_day_passes", why_not=why_no_party)
def z_dayz_day_passes(play: Play, gang_id: int, hours: int, water: str | None = None, gather: bool = False) -> str:
    """The party's own day: the campaign's date and the gang's stores are left alone."""
    limits.check_number(hours, "Hours of sleep", healing.HOURS)
    source = entry(lists_of(play.rules).waters, water, "water") if water else None
    with SHEETS.open_party(play, gang_id) as party:
        party[0].note(f"A day passes for {party[0].member.gang.name}")
        with open_scene(play) as scene:
            for who in party:
                scene.let_go(who.id)
        for who in party:
            if who.sheet.zed:
                turning.go_hungry(who)
                continue
            if gather and GATHERED not in who.sheet.marks and who.sheet.hp.now:
                _gather(who)
            if source:
                _take_water(who, source)
            _use_supplies(who)
            _end_day(who, hours)
    return "a day passing"


def _end_day(who: Survivor, hours: int) -> None:
    sheet, worked = who.sheet, figures(who)
    sheet.mark(WENT_SHORT, bool(lacks := worked.lacks))
    if lacks:
        healing.hurt(who, worked.lists.numbers.going_short * len(lacks), f"lack of {words.listed(lacks)}")
    elif hours:
        who.note(f"{who.name} {healing.rest(who, hours)}")
    infection.run_clocks(who, infection.DAY)
    sheet.eaten = sheet.drunk = 0
    for mark in (CHARMING, GATHERED):
        sheet.mark(mark, False)


def _servings(state: State, food: str, servings: int) -> tuple[Fare, int, str]:
    """The food, its calories in all, and how the journal names it."""
    fare = entry(lists_of(state.rules).foods, food, "food")
    limits.check_number(servings, "Servings", MOST_SERVINGS, 1)
    return fare, fare.calories * servings, f"{fare.name} × {servings}"


def _gather(who: Survivor) -> None:
    """What is found is eaten if it is needed, and then packed if there is room."""
    worked, sheet = figures(who), who.sheet
    numbers, plants = worked.lists.numbers, worked.skill.forages
    sides = worked.skill.trap_die or numbers.trap_die
    face = who.ask.roll(f"trapping:{who.id}", f"D{sides}", f"{who.name}: trapping, needing {sides}")
    caught = numbers.trap_calories if face == sides else 0
    eaten = min(plants + caught, worked.calories_wanted)
    sheet.eaten += eaten
    sheet.rations += min(plants + caught - eaten, worked.room_in_pack)
    sheet.mark(GATHERED)
    foraged = f"forages {plants} calories and " if plants else ""
    who.note(f"{who.name} {foraged}traps {f'{caught} calories' if caught else 'nothing'}")


def _take_water(who: Survivor, source: Fare) -> None:
    worked, sheet = figures(who), who.sheet
    cups, room = worked.cups_wanted, worked.room_in_canteen
    if room:
        sheet.canteen_risk = max(source.risk, sheet.canteen_risk if sheet.canteen else 0)
    sheet.drunk += cups
    sheet.canteen += room
    done = {f"drinks {words.counted(cups, 'cup')}": cups, "fills the canteen": room}
    if cups or room:
        who.note(f"{who.name} finds {source.name}, {words.listed(text for text, amount in done.items() if amount)}")
    if cups:
        _risk_illness(who, source.risk, f"the {source.name}")


def _from_supplies(worked: Figures) -> tuple[int, int]:
    """The calories and cups that they need and are carrying."""
    return min(worked.sheet.rations, worked.calories_wanted), min(worked.sheet.canteen, worked.cups_wanted)


def _use_supplies(who: Survivor) -> None:
    sheet, (calories, cups) = who.sheet, _from_supplies(figures(who))
    sheet.rations, sheet.eaten = sheet.rations - calories, sheet.eaten + calories
    sheet.canteen, sheet.drunk = sheet.canteen - cups, sheet.drunk + cups
    had = {f"{calories:,} calories": calories, words.counted(cups, "cup"): cups}
    if calories or cups:
        who.note(f"{who.name} has {words.listed(text for text, amount in had.items() if amount)} from their supplies")
    if cups:
        _risk_illness(who, sheet.canteen_risk, "the canteen")
    if not sheet.canteen:
        sheet.canteen_risk = 0


def _risk_illness(who: Survivor, risk: int, cause: str, times: int = 1) -> None:
    if not risk or ILL in who.sheet.marks:
        return
    highest = risk // _PERCENT_A_FACE
    why = f"{who.name}: illness from {cause}, on {highest}{' or less' if highest > 1 else ''}"
    rolls = [f"{why}, serving {at + 1}" for at in range(times)] if times > 1 else [why]
    if any(who.ask.roll(f"illness:{who.id}", "D20", each) <= highest for each in rolls):
        who.sheet.mark(ILL)
        who.remind(f"{who.name} falls ill from {cause}. The referee says what that does.")
    else:
        who.note(f"{who.name} stays well")
