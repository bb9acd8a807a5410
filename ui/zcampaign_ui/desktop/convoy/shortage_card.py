"""The worst shortage, and the raid for it."""

from collections.abc import Sequence
from functools import partial

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.reports.convoy.raids import RaidView, raids_for
from zcampaign.reports.convoy.shortages import Shortage, best_site, relief_ahead
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.scenarios.form import open_raid
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Slot
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import Card, column, row, set_visible
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, Text, caption


class ShortageCard(Card):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self._client = client
        self._shortages: Sequence[Shortage] = ()
        self._caption, self._name, self._text = caption(""), Line(style="figure", size=0.9), Text()
        self._advice = Text("", "small", "muted", size=1.06)
        self._raid: Slot[list[RaidView]] = Slot(lambda raids: self._raid_button(raids[0]) if raids else None)
        self._badge = BadgeView(Badge(""), 46)
        head = row(self._badge, (column(self._caption, self._name, gap=0), 1), gap=10)
        self._others = Button("Other raids", small=True).opening(self._fill_raids)
        self._road = Button("See the road", lambda: client.screen_wanted.emit("Road"), icon="road-variant")
        self.setLayout(column(head, self._text, self._advice, self._raid, self._others, self._road, gap=5, pad=12))

    def present(self, shortages: Sequence[Shortage]) -> None:
        self._shortages, rules = shortages, self._client.rules
        worst, *others = shortages
        also = words.listed(each.name for each in others if each.pressing)
        self._caption.say("Worst shortage" if worst.pressing else "Nothing is short yet")
        self._name.say(words.capital(worst.name), "bad" if worst.pressing else "plain")
        self._badge.present(worst.badge)
        self.dress(border="bad" if worst.pressing else "line")
        self._text.say(worst.text)
        ahead = self._client.read(relief_ahead, worst.id)
        self._advice.say((ahead or best_site(rules, worst)) + (f"\nAlso short: {also}." if also else ""))
        self._raid.present([] if ahead else self._raids_for(worst))
        set_visible(self._others, not ahead)
        set_visible(self._road, bool(ahead))

    def _raids_for(self, shortage: Shortage) -> list[RaidView]:
        return raids_for(self._client.rules, shortage.id, len(self._client.overview.active))

    def _raid_button(self, raid: RaidView) -> Button:
        button = Button(
            f"Raid: {raid.name}", partial(open_raid, self, self._client, raid.id), "primary", icon="sword-cross"
        )
        return button.squeezable().tip(raid.brief)

    def _fill_raids(self, menu: Menu) -> None:
        for shortage in self._shortages:
            if raids := self._raids_for(shortage):
                choices = menu.sub(f"For {shortage.name}", shortage.badge.icon)
                for raid in raids:
                    choices.item(raid.name, partial(open_raid, self, self._client, raid.id))
