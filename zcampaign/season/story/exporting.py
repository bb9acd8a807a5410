"""The story in the JSON export: only what has been told."""

from zcampaign.campaign.state import State
from zcampaign.season.story.record import STORY, ending_of, progress_of


def story_json(state: State) -> dict[str, object] | None:
    if not (story := STORY.get(state)):
        return None
    progress, ending = progress_of(state), ending_of(state)
    return {
        "name": story.about.name,
        "chapters": [
            {"day": day, "title": chapter.title, "text": chapter.text}
            for chapter, day in zip(story.chapters, progress.told, strict=False)
        ],
        "clues": [
            {"day": found.day, "gang_id": found.gang_id, "name": story.clue(id).name, "text": story.clue(id).text}
            for id, found in progress.found.items()
        ],
        "advantages": [story.advantage(id).name for id in progress.bought],
        "ending": ending and {"name": ending.name, "text": ending.text, "won": ending.won},
        "stayed_behind": progress.stayed,
    }
