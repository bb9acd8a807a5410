"""The story's moments on the TV."""

from zcampaign.art.badges import Badge, Chip
from zcampaign.campaign.state import State
from zcampaign.reports.table.tv import Moment
from zcampaign.season.story.events import ClueFound
from zcampaign.season.story.record import story_of
from zcampaign.season.story.terms import describe_changes


def clue_on_tv(state: State, id: int, event: ClueFound) -> Moment:
    story = story_of(state)
    clue = story.clue(event.clue)
    change = Chip(None, f"In the finale: {describe_changes(state.rules, story.finale, clue.changes)}")
    return Moment(
        id,
        "objective",
        Chip(Badge("key-variant", "amber"), "A clue"),
        clue.name,
        (change,),
        "key-variant",
        quote=clue.text,
    )
