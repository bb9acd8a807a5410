"""From a key or a click to saved and repainted."""

import itertools
import time
from functools import partial
from random import Random

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from tests.autoplay.offers import OfferFinder, rules_in
from tests.benchmarks import floors
from tests.benchmarks.actions import ACTIONS
from tests.benchmarks.sizes import at_each_size, headline
from tests.desktop.player import settle
from zcampaign.dice.questions import Roll
from zcampaign.engine.calls import Call, all_rules
from zcampaign.errors import Refusal
from zcampaign.play.gangs import stores
from zcampaign.play.table.zombie_packs import regrouping
from zcampaign.reports.overview import undo_and_redo
from zcampaign.reports.table import game
from zcampaign.reports.table.zombie_packs import zombie_pack_views
from zcampaign.service import Offer
from zcampaign_ui.desktop.frame.workspace import SCREENS

GROUP = "key, action or change of screen"
pytestmark = pytest.mark.benchmark(group=GROUP)


@pytest.fixture
def player(campaign, launch):
    player = launch(campaign)
    player.window.resize(1366, 740)
    settle()
    return player


@headline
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


@headline
@at_each_size
def test_noise_key(benchmark, player):
    """Every tenth shot brings a spawn, which is left waiting."""

    def shoot():
        QTest.keyClick(player.window, "s")
        QApplication.processEvents()

    before = player.window.client.read(game.sounds)
    benchmark.pedantic(shoot, rounds=201, warmup_rounds=5)
    assert player.window.client.read(game.sounds) != before


def test_noise_key_with_twenty_packs(benchmark, player):
    for _ in range(20 - len(player.window.client.read(zombie_pack_views))):
        player.run(regrouping.add_zombie_pack, 6)
    settle()
    test_noise_key(benchmark, player)


@headline
@at_each_size
@pytest.mark.parametrize("screen", ["Road", *SCREENS])
def test_change_of_screen(benchmark, player, screen):
    """After an action elsewhere, so that the screen has something to catch up on."""
    client, workspace = player.window.client, player.window.workspace
    food = itertools.count(1)

    def act_elsewhere():
        workspace.go("Rules" if screen == "Table" else "Table")
        client.seat.take(Offer("", Call(stores.set_stock, 1, {"food": next(food)})))
        settle()

    def change():
        workspace.go(screen)
        settle()

    benchmark.pedantic(change, setup=act_elsewhere, rounds=10, warmup_rounds=1)


@at_each_size
def test_change_of_gang(benchmark, player):
    player.press("Gangs")
    names = itertools.cycle([gang.name for gang in player.window.client.overview.gangs[:2]])

    def change(tab):
        tab.click()
        settle()

    benchmark.pedantic(
        change, setup=lambda: ([player.find(next(names), QAbstractButton)], {}), rounds=10, warmup_rounds=2
    )


@headline
@at_each_size
def test_opening_the_gangers(benchmark, player):
    button = player.find("Gangers, *", QAbstractButton)
    benchmark.pedantic(player.click, [button], teardown=player.click, rounds=10, warmup_rounds=1)


@headline
@at_each_size
def test_opening_a_career(benchmark, player):
    player.press("Gangs")
    benchmark.pedantic(
        player.click,
        setup=lambda: ([player.find("Career of *", QAbstractButton)], {}),
        teardown=lambda _: player.press("Back to the gang"),
        rounds=10,
        warmup_rounds=1,
    )


BY_RULE = {action.step[0].__name__: action for action in ACTIONS}
# What a club does most, and what has most to do in a large campaign.
COMMON = [
    *("place_spawn", "enter_building", "search_building", "put_down_zombies", "set_chase", "ganger_down", "end_turn"),
    *("tick_objective", "end_game", "roll_for_wounds", "advance", "vote_for_stop", "start_day", "answer_road_event"),
    *("pay_all_upkeep", "start_game", "commit_stores"),
]
OTHER_RULES = [id for id in rules_in("play") if id not in BY_RULE]
# By the rule's module; the rest are timed on Gangs.
SCREEN_OF = {
    **dict.fromkeys(("buildings", "corrections", "game", "items", "mechanics", "sound", "spawns"), "Table"),
    **dict.fromkeys(("casualties", "ending", "haul_corrections", "paper_game"), "Table"),
    **dict.fromkeys(("breakdowns", "everyone", "intelligence", "lessons", "loadout", "upkeep"), "Upkeep"),
    **dict.fromkeys(("companions", "house_rules", "scenarios"), "Rules"),
}


def prepare(player, name):
    client, action = player.window.client, BY_RULE[name]

    def call(rule, *args):
        return Call(rule, *(client.read(arg) if callable(arg) else arg for arg in args))

    for step in action.earlier:
        client.seat.take(Offer("", call(*step)))
        while asked := client.seat.question:
            if asked.can_wait:  # it is left for the action that is timed
                client.seat.leave(asked.id)
            else:
                first_answer(client.seat)
    player.press(action.screen)
    return call(*action.step)


def first_answer(seat):
    id, question = seat.question.id, seat.question.question
    seat.answer(id, 1 if isinstance(question, Roll) else getattr(question, "proposed", question.options[0].id))


def clicks(client, call):
    """One step for each click: the button, and then the first answer to each question."""
    client.seat.take(Offer("", call))
    while True:
        settle()
        yield
        if not client.seat.question:
            return
        first_answer(client.seat)


def undo_to(client, step):
    while client.read(undo_and_redo)[0] != step:
        client.seat.undo()
        settle()


def can_be_played(client, call):
    """A form that is filled in at random may be refused."""
    before = client.read(undo_and_redo)[0]
    try:
        list(clicks(client, call))
    except Refusal:
        return False
    undo_to(client, before)
    return True


class Stopwatch:
    """A clock that moves only when it is told to, for timing one part of a round."""

    __name__ = "stopwatch"
    now = 0.0

    def __call__(self):
        return self.now


stopwatch = Stopwatch()


def time_slowest_click(benchmark, client, call):
    def act():
        times = [time.perf_counter(), *(time.perf_counter() for _ in clicks(client, call))]
        stopwatch.now += max(end - start for start, end in itertools.pairwise(times))

    back = partial(undo_to, client, client.read(undo_and_redo)[0])
    benchmark.pedantic(act, teardown=back, rounds=5, warmup_rounds=1)


@headline
@at_each_size
@pytest.mark.benchmark(group=GROUP, timer=stopwatch)
@pytest.mark.parametrize("action", COMMON)
def test_common_action(benchmark, player, action):
    time_slowest_click(benchmark, player.window.client, prepare(player, action))


@pytest.mark.benchmark(group=GROUP, timer=stopwatch)
@pytest.mark.parametrize("action", [name for name in BY_RULE if name not in COMMON])
def test_action(benchmark, player, action):
    time_slowest_click(benchmark, player.window.client, prepare(player, action))


@pytest.mark.benchmark(group=GROUP, timer=stopwatch)
@pytest.mark.parametrize("name", OTHER_RULES)
def test_other_action(benchmark, player, name):
    """Each of the other rules, by an offer that the property test might take."""
    client = player.window.client
    player.press(SCREEN_OF.get(all_rules()[name].__module__.rpartition(".")[2], "Gangs"))
    offers = OfferFinder(client.service, Random(1))
    for _ in range(4):
        offers.read_every_report()
        if (offer := offers.find(name)) and not offer.why_not:
            call = Call.by_name(offer.call.rule, offers.values_for(offer) | offer.call.named)
            if can_be_played(client, call):
                return time_slowest_click(benchmark, client, call)
    pytest.skip("the sample, in the middle of its game, does not offer it")


@at_each_size
@pytest.mark.parametrize("action", ["search_building", "end_game", "start_day", "roll_gang"])
def test_undo(benchmark, player, action):
    client, call = player.window.client, prepare(player, action)

    def act():
        list(clicks(client, call))

    def undo():
        client.seat.undo()
        settle()

    benchmark.pedantic(undo, setup=act, rounds=5, warmup_rounds=1)
