"""The head of a gang's page: its emblem, name, motto and player."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from zcampaign import words
from zcampaign.art.badges import Badge
from zcampaign.reports.gangs.gang import GangView
from zcampaign_ui.desktop.widgets.button import Button
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import STRETCH, Part, column, row
from zcampaign_ui.desktop.widgets.menu import Callback
from zcampaign_ui.desktop.widgets.scaling import scaled
from zcampaign_ui.desktop.widgets.text import Line

_NARROWEST_ROW = 960


class GangHeading(QWidget):
    def __init__(self, edit: Callback, *buttons: Part) -> None:
        super().__init__()
        self._emblem, self._name, self._about = BadgeView(Badge(""), 52), Line(style="title"), Line(tone="muted")
        change = Button("Change", edit, "quiet", icon="pencil", small=True)
        change.named("Change the name, player, emblem, colour or motto").tip("Name, player, emblem, colour and motto")
        names = column(row(self._name, change, STRETCH), self._about.filling(), gap=0)
        self._layout = row((row(self._emblem, (names, 1), gap=12), 1), row(*buttons))
        self.setLayout(self._layout)
        self.setMinimumWidth(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """With large text, the buttons go under the name rather than crowd it out."""
        narrow = self.width() < scaled(self, _NARROWEST_ROW)
        self._layout.setDirection(QBoxLayout.Direction.TopToBottom if narrow else QBoxLayout.Direction.LeftToRight)

    def present(self, gang: GangView) -> None:
        self._emblem.present(gang.emblem)
        self._name.say(gang.name)
        self._about.say(
            words.dotted(
                "retired" if gang.retired else "",
                f"“{gang.motto}”" if gang.motto else "",
                f"played by {gang.player}" if gang.player else "no player yet",
                gang.place,
                gang.extra.room.text
                if gang.extra and gang.extra.room
                else words.counted(len(gang.members), "survivor"),
                f"{len(gang.fallen)} fallen" if gang.fallen else "",
            )
        )
