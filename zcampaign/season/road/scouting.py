"""Learning of a stop beyond the next."""

from msgspec.structs import replace

from zcampaign.campaign.models import Gang
from zcampaign.engine.calls import Play
from zcampaign.play.upkeep.events import ItRolled
from zcampaign.season.record import season_with
from zcampaign.season.road.events import StopScouted
from zcampaign.season.road.figures import numbers_of
from zcampaign.season.road.layout import LANES, layout_of
from zcampaign.season.road.record import DAYS, Stop, day_of
from zcampaign.season.road.revealing import draw_stop


def scout_after_it(play: Play, rolled: ItRolled) -> None:
    if rolled.won:
        scout(play, play.gang(rolled.gang_id))


def scout(play: Play, gang: Gang | None) -> Stop | None:
    """On the nearest day beyond tomorrow that has no known stop. The others stay free for a shortage and a clue."""
    if not (season := season_with(play, "road")):
        return None
    layout, first = layout_of(play, season), max(play.day + 2, season.first_day + 1)
    for day in range(first, min(first + numbers_of(play.rules).scouting_days, season.last_day)):
        if (known := day_of(play, day)).stops:
            continue
        on_the_map = layout.column(day, known).lanes
        lane = layout.dice(day, "scouted").choice([each for each in LANES if each not in on_the_map] or LANES)
        stop = known.stops[lane] = replace(draw_stop(play, layout, day, lane, ()), scouted=True)
        DAYS.put(play, day, known)
        play.record(StopScouted(gang.id if gang else None, day, lane, stop.name), remind=True)
        return stop
    return None
