"""Taking an explosive from the stores after its noise."""

import pytest

from zcampaign.campaign.models import Member
from zcampaign.errors import Refusal
from zcampaign.play.table import explosives, game, loot, noise_corrections, noises
from zcampaign.reports.table import game as table
from zcampaign.reports.table.blasts import blast_view
from zcampaign.rulebook.rolling import Found


def make(club, noise, side=0):
    club.run(noises.make_noise, club.read(table.sides)[side].track_id, noise)


def offered(club):
    blast = club.read(blast_view)
    return {offer.label: offer.call.named for offer in blast.offers} if blast else {}


def find_a_grenade(play, member_id):
    loot.put_in_hand(play, play.get(Member, member_id), Found("grenade"))
    return "find"


def spend(club, label):
    club.run(explosives.take_explosive, *offered(club)[label].values())


def test_each_explosion_can_take_one_grenade_and_adds_its_sound_once(club):
    gang = club.gang(grenade=3)
    club.start()
    for noise in ("explosion", "explosion", "shot"):
        make(club, noise)
    latest = offered(club)["Spend 1 grenade"]
    spend(club, "Spend 1 grenade")
    with pytest.raises(Refusal, match="no explosive left"):
        club.run(explosives.take_explosive, *latest.values())
    spend(club, "Spend 1 grenade")
    assert club.stores(gang)["grenade"] == 1 and not offered(club)
    assert [sound.level for sound in club.read(table.sounds).values()] == [2 + 2 + 1]


@pytest.mark.parametrize(
    ("noise", "kit", "wanted"),
    [
        ("explosion", [], ["Spend 1 grenade"]),
        ("explosion", ["bow"], ["Spend 1 grenade", "Spend 1 explosive tip"]),
        ("mine", [], ["Spend 1 claymore"]),
        ("mine", ["missile-launcher"], ["Spend 1 claymore", "Spend 1 missile"]),
        ("burst", ["bow"], []),
    ],
)
def test_only_what_could_have_made_the_noise_is_offered(club, noise, kit, wanted):
    club.member(club.gang(grenade=1, claymore=1, missile=2, explosive_tip=1), "Walt", kit=kit)
    club.start()
    club.leave_questions(noises.make_noise, club.read(table.sides)[0].track_id, noise)
    assert list(offered(club)) == wanted


def test_a_grenade_that_was_found_in_this_game_can_be_spent(club):
    walt = club.member(gang := club.gang(), "Walt")
    club.start()
    club.run(find_a_grenade, walt)
    make(club, "explosion")
    spend(club, "Spend 1 grenade")
    assert not club.carried(gang)


def test_the_offer_ends_with_the_turn(club):
    club.gang(grenade=1)
    club.start()
    make(club, "explosion")
    stale = offered(club)["Spend 1 grenade"]
    club.run(game.set_turn, 2)
    assert not offered(club)
    with pytest.raises(Refusal, match="no explosive left"):
        club.run(explosives.take_explosive, *stale.values())


@pytest.mark.parametrize("had", [0, 1])
def test_the_offer_follows_a_noise_that_is_moved_to_another_gang(club, had):
    wrong, right = club.gang("Wrong", grenade=had), club.gang("Right", grenade=2)
    club.start()
    make(club, "explosion")
    club.run(noise_corrections.put_noise_right, answers=["1", str(club.read(table.sides)[1].track_id)])
    spend(club, "Spend 1 grenade")
    assert [club.stores(gang).get("grenade", 0) for gang in (wrong, right)] == [had, 1]
