import pytest

from zcampaign.play.gangs import stores
from zcampaign.play.upkeep import paying
from zcampaign.reports.gangs.gang import gang_trends
from zcampaign.reports.journal import lines
from zcampaign.reports.journal.lines import JournalFilter
from zcampaign.reports.rules import in_force as rules
from zcampaign.reports.table import game
from zcampaign.reports.upkeep.steps import upkeep_view
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.house import HouseRules
from zcampaign.rulebook.rules import Rules
from zcampaign.rulebook.search_odds import SearchOdds


def texts(step):
    return [remark.text for remark in step.remarks]


def test_each_step_of_upkeep_shows_its_arithmetic_before_it_is_paid(club):
    gang = club.gang(food=1, fuel=4, mech=1, it=2, pistol_ammo=1)
    club.vehicle(gang, "car", "Rusty")
    club.member(gang, "Gus", "mechanic", kit=["pistol"])
    club.member(gang, "Dev", "it-expert", kit=["pistol"])
    view = club.read(upkeep_view, gang)
    assert texts(view.supplies) == [
        "2 mouths: 2 food, of 1",
        "Hungry: Dev",
        "Truck 3 + car 2: 5 fuel, of 4",
        "Stranded: Rusty",
    ]
    assert texts(view.it) == ["50% chance", "D10 + 1 IT person + 4 for 2 IT, needs 11"]
    assert texts(view.loadout) == ["1 pistol ammo, of 1", "Unloaded: pistol"]
    club.run(paying.pay_upkeep, gang, answers=[3])
    assert texts(club.read(upkeep_view, gang).breakdowns)[0].endswith("3 + 1 + 2 = 6, runs with 1 mechanic and 1 MECH")


def test_supplies_are_given_in_days_or_as_a_shortage(club):
    gang = club.gang(food=7, fuel=2)
    for name in ("Walt", "Dee"):
        club.member(gang, name)
    assert [tile.remark.text for tile in club.view(gang).tiles[:2]] == ["3 days", "1 short today"]
    club.run(paying.pay_upkeep, gang)
    assert [tile.remark.text for tile in club.view(gang).tiles[:2]] == ["2 days", "1 short tomorrow"]


def test_a_trend_gives_the_stock_at_the_end_of_each_day(club):
    gang = club.gang(food=5)
    club.member(gang, "Walt")
    for answer in ("charge", "let-off", "charge"):
        club.next_day(answer)
    assert club.read(gang_trends, gang)[0].amounts == (4, 4, 3, 3)


def test_the_journal_is_sifted_by_words_in_any_case_by_gang_and_by_day(club):
    gang, other = club.gang("Zoë’s"), club.gang("Crows")
    club.next_day("let-off")
    club.run(stores.set_stock, gang, {"food": 1}, "100%")

    def count(**wanted):
        return len(club.read(lines.lines, JournalFilter(**wanted)))

    assert [count(text="ZOË"), count(text="zoë", day=2), count(text="%"), count(gang_id=other)] == [3, 1, 1, 2]


def test_a_page_of_the_ledger_keeps_the_running_balance(club):
    gang = club.gang(food=5, fuel=1)
    club.next_day("let-off")
    for amount in (3, 9):
        club.run(stores.set_stock, gang, {"food": amount})
    newest, older = club.read(lines.entries, JournalFilter(items=("food",), day=2))
    assert (newest.balance, older.amount, older.balance) == (9, -2, 3)
    assert club.read(lines.entries, before=newest.id, most=1) == [older]


def test_a_find_is_shown_as_the_counters_to_take(club):
    gang = club.gang()
    walt = club.member(gang, "Walt")
    club.start()
    club.search(gang, walt, "office", 7)
    find = club.read(game.find_view)
    assert (find.title, [counter.text for counter in find.counters]) == ("Walt finds in 1", ["2 food", "2 IT"])


def test_a_table_marks_the_row_that_a_house_rule_has_changed():
    ours = Rules(survival_rules().shipped, HouseRules(switched_on=("garage-fuel",)))
    assert [(row.on, row.text) for row in rules.table_view(ours, "find.garage").rows if row.house_ruled] == [
        ("5", "2 fuel")
    ]
    assert [name for name, _ in rules.house_rules_in_force(ours)] == ["Garage fuel"]
    assert rules.search_modifiers(ours) == [0, -4, -5, -6]


def test_a_tables_averages_count_what_the_finder_chooses():
    survival = survival_rules()
    # D4 on a 4 and D4+2 on a 5: (2.5 + 4.5) / 10.
    assert rules.means(survival, survival.pack.buildings["gun-shop"].finds).startswith("0.70 standard ammo · ")


def test_a_base_that_can_be_repaired_is_not_yet_said_to_arrive_late(club):
    club.switch("hard-times")
    club.gang("On time")
    for face, remark in ((5, "Arrives on turn 3, on foot, unless repaired"), (4, "Arrives on turn 3, on foot")):
        club.member(gang := club.gang(f"Rolled {face}", fuel=3), "Gus", "mechanic")
        club.run(paying.pay_upkeep, gang, answers=[face])
        assert texts(club.read(upkeep_view, gang)) == [remark]


@pytest.mark.parametrize(("background", "listed"), [("hunter", False), ("cook", True)])
def test_a_hunters_own_crossbow_needs_no_ammo_in_the_stores(club, background, listed):
    club.member(gang := club.gang(), "Greta", background, kit=["crossbow"])
    assert ("crossbow-ammo" in [stock.item for stock in club.view(gang).stocks]) == listed


def test_advice_names_no_retired_building():
    garage = {"name": "garage", "finds": "find.garage", "retired": True}
    rules = survival_rules().with_house(HouseRules(changes={"buildings": {"garage": garage}}))
    assert list(SearchOdds(survival_rules(), ["fuel"]).buildings()) == ["garage"]
    assert SearchOdds(rules, ["fuel"]).buildings() == {}
