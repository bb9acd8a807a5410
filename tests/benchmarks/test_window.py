"""From a key or a click to saved and repainted."""

import itertools

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from tests.benchmarks import floors
from tests.ui.player import settle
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
from zcampaign.reports import table
from zcampaign_ui.workspace import SCREENS

pytestmark = pytest.mark.benchmark(group="key, action or change of screen")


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


def prepare(player, action):
    screen, earlier, (rule, *args) = ACTIONS[action]
    desk = player.window.desk
    tomorrow = desk.overview.day + 1

    def dated(args):
        return [tomorrow if arg == "tomorrow" else arg for arg in args]

    for earlier_rule, *earlier_args in earlier:
        desk.submit(earlier_rule, *dated(earlier_args))
    player.press(screen)

    def act():
        desk.submit(rule, *dated(args))
        while desk.runner.waiting:
            desk.announce(desk.runner.answer(desk.runner.waiting.question.options[0].id))
        settle()

    def undo():
        desk.announce(desk.runner.undo())
        settle()

    return act, undo


@pytest.mark.parametrize("action", ACTIONS)
def test_action(benchmark, player, action):
    """With every question that it asks answered at once, so this is all of its clicks together."""
    act, undo = prepare(player, action)
    benchmark.pedantic(act, teardown=undo, rounds=7, warmup_rounds=1)


@pytest.mark.parametrize("action", ["search", "end game", "start day", "roll gang"])
def test_undo(benchmark, player, action):
    act, undo = prepare(player, action)
    benchmark.pedantic(undo, setup=act, rounds=7, warmup_rounds=1)
