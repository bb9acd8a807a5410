"""Each companion's sheet of tables and profiles."""

import re

import pytest

from tests.sheets.paper import change_rules, long_note, printed
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.rulebook.companions import shipped


@pytest.mark.parametrize(
    ("id", "paper"), [("night-of-the-dead", "letter"), ("shooting-at-zombies", "a4"), ("dza", "a4"), ("z-dayz", "a4")]
)
def test_a_sheet_holds_the_whole_pack_and_its_credit_even_while_the_companion_is_off(club, id, paper):
    companion, tables = shipped(id)
    sheet = printed(club.file, id, paper=paper)
    entries = [*companion.articles.values(), *companion.rulings.values()]
    texts = [
        companion.about.credit,
        *(text for each in entries for text in (each.name, *each.text.splitlines())),
        *(value for each in companion.articles.values() for value in each.figures.values()),
        *(text for each in tables.values() for text in (each.name, each.note, *(row.text for row in each.rows))),
    ]
    texts = [part for text in texts for part in re.split("[{].*?[}]", text)]  # dice in braces are spelt out
    read = "".join(sheet.text.casefold().split())
    assert [text for text in texts if "".join(text.casefold().split()) not in read] == []
    assert sheet.faults() == [] and sheet.messages == []


def test_shooting_takes_one_page_and_marks_its_rulings(club):
    (page,) = printed(club.file, "shooting-at-zombies", paper="letter").pages
    assert "1–4 No effect 5–6 Critical" in page.lines()
    assert any(line.startswith("Shotgun 2 +3 +6") for line in page.lines())
    assert any(line.startswith("RULINGS The app’s own readings") for line in page.lines())


def test_a_house_ruled_table_prints_as_it_is_played_however_long(club):
    club.run(switch_companion, "shooting-at-zombies", True)
    note = long_note(3000)
    rows = [{"on": "1-4", "text": "no effect"}, {"on": "5", "text": "<b>A graze</b>"}, {"on": "6", "text": note}]
    change_rules(club, {"tables": {"shooting-at-zombies.pistol": {"name": "pistol damage", "die": "D6", "rows": rows}}})
    sheet = printed(club.file, "shooting-at-zombies")
    assert sheet.holds("5 <b>A graze</b>*") and sheet.holds("* A house rule.") and not sheet.holds("No effect*")
    assert all(word in sheet.text.lower() for word in note.split()) and sheet.faults() == []


def test_an_encounter_can_be_followed_by_hand_from_the_first_page(club):
    first = printed(club.file, "night-of-the-dead").texts[0]
    assert "→ names the table to roll on next. ROAD ENCOUNTER" in first and "0–3 → animals met" in first
