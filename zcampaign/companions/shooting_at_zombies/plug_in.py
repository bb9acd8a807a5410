"""What Shooting at Zombies adds to the library."""

from collections.abc import Mapping

from zcampaign.companions.shooting_at_zombies import ID
from zcampaign.engine.sockets import PlugIn


def _sheets() -> Mapping[str, object]:
    from zcampaign.companions.reference_sheet import reference_sheet

    return {ID: reference_sheet(ID, "Shooting tables")}


PLUG_IN = PlugIn(sheets=_sheets)
