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
    """A second door into a campaign in memory, which runs the same rules and reports several times as fast.

    It can only be read and have offers taken at the laptop. All that is played is forgotten at the end, so the
    campaign can be simulated again, but not played in the usual way.
    """
    quick = Service(service.file)
    play = LongPlay(service.file, player)
    quick.read_from(play)
    quick.laptop = _OnlySeat(play)
    with play.session:
        yield quick
