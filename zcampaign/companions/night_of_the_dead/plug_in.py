"""What Night of the Dead adds to the library."""

from collections.abc import Mapping

from zcampaign.companions.night_of_the_dead import ID
from zcampaign.companions.road.threats import bring_to_new_game
from zcampaign.engine.sockets import PlugIn


def _sheets() -> Mapping[str, object]:
    from zcampaign.companions.reference_sheet import reference_sheet

    return {ID: reference_sheet(ID)}


PLUG_IN = PlugIn(game_started=bring_to_new_game, sheets=_sheets)
