"""Drawing the map, and driving to the day's stop."""

from msgspec.structs import replace

from zcampaign.campaign.models import Scenario
from zcampaign.dice.questions import Option
from zcampaign.engine.calls import Play
from zcampaign.engine.events import Event
from zcampaign.play.rules import scenarios
from zcampaign.season.events import PartSwitched
from zcampaign.season.record import Season, season_with
from zcampaign.season.road import drafts, revealing, voting
from zcampaign.season.road.events import Arrived, StopChosen
from zcampaign.season.road.record import DAYS, ROAD, Day, Road, day_of
from zcampaign.season.road.threat import threat_of
from zcampaign.season.story import stops as story_stops
from zcampaign.season.story.terms import FINALE

_DIGITS = tuple(f"{number:02}" for number in range(100))


def draw_map(play: Play, event: Event) -> None:
    """Even with the road off, since it can be switched on later."""
    ROAD.put(play, 0, Road(int("".join(play.ask.draw("map", _DIGITS) for _ in range(3)))))


def arrive(play: Play, event: Event) -> None:
    """It does nothing if the convoy has arrived, if the season has no stop today, or if today's game is set up."""
    season = season_with(play, "road")
    if not season or not season.first_day <= play.day <= season.last_day or play.game or play.campaign.ended:
        return
    known = revealing.reveal(play, season, play.day)
    if known.reached is not None:
        return
    known.reached = _choose(play, known)
    stop = known.stops[known.reached]
    play.record(Arrived(None, play.day, replace(stop, name=drafts.name_of(play, stop))))
    if not play.scenario:  # or else the organiser has already picked what is played here
        lay_out(play, season, known)
    DAYS.put(play, play.day, known)
    if stop.story_id == FINALE or (stop.story_id and not drafts.own_scenario(play, stop)):
        story_stops.arrive(play, stop.story_id)


def follow_the_switch(play: Play, switched: PartSwitched) -> None:
    """Today's stop goes with the road and comes back with it, for as long as today's game can be chosen."""
    stop_id = day_of(play, play.day).scenario_id
    if switched.part != "road" or not stop_id or scenarios.why_no_choice(play):
        return
    if not switched.on and play.campaign.scenario_id == stop_id:
        play.campaign.scenario_id = None
    elif switched.on and not play.scenario and play.session.get(Scenario, stop_id) is not None:
        play.campaign.scenario_id = stop_id


def lay_out(play: Play, season: Season, known: Day) -> None:
    """Makes the stop that was reached today's scenario. The caller saves `known`."""
    assert known.stop
    if own := drafts.own_scenario(play, known.stop):
        scenarios.choose_scenario(play, own.id)
        return
    draft = drafts.with_room_for(play.rules, drafts.draft_of(play, season, play.day, known.stop), len(play.gangs()))
    earlier = play.session.get(Scenario, known.scenario_id) if known.scenario_id else None
    known.scenario_id = scenarios.make_scenario_for_today_only(play, draft, earlier).id


def _choose(play: Play, known: Day) -> int:
    if len(known.offered) == 1:
        return known.offered[0]
    verdict = voting.verdict_of(play, known) or voting.Verdict(_ask(play, known), "organiser")
    if known.ordered is None:
        play.record(
            StopChosen(
                verdict.gang_id, play.day, verdict.lane, drafts.name_of(play, known.stops[verdict.lane]), verdict.way
            )
        )
    return verdict.lane


def _ask(play: Play, known: Day) -> int:
    options = []
    for lane in known.offered:
        stop = known.stops[lane]
        detail = f"{drafts.summary_of(play, stop)} · threat {threat_of(known, stop)}"
        options.append((lane, Option(str(lane), drafts.name_of(play, stop), detail)))
    return play.ask.choose("which-stop", f"Where does the convoy go on day {play.day}?", options, "Nobody has voted.")
