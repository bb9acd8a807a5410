"""What The Darkest Zombie Apocalypse gives the Characters screen."""

from zcampaign.companions.characters.reports.screen import System
from zcampaign.companions.dza.reports.fight import FIGHT
from zcampaign.companions.dza.reports.forms import survivor_form
from zcampaign.companions.dza.reports.party import party_page
from zcampaign.companions.dza.reports.sheet import sheet_view
from zcampaign.companions.dza.survivor.figures import summary
from zcampaign.companions.dza.survivor.making import creation
from zcampaign.companions.dza.survivor.record import SURVIVORS

SYSTEM = System(
    SURVIVORS,
    summary,
    creation.make_survivor,
    survivor_form,
    creation.roll_survivor,
    creation.tear_up_survivor,
    sheet_view,
    party_page,
    FIGHT,
)
