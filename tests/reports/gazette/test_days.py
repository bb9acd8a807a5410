"""What a day's gazette tells, and that its report and the chronicle tell the same."""

from tests.play.gangs.test_reversing import reverse
from tests.season.road_events.convoy import Convoy
from zcampaign.engine.runner import Runner
from zcampaign.play.gangs import founding, gains, trade, vehicles
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.gangs.survivors import Survivor
from zcampaign.play.upkeep import paying, roll_call
from zcampaign.play.wrap_up import casualties, haul_corrections, kills, paper_game
from zcampaign.reports.gazette.editions import gazette, gazette_days, gazettes
from zcampaign.reports.journal.chronicle import chronicle
from zcampaign.reports.journal.day_report import day_report
from zcampaign.season.road_events import overruling

DEAD = casualties.Outcome("dead")


def everywhere(club, day, *parts):
    """Whether the gazette, the day's report and the chronicle all hold these words."""
    texts = (
        " ".join(gang.words.text for gang in club.read(gazette, day).gangs),
        club.read(day_report, day),
        " ".join(each.text for each in club.read(chronicle).days[day - 1].happenings),
    )
    return all(part in text for text in texts for part in parts)


def on_paper(club, gang, **haul):
    club.run(paper_game.record_paper_game, gang, answers=["paid"])
    for item, count in haul.items():
        club.run(haul_corrections.set_haul, gang, item, count)


def test_a_gang_that_did_nothing_is_still_told_of(club, gang, other, walt, june):
    third = club.gang("Odd Socks")
    club.next_day("let-off")
    club.run(roll_call.set_attendance, gang, "resting")
    club.run(roll_call.set_attendance, other, "absent")
    assert everywhere(club, 2, "Odd Socks have not been out yet.")
    club.next_day("let-off")
    assert everywhere(club, 2, "Bin Men rested.", "Crows were away.", "Odd Socks did not go out.")
    assert [each.gang_id for each in club.read(gazette, 2).gangs] == [gang, other, third]


def test_an_injury_is_told_until_it_is_put_right(club, gang, walt):
    club.run(casualties.record_injury, walt, 2)
    assert everywhere(club, 1, "Walt was hurt.")
    club.run(casualties.record_outcome, walt, casualties.Outcome("fit"))
    assert "hurt" not in club.read(day_report, 1)


def test_a_breakdown_is_told_and_outlives_its_vehicle(club):
    gang = club.gang(food=5, fuel=9)
    club.member(gang, "Walt")
    truck = club.view(gang).vehicles[0]
    club.run(paying.pay_upkeep, gang, answers=[1])
    club.next_day()
    before = club.read(gazette, 1)
    club.run(vehicles.abandon_vehicle, truck.id)
    assert everywhere(club, 1, f"Their truck {truck.name} broke down.") and club.read(gazette, 1) == before
    assert everywhere(club, 2, f"They left their truck {truck.name} behind.")


def test_a_trade_is_told_for_both_gangs(club):
    gang, other = club.gang(food=5), club.gang("Crows", fuel=4)
    club.run(trade.trade, gang, other, Goods({"food": 2}), Goods({"fuel": 3}))
    assert everywhere(
        club, 1, "They traded 2 food to Crows for 3 fuel.", "They swapped 3 fuel for 2 food with Bin Men."
    )
    reverse(club, "Trade: to Crows")
    assert everywhere(club, 1, "They gave 3 fuel to Bin Men.") and "2 food" not in club.read(day_report, 1)


def test_a_road_event_is_told_only_while_its_result_stands(club):
    def told():
        day = club.read(lambda state: gazette(state, state.day))
        return " ".join(each.text for each in day.wordings)

    convoy = Convoy(club)
    club.vehicle(convoy.crows, "car", "Doris")
    convoy.next_day()
    convoy.meet("rhino")
    assert "rhino" not in told()
    convoy.answer("decoy")
    assert "rhino" in told() and "Crows lost Doris" in told() and "The choice: “" in told() and "car Doris" in told()
    club.run(overruling.reopen_road_event, "rhino")
    assert "rhino" not in told() and "car Doris" not in told()


def test_a_survivor_found_on_the_first_day_is_no_founder(club, gang, walt):
    club.start()
    found = Survivor("Dee", "16-40", "female", "green", "cook", [], [], ())
    club.run(lambda play: gains.take_in(play, play.gang(gang), found, 1).name)
    assert everywhere(club, 1, "Bin Men took to the road: Walt.", "Dee joined.")


def test_a_death_leads_on_its_own_day_and_follows_each_correction(club, gang, walt):
    club.next_day("let-off")
    club.run(casualties.record_outcome, walt, DEAD)
    day = club.read(gazette, 2)
    assert day.headline.text == "Walt is the first to fall" and day.portrait.fallen
    assert [each.name for each in day.fallen] == ["Walt"] and not club.read(gazette, 1).fallen
    club.run(casualties.date_loss, walt, 1)
    assert everywhere(club, 1, "Walt died.") and "Walt" not in club.read(day_report, 2)
    club.run(casualties.record_outcome, walt, casualties.Outcome("fit"))
    assert "died" not in club.read(day_report, 1)
    Runner(club.file).undo()
    assert club.read(gazette, 1).fallen


def test_paper_nights_have_records_ties_and_changes_of_lead(club, gang, other, walt, june):
    assert club.read(gazette_days) == ()
    on_paper(club, gang, food=4)
    on_paper(club, other, food=3)
    club.next_day()
    on_paper(club, gang, food=9)
    club.run(haul_corrections.set_haul, gang, "food", 1)
    on_paper(club, other, fuel=6)
    for owner, member, total in ((gang, walt, 9), (gang, walt, 4), (other, june, 4)):
        club.run(kills.set_kills, owner, member, total)
    day = club.read(gazettes)[1]
    assert day.headline.text == "Record haul for Crows" and "The old mark was four." in day.lead.text
    assert "Crows have taken the lead from Bin Men. They have 9 items, and are four items clear." in day.lead.text
    assert [(row.name, row.score, row.moved) for row in day.standings] == [("Crows", 9, 1), ("Bin Men", 5, -1)]
    assert [(each.winner, each.figure) for each in day.awards] == [
        ("Crows", "6 items"),
        ("Walt and June", "4 zombies each"),
    ]


def test_a_gang_is_left_out_only_while_it_is_retired(club, gang, other):
    club.run(founding.retire_gang, other)
    club.next_day("let-off")
    club.next_day("let-off")
    club.run(founding.bring_back_gang, other)
    assert [len(club.read(gazette, day).gangs) for day in (1, 2, 3)] == [2, 1, 2]
    assert everywhere(club, 1, "The road ended here for Crows.") and everywhere(club, 3, "They are back")


def test_one_day_reads_the_same_alone_as_among_all_past_the_end_of_a_volume(club, gang, other, walt, june):
    for day in range(1, 19):
        if day in (2, 15, 16, 17, 18):
            on_paper(club, gang, food=9 if day == 2 else 5)
            on_paper(club, other, food=10 if day == 18 else 1)
            club.next_day()
        else:
            club.next_day("let-off")
    days = club.read(gazettes)
    assert days[15:] == tuple(club.read(gazette, day) for day in (16, 17, 18))
    assert days[17].leads[0].key == f"record-haul-{other}" and days[17].standings[0].score == 29
