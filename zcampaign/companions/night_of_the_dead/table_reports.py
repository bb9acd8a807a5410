"""The pack that waits to be placed, by kind, and the exposure clock."""

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.night_of_the_dead import exposure, kinds
from zcampaign.dice.notation import parse
from zcampaign.play.table import spawns
from zcampaign.reports.parts import NamedId, View


class PackView(View, frozen=True):
    spawn_id: int
    breakdown: str
    meeting: kinds.Meeting
    why_not_alone: str
    why_no_more_risen: str


class ClockView(View, frozen=True):
    clock: exposure.Clock
    elapsed: str
    so_far: str
    step: str
    outlook: str


def pack_view(state: State) -> PackView | None:
    """Of the pack on the spawn card, once it has been rolled."""
    waiting = spawns.unplaced(state, state.game_under_way) if state.game_under_way else []
    if not waiting or (spawn := waiting[0]).zombies is None:
        return None
    meeting = kinds.meeting_of(state, spawn)
    reasons = kinds.why_not_alone(spawn), kinds.why_no_more_risen(spawn, meeting)
    return PackView(spawn.id, kinds.kinds_in(state, spawn, meeting), meeting, *reasons)


def the_dead(state: State) -> list[tuple[str, list[NamedId]]]:
    """Under the name of each gang that has any, the latest to die first."""
    graves = []
    for gang in state.gangs(retired_too=True):
        dead = sorted((each for each in gang.members if each.fate == "dead"), key=lambda each: -(each.fate_day or 0))
        graves += [(gang.name, [NamedId(each.id, each.name) for each in dead])] if dead else []
    return graves


def clock_view(state: State) -> ClockView:
    clock = exposure.clock_of(state)
    check, percent = exposure.next_check(state.rules, clock)
    many = f"{parse(check.zombies)}{' more' if clock.drawn else ''} zombie{'' if check.zombies == '1' else 's'}"
    return ClockView(
        clock=clock,
        elapsed=exposure.duration(clock.minutes),
        so_far=f"{words.counted(clock.drawn, 'zombie')} drawn so far" if clock.drawn else "Nothing drawn yet",
        step=exposure.duration(check.minutes),
        outlook=f"{many} will come" if percent == exposure.CERTAIN else f"{words.mean(percent)}% chance of {many}",
    )
