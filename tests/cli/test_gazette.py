"""The gazette from the command line. The sample is in the middle of the game of day 2."""

from pathlib import Path

import pytest
from PIL import Image

from tests.sheets.paper import Paper


def test_the_latest_gazette_is_printed_unless_a_day_is_named(cli, sample):
    for line in ("--sheet gazette", "--sheet gazette --day 1"):
        assert cli(f"print s.zcampaign -o out.pdf {line}").code == 0
        assert "Convoy Gazette · Route 66 · Day 1" in Paper(Path("out.pdf").read_bytes()).text


def test_a_day_is_saved_as_a_picture(cli, sample):
    assert cli("export s.zcampaign -o day.PNG --day 1").code == 0
    with Image.open("day.PNG") as image:
        assert (image.format, image.width) == ("PNG", 1080)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("export s.zcampaign -o out.png --day 2", "Day 2 has no gazette yet, as no gang has finished its game."),
        ("export s.zcampaign -o out.png --day 0", "Day 0 has no gazette. Only day 1 has one."),
        ("print s.zcampaign -o out.pdf --sheet gazette --day 9", "Day 9 has no gazette."),
        ("print s.zcampaign -o out.pdf --day 1", "--day goes with --sheet gazette."),
        ("export s.zcampaign -o out.json --day 1", "--day goes with a picture"),
        ("export s.zcampaign -o no/out.png", "its folder does not exist"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(cli, sample, line, message):
    result = cli(line)
    assert result.code != 0 and message in result.err
    assert not list(Path().glob("out.*"))
