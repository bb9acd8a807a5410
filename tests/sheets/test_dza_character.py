"""A survivor's printed sheet, read back."""

import pytest

from tests.companions.dza.survivors import Tested, newcomer
from tests.sheets.paper import long_note, printed
from zcampaign.companions.dza.survivor.making import creation
from zcampaign.companions.dza.survivor.record import Item, Wound
from zcampaign.dice.sources import AppDice
from zcampaign.engine.runner import Runner
from zcampaign.play.rules.companion_switch import switch_companion


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_it_is_blank_with_the_companion_off_or_nobody_to_print(club, paper):
    sheet = printed(club.file, "dza-character", paper=paper)
    assert (len(sheet.texts), sheet.faults()) == (1, [])
    assert all(map(sheet.holds, ("Background and level", "Sleight of Hand", "Temperature", "Failed death saves")))
    newcomer(club)
    assert printed(club.file, "dza-character", paper=paper).text == sheet.text
    Tested(club)
    club.run(switch_companion, "dza", False)
    assert printed(club.file, "dza-character", paper=paper).text == sheet.text


def test_it_holds_the_figures_of_the_live_sheet(club):
    gear, state = ["revolver d6", "stab-proof-vest"], {"afflictions": ["Focused"], "wounds": [Wound("Arm")]}
    Tested(club, "Zoë <b>", background="criminal", hp=13, scores={"dex": 16}, gear=gear, talents=["sprint"], **state)
    sheet = printed(club.file, "dza-character")
    for text in (
        *("Zoë <b>", "Criminal, Expert 1", "Hit points 13 of 20", "AC 15", "Initiative +5", "Dexterity 16 +3"),
        *("Revolver +7 2D6+3 piercing d6 50/150 feet · heard at 100", "7.5 of 25 slots", "Wounds: arm (open)"),
        *("Focused: +2 on attacks", "Sprint 10 feet faster", "piercing −2"),
    ):
        assert sheet.holds(text), text
    assert sheet.faults() == []


def test_a_new_survivor_fits_one_page_of_the_shorter_paper(club):
    runner = Runner(club.file, AppDice(3))
    for _ in range(12):
        runner.run(creation.roll_survivor, newcomer(club))
    assert len(printed(club.file, "dza-character", paper="letter").texts) == 12


def test_a_crowded_sheet_runs_on_and_loses_nothing(club):
    items = [Item(at, f"Thing{at} " + "x" * 60 * (at == 1), "club" * (at < 9), notches=1) for at in range(1, 41)]
    Tested(club, "N" * 200, level=10, items=items, notes=long_note(600))
    sheet = printed(club.file, "dza-character")
    assert all(map(sheet.holds, ("Thing40", "Determination to Live", long_note(600)[-20:])))
    assert sheet.faults() == []
