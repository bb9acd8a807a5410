"""A Z-Dayz character's sheet on the screen."""

from functools import partial

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.characters.reports.figures import hit_point_figure, meter, score_figures, track_view
from zcampaign.companions.characters.reports.forms import (
    NOTHING,
)
from zcampaign.companions.characters.reports.views import (
    GAP,
    Action,
    Card,
    Entered,
    Figure,
    Grid,
    Lines,
    Menu,
    Part,
    Row,
    Sheet,
    Text,
    button,
    caption,
    card,
    column,
    entry,
    lines,
    menu,
    more_button,
    row,
    small,
)
from zcampaign.companions.z_dayz import editing, fighting, grabs, healing, infection, meals, scene, turning
from zcampaign.companions.z_dayz.character import CLARITY, SHEETS, SULKING, SavedSurvivor, figures
from zcampaign.companions.z_dayz.lists import ID
from zcampaign.companions.z_dayz.reports import forms, menus
from zcampaign.companions.z_dayz.reports.character import (
    CharacterView,
    WeaponView,
    ZedView,
    character_view,
    lifestyle_text,
    zeds_facing,
)
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import form_offer, offer
from zcampaign.reports.journal.lines import latest_lines

_HINT = "Click a score to make a check, or a figure to change it."
_METER_MINUTES = 40  # a little past the last deadline of a bite
_JOURNAL_LINES = 40  # to look through, since some may have been undone


def sheet_view(state: State, member_id: int, page: str | None = None, entered: Entered = NOTHING) -> Sheet:
    """It has no pages and no inputs."""
    who, view = SHEETS.read(state, member_id), character_view(state, member_id)
    now = Text(view.status or _HINT, "strong", "plain" if view.status else "muted", "cut")
    side = column(_infection(who, view) if view.bites else None, _being_a_zed(who) if who.sheet.zed else _survival(who))
    return Sheet(
        _headline(who),
        score_figures(view.scores, lambda ability: menu(menus.score_offers, member_id, ability)),
        (
            row(now, Action("Condition", menu(menus.condition_offers, member_id))),
            latest(state, 4),
            row(_fight(who, view), side),
        ),
    )


def latest(state: State, count: int) -> Card:
    """The journal's newest lines. A fight or a day writes several at once, and the window's strip has room for one."""
    standing = (line.text for line in latest_lines(state, _JOURNAL_LINES) if not line.struck)
    newest = tuple(Text(next(standing, ""), "body" if at else "strong", fit="cut") for at in range(count))
    return card(row(caption("Latest"), Lines(newest), align="top"))


def _headline(who: SavedSurvivor) -> tuple[Figure, ...]:
    sheet, worked, terrain = who.sheet, figures(who), scene.scene_of(who.state).terrain
    against_grabs = "" if sheet.zed else f"grabs {worked.grab_ac}"
    all_have = (
        hit_point_figure(sheet.hp, menu(menus.hit_point_offers, who.id)),
        Figure("AC", str(sheet.ac), against_grabs, menu=menu(menus.set_by_hand, who.id, "ac"), icon="shield"),
        Figure(
            "Move", str(worked.move(terrain)), f"ft, {terrain}", menu=menu(menus.move_offers, who.id), icon="run-fast"
        ),
    )
    if sheet.zed:
        return all_have

    def need(title: str, had: int, needed: int, opens: Menu, icon: str) -> Figure:
        return Figure(title, f"{had:,}", f"of {needed:,}", "muted" if had < needed else "good", opens, icon)

    carried = f"cal, {words.counted(sheet.canteen, 'cup')}"
    return (
        *all_have,
        need("Calories", sheet.eaten, worked.calories, menu(menus.calorie_offers, who.id), "food-drumstick"),
        need("Water", sheet.drunk, worked.lists.numbers.cups, menu(menus.cup_offers, who.id), "water"),
        Figure("Pack", f"{sheet.rations:,}", carried, menu=menu(menus.supply_offers, who.id), icon="bag-personal"),
    )


def _fight(who: SavedSurvivor, view: CharacterView) -> Card:
    state, zed, profiles = who.state, who.sheet.zed, figures(who).lists.profiles
    own: list[Part]
    if zed:
        own = [
            row(caption("Attacks"), GAP, button(offer(state, "Attack the living", Call(turning.z_dayz_hunt, who.id)))),
            Text(words.capital(", ".join(f"{each.name} {each.damage}" for each in profiles[zed.profile].strikes))),
        ]
    else:
        add = Action("Add a weapon", menu(menus.new_weapon_offers, who.id), "quiet")
        own = [row(caption("Attacks"), GAP, add), Grid(tuple(_weapon(who, each) for each in view.weapons))]
    adders = (offer(state, f"+ {each.name}", Call(scene.z_dayz_add_zed, id)) for id, each in profiles.items())
    zeds = tuple(_zed(who, each) for each in zeds_facing(state, who.id))
    return card(
        *own,
        row(caption("Zeds"), GAP, *(button(each, repeats=True) for each in adders)),
        Grid(zeds) if zeds else Text("None in sight. Add one to start a fight.", tone="muted"),
    )


def _weapon(who: SavedSurvivor, weapon: WeaponView) -> Row:
    name, recover = weapon.name.lower(), None
    if weapon.away:
        verb = "Pull free" if who.sheet.weapons[weapon.id].stuck else "Fetch"
        call = Call(fighting.z_dayz_recover_weapon, who.id, weapon.id)
        recover = button(offer(who.state, verb, call), "waiting", name=f"{verb} the {name}")
    more = more_button(f"More for the {name}", menu(menus.weapon_offers, who.id, weapon.id))
    return row(entry(words.dotted(weapon.name, weapon.away), small(weapon.summary)), recover, more)


def _zed(who: SavedSurvivor, zed: ZedView) -> Row:
    state, free = who.state, None
    about = entry(zed.name, small(zed.text, "bad" if zed.holds_them else "muted"))
    more = more_button(f"More for {zed.name}", menu(menus.zed_offers, zed.key))
    if who.sheet.zed:
        prey_on = offer(state, "Attack", Call(turning.z_dayz_prey_on, who.id, zed.key))
        return row(about, button(prey_on, name=f"Attack {zed.name}"), more)
    if zed.holds_them:
        struggle = offer(state, "Break free", Call(fighting.z_dayz_break_free, who.id, zed.key))
        free = button(struggle, "waiting", name=f"Break free of {zed.name}")
    attack = Action("Attack", menu(menus.attack_offers, who.id, zed.key), name=f"Attack {zed.name}")
    its_turn = offer(state, f"It {zed.verb}", Call(grabs.z_dayz_zed_attacks, zed.key, who.id))
    return row(about, free, attack, button(its_turn, name=f"{zed.name} {zed.verb}"), more)


def _survival(who: SavedSurvivor) -> Card:
    state, sheet, worked = who.state, who.sheet, figures(who)
    skill = worked.lists.skills[sheet.skill]
    treatments = words.counted(sheet.treatments, "treatment") if skill.heals else ""
    sleep = form_offer(state, "Sleep…", healing.z_dayz_sleep, forms.sleep_form, member_id=who.id)
    edit = form_offer(state, "Edit…", editing.z_dayz_write, forms.kit_form, member_id=who.id)
    return card(
        caption(worked.lifestyle.name),
        small(lifestyle_text(worked.lifestyle)),
        row(
            button(menus.food_offer(state, who.id)),
            Action("Find water", menu(menus.water_offers, who.id)),
            button(offer(state, "Forage and trap", Call(meals.z_dayz_gather, who.id))),
            button(sleep),
            GAP,
        ),
        row(
            entry(
                words.dotted(skill.name, treatments),
                small("Lost with the dominant arm." if worked.armless else skill.text),
            ),
            Action("Treat", menu(menus.treatment_offers, who.id)) if worked.skill.heals else None,
            Action("Hone", menu(menus.honing_offers, who.id)) if worked.skill.hones else None,
            button(offer(state, "Perform", Call(healing.z_dayz_perform, who.id))) if worked.skill.performs else None,
        ),
        row(caption("Kit"), GAP, button(edit, "quiet", name="Edit kit and description")),
        lines(Text(words.capital(", ".join(sheet.kit))), Text(sheet.description)),
    )


def _infection(who: SavedSurvivor, view: CharacterView) -> Card:
    wait = Action("Time passes", menu(menus.time_offers, view.gang_id))
    parts: list[Part] = [row(caption("Infection"), GAP, wait, Action("Outcome", menu(menus.outcome_offers, who.id)))]
    for bite in view.bites:
        tying = Call(infection.z_dayz_tourniquet, who.id, bite.place, not bite.tied)
        tie = offer(who.state, "Untie" if bite.tied else "Tourniquet", tying)
        amputate = offer(who.state, "Amputate", Call(infection.z_dayz_amputate, who.id, bite.place))
        remedies = (button(each) for each in (tie, amputate) if not each.why_not)
        more = more_button(f"More for {bite.name}", menu(menus.set_by_hand, who.id, f"bites.{bite.place}.minutes"))
        parts.append(row(entry(bite.name, small(bite.text)), *remedies, more))
        if not amputate.why_not:
            parts.append(meter(figures(who).lists.clock, bite.minutes, _METER_MINUTES))
    return card(*parts, alarming=True)


def _being_a_zed(who: SavedSurvivor) -> Card:
    zed, lists, by_hand = who.sheet.zed, figures(who).lists, partial(menus.set_figure_offer, who.state, who.id)
    assert zed
    mood = "Sulking" if SULKING in who.sheet.marks else "Slow roam"
    senses = who.state.rules.pack.companions[ID].articles["playing-as-a-zed"].figures[mood]
    return card(
        caption("Playing as a Zed"),
        track_view(lists.unfed, zed.unfed, f"lasts {lists.unfed.most}", by_hand("zed.unfed")),
        track_view(lists.zeds_eaten, zed.eaten, f"an Alpha at {lists.zeds_eaten.most}", by_hand("zed.eaten")),
        button(menus.mark_offer(who, "Has clarity: survived meeting the living", CLARITY), "tick"),
        button(menus.mark_offer(who, "Sulking, rather than on a slow roam", SULKING), "tick"),
        small(f"{mood}: {senses}."),
    )
