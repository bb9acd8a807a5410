"""Under the spawn card: its pack, by kind of zombie."""

from zcampaign.campaign.recording import Touched
from zcampaign.campaign.state import State
from zcampaign.companions.night_of_the_dead import kinds
from zcampaign.companions.night_of_the_dead.table_reports import PackView, pack_view, the_dead
from zcampaign_ui.desk import Desk
from zcampaign_ui.screens.base import Screen
from zcampaign_ui.theme import px
from zcampaign_ui.widgets.button import more_button
from zcampaign_ui.widgets.layout import Card, column, row
from zcampaign_ui.widgets.menu import Menu
from zcampaign_ui.widgets.text import Line


class KindsStrip(Screen):
    """Like the spawn card, it keeps its place when no pack waits."""

    def __init__(self, desk: Desk, zoom: float, controls: bool) -> None:
        super().__init__(desk)
        self._pack: PackView | None = None
        self._kinds = Line(style="strong", zoom=zoom).filling()
        self._more = more_button("Change the kinds of zombie", self._fill, zoom) if controls else None
        line = row((self._kinds, 1), self._more, gap=0)
        line.setContentsMargins(px(10 * zoom), 0, px(2 * zoom), 0)
        self._card = Card(line)
        self.setLayout(column(self._card))
        self.setFixedHeight(px(24 * zoom))

    def refresh(self, state: State, touched: Touched) -> None:
        if touched.tables.isdisjoint({"spawn", "companion_record"}):
            return
        self._pack = pack = pack_view(state)
        self._kinds.say(pack.breakdown if pack else "Its kinds of zombie show here.", "plain" if pack else "muted")
        self._card.dress(*(("card", "accent") if pack else ("page", "line")), dashed=not pack)
        if self._more:
            self._more.setVisible(pack is not None)

    def _fill(self, menu: Menu) -> None:
        desk, pack = self.desk, self._pack
        assert pack
        alone = desk.doing(kinds.meet_zombie_alone, pack.spawn_id, not pack.meeting.alone)
        menu.item("Met by a ganger on their own", alone, pack.why_not_alone, ticked=pack.meeting.alone)
        menu.addSeparator()
        graves = desk.read(the_dead)
        if not graves:
            menu.item("A risen member", menu.close, "nobody has died")
        for gang, dead in graves:
            names = menu.sub(f"Risen from {gang}")
            for member in dead:
                risen = member.id in pack.meeting.risen
                deed = desk.doing(kinds.name_risen_member, pack.spawn_id, member.id, not risen)
                names.item(member.name, deed, "" if risen else pack.why_no_more_risen, ticked=risen)
