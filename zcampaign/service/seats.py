"""Seats. Whoever acts has one, the laptop or a gang's phone, with an open question of its own."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from zcampaign.campaign.history import LAPTOP
from zcampaign.dice.questions import Answer, Question
from zcampaign.engine import to_settle
from zcampaign.engine.calls import Call
from zcampaign.engine.offers import Offer
from zcampaign.engine.replay import Waiting, dice_of
from zcampaign.engine.runner import Outcome, Runner
from zcampaign.errors import Refusal

Listener = Callable[["Seat | None", Outcome], object]


class OpenQuestion(Struct, frozen=True):
    id: int  # its answer names it, so that an answer never lands on the next question
    question: Question
    call: Call
    dice_so_far: tuple[str, ...]
    begun: bool  # it has had an answer
    can_go_back: bool
    can_wait: bool  # leaving keeps it for later
    can_strike_off: bool

    @classmethod
    def of(cls, waiting: Waiting) -> "OpenQuestion":
        call = Call.read(waiting.call)
        return cls(
            id=waiting.id,
            question=waiting.question,
            call=call,
            dice_so_far=tuple(dice_of(waiting.answers)),
            begun=bool(waiting.answers),
            can_go_back=waiting.can_go_back,
            can_wait=call.can_wait,
            can_strike_off=call.rule is to_settle.settle,
        )


class Seat:
    """Each method is saved before it returns, and raises Refusal if it changed nothing."""

    def __init__(self, runner: Runner, seats: dict[int, "Seat"], tell: Listener) -> None:
        self._runner, self._seats, self._tell = runner, seats, tell
        self._question: tuple[Waiting, OpenQuestion] | None = None

    @property
    def question(self) -> OpenQuestion | None:
        if not (waiting := self._runner.waiting):
            return None
        if not self._question or self._question[0] != waiting:
            self._question = waiting, OpenQuestion.of(waiting)
        return self._question[1]

    def take(self, offer: Offer, /, **values: object) -> Outcome:
        """`values` fill in the offer's form. It is checked again, so an old offer counts if it still makes sense."""
        call = Call.by_name(offer.call.rule, values | offer.call.named)
        return self._do(partial(self._runner.start, call, others_waiting=bool(self._others_waiting())))

    def answer(self, question_id: int, answer: Answer) -> Outcome:
        seat = self._asked(question_id)
        return seat._do(partial(seat._runner.answer, answer))

    def roll_for_me(self, question_id: int, *, the_rest: bool = False) -> Outcome:
        seat = self._asked(question_id)
        return seat._do(partial(seat._runner.roll_for_me, the_rest=the_rest))

    def leave(self, question_id: int) -> Outcome:
        """Closes the question: for later if it can wait, and otherwise for good."""
        seat = self._asked(question_id)
        return seat._do(seat._runner.leave)

    def strike_off(self, question_id: int) -> Outcome:
        """Closes the question, and drops the thing to settle that it is about."""
        seat = self._asked(question_id)
        if not seat.question or not seat.question.can_strike_off:
            raise Refusal("This question is not about something to settle.")
        waive = Call.by_name(to_settle.waive, seat.question.call.named)
        return seat._do(lambda: seat._runner.cancel().plus(seat._runner.start(waive)))

    def undo(self, *, anyones: bool = False) -> Outcome:
        """Takes back this seat's last answer or action. With `anyones`, the laptop can take back another seat's."""
        return self._do(partial(self._runner.undo, anyones=anyones and self._is_laptop))

    def redo(self, *, anyones: bool = False) -> Outcome:
        return self._do(partial(self._runner.redo, anyones=anyones and self._is_laptop))

    def reload(self) -> None:
        self._runner.reload()

    @property
    def _is_laptop(self) -> bool:
        return self._runner.seat == LAPTOP

    def _others_waiting(self) -> list["Seat"]:
        return [seat for seat in self._seats.values() if seat is not self and seat._runner.waiting]

    def _asked(self, question_id: int) -> "Seat":
        """The seat at which that question is open. The laptop can answer for anyone."""
        for seat in self._seats.values() if self._is_laptop else [self]:
            if seat._runner.waiting and seat._runner.waiting.id == question_id:
                return seat
        raise Refusal("That question is no longer open.")

    def _do(self, step: Callable[[], Outcome]) -> Outcome:
        """Does the step, and then brings the other seats' questions up to date with it."""
        outcome = step()
        self._tell(self, outcome)
        self._update_others()
        return outcome

    def _update_others(self) -> None:
        for seat in self._others_waiting():
            before = seat._runner.waiting
            outcome = seat._runner.look_again()
            if outcome.changes or seat._runner.waiting != before:
                self._tell(seat, outcome)
            if outcome.changes:
                seat._update_others()
