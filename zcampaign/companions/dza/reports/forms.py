"""The forms for making a survivor, for rolls, for what befalls them, and for editing their sheet."""

from collections.abc import Sequence

from zcampaign import limits, words
from zcampaign.campaign.state import State
from zcampaign.companions.characters import hit_points
from zcampaign.companions.characters.reports.forms import (
    NOTHING,
    Inputs,
    by_name,
    capitalised,
    figure_form,
    laid_out,
)
from zcampaign.companions.characters.reports.views import (
    GAP,
    Entered,
    Grid,
    Input,
    Text,
    caption,
    card,
    row,
    small,
)
from zcampaign.companions.characters.scores import ABILITIES, Ability
from zcampaign.companions.dza.survivor import bonuses, by_hand, checks
from zcampaign.companions.dza.survivor.fighting import harm
from zcampaign.companions.dza.survivor.figures import figures_for
from zcampaign.companions.dza.survivor.gear import DAMAGE_TYPES
from zcampaign.companions.dza.survivor.health import stress
from zcampaign.companions.dza.survivor.lists import Background, Lists, lists_of
from zcampaign.companions.dza.survivor.making import creation
from zcampaign.companions.dza.survivor.record import FATES
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Field, Form, offer

EDGES = (("normal", "Normal roll"), ("advantage", "Advantage"), ("disadvantage", "Disadvantage"))
USUAL_DC = 10


def survivor_form(state: State, entered: Entered = NOTHING) -> Form:
    lists, inputs = lists_of(state.rules), Inputs(entered)
    background = inputs.choice("background", "Background", by_name(lists.backgrounds))
    ranks = [*by_name(lists.archetypes), (creation.ROOKIE, "None yet: a rookie")]
    archetype = inputs.choice("archetype", "Archetype", ranks, None)
    rolled = inputs.tick("rolled", f"Roll {lists.making.score_dice} for each score instead, in order")
    placing, scores = inputs.scores(lists.making.standard_scores, enabled=not rolled.value)
    chosen = lists.backgrounds[background.value]
    if archetype.value == creation.ROOKIE:
        rank = f"Level 0: {chosen.rookie.hit_points} + Constitution hit points, and no class or pack as yet."
    else:
        rank = f"Level 1 {lists.archetypes[archetype.value].name}: {lists.archetypes[archetype.value].text}"
    return laid_out(
        "A new survivor",
        "Choose skills and talents",
        {"background": background.value, "archetype": archetype.value, "scores": None if rolled.value else scores},
        row(background, archetype),
        card(Text(rank, "strong"), Text(_background_in_words(lists, chosen), least_lines=5)),
        placing,
        rolled,
        width=740,
    )


def _background_in_words(lists: Lists, background: Background) -> str:
    raises = [f"{ABILITIES[ability]} +{by}" for ability, by in background.raises.items()]
    either = words.listed((ABILITIES[ability] for ability in background.raises_one_of), "or")
    picks = [f"{each.count} of your choice" for each in background.picks]
    said = [words.dotted(*raises, either and f"{either} +1", *background.proficiencies, *picks)]
    if feature := lists.features.get(background.feature):
        said.append(f"{feature.name}: {feature.text}")
    elif background.expertise:
        said.append("One of the two skills counts double.")
    kit = [f"{lists.gear[each.gear].name} {each.die}".strip() for each in background.kit]
    return "\n".join([*said, words.dotted(*kit, f"{background.trade_points} trade points")])


def roll_form(title: str, entered: Entered, tick: Input | None = None, aids: Sequence[bonuses.Help] = ()) -> Form:
    """Asks for a DC and any advantage. A tick gives the rule's argument of the same name."""
    inputs = Inputs(entered)
    dc = inputs.number("dc", "DC", USUAL_DC, 1, checks.HIGHEST_DC, remembered=True)
    edge = inputs.choice("edge", "Advantage", EDGES)
    counted = small("The sheet’s own modifiers, advantage and disadvantage are counted for you.")
    options = [("", "Nothing special"), *((each.key, str(each)) for each in aids)]
    using = inputs.choice("using", "Using", options) if aids else None
    arguments = {each.name: each.value for each in (dc, edge, using, tick) if each}
    return laid_out(title, "Roll", arguments, row(dc, edge), using, counted, tick, width=560 if aids else 440)


def check_form(state: State, member_id: int, ability: Ability, skill: str, entered: Entered = NOTHING) -> Form:
    by_degrees = Inputs(entered).tick("by_degrees", "By degrees: roll any boon, cost or consequence", remembered=True)
    aids = [each for each in bonuses.help_with(figures_for(state, member_id), ability, skill) if not each.aid.dc]
    return roll_form(f"{skill or ABILITIES[ability]} check", entered, by_degrees, aids)


def save_form(state: State, member_id: int, ability: Ability, entered: Entered = NOTHING) -> Form:
    aids = bonuses.help_with(figures_for(state, member_id), ability, save=True)
    return roll_form(f"{ABILITIES[ability]} save", entered, aids=aids)


def healing_form(state: State) -> Form:
    return Form("Heal", (Field("amount", "Hit points", "number", 1, 1, hit_points.MOST),), verb="Heal")


def experience_form(state: State) -> Form:
    return Form("Award", (Field("xp", "Experience", "number", 1, 1, limits.STOCK),), verb="Award")


def damage_form(state: State, member_id: int, entered: Entered = NOTHING) -> Form:
    inputs = Inputs(entered)
    kinds = [((each, False), each.title()) for each in DAMAGE_TYPES]
    kinds += [((harm.BITE_TYPE, True), "A zombie’s bite"), (("", False), "Another type")]
    amount, kind = inputs.number("amount", "Damage", 1, 1, harm.MOST_DAMAGE), inputs.choice("type", "Type", kinds)
    attack, critical = inputs.tick("attack", "From an attack", True), inputs.tick("critical", "A critical hit")
    sacrifice = inputs.tick("sacrifice", "Sacrifice the armour to lessen it")
    damage_type, bite = kind.value
    blow = harm.Blow(amount.value, damage_type, attack.value, critical.value, bite, sacrifice.value)
    ticks = attack, critical, sacrifice if figures_for(state, member_id).armour else None
    return laid_out("Damage taken, before armour", "Take it", {"blow": blow}, row(amount, kind), *ticks)


def stress_form(state: State, member_id: int, entered: Entered = NOTHING) -> Form:
    inputs = Inputs(entered)
    sizes = [
        (name, f"{name.title()}: {each.flat} or {each.dice}" if each.dice else f"{name.title()}: {each.flat}")
        for name, each in lists_of(state.rules).upkeep.stress_amounts.items()
    ]
    size, dc = inputs.choice("size", "How much", sizes), inputs.number("stress_dc", "Check DC", 0, 0, checks.HIGHEST_DC)
    rolled = inputs.tick("rolled", "Roll the amount")
    return laid_out(
        "Stress",
        "Gain it",
        {"size": size.value, "heals": False, "rolled": rolled.value, "dc": dc.value},
        row(size, dc),
        small("With a DC, a stress check can avoid gaining it."),
        rolled,
        others=[offer(state, "Heal it", Call(stress.stress_survivor, member_id, size.value, True, rolled.value))],
    )


def weather_form(state: State, entered: Entered = NOTHING) -> Form:
    lists, inputs = lists_of(state.rules), Inputs(entered)
    stages, climates = enumerate(lists.tracks["temperature"].stages), lists.upkeep.climates
    baseline = inputs.choice("baseline", "Baseline", stages, lists.upkeep.starting_stage)
    climate = inputs.choice("climate", "Climate", capitalised(climates))
    time = inputs.choice("time", "Time", capitalised(climates[climate.value]))
    return laid_out(
        "The weather",
        "Set the temperature",
        {each.name: each.value for each in (baseline, climate, time)},
        row(baseline, climate, time),
        small("The referee gives the baseline, allowing for clothes and shelter."),
        width=500,
    )


def set_figure_form(state: State, member_id: int, path: str) -> Form:
    figures = figures_for(state, member_id)
    return figure_form(by_hand.settable(figures)[path], by_hand.value_at(figures, path))


def sheet_form(state: State, member_id: int, entered: Entered = NOTHING) -> Form:
    """For the parts of a sheet that are not figures."""
    figures, inputs = figures_for(state, member_id), Inputs(entered)
    sheet = figures.sheet
    fate = inputs.choice("fate", "State", [(id, words.capital(t)) for id, t in FATES.items()], sheet.fate, caption="")
    stable = inputs.tick("stable", "Stable at 0 hit points", sheet.stable)
    rot = inputs.tick("rot", "Zombie rot", sheet.rot)
    notes = inputs.notes("notes", "Notes", sheet.notes, "Looks, ideals, bonds and flaws")
    saves = {id: inputs.tick(f"save.{id}", name, id in sheet.saves) for id, name in ABILITIES.items()}
    known = {id: inputs.tick(f"talent.{id}", t.name, id in sheet.talents) for id, t in figures.lists.talents.items()}
    lists = [
        inputs.text(name, label, ", ".join(names), "With commas between")
        for name, label, names in (
            ("proficiencies", "Proficiencies", sheet.proficiencies),
            ("expertise", "Doubled proficiencies", sheet.expertise),
            ("afflictions", "Afflictions", sheet.afflictions),
            ("open_wounds", "Open wounds", [wound.area for wound in sheet.open_wounds]),
            ("treated_wounds", "Treated wounds", [wound.area for wound in sheet.wounds if wound.treated]),
        )
    ]
    written = by_hand.Written(
        fate=fate.value,
        stable=stable.value,
        rot=rot.value,
        saves=tuple(id for id, tick in saves.items() if tick.value),
        talents=tuple(id for id, tick in known.items() if tick.value),
        notes=notes.value,
        **{each.name: tuple(filter(None, map(str.strip, each.value.split(",")))) for each in lists},
    )
    return laid_out(
        "Edit the sheet",
        "Save",
        {"written": written},
        row(fate, stable, rot, GAP),
        notes,
        lists[0],
        row(*lists[1:]),
        Grid(tuple(saves.values()), 6, (caption("Saving throws"),)),
        Grid(tuple(known.values()), 5, (caption("Talents"),)),
        width=760,
    )
