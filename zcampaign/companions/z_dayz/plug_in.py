"""What Z-Dayz adds to the library."""

from collections.abc import Mapping

from zcampaign.engine.sockets import PlugIn


def _sheets() -> Mapping[str, object]:
    from zcampaign.companions.z_dayz.sheets import SHEETS

    return SHEETS


def _role_play() -> object:
    from zcampaign.companions.z_dayz.reports.system import SYSTEM

    return SYSTEM


def _fight_rules() -> object:
    from zcampaign.companions.z_dayz.tracker import RULES

    return RULES


PLUG_IN = PlugIn(sheets=_sheets, role_play=_role_play, fight_rules=_fight_rules)
