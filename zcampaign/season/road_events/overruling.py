"""The organiser's say: another event, none, a result without its needs or its die, or a result taken back."""

from zcampaign import limits
from zcampaign.campaign import ledger
from zcampaign.campaign.models import Kit, Member, ToSettle, Vehicle
from zcampaign.campaign.state import State
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import vehicles
from zcampaign.play.wrap_up.events import FoundFit
from zcampaign.season.renown.ledger import take_back
from zcampaign.season.road.threat import change_threat
from zcampaign.season.road_events import answering, drawing, effects, wording
from zcampaign.season.road_events.casting import Casting
from zcampaign.season.road_events.events import RoadEventAnswered, RoadEventDropped, RoadEventReopened
from zcampaign.season.road_events.record import MEETINGS, MEMORY, Cast, Change, Meeting, memory_of


def _meeting(state: State, event_id: str) -> Meeting:
    if reason := answering.why_not_now(state):
        raise Refusal(reason)
    meeting = answering.todays_meeting(state)
    if not meeting or meeting.event != event_id:
        raise Refusal("That is no longer today’s event.")
    return meeting


def why_no_other(state: State, event_id: str) -> str:
    if _meeting(state, event_id).result:
        return "Take back its result first."
    return "" if drawing.unmet(state, memory_of(state)) else "The convoy has met every event."


@rule("redraw_road_event", why_not=why_no_other)
def redraw_road_event(play: Play, event_id: str) -> str:
    """The one that is set aside has been read, so it does not come again."""
    season = drawing.season_with_events(play)
    assert season
    if not _meeting(play, event_id).dropped:
        drop_road_event(play, event_id)
    if not drawing.meet(play, season):
        play.remind("No other event suits the convoy today.")
    return "drawing another event"


def why_no_dropping(state: State, event_id: str) -> str:
    meeting = _meeting(state, event_id)
    if meeting.result:
        return "Take back its result first."
    return "It is already set aside." if meeting.dropped else ""


@rule("drop_road_event", why_not=why_no_dropping)
def drop_road_event(play: Play, event_id: str) -> str:
    meeting = _meeting(play, event_id)
    meeting.dropped = True
    MEETINGS.put(play, play.day, meeting)
    play.record(RoadEventDropped(None, event_id))
    return "setting the event aside"


def why_no_ruling(state: State, event_id: str, option_id: str, outcome: int | None) -> str:
    option = answering.option_of(answering.scene_of(state, event_id), option_id)
    return "" if outcome in (range(len(option.outcomes)) or [None]) else "That option has no such outcome."


@rule("rule_on_road_event", why_not=why_no_ruling)
def rule_on_road_event(play: Play, event_id: str, option_id: str, outcome: int | None = None) -> str:
    """For a closed option, anyone stands in as the helper, and no vehicle of theirs is at stake."""
    scene = answering.scene_of(play, event_id)
    cast = scene.casts[option_id]
    if not cast:
        helper = Casting(play, scene.meeting.shuffle).find((), besides=scene.subject) or scene.subject
        cast = Cast(scene.subject, helper.on_foot())
    result = answering.resolve(play, scene, answering.option_of(scene, option_id), cast, outcome, None)
    play.record(RoadEventAnswered(None, event_id, result, overruled=True))
    return f"the ruling on “{scene.event.name}”"


def why_no_reopening(state: State, event_id: str) -> str:
    result = _meeting(state, event_id).result
    return "" if result else "It has no result yet."


@rule("reopen_road_event", why_not=why_no_reopening)
def reopen_road_event(play: Play, event_id: str) -> str:
    """Puts back what can be, and leaves whatever has been done since. What was scouted stays known."""
    meeting, memory = _meeting(play, event_id), memory_of(play)
    assert meeting.result
    result, name = meeting.result, wording.event_name(play.rules, event_id)
    for change in reversed(result.changes):
        _reverse(play, change, name)
    called_for = [change.item for change in result.changes if change.kind == "later"]
    memory.follow_ups = [each for each in memory.follow_ups if each.event not in called_for]
    memory.chosen.remove(f"{event_id}.{result.option}")
    for gang_id in dict.fromkeys((result.cast.subject.gang_id, result.cast.helper.gang_id)):
        memory.parts_played[gang_id] -= 1
    meeting.result = None
    MEMORY.put(play, 0, memory)
    MEETINGS.put(play, play.day, meeting)
    play.record(RoadEventReopened(None, event_id))
    return f"taking back “{name}”"


def _reverse(play: Play, change: Change, name: str) -> None:
    if change.kind == "threat" and change.day == effects.next_game_day(play):
        change_threat(play, -change.amount)
    if not change.gang_id:
        return
    gang, find = play.gang(change.gang_id), play.session.get
    match change.kind:
        case "stores":
            have = ledger.stock(gang, change.item)
            amount = min(max(-change.amount, -have), limits.STOCK - have)
            ledger.enter(play, gang, change.item, amount, f"{name}, taken back")
        case "kit" if kit := find(Kit, change.row_id):
            play.session.delete(kit)
            play.session.flush()
            play.session.expire(kit.gang, ["kit"])
        case "vehicle" if find(Vehicle, change.row_id):
            vehicles.abandon_vehicle(play, change.row_id)
        case "lost-vehicle":
            vehicles.new_vehicle(play, gang, change.item, change.day, change.name, origin="typed")
        case "broken" if vehicle := find(Vehicle, change.row_id):
            _mend(play, vehicle, was_fuelled=bool(change.amount))
        case "survivor" if row := find(ToSettle, change.row_id):
            to_settle.forget(play, [row])
        case "hurt" if not (member := play.get(Member, change.row_id)).fate:
            member.injured_until = 0
            play.record(FoundFit(member.gang_id, member.id))
        case "renown":
            take_back(play, gang, effects.RENOWN_CAUSE, key=name)


def _mend(play: Play, vehicle: Vehicle, *, was_fuelled: bool) -> None:
    """One whose fuel the event burnt gets that back, and so has the day's upkeep still to come."""
    if was_fuelled:
        vehicle.condition = "running"
    else:
        vehicle.condition, vehicle.next_fuel = None, vehicle.condition_day
