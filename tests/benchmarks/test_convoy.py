"""The Convoy and Journal screens, from a click or a key to repainted. The floor is in test_window."""

import itertools

import pytest
from PySide6.QtWidgets import QAbstractButton, QListView

from tests.benchmarks.sizes import at_each_size
from tests.benchmarks.test_window import player, pytestmark  # noqa: F401
from tests.desktop.player import settle
from zcampaign.play.gangs import stores
from zcampaign.service import EVERYTHING

PAGES = ["Supplies", "History", "Standings", "What if", "Where to look", "Renown"]
ROUNDS = {"rounds": 10, "warmup_rounds": 1}


@pytest.fixture
def convoy(player):  # noqa: F811
    player.press("Convoy")
    return player


@pytest.fixture
def journal(player):  # noqa: F811
    player.press("Journal")
    return player


def painted(callback, *args):
    callback(*args)
    settle()


@at_each_size
@pytest.mark.parametrize("page", PAGES)
def test_convoy_page(benchmark, convoy, page):
    """After an action, so that the page has something to catch up on."""
    tab, food = convoy.find(page, QAbstractButton), itertools.count(1)

    def act_elsewhere():
        convoy.press("Standings" if page == "Where to look" else "Where to look")
        painted(convoy.run, stores.set_stock, 1, {"food": next(food)})

    benchmark.pedantic(painted, setup=lambda: (act_elsewhere(), ([tab.click], {}))[1], **ROUNDS)


def test_convoy_after_an_action(benchmark, convoy):
    food = itertools.count(1)
    benchmark.pedantic(lambda: painted(convoy.run, stores.set_stock, 1, {"food": next(food)}), **ROUNDS)


@at_each_size
def test_convoy_read_afresh(benchmark, convoy):
    """Every gang at once, as on the first visit of a day."""
    client = convoy.window.client

    def read_all():
        with client.reading():
            client.changed.emit(EVERYTHING)

    benchmark.pedantic(painted, (read_all,), **ROUNDS)


def test_convoy_what_if(benchmark, convoy):
    convoy.press("What if")

    def suppose_two():
        convoy.menu("Take in a survivor", "*")
        convoy.menu("Lose someone", "*")
        return [convoy.find("Stop supposing: Lose*").click], {}

    benchmark.pedantic(painted, setup=suppose_two, teardown=lambda _: convoy.press("Start again"), **ROUNDS)


@at_each_size
@pytest.mark.parametrize("words", ["zombies", "nowhere to be found"])
def test_journal_search(benchmark, journal, words):
    search = journal.find("Search")
    benchmark.pedantic(painted, (search.setText, words), setup=lambda: painted(search.clear), **ROUNDS)


@pytest.mark.parametrize("chooser", ["Gang", "Day", "Resource"])
def test_journal_filter(benchmark, journal, chooser):
    choose = journal.find(chooser).setCurrentIndex
    benchmark.pedantic(painted, (choose, 1), setup=lambda: painted(choose, 0), **ROUNDS)


def test_journal_next_page(benchmark, journal):
    benchmark.pedantic(painted, (journal.find("Journal", QListView).scrollToBottom,), **ROUNDS)
