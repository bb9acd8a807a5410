import pytest

from zcampaign import limits
from zcampaign.engine import to_settle
from zcampaign.engine.dry_run import dry_run
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs import founding, gains, recruiting, trade
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.rules import house_rules
from zcampaign.play.upkeep import paying
from zcampaign.play.wrap_up import casualties, ending
from zcampaign.play.wrap_up.casualties import Outcome
from zcampaign.reports.wrap_up.hauls import wrap_up_view
from zcampaign.rulebook.profiles import Cell
from zcampaign.rulebook.rolling import Found


def dice(age=3, quality=(1,), background=(1, 1), skills=(1,), equipment=(15,)):
    """By default a Green adult of no trade, with no weapon, no skill and 6 food."""
    return [age, 1, *quality, *background, *skills, *equipment]


def recruit(club, gang, **faces):
    club.run(recruiting.recruit, gang, True, answers=dice(**faces))
    return club.view(gang).members[-1]


@pytest.mark.parametrize(("face", "size"), [(1, 4), (4, 7)])
def test_a_gang_has_d4_plus_3_members_and_a_free_base(club, face, size):
    club.run(founding.roll_gang, "Crows", "Sam", "bus", answers=[face, *dice() * size])
    view = club.view(1)
    assert len({member.name for member in view.members}) == size
    assert [(vehicle.item, vehicle.base) for vehicle in view.vehicles] == [("bus", True)]
    assert club.stores(1) == {"food": 6 * size}


def test_a_gang_rolled_die_by_die_goes_on_from_member_to_member(club):
    club.run(founding.roll_gang, by_hand=True, answers=[1, *dice() * 4])
    assert (len(club.view(1).members), club.owed(1)) == (4, [])


def test_a_car_cannot_be_a_base(club):
    with pytest.raises(Refusal, match="truck, van, camper or bus"):
        club.gang(base="car")


def test_the_order_is_age_gender_quality_background_weapon_armour_skills_equipment(club, gang):
    club.run(recruiting.recruit, gang, True, answers=[1, 2, 8, 6, 5, 3, 6, 4, 3, 14, 2])
    card = club.view(gang).members[0]
    assert (card.summary, card.details.gender) == ("Veteran · under 16 · Gang or police", "female")
    assert (club.kit(card.id), card.details.skills) == (["hand weapon", "pistol", "flak armour"], ("strong",))
    assert club.stores(gang) == {"pistol-ammo": 3, "grenade": 2}


@pytest.mark.parametrize(
    ("on", "faces", "kept"), [(False, (8, 1), "veteran"), (False, (1, 5), "average"), (True, (8, 1), "green")]
)
def test_over_forty_keeps_the_better_quality_or_by_house_rule_the_second(club, gang, on, faces, kept):
    club.switch("second-quality-stands", on)
    assert recruit(club, gang, age=8, quality=faces).details.quality == kept


@pytest.mark.parametrize(
    ("faces", "skills"),
    [
        ((3,), ()),
        ((6, 1, 2, 7), ("fast", "fit", "loner")),
        ((5, 1, 1), ("fast",)),
        ((4, 4, 6), ("clever", "teacher")),
        ((4, 4, 4), ("clever",)),
        ((5, 1, 4, 1), ("fast", "clever")),
        ((5, 9, 2, 9), ("stealthy-5",)),
        ((5, 10, 3, 10), ("coward",)),
        ((4, 10, 4), ("brave",)),
    ],
)
def test_skills_are_d6_less_3_rolls_with_one_more_for_clever_and_duplicates_lost(club, gang, faces, skills):
    assert recruit(club, gang, skills=faces).details.skills == skills


@pytest.mark.parametrize(
    ("age", "skills", "profile"),
    [
        ("16-40", [], ()),
        ("under-16", ["fit"], ("AP +2", "Toughness −1")),
        ("over-40", [], ("Move 4 cm",)),
        ("over-40", ["fast"], ("Move 6 cm",)),
        ("16-40", ["fast", "strong", "brave"], ("Move +2 cm", "Close combat +2", "Morale +1")),
        ("16-40", ["coward"], ("Morale −1",)),
    ],
)
def test_a_card_shows_modifiers_and_invents_no_profile(club, gang, age, skills, profile):
    assert club.card(club.member(gang, "Walt", age=age, skills=skills)).profile == profile


def test_a_card_shows_totals_once_the_club_has_typed_a_base_profile(club, gang):
    club.run(house_rules.set_profiles, (Cell("green", "Move", "5"), Cell("green", "AP", "6")))
    assert club.card(club.member(gang, "Walt", age="over-40", skills=["fit"])).profile == ("Move 4 cm", "AP 7")
    assert club.card(club.member(gang, "Dee", quality="veteran", skills=["fit"])).profile == ("AP +1",)


def test_a_lucky_scavenger_keeps_either_equipment_and_rolls_its_amount_afterwards(club, gang):
    recruit(club, gang, skills=(4, 8), equipment=(15, 14))
    assert club.stores(gang) == {}
    club.settle(gang, "14", 3)
    assert (club.stores(gang), club.owed(gang)) == ({"grenade": 3}, [])


def test_equipment_20_has_its_stated_d4_ammo_and_no_more(club, gang):
    card = recruit(club, gang, equipment=(20, 3))
    club.settle(gang, "missile-launcher")
    assert (club.kit(card.id), club.stores(gang)) == (["missile launcher"], {"missile": 3})


def test_equipment_16_has_its_tips_and_no_other_ammo(club, gang):
    card = recruit(club, gang, equipment=(16, 2))
    club.settle(gang, "crossbow")
    assert (club.kit(card.id), club.stores(gang)) == (["crossbow"], {"explosive-tip": 2})


def test_a_hunters_chosen_bow_has_its_scope(club, gang):
    card = recruit(club, gang, background=(8, 1))
    club.settle(gang, "bow", 1)
    assert club.kit(card.id) == ["bow with scope"]


def test_an_enhancement_brings_no_ammo(club, gang):
    card = recruit(club, gang, equipment=(17,))
    club.settle(gang, "enhancement", "silencer")
    assert (club.kit(card.id), club.stores(gang)) == (["silencer"], {})


@pytest.mark.parametrize("fate", [Outcome("dead"), Outcome("gone", kit_kept=False)])
def test_what_the_fallen_had_yet_to_pick_and_choose_goes_to_their_gang(club, gang, fate):
    card = recruit(club, gang, skills=(4, 8), equipment=(15, 20))
    club.run(casualties.record_outcome, card.id, fate)
    club.settle(gang, "20", 2)
    outcome = club.settle(gang, "isw")
    assert outcome.lines == ("Bin Men take ISW, 2 assault rifle ammo",)
    assert ([piece.name for piece in club.view(gang).spare], club.owed(gang)) == (["ISW"], [])


def test_a_traded_member_takes_an_unchosen_weapon_along_and_leaves_unchosen_ammo(club, gang, other):
    card = recruit(club, gang, background=(7, 6, 1), equipment=(2,))
    club.run(trade.trade, gang, other, Goods(members=(card.id,)), Goods())
    club.settle(gang, "smg-ammo")
    club.settle(other, "machine-gun", 1)
    assert club.stores(gang) == {"food": 2, "fuel": 2, "smg-ammo": 2}
    assert (club.kit(card.id), club.stores(other)) == (["machine gun"], {"machine-gun-ammo": 1})


@pytest.mark.parametrize(
    ("building", "face", "shift"),
    [
        ("office", 3, "it-expert"),
        ("office", 5, "it-expert"),
        ("garage", 4, "mechanic"),
        ("garage", 6, "mechanic"),
        ("gun-shop", 5, "police"),
        ("gun-shop", 6, "military"),
        ("gun-shop", 9, "hunter"),
        ("medical", 8, "medic"),
        ("medical", 10, "medic"),
        ("supermarket", 1, "cook"),
        ("restaurant", 9, "cook"),
    ],
)
def test_a_survivors_background_may_move_by_one_to_fit_the_building(club, gang, building, face, shift):
    kit = {"police": (1, 1), "military": (6, 1)}.get(shift, (1,))
    club.run(gains.meet_survivor, gang, building, 1, answers=[*dice(background=(face, shift, *kit)), "join"])
    assert club.view(gang).members[0].details.background == shift


@pytest.mark.parametrize(
    ("building", "rolls"), [("residential", (3, 1)), ("office", (2, 1)), ("office", (3, "no-background", 1))]
)
def test_a_background_stays_at_home_when_too_far_off_or_by_choice(club, gang, building, rolls):
    club.run(gains.meet_survivor, gang, building, 1, answers=[*dice(background=rolls), "join"])
    assert club.view(gang).members[0].details.background == "no-background"


def test_a_survivor_may_be_declined_or_passed_on_with_all_that_they_bring(club, gang, other, walt):
    club.start()
    club.search(gang, walt, "residential", 10)
    club.settle(gang, *dice(), "decline")
    club.settle(gang, *dice(), str(other))
    assert [len(club.view(each).members) for each in (gang, other)] == [1, 1]
    assert (club.carried(gang), club.carried(other), club.owed(gang)) == ({}, {"food": 6}, [])


def test_a_survivor_is_offered_only_to_gangs_with_room(club, gang, other, walt, monkeypatch):
    club.start()
    club.search(gang, walt, "residential", 8)
    monkeypatch.setattr(limits, "MEMBERS", 1)
    runner = Runner(club.file)
    runner.run(to_settle.settle, club.view(gang).to_settle[0].id)
    while runner.waiting.question.id != "survivor-joins":
        runner.answer(runner.waiting.question.options[0].id)
    assert [option.label for option in runner.waiting.question.options] == ["Decline", "Pass to Crows"]


def test_a_choice_is_titled_by_its_short_name(club, gang):
    with club.file.reading() as state, dry_run(state) as play:
        gains.receive(play, play.gang(gang), None, [Found("any-ammo", 3), Found("long-arm"), Found("armour")], "", 1)
        titles = [row.title for row in to_settle.owed(play)]
    assert titles == ["Choose 3 ammo", "Choose long arm", "Choose armour or ghillie suit"]


def test_a_survivor_met_days_later_brings_no_second_bill(club, gang, walt):
    club.start()
    club.search(gang, walt, "residential", 8)
    club.run(ending.end_game)
    club.next_day("let-off")
    club.run(paying.pay_upkeep, gang)
    club.settle(gang, *dice(equipment=(18,)), "join")
    assert (club.view(gang).upkeep, club.stores(gang)) == ("upkeep paid", {"food": 1, "fuel": 2})


def test_a_find_chosen_after_the_game_shows_in_the_wrap_up(club, gang, walt):
    club.start()
    club.search(gang, walt, "gun-shop", 5, 1)
    club.run(ending.end_game)
    club.settle(gang, "rifle-ammo")
    line = club.read(wrap_up_view, gang).haul[-1]
    assert (line.item, line.expected, line.actual, club.stores(gang)) == ("rifle-ammo", 3, 3, {"rifle-ammo": 3})


def test_anything_to_settle_can_be_struck_off(club, gang, walt):
    club.start()
    club.search(gang, walt, "gun-shop", 9)
    club.run(to_settle.waive, club.view(gang).to_settle[0].id)
    assert (club.owed(gang), club.carried(gang)) == ([], {})
