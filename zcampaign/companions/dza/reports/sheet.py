"""A survivor's sheet on the screen: the figures and troubles that are always in view, over five pages."""

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.characters.reports.figures import score_figures, track_view
from zcampaign.companions.characters.reports.forms import (
    NOTHING,
    Inputs,
)
from zcampaign.companions.characters.reports.views import (
    GAP,
    Action,
    Card,
    Entered,
    Grid,
    Page,
    Row,
    Sheet,
    Text,
    button,
    caption,
    card,
    entry,
    menu,
    more_button,
    row,
    small,
)
from zcampaign.companions.dza.reports import forms, menus, survivor
from zcampaign.companions.dza.reports.kit import add_kit_offer, kit_page
from zcampaign.companions.dza.survivor import checks, life
from zcampaign.companions.dza.survivor.fighting import attacks, harm, talents
from zcampaign.companions.dza.survivor.fighting.creatures import FIGHTS, foes_in
from zcampaign.companions.dza.survivor.figures import figures_of
from zcampaign.companions.dza.survivor.health import conditions, rests, stress
from zcampaign.companions.dza.survivor.kit import guns, usage
from zcampaign.companions.dza.survivor.making import levels
from zcampaign.companions.dza.survivor.record import SURVIVORS, SavedWho
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import form_offer, offer
from zcampaign.play.wrap_up import casualties
from zcampaign.reports.views import Remark

_UNHARMED = Remark("No wounds, exhaustion or afflictions.", "muted")
_MOST_END_BUTTONS = 2
_ZOMBIE_AC = 8
_TALENT_FIGURES = ("talent_slots", "talent_dc", "talent_modifier", "inspiration")


def sheet_view(state: State, member_id: int, page: str | None = None, entered: Entered = NOTHING) -> Sheet:
    figures = figures_of(who := SURVIVORS.read(state, member_id))
    troubles = survivor.troubles(figures) or (_UNHARMED,)
    status = Text(" ".join(each.text for each in troubles), "small", troubles[0].tone, least_lines=2)
    wanted = _PAGES if page is None else [page if page in _PAGES else next(iter(_PAGES))]
    return Sheet(
        survivor.headline(figures, lambda path: menu(menus.headline_offers, member_id, path)),
        score_figures(who.sheet.scores, lambda ability: menu(menus.score_offers, member_id, ability)),
        (row(status, *_waiting(who)),),
        tuple(
            Page(name, fill(who, entered) if name in wanted else None, on_right=name in ("Condition", "Kit"))
            for name, fill in _PAGES.items()
        ),
        (
            button(form_offer(state, "Take damage…", harm.hurt_survivor, forms.damage_form, member_id=member_id)),
            button(form_offer(state, "Heal…", life.heal_survivor, forms.healing_form, member_id=member_id)),
            _rest_button(who, "Rest"),
            Action("More", menu(menus.more_offers, member_id), name="More for this survivor"),
        ),
        words.dotted(*who.sheet.latest),
    )


def _waiting(who: SavedWho) -> list[Action]:
    """What the sheet is waiting for the player to do."""
    sheet, figures, due = who.sheet, figures_of(who), []
    if len(sheet.active) <= _MOST_END_BUTTONS:
        due += [(each.label, each.call) for each in menus.ending_offers(who.state, who.id)]
    due.append(("Death save", Call(harm.roll_survivor_death_save, who.id)))
    due.append(("Lay them to rest", Call(life.settle_dead_survivor, who.id, False)))
    due.append(("They rise", Call(life.settle_dead_survivor, who.id, True)))
    if not sheet.alive and not who.member.fate:
        death = Call(casualties.record_outcome, who.id, casualties.Outcome("dead"))
        due.append(("Mark them dead on the roster", death))
    if sheet.can_act and figures.has_earned_level:
        due.append(("Level up", Call(levels.level_up_survivor, who.id)))
    offers = (offer(who.state, label, call) for label, call in due)
    buttons = [button(each, "waiting") for each in offers if not each.why_not]
    if len(sheet.active) > _MOST_END_BUTTONS:
        buttons.insert(0, Action(f"{len(sheet.active)} talents in force", menu(menus.ending_offers, who.id), "waiting"))
    if sheet.alive and sheet.pending:
        buttons.append(Action("Apply the result", menu(menus.boon_offers, who.id), "waiting"))
    if sheet.can_act and sheet.trade_points:
        buttons.append(button(add_kit_offer(who, "Spend trade points"), "waiting", turns_to="Kit"))
    return buttons


def _rest_button(who: SavedWho, label: str, width: int = 0) -> Action:
    why_not = Call(rests.rest_survivor, who.id, "short").why_not(who.state)
    return Action(label, menu(menus.rest_offers, who.id), why_not=why_not, width=width)


def _fight(who: SavedWho, entered: Entered) -> Card:
    figures, inputs = figures_of(who), Inputs(entered)
    ac = inputs.number("target_ac", "Target’s AC", _ZOMBIE_AC, 1, checks.HIGHEST_DC, caption="", remembered=True)
    edge = inputs.choice("edge", "Advantage", forms.EDGES, caption="")
    ticks = (
        inputs.tick("long_range", "Long range"),
        inputs.tick("two_hands", "Two hands"),
        inputs.tick("braced", "Braced"),
    )
    foes = [(foe.key, f"{foe.name}, AC {foe.beast.ac}") for foe in foes_in(who.state, FIGHTS.of(who.state))]
    target = inputs.choice("target", "Target", [*foes, (0, "Something else")], caption="")
    aim = attacks.Aim(ac.value, edge.value, target=target.value, **{tick.name: tick.value for tick in ticks})
    initiative = offer(who.state, "Roll initiative", Call(checks.roll_survivor_initiative, who.id))
    return card(
        row(
            *([target] if foes else [caption("Target’s AC")]),
            None if target.value else ac,
            edge,
            *ticks,
            GAP,
            None if foes else button(initiative),
        ),
        Grid(tuple(_weapon(who, each, aim) for each in survivor.weapons(figures)), what="weapons", per_page=5),
        Text(survivor.protection(figures), "small", "muted", "cut"),
    )


def _weapon(who: SavedWho, weapon: survivor.WeaponView, aim: attacks.Aim) -> Row:
    attack = offer(who.state, "Attack", Call(attacks.attack_as_survivor, who.id, weapon.id, aim))
    next_step, empty = (
        button(attack, name=f"Attack with {weapon.name}", repeats=True, width=64),
        weapon.ammo == usage.EMPTY,
    )
    if (
        empty
        and not (reload := offer(who.state, "Reload", Call(guns.reload_survivor_weapon, who.id, weapon.id))).why_not
    ):
        next_step = button(reload, "waiting", name=f"Reload {weapon.name}", width=64)
    bare = "Bare hands have no other use." if weapon.id == attacks.UNARMED else ""
    return row(
        entry(weapon.name, Text(weapon.about, "small", "muted", "cut")),
        Text(weapon.to_hit if weapon.by_save else f"{weapon.to_hit} to hit", "strong", width=92),
        Text(weapon.damage, width=140),
        Text(weapon.ammo and f"ammo {weapon.ammo}", tone="bad" if empty else "plain", width=100),
        next_step,
        more_button(f"More for {weapon.name}", menu(menus.weapon_offers, who.id, weapon.id, aim), bare),
    )


def _talents(who: SavedWho, entered: Entered) -> Card:
    figures = figures_of(who)
    more = more_button("Talent figures", menu(menus.set_by_hand, who.id, *_TALENT_FIGURES))
    head = Text(survivor.talent_figures(figures), "strong", fit="cut"), more
    known = tuple(_talent(who, each) for each in survivor.abilities(figures))
    return card(Grid(known, 2, head, "talents and features", per_page=6))


def _talent(who: SavedWho, known: survivor.AbilityView) -> Card:
    use = None
    if known.usable:
        call = Call(talents.use_survivor_talent, who.id, known.id)
        use = button(offer(who.state, "Use", call), name=f"Use {known.name}")
    cost = Text(known.cost, "small", "muted", "cut") if known.cost else GAP
    return card(row(Text(known.name, "strong", fit="whole"), cost, use), small(known.text, "plain"), compact=True)


def _skills(who: SavedWho, entered: Entered) -> Card:
    figures, buttons = figures_of(who), []
    for skill in survivor.skills(figures):
        check = menus.check_offer(who, f"{skill.name} {skill.modifier}", skill.ability, skill.name)
        buttons.append(button(check, "listed", marked=skill.proficient, tip="Proficient" if skill.proficient else ""))
    bonus = f"Proficiency {words.signed(figures.level.proficiency)}"
    return card(
        Grid(tuple(buttons), 5),
        Text(words.dotted(bonus, f"passive Perception {figures.passive}", survivor.progress(figures))),
        small(", ".join(survivor.other_proficiencies(figures)), "plain"),
        small(who.sheet.notes),
    )


def _condition(who: SavedWho, entered: Entered) -> Card:
    state, sheet, figures, width = who.state, who.sheet, figures_of(who), 130
    eat = offer(state, f"Eat ({sheet.food} left)", Call(conditions.feed_survivor, who.id, False))
    drink = offer(state, f"Drink ({sheet.water} left)", Call(conditions.feed_survivor, who.id, True))
    weather = form_offer(state, "Weather…", conditions.set_survivor_weather, forms.weather_form, member_id=who.id)
    strain = form_offer(state, "Stress…", stress.stress_survivor, forms.stress_form, member_id=who.id)
    buttons = {
        "hunger": button(eat, repeats=True, width=width),
        "thirst": button(drink, repeats=True, width=width),
        "fatigue": _rest_button(who, "Rest or sleep", width),
        "temperature": button(weather, width=width),
        "stress": button(strain, width=width),
    }
    rows = []
    for id, setter in zip(buttons, menus.set_by_hand(state, who.id, *buttons), strict=True):
        track, value = figures.lists.tracks[id], sheet.tracks[id]
        ahead = track.ahead(value)
        remark = "exhausting" if id in sheet.strain else f"at {ahead.at}: {ahead.text}" if ahead else ""
        rows.append(row(track_view(track, value, remark, setter), buttons[id]))
    dc = conditions.stamina_dc(figures)
    stamina = f"Stamina check, DC {dc}" if dc else "Stamina check"
    return card(
        *rows,
        row(
            Action("Time passes", menu(menus.time_offers, who.id)),
            button(offer(state, stamina, Call(conditions.check_survivor_stamina, who.id))),
            Action("Try a cure", menu(menus.cure_offers, who.id), why_not=menus.cure_offers(state, who.id)[0].why_not),
            Action("Supplies", menu(menus.set_by_hand, who.id, "food", "water")),
            GAP,
        ),
    )


_PAGES = {"Fight": _fight, "Talents": _talents, "Skills": _skills, "Condition": _condition, "Kit": kit_page}
