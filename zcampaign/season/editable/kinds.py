"""Each part of the season's data as the editor shows it, in the order of its list."""

from zcampaign.rulebook.editing.fields import ICON, NAME, Field, Kind, fixed
from zcampaign.season.editable import figures
from zcampaign.season.editable.road_events import EVENT
from zcampaign.season.editable.stops import STOP
from zcampaign.season.renown.figures import Measure

_MEASURES: dict[Measure, str] = {
    "zombies": "zombies put down",
    "finds": "finds",
    "objectives": "objectives",
    "lives_saved": "lives saved",
    "doors": "doors opened",
    "lessons_given": "lessons given",
    "injuries": "injuries",
    "favours": "a gang’s favours",
    "clues": "a gang’s clues",
    "taken_in": "a gang’s newcomers",
    "missed_meals": "a gang’s missed meals",
    "dry_days": "a gang’s days without fuel",
}
_CAUSE = (
    NAME,
    ICON,
    Field("points", "Points", "number"),
    Field("by_act", "Times the act’s worth", "tick"),
    Field("deed", "A deed, for keeping up", "tick"),
)
_AWARD = (NAME, ICON, Field("measure", "For the most", "one", fixed(_MEASURES)), Field("least", "At least", "number"))
_SEATS = (Field("seats", "Seats", "number"),)

KINDS = {
    kind.section: kind
    for kind in (
        figures.ROAD,
        STOP,
        EVENT,
        figures.EVENT_DRAW,
        figures.STORY,
        figures.SEATS,
        Kind("seats", "Seats in each vehicle", "season.seats", _SEATS, None, icon="car-seat"),
        figures.RENOWN,
        Kind("renown", "Causes of renown", "season.renown-causes", _CAUSE, None, icon="star"),
        Kind("award", "Awards", "season.awards", _AWARD, None, icon="medal"),
        figures.WOUNDS,
        figures.EXPERIENCE,
        Kind("place", "Place names", "season.places", (Field("name", "Name", "words"),), None, icon="sign-text"),
    )
}
