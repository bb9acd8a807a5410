"""Emblems, portraits, icons, profiles and colour on paper."""

from io import BytesIO

import pytest
from PIL import Image

from tests.club import a_photo
from tests.sheets.paper import coloured_pages, long_note, printed, type_profiles
from zcampaign.play.gangs import founding, looks, members
from zcampaign.play.wrap_up import casualties
from zcampaign.rulebook.rolling import Found
from zcampaign.sheets.catalogue import SHEETS


def test_every_page_is_in_colour_if_that_is_asked_for(played):
    sheets = [name for name in SHEETS if name != "facts"]
    paper = printed(played, *sheets, colour=True, gang_ids=(1,))
    assert all(coloured_pages(paper)) and paper.faults() == []


def test_no_icon_is_in_the_copied_text(played):
    paper = printed(played, *(name for name in SHEETS if name != "yearbook"), gang_ids=(1,))  # which is slow to read
    assert paper.pages[0].drawings
    assert not [letter for letter in paper.text + paper.letters if letter >= "\ue000"]


def test_a_drawing_is_in_the_file_once_however_often_it_is_shown(club):
    def forms():
        return printed(club.file, "roster").data.count(b"/Subtype /Form")

    gang = club.gang()
    club.member(gang, "Dee", kit=["pistol"])
    before = forms()
    club.member(gang, "Walt", kit=["pistol"] * 3)
    assert forms() == before + 1  # Walt's portrait


@pytest.mark.parametrize("sheet", ["roster", "cards"])
def test_nobody_needs_the_book(club, sheet):
    type_profiles(club)
    club.run(founding.add_gang, "Bin Men", base="truck", motto="We collect")
    details = members.Details("Dee", "16-40", "female", "green", "cook", ("fit",))
    club.run(members.add_member, 1, details, (Found("rifle", 2, fitted=("scope",)),))
    paper = printed(club.file, sheet)
    assert paper.holds("AP 21" if sheet == "roster" else "21 AP") and paper.holds("“We collect”")
    assert paper.text.count("Range 11/22/33 · To hit +44 · Damage 5D55") == 2 and paper.faults() == []
    assert any(each["height"] / each["width"] == pytest.approx(1.2, abs=0.01) for each in paper.pages[0].drawings)


def test_a_fuller_card_has_a_smaller_photo_and_then_none_before_it_continues(club):
    gang, widths = club.gang(), []
    for length in range(50, 900, 35):
        details = members.Details("Dee", "16-40", "female", "green", "cook", (), long_note(length))
        club.run(members.add_member, gang, details, ())
        club.run(looks.set_photo, dee := club.view(gang).members[-1].id, a_photo())
        paper = printed(club.file, "cards")
        if "continued" in paper.text:
            break
        widths.append(sum(round(image["width"]) for image in paper.pages[0].images))
        club.run(casualties.record_outcome, dee, casualties.Outcome("gone"))
    assert "continued" in paper.text and widths[0] == 54 and widths[-1] == 0 and 26 in widths


def test_a_tall_photo_keeps_its_head_and_a_vehicle_has_its_own(club):
    tall = Image.new("RGB", (100, 800), "blue")
    tall.paste("red", (0, 0, 100, 130))
    tall.save(jpeg := BytesIO(), "JPEG")
    gang = club.gang()
    club.run(looks.set_photo, club.member(gang, "Dee"), jpeg.getvalue())
    club.run(looks.set_vehicle_photo, club.view(gang).vehicles[0].id, a_photo())
    paper = printed(club.file, "cards", colour=True)
    photo, _ = paper.pages[0].images
    red, _, blue = paper.picture().convert("RGB").getpixel((photo["x0"] + 20, photo["top"] + 30))
    assert red > 200 > 50 > blue


@pytest.mark.parametrize("sheet", ["roster", "cards", "after-action"])
def test_namesakes_are_told_apart(club, gang, sheet):
    club.member(gang, "Walt")
    club.member(gang, "Walt")
    text = printed(club.file, sheet).text
    assert (text.count("Walt"), text.count("Walt (2)")) == (2, 1)
