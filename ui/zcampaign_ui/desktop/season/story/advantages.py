"""One of the finale's advantages, with a button for each gang to give a share."""

from PySide6.QtWidgets import QWidget

from zcampaign.art.badges import Badge
from zcampaign.season.reports.story.finale import AdvantageView, Giver
from zcampaign.service import Group
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.offers import OfferButton
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid, Slot
from zcampaign_ui.desktop.widgets.icons import BadgeView, Chips
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row, set_visible
from zcampaign_ui.desktop.widgets.text import Line, Text

_MOST_BUTTONS = 8  # with more gangs than this, they are a menu


class AdvantageCard(Card):
    def __init__(self, client: Client, advantage: AdvantageView) -> None:
        self._client = client
        self._count = Line(style="name").whole()
        self._given: Slot[list[Badge]] = Slot(
            lambda marks: box(row(STRETCH, *(BadgeView(each, 17) for each in marks), gap=2))
        )
        self._change = Text(style="strong", size=0.93)
        self._givers = Grid(self._giver, lambda giver: giver.gang_id, gap=4)
        self._menu = OfferButton(client, small=True)
        super().__init__(
            column(
                row((Line(advantage.name, "name").filling(), 1), self._count),
                Text(advantage.text, "small", "muted"),
                self._change,
                STRETCH,
                row(Chips([advantage.share._replace(text=f"{advantage.share.text} a share")]), (self._given, 1), gap=4),
                self._givers,
                self._menu,
                gap=5,
                pad=12,
            )
        )
        self.present(advantage)

    def present(self, advantage: AdvantageView) -> None:
        bought, as_buttons = advantage.bought, len(advantage.givers) <= _MOST_BUTTONS
        self.dress(border="good" if bought else "line", width=2 if bought else 1)
        self._count.say(
            "Ready" if bought else f"{len(advantage.given)} / {advantage.needed}", "good" if bought else "plain"
        )
        self._change.say(f"{advantage.change}.", "good" if bought else "plain")
        empty = [Badge("checkbox-blank-outline", "muted")] * (0 if bought else advantage.needed - len(advantage.given))
        self._given.present([*advantage.given, *empty] if as_buttons else [])
        self._givers.present(advantage.givers if as_buttons and not bought else (), columns=2)
        self._menu.present(Group("Give a share", tuple(giver.give for giver in advantage.givers)))
        self._menu.named(f"Give a share: {advantage.name}")
        set_visible(self._menu, not as_buttons and not bought)

    def _giver(self, giver: Giver) -> QWidget:
        button = Button("", lambda: self._client.take(giver.give), icon=giver.emblem, small=True).squeezable()
        button.say(giver.name, str(giver.has))
        button.named(giver.give.label).setEnabled(not giver.give.why_not)
        return button.tip(giver.give.why_not or f"{giver.give.label}. They have {giver.has}.")
