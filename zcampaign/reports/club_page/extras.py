"""What a plug-in adds to the club's page."""

from zcampaign.art.badges import Badge, Chip
from zcampaign.art.maps.route import Route
from zcampaign.art.portraits import Portrait
from zcampaign.reports.careers.extras import Moment
from zcampaign.reports.rules.in_force import TableView
from zcampaign.reports.views import View


class Item(View, frozen=True):
    """A small card: a stop, a clue, an award."""

    picture: Badge | Portrait
    caption: str  # over the title
    title: str
    text: str = ""
    chips: tuple[Chip, ...] = ()


class Shelf(View, frozen=True):
    """Cards under a heading."""

    title: str
    items: tuple[Item, ...]
    text: str = ""


class Rank(View, frozen=True):
    gang_id: int
    place: int
    points: int
    shares: tuple[Chip, ...] = ()  # what the points were for


class Passage(View, frozen=True):
    """A part of the rules."""

    title: str
    icon: str
    terms: tuple[tuple[str, str], ...] = ()  # each a heading and its text
    tables: tuple[TableView, ...] = ()
    note: str = ""


class PageExtra(View, frozen=True):
    route: Route | None = None
    to_go: str = ""  # "4 days to the source"
    road: tuple[Shelf, ...] = ()  # under the map
    score_title: str = ""  # what the ranks count
    ranks: tuple[Rank, ...] = ()  # the leader first
    honours: tuple[Shelf, ...] = ()  # under the standings
    moments: dict[int, list[Moment]] = {}  # of careers, by member's id
    rules: tuple[Passage, ...] = ()
