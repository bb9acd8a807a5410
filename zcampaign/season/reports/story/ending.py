"""The ending that was told, and each gang's epilogue."""

from zcampaign import words
from zcampaign.art import badges
from zcampaign.art.badges import Badge
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine.offers import Offer
from zcampaign.reports.gangs.members import portrait
from zcampaign.reports.views import Pictured, View
from zcampaign.season.record import season_with
from zcampaign.season.reports.story.finale import GoalView, goal_views, needs_in_words, overrule_offer
from zcampaign.season.story.epilogues import epilogues
from zcampaign.season.story.outcome import outcome_of
from zcampaign.season.story.record import ending_of, progress_of, story_of


class EpilogueView(View, frozen=True):
    gang_id: int
    name: str
    emblem: Badge
    place: str
    renown: int
    text: str
    through: tuple[Pictured, ...]
    stayed: tuple[Pictured, ...]
    lost: tuple[Pictured, ...]


class EndingView(View, frozen=True):
    story: str
    icon: str
    id: str
    name: str
    text: str
    won: bool
    why: str  # the rule by which it came
    goals: tuple[GoalView, ...]
    figures: tuple[tuple[str, str], ...]  # each with its label
    epilogues: tuple[EpilogueView, ...]
    overrule: Offer


class StoryResult(View, frozen=True):
    clues: int
    ending: str  # its id; empty until it is told
    won: bool


def story_result(state: State) -> StoryResult | None:
    """The bare facts, for a simulation."""
    if not season_with(state, "road"):
        return None
    ending = ending_of(state)
    return StoryResult(len(progress_of(state).found), ending.id if ending else "", bool(ending and ending.won))


def ending_view(state: State) -> EndingView | None:
    """None until it is told."""
    if not (season := season_with(state, "road")) or not (ending := ending_of(state)):
        return None
    story, progress = story_of(state), progress_of(state)
    outcome = outcome_of(state, story, progress)
    told = tuple(
        EpilogueView(
            each.gang.id,
            each.gang.name,
            badges.emblem(each.gang.emblem, each.gang.colour),
            words.capital(each.place),
            each.renown,
            each.text,
            *map(_faces, (each.through, each.stayed, each.lost)),
        )
        for each in epilogues(state, season, story, ending, progress.stayed)
    )
    figures = [
        (str(season.days), "days"),
        (f"{len(progress.found)} / {len(story.clues)}", "clues"),
        (str(sum(len(each.through) for each in told)), "came through"),
        *([(str(len(progress.stayed)), "stayed behind")] if progress.stayed else []),
        (str(sum(len(each.lost) for each in told)), "lost"),
    ]
    needs = needs_in_words(ending, outcome) if ending.has_needs else "No way to win was met"
    return EndingView(
        story=story.about.name,
        icon=story.about.icon,
        id=ending.id,
        name=ending.name,
        text=ending.text,
        won=ending.won,
        why="By the organiser’s ruling" if progress.overruled else needs,
        goals=goal_views(outcome),
        figures=tuple(figures),
        epilogues=told,
        overrule=overrule_offer(state),
    )


def _faces(members: list[Member]) -> tuple[Pictured, ...]:
    return tuple(Pictured(member.name, picture=portrait(member)) for member in members)
