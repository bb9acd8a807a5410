"""Telling the opening, and the turn that each act takes."""

from zcampaign.engine.calls import Play
from zcampaign.engine.events import Event
from zcampaign.season.record import Season, season_with
from zcampaign.season.road_events import effects
from zcampaign.season.story.events import ChapterTold
from zcampaign.season.story.record import PROGRESS, progress_of, story_of


def chapters_due(season: Season, day: int) -> int:
    """The opening has the first day to itself, so the first act turns on the second."""
    return 1 + season.act_on(day) if day > season.first_day else 1


def tell_what_is_due(play: Play, _event: Event) -> None:
    """A road that was switched off for a while catches up."""
    if not (season := season_with(play, "road")) or play.day > season.last_day:
        return
    progress = progress_of(play)
    for number in range(len(progress.told), chapters_due(season, play.day)):
        progress.told.append(play.day)
        PROGRESS.put(play, 0, progress)
        chapter = story_of(play).chapters[number]
        play.record(ChapterTold(None, number, effects.apply(play, chapter.effects, chapter.title)))
