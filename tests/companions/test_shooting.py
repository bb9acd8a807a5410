"""Shooting at Zombies. The figures are typed in from its charts."""

from itertools import product

import pytest

from tests.sheets.paper import change_rules
from zcampaign.companions.shooting_at_zombies import ID, events
from zcampaign.companions.shooting_at_zombies.difficulty import Aim, difficulty
from zcampaign.companions.shooting_at_zombies.reports import passed_to, shot_view
from zcampaign.companions.shooting_at_zombies.shots import reload_firearm, set_rounds_left, shoot_at_zombie
from zcampaign.engine.events import happened
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.gangs import founding, kit
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.play.table import game, noises
from zcampaign.play.table.zombie_packs.regrouping import add_zombie_pack
from zcampaign.play.upkeep import loadout
from zcampaign.play.wrap_up import casualties, ending
from zcampaign.reports.kills import kill_totals
from zcampaign.reports.table import game as table

TARGETS = {"sloucher": 1, "shambler": 2, "dragger": 2, "crawler": 1, "twitcher": 3, "juggernaut": 4, "thinker": 3}
RANGES = {
    "pistol": {"short": 0, "medium": 2, "long": 4},
    "shotgun": {"short": 0, "medium": 3, "long": 6},
    "rifle": {"short": 0, "medium": 1, "long": 2},
}


@pytest.fixture
def posse(club):
    club.run(switch_companion, ID, True)
    club.id = club.gang(pistol_ammo=3, shotgun_ammo=1, crossbow_ammo=1)
    club.dee = club.member(club.id, "Dee")
    club.priya = club.member(club.id, "Priya", kit=["pistol"])
    club.walt = club.member(club.id, "Walt", kit=["shotgun"])
    club.zoe = club.member(club.id, "Zoë", kit=["crossbow"])
    club.run(loadout.load_out, club.id)
    club.start()
    return club


def aim(member, weapon="pistol", **picks):
    return Aim(member, weapon, "shambler", "short", **picks)


def seen(club, picked=None):
    return club.read(shot_view, club.id, picked)


def next_turn(club):
    club.run(game.set_turn, club.read(table.turn_view).turn + 1)


def test_the_dc_of_every_target_weapon_range_and_modifier(posse):
    rules = posse.read(lambda state: state.rules)
    for target, weapon, band, inactive, friend in product(TARGETS, RANGES, RANGES["rifle"], *[(False, True)] * 2):
        for earlier in range(6 if weapon == "pistol" else 1):
            dc, parts = difficulty(rules, Aim(1, weapon, target, band, inactive, friend), earlier)
            assert dc == TARGETS[target] + RANGES[weapon][band] - 2 * inactive + 4 * friend + earlier
            assert sum(int(part.split()[-1].replace("−", "-")) for part in parts.split(" · ")) == dc


@pytest.mark.parametrize(
    ("weapon", "results"),
    [
        ("pistol", ["no effect"] * 4 + ["Critical"] * 2),
        ("shotgun", ["Knock"] * 3 + ["Critical"] * 3),
        ("rifle", ["Knock"] * 3 + ["Critical"] * 3),
    ],
)
def test_equalling_the_dc_hits_and_rolls_damage_once(posse, weapon, results):
    for face, result in enumerate(results, 1):
        posse.run(shoot_at_zombie, aim(posse.zoe, weapon), 2, answers=[face])
        assert seen(posse).latest.text == f"Zoë hits: {result}"
        Runner(posse.file).undo()


def test_a_miss_rolls_nothing_but_spends_a_round_and_makes_its_sound_in_one_undo_step(posse):
    before = posse.rows()
    outcome = posse.run(shoot_at_zombie, aim(posse.priya), 1)
    assert outcome.lines[0] == "Priya misses. Nerve 1 against DC 2 (Shambler 2); 5 rounds left in the pistol"
    assert (seen(posse).rounds, posse.sound(posse.id)) == (5, 1)
    Runner(posse.file).undo()
    assert posse.rows() == before


def test_a_pistol_empties_at_a_rising_dc_and_starts_the_next_turn_level(posse):
    for dc in range(2, 8):
        assert seen(posse, aim(posse.priya)).dc == dc
        posse.run(shoot_at_zombie, aim(posse.priya), dc - 1)
    with pytest.raises(Refusal, match="pistol is empty"):
        posse.run(shoot_at_zombie, aim(posse.priya), 9)
    next_turn(posse)
    assert (seen(posse).dc, seen(posse).rounds) == (2, 0)


def test_one_weapon_a_turn_for_each_ganger_and_one_shot_from_a_shotgun(posse):
    posse.run(kit.add_kit, posse.id, posse.walt, "pistol")
    posse.run(shoot_at_zombie, aim(posse.walt, "shotgun"), 0)
    for weapon, reason in (("shotgun", "fires once a turn"), ("pistol", "One weapon a turn")):
        with pytest.raises(Refusal, match=reason):
            posse.run(shoot_at_zombie, aim(posse.walt, weapon), 0)
    posse.run(shoot_at_zombie, aim(posse.priya), 0)
    next_turn(posse)
    posse.run(shoot_at_zombie, aim(posse.walt, "shotgun"), 0)
    assert seen(posse).rounds == 0


def test_a_reload_needs_1_fills_the_weapon_and_never_shares_a_turn_with_its_shot(posse):
    posse.run(kit.add_kit, posse.id, posse.priya, "rifle")
    pistol = aim(posse.priya)
    with pytest.raises(Refusal, match="is full"):
        posse.run(reload_firearm, pistol, 1)
    posse.run(shoot_at_zombie, pistol, 0)
    with pytest.raises(Refusal, match="fired this turn"):
        posse.run(reload_firearm, pistol, 1)
    next_turn(posse)
    posse.run(reload_firearm, pistol, 0)
    assert (seen(posse).rounds, seen(posse).fire.why_not) == (5, "")
    posse.run(reload_firearm, pistol, 1)
    assert (seen(posse).rounds, posse.sound(posse.id)) == (6, 1)
    with pytest.raises(Refusal, match="reloaded this turn"):
        posse.run(shoot_at_zombie, pistol, 0)
    posse.run(shoot_at_zombie, aim(posse.priya, "rifle"), 0)


@pytest.mark.parametrize("rule", [shoot_at_zombie, reload_firearm])
def test_nobody_fires_or_reloads_a_gun_that_they_do_not_carry(posse, rule):
    for member, reason in ((posse.dee, "Dee carries no pistol."), (posse.walt, "Walt carries no pistol.")):
        assert seen(posse, aim(member)).fire.why_not == reason
        with pytest.raises(Refusal, match=reason):
            posse.run(rule, aim(member), 9)


def test_a_critical_takes_one_zombie_off_the_pack_aimed_at_and_credits_the_shooter(posse):
    for count in (3, 1):
        posse.run(add_zombie_pack, count)
    posse.run(shoot_at_zombie, aim(posse.walt, "shotgun", zombie_pack_id=1), 9, answers=[3])  # a Knock
    assert seen(posse).zombie_packs == ((1, "A · 3"), (2, "B · 1"))
    before = posse.rows()
    posse.run(shoot_at_zombie, aim(posse.priya, zombie_pack_id=2), 9, answers=[5])
    assert (seen(posse).zombie_packs, seen(posse).aim.zombie_pack_id) == (((1, "A · 3"),), 1)
    assert posse.read(kill_totals).by_member == {posse.priya: 1}
    Runner(posse.file).undo()
    assert (posse.rows(), posse.read(kill_totals).by_member) == (before, {})


def test_a_kill_asks_for_its_pack_only_when_it_could_be_either(posse):
    for count, answers in ((3, [6]), (5, [6, "2"])):
        posse.run(add_zombie_pack, count)
        posse.run(shoot_at_zombie, aim(posse.priya), 9, answers=answers)
    posse.run(shoot_at_zombie, aim(posse.priya), 9, answers=[6, "none"])
    assert seen(posse).zombie_packs == ((1, "A · 2"), (2, "B · 4"))
    assert posse.read(kill_totals).by_member == {posse.priya: 3}


def test_a_new_game_starts_with_full_weapons(posse):
    posse.run(kit.add_kit, posse.id, posse.priya, "rifle")
    posse.run(set_rounds_left, posse.priya, "pistol", 0)
    posse.run(shoot_at_zombie, aim(posse.priya, "rifle", inactive=True), 0, answers=[1])
    posse.run(ending.end_game)
    posse.next_day("let-off")
    posse.start()
    view = seen(posse)
    assert (view.aim, view.rounds, view.latest.text) == (aim(posse.priya), 6, "")
    assert view.holding.text == "Holds: pistol; ammo not paid"


def test_a_silencer_or_a_bow_makes_no_sound_from_cover(posse):
    posse.run(kit.add_kit, posse.id, posse.priya, "silencer")
    pistol, silencer = (piece.id for piece in posse.card(posse.priya).kit)
    posse.run(kit.fit_enhancement, silencer, pistol)
    posse.run(shoot_at_zombie, aim(posse.priya), 0)
    posse.run(shoot_at_zombie, aim(posse.zoe, "rifle"), 0)
    assert posse.sound(posse.id) == 0
    posse.run(shoot_at_zombie, aim(posse.priya, from_cover=False), 0)
    posse.run(shoot_at_zombie, aim(posse.walt, "shotgun"), 0)
    assert posse.sound(posse.id) == 2


def test_the_shot_that_fills_the_track_brings_its_spawn(posse):
    posse.run(noises.set_sound, posse.track(posse.id), 9)
    posse.run(shoot_at_zombie, aim(posse.priya), 5, answers=[6, 1, 3, 7, 1, 1, 1])
    assert (posse.read(table.spawn_view).headline, posse.sound(posse.id)) == ("3 zombies", 0)


def test_the_held_weapon_is_proposed_and_the_last_picks_are_remembered(posse):
    view = seen(posse)
    assert [name for _, name in view.gangers] == ["Priya", "Walt", "Zoë", "Dee"]
    assert (view.aim.member_id, view.aim.weapon) == (posse.priya, "pistol")
    assert posse.read(passed_to, view.aim, posse.walt).weapon == "shotgun"
    assert seen(posse, aim(posse.dee)).holding.text == "Holds no pistol"
    last = Aim(posse.walt, "shotgun", "thinker", "long", friend_in_the_way=True)
    posse.run(shoot_at_zombie, last, 0)
    posse.reopen()
    assert seen(posse).aim == last
    posse.run(casualties.record_outcome, posse.walt, casualties.Outcome("dead"))
    assert seen(posse).aim == Aim(posse.priya, "pistol", "thinker", "long", friend_in_the_way=True)
    with pytest.raises(Refusal, match="Walt is not standing"):
        posse.run(shoot_at_zombie, last, 0)


def test_shots_reloads_and_corrections_are_recorded_as_events(posse):
    posse.run(kit.add_kit, posse.id, posse.priya, "rifle")
    id, priya = posse.id, posse.priya
    lines = [
        posse.run(shoot_at_zombie, aim(priya), 3, answers=[6]).lines[0],
        posse.run(set_rounds_left, priya, "rifle", 0).lines[0],
        posse.run(reload_firearm, aim(priya, "rifle"), 0).lines[0],
    ]
    assert lines == [
        "Priya hits: Critical. Nerve 3 against DC 2 (Shambler 2); 5 rounds left in the pistol",
        "Priya’s hunting rifle, set by hand: rounds 1 → 0",
        "Priya fails to reload the hunting rifle. Nerve 0 against DC 1",
    ]
    assert [each.event for each in posse.read(happened, events.ShotFired, events.RoundsSet, events.ReloadTried)] == [
        events.ShotFired(id, priya, nerve=3, dc=2, aim=aim(priya), earlier_shots=0, damage="Critical", rounds_left=5),
        events.RoundsSet(id, priya, "rifle", was=1, rounds=0),
        events.ReloadTried(id, priya, nerve=0, dc=1, weapon="rifle"),
    ]


def test_once_the_game_is_over_each_offer_says_so(posse):
    posse.run(ending.end_game)
    view = seen(posse)
    assert {view.fire.why_not, view.reload.why_not, view.set_rounds.why_not} == {"No game is under way."}


def test_a_house_ruled_damage_table_is_the_one_rolled(posse):
    ours = {"name": "pistol damage", "die": "D4", "rows": [{"on": "1-4", "text": "a graze"}]}
    change_rules(posse, {"tables": {f"{ID}.pistol": ours}})
    assert "hits: a graze" in posse.run(shoot_at_zombie, aim(posse.priya), 2, answers=[4]).lines[0]


def test_bad_picks_are_refused_by_name_and_change_nothing(posse):
    before = posse.rows()
    for reason, *call in (
        ("no weapon called “axe”", shoot_at_zombie, aim(posse.priya, "axe"), 1),
        ("no target called “cow”", shoot_at_zombie, Aim(posse.priya, "pistol", "cow", "short"), 1),
        ("no range called “far”", shoot_at_zombie, Aim(posse.priya, "pistol", "crawler", "far"), 1),
        ("from 0 to 99", shoot_at_zombie, aim(posse.priya), 100),
        ("from 0 to 2", set_rounds_left, posse.walt, "shotgun", 3),
    ):
        with pytest.raises(Refusal, match=reason):
            posse.run(*call)
    assert posse.rows() == before


def test_switching_off_refuses_shots_and_keeps_the_rounds(posse):
    posse.run(shoot_at_zombie, aim(posse.priya), 0)
    posse.run(switch_companion, ID, False)
    with pytest.raises(Refusal, match="switched off"):
        posse.run(shoot_at_zombie, aim(posse.priya), 0)
    posse.run(switch_companion, ID, True)
    assert seen(posse).rounds == 5


def test_a_hit_that_waits_for_its_die_survives_a_restart(posse):
    posse.run(founding.set_dice, True, posse.id)
    Runner(posse.file).run(shoot_at_zombie, aim(posse.priya), 2)
    posse.reopen()
    Runner(posse.file).answer(5)
    assert (seen(posse).latest.text, posse.sound(posse.id)) == ("Priya hits: Critical", 1)


def test_switching_off_withdraws_a_shot_that_waits_for_its_die_and_says_so(posse):
    posse.run(founding.set_dice, True, posse.id)
    runner = Runner(posse.file)
    runner.run(shoot_at_zombie, aim(posse.priya), 2)
    assert "withdrawn" in runner.run(switch_companion, ID, False).reminders[0] and runner.waiting is None
    runner.run(switch_companion, ID, True)
    assert (seen(posse).rounds, posse.sound(posse.id)) == (6, 0)
