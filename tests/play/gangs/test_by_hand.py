"""What is typed in, and the limits that it is held to."""

from io import BytesIO

import pytest
from PIL import Image

from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.photos import shrink_photo
from zcampaign.play.gangs import founding, kit, looks, members, recruiting, stores, trade
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.gangs.members import Details
from zcampaign.play.table import game
from zcampaign.play.wrap_up import ending
from zcampaign.reports.gangs.members import photo
from zcampaign.reports.journal import lines
from zcampaign.rulebook.rolling import Found


def details(name="Walt", **more):
    return Details(name, **{"age": "16-40", "gender": "male", "quality": "green", "background": "cook"} | more)


def test_a_campaign_has_fifty_gangs_at_most_not_counting_the_retired(club):
    runner = Runner(club.file)
    for _ in range(50):
        runner.run(founding.add_gang)
    with pytest.raises(Refusal, match="50 gangs at most"):
        runner.run(founding.add_gang)
    runner.run(founding.retire_gang, 1)
    runner.run(founding.add_gang)
    with pytest.raises(Refusal, match="50 gangs at most"):
        runner.run(founding.bring_back_gang, 1)


def test_a_gang_has_two_hundred_members_at_most_however_they_come(club, gang, other, june):
    runner = Runner(club.file)
    for _ in range(200):
        runner.run(members.add_member, gang, details())
    for rule, *arguments in (
        (members.add_member, gang, details()),
        (recruiting.recruit, gang, False),
        (trade.trade, other, gang, Goods(members=(june,)), Goods()),
    ):
        with pytest.raises(Refusal, match="to 200, not 201"):
            runner.run(rule, *arguments)


def test_names_have_200_characters_and_notes_20_000(club, gang):
    club.run(members.add_member, gang, details("n" * 200, notes="n" * 20_000))
    for too_long in (details("n" * 201), details(notes="n" * 20_001)):
        with pytest.raises(Refusal, match="characters at most"):
            club.run(members.add_member, gang, too_long)


@pytest.mark.parametrize("amount", [-1, 1_000_001])
def test_a_stock_runs_from_nothing_to_a_million(club, gang, amount):
    with pytest.raises(Refusal, match="from 0 to 1,000,000"):
        club.run(stores.set_stock, gang, {"food": amount})


def test_a_full_store_does_not_keep_a_game_from_ending(club, gang, walt):
    club.run(stores.set_stock, gang, {"food": 999_999})
    club.start()
    club.search(gang, walt, "supermarket", 6)
    club.run(ending.end_game)
    assert club.stores(gang) == {"food": 1_000_000}


def test_a_table_has_sixty_buildings_at_most(club, gang):
    with pytest.raises(Refusal, match="to 60, not 61"):
        club.run(game.start_game, 61)


def test_two_gangs_cannot_share_a_name(club, gang):
    with pytest.raises(Refusal, match="already a gang called"):
        club.gang("BIN MEN")


@pytest.mark.parametrize(
    ("person", "things", "message"),
    [
        (details(skills=("brave", "coward")), (), "both Brave and Coward"),
        (details(background="pilot"), (), "no background called “pilot”"),
        (details("Wa\0lt"), (), "not text"),
        (details(), (Found("zombie"),), "cannot own a zombie"),
        (details(), (Found("pistol", 1, ("food",)),), "not an enhancement"),
    ],
)
def test_a_member_who_cannot_be_is_refused(club, gang, person, things, message):
    with pytest.raises(Refusal, match=message):
        club.run(members.add_member, gang, person, things)


def test_the_journal_says_what_was_edited(club, gang):
    club.run(members.add_member, gang, details())
    outcome = club.run(members.edit_member, 1, details(quality="veteran", experience=4))
    assert outcome.lines == ("Walt, by hand: quality Green → Veteran; experience 0 → 4",)


def test_an_older_entry_is_reversed_once_by_a_new_one(club, gang):
    for amount in (2, 7):
        club.run(stores.set_stock, gang, {"fuel": amount}, "miscounted")
    club.run(stores.reverse_entry, 1)
    with pytest.raises(Refusal, match="already been reversed"):
        club.run(stores.reverse_entry, 1)
    assert [(entry.amount, entry.balance) for entry in club.read(lines.entries)] == [(-2, 5), (5, 7), (2, 2)]


def test_an_enhancement_goes_on_a_ranged_weapon_and_comes_off_again(club, gang):
    walt = club.member(gang, "Walt", kit=["hand-weapon", "rifle", "scope"])
    with pytest.raises(Refusal, match="does not go on that"):
        club.run(kit.fit_enhancement, 3, 1)
    club.run(kit.fit_enhancement, 3, 2)
    club.run(kit.take_off_enhancement, 2, "scope")
    assert (club.kit(walt), [piece.name for piece in club.view(gang).spare]) == (["hand weapon", "rifle"], ["scope"])


def test_kit_is_handed_only_to_a_gang_mate(club, gang, june):
    club.run(kit.add_kit, gang, None, "rifle")
    with pytest.raises(Refusal, match="June is not with Bin Men"):
        club.run(kit.hand_over, 1, june)


def test_a_photo_is_shrunk_to_800_pixels(club, walt, tmp_path):
    Image.new("RGBA", (1600, 400)).save(tmp_path / "walt.png")
    club.run(looks.set_photo, walt, shrink_photo(tmp_path / "walt.png"))
    assert Image.open(BytesIO(club.read(photo, club.card(walt).photo))).size == (800, 200)


@pytest.mark.parametrize(("size", "message"), [(10, "not a picture"), (25_000_001, "25 MB")])
def test_a_photo_is_a_picture_of_25_megabytes_at_most(tmp_path, size, message):
    with (tmp_path / "walt.png").open("wb") as file:
        file.truncate(size)
    with pytest.raises(Refusal, match=message):
        shrink_photo(tmp_path / "walt.png")
