"""The Convoy screen's Renown page: the standings, the picked gang's ledger, and the hall of fame."""

from collections.abc import Callable
from functools import partial

from zcampaign import words
from zcampaign.art.badges import Badge, Chip
from zcampaign.reports.convoy.status import ConvoyStatus
from zcampaign.season.reports.hall_of_fame import hall_of_fame
from zcampaign.season.reports.renown import LedgerLine, Standing, how_to_earn, ledger_lines, standings
from zcampaign.service import Changes
from zcampaign_ui.desktop import theme
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.convoy.page import Page
from zcampaign_ui.desktop.offers import OfferButton
from zcampaign_ui.desktop.season.renown.hall import HallOfFame
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.holders import Grid, Pager
from zcampaign_ui.desktop.widgets.icons import BadgeView, Chips
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row, set_visible
from zcampaign_ui.desktop.widgets.tables import Row, Table, Words
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

Picked = tuple[Standing, bool]


class StandingCard(Card):
    def __init__(self, pick: Callable[[int], None], shown: Picked) -> None:
        super().__init__()
        gang = shown[0]
        self._emblem, self._name = BadgeView(gang.emblem, 44), Line(style="name").filling()
        self._place, self._points = Line(style="small", tone="muted").filling(), Line(style="title").whole().right()
        self._shares = Chips(style="small", side=16, lines=3, empty="Nothing yet")
        self._open = Button("Ledger", partial(pick, gang.gang_id), small=True)
        names = column(self._name, self._place, gap=0)
        head = row(self._emblem, (names, 1), self._points, self._open, gap=10)
        self.setLayout(column(STRETCH, head, self._shares, STRETCH, gap=4, pad=11))
        self.present(shown)

    def present(self, shown: Picked) -> None:
        gang, picked = shown
        self.dress(border="accent" if picked else "line").stripe(theme.gang_colour(gang.colour))
        self._emblem.present(gang.emblem)
        self._name.say(gang.name)
        self._place.say(words.capital(gang.place_text))
        self._points.say(str(gang.points), "amber" if gang.place == 1 and gang.points else "plain")
        chips = [Chip(each.badge, f"{words.signed(each.points)} {each.name}") for each in gang.shares]
        help = [Chip(Badge("dice-multiple", "sky"), "A search rolled again tonight", "sky")]
        self._shares.present([*help, *chips] if gang.searches_again else chips)
        self._open.named(f"Ledger of {gang.name}").lit(picked)


class RenownPage(Page):
    def __init__(self, client: Client, status: Callable[[], ConvoyStatus]) -> None:
        super().__init__(client, status)
        self._gang_pager, self._line_pager = Pager("gangs", 8, self.reread), Pager("lines", 12, self.reread)
        self._gangs: Grid[Picked] = Grid(partial(StandingCard, self._pick), lambda shown: shown[0].gang_id, gap=6)
        self._title, self._adjust = caption("").filling(), OfferButton(client, small=True)
        self._lines, self._none = Table("Ledger", gap=0, pad=3), Text("Nothing has been earned yet.", tone="muted")
        head, foot = row((self._title, 1), self._adjust), row(STRETCH, self._line_pager)
        ledger = Card(column(head, self._none, self._lines, STRETCH, foot, gap=4, pad=12))
        self._both = box(row((column((self._gangs, 1), self._gang_pager), 1), (ledger, 1)))
        self._how, self._hall = Text(style="small", tone="muted"), HallOfFame(client)
        self.setLayout(column((self._both, 99), self._how, self._hall, STRETCH))

    def refresh(self, changes: Changes) -> None:
        gangs = self.client.read(standings)
        self._hall.present(self.client.read(hall_of_fame))
        self._how.say(self.client.read(how_to_earn))
        set_visible(self._both, bool(gangs))
        if not gangs:
            return
        picked = next((gang for gang in gangs if gang.gang_id == self.place), gangs[0])
        self._gangs.present([(gang, gang is picked) for gang in self._gang_pager.page_of(gangs)])
        self._title.say(f"Ledger of {picked.name}")
        self._adjust.present(picked.adjust)
        lines = self._line_pager.page_of(self.client.read(ledger_lines, picked.gang_id))
        set_visible(self._none, not lines)
        self._lines.present([_row(line) for line in lines], (16, 72, 12))

    def _pick(self, gang_id: int) -> None:
        self.place, self._line_pager.first = gang_id, 0
        self.reread()


def _row(line: LedgerLine) -> Row:
    points = Words(words.signed(line.points), "name", "good" if line.points > 0 else "bad", on_the_right=True)
    about = Words(line.text, wraps=True, badge=line.badge)
    return Row([[Words(f"Day {line.day}", "small", "muted")], [about], [points]], look=None)
