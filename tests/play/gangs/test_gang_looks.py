"""Emblems, colours, stencils, frames and names that do not repeat."""

from itertools import product

import pytest

from tests.club import a_photo
from zcampaign.art import icons, portraits
from zcampaign.art.portraits import Frame, Stencil
from zcampaign.dice.sources import AppDice
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs import founding, looks, members


def test_no_suggestion_repeats_even_when_the_dice_do(club):
    for _ in range(10):
        Runner(club.file, AppDice(1)).run(founding.roll_gang)
    gangs = [club.view(id) for id in range(1, 11)]
    for suggested in (
        [gang.name for gang in gangs],
        [gang.emblem.icon for gang in gangs],
        [gang.emblem.colour for gang in gangs],
        [gang.motto for gang in gangs],
        [member.name for gang in gangs for member in gang.members],
        [vehicle.name for gang in gangs for vehicle in gang.vehicles],
    ):
        assert all(suggested) and len(set(suggested)) == len(suggested) >= 10


def test_every_emblem_has_a_motto():
    assert all(map(looks.motto_for, icons.EMBLEMS))


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"colour": 1}, "Owls already have that colour."),
        ({"colour": -1}, "A colour’s number must be from 0"),
        ({"emblem": "unicorn?"}, "There is no emblem called “unicorn"),
        ({"motto": "x" * 201}, "A motto can have 200 characters at most"),
    ],
)
def test_a_bad_look_is_refused(club, change, reason):
    gang, _ = club.gang(), club.gang("Owls")
    with pytest.raises(Refusal, match=reason):
        club.run(founding.edit_gang, gang, "Bin Men", "", "", **change)


def test_a_new_name_keeps_the_face(club):
    walt = club.member(club.gang(), "Walt")
    was = club.card(walt)
    details = members.Details("Walter", was.details.age, was.details.gender, "veteran", was.details.background)
    club.run(members.edit_member, walt, details)
    assert club.card(walt).portrait == was.portrait


def test_every_kind_of_person_can_be_drawn_in_many_ways_and_children_are_smaller(club):
    pack = club.read(lambda state: state.rules.pack)
    for traits in product([*pack.ages, "ancient"], [*pack.genders, "other"], [*pack.backgrounds, "vicar"]):
        assert len({portraits.shapes(Stencil(*traits, seed)) for seed in range(3)}) == 3

    def shoulders(age):
        body = [shape for shape in portraits.shapes(Stencil(age, "male", "cook", 1)) if shape.tone == 0]
        return max(end[0] for shape in body for *_, end in shape.curves if end[1] > portraits.HEIGHT)

    assert shoulders("under-16") < shoulders("16-40") - 10


@pytest.mark.parametrize(
    ("frame", "size", "part"),
    [
        (Frame(), (100, 400), (0, 0, 100, 200)),
        (Frame(), (400, 100), (175, 0, 50, 100)),
        (Frame(100, 100, 200), (100, 400), (50, 300, 50, 100)),
    ],
)
def test_a_frame_picks_part_of_a_photo(frame, size, part):
    assert frame.crop(*size, 0.5) == part


def test_a_frame_is_checked_and_goes_with_its_photo(club):
    walt = club.member(club.gang(), "Walt")
    club.run(looks.set_photo, walt, a_photo())
    hash = club.card(walt).photo
    with pytest.raises(Refusal, match="zoom must be from 100 to 400"):
        club.run(looks.frame_photo, walt, hash, Frame(zoom=0))
    club.run(looks.frame_photo, walt, hash, Frame(1, 2, 300))
    club.run(looks.set_photo, walt, None)
    assert club.card(walt).portrait.frame == Frame()
    with pytest.raises(Refusal, match="no longer the photo of Walt"):
        club.run(looks.frame_photo, walt, hash, Frame())
