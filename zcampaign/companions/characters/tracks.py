"""Bounded tracks, such as stress or a clock. The rules pack gives their ends and thresholds, and a sheet the number."""

from typing import NamedTuple

from zcampaign.rulebook.pack import Entry, Named, Text


class Threshold(Entry, frozen=True):
    at: int
    text: Text = ""  # for the players
    effect: str = ""  # for the system's code, which gives it its meaning


class Moved(NamedTuple):
    value: int
    reached: tuple[Threshold, ...]  # on the way up, lowest first


class Track(Named, frozen=True):
    most: int
    thresholds: tuple[Threshold, ...] = ()
    stages: tuple[str, ...] = ()  # a word for each value from 0, if they have words

    def move(self, was: int, by: int) -> Moved:
        """Stops at either end. A threshold is reached at its number."""
        value = max(0, min(self.most, was + by))
        return Moved(value, self.in_force(value)[len(self.in_force(was)) :])

    def in_force(self, value: int) -> tuple[Threshold, ...]:
        return tuple(sorted((each for each in self.thresholds if each.at <= value), key=lambda each: each.at))

    def ahead(self, value: int) -> Threshold | None:
        return min((each for each in self.thresholds if each.at > value), key=lambda each: each.at, default=None)

    def stage(self, value: int) -> str:
        return self.stages[value] if 0 <= value < len(self.stages) else ""
