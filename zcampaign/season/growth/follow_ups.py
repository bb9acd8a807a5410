"""What wounds and advancement add to the core's events."""

from zcampaign.engine.sockets import FollowUps
from zcampaign.play.table.events import MedPackUsed, SpawnPlaced
from zcampaign.play.upkeep.events import DayStarted
from zcampaign.play.wrap_up.events import LossReversed, MemberLost
from zcampaign.season.events import PartSwitched, SeasonStarted
from zcampaign.season.hooks import Hook

FOLLOW_UPS: FollowUps = {
    SeasonStarted: (Hook("growth.experience.note_typed"),),
    PartSwitched: (Hook("growth.experience.note_typed"),),
    DayStarted: (Hook("growth.experience.bank_yesterday"),),
    MedPackUsed: (Hook("growth.medics.shorten_injury"),),
    MemberLost: (Hook("growth.risen.note_loss"),),
    LossReversed: (Hook("growth.risen.note_loss"),),
    SpawnPlaced: (Hook("growth.risen.maybe_rise"),),
}
