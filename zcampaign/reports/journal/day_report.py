"""A day's gazette as plain text, in one message for the club's chat. It holds no secret and nothing that was undone."""

from collections.abc import Iterator

from zcampaign import words
from zcampaign.campaign.state import State
from zcampaign.reports.gazette.editions import gazette
from zcampaign.reports.gazette.views import Gazette

LONGEST = 2_000  # the shortest limit on a message among the common chat apps
_LONGEST_HEADING, _LONGEST_LEAD, _SHORTEST_LINE = 200, 700, 80
_ROOM_FOR_GAPS, _ROOM_FOR_MORE = 4, 24


def day_report(state: State, day: int) -> str:
    """Every gang comes before any extra: the players' write-ups, the notices and the standings go in as room allows."""
    paper = gazette(state, day)
    head = _fit(f"{paper.campaign}, day {day}: {paper.place}")
    opening = "\n".join(filter(None, (head, _fit(paper.headline.text), _fit(paper.lead.text, _LONGEST_LEAD))))
    stops = words.listed((stop.name for stop in paper.next_stops), "or")
    closing = stops and _fit(f"{paper.next_title}{' –' if ':' in paper.next_title else ':'} {stops}")
    room = LONGEST - len(opening) - len(closing) - _ROOM_FOR_GAPS
    gangs = _gang_lines(paper, room)
    room -= len(gangs)
    extras = []
    for extra in _extras(paper):
        if len(extra) + 2 <= room:
            extras.append(extra)
            room -= len(extra) + 2
    return "\n\n".join(filter(None, (opening, gangs, *extras, closing)))


def _gang_lines(paper: Gazette, room: int) -> str:
    """The longest are cut short before any is left out."""
    lines = [f"• {gang.in_one_line}" for gang in paper.gangs if gang.in_one_line]
    longest = max(map(len, lines), default=0)
    while longest > _SHORTEST_LINE and sum(min(len(line), longest) + 1 for line in lines) > room:
        longest -= 1
    if sum(min(len(line), longest) + 1 for line in lines) > room:
        fitting = (room - _ROOM_FOR_MORE) // (longest + 1)
        lines = [*lines[:fitting], f"…and {words.counted(len(lines) - fitting, 'more gang')}."]
    return "\n".join(_fit(line, longest) for line in lines)


def _extras(paper: Gazette) -> Iterator[str]:
    yield from (f"{gang.name} write: {gang.write_up}" for gang in paper.gangs if gang.write_up)
    if len(paper.standings) > 1 and paper.standings[0].score:
        yield f"{paper.score_title}: " + ", ".join(f"{row.name} {row.score}" for row in paper.standings)
    yield from (f"{each.title}. {' '.join(each.words.paragraphs)}" for each in paper.notices)


def _fit(text: str, longest: int = _LONGEST_HEADING) -> str:
    line = " ".join(text.split())
    return line if len(line) <= longest else line[: longest - 1] + "…"
