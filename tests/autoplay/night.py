"""Plays a campaign by picking among its offers, and checks after every step that it is whole."""

from collections import Counter
from contextlib import suppress
from functools import partial

from sqlalchemy import func, select

from tests.autoplay.invariants import check_rosters, everything_owned
from tests.autoplay.kept_views import KeptViews
from tests.autoplay.offers import OfferFinder
from tests.autoplay.picker import NothingToPick
from tests.reports.story_oracle import check_story
from zcampaign.campaign.history import Action, Line
from zcampaign.campaign.models import ToSettle
from zcampaign.campaign.storage import checking
from zcampaign.dice.questions import Choice, Pick, Roll
from zcampaign.dice.sources import AppDice
from zcampaign.engine.calls import Call
from zcampaign.errors import FileTrouble, Refusal
from zcampaign.reports.overview import undo_and_redo
from zcampaign.service import Changes, Service

MOVE_THINGS_ONLY = {
    *("trade", "close_loan", "ganger_down", "ask_outcome", "record_outcome", "pick_up", "hand_over"),
    *("fit_enhancement", "take_off_enhancement", "leave_early", "set_attendance", "retire_gang", "bring_back_gang"),
}
# House rules that are picked at random can contradict those in force. Every other form is given valid values.
MAY_BE_REFUSED = {"edit_rules", "load_house_rules"}


class Night:
    """The laptop and the first two gangs each have a seat. `check` is one more test of the state after each change."""

    def __init__(self, club, random, check=lambda state: None):
        self.club, self.random, self._check = club, random, check
        self.service = Service(club.file, AppDice(random.getrandbits(32)))
        self.laptop = self.service.laptop
        self.seats = [self.laptop, *(self.service.seat(gang.id) for gang in club.read(lambda state: state.gangs()[:2]))]
        self.offers = OfferFinder(self.service, random)
        # By rule id. An offer that is taken and not completed was refused, or its question was left.
        self.taken, self.completed, self.refused = Counter(), Counter(), Counter()
        self.settled = Counter()  # the rules that were completed by way of `settle`
        self._earlier = []  # the offers that were taken, with their values
        self._after = {self._last_action(): club.rows()}  # the campaign after each action
        self._views, self._changes = KeptViews(random), Changes()
        self.service.read(self._views.pick)
        self.service.listen(self._hear)

    def has_reached(self, rule_id):
        return rule_id in self.completed or rule_id in self.settled

    def read_every_report(self):
        self.offers.read_every_report()
        self.service.read(check_story)

    def play(self, rule_id, wanted=lambda offer: True):
        """Takes an offer of that rule, if there is one, at any seat. Then the players may do something else."""
        if offer := self.offers.find(rule_id, wanted):
            seat = self.random.choice([self.laptop, *self.seats])
            self.take(seat, offer)
            self._meddle(seat)

    def take(self, seat, offer):
        """An offer with no reason against it must succeed, whatever is answered. Any other must be refused."""
        if offer.why_not:
            values = {}
            with suppress(Refusal):
                values = self.service.open_form(offer).form.values if offer.form else {}
            assert self.step(partial(seat.take, offer, **values)), f"{offer} was not refused"
            return
        try:
            values = self.offers.values_for(offer)
        except NothingToPick:  # as when a building's form asks for a gang, and all have left the table
            return
        owed = self.service.read(_rule_owed, **offer.call.named) if offer.id == "settle" else None
        self.taken[offer.id] += 1
        self._earlier.append((offer, values))
        if refusal := self.step(partial(seat.take, offer, **values), offer.id):
            assert offer.id in MAY_BE_REFUSED, f"{offer} with {values} was refused: {refusal}"
            self.refused[offer.id] += 1
        elif self._answer(seat, Call.by_name(offer.call.rule, values | offer.call.named)):
            self.completed[offer.id] += 1
            if owed:
                self.settled[owed] += 1

    def step(self, act, rule_id=""):
        """Returns the refusal, if there is one."""
        owned = self.club.read(everything_owned) if rule_id in MOVE_THINGS_ONLY else None
        before, self._changes, refusal = self._last_action(), Changes(), None
        try:
            act()
        except FileTrouble:
            raise
        except Refusal as error:
            refusal = error
        rows, last = self.club.rows(), self._last_action()
        assert not refusal or last == before, f"something was saved, and then: {refusal}"
        if last in self._after:
            assert rows == self._after[last], "an undo, a refusal or a question left something behind"
        with self.club.file.reading() as state:
            new_actions = select(func.count()).where(Action.id > max(self._after), Action.changes != "[]")
            if last not in self._after and owned is not None and state.session.scalar(new_actions) <= 1:
                assert everything_owned(state) == owned
            if last != before:
                check_rosters(state)
                self._check(state)
                self._views.check(state, self._changes)
                self._views.pick(state)
        self._after[last] = rows
        return refusal

    def arrange(self, set_up):
        """Lets a test change the campaign by other means than an offer."""
        self._leave_questions()
        set_up()
        self._after[self._last_action()] = self.club.rows()
        self.service.read(self._views.pick)

    def check_all_can_be_undone_and_redone(self):
        self._leave_questions()
        _redo_all(self.laptop)
        end, first = self.club.rows(), min(self._after)
        while self._last_action() > first:
            self.laptop.undo(anyones=True)
        assert self.club.rows() == self._after[first]
        self.club.reopen()
        _redo_all(Service(self.club.file).laptop)
        assert self.club.rows() == end
        silent = select(Action.label).where(Action.id.not_in(select(Line.action_id)))
        assert self.club.read(lambda state: list(state.session.scalars(silent))) == []
        assert self.club.read(checking.faults) == []

    def _leave_questions(self):
        while waiting := [seat.question for seat in self.seats if seat.question]:
            self.laptop.leave(waiting[0].id)

    def _answer(self, seat, call):
        """Whether it answered all that the call asked. Now and then it leaves a question open."""
        while (asked := seat.question) and asked.call.written() == call.written():
            if self.random.random() < 0.04:
                return False
            replying = self.laptop if self.random.random() < 0.1 else seat
            if isinstance(asked.question, Pick) and self.random.random() < 0.5:
                # A pick that the stores cannot cover is refused, and asked again.
                ticked = tuple(option.id for option in asked.question.options if self.random.random() < 0.6)
                if self.step(partial(replying.answer, asked.id, ticked)):
                    assert seat.question == asked
            else:
                refusal = self.step(self._reply(replying, asked), call.registration.id)
                assert not refusal, f"{asked} was refused: {refusal}"
        return True

    def _meddle(self, seat):
        """Undoes, takes an old offer again, or comes back to a question that was left open at any seat."""
        luck = self.random.random()
        if luck < 0.06:
            self.step(partial(seat.undo, anyones=True))
            if luck < 0.05:
                self.step(partial(seat.redo, anyones=True))
        elif luck < 0.1 and self._earlier:
            # As from a screen that has not caught up, so it may be refused.
            offer, values = self.random.choice(self._earlier[-30:])
            if not offer.id.startswith(("start_", "end_")):  # these would cut the evening short
                self.step(partial(seat.take, offer, **values))
        elif luck < 0.4 and (asked := (seat := self.random.choice(self.seats)).question):
            if luck < 0.3:
                self._answer(seat, asked.call)
            else:
                close = seat.strike_off if asked.can_strike_off and luck < 0.35 else seat.leave
                assert not self.step(partial(close, asked.id))

    def _reply(self, seat, asked):
        question, random = asked.question, self.random
        if isinstance(question, Roll) and random.random() < 0.7:
            return partial(seat.roll_for_me, asked.id, the_rest=random.random() < 0.8)
        if isinstance(question, Roll):
            return partial(seat.answer, asked.id, random.randint(1, question.sides))
        if isinstance(question, Choice):
            return partial(seat.answer, asked.id, random.choice(question.options).id)
        return partial(seat.answer, asked.id, question.proposed)

    def _hear(self, _seat, outcome):
        self._changes = self._changes.plus(outcome.changes)

    def _last_action(self):
        step, _ = self.service.read(undo_and_redo)
        return step.id if step else 0


def _rule_owed(state, id):
    return Call.read(state.get(ToSettle, id).call).registration.id


def _redo_all(laptop):
    with suppress(Refusal):
        while True:
            laptop.redo(anyones=True)
