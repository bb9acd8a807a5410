import pytest
from msgspec.structs import replace

from tests.play.table.locals_game import FARMERS, start_with
from zcampaign import limits
from zcampaign.engine.events import happened
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs import stores
from zcampaign.play.rules import scenarios
from zcampaign.play.table import buildings, game, noises
from zcampaign.play.table.locals import dealing, events, moods, parley, people, runner
from zcampaign.play.table.locals.side import side_of
from zcampaign.play.table.zombie_packs import regrouping
from zcampaign.play.upkeep import paying
from zcampaign.play.wrap_up import casualties
from zcampaign.reports.journal.chronicle import chronicle
from zcampaign.reports.table.locals.line import locals_line
from zcampaign.rulebook.locals import Locals, Order, Person, Trade, checked_locals
from zcampaign.rulebook.pack import Gain
from zcampaign.rulebook.scenario import Draft

# A survivor of 16–40 with no background, weapon or skill, and equipment 15: 6 food.
PLAIN_SURVIVOR = [3, 2, 1, 1, 1, 1, 15]


def start(club, *orders, **changes):
    start_with(club, replace(FARMERS, orders=orders, **changes))


def line(club):
    return club.read(locals_line).text


def mood(club, gang):
    return club.read(lambda state: side_of(state).attitude(gang).mood)


def end_turn(club):
    Runner(club.file).run(game.end_turn)


def recorded(club, kind):
    return [each.event for each in club.read(happened, kind)]


def rob(club, gang, member, number=1):
    """A 6 in a supermarket is 3 food."""
    club.search(gang, member, "supermarket", 6, number=number)


def test_a_thief_is_warned_and_from_the_next_turn_is_shot_by_name(club, gang, walt, other, june):
    start(club, Order("guard", 1), Order("warn-first"), Order("shoot-looters"))
    assert line(club) == "Hold Farmhouse (1)."
    rob(club, other, june, number=2)
    rob(club, gang, walt)
    assert line(club) == "Warn Bin Men off, without shooting. Hold Farmhouse (1)."
    end_turn(club)
    club.reopen()
    assert line(club) == "Shoot Walt of Bin Men, who has their 3 food. Hold Farmhouse (1)."
    assert (mood(club, gang), mood(club, other)) == ("angry", "wary")
    assert recorded(club, events.LocalsWarned) == [events.LocalsWarned(gang, "Farmers", walt, "theft")]


def test_their_loot_is_followed_into_another_gangs_hands(club, gang, walt, other, june):
    start(club, Order("guard", 1), Order("shoot-looters"))
    rob(club, gang, walt)
    club.run(casualties.ganger_down, gang, answers=[str(walt), "down"])
    assert "Walt" not in line(club)
    club.run(casualties.pick_up, other, walt)
    assert line(club).startswith("Shoot June of Crows, who has their 3 food.")


def test_handing_the_loot_back_ends_the_anger_that_it_caused(club, gang, walt):
    start(club, Order("shoot-looters"))
    rob(club, gang, walt, number=3)  # they guard nothing, so all of it is theirs
    assert mood(club, gang) == "angry"
    club.run(moods.hand_loot_back, gang)
    assert (mood(club, gang), club.carried(gang), line(club)) == ("wary", {}, "Stay put.")


def test_going_into_a_guarded_building_angers_locals_who_give_no_warning(club, gang, walt):
    start(club, Order("guard", 1))
    club.run(buildings.enter_building, gang, 1, answers=[str(walt), 6, 1, 2])
    assert line(club) == "Shoot Bin Men on sight. Hold Farmhouse (1)."
    assert recorded(club, events.LocalsMoodChanged)[0].member_id == walt


def test_friends_mind_theft_unless_they_were_won_over(club, gang, walt, other, june):
    start(club, Order("shoot-looters"), mood="friendly")
    club.run(lambda play: moods.give_password(play, play.gang(other), "friendly") or "password")
    rob(club, gang, walt)
    rob(club, other, june, number=2)
    end_turn(club)
    assert (mood(club, gang), mood(club, other)) == ("angry", "friendly")
    assert "June" not in line(club)


def test_friends_with_no_order_about_looters_share_what_they_have(club, gang, walt):
    start(club, Order("guard", 1), mood="friendly")
    rob(club, gang, walt)
    end_turn(club)
    assert (mood(club, gang), line(club)) == ("friendly", "Hold Farmhouse (1).")


def test_coming_too_near_gets_one_warning(club, gang, walt, other, june):
    start(club, Order("warn-first"), Order("shoot-within", 20))
    assert line(club) == "Warn any ganger within 20 cm. Stay put."
    club.run(moods.come_too_near, gang)
    end_turn(club)
    assert line(club) == "Shoot Bin Men within 20 cm. Warn Crows within 20 cm. Stay put."
    club.run(moods.attack_locals, other)
    assert line(club) == "Shoot Crows on sight. Shoot Bin Men within 20 cm. Stay put."


def test_handing_the_loot_back_does_not_make_up_for_an_attack(club, gang, walt):
    start(club, Order("shoot-looters"))
    rob(club, gang, walt)
    club.run(moods.attack_locals, gang)
    club.run(moods.hand_loot_back, gang)
    assert mood(club, gang) == "angry"


def test_a_long_list_of_gangs_is_cut_short_and_still_spares_their_friends(club):
    gangs = [club.gang(name) for name in ("Owls", "Bats", "Rats", "Cats", "Hens")]
    start(club, Order("shoot-within", 30))
    club.run(moods.set_locals_mood, gangs[0], "friendly")
    assert line(club) == "Shoot any ganger, bar Owls, within 30 cm. Stay put."
    club.run(moods.attack_locals, gangs[1])
    assert line(club) == "Shoot Bats on sight. Shoot anyone else, bar Owls, within 30 cm. Stay put."


def test_the_loudest_is_the_gang_that_made_most_sound_last_turn(club, gang, other):
    start(club, Order("shoot-loudest"), mood="angry")
    club.run(noises.make_noise, club.track(gang), "burst")
    club.run(noises.make_noise, club.track(other), "shot", 2)
    club.run(noises.make_noise, club.track(None), "shot", 5)
    end_turn(club)
    assert line(club) == "Shoot Bin Men, loudest last turn. Stay put."
    club.run(noises.make_noise, club.track(other), "shot")
    end_turn(club)
    assert line(club) == "Shoot Crows, loudest last turn. Stay put."


def test_they_arrive_patrol_and_leave_on_their_turns(club, gang):
    start(club, Order("arrive-on-turn", 2), Order("patrol"), Order("leave-on-turn", 4))
    with pytest.raises(Refusal, match="have not arrived"):
        club.run(people.put_local_down, 0)
    lines = []
    for _ in range(5):
        lines.append(line(club))
        end_turn(club)
    assert lines == [
        "They arrive on turn 2.",
        "Come on at a table edge. Patrol to Farmhouse (1).",
        "Patrol to building 2.",
        "Run for the nearest table edge, and leave.",
        "They have left the table.",
    ]
    assert recorded(club, events.LocalsLeft) == [events.LocalsLeft(None, "Farmers", 4, "time")]


def test_scavengers_move_on_from_what_is_searched_and_fight_the_packs_there_are(club, gang, walt):
    start(club, Order("scavenge"), Order("fight-zombies"))
    assert line(club) == "Head for Farmhouse (1)."
    rob(club, gang, walt)
    club.run(regrouping.add_zombie_pack, 3)
    assert line(club) == "Fight pack A if in sight. Head for building 2."


@pytest.mark.parametrize(("count", "breaks_at"), [(4, 2), (5, 3)])
def test_they_break_once_half_are_down(club, gang, walt, count, breaks_at):
    start(club, Order("leave-at-half"), people=count)
    club.run(people.put_local_down, 0, gang, walt)
    assert recorded(club, events.LocalPutDown) == [events.LocalPutDown(gang, "Farmers", walt, "Ma Hollins", count - 1)]
    for index in range(1, breaks_at):
        assert line(club) == "Shoot Bin Men on sight. Stay put."
        club.run(people.put_local_down, index)
    end_turn(club)
    assert line(club).startswith("Run for the nearest table edge")
    end_turn(club)
    assert line(club) == "They have left the table."


def test_a_parley_needs_5_on_a_d6_and_each_gang_has_one_try_a_turn(club, gang, walt, other, june):
    start_with(club)
    club.run(parley.parley, gang, answers=[str(walt), 4])
    club.run(parley.parley, other, answers=[str(june), 5])
    assert (mood(club, gang), mood(club, other)) == ("wary", "friendly")
    with pytest.raises(Refusal, match="had their say"):
        club.run(parley.parley, gang)


def test_a_leader_and_a_gift_offset_anger_and_losses_and_the_gift_is_spent(club, gang):
    rosa = club.member(gang, "Rosa", skills=["leader"])
    club.run(stores.set_stock, gang, {"food": 4})
    start_with(club)
    club.run(people.put_local_down, 3, gang)
    # +2 leader, +1 gift, −2 anger, −1 loss: a 5 is needed.
    for face, after in ((4, "angry"), (5, "wary")):
        club.run(parley.parley, gang, answers=[str(rosa), "food", face])
        assert mood(club, gang) == after
        end_turn(club)
    assert "food" not in club.stores(gang)


def test_a_trade_moves_both_sides_or_neither(club, gang, walt):
    start_with(club)
    for stock, why in (({"food": 1}, "That takes 2 food"), ({"food": 4, "fuel": limits.STOCK}, "at most")):
        club.run(stores.set_stock, gang, stock)
        with pytest.raises(Refusal, match=why):
            club.run(dealing.trade_with_locals, gang, 0)
        assert club.stores(gang) == stock
    club.run(stores.set_stock, gang, {"fuel": 0})
    club.run(dealing.trade_with_locals, gang, 0)
    assert club.stores(gang) == {"food": 2, "fuel": 3}
    with pytest.raises(Refusal, match="no more of that"):
        club.run(dealing.trade_with_locals, gang, 0)


def test_the_chronicle_tells_of_a_gangs_dealings_with_them(club, gang, walt):
    club.run(stores.set_stock, gang, {"food": 2})
    start_with(club)
    club.run(dealing.trade_with_locals, gang, 0)
    club.run(parley.parley, gang, answers=[str(walt), "no-gift", 6])
    for index in (0, 1):
        club.run(people.put_local_down, index, gang)
    told = club.read(chronicle).days[0].happenings[-1].text
    assert "They traded with Farmers." in told and "They put down two of Farmers. Walt talked Farmers round." in told


def test_a_recruit_keeps_their_name_and_weapon_and_is_no_loss(club, gang, walt):
    start(club, Order("leave-at-half"), people=2, named=(Person("Ma"), Person("Jed", "shotgun")))
    with pytest.raises(Refusal, match="friendly"):
        club.run(dealing.recruit_local, gang)
    club.run(moods.set_locals_mood, gang, "friendly")
    club.run(dealing.recruit_local, gang, answers=[*PLAIN_SURVIVOR, 2, "join"])
    (recruit,) = recorded(club, events.LocalRecruited)
    assert (club.card(recruit.member_id).name, club.kit(recruit.member_id)) == ("Jed", ["shotgun"])
    assert (club.read(locals_line).title, line(club)) == ("Farmers · 1 of 2 · friendly", "Stay put.")
    with pytest.raises(Refusal, match="No more"):
        club.run(dealing.recruit_local, gang)


def test_a_guest_gets_no_orders_and_decides_when_they_leave(club, gang, walt):
    start_with(club)
    club.run(runner.guest_runs_locals, "Sam")
    club.run(people.put_local_down, 0)
    club.run(people.put_local_down, 1)
    assert line(club) == "Run by Sam." and not recorded(club, events.LocalsLeft)
    club.run(runner.app_runs_locals)
    assert line(club).startswith("Run for the nearest table edge")


def test_a_gang_that_rests_to_run_them_still_pays_food_and_fuel(club, gang, walt, other, june):
    club.run(stores.set_stock, other, {"food": 5, "fuel": 5})
    start_with(club)
    club.run(moods.attack_locals, gang)
    with pytest.raises(Refusal, match="taken part"):
        club.run(runner.resting_gang_runs_locals, gang)
    club.run(runner.resting_gang_runs_locals, other)
    assert line(club) == "Run by the player of Crows."
    club.run(paying.pay_upkeep, other, answers=[10])
    assert club.stores(other) == {"food": 4, "fuel": 2}


def test_locals_with_only_written_orders_show_them_and_are_left_to_the_players(club, gang, walt):
    club.run(scenarios.write_scenario, Draft("Depot", locals="Guards", orders="Shoot on sight."))
    club.run(scenarios.choose_scenario, 1)
    club.start()
    rob(club, gang, walt)
    end_turn(club)
    assert (club.read(locals_line).title, line(club)) == ("Guards", "Shoot on sight.")
    assert not recorded(club, events.LocalsMoodChanged)


@pytest.mark.parametrize(
    ("side", "why"),
    [
        (Locals("Cooks", parley=True), "how many"),
        (Locals("Cooks", 2, orders=(Order("guard", 4),)), "guard building 4"),
        (Locals("Cooks", 2, orders=(Order("shoot-within", 5), Order("shoot-within", 9))), "twice"),
        (Locals("Cooks", 2, orders=(Order("arrive-on-turn", 3), Order("leave-on-turn", 3))), "later turn"),
        (Locals("Cooks", 2, (Person("Al", "food"),)), "not a weapon"),
        (Locals("Cooks", 2, recruits=3), "from 0 to 2"),
        (Locals("Cooks", 2, trades=(Trade((Gain("food", "D4"),), (Gain("fuel"),)),)), "no dice"),
    ],
)
def test_locals_that_cannot_be_run_are_refused_with_the_cause(club, side, why):
    with pytest.raises(Refusal, match=why):
        checked_locals(club.read(lambda state: state.rules), side, 3)
