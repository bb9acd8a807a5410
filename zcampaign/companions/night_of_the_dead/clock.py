"""The exposure clock: how long the gangs have been in the open, and the chance that this draws zombies."""

from fractions import Fraction

from msgspec import Struct

from zcampaign import words
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.companions.night_of_the_dead import ID
from zcampaign.rulebook.companions import data_of
from zcampaign.rulebook.pack import Entry, Named, Small
from zcampaign.rulebook.rules import Rules

CARE = {0: "moving openly", 1: "careful, cut by ¼", 2: "very careful, cut by ½"}  # by the quarters cut from the chance
CERTAIN = 100  # percent
QUARTERS = 4


class Check(Entry, frozen=True):
    minutes: int
    percent: Small
    zombies: str  # dice


class Country(Named, frozen=True):
    first: Check  # until zombies come
    later: Check  # from then on


class Clock(Struct, frozen=True):
    country: str
    care: int = 0
    minutes: int = 0
    drawn: int = 0  # zombies so far


CLOCKS = RecordStore(f"{ID}.clocks", Clock)  # by day


def countries(rules: Rules) -> dict[str, Country]:
    return data_of(rules, ID, "exposure", dict[str, Country])


def clock_of(state: State) -> Clock:
    return CLOCKS.get(state, state.day) or Clock(next(iter(countries(state.rules))))


def next_check(rules: Rules, clock: Clock) -> tuple[Check, Fraction]:
    """The next check, and its chance in percent. Care does not cut a chance that is certain."""
    country = countries(rules)[clock.country]
    check = country.later if clock.drawn else country.first
    cut = 0 if check.percent == CERTAIN else clock.care
    return check, Fraction(check.percent * (QUARTERS - cut), QUARTERS)


def duration(minutes: int) -> str:
    hours, minutes = divmod(minutes, 60)
    parts = zip((*divmod(hours, 24), minutes), ("day", "hour", "minute"), strict=True)
    return " ".join(words.counted(count, unit) for count, unit in parts if count) or "0 minutes"


def exposed_for(minutes: int) -> str:
    return f"Exposed for {duration(minutes)}"
