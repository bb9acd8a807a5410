"""The season's sheets, and what it adds to the app's own."""

from zcampaign.art.badges import counter
from zcampaign.season.paper import form, reference, road_map, stop, yearbook
from zcampaign.sheets.catalogue import Sheet
from zcampaign.sheets.extras import Paper

SHEETS = {
    "road": Sheet(
        "Road map",
        "The way so far, and the stops ahead",
        road_map.read,
        counter("road-variant", "yellow"),
        for_play=True,
        for_journey=True,
    ),
    "stop": Sheet(
        "Tonight’s stop",
        "Its threat, objectives and buildings",
        stop.read,
        counter("map-marker", "red"),
        for_play=True,
        for_journey=True,
    ),
}
PAPER = Paper(reference.read, form.extras, yearbook.extras)
