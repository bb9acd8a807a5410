"""When an event comes, and when it can wait no longer."""

from zcampaign.engine.calls import Play
from zcampaign.engine.sockets import FollowUps
from zcampaign.season.road.events import Arrived


def _meet_on_arrival(play: Play, arrived: Arrived) -> None:
    from zcampaign.season.road_events.drawing import meet_on_arrival  # so that launching does not load it

    meet_on_arrival(play, arrived)


def answer_for_the_table(play: Play) -> None:
    from zcampaign.season.road_events.answering import answer_by_default

    answer_by_default(play)


FOLLOW_UPS: FollowUps = {Arrived: (_meet_on_arrival,)}
