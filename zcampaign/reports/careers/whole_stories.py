"""Every ganger's days at once, from one pass over the campaign's events."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine.events import Event, happened
from zcampaign.play.careers import deeds
from zcampaign.play.gangs.events import MemberJoined
from zcampaign.play.table.objectives.events import ObjectiveUnticked
from zcampaign.reports.careers import member_story
from zcampaign.reports.careers.extras import Moment
from zcampaign.reports.careers.page import Story, StoryDay, told

_NAMING_ONE = ("member_id", "learner_id", "giver_id", "patient_id", "medic_id", "dead_id")
_NAMING_MANY = ("member_ids", "sat_out_ids", "hungry_ids")


def members_in(event: Event) -> set[int]:
    """The ids of those in whose stories it may have a part."""
    ids = {id for name in _NAMING_ONE if (id := getattr(event, name, None))}
    return ids.union(*(getattr(event, name, ()) for name in _NAMING_MANY))


def whole_stories(
    state: State, members: Sequence[Member], more: Mapping[int, Sequence[Moment]]
) -> dict[int, tuple[StoryDay, ...]]:
    """By member's id, the latest day first, as their career pages tell them. `more` is a plug-in's moments."""
    by_id = {member.id: member for member in members}
    joinings = {(event.member_id, day): event for day, _, event in reversed(happened(state, MemberJoined))}
    moments: dict[int, list[Moment]] = {}
    for member in members:
        beginning = member_story.how_they_joined(state, member, joinings.get((member.id, member.joined_day)))
        moments[member.id] = [Moment(member.joined_day, member_story.JOINED, beginning)]
    for day, events in deeds.by_day(happened(state, *member_story.KINDS)).items():
        done = deeds.deeds_of_day(events)
        for id, own in _by_member(events).items():
            if (member := by_id[id]).joined_day <= day <= (member.fate_day or day):
                moments[id] += member_story.moments_of_day(state, member, day, own, done.get(id, deeds.Deeds()))
    stories = {}
    for member in members:
        life = [*moments[member.id], *more.get(member.id, ())]
        if member.fate and member.fate_day:
            end = member_story.end_of(state, member, dated=False)
            life.append(Moment(member.fate_day, member_story.ENDS[member.fate], end))
        blank = Story(0, 1, member.joined_day, max(moment.day for moment in life), ())
        stories[member.id] = told(state, blank, life).days
    return stories


def _by_member(events: Sequence[Event]) -> dict[int, list[Event]]:
    own: dict[int, list[Event]] = defaultdict(list)
    for event in events:
        # An objective is taken back without naming whoever met it.
        for id in list(own) if isinstance(event, ObjectiveUnticked) else members_in(event):
            own[id].append(event)
    return own
