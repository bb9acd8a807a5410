"""Quicker doors into a campaign in memory, for the automatic player."""

from collections.abc import Iterator
from contextlib import contextmanager

from zcampaign.dice.ask import Source
from zcampaign.engine.calls import Call
from zcampaign.engine.long_play import LongPlay, RecordedPlay
from zcampaign.engine.offers import Offer
from zcampaign.engine.runner import Outcome
from zcampaign.engine.simulated import SimulatedPlay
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
    play = SimulatedPlay(service.file, player)
    with play.session:
        yield _played_by(quick, play)


@contextmanager
def in_one_sitting(service: Service, player: Source) -> Iterator[Service]:
    """Like `simulated`, but all that is played is kept at the end, with its journal and its undo history."""
    quick = Service(service.file)
    with service.file.writing() as session:
        yield _played_by(quick, RecordedPlay(session, player))


def _played_by(service: Service, play: LongPlay) -> Service:
    service.read_from(play)
    service.laptop = _OnlySeat(play)
    return service
