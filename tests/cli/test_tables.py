import pytest

from tests.sheets.paper import change_rules

NAMED_TABLES = ["building", "spawn", "equipment", "find.residential", "find.gun-shop", "find.restaurant"]


@pytest.mark.parametrize(
    ("line", "gains"),
    [
        ("find.garage --dice 10,3", {"car": 1, "fuel": 3}),
        ("find.supermarket --dice 10 --modifier -4", {"food": 3}),
        ("find.supermarket --dice 2 --modifier -6", {}),
        ("find.residential --dice 9 --modifier 5", {"survivor": 2}),
        ("find.gun-shop --dice 4,3", {"standard-ammo": 3}),
        ("spawn --dice 4,2,5", {"zombie": 7}),
        ("Building --dice 8", {"gun-shop": 1}),
        ("equipment --dice 18", {"motorbike": 1, "food": 1, "fuel": 2}),
    ],
)
def test_typed_dice_give_the_tables_result(cli, line, gains):
    assert cli(f"roll {line} --json").json()["gains"] == gains


@pytest.mark.parametrize(
    ("line", "total"), [("3D4x10 --dice 1,2,4", 70), ("d4+d6 --dice 4,6 --modifier -1", 9), ("D6-3 --dice 1", -2)]
)
def test_typed_dice_are_totalled(cli, line, total):
    assert cli(f"roll {line} --json").json()["total"] == total


def test_a_roll_shows_its_result_and_its_dice(cli):
    assert cli("roll find.garage --dice", "10, 3").out == "Car, 3 fuel  (D10: 10, D4: 3)\n"


@pytest.mark.parametrize(("face", "said", "hour"), [("Hit", "Hit", None), ("12", "12 o’clock", 12)])
def test_the_scatter_die_shows_a_hit_or_an_hour(cli, face, said, hour):
    assert cli(f"roll scatter --dice {face}").out == f"{said}\n"
    result = cli(f"roll Scatter --dice {face} --json").json()
    assert result == {"dice": "scatter", "hit": hour is None, "hour": hour, "rolled": f"scatter: {said}"}


def test_the_scatter_die_has_two_hits_on_its_six_faces(cli):
    assert [row["chance"] for row in cli("odds scatter --json").json()["rows"]] == ["1/3", *["1/18"] * 12]
    rolls = [cli(f"roll scatter --seed {seed}").out for seed in (*range(12), 0)]
    assert rolls[0] == rolls[-1]
    assert {"Hit\n"} < set(rolls)


def test_a_seed_repeats_a_roll(cli):
    assert cli("roll 20D20 --seed 0") == cli("roll 20D20 --seed 0") != cli("roll 20D20 --seed 1")


def test_every_listed_table_can_be_rolled_and_has_odds(cli):
    tables = [line.split()[0] for line in cli("roll --list").out.splitlines()]
    assert tables == cli("roll --list --json").json()["tables"]
    assert set(NAMED_TABLES) <= set(tables)
    assert {cli(f"{command} {table}").code for table in tables for command in ("roll", "odds")} == {0}


def test_odds_are_exact(cli):
    assert cli("odds spawn --json").json()["expected"] == {"zombie": "23/4"}
    second_search = cli("odds find.supermarket --modifier -4 --json").json()
    assert second_search["expected"] == {"food": "3/5"}  # 1, 2 or 3 food, each one time in ten
    assert [row["chance"] for row in second_search["rows"]] == ["7/10", *["1/10"] * 3, *["0"] * 4]
    assert "5.75  23/4  zombie" in cli("odds spawn").out


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("roll find.garage --dice 10", "Too few dice"),
        ("roll find.garage --dice 10,3,1", "Too many dice"),
        ("roll find.garage --dice 10,5", "A D4 cannot show 5"),
        ("roll find.garage --dice 0", "A D10 cannot show 0"),
        ("roll find.garage --dice=", "Too few dice"),
        ("roll spawn --dice six", "“six” is not a list of faces"),
        ("roll scatter --dice 13", "A scatter die cannot show “13”"),
        ("roll scatter --dice hit,4", "Too many dice"),
        ("roll scatter --modifier 1", "takes no modifier"),
        ("roll scater", "Did you mean “scatter”?"),
        ("roll spwan", "Did you mean “spawn”?"),
        ("odds garage", "Did you mean “find.garage”?"),
        ("odds 2D6", "“zcampaign roll --list” names them all"),
        ("roll 2D", "“2D” is not dice"),
        ("roll 1001D6", "1,000"),
        ("roll D1001", "1,000"),
        ("roll spawn --modifier x", "--modifier"),
        ("roll", "Name a table"),
    ],
)
def test_a_mistake_gets_one_plain_line(cli, line, message):
    assert message in cli(line).refusal()


@pytest.fixture
def house_ruled(club):
    """Garages give only fuel, and the club has a table of its own, with a digit in its id."""

    def table(name, *gains):
        rows = [{"on": str(on), "gives": [{"id": id, "count": count}]} for on, (id, count) in enumerate(gains, 1)]
        return {"name": name, "die": f"D{len(gains)}", "rows": rows}

    garage, barn = table("Garage", ("fuel", "1"), ("fuel", "6")), table("Barn", ("food", "2"), ("mech", "1"))
    change_rules(club, {"tables": {"find.garage": garage, "barn-2": barn}})
    return club.path


def test_a_campaigns_house_rules_are_rolled_on_and_it_is_left_as_it_was(cli, house_ruled):
    before = house_ruled.read_bytes()
    assert cli("roll find.garage --dice 2 --json --campaign", house_ruled).json()["gains"] == {"fuel": 6}
    assert cli("odds find.garage --json --campaign", house_ruled).json()["expected"] == {"fuel": "7/2"}
    assert cli("roll 2D6 --dice 3,4 --json --campaign", house_ruled).json()["total"] == 7
    assert house_ruled.read_bytes() == before


def test_a_clubs_own_table_is_listed_and_rolled_on_only_with_its_campaign(cli, house_ruled):
    assert "barn-2" in cli("roll --list --json --campaign", house_ruled).json()["tables"]
    assert cli("roll Barn-2 --dice 1 --json --campaign", house_ruled).json()["gains"] == {"food": 2}
    assert cli("odds barn-2 --json --campaign", house_ruled).json()["expected"] == {"food": "1", "mech": "1/2"}
    assert "Did you mean “barn-2”?" in cli("roll barn --campaign", house_ruled).refusal()
    assert "barn-2" not in cli("roll --list").out


def test_a_companion_that_the_campaign_has_off_is_named(cli, house_ruled):
    table = next(id for id in cli("roll --list --json").json()["tables"] if id.startswith("dza."))
    assert table not in cli("roll --list --campaign", house_ruled).out
    assert "is switched off" in cli(f"odds {table} --campaign", house_ruled).refusal()


@pytest.mark.parametrize("line", ["roll spawn", "roll --list", "odds spawn"])
def test_a_missing_campaign_is_never_passed_over(cli, line):
    assert "There is no campaign" in cli(f"{line} --campaign gone.zcampaign").refusal()
