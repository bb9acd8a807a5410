"""Nothing leaves the margins, overlaps or goes missing, whatever is typed."""

import re

import pytest

from tests.club import Club
from tests.sheets.paper import change_rules, long_note, printed, squeezed
from zcampaign.play.gangs import founding, members
from zcampaign.play.rules import scenarios
from zcampaign.play.upkeep import days
from zcampaign.play.wrap_up import casualties
from zcampaign.rulebook.rolling import Found
from zcampaign.sheets.catalogue import SHEETS

PAPERS = {"a4": (595, 842), "letter": (612, 792)}
LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff" + "W" * 45
NOTE = long_note(2000)
GANG_SHEETS = ("roster", "after-action", "cards")


def person(name, notes="", skills=()):
    return members.Details(name, "under-16", "male", "average", "mechanic", skills, notes)


def lost_words(paper, text):
    found = set(paper.text.split())
    return [word for word in text.split() if word not in found]


@pytest.fixture(scope="module", params=[0, 1, 7, 15, 200])
def crowd(request, tmp_path_factory):
    """A campaign with one gang, and the names of its members."""
    names = [LONG_NAME, *(f"Ganger{number:03}" for number in range(1, 200))][: request.param]
    with Club(tmp_path_factory.mktemp("crowd") / "crowd.zcampaign") as club:
        gang = club.gang(LONG_NAME[::-1], food=1_000_000)
        for name in names:
            details = person(name, NOTE if name == LONG_NAME else f"hat{name[-3:]}")
            club.run(members.add_member, gang, details, (Found("pistol"),))
        yield club.file, names


@pytest.mark.parametrize("size", PAPERS)
@pytest.mark.parametrize("sheet", GANG_SHEETS)
def test_a_gang_of_any_size_is_whole_and_inside_the_margins(crowd, sheet, size):
    file, names = crowd
    paper = printed(file, sheet, paper=size)
    measured = paper.ends(2) if len(names) == 200 else paper  # the pages between are full of the same rows
    assert measured.faults() == []
    assert {tuple(sorted((round(page.width), round(page.height)))) for page in measured.pages} == {PAPERS[size]}
    assert [name for name in [LONG_NAME[::-1], *names] if not paper.holds(name)] == []
    if names and sheet != "after-action":
        assert lost_words(paper, NOTE) == []


@pytest.mark.parametrize("size", PAPERS)
def test_a_member_is_never_split_and_headings_repeat(crowd, size):
    file, _ = crowd
    for text in printed(file, "roster", paper=size).texts:
        assert re.findall(r"Ganger(\d+)", text) == re.findall(r"hat(\d+)", text)
        assert (LONG_NAME in squeezed(text)) == ("n0000." in text) == (NOTE[-6:] in text)
        assert "Ganger" not in text or "Who Profile and skills Kit Today" in text
        assert LONG_NAME[::-1] in squeezed(text)


@pytest.mark.parametrize("size", PAPERS)
def test_every_sheet_of_a_played_campaign_is_clean_and_dated(played, size):
    paper = printed(played, *SHEETS, paper=size, gang_ids=(1,))
    assert paper.faults() == []
    for number, text in enumerate(paper.texts, 1):
        assert re.search("Route 66 · Day [1-4]" if "Convoy Gazette" in text else "Route 66 · Day 5", text)
        assert re.search(rf"Printed \d+ \w+ 20\d\d {number} / {len(paper.texts)}$", text)


def test_every_sheet_prints_for_a_campaign_with_nothing_in_it(club):
    paper = printed(club.file, *SHEETS)
    assert paper.faults() == []
    assert len([mark for mark in paper.bookmarks() if mark[0] == 0]) == len(SHEETS) - 1  # no gang, so no roster


@pytest.mark.parametrize("name", ["W" * 200, "W\n" * 100], ids=["unbroken", "a hundred lines"])
def test_the_longest_names_fit_on_every_sheet(club, name):
    club.run(days.rename_campaign, name)
    club.run(founding.add_gang, name, name, base="truck")
    club.vehicle(1, "car", name)
    club.member(1, name)
    club.run(casualties.record_outcome, club.member(1, name), casualties.Outcome("dead"))
    club.run(scenarios.write_scenario, scenarios.Draft(name, name, name, (name,)))
    assert printed(club.file, *SHEETS).faults() == []


def test_the_longest_notes_run_on_to_further_pages(club):
    note, brief, fact = (long_note(19_990, letter) for letter in "nbf")
    club.run(members.add_member, club.gang(), person("Dee", note))
    club.run(scenarios.write_scenario, scenarios.Draft("Depot", brief, "", (fact,)))
    for sheet, text in (("roster", note), ("cards", note), ("scenario", brief), ("facts", fact)):
        paper = printed(club.file, sheet, paper="letter")
        assert (paper.faults(), lost_words(paper, text)) == ([], [])


def test_a_hoard_of_kit_and_vehicles_runs_on_to_further_pages(club):
    gang = club.gang()
    club.run(members.add_member, gang, person("Dee"), (Found("shotgun", 60),))
    for number in range(30):
        club.vehicle(gang, "car", f"Banger{number:02}")
    paper = printed(club.file, "roster", "cards", "convoy")
    assert paper.faults() == []
    assert paper.text.count("1 shotgun ammo") == 2 * 60
    assert len(re.findall(r"Banger\d\d", paper.text)) == 3 * 30


def test_wordy_house_rules_fit_too(club):
    item = {"name": "W" * 200, "kind": "supply", "colour": "octarine"}
    rows = [{"on": str(face), "gives": [{"id": "wordy"}]} for face in range(1, 21)]
    table = {"name": "garage finds", "die": "D20", "rows": rows}
    changes = {"items": {"wordy": item}, "tables": {"find.garage": table}, "numbers": {"spawn_at": 200}}
    change_rules(club, changes)
    club.gang(wordy=3)
    assert printed(club.file, "roster", "tracker", "reference", "counters", "convoy").faults() == []
