"""The season's winner and awards, on the ending's page."""

from functools import partial

from PySide6.QtWidgets import QWidget

from zcampaign.art.badges import Badge, Chip
from zcampaign.season.reports.honours import AwardView, HonoursView, honours_view
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import choose, fill_menu
from zcampaign_ui.desktop.portraits import PortraitLabel
from zcampaign_ui.desktop.season.renown.next_season import ask_for_next_season
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid, Slot
from zcampaign_ui.desktop.widgets.icons import BadgeView, Chips
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, column, row, set_visible
from zcampaign_ui.desktop.widgets.text import Line, Text, caption


class Honours(QWidget):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self._view: HonoursView | None = None
        self._winner: Slot[HonoursView] = Slot(self._winner_card)
        self._awards: Grid[AwardView] = Grid(self._award_card, lambda award: award.id, narrowest=260, gap=8)
        self._give = Button("Give another", icon="gavel", small=True).opening(
            lambda menu: fill_menu(self, client, menu, self._view.unwon if self._view else ())
        )
        self.setLayout(column(self._winner, row(caption("Awards"), STRETCH, self._give), self._awards, gap=6))

    def refresh(self) -> None:
        self._view = view = self._client.read(honours_view)
        set_visible(self, view is not None)
        if view:
            self._winner.present(view)
            self._awards.present(view.awards)
            set_visible(self._give, bool(view.unwon))

    def _winner_card(self, view: HonoursView) -> Card:
        first = view.standings[0]
        places = Chips(
            [Chip(each.emblem, f"{each.place}. {each.name} {each.points}") for each in view.standings], lines=4
        )
        names = column(Text(view.headline, "title"), Text(view.reason, tone="amber"), places, gap=2)
        go_on = Button("Next season…", partial(ask_for_next_season, self, self._client), "primary", icon="road-variant")
        trophy = BadgeView(Badge("trophy", "amber"), 44)
        layout = row(BadgeView(first.emblem, 72), (names, 1), trophy, go_on, gap=14, pad=14)
        return Card(layout, theme.gang_colour(first.colour)).dress(border="accent")

    def _award_card(self, award: AwardView) -> Card:
        shown = award.picture
        picture = (
            BadgeView(shown, 56) if isinstance(shown, Badge) else PortraitLabel(self._client, 56, shown, award.holder)
        )
        change = Button("", partial(choose, self, self._client, award.overrule), "quiet", icon="pencil", small=True)
        change.named(f"Overrule {award.name}").tip("Give it to someone else")
        title = row(BadgeView(award.badge, 18), (Line(award.name, "strong", "amber").filling(), 1), change, gap=5)
        gang = Line(award.gang, "small", "muted").filling() if award.gang else None
        text = column(title, Line(award.holder, "name").filling(), gang, Text(award.why, "small"), STRETCH, gap=1)
        return Card(row(column(picture, STRETCH), (text, 1), gap=10, pad=10))
