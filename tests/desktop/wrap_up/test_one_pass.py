"""One pass down each gang's wrap-up."""

from PySide6.QtWidgets import QAbstractButton

from tests.desktop.test_fit import assert_fits
from zcampaign.play.wrap_up import paper_game
from zcampaign.reports.journal.day_report import day_report
from zcampaign.season.starting import start_season


def test_a_paper_game_is_typed_in_gang_by_gang(convoy, launch):
    for gang in (convoy.bin_men, convoy.night_shift):
        convoy.run(paper_game.record_paper_game, gang, answers=["paid"])
    player = launch(convoy.path)
    player.press("Table", "Wrap-up", "Wrap-up of Bin Men")
    player.plus("Finds by Priya")
    player.press("Dee played")
    assert_fits(player, scrolling=False)
    player.find("Line for the gazette from Bin Men").setFocus()
    player.keys("O", "K")
    player.press("Wrap-up of Night Shift")
    assert player.find("Line for the gazette from Night Shift").text() == ""
    assert [each.career.line for each in convoy.view(convoy.bin_men).members] == [
        "1 game · 1 find",
        "1 game",
        "",
        "1 game",
    ]
    assert "“ok”" in convoy.read(day_report, 1).partition("• Night Shift")[0]


def test_a_season_adds_its_steps_in_their_places(club, launch):
    gangs = [club.gang(name, food=9, fuel=9) for name in ("Bin Men", "Night Shift")]
    for gang in gangs:
        club.member(gang, f"Walt {gang}")
    club.run(start_season, 12, ("wounds", "advancement"))
    for gang in gangs:
        club.run(paper_game.record_paper_game, gang, answers=["paid"])
    player = launch(club.path)
    player.press("Table", "Wrap-up")
    steps = [each.accessibleName().partition(": ")[2] for each in player.all(QAbstractButton, "Step *")]
    assert steps == ["Haul", "Kills", "Wounds", "Advances", "Gazette"]
    assert player.all(name="2/10 XP, Walt *") and not player.all(name="Experience of *")
    player.press("Step 5: Gazette")
    assert player.find("Line for the gazette from *").hasFocus()
    assert_fits(player, scrolling=True)
    following = player.find("Next gang: *").accessibleName().partition(": ")[2]
    player.press("Next gang: *")
    assert player.all(name=f"Line for the gazette from {following}") and not player.all(name="Next gang: *")
