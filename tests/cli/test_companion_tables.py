from zcampaign.rulebook import companions


def test_every_companion_table_is_listed_rolled_and_given_odds(cli):
    listed = cli("roll --list --json").json()["tables"]
    for id in (id for companion in companions.available() for id in companions.shipped(companion)[1]):
        assert id in listed
        assert cli(f"roll {id} --seed 1 --json").json()["table"] == id
        assert cli(f"odds {id}").code == 0


def test_typed_dice_are_followed_through_with_the_modifier(cli):
    rolled = cli("roll night-of-the-dead.basic --modifier -2 --dice 4,5,3,3,4,5 --json").json()
    assert (rolled["gains"], rolled["result"]) == ({"zombie": 20}, "20 zombies")


def test_what_a_find_is_worth_stands_apart_as_a_suggestion(cli):
    assert "The app’s own suggestion: car" in cli("roll night-of-the-dead.vehicle --dice 3,3,3,6").out
    odds = cli("odds night-of-the-dead.car-use --json").json()
    assert (odds["expected"], odds["suggested"]) == ({"abandoned car": "1/3"}, {"car": "1/3"})


def test_a_core_table_reads_no_companion(cli):
    companions.shipped.cache_clear()
    assert cli("roll spawn --dice 1,2 --json").json().keys() == {"table", "gains", "rolled"}
    assert cli("odds spawn --json").json().keys() == {"table", "modifier", "expected", "rows"}
    assert companions.shipped.cache_info().currsize == 0


def test_a_rules_pack_that_changes_a_companion_is_checked_against_it(cli, tmp_path):
    (tmp_path / "p.toml").write_text('[tables."night-of-the-dead.attitude"]\ndie = "D12"\n')
    assert "when Night of the Dead is switched on" in cli("check p.toml").out
    (tmp_path / "p.toml").write_text('[tables."night-of-the-dead.attitude"]\ndie = "D20"\n')
    assert "no row takes 15–20" in cli("check p.toml").refusal()
