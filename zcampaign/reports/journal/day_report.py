"""One day as plain text for the club's chat. Like the chronicle, it holds no secret and nothing that was undone."""

from sqlalchemy import func, select

from zcampaign import limits, words
from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.reports.journal.chronicle import day_story
from zcampaign.reports.rules.scenarios import next_chapter

LONGEST = 2_000  # the shortest limit on a message among the common chat apps
_LONGEST_LINE = 400
_ROOM_FOR_MORE = 60


def day_report(state: State, day: int) -> str:
    story = day_story(state, limits.check_number(day, "The day", state.day, 1))
    head = _fit(f"{state.campaign.name}, day {day}" + (f": {story.title}" if story.title else ""))
    opening = [head, *(each.text for each in story.happenings if not each.who)]
    chapter = next_chapter(state) if day == state.day else None
    closing = _fit(f"Next chapter: {chapter.name}") if chapter else ""
    gangs = [_fit(f"• {each.who}: {each.text}") for each in story.happenings if each.who]
    room = LONGEST - len("\n".join([*opening, closing])) - _ROOM_FOR_MORE
    told = [line for line in gangs if (room := room - len(line) - 1) >= 0]
    if untold := len(gangs) - len(told):
        told.append(f"…and {words.counted(untold, 'more gang')}.")
    if not story.happenings:
        opening.append("Nothing to tell yet." if day == state.day else "A quiet day on the road.")
    return "\n\n".join(part for part in ("\n".join(opening), "\n".join(told), closing) if part)


def last_day_told(state: State) -> int:
    """The last on which any gang finished a game, or else today."""
    return state.session.scalar(select(func.max(Gang.played_day))) or state.day


def _fit(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_LINE else line[: _LONGEST_LINE - 1] + "…"
