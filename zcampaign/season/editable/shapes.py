"""The shape of each part that can be changed. The stories are not in the rules pack, so they are never among them."""

from zcampaign.rulebook.pack import Named
from zcampaign.season.growth.numbers import ExperienceNumbers, WoundNumbers
from zcampaign.season.renown import figures as renown
from zcampaign.season.road.figures import RoadNumbers, StopKind
from zcampaign.season.road_events.shapes import EventNumbers, RoadEvent
from zcampaign.season.seats import counting
from zcampaign.season.story.record import StoryNumbers

STOPS, EVENTS = "season.stops", "season.road-events"

SHAPES = {
    "season.road-numbers": RoadNumbers,
    STOPS: StopKind,
    "season.places": Named,
    "season.road-event-numbers": EventNumbers,
    EVENTS: RoadEvent,
    "season.story-numbers": StoryNumbers,
    "season.seat-numbers": counting.Numbers,
    "season.seats": counting.Seating,
    "season.renown-numbers": renown.Numbers,
    "season.renown-causes": renown.Cause,
    "season.awards": renown.Award,
    "season.wound-numbers": WoundNumbers,
    "season.experience-numbers": ExperienceNumbers,
}
