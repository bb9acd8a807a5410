"""The gazette of one day, or of them all.

Days are told in volumes of a season's length. A day's wording depends only on its own volume up to that day, so it
stays the same as play goes on, and one gazette costs no more to word late in a long campaign than early in it.
"""

from collections.abc import Iterator, Mapping, Sequence

from sqlalchemy import func, select

from zcampaign import limits
from zcampaign.art.badges import Badge
from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.engine import sockets
from zcampaign.play.wrap_up.gazette_line import gazette_lines
from zcampaign.reports.gazette import standings
from zcampaign.reports.gazette.awards import awards, memorials
from zcampaign.reports.gazette.facts import Columns, Correspondent, Day, Fact, Supplement
from zcampaign.reports.gazette.gathering.days import gather
from zcampaign.reports.gazette.gathering.roll import Roll
from zcampaign.reports.gazette.past import Past
from zcampaign.reports.gazette.phrases import kinds, possessive, spelt
from zcampaign.reports.gazette.telling import Teller, Telling
from zcampaign.reports.gazette.views import GangStory, Gazette, NextStop, Quote, Words
from zcampaign.reports.gazette.written import edited, written
from zcampaign.reports.rules.scenarios import next_chapter

_LAST_PLAYED = select(func.max(Gang.played_day))


def gazette_days(state: State) -> tuple[int, ...]:
    """Every day that is over, and today once a gang has finished its game or the campaign has ended."""
    has_today = state.campaign.ended or state.session.scalar(_LAST_PLAYED) == state.day
    return tuple(range(1, state.day + has_today))


def gazettes(state: State) -> tuple[Gazette, ...]:
    days = gazette_days(state)
    return tuple(editions(state, 1, days[-1])) if days else ()


def gazette(state: State, day: int) -> Gazette:
    """Of any day so far. Today's tells what has happened up to now."""
    limits.check_number(day, "The day", state.day, 1)
    return next(editions(state, day, day))


def editions(state: State, first: int, last: int) -> Iterator[Gazette]:
    roll, season = Roll(state), sockets.gazette(state)
    start = _volume_of(first, season)
    supplements = season.supplements(roll, start, last) if season else {}
    past, teller = Past(roll, start), Teller(roll, 0)
    lines, by_players = gazette_lines(state, first, last), written(state, first, last)
    for number, day in gather(roll, start, last, supplements).items():
        if number == _volume_of(number, season):
            past.forget_runs(number)
            teller = Teller(roll, number - 1 + (season.seed if season and number >= season.first_day else 0))
        extra, before = supplements.get(number) or Supplement(), past.brought_back.copy()
        facts = past.weigh(day)
        if extra.renown is None:
            table = standings.rank(roll, day, past.brought_back, before, by_renown=False)
        else:
            table = standings.rank(roll, day, extra.renown, extra.renown_before, by_renown=True)
        facts += [*standings.news(roll, past, day, table, is_last=extra.is_last), *_setting_out(day)]
        if number < first:
            teller.tell(day, facts, extra.where)
        else:
            telling = teller.tell(day, facts, extra.where, picked=by_players[number].lead)
            yield edited(_edition(roll, day, extra, table, telling, lines), by_players[number])


def _volume_of(day: int, season: Correspondent | None) -> int:
    """Its first day. A season starts a new one."""
    origin = season.first_day if season and day >= season.first_day else 1
    return day - (day - origin) % limits.SEASON_DAYS


def _setting_out(day: Day) -> Sequence[Fact]:
    if day.number > 1 or len(day.gangs) < 2:
        return ()
    return [Fact("setting-out", None, {"count": spelt(len(day.gangs), "gang")})]


def _edition(
    roll: Roll,
    day: Day,
    extra: Supplement,
    table: standings.Table,
    telling: Telling,
    lines: Mapping[tuple[int, int], str],
) -> Gazette:
    top, columns = telling.top, extra.columns(len(day.gangs)) if extra.columns else Columns()
    if not columns.next_stops:
        columns = _with_next_chapter(roll.state, day, columns)
    gangs = tuple(
        GangStory(
            *(id, roll.gang_name(id), roll.emblem(id), _words(f"gang-{id}", telling.paragraphs[id])),
            line=lines.get((day.number, id), ""),
        )
        for id in table.scores
    )
    quoted = min((gang for gang in gangs if gang.line), key=lambda gang: gang.gang_id != top.gang_id, default=None)
    gang_id = top.gang_id or (top.member_id and roll.gang_of(top.member_id, day.number))
    names = roll.name(top.member_id) if top.member_id else "", roll.gang_name(gang_id) if gang_id else ""
    game = (day.game and day.game.title) or ("Scavenging" if day.game or day.players else "On the road")
    return Gazette(
        campaign=roll.state.campaign.name,
        day=day.number,
        day_text=extra.day_text or f"Day {day.number}",
        place=extra.place or game,
        headline=_words("headline", telling.headline),
        lead=_words("lead", telling.lead),
        portrait=roll.portrait(top.member_id, day.number) if top.member_id else None,
        badge=roll.emblem(gang_id) if gang_id else Badge(kinds()[top.kind].icon),
        caption=", ".join(filter(None, names)),
        quote=Quote(quoted.gang_id, quoted.line, f"{possessive(quoted.name)} own report") if quoted else None,
        gangs=gangs,
        awards=awards(roll, day),
        score_title="Renown" if table.by_renown else "Items so far",
        standings=standings.rows(roll, day, table),
        fallen=memorials(roll, day),
        notices=columns.notices,
        next_title=columns.next_title,
        next_stops=columns.next_stops,
        road=columns.road,
        leads=telling.leads,
    )


def _with_next_chapter(state: State, day: Day, columns: Columns) -> Columns:
    if day.number != state.day or not (chapter := next_chapter(state)):
        return columns
    return columns._replace(next_title="Next chapter", next_stops=(NextStop(chapter.name, Badge("script-text"), ""),))


def _words(key: str, text: str) -> Words:
    return Words(key, text, text)
