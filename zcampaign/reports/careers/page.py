"""What a ganger's career page and a vehicle's have in common."""

from collections import defaultdict
from collections.abc import Iterable

from sqlalchemy import bindparam, select

from zcampaign.art.badges import Badge, Chip
from zcampaign.art.portraits import Frame, Portrait
from zcampaign.campaign.models import Game
from zcampaign.campaign.state import State
from zcampaign.engine.offers import Offers
from zcampaign.reports.careers.extras import CardExtra, Moment, Section
from zcampaign.reports.views import Pictured, Remark, View

DAYS_A_PAGE = 12
_TITLES = select(Game.day, Game.title).where(Game.day.between(bindparam("first"), bindparam("last")))


class Tally(View, frozen=True):
    badge: Badge
    title: str
    count: int | None  # None when it was not recorded
    aside: str = ""


class StoryDay(View, frozen=True):
    day: int
    title: str  # of that day's game, if it had one
    lines: tuple[Pictured, ...]


class Story(View, frozen=True):
    """One page of it. Page 0 has the latest days."""

    page: int
    pages: int
    first_day: int
    last_day: int
    days: tuple[StoryDay, ...]  # the latest first, without those on which nothing happened


class VehicleLook(View, frozen=True):
    icon: str
    colour: int | None  # None once it is a wreck or abandoned
    photo: str | None = None
    frame: Frame = Frame()


class CareerPage(View, frozen=True):
    name: str
    picture: Portrait | VehicleLook
    traits: tuple[Chip, ...]  # the gang first
    beginning: str
    status: Remark  # how they are, or how it ended
    tallies: tuple[Tally, ...]
    gaps: str  # what was not recorded
    sections: tuple[Section, ...]
    story: Story
    epitaph: str = ""
    offers: Offers = ()
    extra: CardExtra = CardExtra()


def days_of_page(first_day: int, last_day: int, page: int) -> Story:
    """A story with no days in it yet. A page beyond the last gives the last."""
    pages = max(0, last_day - first_day) // DAYS_A_PAGE + 1
    page = min(max(page, 0), pages - 1)
    last = last_day - page * DAYS_A_PAGE
    return Story(page, pages, min(last, max(first_day, last - DAYS_A_PAGE + 1)), last, ())


def told(state: State, blank: Story, moments: Iterable[Moment]) -> Story:
    lines: dict[int, list[Pictured]] = defaultdict(list)
    for moment in moments:
        if blank.first_day <= moment.day <= blank.last_day:
            lines[moment.day].append(Pictured(moment.text, picture=moment.badge))
    titles = {day: title or "Scavenging" for day, title in game_titles(state, blank.first_day, blank.last_day).items()}
    days = tuple(StoryDay(day, titles.get(day, ""), tuple(lines[day])) for day in sorted(lines, reverse=True))
    return Story(blank.page, blank.pages, blank.first_day, blank.last_day, days)


def game_titles(state: State, first_day: int, last_day: int) -> dict[int, str]:
    """By day. A scavenging game's is empty."""
    return {game.day: game.title for game in state.session.execute(_TITLES, {"first": first_day, "last": last_day})}
