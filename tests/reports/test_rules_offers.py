"""What the Rules screen and the scenario menus offer, and the faults that the editor shows."""

import pytest

from tests.play.rules.test_scenario_games import DEPOT
from zcampaign.dice.sources import Script
from zcampaign.engine.events import happened
from zcampaign.play.rules import house_rules, scenarios
from zcampaign.play.rules.events import GameChosen, TableRolled
from zcampaign.play.wrap_up import ending
from zcampaign.reports.rules import house_rule_offers as offers
from zcampaign.reports.rules.drafts import Fault, draft_of, draft_view
from zcampaign.reports.rules.in_force import fresh_roll
from zcampaign.reports.rules.scenario_offers import game_offers, scenario_offers
from zcampaign.reports.rules.scenarios import play_offer
from zcampaign.rulebook.editing.edits import Edit
from zcampaign.rulebook.editing.fields import KINDS
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.service import Service

RULES = survival_rules()
KATANA = Edit("items", "club-katana", {"name": "katana", "kind": "weapon"})
WEATHER = Edit("tables", "club-weather", {"name": "weather", "die": "D6", "rows": [{"on": "1-6", "text": "Fog"}]})


def take(club, offer, *answers, **values):
    assert not offer.why_not
    Service(club.file, player=Script(answers)).laptop.take(offer, **values)


def faults(kind, id, **changes):
    return draft_view(RULES, KINDS[kind], id, draft_of(RULES, KINDS[kind], id) | changes).faults


def test_a_scenario_is_played_today_until_today_has_had_its_game(club, gang):
    club.run(scenarios.write_scenario, DEPOT)
    assert [(each.label, each.ticked) for each in club.read(game_offers)] == [("Scavenging", True), ("Depot", False)]
    assert club.read(play_offer, 1).label == "Play it today"
    club.start()
    assert club.read(play_offer, 1).why_not == "Today’s game has already been set up."
    club.run(ending.end_game)
    assert club.read(play_offer, 1).label == "Play it on day 2"
    take(club, club.read(play_offer, 1), "let-off")
    assert club.read(happened, GameChosen) == [(2, None, GameChosen(None, 1))]


def test_a_copy_that_the_rules_would_refuse_says_why_beforehand(club):
    club.run(scenarios.write_scenario, DEPOT)
    assert [each.why_not for each in club.read(scenario_offers, 1)] == ["", ""]
    club.run(house_rules.edit_rules, (Edit("numbers", "facts", 0),))
    copy, _ = club.read(scenario_offers, 1)
    assert copy.why_not.startswith("The number of facts")


def test_a_retired_entry_that_is_in_use_cannot_be_removed_again(club, gang):
    assert club.read(offers.revert_all_offer).why_not == "That would change nothing."
    club.run(house_rules.edit_rules, (KATANA,))
    club.member(gang, "Walt", kit=["club-katana"])
    take(club, club.read(offers.revert_offer, "items", "club-katana"))
    assert club.read(offers.revert_offer, "items", "club-katana").why_not.startswith("Katana is already retired.")
    assert club.read(offers.revert_all_offer).why_not == "That would change nothing."


def test_a_companion_that_is_on_is_not_offered_again(club):
    take(club, club.read(offers.companion_offer, "dza", True))
    again = club.read(offers.companion_offer, "dza", True)
    assert again.ticked and again.why_not.endswith("is already switched on.")


def test_a_roll_shows_on_its_own_table_until_something_else_happens(club):
    take(club, club.read(offers.roll_offer, "building"), 6, modifier=1)
    assert [each.event for each in club.read(happened, TableRolled)] == [
        TableRolled(None, "building", 1, "7", {"garage": 1})
    ]
    assert club.read(fresh_roll, "building").result == "Building type at +1, row 7: garage"
    assert club.read(fresh_roll, "age") is None
    club.gang()
    assert club.read(fresh_roll, "building") is None


def test_a_table_that_was_only_rolled_on_is_removed_rather_than_retired(club):
    club.run(house_rules.edit_rules, (WEATHER,))
    take(club, club.read(offers.roll_offer, "club-weather"), 2)
    take(club, club.read(offers.revert_offer, "tables", "club-weather"))
    assert "club-weather" not in club.read(lambda state: state.rules.tables)


def test_a_figure_out_of_range_is_shown_under_its_field():
    assert faults("vehicle", "car", cost=-1) == (Fault("Fuel a day: expected a whole number of 0 or more.", "cost"),)


@pytest.mark.parametrize(
    ("row", "text"),
    [
        ({"gives": [{"id": "fuel", "count": "med-pack"}]}, "Row 1-10: “med-pack” is not dice"),
        ({"gives": [{"id": "no-background"}]}, "Row 1-10: “No trade” is not something that can be found"),
    ],
)
def test_a_fault_calls_an_entry_by_its_name_and_quotes_typed_text_as_it_is(row, text):
    (fault,) = faults("tables", "find.garage", rows=[{"on": "1-10", **row}])
    assert fault.text.startswith(text) and (fault.field, fault.row) == ("rows", 0)
