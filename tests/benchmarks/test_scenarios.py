"""Opening the scenario editor and the day's report, from the click to the painted form."""

import pytest

from tests.benchmarks.test_window import player, pytestmark  # noqa: F401

FORMS = {
    "editor": (("Rules", "Scenarios"), "Take The military base"),
    "report": (("Journal",), "Copy the day’s report"),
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
