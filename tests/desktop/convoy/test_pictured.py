"""Remarks with their pictures, in one label."""

import pytest

from zcampaign.reports.views import Pictured
from zcampaign_ui.desktop.pictured import PicturedList


@pytest.mark.parametrize(
    ("texts", "lines"),
    [(["Walt"], 1), (["Walt", "Dee"], 2), (["Walt\nHungry"], 2), (["<b>Walt</b><br>"], 1), (["W" * 25], 2)],
)
def test_it_is_as_high_as_its_lines(morning, qtbot, texts, lines):
    qtbot.addWidget(label := PicturedList(morning.window.client, gap=0))
    label.present([Pictured(text) for text in texts])
    assert round(label.heightForWidth(200) / label.fontMetrics().height()) == lines
