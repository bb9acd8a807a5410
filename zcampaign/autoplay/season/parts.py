"""The parts of a season that the automatic player plays."""

from zcampaign.autoplay.hands import Hands
from zcampaign.autoplay.season import growth, road, road_events, seats, story
from zcampaign.autoplay.season.part import Part


def parts_for(hands: Hands) -> list[Part]:
    """At each moment they act in this order."""
    return [part(hands) for part in (growth.PART, seats.PART, road.PART, road_events.PART, story.PART)]
