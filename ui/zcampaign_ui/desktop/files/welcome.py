"""The screen with no campaign open."""

from functools import partial

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QWidget

from zcampaign.rulebook.files.loading import DATA, survival_rules
from zcampaign_ui.desktop import settings
from zcampaign_ui.desktop.campaign_window import CampaignWindow
from zcampaign_ui.desktop.files import opening, starting
from zcampaign_ui.desktop.theme import px
from zcampaign_ui.desktop.widgets.button import Button, OptionButton
from zcampaign_ui.desktop.widgets.layout import STRETCH, box, column, row
from zcampaign_ui.desktop.widgets.menu import Menu
from zcampaign_ui.desktop.widgets.text import Line, Text, caption


def _fill_guest_menu(window: QWidget, menu: Menu) -> None:
    from zcampaign_ui.desktop.scenarios.files import fill_guest_menu  # it loads the scenario editor

    fill_guest_menu(window, menu)


class Welcome(QWidget):
    def __init__(self, window: CampaignWindow) -> None:
        super().__init__()
        icon = QLabel()
        icon.setPixmap(QIcon(str(DATA / "icons" / "zcampaign.svg")).pixmap(px(64)))
        names = column(
            Line("zcampaign", "figure", size=1.2), Line("Keep the convoy alive.", tone="muted", size=1.15), gap=0
        )
        buttons = row(
            Button("New campaign", partial(starting.new, window), "primary", size=1.12),
            Button("Open…", partial(opening.browse, window), size=1.12),
            Button("Try a sample campaign", partial(starting.try_sample, window), size=1.12),
        )
        recent = [
            OptionButton(path.stem, str(path.parent), partial(opening.open_path, window, path))
            for path in settings.recent()
            if path.is_file()
        ][:4]
        middle = column(
            row(icon, (names, 1), gap=16),
            Text("Rosters, stores and upkeep between games. Sound, spawns and searches at the table. Sheets to print."),
            buttons,
            row(
                Button("Write a scenario for a club", kind="quiet").opening(partial(_fill_guest_menu, window)), STRETCH
            ),
            column(caption("Recent"), *recent, gap=6) if recent else None,
            Text(survival_rules().pack.about.credit, "small", "muted"),
            gap=18,
        )
        self.setLayout(column(STRETCH, row(STRETCH, box(middle, 520), STRETCH), STRETCH))
