"""Whatever is done about wounds and advances, in whatever order, the campaign stays whole."""

from tests.autoplay.goals import until_goals_are_met
from tests.autoplay.night import Night
from tests.autoplay.offers import rules_in
from tests.season.growth.crew import Crew
from tests.season.growth.test_risen import a_pack_comes
from zcampaign.play.wrap_up.casualties import record_injury
from zcampaign.season.growth.advances import advance
from zcampaign.season.growth.wounds import add_wound

IN_ORDER = [
    *("put_to_rest", "take_advance", "ganger_down", "end_game", "operate", "nurse", "roll_for_wounds", "settle"),
    *("add_wound", "advance", "remove_mark", "start_day", "start_game"),
]


@until_goals_are_met
def test_every_rule_of_wounds_and_advances_is_reached(club, random, goals):
    crew = Crew(club, medic=True, med_pack=30)
    lost = club.member(crew.gang, "Hugo")
    crew.leave_down(lost)
    club.settle(crew.gang, "save", 1)
    crew.edit(experience=90)
    club.run(add_wound, crew.walt, "season.bad-knee")
    club.leave_questions(advance, crew.walt)
    club.run(record_injury, club.member(crew.gang, "Kit"), 20)
    club.member(crew.gang, "Doc", "medic")
    crew.next_day()
    club.start()
    a_pack_comes(club)
    night = Night(club, random)
    for _ in range(6):
        for id in IN_ORDER:
            if id in ("put_to_rest", "operate"):
                night.read_every_report()
            night.play(id)
        if not goals.rules_left(night, rules_in("season.growth")):
            break
    night.check_all_can_be_undone_and_redone()
    assert not night.refused
