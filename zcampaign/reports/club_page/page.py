"""The whole campaign, for players who are away from the laptop."""

from collections.abc import Sequence

from zcampaign.art.badges import Badge
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine import sockets
from zcampaign.progress import Progress, unheard
from zcampaign.reports.careers.member_story import end_of
from zcampaign.reports.careers.members import tallies_of
from zcampaign.reports.careers.page import StoryDay, Tally
from zcampaign.reports.careers.whole_stories import whole_stories
from zcampaign.reports.club_page.extras import PageExtra, Passage, Rank
from zcampaign.reports.club_page.rules import passages
from zcampaign.reports.convoy import standings, trends
from zcampaign.reports.convoy.summary import Supply, convoy_gang
from zcampaign.reports.gangs.gang import GangView, gang_view
from zcampaign.reports.gangs.members import MemberView
from zcampaign.reports.gazette.editions import gazettes
from zcampaign.reports.gazette.views import Gazette
from zcampaign.reports.views import View
from zcampaign.rulebook.rules import FOOD, FUEL


class Career(View, frozen=True):
    tallies: tuple[Tally, ...]  # those that are not nothing
    days: tuple[StoryDay, ...]  # the latest first


class GangPart(View, frozen=True):
    view: GangView
    ammo: tuple[Supply, ...]
    other_stores: tuple[Supply, ...]  # those that have no tile
    figures: tuple[int, ...]  # one for each of the page's `columns`


class Grave(View, frozen=True):
    member: MemberView
    gang: str
    end: str
    epitaph: str


class Series(View, frozen=True):
    name: str
    badge: Badge
    points: tuple[tuple[int, int], ...]  # each a day and its figure


class ClubPage(View, frozen=True):
    """Its gangs and members are whole views, Notes and all. Whatever draws it must leave those out."""

    name: str
    dateline: str
    ended: bool
    gazettes: tuple[Gazette, ...]  # the newest first
    score_title: str
    ranks: tuple[Rank, ...]
    scores: tuple[Series, ...]  # in the order of the ranks
    trends: tuple[Series, ...]  # the convoy's people, food and fuel
    columns: tuple[str, ...]
    gangs: dict[int, GangPart]  # by id, in the order of the ranks, and then those that have none
    careers: dict[int, Career]  # by member's id
    graves: tuple[Grave, ...]  # the latest first
    rules: tuple[Passage, ...]
    credit: str
    extra: PageExtra


def club_page(state: State, progress: Progress = unheard) -> ClubPage:
    state.read_parts(everyone := state.gangs(retired_too=True))
    members = [member for gang in everyone for member in gang.members]
    extra: PageExtra = sockets.club_page(state) or PageExtra()
    progress(0.1)
    papers = tuple(gazettes(state))
    progress(0.4)
    stories = whole_stories(state, members, extra.moments)
    ranks = extra.ranks or _ranks(papers)
    gangs = _gangs(state, ranks, lambda share: progress(0.6 + 0.4 * share))
    people = [member for gang in gangs.values() for member in (*gang.view.members, *gang.view.fallen)]
    journey = sockets.journey(state)
    return ClubPage(
        name=state.campaign.name,
        dateline=journey.day if journey else f"Day {state.day}",
        ended=state.campaign.ended,
        gazettes=papers[::-1],
        score_title=extra.score_title or (papers[-1].score_title if papers else ""),
        ranks=ranks,
        scores=_scores(papers, [gangs[rank.gang_id].view for rank in ranks]),
        trends=_trends(state),
        columns=standings.COLUMNS,
        gangs=gangs,
        careers={each.id: _career(each, stories[each.id]) for each in people},
        graves=_graves(state, [gang.view for gang in gangs.values()], papers),
        rules=(*passages(state.rules), *extra.rules),
        credit=state.rules.pack.about.credit,
        extra=extra,
    )


def _ranks(papers: Sequence[Gazette]) -> tuple[Rank, ...]:
    return tuple(Rank(row.gang_id, row.place, row.score) for row in papers[-1].standings) if papers else ()


def _gangs(state: State, ranks: Sequence[Rank], progress: Progress) -> dict[int, GangPart]:
    figures = {row.id: row.figures for row in standings.standings(state)}
    ids = dict.fromkeys([*(rank.gang_id for rank in ranks), *(gang.id for gang in state.gangs()), *sorted(figures)])
    gangs: dict[int, GangPart] = {}
    for id in ids:
        progress(len(gangs) / len(ids))
        view, supplies = gang_view(state, id), convoy_gang(state, state.gang(id)).supplies
        ammo, tiled = tuple(each for each in supplies if each.kind == "ammo"), {tile.item for tile in view.tiles}
        others = tuple(each for each in supplies if each.amount and each.kind != "ammo" and each.item not in tiled)
        gangs[id] = GangPart(view, ammo, others, figures[id])
    return gangs


def _career(member: MemberView, days: tuple[StoryDay, ...]) -> Career:
    return Career(tuple(tally for tally in tallies_of(member.career) if tally.count), days)


def _scores(papers: Sequence[Gazette], gangs: Sequence[GangView]) -> tuple[Series, ...]:
    """A season that began late changes what is counted, so only the days since then are drawn."""
    points: dict[int, list[tuple[int, int]]] = {gang.id: [] for gang in gangs}
    for paper in papers:
        for row in paper.standings:
            if row.gang_id in points and paper.score_title == papers[-1].score_title:
                points[row.gang_id].append((paper.day, row.score))
    return tuple(Series(gang.name, gang.emblem, tuple(points[gang.id])) for gang in gangs if points[gang.id])


def _trends(state: State) -> tuple[Series, ...]:
    found = (trends.headcount(state, None), *trends.stock_trends(state, dict.fromkeys((FOOD, FUEL)), None))
    return tuple(Series(each.title, each.badge, tuple(enumerate(each.amounts, each.first_day))) for each in found)


def _graves(state: State, gangs: Sequence[GangView], papers: Sequence[Gazette]) -> tuple[Grave, ...]:
    """An epitaph that was rewritten in a gazette is the same here."""
    told = {each.member_id: each.epitaph.text for paper in papers for each in paper.fallen}
    graves = [
        Grave(each, gang.name, end_of(state, state.get(Member, each.id)), told.get(each.id, each.career.epitaph))
        for gang in gangs
        for each in gang.fallen
    ]
    return tuple(sorted(graves, key=lambda grave: -(grave.member.fate_day or 0)))
