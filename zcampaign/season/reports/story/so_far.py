"""The chapters that have been told, and the clues that have been found."""

from zcampaign.art.badges import Chip
from zcampaign.campaign.state import State, read_once
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer, offer
from zcampaign.reports.views import View
from zcampaign.season.record import season_with
from zcampaign.season.road_events.wording import describe
from zcampaign.season.story.clues import rule_on_clue
from zcampaign.season.story.record import Progress, progress_of, story_of
from zcampaign.season.story.shape import Story
from zcampaign.season.story.terms import describe_changes

_CHAPTERS = ("Opening", "Act I", "Act II", "Act III")


class ChapterView(View, frozen=True):
    number: str  # "Act II"
    title: str
    text: str
    day: int
    effects: tuple[Chip, ...]


class ClueView(View, frozen=True):
    id: str
    name: str
    text: str
    change: str  # to the finale
    day: int
    found: str  # where, when and by whom


class StoryView(View, frozen=True):
    name: str
    icon: str
    chapters: tuple[ChapterView, ...]
    is_new: bool  # the last chapter was told today, and the game is still to come
    clues: tuple[ClueView, ...]
    clues_in_all: int
    rulings: tuple[Offer, ...]  # for the organiser: one for each clue whose stop the convoy has been to


@read_once
def story_view(state: State) -> StoryView | None:
    """None with the road off."""
    if not (season := season_with(state, "road")):
        return None
    story, progress = story_of(state), progress_of(state)
    chapters = tuple(
        ChapterView(number, chapter.title, chapter.text, day, describe(state, chapter.effects))
        for number, chapter, day in zip(_CHAPTERS, story.chapters, progress.told, strict=False)
    )
    rulings = tuple(
        offer(
            state,
            f"The clue at {clue.place} was found",
            Call(rule_on_clue, clue.id, clue.id not in progress.found),
            ticked=clue.id in progress.found,
        )
        for clue in story.clues
        if clue.id in progress.visited
    )
    # A season that starts tomorrow has its opening told today, and it stays up until the first game.
    read_on = max(progress.told[-1], season.first_day) if progress.told else 0
    is_new = state.day < read_on or (state.day == read_on and not state.game)
    clues = tuple(_clue(state, story, progress, id) for id in progress.found)
    return StoryView(story.about.name, story.about.icon, chapters, is_new, clues, len(story.clues), rulings)


def share_of_clues_missing(state: State) -> float:
    return 1 - len(progress_of(state).found) / len(story_of(state).clues)


def _clue(state: State, story: Story, progress: Progress, id: str) -> ClueView:
    clue, found = story.clue(id), progress.found[id]
    by = f", by {state.gang(found.gang_id).name}" if found.gang_id else ""
    change = describe_changes(state.rules, story.finale, clue.changes)
    return ClueView(id, clue.name, clue.text, change, found.day, f"{clue.place}, day {found.day}{by}")
