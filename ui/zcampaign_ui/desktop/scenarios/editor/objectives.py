"""The editor's page of objectives and their rewards."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from zcampaign import limits
from zcampaign.reports.rules.scenario_words import who_can_meet
from zcampaign.rulebook.editing.open_scenario import OpenScenario
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.scenario import Objective
from zcampaign.rulebook.scenario_gains import check_gains
from zcampaign_ui.desktop.scenarios.editor.rows import (
    GAP,
    NUMBER_WIDTH,
    REMOVE_WIDTH,
    GainsButton,
    GainsKind,
    Rows,
    row_number,
    sized,
)
from zcampaign_ui.desktop.widgets.inputs import Chooser, line_edit
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, Part, column, row
from zcampaign_ui.desktop.widgets.text import Text, caption

_WHO, _REWARD_WIDTH = 145, 190
_REWARD = GainsKind(
    "Reward",
    "A gang gets it when the objective is ticked. An amount can be dice, like 2D4.",
    partial(check_gains, where="a reward"),
)
_ADVICE = (
    "Write what the players can see done: carry something somewhere, hold a place for two turns. "
    "They tick it off at the table, and the app pays the reward."
)


class ObjectivesPage(Card):
    def __init__(self, rules: Rules, scenario: OpenScenario) -> None:
        super().__init__()
        self._rules, self._objectives = rules, scenario.objectives
        most = limits.OBJECTIVES
        self._rows = Rows("objective", lambda: len(self._objectives), self._make_row, self._objectives.pop, most, most)
        self._rows.add.clicked.connect(self._add)
        titles = row(
            sized(QWidget(), NUMBER_WIDTH),
            (caption("Objective"), 1),
            sized(caption("Open to"), _WHO),
            sized(caption("Reward"), _REWARD_WIDTH + GAP + REMOVE_WIDTH),
            gap=GAP,
        )
        foot = row(self._rows.add, self._rows.pager, STRETCH)
        self.setLayout(column(titles, self._rows, foot, STRETCH, Text(_ADVICE, "small", "muted"), pad=14))
        self._rows.refresh()

    def _add(self) -> None:
        self._objectives.append(Objective(""))
        self._rows.added()

    def _make_row(self, at: int) -> list[Part]:
        def change(**parts: Any) -> None:
            self._objectives[at] = replace(self._objectives[at], **parts)

        objective, which = self._objectives[at], f"objective {at + 1}"
        text = line_edit(f"Objective {at + 1}", objective.text, "What a gang must do")
        text.setCursorPosition(0)
        text.textChanged.connect(lambda typed: change(text=typed))
        options = [(first, who_can_meet(Objective("", first_only=first)).text) for first in (False, True)]
        who = Chooser(f"Who can meet {which}", options, objective.first_only)
        who.currentIndexChanged.connect(lambda: change(first_only=who.value()))
        reward = GainsButton(
            self._rules, _REWARD, f"Reward for {which}", objective.reward, lambda gains: change(reward=gains)
        )
        return [row_number(at), (text, 1), sized(who, _WHO), sized(reward, _REWARD_WIDTH)]
