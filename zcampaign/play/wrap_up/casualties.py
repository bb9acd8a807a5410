"""Gangers who go down, and what becomes of them. The app records the outcome; the base game decides it."""

from sqlalchemy import bindparam, func, select

from zcampaign import limits
from zcampaign.campaign.models import Member, Transfer
from zcampaign.campaign.state import State
from zcampaign.dice.questions import Option
from zcampaign.engine import sockets, to_settle
from zcampaign.engine.calls import Call, Play, rule
from zcampaign.play.gangs import abilities
from zcampaign.play.table import loot, taking_part
from zcampaign.play.table.events import LootPickedUp
from zcampaign.play.table.gangers import acting, morale
from zcampaign.play.table.sides import track_of
from zcampaign.play.wrap_up import events
from zcampaign.play.wrap_up.outcomes import DEATHS, USUAL_OUTCOMES
from zcampaign.play.wrap_up.outcomes import Outcome as Outcome

_LAST_TRANSFER = select(func.max(Transfer.day)).filter_by(member_id=bindparam("member"))


def why_nobody_down(state: State, gang_id: int) -> str:
    gang = taking_part.gang_able_to_act(state, gang_id)
    return "" if abilities.fit(state, gang) else f"{gang.name} have nobody on the table."


@rule("ganger_down", why_not=why_nobody_down)
def ganger_down(play: Play, gang_id: int) -> str:
    """For someone who is already down, it records that they get up or die."""
    gang = taking_part.acting_gang(play, gang_id)
    members = abilities.fit(play, gang)
    people = [(member, abilities.as_option(member, "already down" if member.down else "")) for member in members]
    member = play.ask.choose("who-is-down", f"{gang.name}: who is down?", people, always=True)
    first = Option("up", "Back up") if member.down else Option("down", "Down", "the outcome waits for the wrap-up")
    options: list[tuple[Outcome | None, Option]] = [(None, first), *((end, _option(end)) for end in DEATHS)]
    if outcome := play.ask.choose(f"how-badly:{member.id}", f"{member.name} is…", options):
        return record_outcome(play, member.id, outcome)
    return set_down(play, member.id, not member.down)


def why_no_setting_down(state: State, member_id: int, down: bool) -> str:
    member = acting.on_table(state, member_id)
    return f"{member.name} is already {'down' if down else 'up'}." if member.down == down else ""


@rule("set_down", why_not=why_no_setting_down)
def set_down(play: Play, member_id: int, down: bool) -> str:
    member = play.get(Member, member_id)
    taking_part.acting_gang(play, member.gang_id)
    if not down:
        get_up(play, member)
        return f"{member.name} getting up"
    member.down = True
    play.record(events.WentDown(member.gang_id, member.id))
    loot.drop(play, member)
    return f"{member.name} down"


def get_up(play: Play, member: Member) -> None:
    member.down = False
    play.record(events.GotUp(member.gang_id, member.id))
    to_settle.forget(play, to_settle.owed(play, kind="casualty", member=member))


def why_no_picking_up(state: State, gang_id: int, dropped_by: int, member_id: int | None = None) -> str:
    gang = taking_part.gang_able_to_act(state, gang_id)
    if dropped_by not in loot.piles(state):
        return "That pile has already been picked up."
    acting.candidates(state, gang, member_id)
    return ""


@rule("pick_up", why_not=why_no_picking_up)
def pick_up(play: Play, gang_id: int, dropped_by: int, member_id: int | None = None) -> str:
    gang = taking_part.acting_gang(play, gang_id)
    pile = loot.piles(play)[dropped_by]
    things = loot.describe(play, pile)
    options = abilities.as_options(play, acting.candidates(play, gang, member_id))
    member = play.ask.choose("who-picks-up", f"{gang.name}: who picks up {things}?", options)
    for find in pile:
        find.member, find.dropped = member, False
    for row in to_settle.owed_for(play, pile):
        row.gang_id, row.member = gang.id, member
    play.record(LootPickedUp(gang.id, member.id, dropped_by, loot.counted(pile)))
    return f"picking up, {member.name}"


def owe_outcome(play: Play, member: Member) -> None:
    """For someone who leaves the table while down."""
    if not member.down:
        return
    member.down_day = play.day
    if not to_settle.owed(play, kind="casualty", member=member):
        title = "Roll for wounds" if sockets.outcome_rule(play) else "Record the outcome"
        to_settle.owe(play, "casualty", title, Call(ask_outcome, member.id, owed=True), member.gang, member)


@rule("ask_outcome")
def ask_outcome(play: Play, member_id: int, owed: bool = False) -> str:
    if roll := sockets.outcome_rule(play):
        return roll(play, member_id, owed)
    member = play.get(Member, member_id)
    outcome = play.ask.choose(
        "outcome", f"What became of {member.name}?", [(each, _option(each)) for each in USUAL_OUTCOMES]
    )
    return record_outcome(play, member_id, outcome, owed)


def why_no_outcome(state: State, member_id: int, outcome: Outcome | None = None) -> str:
    """Someone who is brought back needs room in the gang. With no outcome given, it is an injury."""
    member = state.get(Member, member_id)
    if member.fate and (outcome is None or outcome.kind in ("fit", "injured")):
        abilities.check_room(member.gang)
    return ""


@rule("record_outcome", why_not=why_no_outcome)
def record_outcome(play: Play, member_id: int, outcome: Outcome, owed: bool = False) -> str:
    """`owed` is true when it is run from To settle, which has already removed its row."""
    member = play.get(Member, member_id)
    gang = member.gang
    was_leading = abilities.has_skill(play.rules, member, "leader") and not member.fate
    if member.fate and outcome.kind in ("fit", "injured"):
        play.record(events.LossReversed(gang.id, member.id))
        morale.forget_death(member)
    owing = [] if owed else to_settle.owed(play, kind="casualty", member=member)
    # If an injury from an earlier game is recorded before today's game, today is the first day missed.
    late = (owed or bool(owing)) and not member.down
    before_the_game = late and gang.played_day != play.day and not track_of(play, gang)
    fell_on = member.fate_day or _day_of_fall(play, member, owed=owed, owing=bool(owing))
    injured_until = member.injured_until
    to_settle.forget(play, owing)
    member.down, member.injured_until, member.fate, member.fate_day = False, 0, None, None
    if outcome.kind == "injured":
        days = limits.check_number(outcome.days, "The days missed", limits.TURNS, 1)
        member.injured_until = max(injured_until, play.day + days - before_the_game)
        longer_stands = injured_until > play.day + days - before_the_game
        play.record(events.Injured(gang.id, member.id, days, member.injured_until, longer_stands))
    elif outcome.kind == "fit":
        play.record(events.FoundFit(gang.id, member.id))
    else:
        member.fate, member.fate_day = outcome.kind, fell_on
        to_settle.forget(play, to_settle.owed(play, kind="hunger", member=member))
        for kit in abilities.kit_of(gang, member) if outcome.kit_kept else []:
            kit.member = None
        play.record(events.MemberLost(gang.id, member.id, outcome.kind, fell_on, outcome.kit_kept))
    if outcome.kind != "fit":
        loot.drop(play, member)
    if outcome.kind == "dead" and was_leading and fell_on == play.day and track_of(play, gang):
        reminder = play.rules.pack.reminders["leader-dies"].text
        play.remind(f"{member.name} led {gang.name}. {reminder} Say who saw it under Gangers.", gang)
    return f"{member.name}, {outcome.word}"


@rule("record_injury", why_not=why_no_outcome)
def record_injury(play: Play, member_id: int, days: int) -> str:
    return record_outcome(play, member_id, Outcome("injured", days))


def why_no_redating(state: State, member_id: int) -> str:
    member = state.get(Member, member_id)
    return "" if member.fate else f"{member.name} is still with {member.gang.name}."


@rule("date_loss", why_not=why_no_redating)
def date_loss(play: Play, member_id: int, day: int) -> str:
    """For a death or a leaving that was recorded late. Food that they were charged for meanwhile stays paid."""
    member = play.get(Member, member_id)
    assert member.fate
    what = "died" if member.fate == "dead" else "left"
    limits.check_number(day, f"The day on which {member.name} {what}", play.day, earliest_loss_day(play, member))
    play.record(events.LossRedated(member.gang_id, member.id, member.fate, member.fate_day or day, day))
    member.fate_day = day
    return f"dating the loss of {member.name}"


def _day_of_fall(state: State, member: Member, *, owed: bool, owing: bool) -> int:
    """The day of the game that they ended down in, unless they have played since and this is a new outcome."""
    gang = member.gang
    played_since = gang.played_day > member.down_day or track_of(state, gang)
    if member.down_day and (owed or (owing and not played_since)):
        return max(member.down_day, earliest_loss_day(state, member))
    return state.day


def earliest_loss_day(state: State, member: Member) -> int:
    """The earliest day on which they can have died or left: the day on which they came to their present gang."""
    return state.session.scalar(_LAST_TRANSFER, {"member": member.id}) or member.joined_day


def _option(outcome: Outcome) -> Option:
    return Option(f"{outcome.kind}-{outcome.days}-{outcome.kit_kept:d}", str(outcome))
