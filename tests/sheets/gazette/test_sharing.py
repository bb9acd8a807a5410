"""Every file that leaves the club, made from records that have secrets and awkward names in them."""

from html import unescape
from io import BytesIO

from PIL import ExifTags, Image

from tests.play.rules.test_scenarios import plan, roll_it
from tests.sheets.paper import Paper, printed
from zcampaign.exchange.club_page import club_page_html
from zcampaign.play.gangs.looks import set_photo
from zcampaign.play.gazette.photos import add_gazette_photo
from zcampaign.play.wrap_up.paper_game import record_paper_game
from zcampaign.sheets.gazette import pictures

MARKUP, FORMULA = "<b>&\"'", "=1+1"


def papers(club, day):
    """A picture is drawn from its PDF."""
    drawn = pictures.day_pdf(club.file, day), pictures.roster_pdf(club.file, 1)
    return [printed(club.file, "gazette"), printed(club.file, "yearbook"), *(Paper(each.data) for each in drawn)]


def test_a_drawn_fact_and_camera_data_stay_behind_and_names_stay_text(club):
    gang = club.gang(FORMULA, food=9, fuel=9)
    exif = Image.Exif()
    exif[ExifTags.Base.Make] = "SECRET camera"
    Image.new("RGB", (80, 60), "olive").save(jpeg := BytesIO(), "JPEG", exif=exif, comment="SECRET comment")
    club.run(set_photo, club.member(gang, MARKUP), jpeg.getvalue())
    club.run(add_gazette_photo, 1, jpeg.getvalue())
    plan(club, ("SECRET code", "SECRET shed"))
    assert len(roll_it(club, gang)) == 1
    club.run(record_paper_game, gang, answers=["paid"])
    for paper in papers(club, 1):
        assert paper.holds(MARKUP) and paper.holds(FORMULA)
        assert not paper.holds("SECRET") and b"SECRET" not in paper.data and b"Exif" not in paper.data
    html = club.read(club_page_html).decode()
    assert "SECRET" not in html and MARKUP not in html and MARKUP in unescape(html) and FORMULA in html
