"""A survivor's sheet on the screen, from a click to saved and repainted. The floor is that of test_window."""

import itertools

import pytest
from PySide6.QtWidgets import QAbstractButton

from tests.benchmarks import test_window
from tests.benchmarks.test_characters import take
from tests.desktop.player import settle
from zcampaign.companions.dza.survivor.making import creation, levels
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.sheets.order import Order
from zcampaign.sheets.printing import make_pdf

pytestmark = test_window.pytestmark
player, test_floor = test_window.player, test_window.test_floor


@pytest.fixture
def sheets(player):
    """The first gang all have sheets, and the first of them is showing, at 5th level."""
    client = player.window.client
    take(client, switch_companion, "dza", True)
    player.members = client.read(lambda state: [(m.id, m.name) for m in state.gangs()[0].members if not m.fate])
    for id, _ in player.members:
        take(client, creation.roll_survivor, id)
    for _ in range(4):
        take(client, levels.level_up_survivor, player.members[0][0], True)
    player.press("Characters")
    return player


def clicking(player, *names):
    buttons = itertools.cycle([player.find(name, QAbstractButton) for name in names])
    return lambda: player.click(next(buttons))


def test_attack(benchmark, sheets):
    benchmark.pedantic(clicking(sheets, "Attack with Unarmed"), rounds=20, warmup_rounds=1)


def test_meal(benchmark, sheets):
    sheets.press("Condition")
    benchmark.pedantic(clicking(sheets, "Eat*"), teardown=lambda: sheets.keys("Ctrl+Z"), rounds=20, warmup_rounds=1)


def test_turning_a_page(benchmark, sheets):
    benchmark.pedantic(clicking(sheets, "Condition", "Kit", "Talents", "Skills", "Fight"), rounds=20, warmup_rounds=5)


@pytest.mark.parametrize("page", ["Fight", "Kit", "Talents", "all"])
def test_another_survivor(benchmark, sheets, page):
    if page == "all":
        sheets.window.resize(1920, 1080)
    else:
        sheets.press(page)
    ids = itertools.cycle(id for id, _ in sheets.members[::-1])
    screen = next(each for each in sheets.all() if hasattr(each, "show_ganger"))

    def turn():
        screen.show_ganger(next(ids))
        settle()

    benchmark.pedantic(turn, rounds=20, warmup_rounds=1)


def test_printing_the_gang(benchmark, sheets):
    benchmark.extra_info["sheets"] = len(sheets.members)
    benchmark.pedantic(
        make_pdf, [sheets.window.client.service.file, Order(("dza-character",))], rounds=5, warmup_rounds=1
    )
