"""The scenario editor. Facts that are already written stay out of every widget until they are asked for."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from zcampaign import words
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario import Draft
from zcampaign.rulebook.scenario_facts import text_of
from zcampaign_ui.desktop.scenarios.buildings import BuildingsEditor
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form, confirm, field
from zcampaign_ui.desktop.widgets.inputs import line_edit, note_edit
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, Part, column, row
from zcampaign_ui.desktop.widgets.text import Text, caption, one_line

_WIDTH, _HEIGHT = 1040, 620


class FactsEditor(QWidget):
    def __init__(self, most: int, hidden: int, read: Callable[[], tuple[str, ...]]) -> None:
        super().__init__()
        self._most, self._read = most, read
        self._written = ""
        self._caption = caption("Secret facts")
        self._edit = note_edit("Secret facts", hint="One to a line. A success in IT draws one, blind.", height=150)
        self._edit.textChanged.connect(self._count)
        warning = "Anyone who will play this scenario should look away."
        ask = partial(confirm, self, "Show the secret facts?", warning, "Show them", self._reveal)
        about = Text("Saving keeps them as they are. They may mention buildings and locals by name.", "small", "muted")
        told = column(Text(f"{words.counted(hidden, 'fact')}, hidden", "strong"), about, gap=2)
        self._cover = Card(row((told, 1), Button("I am not playing: show them…", ask, small=True), pad=12))
        self.setLayout(column(self._caption, self._cover, self._edit, gap=3))
        (self._edit if hidden else self._cover).hide()
        if not hidden:
            self._count()

    def typed(self) -> tuple[str, ...] | None:
        """None while they are hidden."""
        return None if self._edit.isHidden() else tuple(filter(str.strip, self._edit.toPlainText().splitlines()))

    def as_revealed(self) -> tuple[str, ...]:
        return tuple(filter(None, self._written.splitlines()))

    def edited(self) -> bool:
        return self._edit.toPlainText() != self._written

    def _reveal(self) -> None:
        self._cover.hide()
        self._edit.show()
        self._written = "\n\n".join(map(one_line, self._read()))
        self._edit.setPlainText(self._written)
        self._edit.setFocus()

    def _count(self) -> None:
        typed = len(self.typed() or ())
        self._caption.say(f"Secret facts: {typed} of {self._most}", "bad" if typed > self._most else "muted")


class Editor(Form):
    def __init__(
        self, parent: QWidget, title: str, rules: Rules, draft: Draft, facts: FactsEditor | None = None
    ) -> None:
        """`facts` is for a saved scenario, whose draft holds none. Without it the editor has the draft's facts."""
        super().__init__(parent, title, _WIDTH)
        self._opened = draft
        written = tuple(map(text_of, draft.facts or ()))
        self._name = line_edit("Name", draft.name)
        self._brief = note_edit("Brief", draft.brief, "What the players are told", 140)
        self._locals = line_edit("Hostile locals", draft.locals, "None, or their name: they get a sound track")
        self._orders = note_edit("Their orders", draft.orders, "Where they start, whom they shoot, when they run", 100)
        self._buildings = BuildingsEditor(rules, draft)
        self._facts = facts or FactsEditor(rules.numbers.facts, len(written), lambda: written)

    def begin(self, *more: Part, buttons: list[Button]) -> None:
        story = column(
            field("Name", self._name),
            field("Brief", self._brief),
            field("Hostile locals", self._locals),
            field("Their orders, which every player can read", self._orders),
            *more,
            STRETCH,
            gap=9,
        )
        lists = column(self._buildings, self._facts, STRETCH, gap=12)
        self.protect(lambda: (replace(self.draft(), facts=None), self._facts.edited()))
        self.ask(row((story, 2), (lists, 3), gap=22), buttons=buttons, height=_HEIGHT)
        self._name.setFocus()

    def draft(self) -> Draft:
        typed = self._facts.typed()
        return replace(
            self._opened,
            name=self._name.text(),
            brief=self._brief.toPlainText(),
            locals=self._locals.text(),
            facts=self._opened.facts if typed is None else typed,
            orders=self._orders.toPlainText(),
            buildings=self._buildings.buildings(),
            other_buildings=self._buildings.others.value(),
        )
