"""The editor's page of secret facts. Those already written stay out of every widget until they are asked for."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from zcampaign import limits, words
from zcampaign.art.badges import Badge
from zcampaign.reports.rules.scenario_words import EFFECTS, describe_effect, effect_title
from zcampaign.rulebook.editing.open_scenario import OpenFact, OpenScenario
from zcampaign.rulebook.rules import Rules
from zcampaign_ui.desktop.scenarios.editor.effect import EffectForm
from zcampaign_ui.desktop.scenarios.editor.rows import Rows, notice, row_number, sized
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form, confirm
from zcampaign_ui.desktop.widgets.inputs import line_edit, note_edit
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, Part, column, row
from zcampaign_ui.desktop.widgets.text import Line, one_line

_PAGE, _EFFECT_WIDTH = 10, 235


def facts_cover(count: int, reveal: Callable[[], object]) -> QWidget:
    show = Button("I am not playing: show them…", icon="eye")
    warning = "Anyone who will play this scenario should look away."
    show.clicked.connect(lambda: confirm(show, "Show the secret facts?", warning, "Show them", reveal))
    about = "Saving keeps them, and what they do. Their words may mention buildings and locals by name."
    return notice(Badge("eye-off", "muted"), f"{words.counted(count, 'fact')}, hidden", about, show)


class FactsPage(Card):
    def __init__(self, rules: Rules, scenario: OpenScenario) -> None:
        super().__init__()
        self._rules, self._scenario, self._facts = rules, scenario, scenario.facts
        self._rows = Rows("fact", lambda: len(self._facts), self._make_row, self._facts.pop, rules.numbers.facts, _PAGE)
        self._rows.add.clicked.connect(lambda: self._add([""]))
        several = Button("Add several…", self._ask_several, icon="playlist-plus", small=True)
        about = Line(f"Up to {rules.numbers.facts}. A success in IT draws one, blind.", "small", "muted")
        foot = row(self._rows.add, several, self._rows.pager, (about.filling().right(), 1))
        self.setLayout(column(self._rows, foot, STRETCH, pad=14))
        self._rows.refresh()

    def _add(self, texts: list[str]) -> None:
        limits.check_number(len(self._facts) + len(texts), "The number of facts", self._rules.numbers.facts)
        if texts:
            self._facts.extend(map(OpenFact, texts))
            self._rows.added()

    def _ask_several(self) -> None:
        form, typed = Form(self, "Add several facts", 620), note_edit("Facts", hint="One to a line", height=220)
        add = form.button(
            "Add", lambda: self._add(list(filter(str.strip, typed.toPlainText().splitlines()))), primary=True
        )
        form.ask(typed, buttons=[add])

    def _make_row(self, at: int) -> list[Part]:
        def show_effect() -> None:
            effect = self._scenario.effect(self._facts[at])
            button.say(effect_title(effect) if effect else "Only words")
            button.dress("plain" if effect else "quiet")
            button.show_icon(EFFECTS[effect.kind].badge if effect else "plus")
            button.named(f"Effect of fact {at + 1}").tip(describe_effect(self._rules, effect) if effect else "")

        def change(fact: OpenFact) -> None:
            self._facts[at] = fact
            show_effect()

        def edit_effect() -> None:
            EffectForm(self, f"What fact {at + 1} does", self._rules, self._scenario, self._facts[at], change)

        text = line_edit(f"Fact {at + 1}", one_line(self._facts[at].text), "What the gang learns")
        text.setCursorPosition(0)
        text.textChanged.connect(lambda typed: change(self._facts[at]._replace(text=typed)))
        button = Button("", edit_effect, small=True).squeezable(left=True)
        show_effect()
        return [row_number(at), (text, 1), sized(button, _EFFECT_WIDTH)]
