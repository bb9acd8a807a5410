"""What a plug-in can add to a member's card, a career page and a gang's wrap-up."""

from collections.abc import Sequence

from zcampaign.art.badges import Badge, Chip
from zcampaign.art.portraits import Portrait
from zcampaign.campaign.models import Member
from zcampaign.campaign.state import State
from zcampaign.engine import sockets
from zcampaign.engine.offers import Offers
from zcampaign.reports.views import Pictured, View

# The places of the steps in a gang's wrap-up.
HAUL, OBJECTIVES, KILLS, WOUNDS, ADVANCES, GAZETTE, VOTE = range(10, 80, 10)


class Bar(View, frozen=True):
    value: int
    most: int
    text: str  # "9/10 XP"


class CardExtra(View, frozen=True):
    bar: Bar | None = None
    offers: Offers = ()  # buttons beside the bar, which also light the card up
    lines: tuple[Pictured, ...] = ()


class Moment(View, frozen=True):
    """One thing in the story of a career. Its text has no subject: “Took a bad knee”."""

    day: int
    badge: Badge
    text: str


class Section(View, frozen=True):
    """A card of a career page."""

    title: str
    lines: tuple[Pictured, ...]
    offers: Offers = ()


class StepRow(View, frozen=True):
    """A card with a button for each offer."""

    id: int
    picture: Badge | Portrait
    title: str
    text: str = ""
    offers: Offers = ()
    chips: tuple[Chip, ...] = ()
    picked: bool = False


class Step(View, frozen=True):
    """A part of one gang's wrap-up."""

    place: int
    title: str
    badge: Badge
    text: str = ""
    rows: tuple[StepRow, ...] = ()
    waiting: bool = False  # the player has something to do here


def card_extras(state: State, members: Sequence[Member]) -> dict[int, CardExtra]:
    """What all the plug-ins add, by member's id."""
    extras = dict.fromkeys((member.id for member in members), CardExtra())
    for report in sockets.card_extras(state):
        for id, more in report(state, members).items():
            had = extras.get(id, CardExtra())
            extras[id] = CardExtra(had.bar or more.bar, had.offers + more.offers, had.lines + more.lines)
    return extras
