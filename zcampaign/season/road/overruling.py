"""The organiser changes what a stop is."""

from msgspec.structs import replace

from zcampaign.campaign.models import Scenario
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule
from zcampaign.errors import Refusal
from zcampaign.play.rules import scenarios
from zcampaign.season.record import season_with
from zcampaign.season.road import arriving, drafts, revealing
from zcampaign.season.road.events import StopChanged
from zcampaign.season.road.figures import HOME, kinds_of
from zcampaign.season.road.layout import Layout, layout_of
from zcampaign.season.road.record import DAYS, Day, Stop, day_of
from zcampaign.season.story import stops as story_stops


def why_no_change(state: State, day: int, lane: int) -> str:
    if not (season := season_with(state, "road")):
        return "The road is switched off."
    if state.campaign.ended:
        return "The campaign has ended."
    known = day_of(state, day)
    lanes = known.offered or layout_of(state, season).column(day, known).lanes
    if not season.first_day <= day <= season.last_day or lane not in lanes:
        return "The road has no such stop."
    if day < state.day or (day == state.day and lane != known.reached):
        return "The convoy has left that stop behind."
    return scenarios.why_no_choice(state) if day == state.day else ""


@rule("change_stop", why_not=why_no_change)
def change_stop(play: Play, day: int, lane: int, to: str | int) -> str:
    """`to` is a kind of stop, or the id of one of the club's scenarios. A stop that was unknown becomes known."""
    season, known = season_with(play, "road"), day_of(play, day)
    assert season
    layout = layout_of(play, season)
    stop = (
        _with_scenario(play, layout, day, lane, known, to) if isinstance(to, int) else _of_kind(layout, day, lane, to)
    )
    was = known.stops.get(lane)
    known.stops[lane] = replace(stop, scouted=was.scouted if was else day != season.last_day)
    play.record(StopChanged(None, day, lane, drafts.name_of(play, stop)))
    if day == play.day:
        arriving.lay_out(play, season, known)
    DAYS.put(play, day, known)
    return "changing a stop"


def _of_kind(layout: Layout, day: int, lane: int, kind: str) -> Stop:
    if day == layout.season.last_day:
        raise Refusal("The last stop is the story’s. Put a scenario of your own there instead.")
    if kind not in kinds_of(layout.rules):
        raise Refusal(f"There is no kind of stop called “{kind}”.")
    return revealing.stop_of_kind(layout, day, lane, kind)


def _with_scenario(play: Play, layout: Layout, day: int, lane: int, known: Day, scenario_id: int) -> Stop:
    """The stop keeps its place and its threat, and what it was in case the scenario is removed."""
    scenario = play.get(Scenario, scenario_id)
    if scenario.only_day:
        raise Refusal(f"{scenario.name} is not one of the club’s own scenarios.")
    if lane in known.stops:
        stop = known.stops[lane]
    elif day == layout.season.last_day:
        stop = revealing.stop_of_story(layout, day, lane, story_stops.finale_stop(play))
    else:
        stop = revealing.stop_of_kind(layout, day, lane, HOME)
    return replace(stop, scenario_id=scenario.id, answers="")
