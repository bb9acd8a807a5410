"""The sheets that this companion offers."""

from zcampaign.sheets.catalogue import Sheet

SHEETS: dict[str, Sheet] = {}
