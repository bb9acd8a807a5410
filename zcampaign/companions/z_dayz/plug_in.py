"""What Z-Dayz adds to the library."""

from collections.abc import Mapping

from zcampaign.engine.sockets import PlugIn


def _sheets() -> Mapping[str, object]:
    from zcampaign.companions.z_dayz.sheets import SHEETS

    return SHEETS


def _role_play() -> object:
    from zcampaign.companions.z_dayz.reports.system import SYSTEM

    return SYSTEM


PLUG_IN = PlugIn(sheets=_sheets, role_play=_role_play)
