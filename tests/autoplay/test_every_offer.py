"""Whatever offers are taken, in whatever order, each succeeds and the campaign stays whole."""

from random import Random

import pytest

from tests.autoplay.night import Night
from tests.autoplay.situations import SITUATIONS
from zcampaign.dice.sources import AppDice
from zcampaign.engine.calls import Call, all_rules
from zcampaign.engine.runner import Runner
from zcampaign.play.gangs import founding, members, stores
from zcampaign.rulebook.rolling import Found

HANDY = members.Details("Gus", "16-40", "male", "green", "mechanic", ("teacher", "lucky"))
# The common moves come often enough for the rare ones to find something to act on.
COMMON = [
    *["search_building", "settle"] * 4,
    *["enter_building", "make_noise", "trade", "ganger_down", "pick_up", "pay_upkeep", "set_attendance"] * 2,
]
EVENING = {0.25: "start_game", 0.27: "enter_building", 0.75: "end_game", 0.97: "start_day"}
MOST_DAYS = 6
# These are offered by a roster's preview and by an open question, whose own tests take them.
OFFERED_ELSEWHERE = {"import_gangs", "waive"}


@pytest.fixture
def completed(monkeypatch):
    """The ids of the rules that have run to their end."""
    ids, run = set(), Call.__call__

    def watched(call, play):
        label = run(call, play)
        ids.add(call.registration.id)
        return label

    monkeypatch.setattr(Call, "__call__", watched)
    return ids


def rules_in(package):
    return sorted(id for id, rule in all_rules().items() if rule.__module__.startswith(f"zcampaign.{package}"))


def play_a_day(night, rule_ids):
    ids = [id for id in rule_ids if id not in ("start_game", "end_game", "start_day")]
    night.random.shuffle(ids)
    for share, id in EVENING.items():
        ids.insert(int(len(ids) * share), id)
    for at, id in enumerate(ids):
        if at % 25 == 0 or ids[at - 1] in EVENING.values():
            night.read_every_report()
        night.play(id)
        if id == "end_campaign":
            night.play(id, lambda offer: offer.label.startswith("Reopen"))


def three_gangs(club, random):
    for gang in (1, 2, 3):
        Runner(club.file, AppDice(random.getrandbits(32))).run(founding.roll_gang)
        club.run(members.add_member, gang, HANDY, (Found("bow"), Found("scope")))
        club.run(stores.set_stock, gang, {"mech": 11, "it": 2, "grenade": 1, "med-pack": 2})


def play_until_all_are_reached(night, rule_ids, completed, common):
    wanted = [id for id in rule_ids if id not in SITUATIONS.keys() | OFFERED_ELSEWHERE]
    play_a_day(night, [*rule_ids, *common])
    for _ in range(MOST_DAYS):
        if missing := [id for id in wanted if id not in completed]:
            play_a_day(night, missing * 4 + common)
    assert [id for id in wanted if id not in completed] == []
    night.check_all_can_be_undone_and_redone()


def test_the_offers_reach_every_rule_of_the_campaign(club, completed):
    random = Random(1)
    three_gangs(club, random)
    play_until_all_are_reached(Night(club, random), rules_in("play") + rules_in("engine"), completed, COMMON)


@pytest.mark.parametrize("rule_id", SITUATIONS)
def test_a_rare_rule_is_on_offer_when_its_time_comes(club, completed, rule_id):
    offer_id = SITUATIONS[rule_id](club)
    completed.clear()
    night = Night(club, Random(1))
    for _ in range(5):
        if rule_id not in completed:
            night.read_every_report()
            night.play(offer_id)
    assert rule_id in completed
