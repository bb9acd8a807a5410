"""A played season's gazettes, against figures that are counted again from its tables."""

import re
import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

import pytest

from zcampaign.autoplay.answers import Answers
from zcampaign.autoplay.player import Player
from zcampaign.reports.gazette.editions import gazette, gazettes
from zcampaign.season.reports.renown import renown_of
from zcampaign.season.story.record import progress_of, story_of
from zcampaign.service.files import in_memory, save_copy
from zcampaign.service.seasons import begin_season

DAYS = 6


@pytest.fixture(scope="module")
def season(tmp_path_factory):
    """Its gazettes at the end, each as it read the next morning, each day's renown, its story, and its tables."""
    path, answers = tmp_path_factory.mktemp("gazettes") / "season.zcampaign", Answers(Random(3))
    mornings, renown = [], []
    with in_memory("Route 66", player=answers) as service:
        player = Player(service, answers)
        for name in ("Ann", "Bob", "Cat"):
            player.roll_gang(name)
        begin_season(service, "last-ferry", DAYS)
        for day in range(1, DAYS + 1):
            player.do_upkeep()
            player.play_game()
            renown.append(service.read(renown_of))
            if day < DAYS:
                player.drive_on()
            mornings.append(service.read(gazette, day))
        days, story = service.read(gazettes), service.read(lambda state: (story_of(state), progress_of(state)))
        save_copy(service, path)
    with closing(sqlite3.connect(path)) as tables:
        yield days, mornings, renown, story, tables


def test_a_days_gazette_stays_as_it_was(season):
    days, mornings, *_ = season
    assert list(days) == mornings and len(days) == DAYS


def test_the_standings_are_those_of_their_day(season):
    days, _, renown, _, tables = season
    before = {}
    for day, points in zip(days, renown, strict=True):
        places = {id: 1 + sum(other > own for other in points.values()) for id, own in points.items()}
        for row in day.standings:
            living = "SELECT count(*) FROM member WHERE gang_id = ?1 AND joined_day <= ?2 AND ifnull(fate_day, 99) > ?2"
            assert row.people == tables.execute(living, (row.gang_id, day.day)).fetchone()[0]
            assert (row.score, row.place) == (points[row.gang_id], places[row.gang_id])
            assert row.moved == (before[row.gang_id] - row.place if len(set(before.values())) > 1 else 0)
            stock = "SELECT total(amount) FROM entry WHERE gang_id = ? AND day <= ? AND item = 'food'"
            food = tables.execute(stock, (row.gang_id, day.day)).fetchone()[0]
            assert int(row.food.text.split()[0]) in (food // row.people, food // -(-row.people // 2))
        before = places


def test_hauls_and_awards_agree_with_the_ledger_and_the_table(season):
    days, *_, tables = season
    queries = {
        "Best haul": "SELECT name, sum(actual) FROM haul JOIN gang ON gang.id = gang_id WHERE day = ? GROUP BY 1",
        "Loudest": """SELECT name, sum(points) FROM noise JOIN track ON track.id = track_id
            JOIN gang ON gang.id = gang_id JOIN game ON game.id = track.game_id
            WHERE day = ? AND kind = 'noise' GROUP BY 1""",
        "Most put down": """SELECT name, sum(json_extract(facts, '$.count')) FROM event
            JOIN member ON member.id = json_extract(facts, '$.member_id')
            WHERE day = ? AND kind = 'zombies_put_down' GROUP BY 1""",
    }
    checked = Counter()
    for day in days:
        for award in (each for each in day.awards if each.title in queries):
            figures = dict(tables.execute(queries[award.title], (day.day,)))
            most = max(figures.values())
            assert int(award.figure.split()[0]) == most
            assert set(re.split(", | and ", award.winner)) == {name for name in figures if figures[name] == most}
            checked[award.title] += 1
        banked = (
            "SELECT item, sum(amount) FROM entry WHERE gang_id = ? AND day = ? AND cause = 'Loot banked' GROUP BY 1"
        )
        for gang in day.gangs:
            for item, amount in tables.execute(banked, (gang.gang_id, day.day)):
                if item in ("food", "fuel") and "other items" not in gang.words.text:
                    assert re.search(rf"\b{amount} {item}", gang.words.text)
                    checked[item] += 1
    assert set(checked) == {*queries, "food", "fuel"}


def test_no_headline_or_lead_comes_twice_and_no_blank_is_left(season):
    days, *_ = season
    leads = [part for day in days for part in day.lead.paragraphs]
    assert len({day.headline.text for day in days}) == DAYS and len(set(leads)) == len(leads)
    assert not any(re.search(r"[{}]|  |\bNone\b| \.", each.text) for day in days for each in day.wordings)


def test_the_fallen_are_remembered_and_are_in_no_list_of_advances(season):
    days, *_, tables = season
    for name, day in tables.execute("SELECT name, fate_day FROM member WHERE fate IS NOT NULL"):
        assert name in {each.name for each in days[day - 1].fallen}
        assert not any(re.search(f"{name}(, who)? (gained|rose to)", gang.words.text) for gang in days[day - 1].gangs)


def test_the_story_is_told_only_as_far_as_it_had_got(season):
    days, _, _, (story, progress), _ = season
    for day in days:
        text = repr(day)
        for clue in story.clues:
            found = clue.id in progress.found and progress.found[clue.id].day == day.day
            assert (clue.text[:30] in text) == found
        chapters = " ".join(each.words.text for each in day.notices)
        told = [when == day.day for when in progress.told]
        assert [each.text in chapters for each in story.chapters] == told
        assert ("ending" in {each.words.key for each in day.notices}) == (day.day == DAYS)
        assert all(stop.label == "" for stop in day.road if day.day < stop.day < DAYS)


def test_advances_are_told_in_sentences_and_a_usual_stop_is_not_labelled(season):
    days, *_, tables = season
    advanced = """SELECT day, name FROM event JOIN member ON member.id = json_extract(facts, '$.member_id')
        WHERE kind = 'advanced' AND fate IS NULL"""
    advances = tables.execute(advanced).fetchall()
    assert advances
    for day, name in advances:
        text = " ".join(each.words.text for each in days[day - 1].gangs)
        assert re.search(rf"{name.split()[0]}[^.(]* (gained|rose to) [A-Z]", text)
    summaries = [stop.summary for day in days for stop in day.next_stops]
    assert [stop.chosen for stop in days[-2].next_stops] == [False]  # the finale was no choice
    assert summaries and not any(each.startswith("Scavenging") or each[0].islower() for each in summaries)
