"""What The Darkest Zombie Apocalypse adds to the library."""

from collections.abc import Mapping

from zcampaign.companions.road.threats import bring_to_new_game
from zcampaign.engine.sockets import PlugIn
from zcampaign.play.table.events import GameStarted


def _sheets() -> Mapping[str, object]:
    from zcampaign.companions.dza.sheets import SHEETS

    return SHEETS


def _role_play() -> object:
    from zcampaign.companions.dza.reports.system import SYSTEM

    return SYSTEM


def _fight_rules() -> object:
    from zcampaign.companions.dza.fights.rules import RULES

    return RULES


PLUG_IN = PlugIn(
    follow_ups={GameStarted: (bring_to_new_game,)}, sheets=_sheets, role_play=_role_play, fight_rules=_fight_rules
)
