"""What a role-play system hands to the Characters screen."""

import importlib
from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from zcampaign.campaign.state import State
from zcampaign.companions.characters.store import SheetStore
from zcampaign.engine.calls import Play
from zcampaign.rulebook.rules import Rules
from zcampaign_ui.desktop import companions, sockets
from zcampaign_ui.desktop.client import Client
from zcampaign_ui.desktop.companions.characters import SCREEN


class Panel(QWidget):
    """Made once and kept. It has about 850 by 480 to fill, and the screen scrolls it if it is taller."""

    def __init__(self, client: Client) -> None:
        super().__init__()
        self.client = client

    def present(self, state: State, id: int) -> None:
        """A live sheet is given a ganger who has a sheet; a party panel, a gang where someone living has one."""


class System(NamedTuple):
    sheets: SheetStore[Any]
    summary: Callable[[State, Any], str]  # of a sheet, in a few words for the list
    guide: Callable[[QWidget, Client, int], object]  # opens guided creation for a ganger
    roll: Callable[[Play, int], str]  # the rule that gives a ganger a random sheet
    tear_up: Callable[[Play, int], str]  # the rule that removes it
    live_sheet: Callable[[Client], Panel]
    party: Callable[[Client], Panel]


def systems(rules: Rules) -> dict[str, System]:
    """Those that are on, by companion."""
    return {
        id: importlib.import_module(f"{companions.__name__}.{id.replace('-', '_')}.system").SYSTEM
        for id, plug_in in sockets.switched_on(rules).items()
        if SCREEN in plug_in.screens
    }
