"""Z-Dayz on the Characters screen."""

from zcampaign.companions.z_dayz import creating, reports
from zcampaign.companions.z_dayz.character import SHEETS
from zcampaign_ui.desktop.companions.characters.hosting import System
from zcampaign_ui.desktop.companions.z_dayz.forms import guide
from zcampaign_ui.desktop.companions.z_dayz.live_sheet import LiveSheet
from zcampaign_ui.desktop.companions.z_dayz.party import Party

SYSTEM = System(
    SHEETS, reports.summary, guide, creating.z_dayz_roll_character, creating.z_dayz_tear_up, LiveSheet, Party
)
