"""The sheets that this companion offers."""

from zcampaign.companions.characters.paper import character_sheets
from zcampaign.companions.dza.survivor import paper, view
from zcampaign.companions.dza.survivor.record import SURVIVORS
from zcampaign.sheets.catalogue import Sheet
from zcampaign.sheets.companion import companion_sheet

SHEETS: dict[str, Sheet] = {"dza": companion_sheet("dza"), **character_sheets(SURVIVORS, view.figures_for, paper.flow)}
