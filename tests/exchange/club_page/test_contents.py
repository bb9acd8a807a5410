"""What the page's bytes hold, and what they never do."""

import re
import shutil
from base64 import b64decode
from concurrent.futures import CancelledError
from html import unescape
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageFont

from tests.club import Club
from zcampaign import fonts
from zcampaign.art.badges import Badge
from zcampaign.art.portraits import Frame
from zcampaign.autoplay.sample import make_sample
from zcampaign.exchange.club_page import club_page_html
from zcampaign.exchange.exporting import save_export
from zcampaign.exchange.web import charts
from zcampaign.exchange.web.photos import Crop, embedded
from zcampaign.exchange.web.typeface import typeface
from zcampaign.progress import unheard
from zcampaign.reports.careers.members import member_career
from zcampaign.reports.club_page.page import Series, club_page
from zcampaign.season.road.record import DAYS
from zcampaign.season.story.record import progress_of, story_of

SAVED = Path(__file__).parents[2] / "campaign" / "saved"


def jpegs_in(text):
    return [b64decode(each) for each in re.findall(r"data:image/jpeg;base64,([\w+/=]+)", text)]


def as_jpeg(picture):
    picture.save(jpeg := BytesIO(), "JPEG", quality=85)
    return jpeg.getvalue()


def test_nothing_private_is_in_it(awkward):
    assert "SECRET" not in awkward.html
    assert "1 change to the season" in awkward.html and "adds 7 zombies to every spawn" in awkward.html
    assert "default-src 'none'" in awkward.html and "://" not in re.sub(r"<footer>.*</footer>", "", awkward.html)


def test_the_story_and_the_road_ahead_stay_untold(awkward):
    club, text = awkward.club, unescape(awkward.html)
    story, progress = club.read(story_of), club.read(progress_of)
    unfound = [clue for clue in story.clues if clue.id not in progress.found]
    untold = [*story.chapters[len(progress.told) :], *story.endings, *unfound]
    assert len(untold) > 8 and [each.text for each in untold if each.text[:40] in text] == []
    known = {stop.place for day in club.read(DAYS.all).values() for stop in day.stops.values()}
    ahead = [clue.place for clue in unfound if clue.place not in known]
    assert ahead and [place for place in ahead if place in text] == []


def test_a_photo_is_there_once_for_each_shape_and_without_its_camera_data(awkward):
    jpegs = jpegs_in(awkward.html)  # two members and the table have the same photo
    assert sorted(Image.open(BytesIO(jpeg)).size for jpeg in jpegs) == [(333, 400), (800, 600)]
    assert not any(b"SECRET" in jpeg or b"Exif" in jpeg for jpeg in jpegs)


def test_what_a_frame_hides_is_not_in_the_page():
    photo = Image.new("RGB", (800, 600), "red")
    photo.paste("blue", (0, 0, 400, 600))
    [cut] = embedded({Crop("hash", Frame(0, 0, 200)): "p0"}, lambda _: as_jpeg(photo), unheard)
    (_, reddest), _, _ = Image.open(BytesIO(*jpegs_in(cut.address))).getextrema()
    assert reddest < 20


def test_a_seasons_photos_leave_room_for_the_rest_within_5_mb():
    """Forty people, and four photos a night for twelve nights, all with more detail than a real one has."""
    jpeg = as_jpeg(Image.frombytes("RGB", (200, 150), Random(1).randbytes(90_000)).resize((800, 600)))
    crops = {Crop(str(at), Frame() if at < 40 else None): f"p{at}" for at in range(88)}
    assert sum(len(each.address) for each in embedded(crops, lambda _: jpeg, unheard)) < 4_000_000


def test_careers_are_as_the_window_tells_them(tmp_path):
    make_sample(path := tmp_path / "sample.zcampaign", gang_count=2, day_count=3, seed=3)
    with Club(path, new=False) as club, club.file.reading() as state:
        careers = club_page(state).careers
        assert sum(len(career.days) for career in careers.values()) > 15
        assert {id: each.days for id, each in careers.items()} == {
            id: member_career(state, id).story.days for id in careers
        }


def test_a_new_campaign_and_one_of_format_1_have_pages(club, tmp_path):
    assert "The first gazette comes out" in club.read(club_page_html).decode()
    with Club(Path(shutil.copy(SAVED / "format-1" / "every-rule.zcampaign", tmp_path)), new=False) as old:
        text = unescape(old.read(club_page_html).decode())
        names = old.read(lambda state: [each.name for gang in state.gangs(retired_too=True) for each in gang.members])
    assert names and all(name in text for name in names) and 'id="road"' not in text


def test_cancelling_leaves_the_earlier_page(club, tmp_path):
    (path := tmp_path / "club.html").write_text("earlier")

    def cancel_late(share):
        if share > 0.4:
            raise CancelledError

    with pytest.raises(CancelledError):
        club.read(save_export, path, cancel_late)
    assert path.read_text() == "earlier" and not list(tmp_path.glob("*.part"))


def test_the_cut_down_typeface_draws_as_the_whole_one_does():
    text, face = "Zoë Nguyễn, Жора", typeface(bold=True)
    whole, cut = (
        ImageFont.truetype(BytesIO(font), 1000, layout_engine=ImageFont.Layout.BASIC)
        for font in (fonts.font_bytes(bold=True), face.woff(text))
    )
    assert bytes(cut.font_variant(size=30).getmask(text)) == bytes(whole.font_variant(size=30).getmask(text))
    assert face.width(text) * 1000 == pytest.approx(whole.getlength(text), abs=1)


def test_a_chart_has_round_levels_and_keeps_level_gangs_apart():
    level = [Series(name, Badge("owl"), ((1, -3), (3, 17))) for name in "ab"]
    chart = charts.chart(level, 100)
    assert chart.levels == [(-5, 100), (0, 80), (5, 60), (10, 40), (15, 20), (20, 0)]
    assert chart.lines[0].points == [(0, 92), (100, 12)]
    assert [line.marker for line in chart.lines] == [12, 34]
