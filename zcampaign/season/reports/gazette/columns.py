"""The season's own columns in a day's gazette. They show only what was known by the end of that day."""

from collections.abc import Iterator
from functools import cached_property

from zcampaign import limits, words
from zcampaign.art.badges import Badge
from zcampaign.campaign.state import State
from zcampaign.engine.events import happened
from zcampaign.reports.gazette.facts import Columns
from zcampaign.reports.gazette.views import NextStop, Notice, RoadStop, Words
from zcampaign.season.record import Season
from zcampaign.season.renown import figures
from zcampaign.season.renown.awards import awards_won
from zcampaign.season.reports.gazette.upshot import upshot
from zcampaign.season.reports.road_cards import icon_of
from zcampaign.season.road import drafts
from zcampaign.season.road.record import DAYS, Stop
from zcampaign.season.road_events import wording
from zcampaign.season.road_events.events import told_of
from zcampaign.season.road_events.record import MEETINGS
from zcampaign.season.road_events.shapes import road_events
from zcampaign.season.story.events import StoryEnded
from zcampaign.season.story.record import ending_of, progress_of, story_of
from zcampaign.season.story.shape import Story


class Journey:
    """The season's records for some days, read once."""

    def __init__(self, state: State, season: Season, first: int, last: int) -> None:
        self.state, self.season = state, season
        self.days = DAYS.among(state, list(range(max(1, first - limits.SEASON_DAYS), last + 2)))
        self.progress = progress_of(state)
        self.ending = ending_of(state)
        told = happened(state, StoryEnded) if self.ending else []
        # An ending that is told or overruled later still belongs to the last stop.
        self.ended_on = min(told[0].day, season.last_day) if told else None
        self.came_through = len(told[-1].event.member_ids) if told else 0

    @cached_property
    def story(self) -> Story:
        return story_of(self.state)

    def stop_on(self, day: int) -> Stop | None:
        return self.days[day].stop if day in self.days else None


def columns(journey: Journey, day: int, gangs: int) -> Columns:
    notices = (*_chapters(journey, day), *_road_event(journey.state, day, gangs), *_ending(journey, day))
    if not journey.stop_on(day):
        return Columns(notices)
    return Columns(notices, *_next_stops(journey, day), tuple(_road(journey, day)))


def _notice(key: str, title: str, icon: str, text: str) -> Notice:
    return Notice(title, Badge(icon), Words(key, text, text))


def _chapters(journey: Journey, day: int) -> Iterator[Notice]:
    """A road that was switched off for a while has several chapters on one day."""
    if day in journey.progress.told:
        story = journey.story
        told = [each for each, when in zip(story.chapters, journey.progress.told, strict=False) if when == day]
        yield _notice("chapter", told[-1].title, story.about.icon, "\n\n".join(each.text for each in told))


def _road_event(state: State, day: int, gangs: int) -> Iterator[Notice]:
    meeting = MEETINGS.get(state, day)
    if not meeting or not meeting.result or not (event := road_events(state.rules).get(meeting.event)):
        return
    result = meeting.result
    scene, option = wording.with_names(state, event.text, result.cast), event.option(result.option)
    choice = f"The choice: “{wording.with_names(state, option.label, result.cast)}”." if option else ""
    outcome = f"{choice} {told_of(state, meeting.event, result)}".strip()
    text = "\n\n".join(filter(None, (scene, outcome, upshot(state, result.changes, gangs))))
    yield _notice("road-event", f"On the road: {event.name}", event.icon, text)


def _ending(journey: Journey, day: int) -> Iterator[Notice]:
    if journey.ending and day == journey.ended_on:
        yield _notice("ending", f"The end: {journey.ending.name}", "flag-checkered", journey.ending.text)
        names, won = figures.awards(journey.state.rules), awards_won(journey.state, journey.season)
        if given := [f"{names[id].name}: {(each.member or each.gang).name}." for id, each in won.items() if each]:
            yield _notice("honours", "The season’s awards", "trophy", " ".join(given))


def _next_stops(journey: Journey, day: int) -> tuple[str, tuple[NextStop, ...]]:
    state, tomorrow = journey.state, journey.days.get(day + 1)
    if not tomorrow or not tomorrow.offered:
        return "", ()
    offered = [tomorrow.stops[lane] for lane in tomorrow.offered]
    stops = tuple(
        NextStop(
            *(drafts.name_of(state, stop), Badge(icon_of(state, stop)), _summary(state, stop)),
            chosen=len(offered) > 1 and stop.lane == tomorrow.reached,
        )
        for stop in offered
    )
    if len(stops) == 1:
        return "Next stop", stops
    return "Next: tell the organiser your vote" if day == state.day else "The next choice", stops


def _summary(state: State, stop: Stop) -> str:
    """Most stops are for scavenging, so only the others say what they are."""
    return words.capital(drafts.summary_of(state, stop).removeprefix(f"{drafts.SCAVENGING}: "))


def _road(journey: Journey, today: int) -> Iterator[RoadStop]:
    season = journey.season
    first = max(season.first_day, min(today - limits.SEASON_DAYS // 2, season.last_day - limits.SEASON_DAYS + 1))
    for day in range(first, min(season.last_day + 1, first + limits.SEASON_DAYS)):
        if day <= today and (stop := journey.stop_on(day)):
            yield RoadStop(day, stop.place, icon_of(journey.state, stop), "here" if day == today else "visited")
        elif day == season.last_day:
            yield RoadStop(day, journey.story.about.destination, journey.story.about.icon, "finale")
        else:
            yield RoadStop(day, "", "", "unknown")
