"""What is recorded of gangs, for careers and the chronicle."""

from tests.play.gangs.test_recruiting import dice
from zcampaign.campaign.models import Entry
from zcampaign.engine.events import happened
from zcampaign.engine.runner import Runner
from zcampaign.play.gangs import events, founding, importing, recruiting, stores, trade
from zcampaign.play.gangs.goods import Goods
from zcampaign.play.gangs.importing import NewGang, NewMember
from zcampaign.play.gangs.members import Details


def recorded(club, *kinds):
    return [each.event for each in club.read(happened, *kinds)]


def newest_entry(club):
    return club.read(lambda state: state.session.query(Entry).count())


def test_a_member_is_recorded_as_joining_by_every_route(club, gang, walt):
    club.run(recruiting.recruit, gang, True, answers=dice())
    club.run(founding.roll_gang, "Crows", answers=[1, *dice() * 4])
    roster = NewGang("Owls", "", (NewMember(Details("Ann", "16-40", "female", "green", "cook")),))
    imported = club.run(importing.import_gangs, "owls.csv", (roster,), {})
    club.start()
    club.search(gang, walt, "residential", 8)
    club.settle(gang, *dice(), "join")
    joined = [(each.gang_id, each.member_id, each.origin) for each in recorded(club, events.MemberJoined)]
    founders = [(2, id, "founder") for id in (3, 4, 5, 6)]
    assert joined == [(1, 1, "typed"), (1, 2, "recruit"), *founders, (3, 7, "imported"), (1, 8, "survivor")]
    assert list(imported.lines) == ["Owls join the convoy with 1 member, imported from owls.csv"]


def test_a_gang_is_founded_retired_and_brought_back(club, gang):
    club.run(founding.retire_gang, gang)
    club.run(founding.bring_back_gang, gang)
    kinds = events.GangFounded, events.GangRetired, events.GangBroughtBack
    assert recorded(club, *kinds) == [kind(gang) for kind in kinds]
    assert [line.text for line in club.journal()[1:]] == [
        "Bin Men join the convoy",
        "Bin Men retire",
        "Bin Men rejoin the convoy",
    ]


def test_each_side_of_a_trade_is_recorded_and_so_is_who_changed_gang(club, gang, other, june):
    club.run(stores.set_stock, gang, {"food": 3})
    food, person = Goods({"food": 3}), Goods(members=(june,))
    outcome = club.run(trade.trade, gang, other, food, person)
    assert recorded(club, events.GoodsGiven, events.MemberChangedGang) == [
        events.GoodsGiven(gang, other, food),
        events.MemberChangedGang(gang, june, other),
        events.GoodsGiven(other, gang, person),
    ]
    assert list(outcome.lines) == [
        "Bin Men give 3 food to Crows",
        "Crows receive 3 food from Bin Men",
        "Crows give June to Bin Men",
        "Bin Men receive June from Crows",
    ]


def test_every_turn_that_a_loan_can_take_is_recorded(club, gang, other):
    club.run(stores.set_stock, gang, {"food": 3})
    food = Goods({"food": 1})
    club.run(trade.trade, gang, other, food, Goods(), True)
    club.run(trade.close_loan, 1)
    club.run(stores.reverse_entry, newest_entry(club))
    club.run(trade.close_loan, 2, False)
    club.run(trade.trade, gang, other, food, Goods(), True)
    club.run(stores.reverse_entry, newest_entry(club))
    assert recorded(club, *events.LoanEvent.__subclasses__()) == [
        events.LoanMade(gang, 1, gang, other, food),
        events.LoanRepaid(other, 1, gang, other, food),
        events.RepaymentReversed(other, 2, gang, other, food, repaid_loan_id=1),
        events.LoanWrittenOff(gang, 2, gang, other, food),
        events.LoanMade(gang, 3, gang, other, food),
        events.LoanReversed(other, 3, gang, other, food, still_owed=Goods()),
    ]


def test_a_member_whose_joining_was_undone_does_not_pass_on_their_id(club, gang, walt):
    Runner(club.file).undo()
    dee = club.member(gang, "Dee")
    assert dee != walt and [each.member_id for each in recorded(club, events.MemberJoined)] == [dee]
