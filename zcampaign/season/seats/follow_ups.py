"""The events at which it is fixed who sits out."""

from zcampaign.engine.sockets import FollowUps
from zcampaign.play.table.events import CameToTable, GameStarted
from zcampaign.play.upkeep.events import FuelBurnt
from zcampaign.play.wrap_up.events import PlayedOnPaper
from zcampaign.season.seats import sitting_out

FOLLOW_UPS: FollowUps = {
    GameStarted: (sitting_out.game_started,),
    CameToTable: (sitting_out.count_again,),
    FuelBurnt: (sitting_out.count_again,),
    PlayedOnPaper: (sitting_out.played_on_paper,),
}
