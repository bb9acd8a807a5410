"""The forms for what happens to a survivor."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from zcampaign import words
from zcampaign.companions.characters.checks import Edge
from zcampaign.companions.characters.scores import ABILITIES
from zcampaign.companions.dza.survivor import by_hand, checks, conditions, harm, rests, stress
from zcampaign.companions.dza.survivor.gear import DAMAGE_TYPES
from zcampaign.companions.dza.survivor.record import FATES
from zcampaign_ui.companions.dza.survivor.parts import Showing, edge_chooser
from zcampaign_ui.widgets.form import Form, field
from zcampaign_ui.widgets.inputs import Chooser, Number, line_edit, note_edit, tick_box
from zcampaign_ui.widgets.layout import STRETCH, row
from zcampaign_ui.widgets.showing import Grid
from zcampaign_ui.widgets.text import Text


def chooser_of(name: str, ids: list[str]) -> Chooser:
    return Chooser(name, [(id, words.capital(id)) for id in ids])


def ask_roll(showing: Showing, title: str, roll: Callable[[int, Edge], object]) -> None:
    def go() -> None:
        showing.dc = dc.value()
        roll(dc.value(), edge.value())

    form, dc, edge = Form(showing.parent, title), Number("DC", showing.dc, checks.HIGHEST_DC, 1), edge_chooser()
    form.ask(
        row(field("DC", dc), (field("From the referee", edge), 1)),
        Text("What the sheet itself adds, or takes away, is counted for you.", "small", "muted"),
        buttons=[form.button("Roll", go, primary=True)],
    )
    dc.setFocus()
    dc.selectAll()


def take_damage(showing: Showing) -> None:
    def go() -> None:
        flags = (tick.isChecked() for tick in ticks)
        showing.submit(harm.hurt_survivor, harm.Blow(amount.value(), kind.value(), *flags))

    form, amount = Form(showing.parent, "Damage taken"), Number("Damage", 1, harm.MOST_DAMAGE, 1)
    kind = chooser_of("Type", [*DAMAGE_TYPES, "another type"])
    ticks = [tick_box("From an attack", True), tick_box("A critical hit"), tick_box("A zombie’s bite")]
    ticks += [tick_box("Sacrifice the armour to lessen it")] if showing.figures.armour else []
    form.ask(
        row(field("Before armour", amount), (field("Type", kind), 1)),
        *ticks,
        buttons=[form.button("Take it", go, primary=True)],
    )
    amount.setFocus()
    amount.selectAll()


def rest(showing: Showing) -> None:
    form, sanctuary = Form(showing.parent, "A rest"), tick_box("A long rest in a sanctuary, which ends all stress")
    dice = Number("Hit dice to spend", 0, showing.figures.sheet.hit_dice)
    form.ask(
        row(field("Hit dice to spend", dice), STRETCH),
        Text("They take a use of a kit in a short rest, and in a long rest when bloodied.", "small", "muted"),
        sanctuary,
        buttons=[
            form.button(
                "Long rest", lambda: showing.submit(rests.rest_survivor, "long", dice.value(), sanctuary.isChecked())
            ),
            form.button("Short rest", lambda: showing.submit(rests.rest_survivor, "short", dice.value()), primary=True),
        ],
    )


def change_stress(showing: Showing) -> None:
    def go(heals: bool) -> None:
        showing.submit(stress.stress_survivor, size.value(), heals, rolled.isChecked(), 0 if heals else dc.value())

    form, amounts = Form(showing.parent, "Stress"), showing.figures.upkeep.stress_amounts
    sizes = [
        (each.name, f"{words.capital(each.name)}: {each.flat}" + f" or {each.dice}" * bool(each.dice))
        for each in amounts
    ]
    size, rolled, dc = (
        Chooser("How much", sizes),
        tick_box("Roll the amount"),
        Number("Stress check DC", 0, checks.HIGHEST_DC),
    )
    form.ask(
        row((field("How much", size), 1), field("Check DC, if any", dc)),
        rolled,
        buttons=[form.button("Heal it", partial(go, True)), form.button("Gain it", partial(go, False), primary=True)],
    )


def weather(showing: Showing) -> None:
    def go() -> None:
        showing.submit(conditions.set_survivor_weather, baseline.value(), climate.value(), time.value())

    form, figures = Form(showing.parent, "The weather", 500), showing.figures
    stages, climates = figures.lists.tracks["temperature"].stages, figures.upkeep.climates
    baseline = Chooser("Baseline", enumerate(stages), figures.upkeep.starting_stage)
    climate, time = chooser_of("Climate", list(climates)), chooser_of("Time", list(next(iter(climates.values()))))
    form.ask(
        row(*((field(each.accessibleName(), each), 1) for each in (baseline, climate, time))),
        Text("The referee gives the baseline, allowing for clothes and shelter.", "small", "muted"),
        buttons=[form.button("Set the temperature", go, primary=True)],
    )


def edit_sheet(showing: Showing) -> None:
    def listed(name: str) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, lists[name].text().split(","))))

    def save() -> None:
        written = by_hand.Written(
            fate.value(),
            stable.isChecked(),
            rot.isChecked(),
            tuple(ability for ability, tick in saves.items() if tick.isChecked()),
            listed("Proficiencies"),
            listed("Doubled proficiencies"),
            tuple(id for id, tick in talents.items() if tick.isChecked()),
            listed("Afflictions"),
            listed("Open wounds"),
            listed("Treated wounds"),
            notes.toPlainText(),
        )
        showing.submit(by_hand.write_survivor_sheet, written)

    form, sheet = Form(showing.parent, "Edit the sheet", 760), showing.figures.sheet
    fate = Chooser("State", [(id, words.capital(text)) for id, text in FATES.items()], sheet.fate)
    stable, rot = tick_box("Stable at 0 hit points", sheet.stable), tick_box("Zombie rot", sheet.rot)
    saves = {ability: tick_box(name, ability in sheet.saves) for ability, name in ABILITIES.items()}
    talents = {id: tick_box(each.name, id in sheet.talents) for id, each in showing.figures.lists.talents.items()}
    names = {
        "Proficiencies": sheet.proficiencies,
        "Doubled proficiencies": sheet.expertise,
        "Afflictions": sheet.afflictions,
        "Open wounds": [wound.area for wound in sheet.wounds if not wound.treated],
        "Treated wounds": [wound.area for wound in sheet.wounds if wound.treated],
    }
    lists = {name: line_edit(name, ", ".join(each), "With commas between") for name, each in names.items()}
    first, *others = (field(name, edit) for name, edit in lists.items())
    notes = note_edit("Notes", sheet.notes, "Looks, ideals, bonds and flaws")
    form.ask(
        row(fate, stable, rot, STRETCH, gap=16),
        field("Notes", notes),
        first,
        row(*((each, 1) for each in others)),
        field("Saving throws", _ticks(list(saves.values()), 6)),
        field("Talents", _ticks(list(talents.values()), 5)),
        buttons=[form.button("Save", save, primary=True)],
    )


def _ticks(ticks: list[QCheckBox], columns: int) -> QWidget:
    grid: Grid[QCheckBox] = Grid(lambda tick: tick, id, gap=2)
    grid.present(ticks, columns)
    return grid
