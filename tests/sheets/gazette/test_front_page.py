"""The gazette on paper and as a picture, from a quiet night to the largest."""

from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image

from tests.sheets.gazette.nights import a_night, jpeg, wording
from tests.sheets.paper import Paper, long_note, printed
from zcampaign.art.badges import Badge
from zcampaign.reports.gazette.views import GangStory, TablePhoto, Words
from zcampaign.sheets import order
from zcampaign.sheets.gazette import days, phone, pictures
from zcampaign.sheets.gazette.day_picture import with_name_in_bold

LONGEST = "W" * 198


@pytest.fixture
def publish(played, monkeypatch):
    """Gives a campaign whose gazette is this one. A photo's hash is its size, such as “80x60”."""

    def publish(gazette):
        monkeypatch.setattr(days, "gazette", lambda state, day: gazette)
        monkeypatch.setattr(order, "photo", lambda state, hash: jpeg(*map(int, hash.split("x"))))
        return played

    return publish


def missing(paper, *texts):
    found = set(paper.text.replace("“", " ").replace("”", " ").split())
    return [word for text in texts for word in text.split() if word not in found]


def picture_faults(paper):
    return [fault for fault in paper.faults() if not fault.endswith("in the margin")]


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_a_usual_night_is_whole_on_one_page(publish, size):
    night = a_night()
    paper = printed(publish(night), "gazette", paper=size)
    assert (len(paper.pages), paper.faults(), missing(paper, *(each.text for each in night.wordings))) == (1, [], [])
    for text in ("CONVOY GAZETTE", "Day 1 of 12 · Gang hospital", "We were told", "2 Gang02 88 7 9 food 1 · short 4"):
        assert text in paper.text


def test_forty_gangs_with_write_ups_and_photos_run_on_and_lose_nothing(publish):
    night, written = a_night(40, fallen=5, stops=16), long_note(4000, "w")
    photos = TablePhoto("80x60", "The depot"), TablePhoto("30x80", ""), TablePhoto("80x5", "A panorama")
    night = replace(night, gangs=(replace(night.gangs[0], write_up=written), *night.gangs[1:]), photos=photos)
    paper = printed(publish(night), "gazette", paper="letter")
    assert (paper.faults(), missing(paper, written, *(each.text for each in night.wordings))) == ([], [])
    assert [round(each["width"] / each["height"], 2) for page in paper.pages for each in page.images] == [
        1.33,
        0.38,
        16,
    ]
    assert all("BROUGHT BACK" in text for text in paper.texts if "1 · short" in text)


def test_the_longest_names_and_words_fit_the_page_and_the_picture(publish):
    night = a_night(2, LONGEST, title=LONGEST, headline=wording(200, "h"), lead=wording(4000, "l"))
    paper = printed(file := publish(night), "gazette")
    assert (paper.faults(), missing(paper, night.lead.text)) == ([], [])
    picture = Paper(pictures.day_pdf(file, None).data)
    assert picture_faults(picture) == [] and picture.pages[0].height <= 1080
    assert picture.holds("In the full gazette: the rest of the story")


def test_the_picture_is_legible_on_a_phone_and_holds_only_pixels(publish):
    night = a_night()
    pdf = pictures.day_pdf(publish(night), None)
    paper, image = Paper(pdf.data), Image.open(BytesIO(phone.as_png(pdf).data))
    assert (image.format, image.width, image.info) == ("PNG", 1080, {}) and image.height <= 3 * 1080
    assert (
        picture_faults(paper)
        == []
        == missing(paper, night.headline.text, night.lead.text, night.fallen[0].epitaph.text)
    )
    sizes = sorted(letter["size"] * 1080 / paper.pages[0].width for letter in paper.pages[0].letters)
    assert round(sizes[0]) >= 30 and sizes[len(sizes) // 4] >= 32


def test_the_picture_of_forty_gangs_is_no_taller_and_says_what_it_leaves_out(publish):
    paper = Paper(pictures.day_pdf(publish(a_night(40, fallen=5)), None).data)
    assert paper.pages[0].height <= 3 * paper.pages[0].width and picture_faults(paper) == []
    shown = sum(f"Gang{id:02}" in paper.text for id in range(1, 41))
    assert f"And {40 - shown} more gangs." in paper.text and paper.holds("each gang’s night")


def test_a_roster_too_long_for_a_picture_says_how_many_are_left_out(club):
    gang = club.gang(food=12)
    for number in range(30):
        club.member(gang, f"Ganger{number:02}", kit=["pistol"])
    paper = Paper(pictures.roster_pdf(club.file, gang).data)
    assert paper.pages[0].height <= 3 * paper.pages[0].width and picture_faults(paper) == []
    assert f"And {30 - paper.text.count('Ganger')} more" in paper.text and "12 Food" in paper.text


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Crows rested.", ["Crows", "rested."]),
        ("Into Crows’ stores went 2 food.", ["Into", "Crows’", "stores went 2 food."]),
        ("Crowsfoot won.", ["Crows.", "Crowsfoot won."]),
    ],
)
def test_the_picture_names_a_gang_once(text, parts):
    spans = with_name_in_bold(GangStory(1, "Crows", Badge("owl"), Words("gang-1", text, text)))
    assert [span.text for span in spans] == parts and spans[0].badge
