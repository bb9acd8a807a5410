"""Whatever is done, in whatever order, the campaign stays whole."""

import importlib
import inspect
import pkgutil
from collections import Counter
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from sqlalchemy import func, select

import zcampaign.reports
from tests.autoplay.moves import MOVES, SETTLED, move
from tests.club import Club
from zcampaign.campaign.history import Action, Line
from zcampaign.campaign.models import Kit, Loot, Member, Scenario, Stock, ToSettle, Vehicle
from zcampaign.campaign.storage import checking
from zcampaign.campaign.storage.undo import actions
from zcampaign.dice.questions import Choice, Roll
from zcampaign.dice.sources import AppDice
from zcampaign.engine.calls import Call, all_rules
from zcampaign.engine.runner import Runner
from zcampaign.errors import FileTrouble, Refusal
from zcampaign.play.gangs import founding, members, stores, vehicle_state
from zcampaign.play.upkeep import days
from zcampaign.rulebook.rolling import Found

MOVE_THINGS_ONLY = {
    *("trade", "close_loan", "ganger_down", "ask_outcome", "record_outcome", "face_hunger", "pick_up", "hand_over"),
    *("fit_enhancement", "take_off_enhancement", "leave_early", "set_attendance", "retire_gang", "bring_back_gang"),
}
# Every move is tried on each night, with the common ones often enough for the rare ones to find something to act on.
COMMON = [
    *["search_building", "settle"] * 5,
    *["enter_building", "make_noise", "trade", "ganger_down", "pick_up", "pay_upkeep", "set_attendance"] * 2,
]
PHASES = [(0.2, "start_game"), (0.22, "enter_building"), (0.85, "end_game"), (0.95, "start_day")]
HANDY = members.Details("Gus", "16-40", "male", "green", "mechanic", ("teacher", "lucky"))


def all_reports():
    """Each function that needs only things that the night can hand it. The others are parts of those."""
    for found in pkgutil.walk_packages(zcampaign.reports.__path__, "zcampaign.reports."):
        module = importlib.import_module(found.name)
        for name, report in inspect.getmembers(module, inspect.isfunction):
            needs = [each.name for each in inspect.signature(report).parameters.values() if each.default is each.empty]
            if report.__module__ == module.__name__ and not name.startswith("_"):
                yield report, needs


REPORTS = list(all_reports())


def everything_owned(state):
    """By all the gangs together, with what is on the table."""
    every = state.session.scalars
    owned = Counter(f"member {member.id}" for member in every(select(Member)))
    owned.update(vehicle.item for vehicle in every(select(Vehicle)))
    for stock in every(select(Stock)):
        owned[stock.item] += stock.amount
    for thing in (*every(select(Kit)), *every(select(Loot))):
        if thing.item in state.rules.items:
            owned.update([thing.item] * getattr(thing, "count", 1) + thing.fitted)
    owned.update(every(select(ToSettle.title).where(ToSettle.kind.in_(["choice", "ammo", "survivor"]))))
    return +owned


class Night:
    def __init__(self, club, random):
        self.club, self.random = club, random
        self.dice = AppDice(random.getrandbits(32))
        self.runner = Runner(club.file, self.dice)
        self.after = {0: club.rows()}  # the campaign after each action

    def play(self):
        for gang in (1, 2, 3):
            self.step(self.runner.run, founding.roll_gang)
            self.step(self.runner.run, members.add_member, gang, HANDY, (Found("bow"), Found("scope")))
            self.step(self.runner.run, stores.set_stock, gang, {"mech": 11, "it": 2, "grenade": 1})
        for _ in range(2):
            names = [*(name for name in MOVES if name not in ("start_game", "end_game", "start_day")), *COMMON]
            self.random.shuffle(names)
            for share, name in PHASES:
                names.insert(int(len(names) * share), name)
            for name in names:
                self.step(self.runner.start, move(self.club, self.random, name), rule=name)
                self.answer_or_not()
            self.step(self.runner.run, days.end_campaign, False)

    def answer_or_not(self):
        runner, random = self.runner, self.random
        while runner.waiting and random.random() < 0.93:
            question, rule = runner.waiting.question, Call.read(runner.waiting.call).rule.__name__
            if isinstance(question, Roll) and random.random() < 0.6:
                self.step(runner.roll_for_me, the_rest=random.random() < 0.8)
            elif isinstance(question, Roll):
                self.step(runner.answer, random.randint(1, question.sides))
            elif isinstance(question, Choice):
                self.step(runner.answer, random.choice(question.options).id, rule=rule)
            else:
                self.step(runner.answer, tuple(option.id for option in question.options if random.random() < 0.6))
        luck = random.random()
        if luck < 0.08:
            self.step(runner.undo)
        if luck < 0.05:
            self.step(runner.redo)
        elif luck > 0.9:
            self.step(runner.cancel)

    def step(self, act, *args, rule="", **kwargs):
        owned = self.club.read(everything_owned) if rule in MOVE_THINGS_ONLY else None
        try:
            act(*args, **kwargs)
        except Refusal as refusal:
            assert not isinstance(refusal, FileTrouble)
        rows, last = self.club.rows(), self.last_action()
        if last in self.after:
            assert rows == self.after[last], "an undo, a refusal or a question left something behind"
            return
        with self.club.file.reading() as state:
            alone = state.session.scalar(
                select(func.count()).where(Action.id > max(self.after), Action.changes != "[]")
            )
            assert owned is None or alone > 1 or everything_owned(state) == owned
            self.check_rosters(state)
            self.read_reports(state)
        self.after[last] = rows

    def check_rosters(self, state):
        ledger = state.session.connection().exec_driver_sql(
            "SELECT amount, (SELECT total(amount) FROM entry WHERE gang_id = s.gang_id AND item = s.item) FROM stock s"
        )
        assert all(0 <= stock == entered for stock, entered in ledger)
        for gang in state.gangs(retired_too=True, whole=True):
            assert all(kit.member is None or kit.member.gang is gang for kit in gang.kit)
            homes = [each for each in gang.vehicles if state.rules.items[each.item].base and not each.wreck]
            assert sum(each.base for each in gang.vehicles) == min(1, len(homes))
        for row in state.session.scalars(select(ToSettle)):
            gang = state.gang(row.gang_id)
            assert row.member_id is None or state.get(Member, row.member_id).gang is gang
            if row.kind == "breakdown":
                assert vehicle_state.in_condition(state, gang, "fuelled") or vehicle_state.in_condition(
                    state, gang, "failing"
                )

    def read_reports(self, state):
        everyone = state.gangs(retired_too=True)
        scenario = state.session.scalar(select(func.max(Scenario.id)))
        to_hand = {"state": state, "rules": state.rules, "most": 5, "id": self.random.choice(list(state.rules.tables))}
        to_hand |= {"scenario_id": scenario} if scenario else {}
        for at, gang in enumerate(everyone):
            for report, needs in REPORTS:
                arguments = to_hand | {"gang_id": gang.id}
                if set(needs) <= arguments.keys() and (not at or "gang_id" in needs):
                    shown = report(*(arguments[need] for need in needs))
                    assert report.__name__ in ("facts_of", "undrawn_facts") or "SECRET" not in repr(shown)

    def last_action(self):
        step = self.club.read(lambda state: actions.next_step(state.session, "undo"))
        return step.id if step else 0

    def undo_and_redo_all(self):
        while self.runner.waiting:
            self.runner.cancel()
        with suppress(Refusal):
            while True:
                self.runner.redo()
        end = self.club.rows()
        while self.last_action():
            self.runner.undo()
        assert self.club.rows() == self.after[0]
        self.club.reopen()
        runner = Runner(self.club.file)
        with suppress(Refusal):
            while True:
                runner.redo()
        assert self.club.rows() == end


def play_a_night(random):
    with TemporaryDirectory() as folder, Club(Path(folder, "night.zcampaign")) as club:
        night = Night(club, random)
        night.play()
        night.undo_and_redo_all()
        silent = select(Action.label).where(Action.id.not_in(select(Line.action_id)))
        return club.read(checking.faults) + club.read(lambda state: list(state.session.scalars(silent)))


def test_every_rule_is_among_the_moves():
    assert MOVES.keys() | SETTLED == all_rules().keys()


@settings(
    max_examples=2,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
@given(st.randoms(use_true_random=True))
def test_any_run_of_moves_leaves_the_campaign_whole_and_can_be_undone_and_redone(random):
    assert play_a_night(random) == []
