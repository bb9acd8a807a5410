from tests.sheets.paper import printed
from zcampaign.play.rules import scenarios
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.scenario import Draft, raid_draft
from zcampaign.rulebook.scenario_facts import text_of


def test_a_raids_brief_is_one_page_with_all_that_is_public_and_no_fact(club, gang, other):
    raid = raid_draft(survival_rules(), "military-base")
    club.run(scenarios.add_story, (raid, Draft("The way out")))
    (text,) = printed(club.file, "scenario").texts
    public = (raid.brief, raid.local_group.notes, "1 Magazine Gun shop Coded", "Guard Magazine (1)", "The way out")
    assert all(each in text for each in (*public, "Put out the searchlight", "The loot is the app’s own suggestion"))
    assert "Coded: an IT person needs" in text
    assert text.count("Bin Men") == text.count("Crows") == 3
    assert not any(secret in text for secret in ("claymore", *(text_of(fact)[:30] for fact in raid.facts)))


def test_a_slip_says_what_its_fact_does(club):
    club.run(scenarios.write_scenario, raid_draft(survival_rules(), "fuel-dump"))
    (text,) = printed(club.file, "facts").texts
    assert "picks up 3 fuel in Gatehouse." in text and "It costs 1 med-pack." in text
    assert "Opens the door of Tank farm." in text


def test_the_tracker_names_the_buildings_before_and_during_the_game(club):
    club.gang()
    club.run(scenarios.write_scenario, raid_draft(survival_rules(), "fuel-dump"))
    club.run(scenarios.choose_scenario, 1)
    assert "Pump house · Garage" in printed(club.file, "tracker").text
    club.start()
    assert "Pump house · Garage" in printed(club.file, "tracker").text
    assert "Pump house" not in printed(club.file, "tracker", blank_tracker=True).text
