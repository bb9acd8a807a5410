"""The yearbook, and what neither it nor the gazette nor a picture may hold."""

import re
import shutil
from pathlib import Path

from tests.club import Club
from tests.season.story.telling import Telling
from tests.sheets.paper import Paper, printed
from zcampaign.engine.runner import Runner
from zcampaign.play.gangs import founding, members, vehicles
from zcampaign.play.rules import scenarios
from zcampaign.play.wrap_up import casualties
from zcampaign.season.road.record import DAYS
from zcampaign.season.story.ending import tell_ending
from zcampaign.season.story.files import shipped_story
from zcampaign.sheets.gazette import pictures

FORMAT_1 = Path(__file__).parents[2] / "campaign" / "saved" / "format-1.zcampaign"


def test_the_contents_and_bookmarks_lead_to_their_pages_and_each_gang_opens_on_the_left(played):
    book = printed(played, "yearbook")
    marks = book.bookmarks()
    assert [title for depth, title, _ in marks if depth == 1] == [
        *("Contents", "The road", "The story", "The gazettes", "The gangs", "The awards", "The memorial")
    ]
    listed = [line for line in book.pages[1].lines() if re.search(r" \d+$", line)][1:-1]
    assert [int(line.split()[-1]) for line in listed] == [page for _, _, page in marks[2:]]
    for day in (1, 2, 3, 4):
        (page,) = (page for _, title, page in marks if title.startswith(f"Day {day} "))
        assert f"Convoy Gazette · Route 66 · Day {day}" in book.texts[page - 1]
    with played.reading() as state:
        gangs = {gang.name: [member.name for member in gang.members] for gang in state.gangs()}
    for name, people in gangs.items():
        (page,) = (page for _, title, page in marks if title == name)
        left, right = book.texts[page - 1 : page + 1]
        assert page % 2 == 0 and all(each in left for each in people)
        assert right.startswith(name) and "VEHICLES" in right and "THEIR ROAD" in right


def test_a_campaign_of_format_1_makes_a_book_without_a_season(tmp_path):
    with Club(Path(shutil.copy(FORMAT_1, tmp_path)), new=False) as club:
        book = printed(club.file, "yearbook", paper="letter")
        lost = club.read(
            lambda state: [each.name for gang in state.gangs(retired_too=True) for each in gang.members if each.fate]
        )
    assert book.faults() == [] and "The road" not in [title for _, title, _ in book.bookmarks()]
    assert lost and all(name in book.texts[-1] for name in lost)


def test_nothing_private_leaves_the_club(club):
    story, season = shipped_story("batch-nine"), Telling(club, "batch-nine", gangs=1)
    club.run(founding.edit_gang, 1, "Gang 1", "Ann", "PRIVATE gang")
    for name in ("Dee", "Walt"):
        club.run(members.add_member, 1, members.Details(name, "16-40", "male", "green", "cook", (), "PRIVATE member"))
    club.run(
        vehicles.edit_vehicle,
        club.view(1).vehicles[0].id,
        name="Mule",
        item="van",
        notes="PRIVATE vehicle",
        flamethrower=False,
    )
    club.run(scenarios.write_scenario, scenarios.Draft("Depot", "Take the tanker.", "", ("PRIVATE fact",)))
    season.drive(to_clue=True)
    season.on_paper()
    season.tick(1)
    season.run(casualties.record_outcome, club.view(1).members[-1].id, casualties.Outcome("dead"))
    club.member(1, "PRIVATE undone")
    Runner(club.file).undo()
    season.drive()

    book = printed(club.file, "gazette", "yearbook")
    shared = [book, Paper(pictures.day_pdf(club.file, 2).data), Paper(pictures.roster_pdf(club.file, 1).data)]
    found, *unfound = story.clues
    secrets = ["PRIVATE", club.path.name, story.acts[2].text[:40], story.finale.scenario.brief[:40]]
    secrets += [each.text[:40] for each in (*unfound, *story.endings)]
    known = {stop.place for day in club.read(DAYS.all).values() for stop in day.stops.values()}
    ahead = [clue.place for clue in unfound if clue.place not in known]
    assert ahead and [secret for secret in secrets + ahead for paper in shared if paper.holds(secret)] == []
    assert not any(str(club.path.parent).encode() in paper.data for paper in shared)
    assert book.holds(found.text) and "Walt" in book.texts[-1] and shared[2].holds("Dee")
    assert printed(club.file, "roster").text.count("PRIVATE") == 3


def test_a_finished_season_has_its_ending_and_its_winner(club):
    season = Telling(club, "batch-nine").to_finale(clues=1)
    season.on_paper()
    season.run(tell_ending)
    book, ending = printed(club.file, "yearbook"), season.ending
    assert book.faults() == [] and re.search("(win|share) the season", book.texts[0])
    assert book.holds(ending.text) and all(book.holds(each.text) for each in ending.epilogues)
