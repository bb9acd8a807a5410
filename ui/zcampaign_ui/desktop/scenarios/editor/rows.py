"""What the editor's pages share: a list whose rows can be added and removed, and a button that holds some gains."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import msgspec
from PySide6.QtWidgets import QWidget

from zcampaign.art.badges import Badge
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.rules import Rules
from zcampaign_ui.desktop.rules.gains_editor import EditorContext, GainsEditor
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.holders import Grid, Pager
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, Part, box, column, row
from zcampaign_ui.desktop.widgets.tabbing import tab_stops
from zcampaign_ui.desktop.widgets.text import Line, Text

NUMBER_WIDTH, REMOVE_WIDTH, GAP = 18, 30, 6


class Rows(Grid[tuple[int, int]]):
    """One page of a list. Its owner lays out `pager` and `add`, and connects `add` to something that calls `added`."""

    def __init__(
        self,
        what: str,
        count: Callable[[], int],
        make_row: Callable[[int], Sequence[Part]],
        remove: Callable[[int], object],
        most: int,
        page: int,
    ) -> None:
        """`what` is the word for one row. `make_row` and `remove` take its place in the list, from 0."""
        super().__init__(self._row, lambda shown: shown[0], gap=4)
        self._what, self._count, self._make_row, self._remove, self._most = what, count, make_row, remove, most
        self._removals = 0  # part of each row's value, so that all are made again when their places change
        self.pager = Pager(f"{what}s", page, self.refresh)
        article = "an" if what[0] in "aeiou" else "a"
        self.add = Button(f"Add {article} {what}", icon="plus", small=True).repeating()

    def refresh(self) -> None:
        self.present([(at, self._removals) for at in self.pager.page_of(range(self._count()))])
        self.add.unless(f"There can be {self._most} at most." if self._count() >= self._most else "")

    def added(self) -> None:
        """Turns to the last row, and puts the focus in it."""
        self.pager.first = (self._count() - 1) // self.pager.size_of_page * self.pager.size_of_page
        self.refresh()
        tab_stops(self.widgets()[-1])[0].setFocus()

    def _row(self, shown: tuple[int, int]) -> QWidget:
        at, _ = shown
        remove = Button("×", partial(self._take_out, at), "quiet", small=True, size=1.3)
        remove.named(f"Remove {self._what} {at + 1}").tip(f"Remove this {self._what}")
        remove.setFixedSize(px(REMOVE_WIDTH), px(27))
        return box(row(*self._make_row(at), remove, gap=GAP))

    def _take_out(self, at: int) -> None:
        self._remove(at)
        self._removals += 1
        self.refresh()
        self.add.setFocus()


def sized(widget: QWidget, width: float) -> QWidget:
    widget.setFixedWidth(px(width))
    return widget


def row_number(at: int) -> QWidget:
    return sized(Line(str(at + 1), "strong", "muted").right(), NUMBER_WIDTH)


def notice(badge: Badge, title: str, about: str, button: Button) -> Card:
    """A page with nothing on it but the reason, and the way on."""
    parts = BadgeView(badge, 56), Line(title, "name").whole(), Line(about, tone="muted"), button
    return Card(column(STRETCH, *(row(STRETCH, part, STRETCH) for part in parts), STRETCH, pad=14))


class GainsKind(NamedTuple):
    word: str  # “Loot”
    about: str
    check: Callable[[Rules, Sequence[Gain]], None]


class GainsButton(Button):
    """Shows some gains, and opens a form to change them."""

    def __init__(
        self,
        rules: Rules,
        kind: GainsKind,
        name: str,
        gains: tuple[Gain, ...],
        changed: Callable[[tuple[Gain, ...]], object],
    ) -> None:
        super().__init__("", self._edit, small=True)
        self._rules, self._gains_kind, self._name, self._changed = rules, kind, name, changed
        self.squeezable(left=True, pictured=True)
        self._show(gains)

    def _show(self, gains: tuple[Gain, ...]) -> None:
        self._gains = gains
        text = ", ".join(map(self._rules.describe, gains))
        self.say(text or "Nothing")
        self.dress("plain" if gains else "quiet")
        self.show_icon(self._rules.badge(gains[0].id) if gains else "plus")
        self.named(self._name).tip(text)

    def _edit(self) -> None:
        def finish() -> None:
            gains = msgspec.convert(typed, tuple[Gain, ...])
            kind.check(self._rules, gains)
            if gains != self._gains:
                self._show(gains)
                self._changed(gains)

        kind, form = self._gains_kind, Form(self, self._name, 520)
        typed = msgspec.json.decode(msgspec.json.encode(self._gains))
        editor = GainsEditor(EditorContext(self._rules, lambda: None), kind.word, typed, across=1)
        form.protect(lambda: typed)
        done = form.button("Done", finish, primary=True)
        form.ask(Text(kind.about, tone="muted"), editor, buttons=[done], height=340)
