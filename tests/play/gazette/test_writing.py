"""What players and the organiser write for the gazette."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.club import Club, a_photo, played_once
from zcampaign import limits
from zcampaign.campaign.storage.backups.make_and_restore import back_up, restore
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.exchange.json_export import campaign_json
from zcampaign.play.gangs import founding
from zcampaign.play.gazette import edits, photos
from zcampaign.play.gazette.write_ups import write_for_gazette
from zcampaign.play.wrap_up import casualties, paper_game
from zcampaign.play.wrap_up.haul_corrections import set_haul
from zcampaign.progress import unheard
from zcampaign.reports.gangs.members import photo
from zcampaign.reports.gazette.desk import desk
from zcampaign.reports.gazette.editions import gazette, gazettes
from zcampaign.reports.gazette.sharing import sharing
from zcampaign.reports.journal.day_report import day_report


@played_once
def _a_night_on_paper(club):
    for name, people in {"Bin Men": ("Walt", "Dee"), "Night Shift": ("June",)}.items():
        gang = club.gang(name, food=9, fuel=9)
        for each in people:
            club.member(gang, each)
        club.run(paper_game.record_paper_game, gang, answers=["paid"])
    club.run(set_haul, 1, "food", 7)


@pytest.fixture
def night(club):
    _a_night_on_paper(club)
    return club


def take(club, offer, **values):
    club.run(offer.call.rule, **offer.call.named, **values)


def piece(club, key):
    return club.read(desk, 1).pieces[key]


def story(club, gang_id, day=1):
    return next(each for each in club.read(gazette, day).gangs if each.gang_id == gang_id)


def test_a_gang_writes_up_an_earlier_day(night):
    night.next_day()
    night.run(write_for_gazette, 1, 1, " We  won. ", "It rained.\nWalt   sang.\n\n\n")
    assert (story(night, 1).line, story(night, 1).write_up) == ("We won.", "It rained.\n\nWalt sang.")
    assert story(night, 1, day=2).write_up == story(night, 2).write_up == ""
    assert "Walt sang." in night.read(day_report, 1)
    night.run(write_for_gazette, 1, 1, "", "")
    assert not night.rows()["write_up"] and not night.rows()["gazette_line"]
    with pytest.raises(Refusal, match="Late were not on the road on day 1"):
        night.run(write_for_gazette, night.gang("Late"), 1, "We were there.", "")


@pytest.mark.parametrize(
    ("rule", "arguments", "why"),
    [
        (write_for_gazette, (1, 1, "Fine", "x" * 4_001), "A write-up can have 4,000 characters at most"),
        (write_for_gazette, (1, 2, "Tomorrow", ""), "The day must be from 1 to 1"),
        (edits.reword_gazette, (1, "title", "", "x" * 41), "The title can have 40 characters at most"),
        (edits.reword_gazette_award, (1, "award-x", "", " ", "Walt", ""), "name cannot be empty"),
        (edits.leave_out_of_gazette, (1, "headline", "News"), "The headline cannot be left out"),
        (edits.restore_gazette_words, (1, "lead"), "the app’s own words"),
    ],
)
def test_what_is_refused_changes_nothing(night, rule, arguments, why):
    before = night.rows()
    with pytest.raises(Refusal, match=why):
        night.run(rule, *arguments)
    assert night.rows() == before


def test_the_title_is_every_days_and_a_headline_is_its_own_days(night):
    night.next_day()
    night.next_day("let-off")
    take(night, piece(night, "title").edit, text="The Bugle")
    take(night, piece(night, "headline").edit, text="Walt\nsings")
    shown = [(each.title, each.headline.text == "Walt sings") for each in night.read(gazettes)]
    assert shown == [("The Bugle", True), ("The Bugle", False)]
    take(night, piece(night, "headline").edit, text="")
    assert not piece(night, "headline").changed and piece(night, "headline").text


def test_an_award_is_reworded_left_out_and_put_back(night):
    first = night.read(gazette, 1).awards[0]
    take(night, piece(night, first.words.key).edit, title="Best painted", winner="June", figure="")
    award = night.read(gazette, 1).awards[0]
    assert (award.title, award.winner, award.figure) == ("Best painted", "June", "")
    take(night, piece(night, first.words.key).others[0])
    assert not {first.title, "Best painted"} & {each.title for each in night.read(gazette, 1).awards}
    take(night, night.read(desk).unused[0].offer)
    assert night.read(gazette, 1).awards[0] == first


def test_words_stay_when_their_records_are_corrected_and_are_marked(night):
    take(night, piece(night, "gang-1").edit, text="Seven tins!")
    take(night, piece(night, "gang-2").edit, text="Nothing at all.")
    assert night.read(desk).outdated == ()
    night.run(set_haul, 1, "food", 8)
    assert night.read(desk).outdated == ("the paragraph on Bin Men",)
    assert "8 food" in piece(night, "gang-1").now_made
    take(night, piece(night, "gang-1").settle[1])
    assert night.read(desk).outdated == () and story(night, 1).words.text == "Seven tins!"


def test_a_new_name_is_no_correction(night):
    night.run(casualties.record_outcome, 1, casualties.Outcome("dead"))
    for key in ("headline", "lead", "gang-1"):
        take(night, piece(night, key).edit, text="Ours.")
    night.run(founding.edit_gang, 1, "Crows (B)", "Ann", "")
    night.run(founding.edit_gang, 2, "Crows", "Bob", "")
    assert "Crows (B)" in story(night, 1).words.made and night.read(desk).outdated == ()
    night.run(set_haul, 1, "food", 8)
    assert "the paragraph on Crows (B)" in night.read(desk).outdated


def test_a_restored_backup_has_the_words_and_photos(night, tmp_path):
    night.run(photos.add_gazette_photo, 1, a_photo())
    night.run(write_for_gazette, 2, 1, "=1+1", "We hid.")
    take(night, piece(night, "headline").edit, text="News")
    before, backup = night.read(gazette, 1), back_up(night.path)
    night.run(photos.remove_gazette_photo, 1)
    night.run(write_for_gazette, 2, 1, "", "")
    restore(backup, tmp_path / "restored.zcampaign")
    with Club(tmp_path / "restored.zcampaign", new=False) as restored:
        assert restored.read(gazette, 1) == before
        assert restored.read(photo, before.photos[0].photo) == a_photo()


def test_another_story_can_lead_until_it_is_no_longer_true(night):
    night.run(casualties.record_outcome, 1, casualties.Outcome("dead"))
    death, other, *_ = night.read(desk).leads
    assert "Walt" in death.label and death.ticked
    take(night, other)
    assert night.read(gazette, 1).headline.text == other.label
    assert [each.label for each in night.read(desk).leads if each.ticked] == [other.label]
    take(night, piece(night, "epitaph-1").edit, text="He sang.")
    night.run(casualties.record_outcome, 1, casualties.Outcome("fit"))
    assert "He sang." not in repr(night.read(gazette, 1))
    assert any(each.outdated and "He sang." in each.text for each in night.read(desk).unused)


def test_a_day_has_so_many_photos(night):
    for _ in range(limits.GAZETTE_PHOTOS):
        night.run(photos.add_gazette_photo, 1, a_photo())
    assert "4 photos at most" in night.read(desk).add_photo.why_not
    assert any(chip.text.endswith("table: 4 so far") for chip in night.read(sharing).holds)
    night.run(photos.remove_gazette_photo, 2)
    assert not night.read(desk).add_photo.why_not


def test_it_is_all_copied_exported_and_undone(night, tmp_path):
    before = night.rows()
    night.run(photos.add_gazette_photo, 1, a_photo())
    night.run(photos.caption_gazette_photo, 1, "The <b>mall</b>")
    night.run(write_for_gazette, 2, 1, "", "We hid.")
    take(night, piece(night, "headline").edit, text="News")
    night.file.save_copy(tmp_path / "copy.zcampaign")
    with Club(tmp_path / "copy.zcampaign", new=False) as copy:
        assert copy.read(gazette, 1) == night.read(gazette, 1)
        exported = json.loads(copy.read(campaign_json, unheard))
    assert exported["gazette_photos"] == [{"day": 1, "caption": "The <b>mall</b>"}]
    assert exported["gazette_write_ups"] == [{"day": 1, "gang_id": 2, "text": "We hid."}]
    assert exported["gazette_edits"] == [{"day": 1, "key": "headline", "text": "News"}]
    for _ in range(4):
        Runner(night.file).undo()
    assert night.rows() == before
    night.file.save_copy(tmp_path / "undone.zcampaign")
    for name, kept in {"copy": True, "undone": False}.items():
        with closing(sqlite3.connect(tmp_path / f"{name}.zcampaign")) as file:
            assert ((a_photo(),) in file.execute("SELECT data FROM keepsake").fetchall()) is kept
