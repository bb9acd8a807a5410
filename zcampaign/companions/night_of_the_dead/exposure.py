"""Setting the exposure clock, and letting time pass on it."""

from fractions import Fraction

from msgspec import structs

from zcampaign import words
from zcampaign.campaign.models import Spawn
from zcampaign.campaign.state import State
from zcampaign.companions.entries import entry
from zcampaign.companions.night_of_the_dead.clock import (
    CARE,
    CERTAIN,
    CLOCKS,
    QUARTERS,
    Clock,
    clock_of,
    countries,
    duration,
    exposed_for,
    next_check,
)
from zcampaign.companions.night_of_the_dead.events import TimePassed
from zcampaign.dice.ask import Ask
from zcampaign.dice.notation import parse
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.table import spawns


def why_no_clock(state: State, afresh: bool = False) -> str:
    state.table()
    countries(state.rules)  # refuses while the companion is off
    return "No time has passed yet." if afresh and not clock_of(state).minutes else ""


@rule("set_exposure_clock", why_not=why_no_clock)
def set_exposure_clock(play: Play, country: str, care: int, afresh: bool = False) -> str:
    """A change of country starts the clock again too."""
    name, was = entry(countries(play.rules), country, "country").name, clock_of(play)
    if care not in CARE:
        raise Refusal("Care cuts the chance by nothing, a quarter or a half.")
    afresh = afresh or country != was.country
    CLOCKS.put(play, play.day, Clock(country, care) if afresh else structs.replace(was, care=care))
    play.note(f"Exposure clock{' starts' if afresh else ''}: {name} country, {CARE[care]}")
    return "setting the exposure clock"


@rule("pass_exposed_time", why_not=why_no_clock)
def pass_exposed_time(play: Play) -> str:
    game, clock = play.table(), clock_of(play)
    check, percent = next_check(play.rules, clock)
    minutes = clock.minutes + check.minutes
    why = exposed_for(minutes)
    zombies = spawns.roll_zombies(play.ask, parse(check.zombies), why) if _zombies_come(play.ask, percent, why) else 0
    spawn = None
    if zombies:
        hour = play.ask.direction("edge", f"{why}: scatter die, for the table edge")
        spawn = Spawn(game_id=game.id, turn=game.turn, cause="drawn", zombies=zombies, hour=hour)
        spawns.add_rolled(play, spawn)
    CLOCKS.put(play, play.day, structs.replace(clock, minutes=minutes, drawn=clock.drawn + zombies))
    play.record(TimePassed(None, clock.country, minutes, zombies, spawn.id if spawn else None))
    return f"{duration(check.minutes)} of exposure"


def _zombies_come(ask: Ask, percent: Fraction, why: str) -> bool:
    """A chance such as 52.5% falls between two faces of a D100, so on a 53 a D4 decides."""
    if percent == CERTAIN:
        return True
    whole, part = divmod(percent, 1)
    face = ask.roll("exposure", "D100", f"{why}: {words.mean(percent)}% that zombies come")
    if face == whole + 1 and part:
        quarters = int(part * QUARTERS)
        return ask.roll("exposure-border", "D4", f"{why}: on the border, {quarters} or less brings them") <= quarters
    return face <= whole
