"""The automatic player's votes."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.season.road.trip import Trip
from zcampaign.autoplay.answers import Answers
from zcampaign.autoplay.assumptions import Assumptions
from zcampaign.autoplay.hands import Hands
from zcampaign.autoplay.season.road import Voter
from zcampaign.autoplay.styles import ORDINARY
from zcampaign.season.reports.road import coming_stop
from zcampaign.season.road.overruling import change_stop
from zcampaign.service import Service


@pytest.mark.parametrize(("favourite", "kind"), [("", "fuel-dump"), ("care-home", "care-home")])
def test_it_votes_for_what_it_lacks_unless_it_has_a_favourite(club, favourite, kind):
    trip = Trip(club, fuel=0)
    for card, to in zip(trip.look(), ("care-home", "fuel-dump", "farm"), strict=False):
        club.run(change_stop, card.day, card.lane, to)
    with Service.open(club.path) as service:
        style = replace(ORDINARY, always_votes_for=favourite)
        Voter(Hands(service, Answers(Random(1)), style, Assumptions())).on_the_road(trip.gangs)
    assert club.read(coming_stop).kind == kind
