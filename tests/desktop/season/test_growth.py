"""Wounds and advances in the window."""

import pytest

from tests.season.growth.crew import Crew
from tests.season.growth.test_risen import a_pack_comes, the_day_after
from zcampaign.play.gangs import founding


@pytest.fixture
def crew(club):
    crew = Crew(club, medic=True, med_pack=5)
    club.run(founding.set_dice, True)
    return crew


def add_entry(player, kind, one, name, **fields):
    player.pick_row("Kinds", kind)
    player.press(f"New {one}")
    player.fill("Name", name)
    for label, value in fields.items():
        player.fill(label.replace("_", " "), value)
    player.press("Save")
    assert player.front is player.window


def test_the_wrap_up_rolls_wounds_treats_them_and_advances(crew, launch):
    crew.edit(experience=8)
    crew.leave_down()
    player = launch(crew.club.path)
    player.press("Table", "Roll for wounds, Walt", "Use a med-pack: +2")
    player.roll(3)
    assert "Bad knee: Move −2 cm" in player.text()
    player.menu("Treat with med-packs, Walt", "Mend Bad knee*")
    player.menu("Treat with med-packs, Walt", "Back 2 days sooner*")
    assert (crew.lines, crew.card.injured_days, crew.club.stores(crew.gang).get("med-pack", 0)) == ([], 0, 0)
    player.menu("Who was down*", "Ida")
    player.roll(14)
    assert "Cold eye: Morale +1" in player.text()
    player.press("Advance, Walt")
    player.roll(1, 10)
    player.press("Cancel", "Second wind, Walt", "Gangs")
    assert {"Second wind: AP +1", "0/10 XP"} <= set(player.text().splitlines())


def test_someone_who_was_left_behind_is_named_in_their_pack_and_put_to_rest(club, launch):
    the_day_after(club, 1)
    a_pack_comes(club)
    player = launch(club.path)
    assert "with Walt" in player.text()
    player.keys("Shift+D")
    player.menu("More for this pack", "Put Walt to rest", "Bin Men")
    player.press("June")
    assert "with Walt" not in player.text() and "Walt is put to rest by June" in player.text()


def test_a_club_types_its_own_tables_and_a_quality_above_veteran(crew, launch):
    crew.edit(quality="veteran", experience=10)
    crew.leave_down()
    player = launch(crew.club.path)
    player.press("Rules", "Catalogue")
    add_entry(player, "Qualities", "Quality", "Elite")
    add_entry(player, "Wounds", "wound", "Lost eye", Days_out="2", Morale=-1, On_the_card="−1 to hit")
    add_entry(player, "Advances", "advance", "Marksman", On_the_card="+1 to hit")
    player.press("Tables")
    for table, row, entry in (("Wounds", 1, "Lost eye"), ("Advances", 3, "Marksman")):
        player.pick_row("Tables", table)
        player.press("Edit this table")
        player.menu(f"Row {row}, thing 1", entry)
        player.press("Save")

    player.press("Gangs", "Roll for wounds: Walt")
    assert player.question.options[1].detail.startswith("5% dead")
    player.press("Roll without*")
    player.roll(1)
    assert (crew.lines, crew.card.injured_days) == (["Lost eye: Morale −1, −1 to hit"], 2)
    player.press("Advance, Walt")
    player.roll(6, 1)
    assert [(each.label, each.detail) for each in player.question.options] == [
        ("Marksman", "+1 to hit"),
        ("Seasoned", "Veteran → Elite"),
    ]
    player.press("Seasoned*")
    assert crew.card.quality.text == "Elite"


def test_the_catalogue_has_no_wounds_without_a_season(club, launch):
    player = launch(club.path)
    player.press("Rules", "Catalogue")
    kinds = player.find("Kinds")
    assert {kinds.item(at).text() for at in range(kinds.count()) if kinds.isRowHidden(at)} == {"Wounds", "Advances"}
