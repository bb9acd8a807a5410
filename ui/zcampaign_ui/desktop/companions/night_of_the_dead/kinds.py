"""Under the spawn card: its pack, by kind of zombie."""

from zcampaign.companions.night_of_the_dead import kinds
from zcampaign.companions.night_of_the_dead.table_reports import PackView, pack_view, the_dead
from zcampaign.service import Changes
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.screen import Screen
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import more_button
from zcampaign_ui.desktop.widgets.layout import Card, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line


class KindsStrip(Screen):
    """Like the spawn card, it keeps its place when no pack waits."""

    def __init__(self, client: Client, zoom: float, controls: bool) -> None:
        super().__init__(client)
        self._pack: PackView | None = None
        self._kinds = Line(style="strong", zoom=zoom).filling()
        self._more = more_button("Change the kinds of zombie", self._fill, zoom) if controls else None
        line = row((self._kinds, 1), self._more, gap=0)
        line.setContentsMargins(px(10 * zoom), 0, px(2 * zoom), 0)
        self._card = Card(line)
        self.setLayout(column(self._card))
        self.setFixedHeight(px(24 * zoom))

    def refresh(self, changes: Changes) -> None:
        state = self.client.old_state
        if changes.tables.isdisjoint({"spawn", "companion_record"}):
            return
        self._pack = pack = pack_view(state)
        self._kinds.say(pack.breakdown if pack else "Its kinds of zombie show here.", "plain" if pack else "muted")
        self._card.dress(*(("card", "accent") if pack else ("page", "line")), dashed=not pack)
        if self._more:
            self._more.setVisible(pack is not None)

    def _fill(self, menu: Menu) -> None:
        client, pack = self.client, self._pack
        assert pack
        alone = client.doing(kinds.meet_zombie_alone, pack.spawn_id, not pack.meeting.alone)
        menu.item("Met by a ganger on their own", alone, pack.why_not_alone, ticked=pack.meeting.alone)
        menu.addSeparator()
        graves = client.read(the_dead)
        if not graves:
            menu.item("A risen member", menu.close, "nobody has died")
        for gang, dead in graves:
            names = menu.sub(f"Risen from {gang}")
            for member in dead:
                risen = member.id in pack.meeting.risen
                callback = client.doing(kinds.name_risen_member, pack.spawn_id, member.id, not risen)
                names.item(member.name, callback, "" if risen else pack.why_no_more_risen, ticked=risen)
