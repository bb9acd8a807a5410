import io
import json

from openpyxl import load_workbook

from tests.season.growth.crew import Crew
from zcampaign.exchange.json_export import campaign_json
from zcampaign.exchange.workbook_export import campaign_workbook
from zcampaign.season.growth import advances


def test_wounds_and_advances_are_exported(club):
    crew = Crew(club)
    crew.wound(5)
    crew.edit(experience=11)
    club.run(advances.advance, crew.walt, answers=[1, 6, "season.quality"])
    whole = json.loads(club.read(campaign_json, lambda share: None))
    walt = whole["gangs"][0]["members"][0]
    assert (walt["marks"], walt["experience"]) == (["season.bad-knee", "season.quality"], 11)
    book = load_workbook(io.BytesIO(club.read(campaign_workbook, lambda share: None)))
    assert list(book["Wounds and advances"].values)[1:] == [
        ("Bin Men", "Walt", "Bad knee", "Move −2 cm"),
        ("Bin Men", "Walt", "Seasoned", "a step of Quality"),
    ]
