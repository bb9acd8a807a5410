from zcampaign import limits
from zcampaign.campaign.storage import checking
from zcampaign.dice.sources import Script
from zcampaign.engine import to_settle
from zcampaign.engine.runner import Runner
from zcampaign.play.gangs import founding as gangs
from zcampaign.play.gangs import stores, trade, vehicles
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.table import buildings, noises
from zcampaign.play.wrap_up import casualties
from zcampaign.reports.convoy import trends
from zcampaign.reports.convoy.shortages import shortages
from zcampaign.reports.convoy.standings import standings
from zcampaign.reports.convoy.summary import convoy_view
from zcampaign.reports.convoy.what_if import suppositions, what_if

PLAIN_SURVIVOR = [3, 1, 1, 1, 1, 1, 7]  # no trade, no weapon, no skill; 1 food and 4 fuel


def hand_over(club, giver, taker, member):
    club.run(trade.trade, giver, taker, Goods(members=(member,)), Goods())


def counts(club, *gangs):
    return [club.read(trends.headcount, gang).amounts for gang in gangs]


def test_headcount_follows_trades_deaths_and_retirement(club):
    a, b, c = (club.gang(name) for name in "ABC")
    walt = club.member(a, "Walt")
    club.member(a, "Dee")
    club.next_day("let-off")
    hand_over(club, a, b, walt)
    club.next_day("let-off")
    hand_over(club, b, c, walt)
    club.member(b, "June")
    club.next_day("let-off")
    club.run(gangs.retire_gang, a)
    club.next_day("let-off")
    club.run(casualties.record_outcome, walt, casualties.Outcome("dead"))
    assert counts(club, a, b, c, None) == [(2, 1, 1, 1, 1), (0, 1, 1, 1, 1), (0, 0, 1, 1, 0), (2, 2, 3, 2, 1)]


def test_an_undone_trade_leaves_no_mark_on_headcount(club):
    a, b = club.gang("A"), club.gang("B")
    walt = club.member(a, "Walt")
    club.next_day("let-off")
    hand_over(club, a, b, walt)
    Runner(club.file).undo()
    assert counts(club, a, b) == [(1, 1), (0, 0)]


def test_the_convoys_stores_lose_a_gang_on_the_day_it_retires_and_are_projected_to_nothing(club):
    a, b = club.gang("A", food=4), club.gang("B", food=5)
    club.member(b, "Walt")
    club.member(b, "Dee")
    club.next_day("let-off")
    club.run(gangs.retire_gang, a)
    food = club.read(convoy_view).stocks()["food"]
    (trend,) = club.read(trends.stock_trends, {"food": food}, None)
    assert trend.amounts == (9, 5)
    assert trend.projected(9) == [(2, 5), (2, 3), (3, 1), (3.5, 0)]


def test_standings_leave_out_what_was_undone(club):
    gang, other = club.gang(), club.gang("Night Shift")
    walt, dee = club.member(gang, "Walt"), club.member(gang, "Dee")
    club.start()
    club.run(buildings.enter_building, gang, 1, answers=[str(walt), 5, 1, 3])
    club.search(gang, walt, "office", 4, number=2)
    club.search(gang, walt, "garage", 5, number=3)
    club.run(noises.make_noise, club.track(gang), "mine", answers=[2, 6, 12, 1, 1, 1])
    club.run(noises.make_noise, club.track(other), "burst", 2)
    club.run(casualties.record_outcome, dee, casualties.Outcome("dead"))
    for undone in (
        lambda: club.search(gang, walt, "office", 4, number=4),
        lambda: club.run(noises.make_noise, club.track(other), "mine", answers=[1, 4, 12, 1, 1, 1]),
        lambda: club.run(casualties.record_outcome, walt, casualties.Outcome("gone")),
    ):
        undone()
        Runner(club.file).undo()
    assert [row.figures for row in club.read(standings)] == [(1, 2, 1, 10, 9, 1), (1, 0, 0, 6, 0, 0)]
    club.run(buildings.set_building, gang, 2, "office", 0, False)
    assert club.read(standings)[0].figures[1:3] == (1, 0)


def pressing(club):
    return [each.id for each in club.read(lambda state: shortages(state, convoy_view(state))) if each.pressing]


def test_the_worst_shortage_is_the_largest_share_of_the_coming_bills_and_then_what_is_missing(club):
    gang = club.gang(food=16, fuel=3, pistol_ammo=3, mech=1, it=1, med_pack=1)
    people = [club.member(gang, name, kit=["pistol"] * (name == "A")) for name in "ABCD"]
    assert pressing(club) == ["fuel", "ammo", "food"]  # 12 of 15, 2 of 5 and 4 of 20
    club.run(stores.set_stock, gang, {"food": 20, "fuel": 15, "pistol-ammo": 5})
    assert pressing(club) == []
    club.run(stores.set_stock, gang, {"med-pack": 0})
    club.run(casualties.record_outcome, people[1], casualties.Outcome("dead"))
    club.run(vehicles.abandon_vehicle, club.view(gang).vehicles[0].id)
    assert pressing(club) == ["vehicle", "survivor", "med-pack"]


def test_a_what_if_foretells_what_really_happens_and_changes_nothing(club):
    gang = club.gang(food=12, fuel=15, pistol_ammo=2)
    cook = club.member(gang, "Priya", "cook", kit=["pistol"])
    for name in "ABC":
        club.member(gang, name)
    car = club.vehicle(gang, "car", "Wasp")

    def table(state, *labels):
        supposed = [each for each in suppositions(state, gang) if each.label in labels]
        return {row.title: (row.now, row.then.text) for row in what_if(state, convoy_view(state), gang, supposed).gang}

    before = club.path.read_bytes()
    foretold = club.read(table, "Priya (Cook)", "Wasp (car)")
    assert club.path.read_bytes() == before
    assert foretold["Food"] == ("6 days, using 2 food a day", "4 days, using 3 food a day")
    assert foretold["Fuel"] == ("3 days, using 5 fuel a day", "5 days, using 3 fuel a day")
    assert foretold["Pistol ammo"] == ("2 days, using 1 ammo a day", "none needed")
    club.run(casualties.record_outcome, cook, casualties.Outcome("dead"))
    club.run(vehicles.abandon_vehicle, car)
    assert all(now == foretold[title][1] for title, (now, _) in club.read(table).items())


def test_a_what_if_before_upkeep_gives_the_bill_from_when_the_newcomer_eats(club):
    gang = club.gang(food=10)
    for name in "AB":
        club.member(gang, name)

    def food(state):
        newcomer = [each for each in suppositions(state, gang) if each.subject == "medic"]
        return next(row for row in what_if(state, convoy_view(state), gang, newcomer).gang if row.title == "Food")

    row = club.read(food)
    assert (row.now, row.then.text, row.then.tone) == (
        "5 days, using 2 food a day",
        "3 days, using 2 food a day, then 3",
        "bad",
    )


def meet(club, gang, answer):
    """The question that was asked about a survivor."""
    script, asked = Script([*PLAIN_SURVIVOR, answer]), []
    player = Runner(club.file, player=lambda question: asked.append(question) or script(question))
    player.run(to_settle.settle, club.view(gang).to_settle[0].id)
    return asked[-1]


def found_survivor(club):
    gang = club.gang(food=6, fuel=3)
    walt = club.member(gang, "Walt")
    club.start()
    club.search(gang, walt, "residential", 8)
    return gang


def test_supposing_a_survivor_joins_leaves_nothing_behind_for_undo_or_redo(club):
    gang = found_survivor(club)
    before = club.rows()
    assert meet(club, gang, "decline").detail.endswith(
        "Bin Men: food 6 days → 4 days (1 → 2 a day) · fuel 1 day → 2 days."
    )
    after = club.rows()
    assert after == before | {"to_settle": []}
    Runner(club.file).undo()
    assert club.rows() == before
    Runner(club.file).redo()
    assert club.rows() == after and club.read(checking.faults) == []


def test_a_full_gang_is_told_so_and_can_still_decline(club, monkeypatch):
    gang = found_survivor(club)
    monkeypatch.setattr(limits, "MEMBERS", 1)
    assert "They cannot join Bin Men." in meet(club, gang, "decline").detail
