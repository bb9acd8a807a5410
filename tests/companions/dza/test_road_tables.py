"""The road tables of The Darkest Zombie Apocalypse, against figures typed in from its text."""

import pytest

from zcampaign.dice.ask import Ask
from zcampaign.dice.notation import parse
from zcampaign.dice.sources import Script
from zcampaign.rulebook.checking.checks import problems
from zcampaign.rulebook.companions import with_companion
from zcampaign.rulebook.files.loading import survival_rules
from zcampaign.rulebook.rolling import as_stores, roll_table, totals
from zcampaign.rulebook.rules import Rules, row_at, span

RULES = Rules(with_companion(survival_rules().shipped, "dza"), survival_rules().house)
ARTICLES = RULES.pack.companions["dza"].articles
MET = {"B": "bandits", "C": "cache", "A": "animals", "S": "soldiers", "D": "dead-survivor", "P": "survivors"}
MET |= {"H": "horde", "Z": "zombies"}
# A letter for each face of the D20.
TERRAINS = {
    "coast": "BCASS DPPPZ ZZZZZ ZZZZZ",
    "rural": "BCAAA SDPPP HHHZZ ZZZZZ",
    "suburb": "BCCAS DPPHH HHZZZ ZZZZZ",
    "urban": "BCCCS DPHHH HHZZZ ZZZZZ",
    "mountain": "BCAAA AAAAA ASDPZ ZZZZZ",
    "rivers": "BCAAA SDPPH ZZZZZ ZZZZZ",
    "forest": "BCAAA AAAAA ASDPH ZZZZZ",
}


def rolled(table, *faces):
    script = Script(faces)
    outcome = roll_table(RULES, Ask(script), f"dza.{table}", table)
    script.check_all_used()
    return outcome


def said(table, *faces):
    return rolled(table, *faces).describe(RULES)


def stores(outcome):
    return totals(as_stores(RULES, Ask(Script([])), outcome))


@pytest.mark.parametrize("terrain", TERRAINS)
def test_every_face_of_a_terrain_leads_where_the_text_says(terrain):
    table = RULES.tables[f"dza.encounter.{terrain}"]
    expected = [f"dza.{MET[letter]}" for letter in TERRAINS[terrain].replace(" ", "")]
    assert [row_at(table, face).gives[0].id for face in range(1, 21)] == expected


def test_no_table_has_a_gap_or_an_overlap():
    assert not list(problems(RULES))
    for table in (table for id, table in RULES.tables.items() if id.startswith("dza.")):
        taken = [total for row in table.rows for total in range(span(row.on)[0], span(row.on)[1] + 1)]
        assert taken == list(range(parse(table.die).lowest, parse(table.die).highest + 1)), table.name


def test_the_survivors_keep_the_suburbs_eight():
    assert rolled("encounter.suburb", 8, 4, 5).people == 4
    assert said("encounter.suburb", 9).startswith("A horde")


def test_a_cost_is_rolled_on_a_d8():
    assert RULES.tables["dza.cost"].die == "D8"
    assert said("cost", 8) == "An item or a ration"


@pytest.mark.parametrize(
    ("table", "faces", "things", "threat", "words"),
    [
        ("bandits", (1, 2, 4), {"bandit": 7, "bandit leader": 1}, True, "DC 10"),
        ("soldiers", (4,), {"soldier": 5, "soldier leader": 1}, True, "Perception 11"),
        ("animals", (2,), {}, False, "Hungry"),
        ("animals", (3,), {}, False, "hunting them"),
        ("animals", (5, 4, 4, 4), {"zombie": 12}, True, "ringed"),
        ("animals", (6,), {}, True, "bear"),
        ("survivors", (6, 2, 25), {"survivor": 6}, False, "bitten"),
        ("survivors", (1, 1, 26), {"survivor": 1}, False, "None is hurt"),
        ("survivors", (2, 3, 30), {"survivor": 2}, True, "Bandits"),
        ("survivors", (2, 4, 31), {"survivor": 2}, True, "Zombies"),
        ("survivors", (2, 5), {"survivor": 2}, False, "supplies"),
        ("survivors", (2, 6), {"survivor": 2}, False, "home"),
        ("zombies", (10, 6), {"zombie": 6}, True, "surprise"),
        ("zombies", (11, 1), {"zombie": 1}, True, "if they notice"),
        ("dead-survivor", (70, 50), {}, False, "to zombies · Nothing"),
        ("dead-survivor", (71, 100), {"grenade": 2}, False, "to bandits"),
        ("horde", (), {}, True, "DC 14"),
        ("horde.hour", (1,), {}, False, "moves on"),
        ("horde.hour", (2,), {}, False, "still there"),
        ("horde.flood", (3,), {}, True, "300 ft"),
    ],
)
def test_an_encounter_is_followed_to_its_end(table, faces, things, threat, words):
    outcome = rolled(table, *faces)
    assert (outcome.things, outcome.threat) == (things, threat)
    assert words in outcome.describe(RULES)


CACHES = [
    ((), "1 survivor’s pack", {"food": 10, "hand-weapon": 1}),
    ((), "7 days of rations", {"food": 7}),
    ((), "14 days of rations", {"food": 14}),
    ((), "30 days of rations", {"food": 30}),
    ((4,), "4 five-gallon casks", {}),
    ((4,), "4 cases of 12", {}),
    ((4,), "4 gallon cans", {"fuel": 4}),
    ((), "1 trauma kit (D4 usage)", {"med-pack": 1}),
    ((), "15 pistol bullets (D10 ammo)", {"pistol-ammo": 1}),
    ((), "pistol with 15 bullets (D10 ammo)", {"pistol": 1, "pistol-ammo": 1}),
    ((4, 3), "7 flares", {}),
    ((), "2 flashlights", {}),
    ((2,), "1 two-person tent, 2 survivor’s packs", {"food": 20, "hand-weapon": 2}),
    ((), "shotgun with 5 shells (D6 ammo)", {"shotgun": 1, "shotgun-ammo": 1}),
    ((), "carpenter’s tools", {"mech": 1}),
    ((10,), "10 changes", {}),
    ((), "map", {}),
    ((), "1 two-person tent, 1 medical kit (D6 usage)", {"med-pack": 1}),
    ((), "2 two-person tents, 1 folding table, 4 folding stools", {}),
    ((1, 6), "2 medical kits · One use left · Usage die D12", {"med-pack": 2}),
]


def test_every_cache():
    for face, (more, words, worth) in enumerate(CACHES, 1):
        outcome = rolled("cache", face, *more)
        assert words in outcome.describe(RULES)
        assert stores(outcome) == worth


def test_every_piece_of_loot():
    drops = (
        "map|20 $100|ring|1 day of|magazine|watch|rum|cigarettes|medical kit|locket|whiskey|wine|one bullet"
        "|hunting rifle|knife|10 days|20 days|riot gear|binoculars|guitar|crossbow|pack|vest|assault rifle|2 grenades"
    )
    usage = {"magazine": 10, "medical kit": 12, "hunting rifle": 6, "crossbow": 12, "assault rifle": 20}
    for at, drop in enumerate(drops.split("|")):
        for face in (51 + 2 * at, 52 + 2 * at):
            text = said("loot", face, *[usage[drop]] if drop in usage else [])
            assert drop in text
            assert drop not in usage or text.endswith(f"D{usage[drop]}")


def test_a_random_usage_die_rounds_down():
    dice = [4, 4, 6, 6, 8, 8, 10, 10, *[12] * 8, 20]
    for top in (6, 10, 12, 20):
        expected = ["One use left"] * 3 + [f"Usage die D{die}" for die in dice]
        assert [said(f"left.d{top}", face) for face in range(1, top + 1)] == expected[:top]


@pytest.mark.parametrize(
    ("table", "die", "rows"),
    [
        (
            "boon",
            "2D8",
            "hit die|loot|Move|talent|damage|stress|hit die|swap|points|Learn|exhaustion|enemy|better|Adv|notch",
        ),
        (
            "consequence",
            "D8+D6",
            "action|stress|missing|worse|light|against|hurt|false|notice|Drop|prone|poisoned|ammo",
        ),
        ("cost", "D8", "exhaustion|hit die|talent|notch|condition|notices|position|ration"),
    ],
)
def test_boons_consequences_and_costs_keep_their_order(table, die, rows):
    table = RULES.tables[f"dza.{table}"]
    assert table.die == die
    assert all(word in row.text for word, row in zip(rows.split("|"), table.rows, strict=True))


def test_a_creatures_printed_hit_points_outrank_its_dice():
    printed = {"zombie": (8, 7), "bandit": (12, 11), "bandit-leader": (14, 22), "wolf": (13, 11), "bear": (11, 34)}
    printed |= {"soldier": (15, 52), "soldier-leader": (16, 78)}
    assert {id: tuple(int(ARTICLES[id].figures[each].split()[0]) for each in ("AC", "HP")) for id in printed} == printed


def test_the_vehicle_list_is_whole():
    sections = [article.section for id, article in ARTICLES.items() if id.startswith("vehicle-")]
    assert [sections.count(f"{kind} vehicles") for kind in ("Unfuelled", "Simple", "Complex")] == [6, 11, 8]
    assert list(ARTICLES["vehicle-city-bus"].figures.values()) == ["40", "1", "39", "200", "16", "100", "10"]
