"""A survivor in play: the figures and troubles that are always in view, over one page of five, or all if they fit."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from zcampaign import limits, words
from zcampaign.campaign.state import State
from zcampaign.companions.characters import hit_points
from zcampaign.companions.characters.reports import score_views
from zcampaign.companions.characters.scores import ABILITIES
from zcampaign.companions.dza.survivor import harm, levels, life, talents, view
from zcampaign.play.wrap_up import casualties
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.characters.hosting import Panel
from zcampaign_ui.desktop.companions.characters.widgets import Figures
from zcampaign_ui.desktop.companions.dza.survivor import forms
from zcampaign_ui.desktop.companions.dza.survivor.condition_page import ConditionPage
from zcampaign_ui.desktop.companions.dza.survivor.fight_page import FightPage
from zcampaign_ui.desktop.companions.dza.survivor.kit_forms import add_kit
from zcampaign_ui.desktop.companions.dza.survivor.kit_page import KitPage
from zcampaign_ui.desktop.companions.dza.survivor.parts import Page, Showing
from zcampaign_ui.desktop.companions.dza.survivor.sheet_form import edit_sheet
from zcampaign_ui.desktop.companions.dza.survivor.skill_page import SkillPage
from zcampaign_ui.desktop.companions.dza.survivor.talent_page import TalentPage
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.layout import STRETCH, box, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Text

_ROOM_FOR_ALL = 1500
_WITH_HIT_POINTS = ("hp.now", "most_hp", "hp.temporary", "failed_saves", "rot_loss")
_UNDER_MORE = ("xp", "passive", "capacity", "trade_points", "inspiration", "least_stress", "cure_wait")


class LiveSheet(Panel):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._showing = showing = Showing(self, client)
        self._headline, self._scores = Figures(self._fill_figure), Figures(self._fill_score)
        self._troubles, self._latest = Text(style="small"), Text()
        self._troubles.setMinimumHeight(px(32))  # so that nothing below moves when they come and go
        self._waiting: Slot[tuple[view.Waiting, ...]] = Slot(self._make_waiting)
        left = {"Fight": FightPage(showing), "Talents": TalentPage(showing), "Skills": SkillPage(showing)}
        right = {"Condition": ConditionPage(showing), "Kit": KitPage(showing)}
        self._pages: dict[str, Page] = {**left, **right}
        self._page, self._all = "Fight", False
        self._tabs = {name: Button(name, partial(self._turn_to, name), small=True) for name in self._pages}
        heal = partial(forms.ask_amount, showing, "Heal", "Hit points", hit_points.MOST, life.heal_survivor)
        self._deeds = [
            Button("Take damage…", partial(forms.take_damage, showing), small=True),
            Button("Heal…", heal, small=True),
            Button("Rest", small=True).opening(showing.offer_rests),
        ]
        more = Button("More", small=True).named("More for this survivor").opening(self._fill_more)
        bar = row(*self._tabs.values(), STRETCH, *self._deeds, more, gap=5)
        self._sides = [box(column(*side.values(), STRETCH, gap=6)) for side in (left, right)]
        pages = row(*((side, 1) for side in self._sides), gap=6)
        state = row((self._troubles, 1), self._waiting)
        self.setLayout(column(self._headline, self._scores, state, bar, pages, self._latest, gap=6))

    def present(self, state: State, id: int) -> None:
        self._showing.id, self._showing.figures = id, (figures := view.figures_for(state, id))
        self._headline.present(view.headline(figures))
        self._scores.present(score_views(figures.sheet.scores))
        troubles = view.troubles(figures) or (view.UNHARMED,)
        self._troubles.say(" ".join(each.text for each in troubles), troubles[0].tone)
        self._waiting.present(view.waiting(state, id, figures))
        self._latest.say_or_hide(words.dotted(*figures.sheet.latest))
        for button in self._deeds:
            button.unless("They are dead." * (not figures.sheet.alive))
        self._turn_to(self._page)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._all != (self.width() >= px(_ROOM_FOR_ALL)):
            self._all = not self._all
            self._turn_to(self._page)

    def _turn_to(self, wanted: str) -> None:
        self._page = wanted
        shown = [page for name, page in self._pages.items() if self._all or name == wanted]
        for name, page in sorted(self._pages.items(), key=lambda each: each[1] in shown):
            self._tabs[name].lit(name == wanted).setVisible(not self._all)
            self._tabs[name].update()
            if page in shown:
                page.present(self._showing.figures)
            page.setVisible(page in shown)
        for side in self._sides:
            side.setVisible(any(map(side.isAncestorOf, shown)))

    def _make_waiting(self, waiting: tuple[view.Waiting, ...]) -> QWidget | None:
        doing = self._showing.doing
        deeds: dict[str, Callable[[], object]] = {
            "death save": doing(harm.roll_survivor_death_save),
            "rest": doing(life.settle_dead_survivor, False),
            "rise": doing(life.settle_dead_survivor, True),
            "roster": doing(casualties.record_outcome, casualties.Outcome("dead")),
            "level": doing(levels.level_up_survivor),
            "shop": self._shop,
        }
        buttons = [
            Button(text, deeds.get(id) or doing(talents.end_survivor_talent, id), "waiting", small=True)
            for id, text in waiting
        ]
        return box(row(*buttons, gap=5)) if buttons else None

    def _shop(self) -> None:
        self._turn_to("Kit")
        add_kit(self._showing)

    def _fill_figure(self, key: str, menu: Menu) -> None:
        self._showing.offer(menu, *(_WITH_HIT_POINTS if key == "hp.now" else [key]))

    def _fill_score(self, key: str, menu: Menu) -> None:
        showing, figures = self._showing, self._showing.figures
        ability = next(each for each in ABILITIES if each == key)
        menu.item(f"Check, {words.signed(figures.mod(ability))}…", partial(forms.ask_check, showing, ability))
        menu.item(f"Save, {words.signed(figures.save(ability))}…", partial(forms.ask_save, showing, ability))
        with_skill = menu.sub("Check with")
        for skill in (*figures.making.skills, *figures.tools):
            text = f"{skill}, {words.signed(figures.check(ability, skill))}…"
            with_skill.item(text, partial(forms.ask_check, showing, ability, skill))
        menu.addSeparator()
        showing.offer(menu, f"scores.{ability}")

    def _fill_more(self, menu: Menu) -> None:
        showing = self._showing
        highest = "at the highest level" * (showing.figures.next_level_xp is None)
        award = partial(forms.ask_amount, showing, "Award", "Experience", limits.STOCK, levels.award_survivor_xp)
        menu.item("Award experience…", award)
        menu.item("Level up", showing.doing(levels.level_up_survivor), highest)
        menu.item("Level up, choosing at random", showing.doing(levels.level_up_survivor, True), highest)
        menu.item("Edit the sheet…", partial(edit_sheet, showing))
        menu.addSeparator()
        showing.offer(menu, *_UNDER_MORE)
