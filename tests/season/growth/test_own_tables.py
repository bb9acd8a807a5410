import pytest

from tests.season.growth.crew import Crew
from zcampaign.errors import Refusal
from zcampaign.play.rules import house_rules
from zcampaign.reports.overview import rules_in_force
from zcampaign.rulebook.editing.edits import Edit
from zcampaign.rulebook.files.house_rules_file import load_house_rules_file

OURS = """
[wounds.limp]
name = "Limp"
days = "D4"
modifiers = { move = -1 }

[tables."season.wounds"]
name = "casualties"
die = "2D6"
rows = [{ on = "2-4", gives = [{ id = "season.bled-out" }] }, { on = "5-12", gives = [{ id = "limp" }] }]
"""


def test_a_clubs_table_waits_for_the_season_and_a_wound_outlives_its_removal(club, tmp_path):
    crew = Crew(club, started=False)
    (path := tmp_path / "ours.toml").write_text(OURS, "utf-8")
    loaded = load_house_rules_file(path, club.read(rules_in_force))
    club.run(house_rules.load_house_rules, loaded.name, loaded.house, False)
    crew.start_season()
    crew.wound(2, 3, 4)
    assert (crew.lines, crew.card.injured_days) == (["Limp: Move −1 cm"], 4)
    club.run(house_rules.revert_rule, "tables", "season.wounds")
    club.run(house_rules.revert_rule, "wounds", "limp")
    assert crew.lines == ["Limp: Move −1 cm"]


@pytest.mark.parametrize(
    ("section", "id", "entry", "cause"),
    [
        ("wounds", "limp", {"name": "Limp", "days": "ages"}, "“ages” is not dice"),
        ("wounds", "season.scratch", {"name": "A scratch", "retired": True}, "needs “A scratch”"),
        ("tables", "season.wounds", {"name": "wounds", "die": "1", "rows": [{"on": "1"}]}, "one of the wounds"),
        (
            "tables",
            "season.advances",
            {"name": "advances", "die": "1", "rows": [{"on": "1", "gives": [{"id": "food"}]}]},
            "one of the advances",
        ),
    ],
)
def test_a_table_that_could_not_be_rolled_is_refused(club, section, id, entry, cause):
    Crew(club, size=2)
    with pytest.raises(Refusal, match=cause):
        club.run(house_rules.edit_rules, (Edit(section, id, entry),))
