"""The door into a campaign that is played only for its figures, and then thrown away."""

from collections.abc import Iterator
from contextlib import contextmanager

from zcampaign.dice.ask import Source
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer
from zcampaign.engine.runner import Outcome
from zcampaign.engine.simulated import LongPlay
from zcampaign.service.campaign import Service
from zcampaign.service.seats import Seat


class _OnlySeat(Seat):
    def __init__(self, play: LongPlay) -> None:
        self._play = play

    def take(self, offer: Offer, /, **values: object) -> Outcome:
        self._play.run(Call.by_name(offer.call.rule, values | offer.call.named))
        return Outcome()


@contextmanager
def simulated(service: Service, player: Source) -> Iterator[Service]:
    """From here on, a campaign in memory runs the same rules and reports more than twice as fast.

    It can then only be read and have offers taken at the laptop. It is closed at the end.
    """
    with service:
        play = LongPlay(service.file, player)
        service.read_from(play)
        service.laptop = _OnlySeat(play)
        with play.session:
            yield service
