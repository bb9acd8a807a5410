"""When the road acts."""

from zcampaign.engine.sockets import FollowUps
from zcampaign.play.upkeep.events import DayStarted, ItRolled
from zcampaign.play.wrap_up.events import GameEnded, LeftEarly, PlayedOnPaper
from zcampaign.season.events import PartSwitched, SeasonStarted
from zcampaign.season.hooks import Hook

FOLLOW_UPS: FollowUps = {
    SeasonStarted: (Hook("road.arriving.draw_map"), Hook("road.arriving.arrive")),
    PartSwitched: (Hook("road.arriving.follow_the_switch"), Hook("road.arriving.arrive")),
    DayStarted: (Hook("road.arriving.arrive"),),
    ItRolled: (Hook("road.scouting.scout_after_it"),),
    **dict.fromkeys((GameEnded, LeftEarly, PlayedOnPaper), (Hook("road.revealing.reveal_next"),)),
}
