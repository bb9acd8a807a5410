"""The events that renown follows."""

from zcampaign.engine.sockets import FollowUps
from zcampaign.play.gangs.events import GangBroughtBack, GangFounded
from zcampaign.play.table.events import GameStarted, MedPackUsed
from zcampaign.play.table.objectives.events import ObjectiveMet, ObjectiveUnticked
from zcampaign.play.upkeep.events import LessonGiven
from zcampaign.play.wrap_up.events import GameEnded, LossReversed, MemberLost, PlayedOnPaper
from zcampaign.season.hooks import Hook
from zcampaign.season.story.events import StoryEnded

FOLLOW_UPS: FollowUps = {
    GameStarted: (Hook("renown.underdog.game_started"),),
    ObjectiveMet: (Hook("renown.earning.objective_met"),),
    ObjectiveUnticked: (Hook("renown.earning.objective_unticked"),),
    MedPackUsed: (Hook("renown.helping.med_pack_used"),),
    LessonGiven: (Hook("renown.helping.lesson_given"),),
    GameEnded: (Hook("renown.earning.night_played"),),
    PlayedOnPaper: (Hook("renown.earning.night_played"),),
    StoryEnded: (Hook("renown.people.count_people"),),
    MemberLost: (Hook("renown.people.outcome_recorded"),),
    LossReversed: (Hook("renown.people.outcome_recorded"),),
    GangFounded: (Hook("renown.earning.gang_joined"),),
    GangBroughtBack: (Hook("renown.earning.gang_joined"),),
}
