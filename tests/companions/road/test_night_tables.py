"""Night of the Dead's tables against the numbers of its text."""

from fractions import Fraction

import pytest

from zcampaign.companions.road.routes import starter_headings, starters
from zcampaign.dice.ask import Ask
from zcampaign.dice.sources import Script
from zcampaign.rulebook.companions import with_companions
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.odds import mean_outcome
from zcampaign.rulebook.rolling import roll_table
from zcampaign.rulebook.rules import row_at
from zcampaign.rulebook.scenario import checked, lacking

NIGHT = "night-of-the-dead"
RULES = with_companions(survival_rules(), [NIGHT])

# The lowest total, then the highest of each row with a word of what it says.
PRINTED = {
    "basic": (0, {3: "animals", 6: "people", 7: "zombies", 8: "empty", 10: "zombies", 13: "people", 14: "animals"}),
    "animals": (2, {7: "Harmless farm", 8: "Dangerous stray", 11: "Harmless wild", 12: "Dangerous wild",
                    13: "Harmless zoo", 14: "Dangerous zoo"}),
    "people": (0, {5: "Civilians", 7: "Police", 9: "Militia", 10: "Soldiers", 13: "Looters", 14: "enclave"}),
    "zombies": (2, {2: "D6 zombies", 5: "D6 × D6 z", 9: "D6 × 10 z", 11: "D100 z", 13: "D100 × 10 z", 14: "1000 z"}),
    "attitude": (0, {3: "Helpful", 7: "Neutral", 11: "Hostile", 14: "Violent"}),
    "building": (3, {8: "home", 9: "barn", 10: "Public", 11: "Ruins", 14: "Offices",
                     15: "mall", 16: "relocation", 17: "factory", 18: "military"}),
    "vehicle": (3, {12: "private", 14: "business", 15: "utility", 16: "police", 17: "fire", 18: "military"}),
    "civilians": (1, {4: "Locals", 6: "somewhere else"}),
    "awareness": (1, {4: "They know", 6: "not heard"}),
    "police": (1, {1: "military command", 4: "Under command", 6: "Deserters"}),
    "militia": (1, {5: "volunteers", 6: "vigilante"}),
    "military": (1, {5: "Under command", 6: "Deserters"}),
    "looters": (1, {1: "Professionals", 6: "Frightened"}),
    "enclave": (1, {3: "civilians", 5: "government", 6: "military"}),
    "research": (1, {4: "No zombies", 6: "experiments"}),
    "fortified": (1, {4: "Not fortified", 6: "Fortified"}),
    "occupied": (1, {4: "Occupied", 6: "Empty"}),
    **{f"{kind}-use": (1, {4: "claimed", 6: "abandoned"}) for kind in ("car", "van", "truck")},
    "car-loot": (1, {4: "loot", 6: "Nothing"}),
}  # fmt: skip
HOSPITAL = {
    3: ["−10 Dead"], 4: ["−4"], 5: ["−2", "D6"], 6: ["−5", "D3", "Fear"], 7: ["Speed 1", "Dexterity −2"],
    8: ["−4", "Appearance D4"], 9: ["D6 damage"], 12: ["Speed 1", "Dexterity −2", "−4", "Bull"],
    13: ["piercing", "Speed 1", "−4"], 14: ["Speed 1", "−4"], 17: ["4D6", "over 15", "D6 minutes"], 18: ["−2"],
    20: ["Noxious"], 22: ["cannot bite"], 26: ["D6 damage"], 27: ["Appearance 4"], 28: ["Appearance 2"], 30: ["−4"],
}  # fmt: skip


def rolled(table, *faces, modifier=0):
    script = Script(faces)
    outcome = roll_table(RULES, Ask(script), f"{NIGHT}.{table}", "", modifier)
    script.check_all_used()
    return outcome


def row_text(table, total):
    return RULES.describe_row(row_at(RULES.tables[f"{NIGHT}.{table}"], total))


@pytest.mark.parametrize("table", PRINTED)
def test_each_total_gives_the_printed_row(table):
    lowest, rows = PRINTED[table]
    assert len(RULES.tables[f"{NIGHT}.{table}"].rows) == len(rows)
    for total in range(lowest, max(rows) + 1):
        assert rows[min(top for top in rows if top >= total)] in row_text(table, total)


def test_hospital_zombies_keep_their_modifiers():
    assert len(RULES.tables[f"{NIGHT}.hospital"].rows) == 30
    for number in range(1, 31):
        text = row_text("hospital", number)
        assert all(part in text for part in HOSPITAL.get(number, ()))
        assert number in HOSPITAL or not any(map(str.isdigit, text))
    assert rolled("hospital", 5, 4).said == ["Towing a drip stand: −2 on attacks until it has made 4"]


def test_a_rural_0_or_1_takes_the_lowest_row_of_animals_and_zombies():
    for faces in ((1, 1), (1, 2)):
        assert rolled("animals", *faces, modifier=-2).said[0].startswith("Harmless farm")
        assert rolled("zombies", *faces, 5, modifier=-2).things == {"zombie": 5}


def test_a_horde_is_a_thousand():
    assert rolled("zombies", 6, 6, modifier=2).things == {"zombie": 1000}


def test_building_16_rolls_again_once_and_its_follow_up_dice_once():
    assert rolled("building", 6, 6, 4, 3, 3, 3, 5, 5).said == [
        "A relocation centre", "A barn or a warehouse", "Fortified", "Empty"
    ]  # fmt: skip
    assert rolled("building", 6, 6, 4, 6, 6, 4, 1, 1).said[2:] == ["Not fortified", "Occupied"]


def test_the_terrain_counts_on_the_second_table_but_not_on_follow_up_dice():
    # 9 + 2 is people, 12 + 2 the enclave; its own 4 stays a 4, and so does the 4 for research.
    outcome = rolled("basic", 4, 5, 6, 6, 4, 4, modifier=2)
    assert outcome.said == ["A hidden enclave", "Run by the government", "No zombies are kept there"]
    assert (outcome.people, outcome.threat) == (1, False)


def test_a_civilian_enclave_rolls_for_no_research():
    assert rolled("enclave", 3).said == ["Run by civilians"]


def test_the_parked_car_has_6d6_zombies():
    outcome = rolled("parked-car", 1, 1, 2, 3, 4, 5, 6, 4)
    assert (outcome.things["zombie"], outcome.people, outcome.threat, bool(outcome.worth)) == (21, 1, True, True)


@pytest.mark.parametrize("modifier", [-2, 0, 2])
def test_the_mean_number_of_zombies_is_that_of_the_text(modifier):
    totals = [a + b + modifier for a in range(1, 7) for b in range(1, 7)]
    d6, d100 = Fraction(7, 2), Fraction(101, 2)
    sizes = {2: d6, 5: d6 * d6, 9: d6 * 10, 11: d100, 13: d100 * 10, 14: 1000}
    size = sum(sizes[min(top for top in sizes if top >= total)] for total in totals) / 36
    chance = Fraction(sum(total in (7, 9, 10) for total in totals), 36)
    assert mean_outcome(RULES, f"{NIGHT}.basic", modifier).things == {"zombie": chance * size}


def test_every_seed_and_set_encounter_is_a_sound_scenario():
    groups = {heading: starters(RULES, NIGHT, heading) for heading in starter_headings(RULES, NIGHT)}
    assert {heading: len(drafts) for heading, drafts in groups.items()} == {"Adventure seeds": 15, "Set encounters": 10}
    for heading, drafts in groups.items():
        for draft, shipped in zip(drafts, RULES.pack.companions[NIGHT].data["starters"][heading].values(), strict=True):
            assert not lacking(RULES, checked(RULES, draft))
            kept = [(each.type, len(each.loot), each.suggested) for each in draft.buildings]
            assert kept == [(b["type"], len(b.get("loot", ())), "loot" in b) for b in shipped.get("buildings", ())]
