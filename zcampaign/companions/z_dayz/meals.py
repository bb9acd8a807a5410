"""Food and water, and the day that passes."""

from zcampaign import limits, words
from zcampaign.companions.entries import entry
from zcampaign.companions.z_dayz import healing, infection, turning
from zcampaign.companions.z_dayz.character import CHARMING, GATHERED, ILL, SHEETS, WENT_SHORT, Survivor, figures, living
from zcampaign.companions.z_dayz.lists import Fare, lists_of
from zcampaign.companions.z_dayz.scene import open_scene
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal

MOST_SERVINGS = 30
_PERCENT_A_FACE = 5


@rule("z_dayz_eat")
def z_dayz_eat(play: Play, member_id: int, food: str, servings: int) -> str:
    fare, calories, what = _servings(play, food, servings)
    with SHEETS.open(play, member_id) as who:
        needs = living(who).calories
        who.sheet.eaten += calories
        who.note(f"{who.name} eats {what}: {who.sheet.eaten:,} of {needs:,} calories today")
        _risk_illness(who, fare.risk, f"the {fare.name}", servings)
    return f"{who.name}’s meal"


@rule("z_dayz_pack_food")
def z_dayz_pack_food(play: Play, member_id: int, food: str, servings: int) -> str:
    fare, calories, what = _servings(play, food, servings)
    if fare.risk:
        raise Refusal(f"The {fare.name} must be cooked before it is packed.")
    with SHEETS.open(play, member_id) as who:
        if calories > (room := max(0, living(who).pack_holds - who.sheet.rations)):
            raise Refusal(f"That is {calories:,} calories, and {who.name}’s pack has room for {room:,}.")
        who.sheet.rations += calories
        who.note(f"{who.name} packs {what}: {who.sheet.rations:,} calories in the pack")
    return f"packing {who.name}’s food"


@rule("z_dayz_take_water")
def z_dayz_take_water(play: Play, member_id: int, water: str) -> str:
    """Drinks the rest of the day's water, and fills the canteen."""
    source = entry(lists_of(play.rules).waters, water, "water")
    with SHEETS.open(play, member_id) as who:
        if not _take_water(who, source):
            raise Refusal(f"{who.name} has had today’s water, and the canteen is full.")
    return f"{who.name}’s water"


@rule("z_dayz_use_supplies")
def z_dayz_use_supplies(play: Play, member_id: int) -> str:
    """Eats and drinks the rest of the day's needs from the pack and the canteen."""
    with SHEETS.open(play, member_id) as who:
        if not (lacks := living(who).lacks):
            raise Refusal(f"{who.name} has had today’s food and water.")
        if not _use_supplies(who):
            raise Refusal(f"{who.name} is carrying no {words.listed(lacks, 'or')}.")
    return f"{who.name}’s meal"


@rule("z_dayz_gather")
def z_dayz_gather(play: Play, member_id: int) -> str:
    with SHEETS.open(play, member_id) as who:
        if GATHERED in who.sheet.marks:
            raise Refusal(f"{who.name} has already looked for food today.")
        _gather(who)
    return f"{who.name}’s search for food"


@rule("z_dayz_day_passes")
def z_dayz_day_passes(play: Play, gang_id: int, hours: int, water: str | None = None, gather: bool = False) -> str:
    """The party's own day: the campaign's date and the gang's stores are left alone."""
    limits.check_number(hours, "Hours of sleep", healing.HOURS)
    source = entry(lists_of(play.rules).waters, water, "water") if water else None
    with SHEETS.open_party(play, gang_id) as party:
        party[0].note(f"A day passes for {party[0].member.gang.name}")
        with open_scene(play) as scene:
            for who in party:
                scene.let_go(who.member.id)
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


def _servings(play: Play, food: str, servings: int) -> tuple[Fare, int, str]:
    fare = entry(lists_of(play.rules).foods, food, "food")
    limits.check_number(servings, "Servings", MOST_SERVINGS, 1)
    return fare, fare.calories * servings, f"{fare.name} × {servings}"


def _gather(who: Survivor) -> None:
    """What is found is eaten if it is needed, and then packed if there is room."""
    worked, sheet = living(who), who.sheet
    numbers, plants = worked.lists.numbers, worked.skill.forages
    sides = worked.skill.trap_die or numbers.trap_die
    caught = numbers.trap_calories * (
        who.ask.roll(f"trapping:{who.member.id}", f"D{sides}", f"{who.name}: trapping, needing {sides}") == sides
    )
    eaten = min(plants + caught, max(0, worked.calories - sheet.eaten))
    sheet.eaten += eaten
    sheet.rations += min(plants + caught - eaten, max(0, worked.pack_holds - sheet.rations))
    sheet.mark(GATHERED)
    finds = [f"forages {plants} calories"] * bool(plants) + [f"traps {caught} calories" if caught else "traps nothing"]
    who.note(f"{who.name} {words.listed(finds)}")


def _take_water(who: Survivor, source: Fare) -> bool:
    worked, sheet = living(who), who.sheet
    cups, room = max(0, worked.lists.numbers.cups - sheet.drunk), max(0, worked.lifestyle.cups - sheet.canteen)
    if room:
        sheet.canteen_risk = max(source.risk, sheet.canteen_risk if sheet.canteen else 0)
    sheet.drunk += cups
    sheet.canteen += room
    if done := [f"drinks {words.counted(cups, 'cup')}"] * bool(cups) + ["fills the canteen"] * bool(room):
        who.note(f"{who.name} finds {source.name}, {words.listed(done)}")
        _risk_illness(who, source.risk * bool(cups), f"the {source.name}")
    return bool(done)


def _use_supplies(who: Survivor) -> bool:
    worked, sheet = figures(who), who.sheet
    calories = min(sheet.rations, max(0, worked.calories - sheet.eaten))
    cups = min(sheet.canteen, max(0, worked.lists.numbers.cups - sheet.drunk))
    sheet.rations, sheet.eaten = sheet.rations - calories, sheet.eaten + calories
    sheet.canteen, sheet.drunk = sheet.canteen - cups, sheet.drunk + cups
    if had := [f"{calories:,} calories"] * bool(calories) + [words.counted(cups, "cup")] * bool(cups):
        who.note(f"{who.name} has {words.listed(had)} from their supplies")
        _risk_illness(who, sheet.canteen_risk * bool(cups), "the canteen")
    if not sheet.canteen:
        sheet.canteen_risk = 0
    return bool(had)


def _risk_illness(who: Survivor, risk: int, cause: str, times: int = 1) -> None:
    if not risk or ILL in who.sheet.marks:
        return
    highest = risk // _PERCENT_A_FACE
    why = f"{who.name}: illness from {cause}, on {highest}{' or less' * (highest > 1)}"
    if any(
        who.ask.roll(f"illness:{who.member.id}", "D20", why + f", serving {at + 1}" * (times > 1)) <= highest
        for at in range(times)
    ):
        who.sheet.mark(ILL)
        who.remind(f"{who.name} falls ill from {cause}. The referee says what that does.")
    else:
        who.note(f"{who.name} stays well")
