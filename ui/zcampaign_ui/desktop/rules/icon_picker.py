"""Picking an entry's icon."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.art import icons
from zcampaign.rulebook.rules import Rules
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form
from zcampaign_ui.desktop.widgets.holders import Grid, Pager
from zcampaign_ui.desktop.widgets.inputs import line_edit
from zcampaign_ui.desktop.widgets.layout import row
from zcampaign_ui.desktop.widgets.text import Text


class IconButton(Button):
    """Shows the icon that is chosen, or else the `usual` one, and opens the picker."""

    def __init__(self, rules: Rules, icon: str, usual: str, changed: Callable[[str], object]) -> None:
        super().__init__("", lambda: _IconForm(self, rules, self._pick))
        self._usual, self._changed = usual, changed
        self.squeezable(left=True)
        self._show(icon)

    def _pick(self, icon: str) -> None:
        self._show(icon)
        self._changed(icon)

    def _show(self, icon: str) -> None:
        self.say(f"{_label(icon) or 'The usual one'}…")
        self.named(f"Icon: {_label(icon) or 'the usual one'}").show_icon(icon or self._usual)


class _IconForm(Form):
    def __init__(self, parent: QWidget, rules: Rules, picked: Callable[[str], object]) -> None:
        super().__init__(parent, "Pick an icon", 760)
        self._picked = picked
        self._suggested = list(dict.fromkeys([*map(rules.icon, rules.entries), *icons.EMBLEMS]))
        self._search = line_edit("Search the icons", hint=f"Search {len(icons.names()):,} icons: axe, dog, radio…")
        self._search.textChanged.connect(self._from_the_top)
        self._pager = Pager("icons", 24, self._show)
        self._icons: Grid[str] = Grid(self._icon_button, str, gap=6)
        self._nothing = Text(tone="muted")
        self.protect(lambda: None)  # a search is not worth asking about
        usual = self.button("Use the usual one", partial(picked, ""))
        self.ask(row((self._search, 1), self._pager), self._nothing, self._icons, buttons=[usual], height=540)
        self._show()
        self._search.setFocus()

    def _from_the_top(self) -> None:
        self._pager.first = 0
        self._show()

    def _show(self) -> None:
        query = self._search.text()
        found = icons.search(query) if query.strip() else self._suggested
        self._icons.present(self._pager.page_of(found), 4)
        self._nothing.say_or_hide("" if found else "No icon has that in its name. Try a shorter or plainer word.")

    def _icon_button(self, icon: str) -> Button:
        button = Button(_label(icon), partial(self.attempt, partial(self._picked, icon)), icon=icon, size=1.1)
        return button.squeezable(left=True, pictured=True).tip(icon)


def _label(icon: str) -> str:
    return words.capital(icon.replace("-", " "))
