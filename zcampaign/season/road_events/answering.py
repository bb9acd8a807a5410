"""Answering today's event. One that is still waiting when its day ends takes its default, so no cost is dodged."""

from typing import NamedTuple

from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.rulebook.rules import span
from zcampaign.season.record import season_of
from zcampaign.season.road_events import effects, wording
from zcampaign.season.road_events.casting import Casting
from zcampaign.season.road_events.drawing import season_with_events
from zcampaign.season.road_events.events import RoadEventAnswered
from zcampaign.season.road_events.record import MEETINGS, MEMORY, Cast, FollowUp, Meeting, Result, Role, memory_of
from zcampaign.season.road_events.shapes import Option, RoadEvent, road_events


class Scene(NamedTuple):
    """Today's event as the convoy now stands."""

    meeting: Meeting
    event: RoadEvent
    subject: Role
    casts: dict[str, Cast | None]  # by option id; None for one that is closed


def todays_meeting(state: State) -> Meeting | None:
    meeting = MEETINGS.get(state, state.day) if season_with_events(state) else None
    return meeting if meeting and meeting.event in road_events(state.rules) else None


def waiting_scene(state: State) -> Scene | None:
    """If its subject has meanwhile died or left, someone else takes their place."""
    meeting = todays_meeting(state)
    if not meeting or meeting.result or meeting.dropped:
        return None
    event, casting = road_events(state.rules)[meeting.event], Casting(state, meeting.shuffle)
    subject = casting.role_of(state.get(Member, meeting.subject.member_id), event.needs) or casting.find(event.needs)
    subject = subject or casting.find(())
    return Scene(meeting, event, subject, casting.for_options(event, subject)) if subject else None


def why_not_now(state: State) -> str:
    if state.campaign.ended:
        return "The campaign has ended."
    return "End today’s game first." if state.game_under_way else ""


def scene_of(state: State, event_id: str) -> Scene:
    """An answer names its event, so that a late click cannot answer another."""
    if reason := why_not_now(state):
        raise Refusal(reason)
    scene = waiting_scene(state)
    if not scene or scene.meeting.event != event_id:
        raise Refusal("That event is no longer waiting.")
    return scene


def option_of(scene: Scene, option_id: str) -> Option:
    if not (option := scene.event.option(option_id)):
        raise Refusal(f"“{option_id}” is not one of the choices.")
    return option


def why_closed(state: State, scene: Scene, option: Option) -> str:
    return "" if scene.casts[option.id] else f"Needs {wording.describe_needs(state.rules, option.needs)}."


def why_no_answer(state: State, event_id: str, option_id: str) -> str:
    scene = scene_of(state, event_id)
    return why_closed(state, scene, option_of(scene, option_id))


@rule("answer_road_event", why_not=why_no_answer)
def answer_road_event(play: Play, event_id: str, option_id: str) -> str:
    scene = scene_of(play, event_id)
    play.record(RoadEventAnswered(None, event_id, _carry_out(play, scene, option_of(scene, option_id))))
    return f"the answer to “{scene.event.name}”"


def default_option(scene: Scene) -> Option | None:
    """The first that needs nothing, and of those one without a die if there is any."""
    open_to_all = (each for each in scene.event.options if not each.needs and scene.casts[each.id])
    return min(open_to_all, key=lambda each: bool(each.outcomes), default=None)


def answer_by_default(play: Play) -> None:
    if (scene := waiting_scene(play)) and (option := default_option(scene)):
        result = _carry_out(play, scene, option)
        play.record(RoadEventAnswered(None, scene.meeting.event, result, by_default=True), remind=True)


def _carry_out(play: Play, scene: Scene, option: Option) -> Result:
    cast = scene.casts[option.id]
    assert cast
    roll = outcome = None
    if option.outcomes:
        why = f"{scene.event.name}: {wording.with_names(play, option.label, cast)}"
        roll = play.ask.roll(f"road-event:{scene.meeting.event}.{option.id}", option.die, why)
        reached = [roll <= span(each.on)[1] for each in option.outcomes]
        outcome = reached.index(True) if any(reached) else len(reached) - 1
    return resolve(play, scene, option, cast, outcome, roll)


def resolve(play: Play, scene: Scene, option: Option, cast: Cast, outcome: int | None, roll: int | None) -> Result:
    meeting, season = scene.meeting, season_of(play)
    assert season
    all_effects = option.effects + (() if outcome is None else option.outcomes[outcome].effects)
    changes = effects.apply(play, all_effects, scene.event.name, cast, meeting.shuffle)
    memory = memory_of(play)
    memory.chosen.append(f"{meeting.event}.{option.id}")
    memory.follow_ups += [
        FollowUp(each.item, min(play.day + each.amount, season.last_day), each.row_id)
        for each in changes
        if each.kind == "later"
    ]
    for gang_id in dict.fromkeys((cast.subject.gang_id, cast.helper.gang_id)):
        memory.parts_played[gang_id] = memory.parts_played.get(gang_id, 0) + 1
    MEMORY.put(play, 0, memory)
    meeting.subject, meeting.result = cast.subject, Result(option.id, outcome, roll, cast, changes)
    MEETINGS.put(play, play.day, meeting)
    return meeting.result
