"""The part of the scenario editor that lists its fixed buildings, and the form for the loot in one."""

from collections.abc import Callable
from functools import partial
from itertools import count

import msgspec
from msgspec.structs import replace
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from zcampaign import limits
from zcampaign.art.badges import Badge, counter
from zcampaign.reports.rules.in_force import entry_badge
from zcampaign.reports.rules.scenarios import loot_note
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario import Draft, FixedBuilding, checked
from zcampaign_ui.desktop.rules.gains_editor import EditorContext, GainsEditor
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.holders import Grid, Pager
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number, line_edit
from zcampaign_ui.desktop.widgets.layout import STRETCH, box, column, row
from zcampaign_ui.desktop.widgets.tabbing import tab_stops
from zcampaign_ui.desktop.widgets.text import Line, Text, caption, one_line

_PAGE, _LONGEST_TITLE = 6, 40


class BuildingsEditor(QWidget):
    def __init__(self, rules: Rules, draft: Draft) -> None:
        super().__init__()
        self._rules, self._keys = rules, count()
        # A key stays with its building when one above it is removed.
        self._buildings = {next(self._keys): building for building in draft.buildings}
        self._rows: Grid[tuple[int, int]] = Grid(self._make_row, lambda numbered: numbered[1], gap=4)
        self._pager = Pager("buildings", _PAGE, self._show)
        self._add = Button("Add a building", self._add_building, icon="home-plus", small=True).repeating()
        self._note = Text(style="small", tone="muted")
        self.others = Number("Other buildings", draft.other_buildings, limits.BUILDINGS)
        head = row(caption("Fixed buildings, and the loot of their first search").whole(), STRETCH, self._pager)
        foot = row(self._add, STRETCH, Line("Other buildings, rolled as usual", tone="muted").whole(), self.others)
        self.setLayout(column(head, self._rows, foot, self._note, gap=5))

    def showEvent(self, event: QShowEvent) -> None:
        self._show()  # not sooner: Qt would restyle the rows each time that the form nests this widget deeper

    def buildings(self) -> tuple[FixedBuilding, ...]:
        return tuple(self._buildings.values())

    def _show(self) -> None:
        self._rows.present(self._pager.page_of(list(enumerate(self._buildings, 1))))
        full = len(self._buildings) >= limits.BUILDINGS
        self._add.unless(f"A table has {limits.BUILDINGS} buildings at most." if full else "")
        self.others.setMaximum(limits.BUILDINGS - len(self._buildings))
        self._note.say_or_hide(loot_note(self.buildings()))

    def _add_building(self) -> None:
        self._pager.first = len(self._buildings) // _PAGE * _PAGE
        self._buildings[next(self._keys)] = FixedBuilding()
        self._show()
        tab_stops(self._rows.widgets()[-1])[0].setFocus()

    def _remove(self, key: int) -> None:
        del self._buildings[key]
        self._add.setFocus()
        self._show()

    def _make_row(self, numbered: tuple[int, int]) -> QWidget:
        (number, key), rules = numbered, self._rules

        def change(**parts: object) -> None:
            self._buildings[key] = replace(self._buildings[key], **parts)

        def show_loot() -> None:
            text = ", ".join(map(rules.describe, self._buildings[key].loot))
            loot.say(text or "Add loot…")
            loot.show_icon(next((rules.badge(gain.id) for gain in self._buildings[key].loot), "plus"))
            loot.named(f"Loot in building {number}").tip(text)

        def set_loot(gains: tuple[Gain, ...]) -> None:
            if gains != self._buildings[key].loot:
                change(loot=gains, suggested=False)
            show_loot()
            self._show()

        def edit_loot() -> None:
            building = self._buildings[key]
            _ask_loot(self, rules, building, one_line(building.name)[:_LONGEST_TITLE] or f"building {number}", set_loot)

        name = line_edit(f"Name of building {number}", self._buildings[key].name, "A name of its own")
        name.textChanged.connect(lambda text: change(name=text))
        offered = rules.building_types(self._buildings[key].type)
        types = [("", "Rolled as usual"), *((id, rules.title(id)) for id in offered)]
        type = Chooser(f"Type of building {number}", types, self._buildings[key].type)
        type.currentIndexChanged.connect(lambda: change(type=type.value()))
        picture = BadgeView(_badge(rules, type.value()), 26)
        type.currentIndexChanged.connect(lambda: picture.present(_badge(rules, type.value())))
        type.setFixedWidth(px(145))
        loot = Button("", edit_loot, small=True).squeezable(left=True)
        loot.setFixedWidth(px(215))
        show_loot()
        label = Line(str(number), "strong", "muted").right()
        label.setFixedWidth(px(18))
        remove = Button("×", partial(self._remove, key), "quiet", small=True, size=1.3)
        remove.named(f"Remove building {number}").tip("Remove this building").setFixedSize(px(30), px(27))
        return box(row(label, (name, 1), picture, type, loot, remove, gap=6))


def _badge(rules: Rules, type: str) -> Badge:
    return entry_badge(rules, "buildings", type) if type else counter("dice-multiple", "grey")


def _ask_loot(
    parent: QWidget, rules: Rules, building: FixedBuilding, where: str, done: Callable[[tuple[Gain, ...]], None]
) -> None:
    def finish() -> None:
        loot = msgspec.convert(gains, tuple[Gain, ...])
        checked(rules, Draft(where, buildings=(FixedBuilding(loot=loot),)))
        done(loot)

    form, gains = Form(parent, f"Loot in {where}", 520), msgspec.json.decode(msgspec.json.encode(building.loot))
    about = Text("The first search finds it, on top of what is rolled. An amount can be dice, like 2D4.", tone="muted")
    editor = GainsEditor(EditorContext(rules, lambda: None), "Loot", gains, across=1)
    form.protect(lambda: gains)
    form.ask(about, editor, buttons=[form.button("Done", finish, primary=True)], height=340)
