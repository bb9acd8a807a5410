"""The forms of a Z-Dayz sheet."""

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.characters import hit_points
from zcampaign.companions.characters.by_hand import figure_at
from zcampaign.companions.characters.reports.forms import (
    NOTHING,
    Inputs,
    by_name,
    figure_form,
    laid_out,
)
from zcampaign.companions.characters.reports.views import (
    Entered,
    Row,
    Text,
    card,
    row,
    small,
)
from zcampaign.companions.z_dayz import creating, editing, fighting, healing, infection, meals, scene
from zcampaign.companions.z_dayz.character import OPEN, SHEETS, Figures, figures
from zcampaign.companions.z_dayz.lists import lists_of
from zcampaign.companions.z_dayz.reports.character import (
    fare_label,
    lifestyle_text,
    weapon_view,
)
from zcampaign.dice.notation import parse
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Form, number_form, offer
from zcampaign.errors import Refusal

_LOOKS = "Looks and clothes"


def character_form(state: State, entered: Entered = NOTHING) -> Form:
    lists, inputs = lists_of(state.rules), Inputs(entered)
    placing, scores = inputs.scores(lists.numbers.scores)
    lifestyle = inputs.choice("lifestyle", "Lifestyle", by_name(lists.lifestyles))
    skill = inputs.choice("skill", "Skill", by_name(lists.skills))
    defences = [(id, f"{each.defence}: {each.name}") for id, each in lists.defences.items()]
    defence = inputs.choice("defence", "Personal defence", defences)
    description = inputs.text("description", "Description", hint=_LOOKS)
    choices = creating.Choices(scores, lifestyle.value, skill.value, defence.value, description.value)
    dice = parse(lists.numbers.hit_points)
    worked = Figures(lists, sheet := creating.new_sheet(lists, choices, dice.lowest))
    about = lifestyle_text(worked.lifestyle), worked.skill.text, weapon_view(worked, defence.value).summary
    preview = words.dotted(
        f"{sheet.hp.most}–{sheet.hp.most + dice.highest - dice.lowest} HP",
        f"AC {sheet.ac}, or {worked.grab_ac} against grabs",
        f"move {worked.move(OPEN)} ft",
        f"{worked.calories:,} calories a day",
    )
    kit = words.capital(", ".join([*(lists.weapons[id].name for id in sheet.weapons), *sheet.kit]))
    return laid_out(
        "A Z-Dayz character",
        "Roll hit points",
        {"choices": choices},
        placing,
        row(lifestyle, skill, defence),
        Row(tuple(Text(text, "small", "muted", least_lines=3) for text in about)),
        description,
        card(Text(preview, "strong"), small(kit)),
        width=740,
    )


def food_form(state: State, member_id: int, entered: Entered = NOTHING) -> Form:
    who, inputs = SHEETS.read(state, member_id), Inputs(entered)
    worked = figures(who)
    food = inputs.choice("food", "Food", [(id, fare_label(each)) for id, each in worked.lists.foods.items()])
    servings = inputs.number("servings", "Servings", 1, 1, meals.MOST_SERVINGS)
    return laid_out(
        f"Food for {who.name}",
        "Eat it",
        {"food": food.value, "servings": servings.value},
        row(food, servings),
        Text(f"Eaten today: {who.sheet.eaten:,} of {worked.calories:,} calories.", tone="muted"),
        others=[offer(state, "Pack it", Call(meals.z_dayz_pack_food, member_id, food.value, servings.value))],
        width=520,
    )


def kit_form(state: State, member_id: int, entered: Entered = NOTHING) -> Form:
    who, inputs = SHEETS.read(state, member_id), Inputs(entered)
    kit = inputs.notes("kit", "Kit", "\n".join(who.sheet.kit), caption="Kit, one piece a line", height=250)
    description = inputs.notes("description", "Description", who.sheet.description, _LOOKS)
    written = {"description": description.value, "kit": tuple(kit.value.splitlines())}
    return laid_out(f"{who.name}’s kit and description", "Save", written, kit, description)


def set_figure_form(state: State, member_id: int, path: str) -> Form:
    who = SHEETS.read(state, member_id)
    if gone := editing.why_no_figure(state, member_id, path):
        raise Refusal(gone)
    return figure_form(editing.settable(figures(who))[path], figure_at(who.sheet, path))


def damage_form(state: State) -> Form:
    return number_form("Damage", "amount", 1, 1, hit_points.MOST)


def healing_form(state: State) -> Form:
    return number_form("Healing", "amount", 1, 1, hit_points.MOST)


def sleep_form(state: State) -> Form:
    return number_form("Hours of sleep", "hours", 1, 1, healing.HOURS)


def waiting_form(state: State) -> Form:
    return number_form("Minutes that pass", "minutes", 120, 1, infection.DAY)


def target_form(state: State) -> Form:
    return number_form("The target’s AC", "ac", lists_of(state.rules).numbers.ac, 0, fighting.MOST_AC)


def zed_form(state: State, key: int) -> Form:
    zed = scene.enemy_of(state, key)
    return number_form(f"{zed.name}’s HP", "hp", zed.hp.now, 0, hit_points.MOST)
