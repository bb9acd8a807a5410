"""The events that renown follows."""

from zcampaign.engine.sockets import FollowUps
from zcampaign.play.gangs.events import GangBroughtBack, GangFounded
from zcampaign.play.table.events import GameStarted, MedPackUsed
from zcampaign.play.table.objectives.events import ObjectiveMet, ObjectiveUnticked
from zcampaign.play.upkeep.events import LessonGiven
from zcampaign.play.wrap_up.events import GameEnded, LossReversed, MemberLost, PlayedOnPaper
from zcampaign.season.renown import earning, helping, people, underdog
from zcampaign.season.story.events import StoryEnded

FOLLOW_UPS: FollowUps = {
    GameStarted: (underdog.game_started,),
    ObjectiveMet: (earning.objective_met,),
    ObjectiveUnticked: (earning.objective_unticked,),
    MedPackUsed: (helping.med_pack_used,),
    LessonGiven: (helping.lesson_given,),
    GameEnded: (earning.night_played,),
    PlayedOnPaper: (earning.night_played,),
    StoryEnded: (people.count_people,),
    MemberLost: (people.outcome_recorded,),
    LossReversed: (people.outcome_recorded,),
    GangFounded: (earning.gang_joined,),
    GangBroughtBack: (earning.gang_joined,),
}
