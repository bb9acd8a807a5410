import pytest

from tests.desktop.player import settle
from zcampaign_ui.desktop.widgets.layout import box, column


@pytest.fixture
def shown(qtbot):
    """Puts widgets in a window of their own."""
    windows = []

    def shown(*parts):
        windows.append(window := box(column(*parts)))
        qtbot.addWidget(window)
        window.show()
        settle()
        return window

    return shown
