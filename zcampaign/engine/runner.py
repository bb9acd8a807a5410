"""Runs rules as actions, and keeps those that wait for an answer."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.orm import Session

from zcampaign.campaign.changes import JOURNAL_ONLY, Changes
from zcampaign.campaign.history import LAPTOP, OpenQuestion
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.campaign.storage.undo import actions
from zcampaign.campaign.storage.undo.actions import Direction, Note, Step
from zcampaign.dice.ask import Source, Unanswered
from zcampaign.dice.questions import Answer, Choice, Question, Roll
from zcampaign.dice.sources import AppDice
from zcampaign.engine.calls import Call, P, Play, Rule
from zcampaign.engine.replay import Given, Replay, Waiting, dice_of
from zcampaign.engine.sockets import run_with_follow_ups
from zcampaign.errors import FileTrouble, Refusal
from zcampaign.words import capital

_NEWEST = select(OpenQuestion).order_by(OpenQuestion.id.desc()).limit(1)
_OPEN = _NEWEST.where(~OpenQuestion.aside, OpenQuestion.seat == bindparam("seat"))
CHANGED = "Things changed while the question was open, so the answers that no longer fit were dropped."


class Outcome(NamedTuple):
    changes: Changes = Changes()
    lines: tuple[str, ...] = ()
    reminders: tuple[str, ...] = ()

    def plus(self, other: "Outcome") -> "Outcome":
        return Outcome(self.changes.plus(other.changes), self.lines + other.lines, self.reminders + other.reminders)


class Runner:
    """Runs the rules of one seat. The app's dice answer, unless a `player` such as a script gives every answer."""

    def __init__(
        self, file: CampaignFile, dice: AppDice | None = None, player: Source | None = None, seat: int = LAPTOP
    ) -> None:
        self.file, self.seat = file, seat
        self._dice = dice or AppDice()
        self._live = player or self._dice
        self.waiting: Waiting | None = None  # the newest open question; older ones come back after it
        self._asked_after: dict[str, int] = {}  # for each call that has asked, the last action before it did
        self.reload()

    def reload(self) -> None:
        with self.file.reading() as state:
            self._read_waiting(state.session)

    def run(self, rule: Rule[P], *args: P.args, **kwargs: P.kwargs) -> Outcome:
        return self.start(Call(rule, *args, **kwargs))

    def start(self, call: Call, *, others_waiting: bool = False) -> Outcome:
        """A call that is already open, at any seat, is taken up where it was left, so its dice are not rolled again."""
        if self.waiting:
            self.reload()
        may_be_open = self.waiting or others_waiting or call.can_wait
        if not may_be_open or not (begun := self._begun(call)):
            return self._attempt(call, (), None, self._live)
        if begun != self.waiting:
            self._keep(begun.call, begun.answers, begun.question, begun, ())
        return self.look_again()

    def answer(self, answer: Answer) -> Outcome:
        waiting = self._open()
        waiting.question.check(answer)
        return self._resume(waiting, (*waiting.answers, Given(waiting.question, answer, typed=True)), self._live)

    def roll_for_me(self, *, the_rest: bool = False) -> Outcome:
        waiting = self._open()
        if not isinstance(waiting.question, Roll):
            raise Refusal("This is a choice, not a roll.")
        given = (*waiting.answers, Given(waiting.question, self._dice.roll(waiting.question), typed=True))
        return self._resume(waiting, given, self._roll_all if the_rest else self._live)

    def cancel(self) -> Outcome:
        waiting = self._open()
        with self.file.writing() as session:
            self._close(session, waiting, waiting.answers)
        return Outcome(JOURNAL_ONLY).plus(self.look_again())

    def can_wait(self) -> bool:
        return Call.read(self._open().call).can_wait

    def leave(self) -> Outcome:
        """Closes the open question: for later if what it is about stays owed, and otherwise for good."""
        waiting = self._open()
        if not waiting.answers or not self.can_wait():
            return self.cancel()
        with self.file.writing() as session:
            session.execute(update(OpenQuestion).where(OpenQuestion.id == waiting.id).values(aside=True))
        return self.look_again()

    def undo(self, *, anyones: bool = False) -> Outcome:
        """Takes back the open question's last typed answer, else the newer of the question and the last action.

        Another seat's action is taken back only with `anyones`.
        """
        if not self.waiting:
            return self._step("undo", anyones)
        typed = [at for at, given in enumerate(self.waiting.answers) if given.typed]
        if not typed:
            last = self._last_action()
            # The start of a game is never undone from under a question, since the window asks first only without one.
            newer = last.id > self._asked_after.get(self.waiting.call, last.id) and not last.milestone
            return self._step("undo", anyones) if newer and (anyones or last.seat == self.seat) else self.cancel()
        kept, taken = self.waiting.answers[: typed[-1]], self.waiting.answers[typed[-1] :]
        self._keep(self.waiting.call, kept, taken[0].question, self.waiting, taken)
        return Outcome(JOURNAL_ONLY)

    def redo(self, *, anyones: bool = False) -> Outcome:
        return self._step("redo", anyones)

    def _read_waiting(self, session: Session) -> None:
        row = session.scalar(_OPEN, {"seat": self.seat})
        self.waiting = Waiting.of(row) if row else None

    def _begun(self, call: Call) -> Waiting | None:
        with self.file.reading() as state:
            row = state.session.scalar(_NEWEST.where(OpenQuestion.call == call.written()))
            return Waiting.of(row) if row else None

    def _last_action(self) -> Step:
        with self.file.reading() as state:
            return actions.next_step(state.session, "undo") or Step(0, "", milestone=False)

    def _step(self, direction: Direction, anyones: bool) -> Outcome:
        with self.file.writing() as session:
            step = actions.next_step(session, direction)
            if step and step.seat != self.seat and not anyones:
                raise Refusal(f"The next thing to {direction} is somebody else’s: {step.label}.")
            label, changes = actions.take_step(session, self.file.recorder, direction)
        return Outcome(changes, (f"{direction.title()}ne: {label}",)).plus(self.look_again())

    def _resume(self, waiting: Waiting, given: Sequence[Given], live: Source) -> Outcome:
        return self._attempt(Call.read(waiting.call), given, waiting, live)

    def _attempt(self, call: Call, given: Sequence[Given], waiting: Waiting | None, live: Source) -> Outcome:
        replay = Replay(given, live)
        try:
            with self.file.writing() as session:
                if waiting:
                    self._close(session, waiting, ())
                play = Play(session, replay)
                label = run_with_follow_ups(play, call)
                self._strike(session, replay.unused)
                changes = record_action(play, label, self.seat)
        except Unanswered as unanswered:
            # A question that has had no answer yet is one that the player has turned away from.
            replaced = waiting or (self.waiting if self.waiting and not self.waiting.answers else None)
            outcome = self._wait(call.written(), replay, unanswered.question, replaced)
            if not waiting:
                self._asked_after[call.written()] = self._last_action().id
            return outcome
        reminders = (*play.reminders, CHANGED) if replay.unused else tuple(play.reminders)
        outcome = Outcome(changes, tuple(note.text for note in play.notes), reminders).plus(self.look_again())
        return outcome.plus(self.start(play.then)) if play.then and not self.waiting else outcome

    def look_again(self) -> Outcome:
        """Brings the open question up to date with a change, by a replay that rolls nothing and is rolled back."""
        if self.waiting:
            self.reload()
        if not (waiting := self.waiting):
            return Outcome()
        replay = Replay(waiting.answers, _nobody)
        try:
            with self.file.reading() as state:
                run_with_follow_ups(Play(state.session, replay), Call.read(waiting.call))
        except Unanswered as unanswered:
            question = unanswered.question
            if not isinstance(question, Roll) or question.by_hand:
                unchanged = question == waiting.question and not replay.dropped
                if unchanged:
                    return Outcome()
                # An answer that is already on its way still fits a question that was only reworded.
                same = not replay.dropped and not replay.not_reached and _asks_the_same(waiting.question, question)
                return self._wait(waiting.call, replay, question, waiting, waiting.id if same else None)
        except Refusal as refusal:
            return self._withdraw(refusal)
        # No player has anything to answer now. Dice that were begun are owed their result; otherwise nothing had begun.
        if not waiting.answers and not isinstance(waiting.question, Roll):
            return self.cancel()
        try:
            return self._resume(waiting, waiting.answers, self._live)
        except Refusal as refusal:
            return self._withdraw(refusal)

    def _withdraw(self, refusal: Refusal) -> Outcome:
        if isinstance(refusal, FileTrouble):
            raise refusal
        return Outcome(reminders=(f"The open question was withdrawn. {refusal}",)).plus(self.cancel())

    def _wait(
        self, call: str, replay: Replay, question: Question, replaced: Waiting | None, id: int | None = None
    ) -> Outcome:
        """Saves a rule that has stopped at a question. It may yet reach the saved answers that it has not used."""
        self._keep(call, [*replay.given, *replay.not_reached], question, replaced, replay.dropped, id)
        return Outcome(JOURNAL_ONLY, (), (CHANGED,)) if replay.dropped else Outcome()

    def _keep(
        self,
        call: str,
        given: Sequence[Given],
        question: Question,
        replaced: Waiting | None,
        struck: Sequence[Given],
        id: int | None = None,
    ) -> None:
        with self.file.writing() as session:
            if replaced:
                self._close(session, replaced, struck)
            row = OpenQuestion(id=id, seat=self.seat, call=call, answers=_written(given), question=_written(question))
            session.add(row)
        self.waiting = Waiting(row.id, call, tuple(given), question)

    def _close(self, session: Session, waiting: Waiting, struck: Sequence[Given]) -> None:
        if not session.connection().execute(delete(OpenQuestion).where(OpenQuestion.id == waiting.id)).rowcount:
            self._read_waiting(session)
            raise Refusal("That question has been dealt with in another window.")
        self._strike(session, struck)

    def _strike(self, session: Session, answers: Sequence[Given]) -> None:
        """Dice that were rolled and then not used stay in the journal, struck through."""
        rolls = [given for given in answers if dice_of([given])]
        if rolls:
            play = Play(session, _nobody)
            play.note(f"Not used: {rolls[0].question.why}")
            note: Note = play.notes[0]._replace(dice=", ".join(dice_of(rolls)))
            actions.write(session, "cancelled roll", [note], "cancelled", seat=self.seat)

    def _open(self) -> Waiting:
        if not self.waiting:
            raise Refusal("No question is open.")
        return self.waiting

    def _roll_all(self, question: Question) -> Answer:
        return self._dice.roll(question) if isinstance(question, Roll) else self._live(question)


def record_action(play: Play, label: str, seat: int) -> Changes:
    """Makes all that a rule has done into one step of undo, with at least one line in the journal."""
    if not play.notes:
        play.note(capital(label))
    recorder = play.session.info["recorder"]
    return actions.record(play.session, recorder, label, play.notes, play.events, milestone=play.milestone, seat=seat)


def _asks_the_same(was: Question, now: Question) -> bool:
    if isinstance(was, Roll) and isinstance(now, Roll):
        return (was.id, was.sides, was.shape) == (now.id, now.sides, now.shape)
    return isinstance(was, Choice) and isinstance(now, Choice) and was.id == now.id


def _nobody(question: Question) -> Answer:
    raise Unanswered(question)


def _written(value: object) -> str:
    return msgspec.json.encode(value).decode()
