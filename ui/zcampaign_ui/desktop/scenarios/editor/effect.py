"""The form for what a secret fact does. It shows only the fields that the chosen kind of effect uses."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QLayout, QWidget

from zcampaign import limits, words
from zcampaign.reports.rules.scenario_words import EFFECTS, describe_effect
from zcampaign.rulebook.editing.open_scenario import OpenFact, OpenScenario
from zcampaign.rulebook.locals import MOODS
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario_facts import EFFECT_FIELDS, ActingFact, EffectKind, FactEffect, checked_fact
from zcampaign.rulebook.scenario_gains import check_gains, check_price
from zcampaign_ui.desktop.scenarios.editor.rows import GainsButton, GainsKind
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import Form, field
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number
from zcampaign_ui.desktop.widgets.layout import Card, box, column, columns, row, set_visible
from zcampaign_ui.desktop.widgets.text import Text, caption

_ACROSS, _USUAL_HUSH = 5, 3
_STASH = GainsKind("Stash", "An amount can be dice, like 2D4.", partial(check_gains, where="a stash"))
_COST = GainsKind("Cost", "What the gang pays to play the fact: fixed amounts from its stores.", check_price)


class EffectForm(Form):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        rules: Rules,
        scenario: OpenScenario,
        fact: OpenFact,
        done: Callable[[OpenFact], None],
    ) -> None:
        super().__init__(parent, title, 720)
        self._rules, self._scenario, self._text, self._done = rules, scenario, fact.text, done
        opened = scenario.effect(fact)
        self._kind = opened.kind if opened else None
        # Every field is kept here, so that trying another kind loses nothing.
        typed = opened or FactEffect("stash")
        self._typed = replace(typed, amount=typed.amount or _USUAL_HUSH)
        self._kinds = self._kind_buttons()
        self._fields = self._make_fields(fact.building)
        self._says = Text(style="strong")
        buttons: list[QWidget] = list(self._kinds.values())
        grid = [_evenly(buttons[at : at + _ACROSS]) for at in range(0, len(buttons), _ACROSS)]
        slip = Card(column(caption("The gang that draws it reads"), Text(fact.text), self._says, gap=4, pad=12))
        self._refresh()
        self.protect(self._fact)
        fields = row(*((each, 1) for each in self._fields.values()), gap=12)
        finish = self.button("Done", self._finish, primary=True)
        self.ask(column(*grid), fields, slip, buttons=[finish], height=400)

    def _kind_buttons(self) -> dict[EffectKind | None, Button]:
        buttons: dict[EffectKind | None, Button] = {None: Button("Only words", partial(self._pick, None), icon="text")}
        for kind, terms in EFFECTS.items():
            buttons[kind] = Button(terms.label, partial(self._pick, kind), icon=terms.badge)
        buttons["password"].unless("" if self._scenario.locals else "The scenario has no locals.")
        return buttons

    def _make_fields(self, building: int) -> dict[str, QWidget]:
        rules, typed = self._rules, self._typed
        named = [(number, name) for number, name in enumerate(self._scenario.building_names, 1) if name]
        self._building = Chooser("Building", [(0, "Any: the gang chooses"), *named], building, self._refresh)
        noises = [(id, words.capital(noise.name)) for id, noise in rules.pack.noises.items()]
        self._noise = Chooser("Noise", noises, typed.noise, self._refresh)
        self._mood = Chooser("Mood", [(each, words.capital(each)) for each in MOODS], typed.mood, self._refresh)
        amount = Number("Sound taken off", typed.amount, limits.SOUND, 1, partial(self._change, "amount"))
        fields: dict[str, QWidget] = {
            "building": self._building,
            "gains": GainsButton(rules, _STASH, "In the stash", typed.gains, partial(self._change, "gains")),
            "noise": self._noise,
            "mood": self._mood,
            "amount": amount,
            "cost": GainsButton(rules, _COST, "Cost to play", typed.cost, partial(self._change, "cost")),
        }
        return {key: box(field(widget.accessibleName(), widget)) for key, widget in fields.items()}

    def _pick(self, kind: EffectKind | None) -> None:
        self._kind = kind
        self._refresh()

    def _change(self, key: str, value: object) -> None:
        self._typed = replace(self._typed, **{key: value})
        self._refresh()

    def _used(self) -> tuple[str, ...]:
        return (*EFFECT_FIELDS[self._kind], "cost") if self._kind else ()

    def _fact(self) -> OpenFact:
        if self._kind is None:
            return OpenFact(self._text)
        typed, used = replace(self._typed, noise=self._noise.value() or "", mood=self._mood.value()), self._used()
        effect = FactEffect(self._kind, **{key: getattr(typed, key) for key in used})
        return OpenFact(self._text, effect, self._building.value() if "building" in used else 0)

    def _refresh(self) -> None:
        for kind, button in self._kinds.items():
            button.lit(kind == self._kind)
        for key, widget in self._fields.items():
            if key not in self._used() or widget.parent():  # one with no parent yet would open as a window
                set_visible(widget, key in self._used())
        effect = self._scenario.effect(self._fact())
        self._says.say(describe_effect(self._rules, effect) if effect else "The players apply it themselves.")

    def _finish(self) -> None:
        fact, scenario = self._fact(), self._scenario
        # The fact's own words may be still to come.
        to_check = ActingFact("A fact", scenario.effect(fact))
        checked_fact(self._rules, to_check, scenario.building_names, has_locals=bool(scenario.locals))
        self._done(fact)


def _evenly(widgets: list[QWidget]) -> QLayout:
    layout = columns(widgets, [1] * len(widgets))
    layout.setContentsMargins(0, 0, 0, 0)
    return layout
