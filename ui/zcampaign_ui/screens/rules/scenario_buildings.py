"""The part of the scenario editor that lists its fixed buildings, and the form for the loot in one."""

from collections.abc import Callable
from functools import partial
from itertools import count

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from zcampaign import limits, words
from zcampaign.reports.scenarios import loot_note
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.rules import FOOD, Rules
from zcampaign.rulebook.scenario import Draft, FixedBuilding, can_be_loot, check_amounts
from zcampaign_ui.theme import px
from zcampaign_ui.widgets.button import Button
from zcampaign_ui.widgets.form import Form
from zcampaign_ui.widgets.inputs import Chooser, Number, line_edit
from zcampaign_ui.widgets.layout import STRETCH, column, row
from zcampaign_ui.widgets.showing import Grid, Pager
from zcampaign_ui.widgets.text import Line, Text, caption

_PAGE = 6


class BuildingsEditor(QWidget):
    def __init__(self, rules: Rules, draft: Draft) -> None:
        super().__init__()
        self._rules, self._keys = rules, count()
        # A key stays with its building when one above it is removed.
        self._buildings = {next(self._keys): building for building in draft.buildings}
        self._rows: Grid[tuple[int, int]] = Grid(self._make_row, lambda numbered: numbered[1], gap=4)
        self._pager = Pager("buildings", _PAGE, self._show)
        self._add = Button("Add a building", self._add_building, small=True)
        self._note = Text(style="small", tone="muted")
        self.others = Number("Other buildings", draft.other_buildings, limits.BUILDINGS)
        head = row(caption("Fixed buildings, and the loot of their first search").whole(), STRETCH, self._pager)
        foot = row(self._add, STRETCH, Line("Other buildings, rolled as usual", tone="muted").whole(), self.others)
        self.setLayout(column(head, self._rows, foot, self._note, gap=5))
        self._show()

    def buildings(self) -> tuple[FixedBuilding, ...]:
        return tuple(self._buildings.values())

    def _show(self) -> None:
        self._rows.present(self._pager.page_of(list(enumerate(self._buildings, 1))))
        full = len(self._buildings) >= limits.BUILDINGS
        self._add.unless(f"A table has {limits.BUILDINGS} buildings at most." if full else "")
        self.others.setMaximum(limits.BUILDINGS - len(self._buildings))
        self._note.say(note := loot_note(self.buildings()))
        self._note.setVisible(bool(note))

    def _add_building(self) -> None:
        self._pager.first = len(self._buildings) // _PAGE * _PAGE
        self._buildings[next(self._keys)] = FixedBuilding()
        self._show()
        newest = self._rows.widgets()[-1]
        newest.show()
        newest.setFocus()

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
            loot.named(f"Loot in building {number}").tip(text)

        def set_loot(gains: tuple[Gain, ...]) -> None:
            if gains != self._buildings[key].loot:
                change(loot=gains, suggested=False)
            show_loot()
            self._show()

        def edit_loot() -> None:
            building = self._buildings[key]
            LootForm(self, rules, building.name.strip() or f"building {number}", building.loot, set_loot)

        name = line_edit(f"Name of building {number}", self._buildings[key].name, "A name of its own")
        name.textChanged.connect(lambda text: change(name=text))
        types = [("", "Rolled as usual"), *((id, rules.title(id)) for id in rules.pack.buildings)]
        type = Chooser(f"Type of building {number}", types, self._buildings[key].type)
        type.currentIndexChanged.connect(lambda: change(type=type.value()))
        type.setFixedWidth(px(145))
        loot = Button("", edit_loot, small=True).squeezable(left=True)
        loot.setFixedWidth(px(215))
        show_loot()
        label = Line(str(number), "strong", "muted").right()
        label.setFixedWidth(px(18))
        remove = _remove_button(f"Remove building {number}", partial(self._remove, key))
        made = QWidget()
        made.setLayout(row(label, (name, 1), type, loot, remove, gap=6))
        made.setFocusProxy(name)
        return made


class LootRow(QWidget):
    def __init__(self, rules: Rules, gain: Gain, number: int, remove: Callable[[], object]) -> None:
        super().__init__()
        self._gain = gain
        self._amount = line_edit(f"Amount of loot {number}", gain.count, "3, or 2D4")
        self._amount.setFixedWidth(px(100))
        things = [(id, words.capital(rules.title(id))) for id in rules.entries if can_be_loot(rules, id)]
        self._thing = Chooser(f"Kind of loot {number}", things, gain.id)
        self.setLayout(row(self._amount, (self._thing, 1), _remove_button(f"Remove loot {number}", remove), gap=6))
        self.setFocusProxy(self._amount)

    def gain(self) -> Gain:
        kept = self._gain if self._thing.value() == self._gain.id else Gain(self._thing.value())
        return replace(kept, count=self._amount.text().strip() or "1")


class LootForm(Form):
    def __init__(
        self,
        parent: QWidget,
        rules: Rules,
        where: str,
        loot: tuple[Gain, ...],
        done: Callable[[tuple[Gain, ...]], None],
    ) -> None:
        super().__init__(parent, f"Loot in {where}", 440)
        self._rules, self._done = rules, done
        self._gains = dict(enumerate(loot or (Gain(FOOD, "D6"),), 1))
        self._rows: Grid[int] = Grid(self._make_row, lambda number: number, gap=4)
        self._add = Button("Add more loot", self._add_row, small=True)
        self._show()
        about = Text("The first search finds it, on top of what is rolled. A weapon comes with its ammo.", tone="muted")
        self.ask(about, self._rows, row(self._add, STRETCH), buttons=[self.button("Done", self._finish, primary=True)])
        self.resize(self.width(), max(self.height(), px(360)))
        self._rows.widgets()[0].setFocus()

    def _show(self) -> None:
        self._rows.present(list(self._gains))
        full = len(self._gains) >= limits.LOOT_KINDS
        self._add.unless(f"A building holds {limits.LOOT_KINDS} kinds of loot at most." if full else "")

    def _make_row(self, number: int) -> QWidget:
        return LootRow(self._rules, self._gains[number], number, partial(self._remove, number))

    def _add_row(self) -> None:
        self._gains[max(self._gains, default=0) + 1] = Gain(FOOD)
        self._show()

    def _remove(self, number: int) -> None:
        del self._gains[number]
        self._show()
        self._add.setFocus()

    def _finish(self) -> None:
        loot = tuple(each.gain() for each in self._rows.widgets() if isinstance(each, LootRow))
        check_amounts(self._rules, loot)
        self._done(loot)


def _remove_button(name: str, deed: Callable[[], object]) -> Button:
    button = Button("×", deed, "quiet", small=True, zoom=1.3).named(name).tip(name)
    button.setFixedSize(px(30), px(27))
    return button
