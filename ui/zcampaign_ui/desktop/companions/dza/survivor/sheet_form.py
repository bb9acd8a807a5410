"""The form for the parts of a sheet that are not figures."""

from PySide6.QtWidgets import QCheckBox, QWidget

from zcampaign import words
from zcampaign.companions.characters.scores import ABILITIES
from zcampaign.companions.dza.survivor import by_hand
from zcampaign.companions.dza.survivor.record import FATES, Survivor
from zcampaign.merging import OpenEdit
from zcampaign_ui.desktop.companions.dza.fields import labelled
from zcampaign_ui.desktop.companions.dza.survivor.parts import Showing
from zcampaign_ui.desktop.widgets.form import Form, field
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.inputs import Chooser, line_edit, note_edit, tick_box
from zcampaign_ui.desktop.widgets.layout import STRETCH, row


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
        showing.submit(by_hand.write_survivor_sheet, edit.merged(written, _written(showing.saved().sheet)))

    form, sheet = Form(showing.parent, "Edit the sheet", 760), showing.figures.sheet
    edit = OpenEdit(was := _written(sheet), labels={"fate": "State", "expertise": "Doubled proficiencies"})
    fate = Chooser("State", [(id, words.capital(text)) for id, text in FATES.items()], sheet.fate)
    stable, rot = tick_box("Stable at 0 hit points", sheet.stable), tick_box("Zombie rot", sheet.rot)
    saves = {ability: tick_box(name, ability in sheet.saves) for ability, name in ABILITIES.items()}
    talents = {id: tick_box(each.name, id in sheet.talents) for id, each in showing.figures.lists.talents.items()}
    names = {
        "Proficiencies": sheet.proficiencies,
        "Doubled proficiencies": sheet.expertise,
        "Afflictions": sheet.afflictions,
        "Open wounds": was.open_wounds,
        "Treated wounds": was.treated_wounds,
    }
    lists = {name: line_edit(name, ", ".join(each), "With commas between") for name, each in names.items()}
    first, *others = lists.values()
    notes = note_edit("Notes", sheet.notes, "Looks, ideals, bonds and flaws")
    form.ask(
        row(fate, stable, rot, STRETCH, gap=16),
        labelled(notes),
        labelled(first),
        labelled(*others),
        field("Saving throws", _ticks(list(saves.values()), 6)),
        field("Talents", _ticks(list(talents.values()), 5)),
        buttons=[form.button("Save", save, primary=True)],
    )


def _written(sheet: Survivor) -> by_hand.Written:
    return by_hand.Written(
        sheet.fate,
        sheet.stable,
        sheet.rot,
        tuple(sheet.saves),
        tuple(sheet.proficiencies),
        tuple(sheet.expertise),
        tuple(sheet.talents),
        tuple(sheet.afflictions),
        tuple(wound.area for wound in sheet.open_wounds),
        tuple(wound.area for wound in sheet.wounds if wound.treated),
        sheet.notes,
    )


def _ticks(ticks: list[QCheckBox], columns: int) -> QWidget:
    grid: Grid[QCheckBox] = Grid(lambda tick: tick, id, gap=2)
    grid.present(ticks, columns)
    return grid
