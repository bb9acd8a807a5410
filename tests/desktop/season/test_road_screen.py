from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton

from tests.desktop.player import settle
from tests.desktop.test_fit import assert_fits
from tests.season.trip import play_the_game, run, set_out
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.season.reports import road
from zcampaign.season.reports.road_picture import map_view
from zcampaign.season.starting import switch_season_part
from zcampaign_ui.desktop.frame.sidebar import SideButton
from zcampaign_ui.desktop.table.tv.window import TvWindow
from zcampaign_ui.desktop.widgets.text import Line


def sidebar(player):
    return [each.text() for each in sorted(player.all(SideButton), key=lambda each: each.y())]


def test_an_evening_leads_from_the_wrap_up_through_the_vote_to_the_next_table(club, launch):
    set_out(club)
    play_the_game(club)
    first, second, *_ = club.read(road.next_stops)
    player = launch(club.path)
    assert sidebar(player)[0] == "Road" and "Day 1 of 9" in player.text()
    player.press("Table", f"Vote for {first.name}*", "Where next?")
    place = player.find(first.name).mapTo(player.window, QPoint())
    with player.within(1):
        player.press(f"Night Shift vote for {first.name}")
    assert player.find(first.name).mapTo(player.window, QPoint()) == place
    assert "2 votes: Bin Men, Night Shift" in player.text()
    player.keys("Ctrl+Z")
    assert not player.find(f"Night Shift vote for {first.name}").isChecked()
    assert_fits(player, scrolling=True)

    player.keys("F8")
    (tv,) = player.window.findChildren(TvWindow)
    assert {first.name, "1 vote"} <= {each.text() for each in tv.findChildren(Line) if each.isVisible()}
    player.press(f"Go here: {second.name}", "Start day 2")
    while player.question:  # the bills were not paid
        player.press("Let them off")
    assert player.window.workspace.showing == "Road" and "Tonight" in player.text() and "Day 2 of 9" in player.text()
    assert {"Tonight", second.name} <= {each.text() for each in tv.findChildren(Line) if each.isVisible()}
    tv.clock.finished.emit()
    settle()
    assert "Route 66 · Day 2" in [each.text() for each in tv.findChildren(Line) if each.isVisible()]

    player.press("Convoy", "On the way here…", "Upkeep for day 2", "Set up the table")
    assert f"Day 2 of 9 · {second.name} · Threat {second.threat}" in player.text()


def test_stops_are_picked_by_mouse_and_keys_and_the_organiser_changes_one(club, launch):
    set_out(club, day=2)
    here = club.read(road.todays_stop)
    player = launch(club.path)
    player.keys("Ctrl+R")
    player.find(f"Day 2: {here.name}", QAbstractButton).setFocus()
    player.keys("Left")
    assert player.window.focusWidget().accessibleName() == "Day 1: Home"
    assert player.window.focusWidget().accessibleDescription() == "Visited · threat 1"
    player.keys("Right", "Right", "Right")
    assert player.window.focusWidget().accessibleName().startswith("Day 4: the ")

    player.press("Day 5: the *", "Change this stop…, the stop picked on the map")
    player.fill("Make it", "Retail park · food")
    player.press("Change it")
    (changed,) = [stop for stop in club.read(map_view).stops if stop.day == 5 and "retail park" in stop.title]
    assert player.find(changed.title, QAbstractButton).accessibleDescription().startswith("Scouted")


def test_the_season_and_a_companion_share_the_screen(club, launch):
    set_out(club)
    run(club, switch_companion, "night-of-the-dead", True)
    player = launch(club.path)
    player.press("Road")
    assert sidebar(player).count("Road") == 1 and player.all(name="Road map") and player.all(name="Roll an encounter")
    assert_fits(player, scrolling=True)
    player.run(switch_season_part, "road", False)
    assert not player.all(name="Road map") and player.all(name="Roll an encounter") and sidebar(player)[0] == "Convoy"
    player.run(switch_companion, "night-of-the-dead", False)
    assert "Road" not in sidebar(player)
