"""The club's page in a running app. Its time for each kilobyte should not rise with the size of the campaign."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image

from tests.club import Club
from zcampaign import limits
from zcampaign.exchange.club_page import club_page_html
from zcampaign.play.gangs.looks import set_photo
from zcampaign.play.gazette.photos import add_gazette_photo

pytestmark = pytest.mark.benchmark(group="club’s page")


def time_page(benchmark, club):
    page = benchmark.pedantic(club.read, (club_page_html,), rounds=3, warmup_rounds=1)
    benchmark.extra_info["KB"] = len(page) // 1000
    return page


def a_photo(random):
    Image.frombytes("RGB", (160, 120), random.randbytes(57_600)).resize((800, 600)).save(jpeg := BytesIO(), "JPEG")
    return jpeg.getvalue()


def test_page(benchmark, sample):
    with Club(sample, new=False) as club:
        time_page(benchmark, club)


@pytest.mark.parametrize("sample", ["usual"], indirect=True)
def test_page_with_every_photo(benchmark, campaign):
    random = Random(1)
    with Club(campaign, new=False) as club:
        for member in club.read(lambda state: [each.id for gang in state.gangs() for each in gang.members]):
            club.run(set_photo, member, a_photo(random))
        for day in range(1, club.read(lambda state: state.day)):
            for _ in range(limits.GAZETTE_PHOTOS):
                club.run(add_gazette_photo, day, a_photo(random))
        assert len(time_page(benchmark, club)) < 5_000_000
