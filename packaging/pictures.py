"""Remakes the README's pictures from a sample campaign: `.venv/bin/python packaging/pictures.py`."""

import os
import tempfile
from pathlib import Path
from random import Random

import pypdfium2
from PIL import Image
from PySide6.QtCore import QSettings
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from zcampaign.autoplay.answers import Answers
from zcampaign.autoplay.sample import make_sample
from zcampaign.campaign.storage.backups import make_and_restore
from zcampaign.campaign.storage.file import CampaignFile
from zcampaign.dice.sources import Script
from zcampaign.engine.runner import Runner
from zcampaign.play.table import noises, searching, spawns
from zcampaign.play.wrap_up import ending
from zcampaign.reports.gangs.gang import gang_view
from zcampaign.reports.table import game
from zcampaign.season.reports import road
from zcampaign.sheets.order import Order
from zcampaign.sheets.printing import make_pdf
from zcampaign_ui.desktop import settings, theme
from zcampaign_ui.desktop.window import Window

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
SEED = 3
GAP = 24


def play_on(file: CampaignFile) -> None:
    """A search and a claymore, so that Table has a find and a spawn to show."""
    with file.reading() as state:
        waiting = [spawn.id for spawn in spawns.unplaced(state, state.game)] if state.game else []
        first, second, *_ = game.sides(state)
        gang = gang_view(state, first.gang_id or 0)
        searcher = next(each for each in gang.members if not each.down and "lucky" not in each.details.skills)
        building = min((each for each in game.building_views(state, gang.id) if each.type), key=lambda b: b.searches)
    runner = Runner(file, player=Script([str(searcher.id), 10, 5, 3, 4, 4, 2, 3, 3]))
    for spawn in waiting:
        runner.run(spawns.place_spawn, spawn)
    runner.run(searching.search_building, gang.id, building.number)
    runner.run(noises.make_noise, second.track_id, "mine")


def go_to_the_vote(file: CampaignFile) -> None:
    """Ends the game, and lets all but the last gang vote."""
    runner = Runner(file, player=Answers(Random(SEED)))
    runner.run(ending.end_game)
    with file.reading() as state:
        ballots = road.ballots(state)
    for at, ballot in enumerate(ballots[:-1]):
        runner.start(ballot.offers[at // 2].call)


def screenshot(campaign: Path, screen: str, look: str) -> None:
    settings.put("theme", look)
    theme.apply()
    window = Window()
    window.resize(1366, 740)
    window.open_campaign(campaign)
    assert window.workspace
    window.workspace.go(screen)
    window.show()
    QTest.qWait(200)
    window.grab().save(str(PICTURES / f"{screen.lower()}.png"))
    window.close()


def side_by_side(file: CampaignFile, sheets: list[str], name: str, scale: float) -> None:
    """The first page of each sheet."""
    pages = []
    for sheet in sheets:
        pdf = make_pdf(file, Order((sheet,), (1,), "a4"))
        pages.append(pypdfium2.PdfDocument(pdf.data)[0].render(scale=scale).to_pil())
    size = sum(page.width + GAP for page in pages) + GAP, max(page.height for page in pages) + 2 * GAP
    picture, left = Image.new("RGB", size, "#8a8f96"), GAP
    for page in pages:
        picture.paste(page, (left, (picture.height - page.height) // 2))
        left += page.width + GAP
    picture.save(PICTURES / f"{name}.png", optimize=True)


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    PICTURES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, scratch)
        os.environ[make_and_restore.HOME_VARIABLE] = scratch
        make_sample(campaign := Path(scratch) / "sample.zcampaign", seed=SEED)
        with CampaignFile.open(campaign) as file:
            play_on(file)
            side_by_side(file, ["roster"], "roster", 1.3)
            side_by_side(file, ["gazette"], "gazette", 1.3)
            side_by_side(file, ["tracker", "reference", "counters", "cards"], "sheets", 0.8)
        for screen, look in (("Table", "dark"), ("Gangs", "dark"), ("Convoy", "light")):
            screenshot(campaign, screen, look)
        with CampaignFile.open(campaign) as file:
            go_to_the_vote(file)
        screenshot(campaign, "Road", "dark")
    app.quit()


if __name__ == "__main__":
    main()
