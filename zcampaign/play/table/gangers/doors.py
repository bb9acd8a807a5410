"""Coded and barred doors. A shut door stops entering and searching; once open, it stays open for everyone."""

from typing import NamedTuple, get_args

from zcampaign import words
from zcampaign.campaign.models import Building, Door, Gang, Member
from zcampaign.campaign.state import State
from zcampaign.dice.notation import parse
from zcampaign.dice.odds import chance_of_at_least
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.gangs import abilities
from zcampaign.play.table import noises, taking_part
from zcampaign.play.table.gangers import acting, events
from zcampaign.rulebook.rules import Rules

_LABELS: dict[events.Way, str] = {"crack": "Crack the code", "force": "Force it", "break-in": "Break in"}


class Attempt(NamedTuple):
    way: events.Way
    ap: int
    sound: int
    needs: int | None = None  # none if it cannot fail
    bonus: int = 0


def check_open(building: Building) -> None:
    if building.door:
        raise Refusal(f"Building {building.number} has a {building.door} door. Open it first.")


def attempts(state: State, member: Member, door: Door) -> list[Attempt]:
    """The ways in that this ganger has, the quietest first."""
    numbers = state.rules.numbers
    breaking_in = Attempt("break-in", numbers.break_in_ap, numbers.break_in_sound)
    if door == "barred":
        bonus = numbers.force_strong if abilities.can(state, member, "strong") else 0
        return [Attempt("force", numbers.door_ap, numbers.force_sound, numbers.force_needs, bonus), breaking_in]
    if abilities.can(state, member, "it"):
        return [Attempt("crack", numbers.door_ap, 0, numbers.crack_needs), breaking_in]
    return [breaking_in]


def why_no_opening(state: State, gang_id: int, number: int, member_id: int | None = None) -> str:
    gang = taking_part.gang_able_to_act(state, gang_id)
    if not state.building(number).door:
        return f"Building {number} has no shut door."
    acting.candidates(state, gang, member_id)
    return ""


@rule("open_door", why_not=why_no_opening)
def open_door(play: Play, gang_id: int, number: int, member_id: int | None = None) -> str:
    gang, building = taking_part.acting_gang(play, gang_id), play.building(number)
    member = _choose_who(play, gang, building, member_id)
    ways = attempts(play, member, building.door)
    attempt = play.ask.choose(
        f"door-way:{member.id}",
        f"{member.name} is at the {building.door} door of {number}",
        [(each, Option(each.way, _LABELS[each.way], _terms(play.rules, each))) for each in ways],
        "These figures are the app’s own; the published rules give none.",
        always=True,
    )
    if _succeeds(play, member, attempt):
        building.door = ""
        play.record(events.DoorOpened(gang.id, member.id, number, attempt.way))
    else:
        play.record(events.DoorHeld(gang.id, member.id, number, attempt.way))
    if attempt.sound:
        noises.add_sound(play, taking_part.track_at_table(play, gang), attempt.sound, f"door of {number}")
    return f"door of {number}, {member.name}"


def open_with_code(play: Play, gang: Gang, building: Building) -> None:
    """For a secret fact. It needs no roll and makes no sound."""
    if building.door:
        building.door = ""
        play.record(events.DoorOpened(gang.id, None, building.number, "code"))


def why_no_setting(state: State, number: int, door: Door) -> str:
    state.building(number)
    return "" if door in get_args(Door) else f"A door is coded or barred, not “{door}”."


@rule("set_door", why_not=why_no_setting)
def set_door(play: Play, number: int, door: Door) -> str:
    play.building(number).door = door
    play.record(events.DoorSet(None, number, door))
    return f"setting the door of {number}"


def _choose_who(play: Play, gang: Gang, building: Building, member_id: int | None) -> Member:
    """Each is marked with their quietest way in."""
    options = []
    for member in acting.candidates(play, gang, member_id):
        best = attempts(play, member, building.door)[0]
        mark = f"sound +{best.sound}" if best.needs is None else _chance(play.rules, best)
        options.append((member, abilities.as_option(member, words.dotted(_LABELS[best.way], mark))))
    return play.ask.choose(
        "who-opens", f"{gang.name}: who opens the {building.door} door of {building.number}?", options
    )


def _succeeds(play: Play, member: Member, attempt: Attempt) -> bool:
    if attempt.needs is None:
        return True
    why = f"{member.name}: {_LABELS[attempt.way].lower()}, on {attempt.needs - attempt.bonus}+"
    return play.ask_of(member.gang).roll("door", play.rules.numbers.door_die, why, attempt.bonus) >= attempt.needs


def _chance(rules: Rules, attempt: Attempt) -> str:
    if attempt.needs is None:
        return "certain"
    needed = attempt.needs - attempt.bonus
    return f"{needed}+, {words.percent(chance_of_at_least(parse(rules.numbers.door_die), needed))}"


def _terms(rules: Rules, attempt: Attempt) -> str:
    sound = f"sound +{attempt.sound}" if attempt.sound else "no sound"
    return words.dotted(_chance(rules, attempt), f"{attempt.ap} AP", sound)
