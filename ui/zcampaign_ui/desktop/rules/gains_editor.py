"""The editor for what an entry gives. It changes the draft's own lists in place."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtWidgets import QLineEdit, QWidget

from zcampaign import words
from zcampaign.rulebook.editing.fields import gain_options
from zcampaign.rulebook.rules import Rules
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import discard
from zcampaign_ui.desktop.widgets.inputs import Number, line_edit
from zcampaign_ui.desktop.widgets.layout import STRETCH, Part, box, column, row
from zcampaign_ui.desktop.widgets.menu import Callback, Menu
from zcampaign_ui.desktop.widgets.text import Line

Plain = dict[str, Any]
_ACROSS = 3


class EditorContext(NamedTuple):
    rules: Rules
    changed: Callback
    table: str = ""  # whose rows are being edited


def draft_line(name: str, draft: Plain, key: str, changed: Callback, width: int = 0, hint: str = "") -> QLineEdit:
    """A line that writes into the draft as it is typed."""

    def write(text: str) -> None:
        draft[key] = text.strip()
        changed()

    edit = line_edit(name, draft.get(key, ""), hint)
    edit.setCursorPosition(0)
    edit.textChanged.connect(write)
    if width:
        edit.setFixedWidth(px(width))
    return edit


class ListEditor(QWidget):
    """The base of the editors of a list. It is rebuilt whenever an element is added or removed."""

    def __init__(self, context: EditorContext, make: Callable[[], QWidget], above: Part = None) -> None:
        super().__init__()
        self.context, self._make = context, make
        self._layout = column(above, gap=3)
        self.setLayout(self._layout)
        self._inside = make()
        self._layout.addWidget(self._inside)

    def rebuilding(self, callback: Callable[..., object], *args: object) -> Callback:
        """A callback that makes this change to the draft, and then rebuilds the editor."""

        def do() -> None:
            callback(*args)
            self.rebuild()

        return do

    def rebuild(self) -> None:
        old, self._inside = self._inside, self._make()
        self._layout.removeWidget(old)
        self._layout.addWidget(self._inside)
        discard(old, self._inside)
        self.context.changed()


class GainsEditor(ListEditor):
    def __init__(
        self, context: EditorContext, name: str, gains: list[Plain], across: int = _ACROSS, *, alone: bool = True
    ) -> None:
        """With no gains it says “Nothing”, unless it is not `alone`: its row also has words, or counts things."""
        self._alone = alone
        self._name, self._gains, self._across = name, gains, across
        self._role = context.rules.role(context.table)
        super().__init__(context, self._lay_out)

    def _lay_out(self) -> QWidget:
        parts = [self._gain(f"{self._name}, thing {at + 1}", gain) for at, gain in enumerate(self._gains)]
        lines = [parts[at : at + self._across] for at in range(0, len(parts), self._across)] or [[]]
        if self._role == "loot" or not parts:
            nothing = self._alone and not parts
            add = Button("Nothing" if nothing else "+ and", kind="quiet", small=True).named(f"Add to {self._name}")
            add.opening(partial(self._fill_options, lambda id: self._gains.append({"id": id})), arrow=nothing)
            lines[-1].append(add)
        return box(column(*(row(*line, STRETCH, gap=10) for line in lines), gap=3))

    def _gain(self, name: str, gain: Plain) -> Part:
        rules, changed = self.context.rules, self.context.changed
        text = rules.name(gain["id"])
        if gain["id"] in rules.tables:
            text = f"roll on {text}"
        if gain.get("fitted"):
            text += f" with {words.listed(map(rules.name, gain['fitted']))}"
        pick = Button(text, small=True).named(name).tip(text).opening(partial(self._fill, gain))
        pick.setFixedWidth(min(max(pick.sizeHint().width(), px(84)), px(210)))
        if self._role not in ("loot", "zombies"):
            return pick
        gain.setdefault("count", "1")
        count = draft_line(f"{name}: how many", gain, "count", changed, 62)
        parts: list[Part] = [count, pick]
        if gain.get("same_modifier"):
            parts.append(Line("same modifier", tone="muted").whole())
        if "modifier" in gain:
            parts.append(Number(f"{name}: modifier", gain["modifier"], 1000, -1000, partial(self._modify, gain)))
        if "ammo" in gain:
            ammo = draft_line(f"{name}: ammo with it", gain, "ammo", changed, 62, "usual")
            parts += [ammo, Line("ammo", tone="muted").whole()]
        return row(*parts, gap=3)

    def _modify(self, gain: Plain, modifier: int) -> None:
        gain["modifier"] = modifier
        self.context.changed()

    def _fill_options(self, take: Callable[[str], object], menu: Menu) -> None:
        options = gain_options(self.context.rules, self.context.table)
        for kind, names in options.items():
            into = menu.sub(kind) if self._role == "loot" else menu
            for id, name in names.items():
                into.item(words.capital(name), self.rebuilding(take, id))

    def _fill(self, gain: Plain, menu: Menu) -> None:
        rules = self.context.rules

        def become(id: str) -> None:
            count = gain.get("count", "1")
            gain.clear()
            gain.update(id=id, count=count)

        self._fill_options(become, menu)
        menu.addSeparator()
        if self._role == "loot" and gain["id"] in rules.tables:
            own, same = "modifier" in gain, gain.get("same_modifier", False)
            modify = self.rebuilding(gain.pop, "modifier") if own else self.rebuilding(gain.update, {"modifier": 0})
            menu.item("Roll it with a modifier", modify, ticked=own)
            menu.item(
                "Hand this roll’s modifier on to it",
                self.rebuilding(gain.update, {"same_modifier": not same}),
                ticked=same,
            )
        item = rules.items.get(gain["id"])
        if self._role == "loot" and (item is None or item.kind == "weapon"):
            fitted, parts = gain.setdefault("fitted", []), menu.sub("Fitted with")
            for id in dict.fromkeys([*rules.catalogue("enhancement"), *fitted]):
                toggle = fitted.remove if id in fitted else fitted.append
                parts.item(rules.title(id), self.rebuilding(toggle, id), ticked=id in fitted)
            stated = "ammo" in gain
            state = self.rebuilding(gain.pop, "ammo") if stated else self.rebuilding(gain.update, {"ammo": "D4"})
            menu.item("State the ammo that comes with it", state, ticked=stated)
        if self._role in ("loot", "zombies"):
            menu.item("Take it out", self.rebuilding(take_out, self._gains, gain))


def take_out(gains: list[Plain], gain: Plain) -> None:
    gains[:] = [each for each in gains if each is not gain]
