"""The end of the season: the winner, the awards, and the choices for the next season."""

from zcampaign import limits, words
from zcampaign.art import badges
from zcampaign.art.badges import Badge
from zcampaign.art.portraits import Portrait
from zcampaign.campaign.models import Gang
from zcampaign.campaign.state import State
from zcampaign.engine.offers import Field, Form, Offer, form_offer
from zcampaign.errors import Refusal
from zcampaign.play.careers.totals import career_totals
from zcampaign.play.gangs import abilities, names
from zcampaign.reports.gangs.members import portrait
from zcampaign.reports.views import View
from zcampaign.season.record import Part, season_with
from zcampaign.season.renown import awards, figures, hall, next_season
from zcampaign.season.renown.next_season import plan_next_season as plan_next_season
from zcampaign.season.reports.renown import Standing, standings
from zcampaign.season.story.files import SHIPPED, shipped_about
from zcampaign.season.story.record import progress_of, story_season

_LONGEST_STEM = limits.NAME - 20  # which leaves room for the season's number


class AwardView(View, frozen=True):
    id: str
    name: str
    badge: Badge
    picture: Portrait | Badge
    holder: str
    gang: str  # a ganger's
    colour: int
    why: str
    overrule: Offer


class HonoursView(View, frozen=True):
    headline: str
    reason: str
    standings: tuple[Standing, ...]
    awards: tuple[AwardView, ...]
    unwon: tuple[Offer, ...]  # for the organiser to give


def honours_view(state: State) -> HonoursView | None:
    """None until the story has its ending."""
    season = season_with(state, "road")
    if not season or awards.why_not_over(state) or not (ranked := standings(state)):
        return None
    views, unwon = [], []
    for id, won in awards.awards_won(state, season).items():
        award = figures.awards(state.rules)[id]
        overrule = form_offer(state, f"{award.name}…", awards.overrule_award, _overruling, icon=award.icon, award=id)
        if not won:
            unwon.append(overrule)
            continue
        gang, member = won.gang, won.member
        picture = portrait(member) if member else badges.emblem(gang.emblem, gang.colour)
        holder, of = (member.name, gang.name) if member else (gang.name, "")
        badge = Badge(award.icon, "amber")
        views.append(AwardView(id, award.name, badge, picture, holder, of, gang.colour, won.why, overrule))
    winners = [each.name for each in ranked if each.place == 1]
    headline = f"{words.listed(winners)} {'win' if len(winners) == 1 else 'share'} the season"
    return HonoursView(headline, _reason(ranked, len(winners)), ranked, tuple(views), tuple(unwon))


def _reason(ranked: tuple[Standing, ...], winners: int) -> str:
    first = ranked[0]
    parts = [f"{first.points} renown{' each' if winners > 1 else ''}"]
    if winners < len(ranked):
        parts.append(f"{first.points - ranked[winners].points} ahead of {ranked[winners].name}")
    if winners == 1 and first.shares:
        most = max(first.shares, key=lambda share: share.points)
        parts.append(f"{most.points} of it for {most.name}")
    return words.dotted(*parts)


def _overruling(state: State, award: str) -> Form:
    entry, gangs = figures.awards(state.rules)[award], state.gangs(retired_too=True)
    state.read_parts(gangs, "members")
    people = [(each.id, f"{names.told_apart(each)}, {gang.name}") for gang in gangs for each in gang.members]
    holders = [(gang.id, gang.name) for gang in gangs] if entry.for_gang else people
    options = ((awards.AS_EARNED, "Whoever earned it"), (awards.NOBODY, "Nobody"), *holders)
    ruling = (awards.RULINGS.get(state) or {}).get(award) or awards.Ruling(awards.AS_EARNED, "")
    holder = Field("holder_id", "It goes to", "choice", ruling.holder_id, options=options)
    return Form(entry.name, (holder, Field("why", "Why", "text", ruling.why, hint="It is shown with the award")))


class Candidate(View, frozen=True):
    id: int
    name: str
    portrait: Portrait
    about: str


class VeteranChoice(View, frozen=True):
    gang_id: int
    gang: str
    emblem: Badge
    colour: int
    candidates: tuple[Candidate, ...]  # the one who has done most comes first


class NextSeasonView(View, frozen=True):
    """What is proposed."""

    name: str
    story: str  # the id of the one that the club has played least
    days: int
    parts: tuple[Part, ...]
    gangs: tuple[VeteranChoice, ...]


def next_season_view(state: State) -> NextSeasonView:
    if reason := awards.why_not_over(state):
        raise Refusal(reason)
    season, played = story_season(state), hall.all_seasons(state)
    name = f"{played[0].campaign[:_LONGEST_STEM]}, season {len(played) + 1}"
    story = min(SHIPPED, key=lambda id: sum(each.story == shipped_about(id).name for each in played))
    gangs = tuple(_choice(state, gang) for gang in state.gangs(whole=True))
    return NextSeasonView(name, story, min(season.days, limits.SEASON_DAYS), season.parts, gangs)


def _choice(state: State, gang: Gang) -> VeteranChoice:
    people, stayed = abilities.living(gang), progress_of(state).stayed
    deeds = career_totals(state, people)
    people.sort(key=lambda each: (each.id in stayed, -deeds[each.id].games, -deeds[each.id].zombies))
    candidates = tuple(
        Candidate(
            each.id,
            names.told_apart(each),
            portrait(each),
            words.dotted(*map(state.rules.name, (each.quality, each.background, *each.skills)))
            + f"\n{next_season.past_of(state, each)}",
        )
        for each in people
    )
    return VeteranChoice(gang.id, gang.name, badges.emblem(gang.emblem, gang.colour), gang.colour, candidates)
