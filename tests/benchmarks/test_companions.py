"""With every companion on, from a key to saved and repainted. The floor is that of test_window."""

import itertools

import pytest
from PySide6.QtTest import QTest

from tests.benchmarks import test_window
from tests.desktop.player import settle
from zcampaign.engine.calls import Call
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.rulebook.companions import available
from zcampaign.service import Offer

pytestmark = test_window.pytestmark
player, test_floor = test_window.player, test_window.test_floor


@pytest.fixture
def all_on(player):
    for id in available():
        player.window.client.seat.take(Offer("", Call(switch_companion, id, True)))
    settle()
    return player


def test_noise_key_with_all_off(benchmark, player):
    test_window.test_noise_key(benchmark, player)


def test_noise_key_with_all_on(benchmark, all_on):
    test_window.test_noise_key(benchmark, all_on)


@pytest.mark.parametrize("key", ["R", "H"])
def test_opening_a_panel(benchmark, all_on, key):
    benchmark.pedantic(all_on.keys, [key], teardown=all_on.keys, rounds=10, warmup_rounds=1)


def test_shot(benchmark, all_on):
    """A hit, with its damage and its sound."""
    all_on.keys("R")
    nerve = all_on.find("Nerve result")

    def fire():
        QTest.keyClicks(nerve, "9\r")
        settle()

    def undo():
        assert " hits: " in all_on.text()
        all_on.keys("Ctrl+Z")

    benchmark.pedantic(fire, teardown=undo, rounds=20, warmup_rounds=1)


def test_searching_the_reference(benchmark, all_on):
    all_on.press("Rules", "Reference")
    search, queries = all_on.find("Search the reference"), itertools.cycle(["rifle", "zombie", "car"])

    def look_up():
        search.setText(next(queries))
        settle()

    benchmark.pedantic(look_up, rounds=15, warmup_rounds=1)
