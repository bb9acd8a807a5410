"""A card for each objective, as it stands for one gang."""

from functools import partial

from zcampaign.art.badges import Badge, Chip
from zcampaign.reports.table.objectives import GangObjective, gang_objectives, ganger_ticks
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import OfferButton, fill_menu
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid
from zcampaign_ui.desktop.widgets.icons import BadgeView, Chips
from zcampaign_ui.desktop.widgets.layout import Card, column, row, set_visible
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Text

_OPEN, _MET = Badge("bullseye-arrow", "accent"), Badge("check-circle", "good")
_TAKEN = Badge("lock", "muted")


class ObjectiveCard(Card):
    def __init__(self, client: Client, view: GangObjective) -> None:
        super().__init__()
        self._client = client
        self._mark, self._text = BadgeView(_OPEN, 30), Text(style="strong")
        self._reward, self._met_by = Chips(lines=2), Chips(style="small", side=18, lines=3)
        self._why_not = Text(style="small", tone="muted")
        self._toggle = OfferButton(client, small=True)
        self._by = Button("By", small=True, icon="account").opening(self._fill_gangers)
        told = column(self._text, self._reward, self._met_by, self._why_not, gap=3)
        self.setLayout(row(self._mark, (told, 1), column(self._toggle, self._by, gap=4), gap=10, pad=9))
        self.present(view)

    def present(self, view: GangObjective) -> None:
        self._view, objective, met = view, view.objective, bool(view.toggle.ticked)
        taken = not objective.open
        self.dress(border="good" if met else "line")
        self._mark.present(_MET if met else _TAKEN if taken else _OPEN)
        self._text.say(objective.text, "muted" if taken and not met else "plain")
        given = (*view.given, Chip(None, f"by {view.by}" if view.by else "received", "good"))
        self._reward.present(given if view.given or view.by else objective.reward)
        set_visible(self._reward, bool(objective.reward or view.by))
        self._met_by.present((objective.terms, *objective.met_by))
        self._why_not.say_or_hide("" if taken and not met else view.toggle.why_not)
        self._toggle.present(view.toggle).lit(False).named(f"{view.toggle.label}: {objective.text}")
        self._by.named(f"Tick, naming a ganger: {objective.text}")
        set_visible(self._by, not met and not view.toggle.why_not)

    def _fill_gangers(self, menu: Menu) -> None:
        offers = self._client.read(ganger_ticks, self._view.gang_id, self._view.objective.id)
        fill_menu(self, self._client, menu, offers)


class ObjectiveCards(Grid[GangObjective]):
    def __init__(self, client: Client) -> None:
        super().__init__(partial(ObjectiveCard, client), lambda view: view.objective.id, narrowest=330, gap=6)
        self._client = client

    def show_for(self, gang_id: int) -> None:
        views = self._client.read(gang_objectives, gang_id)
        self.present(views)
        set_visible(self, bool(views))
