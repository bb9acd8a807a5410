"""The exposure clock: time spent in the open draws zombies."""

from fractions import Fraction

from msgspec import Struct, structs

from zcampaign import words
from zcampaign.campaign.models import Spawn
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.companions.entries import entry
from zcampaign.companions.night_of_the_dead.kinds import ID
from zcampaign.dice.ask import Ask
from zcampaign.dice.notation import parse
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.table import spawns
from zcampaign.play.table.wording import whereabouts
from zcampaign.rulebook.companions import data_of
from zcampaign.rulebook.pack import Entry, Named, Small
from zcampaign.rulebook.rules import Rules

CARE = {0: "moving openly", 1: "careful, cut by ¼", 2: "very careful, cut by ½"}  # by the quarters cut
CERTAIN = 100  # percent
_QUARTERS = 4


class Check(Entry, frozen=True):
    minutes: int
    percent: Small
    zombies: str


class Country(Named, frozen=True):
    first: Check
    later: Check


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
    """With its chance in percent. Care does not put off what is certain to come."""
    country = countries(rules)[clock.country]
    check = country.later if clock.drawn else country.first
    cut = 0 if check.percent == CERTAIN else clock.care
    return check, Fraction(check.percent * (_QUARTERS - cut), _QUARTERS)


def duration(minutes: int) -> str:
    hours, minutes = divmod(minutes, 60)
    parts = zip((*divmod(hours, 24), minutes), ("day", "hour", "minute"), strict=True)
    return " ".join(words.counted(count, unit) for count, unit in parts if count) or "0 minutes"


@rule("set_exposure_clock")
def set_exposure_clock(play: Play, country: str, care: int, afresh: bool = False) -> str:
    play.table()
    name, was = entry(countries(play.rules), country, "country").name, clock_of(play)
    if care not in CARE:
        raise Refusal("Care cuts the chance by nothing, a quarter or a half.")
    afresh = afresh or country != was.country
    CLOCKS.put(play, play.day, Clock(country, care) if afresh else structs.replace(was, care=care))
    play.note(f"Exposure clock{' starts' if afresh else ''}: {name} country, {CARE[care]}")
    return "setting the exposure clock"


@rule("pass_exposed_time")
def pass_exposed_time(play: Play) -> str:
    game, clock = play.table(), clock_of(play)
    check, percent = next_check(play.rules, clock)
    why = f"Exposed for {duration(clock.minutes + check.minutes)}"
    zombies = spawns.roll_zombies(play.ask, parse(check.zombies), why) if _comes(play.ask, percent, why) else 0
    if zombies:
        hour = play.ask.direction("edge", f"{why}: scatter die, for the table edge")
        spawn = Spawn(game_id=game.id, turn=game.turn, cause="drawn", zombies=zombies, hour=hour)
        spawns.add_rolled(play, spawn)
        play.note(f"{why}: {words.counted(zombies, 'zombie')}, {whereabouts(spawn)}")
    else:
        play.note(f"{why}: nothing comes")
    CLOCKS.put(play, play.day, Clock(clock.country, clock.care, clock.minutes + check.minutes, clock.drawn + zombies))
    return f"{duration(check.minutes)} of exposure"


def _comes(ask: Ask, percent: Fraction, why: str) -> bool:
    """A cut can leave quarters of a percent, so a D4 decides the one roll that is on the border."""
    if percent == CERTAIN:
        return True
    whole, part = divmod(percent, 1)
    face = ask.roll("exposure", "D100", f"{why}: {words.mean(percent)}% that zombies come")
    if face == whole + 1 and part:
        quarters = int(part * _QUARTERS)
        return ask.roll("exposure-border", "D4", f"{why}: on the border, {quarters} or less brings them") <= quarters
    return face <= whole
