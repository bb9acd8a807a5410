"""An open campaign: its reports, its seats, and word of what has changed. One thread uses it."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Concatenate, Self, TypeVar

from sqlalchemy import select

from zcampaign.campaign.changes import EVERYTHING
from zcampaign.campaign.history import LAPTOP, OpenQuestion
from zcampaign.campaign.state import State
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.dice.ask import Source
from zcampaign.dice.sources import AppDice
from zcampaign.engine.calls import P, call_with
from zcampaign.engine.offers import Offer
from zcampaign.engine.runner import Outcome, Runner
from zcampaign.service.forms import OpenForm
from zcampaign.service.seats import Listener, Seat

T = TypeVar("T")
Report = Callable[Concatenate[State, P], T]


class Service:
    def __init__(self, file: CampaignFile, dice: AppDice | None = None, player: Source | None = None) -> None:
        """A `player`, such as a script, answers every question at once."""
        self.file = file
        self._dice, self._player = dice or AppDice(), player
        self._state: State | None = None
        self._listeners: list[Listener] = []
        self._seats: dict[int, Seat] = {}
        self.laptop = self.seat(LAPTOP)
        self._seat_those_waiting()

    @classmethod
    def open(cls, path: Path) -> Self:
        with ExitStack() as on_failure:
            service = cls(on_failure.enter_context(CampaignFile.open(path)))
            on_failure.pop_all()
            return service

    @property
    def path(self) -> Path:
        return self.file.path

    def read(self, report: Report[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        if self._state:
            return report(self._state, *args, **kwargs)
        with self.reading():
            return self.read(report, *args, **kwargs)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """The reports that are read inside it share one transaction, which is quicker and makes them agree."""
        if self._state:
            yield
            return
        with self.file.reading() as self._state:
            try:
                yield
            finally:
                self._state = None

    def read_from(self, state: State) -> None:
        """For a simulation, whose one transaction lasts as long as the campaign."""
        self._state = state

    def open_form(self, offer: Offer) -> OpenForm:
        form = offer.form
        assert form, f"{offer.id} has no form"
        return OpenForm(offer, partial(self.read, lambda state: call_with(form, state, offer.call.named)))

    def seat(self, gang_id: int) -> Seat:
        if gang_id not in self._seats:
            runner = Runner(self.file, self._dice, self._player, gang_id)
            self._seats[gang_id] = Seat(runner, self._seats, self._tell)
        return self._seats[gang_id]

    def listen(self, listener: Listener) -> None:
        """It hears of each change once it is saved, with the seat that it came from, or None for another program."""
        self._listeners.append(listener)

    def catch_up(self) -> None:
        """Tells the listeners if another window or program has changed the file."""
        if not self._state and self.file.changed_elsewhere():
            for seat in self._seats.values():
                seat.reload()
            self._seat_those_waiting()
            self._tell(None, Outcome(EVERYTHING))

    def close(self) -> None:
        self._listeners.clear()
        self.file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _seat_those_waiting(self) -> None:
        for id in self.read(lambda state: set(state.session.scalars(select(OpenQuestion.seat)))):
            self.seat(id)

    def _tell(self, seat: Seat | None, outcome: Outcome) -> None:
        for listener in self._listeners:
            listener(seat, outcome)
