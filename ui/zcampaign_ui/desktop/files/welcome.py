"""The screen with no campaign open."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from zcampaign.art.badges import Badge, counter
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign_ui.desktop import settings
from zcampaign_ui.desktop.campaign_window import CampaignWindow
from zcampaign_ui.desktop.files import opening, starting
from zcampaign_ui.desktop.frame.scene import Scene
from zcampaign_ui.desktop.widgets.button import Button, OptionButton
from zcampaign_ui.desktop.widgets.icons import BadgeView
from zcampaign_ui.desktop.widgets.layout import STRETCH, Card, box, column, row, scrolling
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.scaling import scale_to_fill, set_scale
from zcampaign_ui.desktop.widgets.text import Line, Text, caption

_FEATURES = (
    (counter("food-drumstick", "green"), "Between games", "Rosters, stores and upkeep."),
    (counter("zombie", "red"), "At the table", "Sound, spawns and searches."),
    (counter("printer", "blue"), "On paper", "Rosters, cards and counters to print."),
)


def _fill_guest_menu(window: QWidget, menu: Menu) -> None:
    from zcampaign_ui.desktop.scenarios.files import fill_guest_menu  # it loads the scenario editor

    fill_guest_menu(window, menu)


class Welcome(QWidget):
    def __init__(self, window: CampaignWindow) -> None:
        super().__init__()
        names = column(
            Line("zcampaign", "figure", "chalk", 1.9), Line("Keep the convoy alive.", "name", "chalk", 1.2), gap=0
        )
        scene = Scene()
        scene.setLayout(column(names, STRETCH, pad=26))
        ways = [
            Button("New campaign", partial(starting.new, window), "primary", icon="flag-variant", size=1.15),
            Button("Open…", partial(opening.browse, window), icon="folder-open", size=1.15),
            Button("Try a sample campaign", partial(starting.try_sample, window), icon="dice-multiple", size=1.15),
        ]
        guest = Button("Write a scenario for a club", kind="quiet", icon="script-text").squeezable()
        recent = [
            OptionButton(path.stem, str(path.parent), partial(opening.open_path, window, path), icon="truck")
            for path in settings.recent()
            if path.is_file()
        ][:4]
        body = column(
            (scene, 1),
            row(*ways, STRETCH, guest.opening(partial(_fill_guest_menu, window))),
            column(caption("Recent"), row(*((each, 1) for each in recent)), gap=4) if recent else None,
            row(*((_feature(*each), 1) for each in _FEATURES), gap=10),
            Text(survival_rules().pack.about.credit, "small", "muted"),
            gap=12,
            pad=20,
        )
        self._body = box(body)
        self.setLayout(column(scrolling(self._body)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        set_scale(self._body, scale_to_fill(self.window()))


def _feature(badge: Badge, title: str, text: str) -> Card:
    words = column(Line(title, "name"), Text(text, tone="muted"), gap=1)
    return Card(row(BadgeView(badge, 46), (words, 1), gap=12, pad=12))
