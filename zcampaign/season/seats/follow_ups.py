"""The events at which it is fixed who sits out."""

from zcampaign.engine.sockets import FollowUps
from zcampaign.play.table.events import CameToTable, GameStarted
from zcampaign.play.upkeep.events import FuelBurnt
from zcampaign.play.wrap_up.events import PlayedOnPaper
from zcampaign.season.hooks import Hook

FOLLOW_UPS: FollowUps = {
    GameStarted: (Hook("seats.sitting_out.game_started"),),
    CameToTable: (Hook("seats.sitting_out.count_again"),),
    FuelBurnt: (Hook("seats.sitting_out.count_again"),),
    PlayedOnPaper: (Hook("seats.sitting_out.played_on_paper"),),
}
