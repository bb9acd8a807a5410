"""The sheets that this companion offers. Its whole name is too long for the Print screen to tell them apart by."""

from zcampaign.companions.characters.paper import character_sheets
from zcampaign.companions.dza import paper
from zcampaign.companions.dza.survivor.figures import figures_for
from zcampaign.companions.dza.survivor.record import SURVIVORS
from zcampaign.companions.reference_sheet import reference_sheet

SHEETS = {
    "dza": reference_sheet("dza", "DZA reference"),
    **character_sheets(SURVIVORS, figures_for, paper.flow, "DZA"),
}
