"""Today's event between stops: its options with what each costs and gives, or how it turned out."""

from fractions import Fraction

from msgspec import Struct

from zcampaign import words
from zcampaign.art.badges import Badge, Chip, emblem
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.dice.notation import parse
from zcampaign.dice.odds import chance_of_at_least
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Group, Offer, Offers, offer
from zcampaign.rulebook.rules import span
from zcampaign.season.road_events import answering, overruling, wording
from zcampaign.season.road_events.answering import Scene
from zcampaign.season.road_events.casting import OF_A_PERSON, held, travelling
from zcampaign.season.road_events.events import told_of
from zcampaign.season.road_events.record import Cast, Meeting, Result
from zcampaign.season.road_events.shapes import Effect as Effect
from zcampaign.season.road_events.shapes import Option, Outcome, RoadEvent, road_events


class OutcomeView(Struct, frozen=True):
    faces: str  # "1–3"
    chance: str
    effects: tuple[Chip, ...]


class OptionView(Struct, frozen=True):
    offer: Offer
    is_open: bool
    opened_by: tuple[Chip, ...]  # the ganger and their gang; for a closed one, what it would need
    effects: tuple[Chip, ...]
    die: str
    outcomes: tuple[OutcomeView, ...]


class EventView(Struct, frozen=True):
    name: str
    icon: str
    text: str
    overrule: Offers
    options: tuple[OptionView, ...] = ()  # while it waits
    default: str = ""  # what happens if it is left unanswered
    chosen: str = ""  # the option's label, with the roll
    told: str = ""
    changes: tuple[Chip, ...] = ()


class Prospect(Struct, frozen=True):
    """An open option in figures, for a player that does not read."""

    offer: Offer
    effects: tuple[tuple[Effect, Fraction], ...]  # each with its chance


class Prospects(Struct, frozen=True):
    options: tuple[Prospect, ...]
    gangs: int
    stores: dict[str, float]  # what a gang holds on average, of each item that is at stake


def is_event_waiting(state: State) -> bool:
    meeting = answering.todays_meeting(state)
    return bool(meeting and not (meeting.result or meeting.dropped or answering.why_not_now(state)))


def todays_event(state: State) -> EventView | None:
    if not (meeting := answering.todays_meeting(state)):
        return None
    event = road_events(state.rules)[meeting.event]
    if meeting.result:
        return _answered(state, meeting, event, meeting.result)
    redraw = offer(state, "Another event", Call(overruling.redraw_road_event, meeting.event), icon="shuffle-variant")
    if not (scene := answering.waiting_scene(state)):
        return EventView("A quiet drive", "road-variant", "Nothing happens, for mile after mile.", (redraw,))
    default = answering.default_option(scene)
    drop = offer(state, "No event today", Call(overruling.drop_road_event, meeting.event), icon="close")
    return EventView(
        event.name,
        event.icon,
        wording.with_names(state, event.text, Cast(scene.subject, scene.subject)),
        (redraw, drop, Group("Decide the result", _rulings(state, scene), "gavel")),
        tuple(sorted((_option(state, scene, each) for each in event.options), key=lambda view: not view.is_open)),
        f"If nobody chooses today: {_label(state, scene, default)}." if default else "",
    )


def event_prospects(state: State) -> Prospects | None:
    if answering.why_not_now(state) or not (scene := answering.waiting_scene(state)):
        return None
    options = []
    for option in scene.event.options:
        if scene.casts[option.id]:
            sure = [(effect, Fraction(1)) for effect in option.effects]
            rolled = [(effect, _chance(option, each)) for each in option.outcomes for effect in each.effects]
            options.append(Prospect(_answer(state, scene, option, option.label), (*sure, *rolled)))
    items = {item for each in options for effect, _ in each.effects for item in (effect.item, effect.for_item)} - {""}
    gangs = travelling(state)
    stores = {item: sum(held(state, gang, item) for gang in gangs) / len(gangs) for item in sorted(items)}
    return Prospects(tuple(options), len(gangs), stores)


def _answered(state: State, meeting: Meeting, event: RoadEvent, result: Result) -> EventView:
    option = event.option(result.option)
    label = wording.with_names(state, option.label, result.cast) if option else ""
    return EventView(
        event.name,
        event.icon,
        wording.with_names(state, event.text, result.cast),
        (offer(state, "Take back the result", Call(overruling.reopen_road_event, meeting.event), icon="undo"),),
        chosen=words.dotted(label, f"rolled {result.roll}" if result.roll else ""),
        told=told_of(state, meeting.event, result),
        changes=wording.describe_changes(state, result.changes, len(travelling(state))),
    )


def _answer(state: State, scene: Scene, option: Option, label: str) -> Offer:
    """It has the two halves of the rule's check, so that the convoy is cast once for all the options."""
    why_not = answering.why_not_now(state) or answering.why_closed(state, scene, option)
    return Offer(label, Call(answering.answer_road_event, scene.meeting.event, option.id), why_not)


def _option(state: State, scene: Scene, option: Option) -> OptionView:
    answer, cast = _answer(state, scene, option, _label(state, scene, option)), scene.casts[option.id]
    if not cast:
        needs = Chip(Badge("lock", "muted"), answering.why_closed(state, scene, option).rstrip("."), "muted")
        return OptionView(answer, False, (needs,), (), "", ())
    outcomes = tuple(
        OutcomeView(_faces(each), words.percent(_chance(option, each)), wording.describe(state, each.effects, cast))
        for each in option.outcomes
    )
    effects = wording.describe(state, option.effects, cast)
    return OptionView(answer, True, _opened_by(state, option, cast), effects, option.die if outcomes else "", outcomes)


def _opened_by(state: State, option: Option, cast: Cast) -> tuple[Chip, ...]:
    if not option.needs:
        return ()
    need, gang = option.needs[0], state.gang(cast.helper.gang_id)
    who = state.get(Member, cast.helper.member_id).name
    why = cast.helper.vehicle_name if "vehicle" in need.kind else wording.describe_needs(state.rules, [need])
    joint = ", " if need.kind in OF_A_PERSON else ", with "
    return (
        Chip(Badge(wording.need_icon(state.rules, need), "sky"), f"{who}{joint}{why.removeprefix('someone ')}", "sky"),
        Chip(emblem(gang.emblem, gang.colour), gang.name),
    )


def _rulings(state: State, scene: Scene) -> Offers:
    why_not, rulings = answering.why_not_now(state), []
    for option in scene.event.options:
        label = _label(state, scene, option)
        ways: list[tuple[int | None, str]] = [
            (at, f"{label}: as on {_faces(each)}") for at, each in enumerate(option.outcomes)
        ]
        for outcome, text in ways or [(None, label)]:
            call = Call(overruling.rule_on_road_event, scene.meeting.event, option.id, outcome)
            rulings.append(Offer(text, call, why_not))
    return tuple(rulings)


def _label(state: State, scene: Scene, option: Option) -> str:
    return wording.with_names(state, option.label, Cast(scene.subject, scene.subject))


def _faces(outcome: Outcome) -> str:
    return outcome.on.replace("-", "–")


def _chance(option: Option, outcome: Outcome) -> Fraction:
    die, (low, high) = parse(option.die), span(outcome.on)
    return chance_of_at_least(die, low) - chance_of_at_least(die, high + 1)
