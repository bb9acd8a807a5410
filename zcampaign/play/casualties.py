"""Gangers who go down, and what becomes of them. The app records the outcome; the base game decides it."""

from typing import Literal

from msgspec import Struct

from zcampaign import limits, words
from zcampaign.campaign.models import Member
from zcampaign.dice.questions import Option
from zcampaign.errors import Refusal
from zcampaign.play import abilities, gains, loot, to_settle
from zcampaign.play.acting import Call, Play, rule


class Outcome(Struct, frozen=True):
    kind: Literal["fit", "injured", "dead", "gone"]
    days: int = 0  # that an injury misses, after today
    kit_kept: bool = True  # the gang has the kit of someone dead or gone

    def __str__(self) -> str:
        if self.kind == "injured":
            return f"Injured, misses {words.counted(self.days, 'day')}"
        return "Fit" if self.kind == "fit" else f"{self.kind.title()}, kit {'kept' if self.kit_kept else 'lost'}"


DEATHS = (Outcome("dead"), Outcome("dead", kit_kept=False))
USUAL_OUTCOMES = (
    Outcome("fit"),
    *(Outcome("injured", days) for days in (1, 2, 3)),
    *DEATHS,
    Outcome("gone"),
    Outcome("gone", kit_kept=False),
)


@rule("ganger_down")
def ganger_down(play: Play, gang_id: int) -> str:
    """Also gets up, or finishes off, someone who is already down."""
    gang = loot.gang_at_table(play, gang_id)
    members = abilities.fit(play, gang)
    if not members:
        raise Refusal(f"{gang.name} have nobody on the table.")
    people = [
        (member, Option(str(member.id), member.name, "already down" if member.down else "")) for member in members
    ]
    member = play.ask.choose("who-is-down", f"{gang.name}: who is down?", people, always=True)
    first = Option("up", "Back up") if member.down else Option("down", "Down", "the outcome waits for the wrap-up")
    options: list[tuple[Outcome | None, Option]] = [(None, first), *((end, _option(end)) for end in DEATHS)]
    if outcome := play.ask.choose(f"how-badly:{member.id}", f"{member.name} is…", options):
        return record_outcome(play, member.id, outcome)
    member.down = not member.down
    play.note(f"{member.name} is {'down' if member.down else 'back up'}", gang)
    if member.down:
        loot.drop(play, member)
    else:
        to_settle.forget(play, to_settle.owed(play, kind="casualty", member=member))
    return f"{member.name} {'down' if member.down else 'getting up'}"


def owe_outcome(play: Play, member: Member) -> None:
    """For someone who leaves the table while down."""
    if member.down and not to_settle.owed(play, kind="casualty", member=member):
        to_settle.owe(
            play, "casualty", "Record the outcome", Call(ask_outcome, member.id, owed=True), member.gang, member
        )


@rule("ask_outcome")
def ask_outcome(play: Play, member_id: int, owed: bool = False) -> str:
    member = play.get(Member, member_id)
    outcome = play.ask.choose(
        "outcome", f"What became of {member.name}?", [(each, _option(each)) for each in USUAL_OUTCOMES]
    )
    return record_outcome(play, member_id, outcome, owed)


@rule("record_outcome")
def record_outcome(play: Play, member_id: int, outcome: Outcome, owed: bool = False) -> str:
    """`owed` says that this comes from To settle, whose row is gone by now."""
    member = play.get(Member, member_id)
    gang = member.gang
    was_leading = abilities.has_skill(play.rules, member, "leader") and not member.fate
    if member.fate and outcome.kind in ("fit", "injured"):
        gains.check_room(gang)
    owing = to_settle.owed(play, kind="casualty", member=member)
    # An injury from an earlier game that is recorded before today's has today as the first day missed.
    late = (owed or bool(owing)) and not member.down
    before_the_game = late and gang.played_day != play.day and not loot.track_of(play, gang)
    fell_on = member.fate_day or play.day
    to_settle.forget(play, owing)
    member.down, member.injured_until, member.fate, member.fate_day = False, 0, None, None
    if outcome.kind == "injured":
        days = limits.check_number(outcome.days, "The days missed", limits.TURNS, 1)
        member.injured_until = play.day + days - before_the_game
    elif outcome.kind != "fit":
        member.fate, member.fate_day = outcome.kind, fell_on
        to_settle.forget(play, to_settle.owed(play, kind="hunger", member=member))
        for kit in abilities.kit_of(gang, member) if outcome.kit_kept else []:
            kit.member = None
    play.note(f"{member.name}: {str(outcome).lower()}", gang)
    if outcome.kind != "fit":
        loot.drop(play, member)
    if outcome.kind == "dead" and was_leading and loot.track_of(play, gang):
        play.remind(f"{member.name} led {gang.name}. {play.rules.pack.reminders['leader-dies'].text}", gang)
    return f"{member.name}, {outcome.kind}"


def _option(outcome: Outcome) -> Option:
    return Option(f"{outcome.kind}-{outcome.days}-{outcome.kit_kept:d}", str(outcome))
