"""What a gang writes for the gazette of any day: a line, and a write-up."""

from sqlalchemy import select

from zcampaign import limits
from zcampaign.campaign.models import GazetteLine, WriteUp
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play, rule

Kind = type[GazetteLine] | type[WriteUp]


def check_day(state: State, day: int) -> int:
    return limits.check_number(day, "The day", state.day, 1)


def check_line(text: str, what: str, most: int) -> str:
    return limits.check_text(" ".join(text.split()), what, most)


def check_paragraphs(text: str, what: str) -> str:
    """Each line that was typed becomes a paragraph, with one blank line before the next."""
    paragraphs = filter(None, (" ".join(line.split()) for line in text.splitlines()))
    return limits.check_text("\n\n".join(paragraphs), what, limits.WRITE_UP)


def text_of(state: State, kind: Kind, gang_id: int, day: int) -> str:
    return state.session.scalar(select(kind.text).filter_by(gang_id=gang_id, day=day)) or ""


def keep_text(play: Play, kind: Kind, gang_id: int, day: int, text: str) -> bool:
    """Whether it differs from what was there. An empty text takes that away."""
    row = play.session.scalar(select(kind).filter_by(gang_id=gang_id, day=day))
    if not isinstance(row, kind):
        if text:
            play.add(kind(gang_id=gang_id, day=day, text=text))
        return bool(text)
    was, row.text = row.text, text
    if not text:
        play.session.delete(row)
    return text != was


def keep_line(play: Play, gang_id: int, day: int, text: str) -> bool:
    line = check_line(text, "A line for the gazette", limits.GAZETTE_LINE)
    return keep_text(play, GazetteLine, gang_id, day, line)


def why_no_writing(state: State, gang_id: int, day: int) -> str:
    gang = state.gang(gang_id)
    if not gang.joined_day <= check_day(state, day) <= (gang.retired_day or day):
        return f"{gang.name} were not on the road on day {day}."
    return ""


@rule("write_for_gazette", why_not=why_no_writing)
def write_for_gazette(play: Play, gang_id: int, day: int, line: str, write_up: str) -> str:
    gang, write_up = play.gang(gang_id), check_paragraphs(write_up, "A write-up")
    if keep_line(play, gang_id, day, line):
        play.note(f"{gang.name}: line for the gazette of day {day} {'written' if line.strip() else 'removed'}", gang)
    if keep_text(play, WriteUp, gang_id, day, write_up):
        play.note(f"{gang.name}: write-up of day {day} {'written' if write_up else 'removed'}", gang)
    return f"writing for the gazette, {gang.name}"
