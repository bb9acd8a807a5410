"""When the road acts."""

from zcampaign.engine.sockets import FollowUps
from zcampaign.play.upkeep.events import DayStarted, ItRolled
from zcampaign.play.wrap_up.events import GameEnded, LeftEarly, PlayedOnPaper
from zcampaign.season.events import PartSwitched, SeasonStarted
from zcampaign.season.road import arriving, revealing, scouting

FOLLOW_UPS: FollowUps = {
    SeasonStarted: (arriving.draw_map, arriving.arrive),
    PartSwitched: (arriving.follow_the_switch, arriving.arrive),
    DayStarted: (arriving.arrive,),
    ItRolled: (scouting.scout_after_it,),
    **dict.fromkeys((GameEnded, LeftEarly, PlayedOnPaper), (revealing.reveal_next,)),
}
