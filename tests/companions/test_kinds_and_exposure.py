"""Night of the Dead at the table. The figures are typed in from its text."""

from collections import Counter
from fractions import Fraction

import pytest

from zcampaign.companions.night_of_the_dead import ID, events
from zcampaign.companions.night_of_the_dead.clock import Clock, clock_of, next_check
from zcampaign.companions.night_of_the_dead.exposure import pass_exposed_time, set_exposure_clock
from zcampaign.companions.night_of_the_dead.kinds import Kinds
from zcampaign.companions.night_of_the_dead.meetings import meet_zombie_alone, name_risen_member
from zcampaign.companions.night_of_the_dead.reports import clock_view, kinds_offers, kinds_waiting
from zcampaign.engine.events import happened
from zcampaign.engine.runner import Runner
from zcampaign.errors import Refusal
from zcampaign.play.rules.companion_switch import switch_companion
from zcampaign.play.table import game, noises, spawns
from zcampaign.play.wrap_up import casualties
from zcampaign.reports.table import game as table


@pytest.fixture
def dusk(club):
    club.run(switch_companion, ID, True)
    club.id = club.gang()
    club.walt, club.dee = club.member(club.id, "Walt"), club.member(club.id, "Dee")
    club.start()
    return club


def spawn(club, zombies):
    """Brings a zombie pack of that size, which can be six at most."""
    club.run(noises.make_noise, club.track(club.id), "mine", answers=[2, zombies, 12, 1, 1, 1])
    return club.read(table.spawn_view).id


def breakdown(club):
    return club.read(kinds_waiting)


def wait(club, *dice):
    return club.run(pass_exposed_time, answers=dice).lines[0]


def test_nine_in_ten_are_biters_however_small_the_packs(dusk):
    seen = []
    for zombies in (6, 3, 1, 5, 6):
        id = spawn(dusk, zombies)
        seen.append(breakdown(dusk))
        dusk.run(spawns.place_spawn, id)
    assert seen == ["6 Biters", "3 Biters", "1 Bushwhacker", "5 Biters", "5 Biters · 1 Bushwhacker"]
    assert breakdown(dusk) == ""
    wait(dusk, 1, 4, 12)
    assert breakdown(dusk) == "36 Biters · 4 Bushwhackers"


def test_one_met_alone_is_a_bushwhacker_unless_it_is_a_risen_member(dusk):
    id = spawn(dusk, 1)
    assert breakdown(dusk) == "1 Biter"
    dusk.run(meet_zombie_alone, id, True)
    assert breakdown(dusk) == "1 Bushwhacker"
    for member in (dusk.walt, dusk.dee):
        dusk.run(casualties.record_outcome, member, casualties.Outcome("dead"))
    dusk.run(name_risen_member, id, dusk.walt, True)
    assert breakdown(dusk) == "1 Genius"
    with pytest.raises(Refusal, match="All of this pack are named"):
        dusk.run(name_risen_member, id, dusk.dee, True)
    dusk.run(name_risen_member, id, dusk.walt, False)
    assert breakdown(dusk) == "1 Bushwhacker"


def test_a_crowd_is_not_alone_the_living_do_not_rise_and_a_placed_pack_is_settled(dusk):
    id = spawn(dusk, 2)
    with pytest.raises(Refusal, match="single zombie"):
        dusk.run(meet_zombie_alone, id, True)
    with pytest.raises(Refusal, match="not dead"):
        dusk.run(name_risen_member, id, dusk.walt, True)
    dusk.run(spawns.place_spawn, id)
    with pytest.raises(Refusal, match="not waiting"):
        dusk.run(name_risen_member, id, dusk.walt, False)


def test_the_chance_in_every_country_with_every_cut(dusk):
    rules = dusk.read(lambda state: state.rules)
    percents = {
        ("urban", 0): "80 60 40",
        ("urban", 1): "100 100 100",
        ("suburban", 0): "70 52.5 35",
        ("suburban", 1): "100 100 100",
        ("rural", 0): "10 7.5 5",
        ("rural", 1): "10 7.5 5",
        ("empty", 0): "1 0.75 0.5",
        ("empty", 1): "1 0.75 0.5",
    }
    for (country, drawn), each in percents.items():
        chances = [next_check(rules, Clock(country, care, 0, drawn))[1] for care in range(3)]
        assert chances == list(map(Fraction, each.split()))


@pytest.mark.parametrize(
    ("country", "steps"),
    [
        ("urban", [([81], "15 minutes", 0), ([80, 2], "30 minutes", 20), ([6], "45 minutes", 60)]),
        ("suburban", [([71], "15 minutes", 0), ([70, 3], "30 minutes", 15), ([6, 5], "45 minutes", 11)]),
        ("rural", [([11], "1 hour", 0), ([10, 6], "2 hours", 6), ([10, 3], "2 hours 15 minutes", 3)]),
        ("empty", [([2], "1 day", 0), ([1], "2 days", 1), ([2], "3 days", 0)]),
    ],
)
def test_time_draws_zombies_and_then_more(dusk, country, steps):
    dusk.run(set_exposure_clock, country, 0)
    for dice, time, zombies in steps:
        line = wait(dusk, *dice, *([9] if zombies else []))
        assert line.startswith(f"Exposed for {time}: {f'{zombies} zombie' if zombies else 'nothing comes'}")
    assert dusk.read(clock_of).drawn == sum(zombies for *_, zombies in steps)


def test_a_d4_decides_the_part_of_a_percent(dusk):
    dusk.run(set_exposure_clock, "empty", 1)
    assert "nothing" in wait(dusk, 2) and "nothing" in wait(dusk, 1, 4)
    assert "1 zombie" in wait(dusk, 1, 3, 12)


def test_those_drawn_are_an_ordinary_spawn_that_counts_for_the_turn(dusk):
    before = dusk.rows()
    wait(dusk, 1, 1, 4)
    card = dusk.read(table.spawn_view)
    assert (card.headline, card.where, card.source) == ("10 zombies", "4 o’clock edge", "drawn by time in the open")
    Runner(dusk.file).undo()
    assert dusk.rows() == before
    wait(dusk, 1, 1, 4)
    dusk.run(spawns.place_spawn, dusk.read(table.spawn_view).id)
    dusk.run(game.end_turn, answers=[3])  # the pack's scatter die
    assert dusk.read(table.spawn_view) is None


def test_care_keeps_the_clock_running_and_new_country_starts_it_again(dusk):
    wait(dusk, 1, 1, 4)
    dusk.run(set_exposure_clock, "urban", 2)
    dusk.run(switch_companion, ID, False)
    dusk.run(switch_companion, ID, True)
    assert dusk.read(clock_of) == Clock("urban", 2, 15, 10)
    dusk.run(set_exposure_clock, "rural", 2)
    assert dusk.read(clock_of) == Clock("rural", 2)
    for reason, *picks in (("no country called “moon”", "moon", 0), ("a quarter or a half", "rural", 3)):
        with pytest.raises(Refusal, match=reason):
            dusk.run(set_exposure_clock, *picks)


def test_the_menu_offers_the_dead_until_every_zombie_is_named(dusk):
    assert dusk.read(kinds_offers) == ()
    id = spawn(dusk, 1)
    alone, risen = dusk.read(kinds_offers)
    assert (alone.why_not, alone.ticked, risen.offers[0].why_not) == ("", False, "nobody has died")
    for member in (dusk.walt, dusk.dee):
        dusk.run(casualties.record_outcome, member, casualties.Outcome("dead"))
    dusk.run(name_risen_member, id, dusk.walt, True)
    (gang,) = dusk.read(kinds_offers)[1].offers
    assert gang.label == "Risen from Bin Men"
    assert [(each.label, each.ticked, each.why_not) for each in gang.offers] == [
        ("Walt", True, ""),
        ("Dee", False, "All of this pack are named."),
    ]


def test_the_clock_can_start_again_only_once_time_has_passed(dusk):
    view = dusk.read(clock_view)
    assert [each.label for each in (*view.countries, *view.cares) if each.ticked] == ["Urban", "Moving openly"]
    assert view.start_again.why_not == "No time has passed yet."
    wait(dusk, 81)
    assert dusk.read(clock_view).start_again.why_not == ""


def test_time_and_the_risen_are_recorded_as_events(dusk):
    dusk.run(casualties.record_outcome, dusk.walt, casualties.Outcome("dead"))
    wait(dusk, 81)
    assert wait(dusk, 1, 1, 4) == "Exposed for 30 minutes: 10 zombies, 4 o’clock edge"
    id = dusk.read(table.spawn_view).id
    line = dusk.run(name_risen_member, id, dusk.walt, True).lines[0]
    assert line == "Walt has risen, and is in the pack: 8 Biters · 1 Bushwhacker · 1 Genius"
    assert [each.event for each in dusk.read(happened, events.TimePassed, events.MemberRisen)] == [
        events.TimePassed(None, "urban", 15, 0, None),
        events.TimePassed(None, "urban", 30, 10, id),
        events.MemberRisen(None, id, dusk.walt, True, Kinds(8, 1, 1)),
    ]


def test_the_profiles_and_the_calibres(dusk):
    articles = dusk.read(lambda state: state.rules.pack.companions[ID].articles)
    assert [" ".join(articles[id].figures.values()) for id in ("biter", "bushwhacker", "genius")] == [
        "15 1 1 2 −2 1 2 2 5 19",
        "15 2 2 2 −2/2 1 2 4 9 40",
        "15 2 2 2 −2/2 1 2 4 9 43",
    ]
    damage = {each.name: each.figures["Damage"] for each in articles.values() if each.section == "Calibres"}
    assert list(Counter(damage.values()).items()) == [
        *(("D4 × 4 (8)", 1), ("D6 × 3 (9)", 3), ("D6 × 4 (12)", 3), ("D6 × 5 (15)", 3), ("D8 × 4 (16)", 8)),
        *(("D6 × 6 (18)", 3), ("D8 × 5 (20)", 4), ("D8 × 6 (24)", 17), ("D10 × 6 (30)", 1)),
    ]
    assert (damage[".380 Automatic"], damage[".457 Magnum"]) == (damage[".22 Magnum"], damage[".454"])
