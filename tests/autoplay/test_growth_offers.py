"""Whatever is done about wounds and advances, in whatever order, the campaign stays whole."""

from random import Random

from tests.autoplay.night import Night
from tests.autoplay.offers import rules_in
from tests.season.growth.crew import Crew
from tests.season.growth.test_risen import a_pack_comes
from zcampaign.season.growth.wounds import add_wound

IN_ORDER = [
    *("put_to_rest", "advance", "ganger_down", "end_game", "roll_for_wounds", "settle", "add_wound", "operate"),
    *("nurse", "advance", "take_advance", "remove_mark", "start_day", "start_game"),
]


def test_every_rule_of_wounds_and_advances_is_reached(club):
    crew = Crew(club, medic=True, med_pack=30)
    lost = club.member(crew.gang, "Hugo")
    crew.leave_down(lost)
    club.settle(crew.gang, "save", 1)
    crew.edit(experience=90)
    club.run(add_wound, crew.walt, "season.bad-knee")
    crew.next_day()
    club.start()
    a_pack_comes(club)
    night = Night(club, Random(1))
    for _ in range(6):
        night.read_every_report()
        for id in IN_ORDER:
            night.play(id)
        if not (missed := [id for id in rules_in("season.growth") if not night.has_reached(id)]):
            break
    night.check_all_can_be_undone_and_redone()
    assert not missed
    assert not night.refused
