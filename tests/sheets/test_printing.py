"""Orders, the club pack and the files that they are saved as."""

import pytest

from tests.sheets.paper import Paper, printed, squeezed
from zcampaign.errors import Refusal
from zcampaign.play.gangs import founding
from zcampaign.sheets.order import Order
from zcampaign.sheets.printing import make_pdf, save_each_gang


def test_the_club_pack_is_the_default_and_has_bookmarks(club):
    club.gang("R&D (north)")
    club.gang("Ночь")
    club.run(founding.retire_gang, club.gang("Gone"))
    pdf = make_pdf(club.file, Order())
    assert pdf.messages == []
    assert Paper(pdf.data).bookmarks() == [
        (0, "Rosters", 1),
        (1, "R&D (north)", 1),
        (1, "Ночь", 2),
        (0, "Table tracker", 3),
        (0, "Reference", 4),
        (0, "After-action forms", 5),
        (1, "R&D (north)", 5),
        (1, "Ночь", 6),
    ]


@pytest.mark.parametrize(("locale", "width"), [("en_US.UTF-8", 612), ("fr_CA", 612), ("en_GB.UTF-8", 595), ("C", 595)])
def test_the_locale_picks_the_paper(club, monkeypatch, locale, width):
    monkeypatch.setenv("LC_ALL", locale)
    assert round(printed(club.file, "counters", paper=None).pages[0].width) == width


@pytest.mark.parametrize(
    ("order", "message"),
    [
        (Order(("rooster",)), "no sheet called “rooster”"),
        (Order(()), "at least one sheet"),
        (Order(paper="a3"), "a4 or letter"),
        (Order(("roster",)), "no gang to print"),
        (Order(gang_ids=(9,)), "no longer in the campaign"),
        (Order(("facts",), scenario_id=9), "no longer in the campaign"),
    ],
)
def test_an_impossible_order_is_refused(club, order, message):
    with pytest.raises(Refusal, match=message):
        make_pdf(club.file, order)


def test_each_gang_gets_a_file_with_a_safe_name_and_none_is_replaced(club, tmp_path):
    names = ["../A/C: <1>?", "..\\A\\C* |1|?", "CON", "語" * 200]
    for name in names:
        club.gang(name)
    folder = tmp_path / "out"
    folder.mkdir()
    saved = [path for _ in range(2) for path in save_each_gang(club.file, folder, Order(("roster",)))]
    assert sorted(folder.iterdir()) == sorted(saved)
    assert len({path.name.casefold() for path in saved}) == 8
    for name, path in zip(names, saved, strict=False):
        assert not set(path.name) & set('<>:"/\\|?*') and len(path.name.encode()) < 255
        assert squeezed(name) in Paper(path.read_bytes()).letters


def test_progress_rises_to_the_end(played):
    heard = []
    make_pdf(played, Order(), heard.append)
    assert heard == sorted(heard)
    assert len(heard) > 8 and heard[-1] == pytest.approx(1)


def test_cancelling_leaves_no_file(played, tmp_path):
    def cancel_late(done):
        if done > 0.9:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        save_each_gang(played, tmp_path, Order(), cancel_late)
    assert list(tmp_path.iterdir()) == []
