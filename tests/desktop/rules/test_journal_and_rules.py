"""The Journal and Rules screens."""

import re
from pathlib import Path

from PySide6.QtWidgets import QListView

from zcampaign import play, season
from zcampaign.art import icons
from zcampaign.play.gangs import stores
from zcampaign.play.rules import house_rules
from zcampaign.reports.journal.line_icons import BADGES
from zcampaign.rulebook.editing.edits import Edit
from zcampaign.rulebook.files.loading import survival_rules


def lines(player):
    return player.find("Journal", QListView).model()


def test_the_journal_has_the_dice_and_strikes_what_was_undone(night):
    night.press("Enter 1", "Walt")
    night.roll(6, 1, 2)
    night.keys("Ctrl+Z")
    night.press("Journal")
    newest = lines(night).rows[0]
    assert (newest.text, newest.dice) == ("Walt enters 1: supermarket, 2 zombies", "D10: 6, D6: 1, D4: 2")
    assert newest.struck and not lines(night).rows[1].struck


def test_the_journal_is_searched_by_word_gang_and_resource(night):
    night.press("Journal")
    night.fill("Search", "ZOË")
    assert len(lines(night).rows) == 2  # she joined, and she went Hungry
    night.fill("Gang", "Bin Men")
    assert not lines(night).rows and "Nothing matches" in night.text()
    night.fill("Search", "")
    night.fill("Resource", "Ledger: fuel")
    assert [(entry.amount, entry.balance) for entry in lines(night).rows] == [(-3, 3), (6, 6)]


def test_a_long_journal_is_read_to_its_first_line(convoy, launch, qtmodeltester):
    for food in range(120):
        convoy.run(stores.set_stock, convoy.bin_men, {"food": food})
    player = launch(convoy.path)
    player.press("Journal")
    model = lines(player)
    assert len(model.rows) < 120
    qtmodeltester.check(model)
    while model.canFetchMore(model.index(-1)):
        model.fetchMore(model.index(-1))
    assert model.rows[-1].text == "Route 66 begins" and len({line.id for line in model.rows}) == len(model.rows)


def test_a_table_is_read_with_its_odds_and_rolled(morning):
    morning.press("Rules")
    morning.pick_row("Tables", "Garage finds")
    assert "Car, D4 fuel" in morning.text() and "reconstruction" in morning.text() and "30%" in morning.text()
    morning.fill("Modifier", -4)
    assert "70%" in morning.text()
    morning.press("Roll D10")
    morning.roll(10)
    assert "Garage finds at −4, row 6: 1 MECH" in morning.text()


def test_every_table_can_be_rolled(club, launch):
    player = launch(club.path)
    player.press("Rules")
    for id in survival_rules().tables:
        player.pick_row("Tables", title := survival_rules().title(id))
        player.press("Roll D*")
        assert f"{title}, row " in player.text()


def test_every_switch_goes_on_and_off_from_one_page(morning):
    morning.press("Rules", "House rules")
    switches = survival_rules().pack.switches
    assert len(switches) == 11
    for id, switch in switches.items():
        assert switch.text in morning.text()
        morning.press(switch.name)
        assert morning.window.client.rules.house.switched_on == (id,)
        morning.press(switch.name)
        assert not morning.window.client.rules.house.switched_on


def test_a_house_rule_is_marked_in_its_table(morning):
    morning.press("Rules", "House rules", "Garage fuel", "Tables")
    morning.pick_row("Tables", "Garage finds")
    assert "2 fuel" in morning.text() and "house rule" in morning.text().splitlines()


def test_switches_and_rulings_that_have_been_seen_follow_a_new_figure(morning):
    morning.press("Rules", "Rulings", "House rules")
    edits = Edit("numbers", "spawn_at", 8), Edit("numbers", "flamethrower_sound", 4)
    morning.run(house_rules.edit_rules, edits)
    assert "When off: A spawn takes 8 off" in morning.text()
    morning.press("Rulings")
    assert "flamethrower scores 4 sound" in morning.text()


def test_a_line_has_the_icon_of_its_event_and_leads_to_its_entries_to_reverse(night, convoy):
    night.press("Shot, Bin Men", "Journal")
    assert lines(night).rows[0].badge.icon == "volume-high"
    view = night.find("Journal", QListView)
    row = next(
        at for at, line in enumerate(lines(night).rows) if (line.kind, line.gang_id) == ("fuel_burnt", convoy.bin_men)
    )
    view.setCurrentIndex(lines(night).index(row))
    night.press("Reverse an entry…")
    assert {entry.gang for entry in lines(night).rows} == {"Bin Men"}
    row = next(at for at, entry in enumerate(lines(night).rows) if (entry.item, entry.amount) == ("fuel", -3))
    view.setCurrentIndex(lines(night).index(row))
    night.press("Reverse this entry", "What happened")
    assert convoy.stores(convoy.bin_men)["fuel"] == 6
    assert lines(night).rows[0].kind == "entry_reversed"


def test_the_icons_of_the_journal_exist_and_are_for_events_that_exist():
    files = [path for package in (play, season) for path in Path(package.__path__[0]).rglob("*.py")]
    tags = set(re.findall(r'tag="(\w+)"', "".join(path.read_text("utf-8") for path in files)))
    assert BADGES.keys() <= tags
    assert {badge.icon for badge in BADGES.values()} <= icons.names()


def test_a_club_picks_an_icon_for_its_own_weapon(night):
    night.press("Rules", "Catalogue")
    night.pick_row("Kinds", "Weapons")
    night.press("New weapon")
    night.fill("Name", "hatchet")
    night.press("Icon: the usual one")
    night.fill("Search the icons", "no such thing")
    assert "No icon has that" in night.text()
    night.fill("Search the icons", "AXE")
    night.press("Axe", "Save")
    assert night.window.client.rules.icon("club-hatchet") == "axe"
    night.press("Edit Hatchet", "Icon: Axe", "Use the usual one", "Save")
    assert night.window.client.rules.icon("club-hatchet") == "pistol"
