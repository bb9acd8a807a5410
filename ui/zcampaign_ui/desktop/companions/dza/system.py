"""The Darkest Zombie Apocalypse on the Characters screen."""

from zcampaign.companions.dza.survivor import creation, view
from zcampaign.companions.dza.survivor.record import SURVIVORS
from zcampaign_ui.desktop.companions.characters.hosting import System
from zcampaign_ui.desktop.companions.dza.party.panel import PartyPanel
from zcampaign_ui.desktop.companions.dza.survivor.guide import guide
from zcampaign_ui.desktop.companions.dza.survivor.live_sheet import LiveSheet

SYSTEM = System(
    SURVIVORS, view.summary, guide, creation.roll_survivor, creation.tear_up_survivor, LiveSheet, PartyPanel
)
