"""Opening a form, from the click to the painted form."""

import pytest

from tests.benchmarks.test_window import player, pytestmark  # noqa: F401

FORMS = {
    "editor": (("Rules", "Scenarios"), "Take The military base"),
    "table": (("Rules",), "Edit this table"),
    "ammo": (("Gangs",), "Set ammo"),
}


@pytest.mark.parametrize("form", FORMS)
def test_opening_a_form(benchmark, player, form):  # noqa: F811
    steps, name = FORMS[form]
    player.press(*steps)
    button = player.find(name)

    def close():
        if player.front is not player.window:
            player.press("Cancel")

    benchmark.pedantic(lambda: player.click(button), setup=close, rounds=15, warmup_rounds=1)


def test_opening_the_longest_table(benchmark, player):  # noqa: F811
    player.press("Rules")
    player.pick_row("Tables", "Starting equipment")
    edit = player.find("Edit this table")
    benchmark.pedantic(player.click, [edit], teardown=lambda _: player.press("Cancel"), rounds=10, warmup_rounds=1)
