"""From a key or a click to saved and repainted."""

import itertools
import time
from functools import partial
from random import Random

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from tests.benchmarks import floors
from tests.play import moves
from tests.ui.player import settle
from zcampaign.dice.questions import Roll
from zcampaign.errors import Refusal
from zcampaign.play import (
    buildings,
    casualties,
    corrections,
    days,
    game,
    gangs,
    house_rules,
    loadout,
    paper_game,
    recruiting,
    searching,
    stores,
    trade,
    upkeep,
    using,
    wrap_up,
)
from zcampaign.play.acting import Call
from zcampaign.reports import table
from zcampaign.reports.overview import undo_and_redo
from zcampaign_ui.workspace import SCREENS

GROUP = "key, action or change of screen"
pytestmark = pytest.mark.benchmark(group=GROUP)


@pytest.fixture
def player(campaign, launch):
    player = launch(campaign)
    player.window.resize(1366, 740)
    settle()
    return player


def test_floor(benchmark, club, qtbot):
    label = QLabel()
    qtbot.addWidget(label)
    label.show()
    with floors.session_on(club.path) as session:
        row = session.get(floors.Campaign, 1)

        def commit_and_repaint():
            row.day += 1
            session.commit()
            label.setText(str(row.day))
            label.repaint()

        benchmark.pedantic(commit_and_repaint, rounds=200, warmup_rounds=5)
        session.get_bind().dispose()


def test_noise_key(benchmark, player):
    """Every tenth shot brings a spawn, which is left waiting."""

    def shoot():
        QTest.keyClick(player.window, "s")
        QApplication.processEvents()

    before = player.window.desk.read(table.sounds)
    benchmark.pedantic(shoot, rounds=201, warmup_rounds=5)
    assert player.window.desk.read(table.sounds) != before


@pytest.mark.parametrize("screen", SCREENS)
def test_change_of_screen(benchmark, player, screen):
    """After an action elsewhere, so that the screen has something to catch up on."""
    desk, workspace = player.window.desk, player.window.workspace
    food = itertools.count(1)

    def act_elsewhere():
        workspace.go("Rules" if screen == "Table" else "Table")
        desk.submit(stores.set_stock, 1, {"food": next(food)})
        settle()

    def change():
        workspace.go(screen)
        settle()

    benchmark.pedantic(change, setup=act_elsewhere, rounds=10, warmup_rounds=1)


def test_change_of_gang(benchmark, player):
    player.press("Gangs")
    names = itertools.cycle([gang.name for gang in player.window.desk.overview.gangs[:2]])

    def change(tab):
        tab.click()
        settle()

    benchmark.pedantic(
        change, setup=lambda: ([player.find(next(names), QAbstractButton)], {}), rounds=10, warmup_rounds=2
    )


AFTER_THE_GAME = [(wrap_up.end_game,)]
NEXT_MORNING = [*AFTER_THE_GAME, (days.start_day, "tomorrow")]
# The screen, what has to have happened, and the action.
ACTIONS = {
    "enter": ("Table", [(buildings.set_building, 1, 1, None, 0, False)], (buildings.enter_building, 1, 1)),
    "search": ("Table", [(buildings.set_building, 1, 1, "office", 0, False)], (searching.search_building, 1, 1)),
    "use item": ("Table", [(stores.set_stock, 1, {"grenade": 5})], (using.use_item, 1)),
    "ganger down": ("Table", [], (casualties.ganger_down, 1)),
    "put right": ("Table", [], (corrections.put_noise_right,)),
    "end turn": ("Table", [], (game.end_turn,)),
    "end game": ("Table", [], (wrap_up.end_game,)),
    "set haul": ("Table", AFTER_THE_GAME, (wrap_up.set_haul, 1, "food", 99)),
    "start day": ("Upkeep", AFTER_THE_GAME, (days.start_day, "tomorrow")),
    "pay": ("Upkeep", NEXT_MORNING, (upkeep.pay_upkeep, 1)),
    "load": ("Upkeep", NEXT_MORNING, (loadout.load_out, 1)),
    "start game": ("Table", NEXT_MORNING, (game.start_game, 12)),
    "paper game": ("Table", NEXT_MORNING, (paper_game.record_paper_game, 1)),
    "roll gang": ("Gangs", [], (gangs.roll_gang,)),
    "recruit": ("Gangs", [], (recruiting.recruit, 1, False)),
    "trade": (
        "Gangs",
        [(stores.set_stock, 1, {"fuel": 5})],
        (trade.trade, 1, 2, trade.Goods({"fuel": 2}), trade.Goods()),
    ),
    "house rule": ("Rules", [], (house_rules.set_switch, "garage-fuel", True)),
}


OTHER_RULES = [
    name
    for name in moves.MOVES
    if moves.RULES[name].__module__.startswith("zcampaign.play")
    and moves.RULES[name] not in [action[0] for _, _, action in ACTIONS.values()]
]
# By the rule's module; the rest are timed on Gangs.
SCREEN_OF = {
    **dict.fromkeys(("buildings", "corrections", "game", "loot", "sound", "spawns", "using", "wrap_up"), "Table"),
    **dict.fromkeys(("breakdowns", "intelligence", "lessons", "loadout", "upkeep"), "Upkeep"),
    **dict.fromkeys(("companions", "house_rules", "scenarios"), "Rules"),
}


def prepare(player, action):
    screen, earlier, (rule, *args) = ACTIONS[action]
    desk = player.window.desk
    tomorrow = desk.overview.day + 1

    def dated(args):
        return [tomorrow if arg == "tomorrow" else arg for arg in args]

    for earlier_rule, *earlier_args in earlier:
        desk.submit(earlier_rule, *dated(earlier_args))
    player.press(screen)

    return Call(rule, *dated(args))


def clicks(desk, call):
    """One step for each click: the button, and then the first answer to each question."""
    desk.announce(desk.runner.start(call))
    while True:
        settle()
        yield
        if not (waiting := desk.runner.waiting):
            return
        question = waiting.question
        answer = 1 if isinstance(question, Roll) else getattr(question, "proposed", question.options[0].id)
        desk.announce(desk.runner.answer(answer))


def undo_to(desk, step):
    while desk.read(undo_and_redo)[0] != step:
        desk.announce(desk.runner.undo())
        settle()


class Stopwatch:
    """A clock that moves only when it is told to, for timing one part of a round."""

    __name__ = "stopwatch"
    now = 0.0

    def __call__(self):
        return self.now


stopwatch = Stopwatch()


def time_slowest_click(benchmark, desk, call):
    def act():
        times = [time.perf_counter(), *(time.perf_counter() for _ in clicks(desk, call))]
        stopwatch.now += max(end - start for start, end in itertools.pairwise(times))

    back = partial(undo_to, desk, desk.read(undo_and_redo)[0])
    benchmark.pedantic(act, teardown=back, rounds=5, warmup_rounds=1)


@pytest.mark.benchmark(group=GROUP, timer=stopwatch)
@pytest.mark.parametrize("action", ACTIONS)
def test_action(benchmark, player, action):
    time_slowest_click(benchmark, player.window.desk, prepare(player, action))


@pytest.mark.benchmark(group=GROUP, timer=stopwatch)
@pytest.mark.parametrize("name", OTHER_RULES)
def test_other_action(benchmark, player, name):
    """Each of the other rules, with a move that the property test might make."""
    desk = player.window.desk
    player.press(SCREEN_OF.get(moves.RULES[name].__module__.rpartition(".")[2], "Gangs"))
    for seed in range(8):
        before = desk.read(undo_and_redo)[0]
        try:
            list(clicks(desk, call := moves.move(desk, Random(seed), name)))
        except Refusal:
            while desk.runner.waiting:
                desk.runner.cancel()
        else:
            undo_to(desk, before)
            return time_slowest_click(benchmark, desk, call)
    pytest.skip("the sample, in the middle of its game, allows no such move")


@pytest.mark.parametrize("action", ["search", "end game", "start day", "roll gang"])
def test_undo(benchmark, player, action):
    desk, call = player.window.desk, prepare(player, action)

    def act():
        list(clicks(desk, call))

    def undo():
        desk.announce(desk.runner.undo())
        settle()

    benchmark.pedantic(undo, setup=act, rounds=5, warmup_rounds=1)
