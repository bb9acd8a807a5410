"""The page that runs a trial in the background, and charts it."""

import random

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

from zcampaign import limits, words
from zcampaign.art.badges import Badge
from zcampaign.autoplay.simulation import simulating
from zcampaign.autoplay.simulation.results import Results
from zcampaign.autoplay.simulation.trial import Trial
from zcampaign.autoplay.simulation.wording import what_was_played
from zcampaign.autoplay.styles import STYLES
from zcampaign.errors import Refusal
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.rules import FOOD, FUEL
from zcampaign.service import Changes
from zcampaign.service.seasons import SHIPPED, Story, find_story, house_rules_to_try, like_this_campaign, shipped_about
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.rules.trial.cards import AssumptionsCard, EndCard, FigureCard
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.form import field
from zcampaign_ui.desktop.widgets.inputs import Chooser, Number
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, set_visible, side_column
from zcampaign_ui.desktop.widgets.style_sheets import styled
from zcampaign_ui.desktop.widgets.text import Line

_RUNS, _SEEDS, _TICK_MS = 30, 1_000_000, 15
_INVITATION = "Plays whole new campaigns with your house rules and with the rules as shipped. This one is not touched."


class _Running:
    """Holds the steps apart from the page, so that they can be closed once the page is gone."""

    steps: simulating.Steps | None = None

    def stop(self) -> None:
        if self.steps:
            self.steps.close()
        self.steps = None


class TrialPage(Screen):
    grows_from = 700

    def __init__(self, client: Client) -> None:
        super().__init__(client)
        like, rules = client.read(like_this_campaign), client.rules
        own = [(like.story, f"{like.story.about.name} (this season)")] if like.story else []
        stories = [*own, (None, "The published rules"), *((id, shipped_about(id).name) for id in SHIPPED)]
        self._story = Chooser("Story", stories, like.story)
        self._style = Chooser("Play", [(style, name.title()) for name, style in STYLES.items()])
        self._gangs = Number("Number of gangs", like.gangs, limits.GANGS, 1)
        self._days = Number("Days", like.days, limits.SIMULATED_DAYS, 1)
        self._runs = Number("Runs", _RUNS, limits.RUNS, 1)
        self._go = Button("Try them", self._start_or_cancel, "primary", icon="flask")
        self._bar, self._status = styled(QProgressBar()), Line(_INVITATION, "small", "muted").filling()
        self._bar.setAccessibleName("Progress of the simulation")
        self._figures = (
            FigureCard("hungry", "Hungry", "gangs in which anyone is", rules.badge(FOOD), "good"),
            FigureCard("stranded", "Stranded", "bases without fuel", rules.badge(FUEL), "amber"),
            FigureCard("dry", "Guns dry", "guns without ammo", Badge("ammunition", "violet"), "violet"),
            FigureCard("people", "People", "in the average gang", Badge("account-group", "sky"), "sky"),
        )
        self._end, self._assumptions = EndCard(), AssumptionsCard()
        self._lay_out()
        self._trials: list[Trial] = []
        self._running = running = _Running()
        self.destroyed.connect(lambda: running.stop())
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)

    def refresh(self, changes: Changes) -> None:
        if self._trials and not self._running.steps and self._house(self._trials[0]) != self._trials[0].house:
            self._status.say("The house rules have changed since these were tried.", "bad")

    def _lay_out(self) -> None:
        numbers = field("Gangs", self._gangs), field("Days", self._days), field("Runs", self._runs)
        asked = row(
            (field("Story", self._story), 2),
            (field("Play", self._style), 1),
            *numbers,
            column(STRETCH, self._go),
            gap=12,
        )
        top = Card(column(asked, row((self._status, 2), (self._bar, 1)), gap=6, pad=10))
        charts = (row(*((card, 1) for card in pair), gap=10) for pair in (self._figures[:2], self._figures[2:]))
        main = column(top, *((each, 1) for each in charts), gap=10)
        self.setLayout(row((main, 1), side_column(320, self._end, self._assumptions), gap=10))
        self._bar.hide()
        self._end.hide()

    def _house(self, trial: Trial) -> HouseRules:
        return self.client.read(house_rules_to_try, on_the_road=trial.story is not None and "road" in trial.parts)

    def _asked(self) -> Trial:
        story = self._story.value()
        trial = Trial(
            seed=random.randrange(_SEEDS),
            story=find_story(story, self.client.rules) if isinstance(story, str) else story,
            days=self._days.value(),
            gangs=self._gangs.value(),
            runs=self._runs.value(),
            style=self._style.value(),
            assumed=self._assumptions.assumed(),
        )
        if isinstance(story, Story):
            trial = replace(trial, parts=self.client.read(like_this_campaign).parts)
        return replace(trial, house=self._house(trial))

    def _start_or_cancel(self) -> None:
        if self._running.steps:
            self._stop("Cancelled.", "muted")
            return
        trial = self._asked()
        trials = [trial] if trial.house == HouseRules() else [trial, replace(trial, house=HouseRules())]
        try:
            self._running.steps = simulating.in_background(trials)
        except Refusal as refusal:
            self._status.say(str(refusal), "bad")
            return
        self._trials = trials
        self._status.say(
            f"Playing {words.counted(trial.runs * len(trials), 'campaign')}. You can go on working.", "muted"
        )
        self._bar.setValue(0)
        set_visible(self._bar, True)
        self._dress_button("Cancel", "close")
        self._timer.start(_TICK_MS)

    def _step(self) -> None:
        assert self._running.steps
        try:
            self._bar.setValue(round(100 * next(self._running.steps)))
        except StopIteration as end:
            self._present(*end.value)
        except Exception as fault:
            self._stop(str(fault) if isinstance(fault, Refusal) else "The simulation failed.", "bad")
            if not isinstance(fault, Refusal):
                raise

    def _present(self, tried: Results, shipped: Results | None = None) -> None:
        for card in (*self._figures, self._end):
            card.present(tried, shipped)
        set_visible(self._end, True)
        key = (
            "Solid: these rules. Dashed: as shipped."
            if shipped
            else "No house rule is in force, so this is as shipped."
        )
        self._stop(f"{key} {what_was_played(self._trials[0])}", "muted")
        self.reread()

    def _stop(self, status: str, tone: str) -> None:
        self._timer.stop()
        self._running.stop()
        set_visible(self._bar, False)
        self._dress_button("Try them", "flask")
        self._status.say(status, tone)

    def _dress_button(self, label: str, icon: str) -> None:
        self._go.say(label)
        self._go.show_icon(icon)
        self._go.dress("plain" if self._running.steps else "primary")
