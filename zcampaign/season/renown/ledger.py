"""The ledger of renown: a page for each day, and running totals so that the standings never read old pages."""

from collections import Counter
from collections.abc import Collection

from msgspec import Struct

from zcampaign.campaign.models import Gang
from zcampaign.campaign.records import RecordStore
from zcampaign.campaign.state import State
from zcampaign.engine.calls import Play
from zcampaign.season.record import Season, season_with
from zcampaign.season.renown import figures
from zcampaign.season.renown.events import RenownChanged

PLAYED, KEPT_UP = "played", "kept-up"


class Line(Struct, frozen=True):
    gang_id: int
    cause: str
    points: int
    about: str = ""
    key: str = ""  # by which it can be taken back


class Page(Struct):
    lines: list[Line] = []
    closed: bool = False  # the night has been played, so the gangs that fell behind are kept up


class Totals(Struct):
    by_gang: dict[int, dict[str, int]] = {}  # and then by cause


PAGES = RecordStore("season.renown-page", Page)  # by day
TOTALS = RecordStore("season.renown-totals", Totals)


def running_season(state: State) -> Season | None:
    """The season, on a day on which renown can be earned."""
    season = season_with(state, "road")
    return season if season and season.first_day <= state.day <= season.last_day else None


def totals_by_cause(state: State) -> dict[int, dict[str, int]]:
    return (TOTALS.get(state) or Totals()).by_gang


def renown_of(state: State) -> dict[int, int]:
    """The points of each gang in the convoy, by its id."""
    totals = totals_by_cause(state)
    return {gang.id: sum(totals.get(gang.id, {}).values()) for gang in state.gangs()}


def last_gang(state: State, among: Collection[int] | None = None) -> int | None:
    """The id of the gang with the least renown. Gangs that are level take it in turns, a day each."""
    renown = {id: points for id, points in renown_of(state).items() if among is None or id in among}
    least = min(renown.values(), default=0)
    level = [id for id, points in renown.items() if points == least]
    return level[state.day % len(level)] if level else None


def worth(state: State, cause: str) -> int:
    """The points for one of these today."""
    season, entry = season_with(state, "road"), figures.cause(state.rules, cause)
    if season and entry.by_act:
        return entry.points * figures.numbers(state.rules).worth_of_act(season.act_on(state.day))
    return entry.points


def earn(play: Play, gang: Gang, cause: str, about: str = "", count: int = 1, key: str = "") -> None:
    """Everyone can read `about`. With the road off, nothing is earned."""
    if season_with(play, "road") and (points := worth(play, cause) * count):
        enter(play, Line(gang.id, cause, points, about, key))


def enter(play: Play, line: Line) -> None:
    page = todays_page(play)
    _rewrite(play, page, [*page.lines, line])
    play.record(RenownChanged(line.gang_id, line.cause, line.points, line.about))


def take_back(play: Play, gang: Gang, cause: str, key: str = "") -> None:
    """Strikes out what the gang earned today under this cause and key."""
    page = todays_page(play)
    struck = [line for line in page.lines if (line.gang_id, line.cause, line.key) == (gang.id, cause, key)]
    if struck:
        _rewrite(play, page, [line for line in page.lines if line not in struck])
    for line in struck:
        play.record(RenownChanged(gang.id, cause, -line.points, line.about, taken_back=True))


def close_night(play: Play) -> None:
    """Enters who played and who is kept up. It can be run again, as when another paper game is typed in."""
    page = todays_page(play)
    page.closed = True
    _rewrite(play, page, page.lines)


def todays_page(state: State) -> Page:
    return PAGES.get(state, state.day) or Page()


def _rewrite(play: Play, page: Page, lines: list[Line]) -> None:
    if page.closed:
        lines = [line for line in lines if line.cause not in (PLAYED, KEPT_UP)]
        lines = _for_the_night(play, lines) + lines
    totals = totals_by_cause(play)
    for sign, counted in ((-1, page.lines), (1, lines)):
        for line in counted:
            by_cause = totals.setdefault(line.gang_id, {})
            by_cause[line.cause] = by_cause.get(line.cause, 0) + sign * line.points
    PAGES.put(play, play.day, Page(lines, page.closed))
    TOTALS.put(play, 0, Totals(totals))


def _for_the_night(state: State, lines: list[Line]) -> list[Line]:
    """Every gang is kept up, at the table or not, so that staying away can never pay better than a bad game."""
    causes = figures.causes(state.rules)
    deeds: Counter[int] = Counter()
    for line in lines:
        if causes[line.cause].deed:
            deeds[line.gang_id] += line.points
    least = max(deeds.values(), default=0) * figures.numbers(state.rules).kept_up_percent // 100
    added = []
    for gang in state.gangs():
        if gang.played_day == state.day:
            added.append(Line(gang.id, PLAYED, worth(state, PLAYED)))
        added.append(Line(gang.id, KEPT_UP, (least - deeds[gang.id]) * causes[KEPT_UP].points))
    return [line for line in added if line.points > 0]
