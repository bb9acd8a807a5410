from tests.sheets.paper import printed
from zcampaign.play.rules import scenarios
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.scenario import Draft, raid_draft


def test_a_raids_brief_is_one_page_with_all_that_is_public_and_no_fact(club):
    raid = raid_draft(survival_rules(), "military-base")
    club.run(scenarios.add_story, (raid, Draft("The way out")))
    (text,) = printed(club.file, "scenario").texts
    public = (raid.brief, raid.orders, "1 Magazine Gun shop 3D6 ammo of choice, D4 grenades", "The way out")
    assert all(each in text for each in (*public, "The loot is the app’s own suggestion"))
    assert not any(fact[:30] in text for fact in raid.facts)


def test_the_tracker_names_the_buildings_before_and_during_the_game(club):
    club.gang()
    club.run(scenarios.write_scenario, raid_draft(survival_rules(), "fuel-dump"))
    club.run(scenarios.choose_scenario, 1)
    assert "Pump house · Garage" in printed(club.file, "tracker").text
    club.start()
    assert "Pump house · Garage" in printed(club.file, "tracker").text
    assert "Pump house" not in printed(club.file, "tracker", blank_tracker=True).text
