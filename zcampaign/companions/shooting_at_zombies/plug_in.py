"""What Shooting at Zombies adds to the library."""

from collections.abc import Mapping

from zcampaign.engine.sockets import PlugIn

ID = "shooting-at-zombies"


def _sheets() -> Mapping[str, object]:
    from zcampaign.companions.reference_sheet import reference_sheet

    return {ID: reference_sheet(ID)}


PLUG_IN = PlugIn(sheets=_sheets)
