"""The road, as front ends see it."""

from typing import Literal

from zcampaign.art.badges import Badge, Chip
from zcampaign.engine.offers import Offer
from zcampaign.reports.views import View

NodeState = Literal["visited", "passed", "here", "next", "scouted", "unknown", "finale"]
LinkState = Literal["travelled", "open", "chosen", "faint"]


class Node(View, frozen=True):
    """A stop on the map. An unknown one has nothing but its position."""

    day: int  # the campaign's
    lane: int
    x: float  # from 0 to 1
    y: float
    state: NodeState
    label: str = ""  # short
    icon: str = ""
    note: str = ""  # such as “scouted”
    threat: int = 0
    change: Offer | None = None
    name: str = ""  # in full
    is_finale: bool = False  # in any state


class Link(View, frozen=True):
    start: int  # an index in the nodes
    end: int
    state: LinkState


class StopCard(View, frozen=True):
    day: int
    lane: int
    name: str
    place: str
    kind: str  # empty for the story's stops and the organiser's own
    icon: str
    summary: str
    threat: int
    threat_text: str
    expect: tuple[Chip, ...]
    expect_note: str  # how that was worked out
    haul: dict[str, float]  # the same in figures, by shortage
    answers: str  # the name of the shortage for which it was offered
    is_story: bool
    mix: tuple[Chip, ...]  # what its other buildings are, by the roll
    voters: tuple[Chip, ...] = ()
    leading: bool = False  # the convoy goes here as things stand
    chosen: bool = False  # by the organiser
    go: Offer | None = None
    change: Offer | None = None


class Ballot(View, frozen=True):
    gang_id: int
    name: str
    emblem: Badge
    lane: int | None
    offers: tuple[Offer, ...]  # one for each next stop; taking the ticked one takes the vote back


class RoadView(View, frozen=True):
    day: int  # of the season, from 1; 0 on the eve of it, and more than `days` after it
    days: int
    act: int
    heading: str
    remark: str
    to_go: str
    nodes: tuple[Node, ...]
    links: tuple[Link, ...]
    here: StopCard | None
    next: tuple[StopCard, ...]
    ballots: tuple[Ballot, ...]
    look_ahead: Offer | None  # until the next stops are known
