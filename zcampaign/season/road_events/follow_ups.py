"""When an event comes."""

from zcampaign.engine.sockets import FollowUps
from zcampaign.season.hooks import Hook
from zcampaign.season.road.events import Arrived

FOLLOW_UPS: FollowUps = {Arrived: (Hook("road_events.drawing.meet_on_arrival"),)}
