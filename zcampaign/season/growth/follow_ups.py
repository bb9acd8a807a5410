"""What wounds and advancement add to the core's events."""

from zcampaign.engine.sockets import FollowUps
from zcampaign.play.table.events import MedPackUsed, SpawnPlaced
from zcampaign.play.upkeep.events import DayStarted
from zcampaign.play.wrap_up.events import LossReversed, MemberLost
from zcampaign.season.events import PartSwitched, SeasonStarted
from zcampaign.season.growth import experience, medics, risen

FOLLOW_UPS: FollowUps = {
    SeasonStarted: (experience.note_typed,),
    PartSwitched: (experience.note_typed,),
    DayStarted: (experience.bank_yesterday,),
    MedPackUsed: (medics.shorten_injury,),
    MemberLost: (risen.note_loss,),
    LossReversed: (risen.note_loss,),
    SpawnPlaced: (risen.maybe_rise,),
}
