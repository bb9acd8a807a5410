"""What the story adds to the events of ordinary play."""

from zcampaign.engine.sockets import FollowUps
from zcampaign.play.table.events import GameStarted, TurnEnded
from zcampaign.play.table.objectives.events import ObjectiveMet, ObjectiveUnticked
from zcampaign.play.upkeep.events import DayStarted
from zcampaign.season.events import PartSwitched, SeasonStarted
from zcampaign.season.hooks import Hook

FOLLOW_UPS: FollowUps = {
    **dict.fromkeys((SeasonStarted, PartSwitched, DayStarted), (Hook("story.chapters.tell_what_is_due"),)),
    **dict.fromkeys((ObjectiveMet, ObjectiveUnticked), (Hook("story.clues.follow_the_ticks"),)),
    GameStarted: (Hook("story.finale.secure_buildings"),),
    TurnEnded: (Hook("story.finale.run_the_clock"),),
}
