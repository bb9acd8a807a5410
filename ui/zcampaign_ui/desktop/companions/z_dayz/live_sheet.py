"""A Z-Dayz character in play."""

from functools import partial
from typing import cast

from zcampaign.campaign.state import State
from zcampaign.companions.characters import hit_points
from zcampaign.companions.characters.scores import Ability
from zcampaign.companions.z_dayz import fighting, healing, meals, reports, scene
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.characters.hosting import Panel
from zcampaign_ui.desktop.companions.characters.widgets import Figures
from zcampaign_ui.desktop.companions.z_dayz import forms
from zcampaign_ui.desktop.companions.z_dayz.body_cards import InfectionCard, SurvivalCard, ZedCard, fill_marks
from zcampaign_ui.desktop.companions.z_dayz.fight_card import FightCard
from zcampaign_ui.desktop.companions.z_dayz.parts import Acting, Latest
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.layout import box, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line


class LiveSheet(Panel):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self._acting = acting = Acting(self, client)
        self._figures, self._scores = Figures(self._fill_figure), Figures(self._fill_score)
        self._status = Line(style="strong").filling()
        self._fight, self._survival = FightCard(acting), SurvivalCard(acting)
        self._infection, self._zed = InfectionCard(acting), ZedCard(acting)
        status = row((self._status, 1), Button("Condition", small=True).opening(partial(fill_marks, acting)))
        side = box(column(self._infection, (self._survival, 1), (self._zed, 1), gap=6))
        cards = row((self._fight, 1), (side, 1), gap=6)
        self.setLayout(column(self._figures, self._scores, status, Latest(client, 4), cards, gap=6))

    def present(self, state: State, id: int) -> None:
        self._acting.view = view = reports.character_view(state, id)
        self._figures.present(view.figures)
        self._scores.present(view.score_figures)
        self._status.say(
            view.status or "Click a score to make a check, or a figure to change it.",
            "plain" if view.status else "muted",
        )
        self._fight.present(view, reports.zeds_facing(state, id))
        zed = view.sheet.zed is not None
        for card, shown in ((self._survival, not zed), (self._infection, bool(view.bites)), (self._zed, zed)):
            if shown:
                card.present(view)
            card.setVisible(shown)

    def _fill_score(self, ability: str, menu: Menu) -> None:
        for id, level in self._acting.lists.difficulties.items():
            check = self._acting.doing(fighting.z_dayz_check, cast(Ability, ability), id)
            menu.item(f"{level.name} check, {level.needs}+", check)
        self._acting.offer(menu, f"scores.{ability}")

    def _fill_figure(self, key: str, menu: Menu) -> None:
        acting, view = self._acting, self._acting.view
        match key:
            case "hp.now":
                menu.item("Take damage…", partial(acting.ask, "Damage", hit_points.MOST, healing.z_dayz_damage))
                menu.item("Heal…", partial(acting.ask, "Healing", hit_points.MOST, healing.z_dayz_heal))
                acting.offer(menu, "hp.now", "hp.most")
            case "move":
                for id, terrain in acting.lists.terrains.items():
                    go = self.client.doing(scene.z_dayz_set_terrain, id)
                    menu.item(f"{terrain.text}: {view.moves[id]} ft", go, ticked=id == view.terrain)
                acting.offer(menu, "extra.move")
            case "food":
                menu.item("Food…", partial(forms.find_food, self, self.client, view))
                acting.offer(menu, "eaten", "extra.calories")
            case "water":
                self._survival.fill_waters(menu)
                acting.offer(menu, "drunk")
            case "pack":
                menu.item("Eat and drink from it", acting.doing(meals.z_dayz_use_supplies))
                acting.offer(menu, "rations", "canteen", "treatments")
            case _:
                acting.offer(menu, key)
