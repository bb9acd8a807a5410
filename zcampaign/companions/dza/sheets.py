"""The sheets that this companion offers."""

from zcampaign.sheets.catalogue import Sheet
from zcampaign.sheets.companion import companion_sheet

SHEETS: dict[str, Sheet] = {"dza": companion_sheet("dza")}
