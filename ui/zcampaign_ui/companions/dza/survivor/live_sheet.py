"""A survivor in play: the figures and troubles that are always in view, over one page of five."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign import limits, words
from zcampaign.campaign.state import State
from zcampaign.companions.characters import hit_points
from zcampaign.companions.characters.checks import Edge
from zcampaign.companions.characters.reports import score_views
from zcampaign.companions.characters.scores import ABILITIES
from zcampaign.companions.dza.survivor import checks, harm, levels, life, view
from zcampaign.companions.dza.survivor.record import Survivor
from zcampaign_ui.companions.characters.hosting import Panel
from zcampaign_ui.companions.characters.widgets import Figures
from zcampaign_ui.companions.dza.survivor import forms
from zcampaign_ui.companions.dza.survivor.kit_page import KitPage
from zcampaign_ui.companions.dza.survivor.pages import ConditionPage, FightPage, SkillPage, TalentPage, ask_check
from zcampaign_ui.companions.dza.survivor.parts import Page, Rule, Showing
from zcampaign_ui.desk import Desk
from zcampaign_ui.widgets.button import Button
from zcampaign_ui.widgets.form import ask_number
from zcampaign_ui.widgets.layout import STRETCH, box, column, row
from zcampaign_ui.widgets.menu import Deed, Menu
from zcampaign_ui.widgets.showing import Slot
from zcampaign_ui.widgets.text import Text

_PAGES: dict[str, Callable[[Showing], Page]] = {
    "Fight": FightPage,
    "Condition": ConditionPage,
    "Kit": KitPage,
    "Talents": TalentPage,
    "Skills": SkillPage,
}
_BY_HAND = {
    "hp.now": ("hp.now", "most_hp", "hp.temporary", "failed_saves", "rot_loss"),
    "more": ("xp", "passive", "capacity", "trade_points", "inspiration", "least_stress", "cure_wait"),
}


class LiveSheet(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._showing = showing = Showing(self, desk)
        self._headline, self._scores = Figures(self._fill_figure), Figures(self._fill_score)
        self._troubles = Text(style="small")
        self._next: Slot[str] = Slot(self._make_next)
        self._page = next(iter(_PAGES))
        self._pages: dict[str, Page] = {}
        self._tabs = {name: Button(name, partial(self._turn_to, name), small=True) for name in _PAGES}
        self._deeds = [
            Button("Take damage…", partial(forms.take_damage, showing), small=True),
            Button("Heal…", partial(self._ask, "Healing", hit_points.MOST, life.heal_survivor), small=True),
            Button("Rest…", partial(forms.rest, showing), small=True),
        ]
        more = Button("More", small=True).named("More for this survivor").opening(self._fill_more)
        bar = row(*self._tabs.values(), STRETCH, *self._deeds, more, gap=5)
        self._column = column(self._headline, self._scores, row((self._troubles, 1), self._next), bar, gap=6)
        self.setLayout(self._column)

    def present(self, state: State, id: int) -> None:
        self._showing.id, self._showing.figures = id, (figures := view.figures_for(state, id))
        self._headline.present(view.headline(figures))
        self._scores.present(score_views(figures.sheet.scores))
        troubles = view.troubles(figures)
        self._troubles.say_or_hide(" ".join(each.text for each in troubles), troubles[0].tone if troubles else "")
        self._next.present(_next_step(figures.sheet, figures.next_level_xp))
        for button in self._deeds:
            button.unless("They are dead." * (not figures.sheet.alive))
        self._turn_to(self._page)

    def _turn_to(self, name: str) -> None:
        if name != self._page or not self._pages:
            for each, tab in self._tabs.items():
                tab.lit(each == name).update()
            for page in self._pages.values():
                page.hide()
        if name not in self._pages:
            self._pages[name] = _PAGES[name](self._showing)
            self._column.addWidget(self._pages[name])
        self._page = name
        self._pages[name].present(self._showing.figures)
        self._pages[name].show()

    def _make_next(self, step: str) -> QWidget | None:
        doing = self._showing.doing
        steps: dict[str, dict[str, Deed]] = {
            "dying": {"Death save": doing(harm.roll_survivor_death_save)},
            "dead": {
                "Lay them to rest": doing(life.settle_dead_survivor, False),
                "They rise": doing(life.settle_dead_survivor, True),
            },
            "level": {"Level up": doing(levels.level_up_survivor)},
            "shopping": {"Spend trade points": partial(self._turn_to, "Kit")},
        }
        buttons = [Button(text, deed, "waiting", small=True) for text, deed in steps.get(step, {}).items()]
        return box(row(STRETCH, *buttons, gap=5)) if buttons else None

    def _ask(self, title: str, most: int, rule: Rule[[int]]) -> None:
        ask_number(self, title, 1, 1, most, lambda number: self._showing.submit(rule, number))

    def _fill_figure(self, key: str, menu: Menu) -> None:
        self._showing.offer(menu, *_BY_HAND.get(key, (key,)))

    def _fill_score(self, key: str, menu: Menu) -> None:
        showing, figures = self._showing, self._showing.figures
        ability, name = next(each for each in ABILITIES.items() if each[0] == key)

        def save(dc: int, edge: Edge) -> None:
            showing.submit(checks.roll_survivor_save, ability, dc, edge)

        menu.item(f"Check, {words.modifier(figures.mod(ability))}…", partial(ask_check, showing, ability, "", name))
        menu.item(
            f"Save, {words.modifier(figures.save(ability))}…", partial(forms.ask_roll, showing, f"{name} save", save)
        )
        with_skill = menu.sub("Check with")
        for skill in (*figures.making.skills, *view.tools(figures)):
            text = f"{skill}, {words.modifier(figures.check(ability, skill))}…"
            with_skill.item(text, partial(ask_check, showing, ability, skill))
        menu.addSeparator()
        showing.offer(menu, f"scores.{ability}")

    def _fill_more(self, menu: Menu) -> None:
        showing = self._showing
        highest = "at the highest level" * (showing.figures.next_level_xp is None)
        menu.item("Award experience…", partial(self._ask, "Experience", limits.STOCK, levels.award_survivor_xp))
        menu.item("Level up", showing.doing(levels.level_up_survivor), highest)
        menu.item("Level up, choosing at random", showing.doing(levels.level_up_survivor, True), highest)
        menu.item("Edit the sheet…", partial(forms.edit_sheet, showing))
        menu.addSeparator()
        self._fill_figure("more", menu)


def _next_step(sheet: Survivor, xp_needed: int | None) -> str:
    if not sheet.can_act:
        return "dying" if sheet.dying else sheet.fate
    return "level" if xp_needed is not None and sheet.xp >= xp_needed else "shopping" * bool(sheet.trade_points)
