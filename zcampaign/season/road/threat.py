"""How dangerous today's stop is, and what the stop does to the table."""

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play
from zcampaign.engine.sockets import Surroundings
from zcampaign.rulebook.rules import Rules
from zcampaign.season.record import season_with
from zcampaign.season.road.figures import MOST_THREAT, numbers_of
from zcampaign.season.road.record import DAYS, Day, Stop, day_of


def threat_of(known: Day, stop: Stop) -> int:
    """With what the road's events have done to it."""
    return max(1, min(MOST_THREAT, stop.threat + known.threat_change))


def extra_zombies(rules: Rules, threat: int) -> int:
    return (threat - 1) * numbers_of(rules).zombies_each_threat


def describe_threat(rules: Rules, threat: int) -> str:
    extra = extra_zombies(rules, threat)
    effect = f"{words.counted(extra, 'more zombie')} in each spawn" if extra else "spawns are the usual size"
    return f"Threat {threat}: {effect}"


def change_threat(play: Play, by: int) -> None:
    """For the next game: today's, or tomorrow's once today's has been set up."""
    if season_with(play, "road"):
        day = play.day + 1 if play.game else play.day
        known = day_of(play, day)
        known.threat_change += by
        DAYS.put(play, day, known)


def surroundings(state: State) -> Surroundings | None:
    """The threat holds whatever is played at the stop. The mix of buildings goes with the stop's own scenario."""
    known = day_of(state, state.day) if season_with(state, "road") else Day()
    if not (stop := known.stop):
        return None
    extra = extra_zombies(state.rules, threat_of(known, stop))
    if not known.scenario_id or known.scenario_id != state.campaign.scenario_id:
        return Surroundings(extra)
    from zcampaign.season.road.drafts import mix_of  # the headings need only the threat, and are read at launch

    return Surroundings(extra, mix_of(state.rules, stop.kind), numbers_of(state.rules).buildings_each_gang)
