"""What Z-Dayz gives the Characters screen."""

from zcampaign.companions.characters.reports.screen import System
from zcampaign.companions.z_dayz import creating
from zcampaign.companions.z_dayz.character import SHEETS
from zcampaign.companions.z_dayz.reports.character import (
    summary,
)
from zcampaign.companions.z_dayz.reports.fight import FIGHT
from zcampaign.companions.z_dayz.reports.forms import character_form
from zcampaign.companions.z_dayz.reports.party import party_page
from zcampaign.companions.z_dayz.reports.sheet import sheet_view

SYSTEM = System(
    SHEETS,
    summary,
    creating.z_dayz_create,
    character_form,
    creating.z_dayz_roll_character,
    creating.z_dayz_tear_up,
    sheet_view,
    party_page,
    FIGHT,
)
