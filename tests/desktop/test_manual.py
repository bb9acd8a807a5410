import re

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtWidgets import QTextBrowser

from zcampaign_ui.desktop.companions.characters import SCREEN
from zcampaign_ui.desktop.frame import manual
from zcampaign_ui.desktop.frame.workspace import _ROAD, _ROAD_WITH_MAP, SCREENS


def heading_in_sight(player):
    page = player.find("Page", QTextBrowser)
    assert page.viewport().rect().contains(page.cursorRect().center())
    return page.textCursor().block().text()


@pytest.mark.parametrize(
    ("screen", "heading"), [("Table", "At the table"), ("Journal", "The journal"), ("Convoy", "The Convoy screen")]
)
def test_help_opens_the_manual_at_the_page_for_the_screen(night, screen, heading):
    night.press(screen)
    night.menu_bar("Help", "Manual")
    assert heading_in_sight(night) == heading


def test_a_link_leads_to_another_page_and_back_returns(launch):
    player = launch()
    player.keys("Shift+F1")
    player.find("Page", QTextBrowser).anchorClicked.emit(QUrl("campaign-file.md#backups"))
    assert heading_in_sight(player) == "Backups"
    player.pick_row("Pages", "Printing")
    player.press("Back", "Back")
    assert heading_in_sight(player) == "Running a night"
    player.fill("Find on this page", "volley")
    player.find("Find on this page").setFocus()
    player.keys("Return")
    assert player.find("Page", QTextBrowser).textCursor().selectedText().lower() == "volley"


def test_every_link_and_every_screen_leads_to_a_page_and_a_heading():
    pages = {path.name: path.read_text(encoding="utf-8") for path in manual.folder().glob("*.md")}
    links = [("", screen.manual) for screen in (*SCREENS.values(), _ROAD, _ROAD_WITH_MAP, SCREEN)]
    links += [(name, link) for name, text in pages.items() for link in re.findall(r"\]\((?!\.\./|http)([^)]*)\)", text)]
    for source, link in links:
        page, _, heading = link.partition("#")
        headings = re.findall(r"(?m)^#+ (.*)", pages[page or source])
        assert heading in ("", *map(manual.anchor, headings)), link
