import pytest

from zcampaign.errors import Refusal
from zcampaign.play.gangs import trade
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.table import game, items, noises
from zcampaign.play.upkeep import days, roll_call
from zcampaign.play.wrap_up import casualties, ending, haul_corrections, paper_game
from zcampaign.play.wrap_up.casualties import Outcome
from zcampaign.reports.overview import overview
from zcampaign.reports.table import game as table
from zcampaign.reports.wrap_up.hauls import wrap_up_view


@pytest.fixture
def laden(club, gang, walt, june):
    """Walt is at the table with 2 food and a hand weapon."""
    club.start()
    club.search(gang, walt, "residential", 6)


def down(club, gang, member, how="down"):
    return club.run(casualties.ganger_down, gang, answers=[str(member), how])


def haul(club, gang):
    return {line.item: (line.expected, line.actual) for line in club.read(wrap_up_view, gang).haul if line.actual}


@pytest.mark.usefixtures("laden")
class TestWithLootInHand:
    def test_finds_are_banked_only_when_the_game_ends(self, club, gang, walt):
        assert (club.stores(gang), club.kit(walt)) == ({}, [])
        club.run(ending.end_game)
        assert (club.stores(gang), club.kit(walt)) == ({"food": 2}, ["hand weapon"])

    def test_anyone_may_pick_up_what_a_ganger_drops_but_only_once(self, club, gang, other, walt, june):
        down(club, gang, walt)
        assert [pile.label for pile in club.read(table.pile_offers, None)] == [
            "Pick up 2 food, hand weapon, dropped by Walt"
        ]
        club.run(casualties.pick_up, other, walt)
        with pytest.raises(Refusal, match="already been picked up"):
            club.run(casualties.pick_up, other, walt)
        club.run(ending.end_game)
        assert (club.stores(gang), club.stores(other), club.kit(june)) == ({}, {"food": 2}, ["hand weapon"])

    def test_what_is_left_lying_is_lost_with_its_choices_even_if_the_ganger_gets_up(self, club, gang, walt):
        club.search(gang, walt, "gun-shop", 9, number=2)
        down(club, gang, walt)
        down(club, gang, walt, "up")
        club.run(ending.end_game)
        assert (club.stores(gang), club.kit(walt), club.owed(gang)) == ({}, [], [])

    def test_a_choice_goes_with_the_pile_when_its_finder_has_died(self, club, gang, other, walt):
        club.search(gang, walt, "gun-shop", 4, 3, number=2)
        down(club, gang, walt, "dead-0-1")
        club.run(casualties.pick_up, other, walt)
        club.settle(other, "bow-ammo")
        assert (club.owed(gang), club.carried(other)["bow-ammo"]) == ([], 3)

    def test_a_choice_made_while_the_pile_lies_stays_in_the_pile(self, club, gang, walt):
        club.search(gang, walt, "gun-shop", 9, number=2)
        down(club, gang, walt)
        club.settle(gang, "rifle", 2)
        assert club.carried(gang) == {}
        assert "rifle, 2 rifle ammo" in club.read(table.pile_offers, None)[0].label

    def test_a_found_med_pack_that_is_used_is_not_banked(self, club, gang, walt):
        club.member(gang, "Doc", "medic")
        club.search(gang, walt, "medical", 4, number=2)
        club.run(items.use_item, gang, answers=["med-pack", str(walt)])
        club.run(ending.end_game)
        assert club.stores(gang) == {"food": 2}

    def test_the_counters_in_hand_overrule_the_count(self, club, gang, walt):
        club.run(ending.end_game)
        for item, actual in (("food", 5), ("food", 1), ("hand-weapon", 0), ("car", 1)):
            club.run(haul_corrections.set_haul, gang, item, actual)
        assert haul(club, gang) == {"food": (2, 1), "car": (0, 1)}
        assert (club.stores(gang), club.kit(walt), len(club.view(gang).vehicles)) == ({"food": 1}, [], 2)

    def test_a_gang_that_leaves_early_wraps_up_alone(self, club, gang, other):
        track = club.track(gang)
        club.run(ending.leave_early, gang)
        assert (club.read(overview).finished, club.stores(gang)) == ((gang,), {"food": 2})
        assert [side.gang_id for side in club.read(table.sides)] == [other]
        with pytest.raises(Refusal, match="not at the table"):
            club.run(noises.make_noise, track, "shot")

    def test_a_gang_that_left_can_come_back_and_banks_nothing_twice(self, club, gang, walt):
        club.run(ending.leave_early, gang)
        club.run(roll_call.set_attendance, gang, "playing")
        assert club.read(overview).finished == ()
        club.search(gang, walt, "office", 4, number=2)
        club.run(ending.end_game)
        assert (club.stores(gang), haul(club, gang)["food"]) == ({"food": 3}, (3, 3))

    def test_a_gang_marked_absent_after_the_set_up_has_no_wrap_up(self, club, other):
        club.run(roll_call.set_attendance, other, "absent")
        assert club.read(overview).finished == ()

    def test_a_member_traded_at_the_table_carries_their_finds_along(self, club, gang, other, walt):
        club.run(trade.trade, gang, other, Goods(members=(walt,)), Goods())
        assert (club.carried(gang), club.carried(other)) == ({}, {"food": 2, "hand-weapon": 1})

    def test_finds_cannot_be_traded_off_the_table(self, club, gang, other, walt):
        club.run(ending.leave_early, other)
        club.run(trade.trade, gang, other, Goods(members=(walt,)), Goods())
        assert len(club.read(table.pile_offers, None)) == 1

    def test_someone_traded_off_the_table_while_down_still_has_an_outcome_to_record(self, club, gang, other, walt):
        down(club, gang, walt)
        club.run(ending.leave_early, other)
        club.run(trade.trade, gang, other, Goods(members=(walt,)), Goods())
        assert club.owed(other) == ["Record the outcome: Walt"]

    def test_down_is_not_dead(self, club, gang, walt):
        down(club, gang, walt)
        club.run(ending.end_game)
        club.settle(gang, "fit-0-1")
        assert (club.card(walt).status, club.owed(gang)) == ((), [])

    @pytest.mark.parametrize("recorded_late", [False, True])
    def test_an_injury_misses_the_chosen_number_of_days_whenever_it_is_recorded(self, club, gang, walt, recorded_late):
        down(club, gang, walt)
        club.run(ending.end_game)
        if recorded_late:
            club.next_day("let-off")
        club.settle(gang, "injured-2-1")
        assert club.card(walt).status[0].text == "Injured, back on day 4"

    def test_the_next_day_waits_for_the_game_and_its_tracks_start_at_zero(self, club, gang):
        club.run(noises.make_noise, club.track(gang), "burst")
        with pytest.raises(Refusal, match="still under way"):
            club.run(days.start_day, 2)
        club.run(ending.end_game)
        with pytest.raises(Refusal, match="has had its game"):
            club.run(game.start_game)
        club.next_day("let-off")
        club.start()
        assert club.sound(gang) == 0


@pytest.mark.parametrize(("skills", "reminders"), [(["leader"], 1), ([], 0)])
def test_a_leaders_death_at_the_table_brings_the_morale_reminder(club, gang, skills, reminders):
    boss = club.member(gang, "Boss", skills=skills)
    club.start()
    assert ["−1 morale" in text for text in down(club, gang, boss, "dead-0-1").reminders] == (
        [True] if reminders else []
    )


@pytest.mark.parametrize(("kept", "spare"), [(True, ["pistol"]), (False, [])])
def test_the_fallen_are_remembered_and_their_kit_brings_no_ammo(club, gang, kept, spare):
    walt = club.member(gang, "Walt", kit=["pistol"])
    club.run(casualties.record_outcome, walt, Outcome("dead", kit_kept=kept))
    view = club.view(gang)
    assert (view.members, [card.name for card in view.fallen]) == ((), ["Walt"])
    assert ([piece.name for piece in view.spare], club.stores(gang)) == (spare, {})


def test_putting_a_death_right_keeps_its_day(club, gang, walt):
    club.run(casualties.record_outcome, walt, Outcome("gone"))
    club.next_day("let-off")
    club.run(casualties.record_outcome, walt, Outcome("dead"))
    assert club.card(walt).status[0].text == "Died on day 1"


@pytest.mark.parametrize(("answer", "left"), [("charge", {"food": 4, "fuel": 2, "pistol-ammo": 4}), ("paid", None)])
def test_a_paper_game_charges_its_upkeep_unless_that_was_already_paid(club, answer, left):
    gang = club.gang(food=5, fuel=5, pistol_ammo=5)
    club.member(gang, "Walt", kit=["pistol"])
    before = club.stores(gang)
    club.run(paper_game.record_paper_game, gang, answers=[answer])
    club.next_day()
    assert club.stores(gang) == (left or before)


def test_a_second_table_is_typed_in_as_totals_on_the_same_day(club, gang, other):
    club.start()
    club.run(paper_game.record_paper_game, other, answers=["paid"])
    club.run(haul_corrections.set_haul, other, "grenade", 3)
    for used in (3, 1):
        club.run(haul_corrections.set_used, other, "grenade", used)
    assert (club.stores(other), [side.gang_id for side in club.read(table.sides)]) == ({"grenade": 2}, [gang])
    with pytest.raises(Refusal, match="already have a wrap-up"):
        club.run(paper_game.record_paper_game, other)
    with pytest.raises(Refusal, match="have not finished"):
        club.run(haul_corrections.set_haul, gang, "food", 1)
