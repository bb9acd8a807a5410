"""Shots, reloads and corrections to the rounds."""

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.companions.shooting_at_zombies.difficulty import Aim, difficulty, passes, weapon_named
from zcampaign.engine.events import MemberEvent


class NerveCheck(MemberEvent, frozen=True):
    nerve: int
    dc: int

    @property
    def passed(self) -> bool:
        return passes(self.nerve, self.dc)

    def result(self, state: State) -> str:
        """“Priya misses”."""
        raise NotImplementedError

    def line(self, state: State) -> str:
        return f"{self.result(state)}. Nerve {self.nerve} against DC {self.dc}"


class ShotFired(NerveCheck, frozen=True, tag="shooting-at-zombies.shot_fired"):
    aim: Aim
    earlier_shots: int  # this turn
    damage: str  # as its table names it; empty for a miss
    rounds_left: int

    def result(self, state: State) -> str:
        return f"{self.member_name(state)} {f'hits: {self.damage}' if self.passed else 'misses'}"

    def line(self, state: State) -> str:
        _, parts = difficulty(state.rules, self.aim, self.earlier_shots)
        rounds, weapon = words.counted(self.rounds_left, "round"), weapon_named(state.rules, self.aim.weapon)
        return f"{super().line(state)} ({parts}); {rounds} left in the {weapon.name}"


class ReloadTried(NerveCheck, frozen=True, tag="shooting-at-zombies.reload_tried"):
    weapon: str

    def result(self, state: State) -> str:
        does = "reloads" if self.passed else "fails to reload"
        return f"{self.member_name(state)} {does} the {weapon_named(state.rules, self.weapon).name}"


class RoundsSet(MemberEvent, frozen=True, tag="shooting-at-zombies.rounds_set"):
    weapon: str
    was: int
    rounds: int

    def line(self, state: State) -> str:
        weapon = weapon_named(state.rules, self.weapon).name
        return f"{self.member_name(state)}’s {weapon}, set by hand: rounds {self.was} → {self.rounds}"
