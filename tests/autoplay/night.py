"""Plays a campaign by picking among its offers, and checks after every step that it is whole."""

from collections import Counter, defaultdict
from contextlib import suppress

from sqlalchemy import func, select

from tests.autoplay import forms
from tests.autoplay.invariants import check_rosters, everything_owned
from tests.autoplay.offers import NothingToPick, Picker, all_reports, any_view, arguments_for, offers_in, view_of
from tests.reports.story_oracle import check_story
from zcampaign.campaign.changes import TABLES_READ
from zcampaign.campaign.history import Action, Line
from zcampaign.campaign.storage import checking
from zcampaign.dice.questions import Choice, Pick, Roll
from zcampaign.dice.sources import AppDice
from zcampaign.errors import FileTrouble, Refusal
from zcampaign.reports.overview import undo_and_redo
from zcampaign.reports.table import game, set_up
from zcampaign.service import Changes, Service

MOVE_THINGS_ONLY = {
    *("trade", "close_loan", "ganger_down", "ask_outcome", "record_outcome", "pick_up", "hand_over"),
    *("fit_enhancement", "take_off_enhancement", "leave_early", "set_attendance", "retire_gang", "bring_back_gang"),
}
MAY_SHOW_SECRETS = ("facts_of", "undrawn_facts", "story_of")  # the last is for saving a scenario as a file
_TRIES = 12


class Night:
    def __init__(self, club, random):
        self.club, self.random = club, random
        self.service = Service(club.file, AppDice(random.getrandbits(32)))
        self.seat = self.service.laptop
        self.offered_by = defaultdict(dict)  # the reports that have offered each rule, in order
        self.taken, self.refused = Counter(), Counter()
        self._after = {self._last_action(): club.rows()}  # the campaign after each action
        self._changes = Changes()
        self.service.listen(self._hear)

    def read_every_report(self):
        with self.service.reading():
            for report in all_reports():
                self._offers_of(report)
            self.service.read(check_story)

    def find(self, rule_id, wanted=lambda offer: True):
        """An offer of that rule. One that is allowed is preferred."""
        offers = []
        with self.service.reading():
            for _ in range(_TRIES if self.offered_by[rule_id] else 0):
                report = self.random.choice(list(self.offered_by[rule_id]))
                offers += [each for each in self._offers_of(report) if each.id == rule_id and wanted(each)]
                if allowed := [each for each in offers if not each.why_not]:
                    return self.random.choice(allowed)
        return self.random.choice(offers) if offers else None

    def play(self, rule_id, wanted=lambda offer: True):
        """Whether the rule was on offer, and was taken."""
        offer = self.find(rule_id, wanted)
        return bool(offer) and self.take(offer)

    def take(self, offer):
        """An offer with no reason against it must succeed, whatever is answered. Any other must be refused."""
        values, typed_freely = self._fill_in(offer)
        refusal = self.step(self.seat.take, offer, rule_id=offer.id, **values)
        if offer.why_not:
            assert refusal, f"{offer} was not refused"
            return False
        self.taken[offer.id] += 1
        refusal = refusal or self.answer(offer.id)
        if refusal:
            assert typed_freely, f"{offer} with {values} was refused: {refusal}"
            self.refused[offer.id] += 1
        return not refusal

    def answer(self, rule_id):
        """Now and then a question is left open, gone back on, or closed."""
        while (asked := self.seat.question) and self.random.random() < 0.97:
            # A question that was left open earlier may belong to another rule.
            own_id = rule_id if asked.call.registration.id == rule_id else ""
            if isinstance(asked.question, Pick) and self.random.random() < 0.5:
                # A pick that the stores cannot cover is refused, and asked again.
                ticked = tuple(option.id for option in asked.question.options if self.random.random() < 0.6)
                if self.step(self.seat.answer, asked.id, ticked):
                    assert self.seat.question == asked
            elif refusal := self.step(*self._reply_to(asked), rule_id=own_id):
                return refusal
        luck = self.random.random()
        if luck < 0.06:
            self.step(self.seat.undo)
        if luck < 0.05:
            self.step(self.seat.redo)
        elif luck > 0.5 and (asked := self.seat.question):
            strike = asked.can_strike_off and luck > 0.75
            assert not self.step(self.seat.strike_off if strike else self.seat.leave, asked.id)
        return None

    def step(self, act, *args, rule_id="", **kwargs):
        """Returns the refusal, if there is one."""
        owned = self.club.read(everything_owned) if rule_id in MOVE_THINGS_ONLY else None
        views, self._changes, refusal = self._views_that_say_what_they_read(), Changes(), None
        try:
            act(*args, **kwargs)
        except FileTrouble:
            raise
        except Refusal as error:
            refusal = error
        rows, last = self.club.rows(), self._last_action()
        if last in self._after:
            assert rows == self._after[last], "an undo, a refusal or a question left something behind"
        with self.club.file.reading() as state:
            new_actions = select(func.count()).where(Action.id > max(self._after), Action.changes != "[]")
            if last not in self._after and owned is not None and state.session.scalar(new_actions) <= 1:
                assert everything_owned(state) == owned
            check_rosters(state)
            for report, arguments, view in views:
                assert self._changes.affect(report) or view_of(state, report, arguments) == view, report
        self._after[last] = rows
        return refusal

    def check_all_can_be_undone_and_redone(self):
        while asked := self.seat.question:
            self.seat.leave(asked.id)
        self._repeat(self.seat.redo)
        end, first = self.club.rows(), min(self._after)
        while self._last_action() > first:
            self.seat.undo()
        assert self.club.rows() == self._after[first]
        self.club.reopen()
        self._repeat(Service(self.club.file).laptop.redo)
        assert self.club.rows() == end
        silent = select(Action.label).where(Action.id.not_in(select(Line.action_id)))
        assert self.club.read(lambda state: list(state.session.scalars(silent))) == []
        assert self.club.read(checking.faults) == []

    def _offers_of(self, report):
        view = self.service.read(any_view, report, self.random)
        assert report.__name__ in MAY_SHOW_SECRETS or "SECRET" not in repr(view), report
        offers = list(offers_in(view))
        for offer in offers:
            self.offered_by[offer.id][report] = None
        return offers

    def _fill_in(self, offer):
        """The values, and whether they are free enough to be wrong, as a trade of nothing for nothing is."""
        if not offer.form:
            return {}, False
        try:
            form = self.service.open_form(offer).form
        except Refusal:
            assert offer.why_not
            return {}, False
        if offer.why_not:
            return form.values, False
        values = self.service.read(lambda state: forms.filled_in(form, offer, Picker(state, self.random)))
        return values, len(form.fields) > 1 or any(field.kind == "custom" for field in form.fields)

    def _reply_to(self, asked):
        question, random = asked.question, self.random
        if isinstance(question, Roll) and random.random() < 0.7:
            return (lambda: self.seat.roll_for_me(asked.id, the_rest=random.random() < 0.8),)
        if isinstance(question, Roll):
            return self.seat.answer, asked.id, random.randint(1, question.sides)
        if isinstance(question, Choice):
            return self.seat.answer, asked.id, random.choice(question.options).id
        return self.seat.answer, asked.id, question.proposed

    def _views_that_say_what_they_read(self):
        # These two leave out what would make them slow, and their docstrings say when else to read them again.
        reports = [each for each in all_reports() if each in TABLES_READ and each not in (game.sides, set_up.readiness)]
        views = []
        with self.club.file.reading() as state:
            for report in self.random.sample(reports, 3):
                with suppress(NothingToPick):
                    arguments = arguments_for(report, Picker(state, self.random))
                    views.append((report, arguments, view_of(state, report, arguments)))
        return views

    def _hear(self, _seat, outcome):
        self._changes = self._changes.plus(outcome.changes)

    def _last_action(self):
        step, _ = self.service.read(undo_and_redo)
        return step.id if step else 0

    def _repeat(self, step):
        with suppress(Refusal):
            while True:
                step()
