from io import BytesIO
from types import SimpleNamespace

import pytest
from msgspec.structs import replace
from PIL import ExifTags, Image

from tests.club import Club
from tests.season.trip import play_the_game, run
from zcampaign.engine.runner import Runner
from zcampaign.exchange.exporting import save_export
from zcampaign.play.gangs import founding, looks, members, vehicles
from zcampaign.play.gazette import edits, photos, write_ups
from zcampaign.play.rules import house_rules, scenarios
from zcampaign.play.upkeep import days
from zcampaign.play.wrap_up.casualties import Outcome, record_outcome
from zcampaign.reports.overview import rules_in_force
from zcampaign.rulebook.files.house_rules_file import load_house_rules_file
from zcampaign.season.starting import start_season

HOUSE_RULES = """
[season.road-numbers]
zombies-each-threat = 7

[season.road-events.ambush]
name = "SECRET ambush"
text = "SECRET: the groom is a zombie."
weight = 0
options = [{ id = "a", label = "SECRET" }]
"""
TYPED = {
    "campaign": '</title><script>alert(1)</script>"><x-bad>',
    "gang": "</style><x-bad>{{ 7*7 }} & &amp;",
    "player": "<img src=typed.png onerror=alert(1)>",
    "motto": "'; } body { display: none }",
    "member": '" onclick="alert(1)"><x-bad>',
    "fallen": "</text></svg><x-bad>",
    "long": "W" * 200,
    "vehicle": "<!-- <x-bad> 生存 سلمى",
    "headline": '"><link rel=stylesheet href=typed.css>',
    "line": "<a href=typed.html>We were told it was empty</a>",
    "write-up": "<iframe src=typed.html></iframe>",
    "caption": '"/><x-bad>',
}


def _camera_photo():
    exif = Image.Exif()
    exif[ExifTags.Base.Make] = "SECRET camera"
    Image.new("RGB", (800, 600), "olive").save(jpeg := BytesIO(), "JPEG", exif=exif, comment="SECRET comment")
    return jpeg.getvalue()


@pytest.fixture(scope="session")
def awkward(tmp_path_factory):
    """The page of a season's second night. Markup is typed in every field, and all that is private says SECRET."""
    folder = tmp_path_factory.mktemp("SECRET-folder")
    with Club(folder / "SECRET.zcampaign") as club:
        club.run(days.rename_campaign, TYPED["campaign"])
        gang, other = club.gang(food=40, fuel=40), club.gang(TYPED["long"], food=40, fuel=40)
        club.run(founding.edit_gang, gang, TYPED["gang"], TYPED["player"], "SECRET plans", "owl", TYPED["motto"])
        club.run(vehicles.edit_vehicle, 1, TYPED["vehicle"], "truck", False, "SECRET dent")
        first, doomed = club.member(gang, TYPED["member"]), club.member(gang, TYPED["fallen"])
        for member in (first, doomed):
            club.run(members.edit_member, member, replace(club.card(member).details, notes="SECRET past"))
            club.run(looks.set_photo, member, _camera_photo())
        club.member(other, TYPED["long"])
        run(club, start_season, 9)
        play_the_game(club)
        run(club, record_outcome, doomed, Outcome("dead"))
        club.run(write_ups.write_for_gazette, gang, 1, TYPED["line"], f"{TYPED['write-up']}\n\n{TYPED['long']}")
        club.run(photos.add_gazette_photo, 1, _camera_photo())
        club.run(photos.caption_gazette_photo, 1, TYPED["caption"])
        run(club, days.start_day, 2)
        play_the_game(club)
        club.run(edits.reword_gazette, 2, "headline", "", TYPED["headline"])
        club.run(scenarios.write_scenario, scenarios.Draft("SECRET raid", "SECRET brief", facts=("SECRET code",)))
        (folder / "ours.toml").write_text(HOUSE_RULES)
        house = load_house_rules_file(folder / "ours.toml", club.read(rules_in_force)).house
        club.run(house_rules.load_house_rules, "Ours", house, False)
        club.member(other, "SECRET undone")
        Runner(club.file).undo()
        club.read(save_export, path := folder / "club.html")
        yield SimpleNamespace(club=club, path=path, html=path.read_text(encoding="utf-8"), typed=TYPED)
