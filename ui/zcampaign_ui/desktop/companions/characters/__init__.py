"""The Characters screen, which the role-play systems share.

A system puts `SCREEN` and `OPEN_SHEET` in its `PLUG_IN`. All that it shows there comes from its reports.
"""

from PySide6.QtWidgets import QWidget

from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.sockets import MenuItem, SidebarScreen


def _open_sheet(window: QWidget, client: Client, member_id: int) -> None:
    from zcampaign_ui.desktop.companions.characters.screen import CharactersScreen

    client.screen_wanted.emit(SCREEN.name)
    screens: list[CharactersScreen] = list(window.findChildren(CharactersScreen))
    next(each for each in screens if each.isVisible()).show_ganger(member_id)


SCREEN = SidebarScreen(
    "Characters", "companions.characters.screen.CharactersScreen", "card-account-details", "characters.md"
)
OPEN_SHEET = MenuItem("Character sheet", _open_sheet)
