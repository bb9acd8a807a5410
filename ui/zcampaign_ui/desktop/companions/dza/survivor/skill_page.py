"""The live sheet's page for skills and other proficiencies."""

from functools import partial

from zcampaign import words
from zcampaign.companions.dza.survivor import view
from zcampaign.companions.dza.survivor.figures import Figures
from zcampaign_ui.desktop.companions.dza.survivor.forms import ask_check
from zcampaign_ui.desktop.companions.dza.survivor.parts import Page, Showing
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.layout import STRETCH, column
from zcampaign_ui.desktop.widgets.text import Text


class SkillPage(Page):
    def __init__(self, showing: Showing) -> None:
        super().__init__(showing)
        self._skills: Grid[view.SkillView] = Grid(partial(_SkillButton, showing), lambda skill: skill.name, gap=5)
        self._about, self._others, self._notes = Text(), Text(style="small"), Text(style="small", tone="muted")
        self.setLayout(column(self._skills, self._about, self._others, self._notes, STRETCH, gap=6, pad=11))

    def present(self, figures: Figures) -> None:
        self._skills.present(view.skills(figures), 5)
        bonus = f"Proficiency {words.signed(figures.level.proficiency)}"
        self._about.say(words.dotted(bonus, f"passive Perception {figures.passive}", view.progress(figures)))
        self._others.say(", ".join(view.other_proficiencies(figures)))
        self._notes.say_or_hide(figures.sheet.notes)


class _SkillButton(Button):
    def __init__(self, showing: Showing, skill: view.SkillView) -> None:
        super().__init__("", partial(ask_check, showing, skill.ability, skill.name), small=True)
        self.squeezable(left=True)
        self.present(skill)

    def present(self, skill: view.SkillView) -> None:
        self.say(f"{skill.name} {skill.modifier}")
        self.lit(skill.proficient).tip("Proficient" * skill.proficient).update()
