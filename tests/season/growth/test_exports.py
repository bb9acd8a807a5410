import json

import pytest
from openpyxl import load_workbook

from tests.club import Club
from tests.exchange.rosters import export, import_into
from tests.season.growth.crew import Crew
from zcampaign.campaign.models import Member
from zcampaign.exchange.json_export import campaign_json
from zcampaign.season.growth import advances
from zcampaign.season.growth.experience import experience_of
from zcampaign.season.starting import start_season


def test_wounds_and_advances_are_exported_and_the_workbook_still_imports(club, tmp_path):
    crew = Crew(club)
    crew.wound(5)
    crew.edit(experience=11)
    club.run(advances.advance, crew.walt, answers=[1, 6, "season.quality"])
    whole = json.loads(club.read(campaign_json, lambda share: None))
    walt = whole["gangs"][0]["members"][0]
    assert (walt["marks"], walt["experience"]) == (["season.bad-knee", "season.quality"], 11)
    assert whole["season"]["experience"][0] == {"member_id": crew.walt, "earned": 2, "total": 13, "unspent": 3}
    export(club, path := tmp_path / "out.xlsx")
    book = load_workbook(path)
    assert list(book["Wounds and advances"].values)[1:] == [
        ("Bin Men", "Walt", "Bad knee", "Move −2 cm"),
        ("Bin Men", "Walt", "Seasoned", "a step of Quality"),
    ]
    with Club(tmp_path / "other.zcampaign") as other:
        import_into(other, path)
        assert [member.name for member in other.view(1).members] == ["Walt", "June", "Ida", "Bao"]


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_wounds_advances_and_earned_experience_import_back(club, tmp_path, name):
    crew = Crew(club)
    crew.wound(5)
    crew.edit(experience=11)
    club.run(advances.advance, crew.walt, answers=[1, 6, "season.quality"])
    export(club, path := tmp_path / name)
    with Club(tmp_path / "season.zcampaign") as other:
        other.run(start_season, parts=("advancement", "wounds"))
        import_into(other, path)
        walt = other.view(1).members[0]
        assert (walt.marks, walt.details.quality) == (("season.bad-knee", "season.quality"), "average")
        experience = other.read(lambda state: experience_of(state, [state.get(Member, walt.id)])[walt.id])
        assert (experience.total, experience.unspent) == (13, 3)
    with Club(tmp_path / "published.zcampaign") as other:
        import_into(other, path)
        walt = other.view(1).members[0]
        assert (walt.marks, walt.details) == ((), crew.card.details)
