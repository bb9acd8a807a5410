"""The party at a glance, and the day that passes for it."""

from zcampaign.campaign.state import State
from zcampaign.companions.characters.reports.figures import hit_point_figure
from zcampaign.companions.characters.reports.forms import (
    NOTHING,
    Inputs,
)
from zcampaign.companions.characters.reports.views import (
    Action,
    Card,
    Entered,
    Grid,
    Sheet,
    Text,
    button,
    caption,
    card,
    lines,
    menu,
    row,
)
from zcampaign.companions.z_dayz import healing, meals, scene
from zcampaign.companions.z_dayz.character import SHEETS, SavedSurvivor, figures
from zcampaign.companions.z_dayz.lists import lists_of
from zcampaign.companions.z_dayz.reports import menus
from zcampaign.companions.z_dayz.reports.character import (
    fare_label,
    status,
)
from zcampaign.companions.z_dayz.reports.sheet import latest
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import offer

_NIGHT = 8  # hours
_HOW = (
    "Everyone makes up the day’s food and water from what they carry, and then sleeps. Anyone who goes short loses "
    "hit points instead. The campaign’s date and the gang’s stores do not change."
)


def party_page(state: State, gang_id: int, entered: Entered = NOTHING) -> Sheet:
    inputs = Inputs(entered)
    waters = [(None, "Only their canteens"), *((id, fare_label(w)) for id, w in lists_of(state.rules).waters.items())]
    water = inputs.choice("water", "Water at hand", waters, None, remembered=True)
    hours = inputs.number("hours_of_sleep", "Hours of sleep", _NIGHT, 0, healing.HOURS, remembered=True)
    gather = inputs.tick("gather", "Forage and set traps", True, remembered=True)
    day = offer(state, "A day passes", Call(meals.z_dayz_day_passes, gang_id, hours.value, water.value, gather.value))
    wait = Action("Time passes", menu(menus.time_offers, gang_id), "large")
    controls = row(water, hours, gather, wait, button(day, "primary"), align="bottom")
    people = Grid(tuple(map(_person, SHEETS.read_party(state, gang_id))), 3, what="characters", per_page=12)
    return Sheet(body=(card(caption("The day"), Text(_HOW, tone="muted"), controls), people, latest(state, 12)))


def _person(who: SavedSurvivor) -> Card:
    sheet, worked = who.sheet, figures(who)
    lists = worked.lists
    if sheet.zed:
        needs = f"{lists.unfed.name}: {sheet.zed.unfed} of {lists.unfed.most}"
    else:
        needs = (
            f"Calories {sheet.eaten:,} of {worked.calories:,} · {sheet.rations:,} in the pack\n"
            f"Cups {sheet.drunk} of {lists.numbers.cups} · {sheet.canteen} in the canteen"
        )
    health = Text(str(sheet.hp), "strong", hit_point_figure(sheet.hp).tone, "whole")
    troubles = Text(status(worked, scene.scene_of(who.state), who.member), "strong", "bad")
    return card(row(Text(who.name, "name", fit="cut"), health), lines(Text(needs), troubles))
